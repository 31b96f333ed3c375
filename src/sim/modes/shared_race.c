/* A race for several on one screen. Whoever falls off it gives the leader a point, and rejoins. */
#include "sim/modes/match.h"

static const LwVec2 SCREEN = {1600, 900};      /* px of ground that all must keep within */
static const LwVec2 LEADERS_ROOM = {520, 320}; /* px from the leader to its edges, at least */
static const float REJOIN_GRACE = 1;           /* s in which it cannot fall off the screen again */

static Course course_for(const World *world, int seat)
{
    return scene_course(world->scene, world->state.players[seat].marks);
}

static Course leaders_course(const World *world)
{
    return course_for(world, race_of(world)->leader);
}

static View view(const World *world)
{
    const LwVec2 leader = seat_body(world, race_of(world)->leader)->position;
    const LwVec2 play = lw_sub(lw_scale(SCREEN, 0.5f), LEADERS_ROOM);
    const View all = players_view(world);
    return (View){{lw_clamp(all.centre.x, leader.x - play.x, leader.x + play.x),
                   lw_clamp(all.centre.y, leader.y - play.y, leader.y + play.y)},
                  SCREEN};
}

static float distance_to_next(const World *world, int seat)
{
    const Scene *scene = world->scene;
    const Mark *next =
        &scene->marks[min_int(world->state.players[seat].marks, scene->mark_count - 1)];
    return lw_segment_distance(next->from, next->to, seat_body(world, seat)->position);
}

static bool is_ahead(const World *world, int seat, int other)
{
    const int lead = world->state.players[seat].marks - world->state.players[other].marks;
    return lead > 0 ||
           (lead == 0 && distance_to_next(world, seat) < distance_to_next(world, other));
}

/* The leading seat, leaving out the seat `but`, which may be NO_SEAT. */
static int find_leader(const World *world, int but)
{
    int leader = race_of(world)->leader;
    for (int seat = 0; seat < world_seats(world); seat++) {
        if (seat != but && (leader == but || is_ahead(world, seat, leader))) {
            leader = seat;
        }
    }
    return leader;
}

static void start(World *world)
{
    const Group *first = &world->scene->groups[0];
    const LwVec2 facing = seat_body(world, 0)->facing;
    const LwVec2 across =
        lw_perp(lw_unit_or(lw_sub(mark_centre(world->scene->marks), first->position), facing));
    int seats[MOST_PLAYERS] = {0};
    match_shuffle(world, seats);
    for (int i = 0; i < world_seats(world); i++) {
        const float lane = (float)i - (float)(world_seats(world) - 1) / 2;
        match_place(world, seats[i],
                    lw_add_scaled(first->position, across, 4 * first->tuning.body.radius * lane),
                    facing);
        race_of(world)->trials[seats[i]].last_safe = first->position;
    }
    race_of(world)->leader = seats[0];
    contest_start(world);
}

/* Respawns a player just behind the leader, at the leader's velocity. If that spot is unsafe, the
 * leader's last safe position is used. */
static void rejoin(World *world, int seat)
{
    Race *race = race_of(world);
    const int leader = race->leader = find_leader(world, seat);
    const LwBody ahead = *seat_body(world, leader);
    const Course course = course_for(world, leader);
    const LwVec2 way = lw_unit_or(ahead.velocity, ahead.facing);
    LwVec2 point = lw_add_scaled(ahead.position, way, -3 * ahead.settings->radius);
    const bool is_safe =
        ground_is_safe(&course, point) && leader != seat &&
        lw_arena_cast_ray(world->arena, ahead.position, point, ahead.settings->mask).obstacle ==
            LW_NOTHING;
    point = is_safe ? point : race->trials[leader].last_safe;
    world_notify(world, (Notice){NOTICE_FALL, seat, 0, seat_body(world, seat)->position, way, 0});
    match_award(world, leader, leader != seat);
    match_place(world, seat, point, ahead.facing);
    seat_body(world, seat)->velocity = leader != seat ? ahead.velocity : lw_vec2(0, 0);
    world->state.players[seat].marks = world->state.players[leader].marks;
    race->trials[seat] = (Trial){.shield = ticks_in(world, REJOIN_GRACE), .last_safe = point};
}

static bool has_fallen(const World *world, int seat, View screen)
{
    const Course course = course_for(world, seat);
    const LwBody *body = seat_body(world, seat);
    const LwVec2 offset = lw_sub(body->position, screen.centre);
    const bool is_off = fabsf(offset.x) > screen.size.x / 2 || fabsf(offset.y) > screen.size.y / 2;
    return (is_off && race_of(world)->trials[seat].shield == 0) ||
           patch_swallows(patch_met(&course, world->previous[seat], body->position), body);
}

/* The most points win, and between equals the one that is further on. */
static void finish(World *world)
{
    const Player *players = world->state.players;
    int winner = race_of(world)->leader;
    for (int seat = 0; seat < world_seats(world); seat++) {
        const int lead = players[seat].score - players[winner].score;
        if (lead > 0 ||
            (lead == 0 && winner != race_of(world)->leader && is_ahead(world, seat, winner))) {
            winner = seat;
        }
    }
    match_end(world, winner);
}

static void judge(World *world)
{
    Race *race = race_of(world);
    const Scene *scene = world->scene;
    if (!contest_judge(world)) {
        return;
    }
    int first_home = NO_SEAT;
    float soonest = INFINITY; /* share of the tick */
    for (int seat = 0; seat < world_seats(world); seat++) {
        Player *player = &world->state.players[seat];
        Racer racer = {.body = seat, .trial = &race->trials[seat], .reached = -INFINITY};
        const Course course = course_for(world, seat);
        const LwVec2 position = seat_body(world, seat)->position;
        count_down(&racer.trial->shield);
        racer.trial->last_safe =
            ground_is_safe(&course, position) ? position : racer.trial->last_safe;
        if (race_take_mark(world, &racer, &scene->marks[player->marks])) {
            world_notify(
                world, (Notice){NOTICE_CHECKPOINT, seat, ++player->marks, racer.point, {1, 0}, 0});
        }
        const float moment =
            racer.reached / lw_max(lw_distance(world->previous[seat], position), 0.001f);
        if (player->marks == scene->mark_count && (first_home == NO_SEAT || moment < soonest)) {
            first_home = seat;
            soonest = moment;
        }
    }
    const bool is_home = first_home != NO_SEAT;
    race->leader = is_home ? first_home : find_leader(world, NO_SEAT);
    if (is_home) {
        match_award(world, race->leader, FINISH_POINTS);
    }
    if (is_home || world->state.run.ticks >= ticks_in(world, TRIAL_LIMIT)) {
        finish(world);
        return;
    }
    const View screen = view(world);
    for (int seat = 0; seat < world_seats(world); seat++) {
        if (has_fallen(world, seat, screen)) {
            rejoin(world, seat);
        }
    }
}

const Mode RACE_MODE = {
    .name = "race",
    .scoring = SCORING_POINTS,
    .state_size = sizeof(Race),
    .objectives = "MARKS",
    .marks = MARK_GATE,
    .mixes_marks = true,
    .has_patches = true,
    .is_match = true,
    .check = contest_check,
    .start = start,
    .steer = match_steer,
    .judge = judge,
    .course = leaders_course,
    .decide = race_decide,
    .view = view,
};
