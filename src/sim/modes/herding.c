/* Herding: drive every sheep into a pen. Their chains say where they run, and these rules say how
 * fast, keep them off the walls, and keep them in once they are in. A boost is also a bark. */
#include "sim/modes/trial.h"

static const float GRAZING_PACE = 0.08f; /* shares of a sheep's top speed */
static const float PENNED_PACE = 0.4f;
static const float BOLTING_PACE = 1.35f;
static const float USUAL_PANIC = 250; /* px, for a sheep with no panic_distance */
static const float WALL_MARGIN = 150; /* px: it leaves room for the player to get behind */
static const float PEN_LURE = 70;     /* px outside a pen from which a sheep turns in by itself */

static bool check(const Scene *scene, Problem *problem)
{
    int sheep = count_with_look(scene, LOOK_SHEEP);
    if (sheep == 0) {
        return fail_with(problem, "herding needs a flock; after the player, add a body with "
                                  "look = sheep, steer = flee and target = played");
    }
    if (sheep > MOST_MARKS) {
        return fail_with(problem, "herding takes at most %d sheep, and this scene has %d",
                         MOST_MARKS, sheep);
    }
    return contest_check(scene, problem);
}

/* Away from the walls: of length 1 against one, and zero beyond WALL_MARGIN. */
static LwVec2 push_from_walls(const Scene *scene, LwVec2 position)
{
    if (lw_is_zero(scene->size)) {
        return lw_vec2(0, 0);
    }
    LwVec2 room = lw_sub(scene->size, position);
    LwVec2 push = {lw_max(WALL_MARGIN - position.x, 0) - lw_max(WALL_MARGIN - room.x, 0),
                   lw_max(WALL_MARGIN - position.y, 0) - lw_max(WALL_MARGIN - room.y, 0)};
    return lw_scale(push, 1 / WALL_MARGIN);
}

/* The first pen whose edge is within `margin` px, or -1. */
static int pen_near(const Scene *scene, LwVec2 position, float margin)
{
    for (int i = 0; i < scene->mark_count; i++) {
        if (lw_distance(position, scene->marks[i].from) <= scene->marks[i].radius + margin) {
            return i;
        }
    }
    return -1;
}

static void steer_penned(World *world, int index, const Mark *pen)
{
    LwBody *sheep = &world->bodies[index];
    LwVec2 inward = lw_sub(pen->from, sheep->position);
    float outside = lw_length(inward) - 0.62f * pen->radius;
    world->inputs[index].stick = lw_with_length(inward, lw_clamp(outside / 20, 0, 1));
    sheep->speed_scale = PENNED_PACE;
}

static void steer_loose(World *world, int index)
{
    const Trial *trial = trial_of(world);
    LwBody *sheep = &world->bodies[index];
    LwVec2 *stick = &world->inputs[index].stick;
    float panic = world->tunings[world_group_of(world, index)].steering.panic_distance;
    float distance = lw_distance(sheep->position, world_player(world)->position);
    float fear = lw_clamp(2.2f * (1 - distance / (panic > 0 ? panic : USUAL_PANIC)), 0, 1);
    sheep->speed_scale = lw_mix(GRAZING_PACE, 1, fear);

    LwVec2 from_bark = lw_sub(sheep->position, trial->barked_at);
    if (trial->bark > 0 && lw_length(from_bark) < BARK_RADIUS) {
        *stick = lw_unit(lw_add(*stick, lw_unit(from_bark)));
        sheep->speed_scale = BOLTING_PACE;
    }
    int pen = pen_near(world->scene, sheep->position, PEN_LURE);
    if (pen >= 0) {
        LwVec2 inward = lw_unit(lw_sub(world->scene->marks[pen].from, sheep->position));
        *stick = lw_add_scaled(*stick, inward, 1.5f);
        sheep->speed_scale = lw_max(sheep->speed_scale, PENNED_PACE);
    }
    LwVec2 inward_push = push_from_walls(world->scene, sheep->position);
    *stick = lw_add_scaled(*stick, inward_push, 2);
    sheep->speed_scale = lw_max(sheep->speed_scale, 0.6f * lw_length(inward_push));
}

static void steer(World *world)
{
    trial_steer(world);
    const Trial *trial = trial_of(world);
    for (int i = 0; world->state.run.phase != RUN_COUNTDOWN && i < world_twin(world); i++) {
        if (trial->pen_of[i] > 0) {
            steer_penned(world, i, &world->scene->marks[trial->pen_of[i] - 1]);
        } else if (body_has_look(world->scene, i, LOOK_SHEEP)) {
            steer_loose(world, i);
        }
    }
}

static void judge(World *world)
{
    if (!trial_judge(world)) {
        return;
    }
    Trial *trial = trial_of(world);
    const LwBody *player = world_player(world);
    if (player->report->boost_started) {
        trial->bark = ticks_in(world, BARK_TIME);
        trial->barked_at = player->position;
    }
    for (int i = 0; i < world_twin(world); i++) {
        if (trial->pen_of[i] == 0 && body_has_look(world->scene, i, LOOK_SHEEP)) {
            int pen = pen_near(world->scene, world->bodies[i].position, 0);
            trial->pen_of[i] = (unsigned char)(pen + 1);
            if (pen >= 0) {
                trial_reach(world, world->bodies[i].position, 0);
            }
        }
    }
}

const Mode HERDING_MODE = {
    .name = "herding",
    .scoring = SCORING_TIME,
    .state_size = sizeof(Trial),
    .objectives = "SHEEP",
    .counted = LOOK_SHEEP,
    .marks = MARK_PEN,
    .check = check,
    .start = contest_start,
    .steer = steer,
    .judge = judge,
};
