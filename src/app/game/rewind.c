/* Going back in time, by key or by the timeline bar. */
#include <stdlib.h>
#include <string.h>

#include "app/game/app.h"

static const float FIRST_SPEED = 1.5f; /* times real time */
static const float TOP_SPEED = 5;
static const float SPEED_GAIN = 1.5f; /* each second that it is held */

bool session_check_rewindable(App *app)
{
    if (!timeline_can_rewind(app->session.timeline)) {
        app_say(app,
                "Rewind and retuning the past are off in a scene of over %d bodies or %d rocks.",
                MOST_REWOUND_BODIES, MOST_REWOUND_OBSTACLES);
    }
    return timeline_can_rewind(app->session.timeline);
}

int session_last_tick(const App *app)
{
    const Session *session = &app->session;
    return session->timeline->playback ? scene_last_tick(session->scene) : session->furthest_tick;
}

static void *copy_of(const void *items, int count, size_t size)
{
    return memcpy(allocate(count, size), items, count * size);
}

void session_seek(App *app, int tick)
{
    Session *session = &app->session;
    const World *world = app_world(app);
    tick = clamp_int(tick, timeline_earliest_tick(session->timeline), session_last_tick(app));
    if (tick == world->state.tick) {
        return;
    }
    if (!session->timeline->playback && !session->carried.pending) {
        session->carried = (Carried){
            .pending = true,
            .tunings = copy_of(world->tunings, session->scene->group_count, sizeof(Tuning)),
            .obstacles = copy_of(world->obstacles, world->obstacle_count, sizeof(Obstacle)),
            .obstacle_count = world->obstacle_count,
        };
    }
    timeline_seek(session->timeline, tick);
    effects_clear(&app->view.effects);
    app->progress.new_record = false;
    app->awake_for = 0.1f;
}

void session_drop_carried(Session *session)
{
    free(session->carried.tunings);
    free(session->carried.obstacles);
    session->carried = (Carried){0};
}

void session_restore_carried(App *app)
{
    Session *session = &app->session;
    const Carried *carried = &session->carried;
    const World *world = app_world(app);
    if (!carried->pending) {
        return;
    }
    EventList changes = {0};
    for (int group = 0; group < session->scene->group_count; group++) {
        add_tuning_changes(&changes, world, group, &carried->tunings[group], false);
    }
    for (int i = 0; i < carried->obstacle_count; i++) {
        add_rock_change(&changes, world, i, &carried->obstacles[i]);
    }
    for (int i = 0; i < changes.count; i++) {
        timeline_act(session->timeline, changes.items[i]);
    }
    events_free(&changes);
    session_drop_carried(session);
}

void session_rewind(App *app, float seconds)
{
    Session *session = &app->session;
    if (!session->rewinding) {
        return;
    }
    if (controls_amount(&app->controls, ACTION_REWIND) == 0) {
        session->rewinding = false;
        return;
    }
    session->rewound_for += seconds;
    float speed = lw_min(FIRST_SPEED + SPEED_GAIN * session->rewound_for, TOP_SPEED);
    session->owed -= speed * seconds * (float)session->scene->tick_rate;
    float ticks = floorf(session->owed);
    session->owed -= ticks;
    session_seek(app, timeline_tick(session->timeline) + (int)ticks);
}
