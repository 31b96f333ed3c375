#include "sim/modes/match.h"

View players_view(const World *world)
{
    LwVec2 low = world_player(world)->position;
    LwVec2 high = low;
    for (int seat = 1; seat < world_seats(world); seat++) {
        const LwVec2 at = seat_body(world, seat)->position;
        low = lw_vec2(lw_min(low.x, at.x), lw_min(low.y, at.y));
        high = lw_vec2(lw_max(high.x, at.x), lw_max(high.y, at.y));
    }
    return (View){lw_lerp(low, high, 0.5f), lw_sub(high, low)};
}

void match_steer(World *world)
{
    const Course course = course_of(world);
    const bool is_on = contest_steer(world);
    for (int seat = 0; is_on && seat < world_seats(world); seat++) {
        LwBody *body = seat_body(world, seat);
        patch_act(patch_at(&course, body->position), body, &world->inputs[seat]);
    }
}

void match_shuffle(World *world, int seats[MOST_PLAYERS])
{
    LwRandom random = lw_random_seeded(world->scene->seed, (uint32_t)world->state.tick);
    for (int i = 0; i < world_seats(world); i++) {
        const int other = lw_random_below(&random, i + 1);
        seats[i] = other == i ? i : seats[other];
        seats[other] = i;
    }
}

void match_place(World *world, int seat, LwVec2 point, LwVec2 facing)
{
    const Course course = course_of(world);
    LwProbe spot = lw_body_probe(seat_body(world, seat));
    spot.centre = point;
    spot.centre = nearest_safe_ground(&course, world->arena, spot);
    world_place(world, seat, lw_arena_free_point(world->arena, spot));
    seat_body(world, seat)->facing = facing;
}

void match_award(World *world, int seat, int points)
{
    world->state.players[seat].score += points;
    world->state.run.score = world->state.players[0].score;
    world_notify_at(world, NOTICE_PRIZE, seat, 0, (float)points);
}

void match_end(World *world, int winner)
{
    world->state.run.winner = winner;
    world->state.run.phase = winner == 0 ? RUN_FINISHED : RUN_FAILED;
    world_notify_at(world, NOTICE_FINISH, winner, MEDAL_GOLD, 0);
}
