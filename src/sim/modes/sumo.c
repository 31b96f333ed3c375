/* Sumo: shove the others off a floor that shrinks. The floor is the course's one pen. */
#include "sim/modes/match.h"
#include "sim/world/gearbox.h"

static const float STEADY_TIME = 4;      /* s before the floor shrinks */
static const float ROUND_TIME = 36;      /* s by which it is gone */
static const float PAUSE_TIME = 1.4f;    /* s after a round */
static const float START_SHARE = 0.62f;  /* of the floor's radius */
static const float SOFTEST_HIT = 70;     /* px/s */
static const float EVEN_HIT = 520;       /* px/s of closing speed that gives an equal throw */
static const float HARDEST_THROW = 1.8f; /* times the closing speed, on top of the shove */
static const float RECOIL = 0.42f;       /* times the closing speed, for the attacker */
static const float SLOW_SHARE = 0.3f;    /* of real time, when a hit is shown again */
static const float LEAD_IN = 0.4f;       /* s shown before that hit */
static const float LONGEST_SHOWN = 1.6f; /* s */

static float floor_at(const World *world, int clock)
{
    const float left = (ROUND_TIME - seconds_in(world, clock)) / (ROUND_TIME - STEADY_TIME);
    return world->scene->marks[0].radius * lw_clamp(left, 0, 1);
}

static void start_round(World *world)
{
    Sumo *sumo = sumo_of(world);
    const Mark *floor = &world->scene->marks[0];
    int seats[MOST_PLAYERS] = {0};
    sumo->phase = ROUND_ON;
    sumo->round++;
    sumo->clock = 0;
    sumo->floor = floor->radius;
    match_shuffle(world, seats);
    const float turn = LW_PI / 4 + LW_PI / 2 * (float)sumo->round;
    for (int i = 0; i < world_seats(world); i++) {
        const LwVec2 way = lw_direction(turn + 2 * LW_PI * (float)i / (float)world_seats(world));
        match_place(world, seats[i], lw_add_scaled(floor->from, way, START_SHARE * floor->radius),
                    lw_scale(way, -1));
        sumo->wrestlers[seats[i]] = (Wrestler){0};
        gearbox_reset(world, seats[i]);
    }
    contest_start(world);
}

static void steer(World *world)
{
    Sumo *sumo = sumo_of(world);
    match_steer(world);
    for (int seat = 0; seat < world_seats(world); seat++) {
        sumo->wrestlers[seat].approach = seat_body(world, seat)->velocity;
        if (sumo->phase != ROUND_ON) {
            world->inputs[seat] = (LwInput){.brake = 1};
        }
    }
}

/* Knocks a player back along `way`. Any dash is ended, since it would override the impulse. */
static void throw_body(World *world, int seat, LwVec2 way, float speed)
{
    LwBody *body = seat_body(world, seat);
    if (body->dashing) {
        body->dashing = false;
        body->boost_ticks = min_int(body->boost_ticks, 1);
    }
    lw_body_impulse(body, lw_scale(way, speed));
    sumo_of(world)->wrestlers[seat].hit_at = sumo_of(world)->clock;
}

/* A player's velocity before contact. A dash may have begun in this tick, so it has priority. */
static LwVec2 approach_of(const World *world, int seat)
{
    const LwBody *body = seat_body(world, seat);
    return body->dashing ? body->dash : sumo_of(world)->wrestlers[seat].approach;
}

static void meet(World *world, int a, int b)
{
    const LwBody *first = seat_body(world, a);
    const LwBody *second = seat_body(world, b);
    const LwVec2 apart = lw_sub(second->position, first->position);
    const LwVec2 way = lw_unit_or(apart, first->facing);
    const float reach = first->settings->radius + second->settings->radius;
    const float first_speed = lw_dot(approach_of(world, a), way);
    const float second_speed = -lw_dot(approach_of(world, b), way);
    const float closing = first_speed + second_speed;
    if (first->absent || second->absent || lw_length(apart) > reach + 1 || closing < SOFTEST_HIT) {
        return;
    }
    const float share = lw_clamp(first_speed / closing, 0, 1); /* the first body's part */
    const float thrown = lw_clamp(closing / EVEN_HIT, RECOIL, HARDEST_THROW);
    throw_body(world, b, way, closing * lw_mix(RECOIL, thrown, share));
    throw_body(world, a, lw_scale(way, -1), closing * lw_mix(thrown, RECOIL, share));
    const LwVec2 point = lw_add_scaled(first->position, way, first->settings->radius);
    world_notify(world, (Notice){NOTICE_SHOVE, a, b, point, way, closing});
}

static BodyState state_of(const LwBody *body)
{
    return (BodyState){body->position, body->velocity, body->facing, body->absent};
}

static void fall(World *world, int seat)
{
    const BodyState pose = state_of(seat_body(world, seat));
    sumo_of(world)->wrestlers[seat].fall = pose;
    sumo_of(world)->wrestlers[seat].since_fall = 0;
    seat_body(world, seat)->absent = true;
    world_notify(world, (Notice){NOTICE_FALL, seat, 0, pose.position, lw_unit(pose.velocity), 0});
}

static void play_round(World *world)
{
    Sumo *sumo = sumo_of(world);
    const Course course = course_of(world);
    int left = 0;
    sumo->floor = floor_at(world, ++sumo->clock);
    sumo->winner = NO_SEAT;
    for (int seat = 0; seat < world_seats(world); seat++) {
        LwBody *body = seat_body(world, seat);
        for (int other = seat + 1; other < world_seats(world); other++) {
            meet(world, seat, other);
        }
        sumo->moments[sumo->clock % KEPT_MOMENTS][seat] = state_of(body);
        if (!body->absent &&
            (lw_distance(body->position, course.marks[0].from) >= sumo->floor ||
             patch_swallows(patch_met(&course, world->previous[seat], body->position), body))) {
            fall(world, seat);
            sumo->last_hit = sumo->wrestlers[seat].hit_at;
        }
        sumo->winner = body->absent ? sumo->winner : seat;
        left += !body->absent;
    }
    if (left < min_int(world_seats(world), 2)) {
        sumo->phase = ROUND_OVER;
        sumo->since = 0;
        if (sumo->winner != NO_SEAT) {
            match_award(world, sumo->winner, 1);
        }
    }
}

/* Plays the slow-motion replay by moving the real bodies, so that trails and effects work. */
static void show_again(World *world)
{
    Sumo *sumo = sumo_of(world);
    const int longest = min_int(ticks_in(world, LONGEST_SHOWN), KEPT_MOMENTS - 2);
    const int first =
        max_int(max_int(sumo->last_hit - ticks_in(world, LEAD_IN), sumo->clock - longest), 1);
    const float passed = SLOW_SHARE * (float)sumo->since;
    const int clock = first + (int)passed;
    for (int seat = 0; seat < world_seats(world); seat++) {
        LwBody *body = seat_body(world, seat);
        const BodyState from = sumo->moments[min_int(clock, sumo->clock) % KEPT_MOMENTS][seat];
        const BodyState to = sumo->moments[min_int(clock + 1, sumo->clock) % KEPT_MOMENTS][seat];
        if (sumo->since == 0) {
            world_place(world, seat, from.position);
            body->absent = from.absent;
            sumo->wrestlers[seat].since_fall = MOST_TICKS;
        }
        body->position = lw_lerp(from.position, to.position, passed - floorf(passed));
        body->velocity = lw_scale(from.velocity, SLOW_SHARE);
        body->facing = from.facing;
        if (!body->absent && seat != sumo->winner && (from.absent || clock >= sumo->clock)) {
            fall(world, seat);
        }
    }
    sumo->floor = floor_at(world, min_int(clock, sumo->clock));
    if (clock >= sumo->clock + ticks_in(world, LEAD_IN / 2)) {
        seat_body(world, sumo->winner)->velocity = lw_vec2(0, 0);
        match_end(world, sumo->winner);
    }
}

static void judge(World *world)
{
    Sumo *sumo = sumo_of(world);
    for (int seat = 0; seat < world_seats(world); seat++) {
        sumo->wrestlers[seat].since_fall += sumo->wrestlers[seat].since_fall < MOST_TICKS;
    }
    if (!contest_judge(world)) {
        return;
    }
    sumo->since++;
    if (sumo->phase == ROUND_ON) {
        play_round(world);
    } else if (sumo->phase == ROUND_SHOWN_AGAIN) {
        show_again(world);
    } else if (sumo->since >= ticks_in(world, PAUSE_TIME)) {
        if (sumo->winner != NO_SEAT && world->state.players[sumo->winner].score >= ROUNDS_TO_WIN) {
            sumo->phase = ROUND_SHOWN_AGAIN;
            sumo->since = 0;
            show_again(world);
        } else if (world_seats(world) > 1 && sumo->round < 10 * ROUNDS_TO_WIN) {
            start_round(world);
        } else { /* no seats to play against, or too many drawn rounds */
            world->state.run.winner = NO_SEAT;
            world->state.run.phase = RUN_FAILED;
        }
    }
}

static View view(const World *world)
{
    const float margin = 70; /* px */
    const Mark *floor = &world->scene->marks[0];
    const float side = 2 * (lw_mix(floor->radius, sumo_of(world)->floor, 0.55f) + margin);
    return (View){floor->from, {side, side}};
}

static bool check(const Scene *scene, Problem *problem)
{
    if (scene->mark_count != 1 || scene->marks[0].kind != MARK_PEN) {
        return fail_with(problem,
                         "sumo needs one mark, its floor; write pen = X Y RADIUS in [course]");
    }
    return contest_check(scene, problem);
}

const Mode SUMO_MODE = {
    .name = "sumo",
    .scoring = SCORING_POINTS,
    .state_size = sizeof(Sumo),
    .marks = MARK_PEN,
    .has_patches = true,
    .is_match = true,
    .drag_slows = true,
    .check = check,
    .start = start_round,
    .steer = steer,
    .judge = judge,
    .decide = sumo_decide,
    .view = view,
};
