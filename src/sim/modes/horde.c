#include "sim/modes/horde.h"

#include "sim/modes/patches.h"

static const float FIRST_SHARE = 0.3f;  /* of the swarm, that is out at the start */
static const float EMPTYING_TIME = 30;  /* s in which the dens could let out all of it */
static const float DEN_TIME = 4;        /* s for which each den is open */
static const float SPAWN_ROOM = 260;    /* px: none comes out so near to the player */
static const float BITE = 0.04f;        /* health a second, for each body that touches */
static const float BURN = 0.4f;         /* health a second, in a hazard */
static const float HEALING = 0.07f;     /* health a second */
static const float HEALING_DELAY = 1;   /* s */
static const float CRUSHED_PACE = 0.4f; /* of its speed, that a surrounded player keeps */
static const int SURROUNDED = 6;        /* bodies */

static bool check(const Scene *scene, Problem *problem)
{
    bool has_den = false;
    for (int i = 1; i < scene->group_count; i++) {
        has_den |= scene->groups[i].look == LOOK_SWARM;
    }
    if (!has_den) {
        return fail_with(problem, "horde needs a swarm; after the player, add a body with "
                                  "look = swarm, steer = hunt, target = played and a count");
    }
    bool only_hazards = scene->mark_count == 0 && scene->patch_count > 0;
    for (int i = 0; i < scene->patch_count; i++) {
        only_hazards &= scene->patches[i].kind == PATCH_HAZARD;
    }
    if (!only_hazards) {
        return fail_with(problem, "horde takes no marks, and one or more lines in [course] such as "
                                  "hazard = X1 Y1 X2 Y2 WIDTH");
    }
    return contest_check_rules(scene, problem);
}

static void start(World *world)
{
    const Scene *scene = world->scene;
    contest_start(world);
    horde_of(world)->health = 1;
    for (int i = 1; i < world_twin(world); i++) {
        if (body_has_look(scene, i, LOOK_SWARM)) {
            world->bodies[i].absent = lw_random_between(&world->state.random, 0, 1) > FIRST_SHARE;
        }
    }
}

static void steer(World *world)
{
    if (!contest_steer(world)) {
        return;
    }
    LwBody *player = world_player(world);
    const bool breaks_out = world->inputs[PLAYER_BODY].boost || player->boost_ticks > 0;
    const float crush = lw_min((float)horde_of(world)->pressing / (float)SURROUNDED, 1);
    player->speed_scale = breaks_out ? 1 : lw_mix(1, CRUSHED_PACE, crush);
}

/* The dens take turns, so that the swarm comes in waves with ways between them. */
static void spawn(World *world)
{
    const Scene *scene = world->scene;
    Horde *horde = horde_of(world);
    const int group =
        1 + world->state.run.ticks / ticks_in(world, DEN_TIME) % (scene->group_count - 1);
    const Group *den = &scene->groups[group];
    horde->owed += (float)scene->body_count * world->dt / EMPTYING_TIME;
    for (int i = den->first;
         den->look == LOOK_SWARM && horde->owed >= 1 && i < den->first + den->count; i++) {
        if (!world->bodies[i].absent) {
            continue;
        }
        const LwVec2 spot =
            lw_add(den->position, lw_random_in_disc(&world->state.random, den->spread));
        horde->owed -= 1;
        if (lw_distance(spot, world_player(world)->position) > SPAWN_ROOM) {
            world_place(world, i, spot);
        }
    }
    horde->owed = lw_min(horde->owed, 1);
}

/* Burns the swarm in each active hazard. Returns whether the player is in an active hazard. */
static bool feed_hazards(World *world)
{
    const Course course = course_of(world);
    const Patch *underfoot = patch_at(&course, world_player(world)->position);
    Horde *horde = horde_of(world);
    bool burning = false;
    for (int i = 0; i < course.patch_count; i++) {
        Pit *pit = &horde->pits[i];
        if (pit->cold > 0) {
            pit->cold--;
            continue;
        }
        const int burnt = patches_burn_swarm(world, &course.patches[i]);
        world->state.run.score += burnt;
        pit->eaten += burnt;
        burning |= underfoot == &course.patches[i];
        if (pit->eaten >= HAZARD_APPETITE) {
            *pit = (Pit){.cold = ticks_in(world, COOLING_TIME)};
        }
    }
    return burning;
}

static void update_health(World *world, bool burning)
{
    const float step_of_notice = 0.25f; /* of the health lost, for each notice */
    const LwBody *player = world_player(world);
    Horde *horde = horde_of(world);
    horde->pressing = 0;
    for (int i = 1; i < world_twin(world); i++) {
        horde->pressing += touched_player(world, i) && body_has_look(world->scene, i, LOOK_SWARM);
    }
    const float before = horde->health;
    const float harm = BITE * (float)min_int(horde->pressing, SURROUNDED) + (burning ? BURN : 0);
    if (harm > 0 && player->boost_ticks == 0) {
        horde->health = lw_max(before - harm * world->dt, 0);
        horde->unhurt = 0;
    } else if (++horde->unhurt > ticks_in(world, HEALING_DELAY)) {
        horde->health = lw_min(before + HEALING * world->dt, 1);
    }
    if (ceilf(horde->health / step_of_notice) < ceilf(before / step_of_notice)) {
        world_notify_at(world, NOTICE_HURT, PLAYER_BODY, 0, 0);
    }
}

static void judge(World *world)
{
    if (!contest_judge(world)) {
        return;
    }
    spawn(world);
    update_health(world, feed_hazards(world));
    if (horde_of(world)->health == 0) {
        contest_end_keeping_medal(world);
    } else if (world->state.run.ticks >= ticks_in(world, HORDE_TIME)) {
        contest_end(world, RUN_FINISHED);
    }
}

const Mode HORDE_MODE = {
    .name = "horde",
    .scoring = SCORING_POINTS,
    .state_size = sizeof(Horde),
    .has_patches = true,
    .defeat = "CRUSHED",
    .check = check,
    .start = start,
    .steer = steer,
    .judge = judge,
};
