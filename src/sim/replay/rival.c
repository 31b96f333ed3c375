#include "sim/replay/rival.h"
#include "sim/replay/challenge.h"

void rival_start(Rival *rival, const Scene *replay, LwCrowdOptions crowd)
{
    rival_free(rival);
    rival->scene = *replay;
    rival->timeline = timeline_create(&rival->scene, (TimelineOptions){.crowd = crowd});
}

static void stop_playing(Rival *rival)
{
    timeline_destroy(rival->timeline);
    rival->timeline = NULL;
    scene_free(&rival->scene);
}

void rival_free(Rival *rival)
{
    stop_playing(rival);
    ghost_free(&rival->ghost);
    rival->has_result = false;
}

bool rival_advance(Rival *rival, int body_steps)
{
    while (rival->timeline && body_steps > 0) {
        const World *world = rival->timeline->world;
        body_steps -= world->body_count;
        timeline_step(rival->timeline);
        ghost_follow(&rival->ghost, world);
        if (run_is_over(&world->state.run)) {
            problem_format(&rival->warning, "The opponent's run does not reach the finish");
            rival->has_result = challenge_check_result(world, &rival->warning) &&
                                record_from_run(&rival->result, world, "");
            stop_playing(rival);
        }
    }
    return rival->timeline != NULL;
}

float rival_progress(const Rival *rival)
{
    const int last = max_int(scene_last_tick(&rival->scene), 1);
    return lw_min((float)timeline_tick(rival->timeline) / (float)last, 1);
}
