#include "sim/modes/graze_enemies.h"

static const float THROW_REACH = 1.7f;   /* blast radii */
static const float THROW_SPEED = 1000;   /* px/s */
static const float THROWN_TIME = 0.9f;   /* s */
static const float WRECKING_KNOCK = 220; /* px/s into a rock, when out of control */
static const float SPAWN_ROOM = 130;     /* px: it waits while the player is this near */
static const float ATTACK_RANGE = 460;   /* px */
static const float ATTACK_REST = 1.6f;   /* s */
static const float FINAL_PACE = 1.25f;   /* their speed_scale at the end of the run */
static const int CHAIN_BONUS = 5;        /* points more for each further victim of one blast */
static const int TOP_CHAIN_BONUS = 40;   /* or one lucky blast would outweigh a whole run */

int hunter_worth(Look look)
{
    static const int WORTH[LOOK_COUNT] = {
        [LOOK_SWARM] = 10,       [LOOK_SEEKER] = 20, [LOOK_WANDERER] = 20,
        [LOOK_INTERCEPTOR] = 40, [LOOK_HEAVY] = 100, [LOOK_PRIZE] = 150,
    };
    return WORTH[look];
}

void hunter_remove(World *world, int body)
{
    graze_of(world)->hunters[body].stage = HUNTER_AWAY;
    world->bodies[body].absent = true;
}

void hunters_start(World *world)
{
    for (int i = 1; i < world_twin(world); i++) {
        Look look = world->scene->groups[world_group_of(world, i)].look;
        if (hunter_worth(look) > 0) {
            graze_of(world)->hunters[i].look = look;
            hunter_remove(world, i);
        }
    }
}

void hunters_steer(World *world)
{
    for (int i = 1; i < world_twin(world); i++) {
        const Hunter *hunter = &graze_of(world)->hunters[i];
        if (hunter->stage == HUNTER_THROWN) {
            world->inputs[i] = (LwInput){0};
        } else if (hunter->stage == HUNTER_AIMING || hunter->stage == HUNTER_LOCKED) {
            world->inputs[i] = (LwInput){.brake = 1};
        } else if (hunter->stage == HUNTER_CHARGING) {
            bool starting = world->bodies[i].boost_ticks == 0;
            world->inputs[i] = (LwInput){.stick = hunter->point, .boost = starting};
        }
    }
}

static void enter(World *world, Hunter *hunter, HunterStage stage, float seconds)
{
    hunter->stage = stage;
    hunter->ticks = ticks_in(world, seconds);
}

/* Returns the points awarded. */
static int destroy(World *world, int index, int points)
{
    hunter_remove(world, index);
    graze_of(world)->kills += points > 0;
    return points > 0 ? graze_award(world, points) : 0;
}

static void appear(World *world, int index, Hunter *hunter)
{
    LwVec2 to_player = lw_sub(world_player(world)->position, hunter->point);
    if (lw_length(to_player) < SPAWN_ROOM) {
        return;
    }
    world_place(world, index, hunter->point);
    world->bodies[index].facing = lw_unit(to_player);
    enter(world, hunter, HUNTER_HUNTING, hunter->look == LOOK_PRIZE ? PRIZE_TIME : ATTACK_REST);
}

/* A heavy aims at where the player will be, which is why braking makes it miss. */
static void take_aim(World *world, LwBody *heavy, Hunter *hunter)
{
    const LwBody *player = world_player(world);
    float flight = lw_distance(player->position, heavy->position) /
                   lw_max(heavy->settings->boost_speed, ATTACK_RANGE);
    LwVec2 ahead = lw_add_scaled(player->position, player->velocity, LOCK_TIME + flight);
    hunter->point = lw_unit_or(lw_sub(ahead, heavy->position), heavy->facing);
}

static bool can_attack(const World *world, const LwBody *heavy)
{
    LwVec2 way = lw_sub(world_player(world)->position, heavy->position);
    LwProbe sight = {heavy->position, 0, heavy->settings->mask};
    return lw_length(way) < ATTACK_RANGE &&
           lw_arena_sweep(world->arena, sight, way).obstacle == LW_NOTHING;
}

static void end_stage(World *world, int index, Hunter *hunter)
{
    LwBody *body = &world->bodies[index];
    switch (hunter->stage) {
    case HUNTER_ANNOUNCED:
        appear(world, index, hunter);
        break;
    case HUNTER_HUNTING:
        if (hunter->look == LOOK_PRIZE) {
            hunter_remove(world, index);
        } else if (hunter->look == LOOK_HEAVY && can_attack(world, body)) {
            enter(world, hunter, HUNTER_AIMING, AIM_TIME);
        }
        break;
    case HUNTER_AIMING:
        enter(world, hunter, HUNTER_LOCKED, LOCK_TIME);
        break;
    case HUNTER_LOCKED:
        enter(world, hunter, HUNTER_CHARGING, body->settings->boost_time);
        body->velocity = lw_scale(hunter->point, body->settings->boost_speed);
        break;
    case HUNTER_CHARGING:
    case HUNTER_THROWN:
        enter(world, hunter, HUNTER_HUNTING, ATTACK_REST);
        break;
    case HUNTER_AWAY:
        break;
    }
}

void hunters_advance(World *world)
{
    float pace = lw_mix(1, FINAL_PACE, seconds_in(world, world->state.run.ticks) / GRAZE_TIME);
    for (int i = 1; i < world_twin(world); i++) {
        Hunter *hunter = &graze_of(world)->hunters[i];
        LwBody *body = &world->bodies[i];
        bool reckless = hunter->stage == HUNTER_THROWN || hunter->stage == HUNTER_CHARGING;
        if (reckless && hardest_knock(world, i, false).impact > WRECKING_KNOCK) {
            const int points = destroy(world, i, hunter_worth(hunter->look));
            world_notify_at(world, NOTICE_KILL, i, 0, (float)points);
        }
        count_down(&hunter->ticks);
        if (hunter->ticks == 0) {
            end_stage(world, i, hunter);
        }
        if (hunter->stage == HUNTER_AIMING) {
            take_aim(world, body, hunter);
        }
        if (hunter->stage == HUNTER_AIMING || hunter->stage == HUNTER_LOCKED) {
            body->facing = hunter->point;
        }
        if (hunter_is_harmful(hunter)) {
            body->speed_scale = hunter->look == LOOK_HEAVY ? 1 : pace;
        }
    }
}

/* The last victim's notice carries the points of them all, so that one number is shown. */
void hunters_blast(World *world, LwVec2 centre, float radius, bool scored)
{
    int victims = 0;
    int last = 0;
    int total = 0;
    for (int i = 1; i < world_twin(world); i++) {
        Hunter *hunter = &graze_of(world)->hunters[i];
        LwBody *body = &world->bodies[i];
        if (hunter->stage < HUNTER_HUNTING || hunter->look == LOOK_PRIZE) {
            continue;
        }
        LwVec2 away = lw_sub(body->position, centre);
        float distance = lw_length(away) - body->settings->radius;
        if (distance <= radius) {
            if (victims > 0 && victims < MOST_NOTICES / 2) {
                world_notify_at(world, NOTICE_KILL, last, 0, 0);
            }
            int bonus = min_int(CHAIN_BONUS * victims, TOP_CHAIN_BONUS);
            total += destroy(world, i, scored ? hunter_worth(hunter->look) + bonus : 0);
            last = i;
            victims++;
        } else if (distance <= THROW_REACH * radius) {
            body->velocity = lw_with_length(away, THROW_SPEED * radius / distance);
            body->boost_ticks = 0;
            enter(world, hunter, HUNTER_THROWN, THROWN_TIME);
        }
    }
    if (victims > 0) {
        world_notify_at(world, NOTICE_KILL, last, 0, (float)total);
    }
}
