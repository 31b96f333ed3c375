#include "sim/modes/trial.h"

static const float MERCY = 0.8f; /* s after a daze in which to get clear */

void trial_steer(World *world)
{
    if (contest_steer(world) && trial_of(world)->dazed > 0) {
        world->inputs[world->state.played] = (LwInput){0};
    }
}

bool trial_judge(World *world)
{
    Trial *trial = trial_of(world);
    count_down(&trial->dazed);
    count_down(&trial->shield);
    count_down(&trial->bark);
    if (!contest_judge(world)) {
        return false;
    }
    if (world->state.run.ticks >= ticks_in(world, TRIAL_LIMIT)) {
        contest_end(world, RUN_FAILED);
        return false;
    }
    return true;
}

bool trial_daze(World *world, float seconds, LwVec2 point, LwVec2 direction)
{
    Trial *trial = trial_of(world);
    if (trial->shield > 0) {
        return false;
    }
    trial->dazed = ticks_in(world, seconds);
    trial->shield = ticks_in(world, seconds + MERCY);
    world_player(world)->boost_ticks = 0;
    world_notify(world, (Notice){NOTICE_HURT, world->state.played, 0, point, direction, 0});
    return true;
}

int trial_objective_count(const World *world)
{
    const Scene *scene = world->scene;
    const Look counted = scene->mode->counted;
    return counted == LOOK_AUTO ? scene->mark_count : count_with_look(scene, counted);
}

void trial_reach(World *world, LwVec2 position, float amount)
{
    contest_split(world, position, amount);
    if (world->state.run.split_count == trial_objective_count(world)) {
        contest_end(world, RUN_FINISHED);
    }
}

const Mark *trial_next_mark(const World *world)
{
    int next = world->state.run.split_count;
    return next < world->scene->mark_count ? &world->scene->marks[next] : NULL;
}

bool body_has_look(const Scene *scene, int body, Look look)
{
    return body > 0 && body < scene->body_count &&
           scene->groups[scene_group_of(scene, body)].look == look;
}

int count_with_look(const Scene *scene, Look look)
{
    int count = 0;
    for (int body = 0; body < scene->body_count; body++) {
        count += body_has_look(scene, body, look);
    }
    return count;
}
