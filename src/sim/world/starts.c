/* Where the bodies of a group start. */
#include <stdlib.h>

#include "sim/old_rules/old_rules.h"
#include "sim/world/phases.h"

enum {
    WIDEST = 1001 /* places on a side of the lattice */
};

static float spread_of(const Group *group, int count)
{
    const float close_packing = 1.45f; /* radii of spread, per root of the count */
    return group->spread != 0 ? group->spread
                              : close_packing * group->tuning.body.radius * sqrtf((float)count);
}

/* The places that a body can walk to from the group's middle, a diameter apart, nearest first. */
typedef struct Room {
    LwProbe middle;
    int side;
    uint8_t *state; /* by place: 0 not reached, 1 free, 2 taken */
    int *order;
    int count;
} Room;

static LwVec2 point_of(const Room *room, int place)
{
    const int half = room->side / 2;
    const int row = place / room->side;
    return lw_add_scaled(room->middle.centre,
                         lw_vec2((float)(place % room->side - half), (float)(row - half)),
                         2 * room->middle.radius);
}

static bool is_in_sight(const LwArena *arena, LwProbe probe, LwVec2 from, LwVec2 to)
{
    return lw_arena_cast_ray(arena, from, to, probe.mask).obstacle != LW_WALL;
}

static Room explore(const LwArena *arena, LwProbe middle, float reach)
{
    const int half = (int)lw_min(reach / (2 * middle.radius) + 2, WIDEST);
    Room room = {middle, .side = min_int(2 * half + 1, WIDEST)};
    const int places = room.side * room.side;
    room.state = allocate(places, 1);
    room.order = allocate(places, sizeof(int));
    room.order[room.count++] = places / 2;
    room.state[places / 2] = 1;
    for (int next = 0; next < room.count; next++) {
        const int from = room.order[next];
        const LwProbe probe = {point_of(&room, from), middle.radius / 2, middle.mask};
        for (int i = 0; i < 9; i++) {
            const int column = from % room.side + i % 3 - 1;
            const int to = from + (i / 3 - 1) * room.side + i % 3 - 1;
            if (column >= 0 && column < room.side && to >= 0 && to < places &&
                room.state[to] == 0 &&
                lw_arena_sweep(arena, probe, lw_sub(point_of(&room, to), probe.centre)).obstacle !=
                    LW_WALL) {
                room.state[to] = 1;
                room.order[room.count++] = to;
            }
        }
    }
    return room;
}

/* Claims a reachable lattice place next to `point`. False if a wall cuts the point off. */
static bool take_place(Room *room, const LwArena *arena, LwVec2 point)
{
    const LwVec2 steps =
        lw_scale(lw_sub(point, room->middle.centre), 1 / (2 * room->middle.radius));
    const int half = room->side / 2;
    if (lw_max(fabsf(steps.x), fabsf(steps.y)) > (float)half - 1) {
        return true; /* too far out to tell */
    }
    const int nearest = ((int)roundf(steps.y) + half) * room->side + (int)roundf(steps.x) + half;
    for (int i = 0; i < 9; i++) {
        const int around = (i + 4) % 9;
        const int place = nearest + (around / 3 - 1) * room->side + around % 3 - 1;
        if (room->state[place] != 0 &&
            is_in_sight(arena, room->middle, point_of(room, place), point)) {
            room->state[place] = 2;
            return true;
        }
    }
    return false;
}

static void keep_in_room(const LwArena *arena, const Group *group, LwVec2 *starts, int count)
{
    LwProbe probe = {group->position, group->tuning.body.radius, group->tuning.body.mask};
    probe.centre = lw_arena_free_point(arena, probe);
    const float reach = spread_of(group, count) + probe.radius;
    Room room = explore(arena, probe, 2 * reach + 8 * probe.radius);
    bool *inside = allocate(count, sizeof *inside);
    for (int i = 0; i < count; i++) {
        probe.centre = starts[i];
        inside[i] = take_place(&room, arena, lw_arena_free_point(arena, probe));
    }
    /* In a room that is too small, the places are used again. */
    for (int i = 0, next = 0; i < count; i++) {
        if (!inside[i]) {
            while (next < room.count && room.state[room.order[next]] == 2) {
                next++;
            }
            const int round = next / room.count;
            const LwVec2 aside =
                lw_scale(lw_direction((float)next), round > 0 ? probe.radius / 4 : 0);
            starts[i] = lw_add(point_of(&room, room.order[next++ % room.count]), aside);
        }
    }
    free(inside);
    free(room.state);
    free(room.order);
}

LwVec2 *group_starts(const World *world, const Group *group, int count)
{
    LwVec2 *starts = allocate(count, sizeof *starts);
    const LwProbe probe = {group->position, group->tuning.body.radius, group->tuning.body.mask};
    bool in_sight = true;
    for (int i = 0; i < count; i++) {
        const float distance = spread_of(group, count) * sqrtf(((float)i + 0.5f) / (float)count);
        starts[i] = count == 1 ? group->position
                               : lw_add_scaled(group->position,
                                               lw_direction(GOLDEN_ANGLE * (float)i), distance);
        in_sight = in_sight && (!level_has_edges(&world->level) ||
                                is_in_sight(world->arena, probe, group->position, starts[i]));
    }
    if (!in_sight && !old_rule(world->scene, OLD_STARTS_BEHIND_WALLS)) {
        keep_in_room(world->arena, group, starts, count);
    }
    return starts;
}
