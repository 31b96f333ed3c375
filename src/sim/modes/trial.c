#include "sim/modes/trial.h"

static const float MERCY = 0.8f;      /* s after a daze in which to get clear */
static const float GUARD_DAZE = 0.8f; /* s */
static const float GUARD_THROW = 520; /* px/s */

void trial_steer(World *world)
{
    if (contest_steer(world) && trial_of(world)->dazed > 0) {
        world->inputs[PLAYER_BODY] = (LwInput){0};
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
    const bool timed = world->scene->mode->scoring == SCORING_TIME;
    if (timed && world->state.run.ticks >= ticks_in(world, TRIAL_LIMIT)) {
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
    world_notify(world, (Notice){NOTICE_HURT, PLAYER_BODY, 0, point, direction, 0});
    return true;
}

void trial_meet_guards(World *world)
{
    LwBody *player = world_player(world);
    for (int i = 0; i < world_twin(world); i++) {
        if (!body_has_look(world->scene, i, LOOK_GUARD) || !touched_player(world, i)) {
            continue;
        }
        const LwBody *guard = &world->bodies[i];
        LwVec2 away = lw_unit_or(lw_sub(player->position, guard->position), guard->facing);
        if (trial_daze(world, GUARD_DAZE, player->position, away)) {
            player->velocity = lw_scale(away, GUARD_THROW);
        }
    }
}

int trial_objective_count(const World *world)
{
    const Scene *scene = world->scene;
    const Look counted = scene->mode->counted;
    return counted == LOOK_AUTO ? scene->mark_count : count_with_look(scene, counted);
}

void trial_reach(World *world, LwVec2 position, float amount)
{
    Run *run = &world->state.run;
    if (run->split_count < MOST_MARKS) {
        run->splits[run->split_count++] = run->ticks;
    }
    const LwVec2 facing = world_player(world)->facing;
    world_notify(world, (Notice){NOTICE_CHECKPOINT, PLAYER_BODY, run->split_count, position, facing,
                                 amount});
    if (run->split_count == trial_objective_count(world)) {
        contest_end(world, RUN_FINISHED);
    }
}

const Mark *trial_next_mark(const World *world)
{
    const Course course = course_of(world);
    return course.next < course.mark_count ? &course.marks[course.next] : NULL;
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
