#include "godot/horde.h"

#include <stdlib.h>

enum {
    WALL_LAYER = 1,
    HUNTER_LAYER = 2,
    TARGET_LAYER = 4,
    MOST_NEWCOMERS = 256,
    MOST_IN_ONE_TURN = 2048, /* a larger horde is spread over the ticks, to keep frames even */
    SLOT_COUNT = MOST_HUNTERS + 1
};

static const float LONGEST_HOLD = 0.07f;  /* s */
static const float LONGEST_STRIDE = 1.5f; /* radii */

/* Leaves the array as it was if memory runs out. */
static void *resized(void *items, int count, size_t size, bool *ok)
{
    void *moved = realloc(items, (size_t)count * size);
    *ok = *ok && moved;
    return moved ? moved : items;
}

static bool grow(Horde *horde)
{
    const int capacity = horde->capacity > 0 ? 2 * horde->capacity : 256;
    bool ok = true;
    horde->bodies = resized(horde->bodies, capacity, sizeof(LwBody), &ok);
    horde->minds = resized(horde->minds, capacity, sizeof(LwMind), &ok);
    horde->inputs = resized(horde->inputs, capacity, sizeof(LwInput), &ok);
    horde->earlier = resized(horde->earlier, capacity, sizeof(LwVec2), &ok);
    horde->ids = resized(horde->ids, capacity, sizeof(HunterId), &ok);
    horde->found = resized(horde->found, capacity, sizeof(LwNeighbour), &ok);
    horde->slots = resized(horde->slots, capacity, sizeof(int), &ok);
    horde->capacity = ok ? capacity : horde->capacity;
    horde->surveyed = 0; /* the crowd points into the old array */
    return ok;
}

static void append(Horde *horde, const LwSettings *settings, LwVec2 position, HunterId id)
{
    const int index = horde->count++;
    horde->bodies[index] = lw_body_make(settings, position);
    horde->minds[index] = lw_mind_make(position, 1, (uint32_t)horde->spawns);
    horde->inputs[index] = (LwInput){0};
    horde->earlier[index] = position;
    horde->ids[index] = id;
    horde->slots[id % SLOT_COUNT] = index;
}

Horde *horde_create(void)
{
    Horde *horde = calloc(1, sizeof *horde);
    if (!horde) {
        return NULL;
    }
    horde->arena = lw_arena_create();
    horde->crowd = lw_crowd_create((LwCrowdOptions){0});
    horde->newcomers = lw_crowd_create((LwCrowdOptions){0});
    if (!horde->arena || !horde->crowd || !horde->newcomers || !grow(horde)) {
        horde_destroy(horde);
        return NULL;
    }
    horde->hunter = horde->target = lw_settings_default(LW_SHIP);
    horde->hunter.layers = HUNTER_LAYER;
    horde->hunter.mask = WALL_LAYER | HUNTER_LAYER | TARGET_LAYER;
    horde->target.layers = TARGET_LAYER;
    horde->target.mask = HUNTER_LAYER;
    horde->target.mass = 2 * LW_OUTWEIGHS * horde->hunter.mass;
    append(horde, &horde->target, lw_vec2(0, 0), 0);
    horde->bodies[0].absent = true;
    horde->slot_count = 1;
    return horde;
}

void horde_destroy(Horde *horde)
{
    lw_crowd_destroy(horde->crowd);
    lw_crowd_destroy(horde->newcomers);
    lw_arena_destroy(horde->arena);
    free(horde->bodies);
    free(horde->minds);
    free(horde->inputs);
    free(horde->earlier);
    free(horde->ids);
    free(horde->found);
    free(horde->slots);
    free(horde);
}

void horde_retuned(Horde *horde)
{
    horde->surveyed = 0;
}

static void drop_the_removed(Horde *horde)
{
    for (int i = horde->count - 1; i > 0 && horde->count > horde->alive + 1; i--) {
        if (horde->bodies[i].absent && i < --horde->count) {
            const int last = horde->count;
            horde->bodies[i] = horde->bodies[last];
            horde->minds[i] = horde->minds[last];
            horde->inputs[i] = horde->inputs[last];
            horde->earlier[i] = horde->earlier[last];
            horde->ids[i] = horde->ids[last];
            horde->slots[horde->ids[i] % SLOT_COUNT] = i;
        }
    }
    horde->surveyed = 0;
}

LwStatus horde_spawn(Horde *horde, LwVec2 position, HunterId *id)
{
    if (horde->alive == MOST_HUNTERS) {
        return LW_ERROR_RANGE;
    }
    if (horde->count == horde->capacity && horde->alive < horde->count / 2) {
        drop_the_removed(horde);
    }
    if (horde->count == horde->capacity && !grow(horde)) {
        return LW_ERROR_MEMORY;
    }
    const int slot = horde->free_slot ? horde->free_slot : horde->slot_count++;
    horde->free_slot = horde->free_slot ? horde->slots[slot] : 0;
    *id = ++horde->spawns * SLOT_COUNT + slot;
    append(horde, &horde->hunter, position, *id);
    horde->alive++;
    return LW_OK;
}

LwBody *horde_find(const Horde *horde, HunterId id)
{
    if (id <= 0 || id % SLOT_COUNT >= horde->slot_count) {
        return NULL;
    }
    const int index = horde->slots[id % SLOT_COUNT];
    const bool lives =
        index < horde->count && horde->ids[index] == id && !horde->bodies[index].absent;
    return lives ? &horde->bodies[index] : NULL;
}

void horde_remove(Horde *horde, LwBody *hunter)
{
    const int slot = (int)(horde->ids[hunter - horde->bodies] % SLOT_COUNT);
    hunter->absent = true;
    horde->slots[slot] = horde->free_slot;
    horde->free_slot = slot;
    horde->alive--;
}

/* Steering costs more than moving, so each hunter steers every few ticks and keeps its input in
 * between. The period is short enough that the fastest hunter cannot overshoot a door. */
static LwStatus steer(Horde *horde, float largest_scale, float dt)
{
    const float fastest = lw_max(horde->hunter.max_speed * largest_scale, 1); /* px/s */
    const float seconds = lw_min(LONGEST_HOLD, LONGEST_STRIDE * horde->hunter.radius / fastest);
    const int period = (int)lw_clamp(seconds / dt, 1, 64); /* ticks */
    const int turn = (int)(horde->steps++ % period);
    const int turns = horde->alive > MOST_IN_ONE_TURN ? period : 1;
    if (turn >= turns) {
        return LW_OK;
    }
    for (int i = 1; i < horde->count; i++) {
        horde->minds[i].manual = turns > 1 && (int)(horde->ids[i] % SLOT_COUNT) % turns != turn;
    }
    const LwGroup hunters = {
        1, horde->alive, {{.behaviour = lw_hunt}}, .target = lw_target_body(&horde->bodies[0])};
    return lw_crowd_steer(horde->crowd, horde->bodies, horde->minds, horde->inputs, horde->count,
                          &hunters, 1, horde->arena, dt * (float)period);
}

LwStatus horde_step(Horde *horde, LwVec2 target, float radius, float dt)
{
    drop_the_removed(horde);
    horde->target.radius = radius > 0 ? radius : horde->target.radius;
    horde->bodies[0] = lw_body_make(&horde->target, target);
    horde->bodies[0].absent = radius <= 0;
    float largest_scale = 0;
    for (int i = 0; i < horde->count; i++) {
        largest_scale = lw_max(largest_scale, horde->bodies[i].speed_scale);
        horde->earlier[i] = horde->bodies[i].position;
        horde->inputs[i].stick = radius > 0 ? horde->inputs[i].stick : lw_vec2(0, 0);
    }
    LwStatus status = radius > 0 ? steer(horde, largest_scale, dt) : LW_OK;
    if (status == LW_OK) {
        status = lw_crowd_step(horde->crowd, horde->bodies, horde->inputs, horde->count,
                               horde->arena, dt);
    }
    horde->surveyed = status == LW_OK ? horde->count : 0;
    return status;
}

/* Brings both crowds' spatial indexes up to date for queries. False on failure. */
static bool survey(Horde *horde)
{
    if (horde->surveyed == 0 || horde->count - horde->surveyed > MOST_NEWCOMERS) {
        const bool ok = lw_crowd_survey(horde->crowd, horde->bodies, horde->count) == LW_OK;
        horde->surveyed = ok ? horde->count : 0;
    }
    return horde->surveyed > 0 && lw_crowd_survey(horde->newcomers, horde->bodies + horde->surveyed,
                                                  horde->count - horde->surveyed) == LW_OK;
}

static int by_gap(const void *a, const void *b)
{
    const LwNeighbour *first = a;
    const LwNeighbour *second = b;
    if (first->gap != second->gap) {
        return first->gap < second->gap ? -1 : 1;
    }
    return first->index - second->index;
}

int horde_overlap(Horde *horde, LwVec2 centre, float radius)
{
    if (!survey(horde)) {
        return 0;
    }
    const LwProbe probe = {centre, radius, HUNTER_LAYER};
    const int older = lw_crowd_overlap(horde->crowd, probe, horde->found, horde->surveyed);
    const int count = older + lw_crowd_overlap(horde->newcomers, probe, horde->found + older,
                                               horde->count - horde->surveyed);
    for (int i = older; i < count; i++) {
        horde->found[i].index += horde->surveyed;
    }
    if (count > older) {
        qsort(horde->found, (size_t)count, sizeof *horde->found, by_gap);
    }
    return count;
}

LwBodyHit horde_cast(Horde *horde, LwVec2 from, LwVec2 to, float radius)
{
    if (!survey(horde)) {
        return (LwBodyHit){.index = LW_NOTHING};
    }
    const LwProbe probe = {from, radius, HUNTER_LAYER};
    const LwBodyHit older = lw_crowd_cast(horde->crowd, probe, lw_sub(to, from));
    LwBodyHit newer = lw_crowd_cast(horde->newcomers, probe, lw_sub(to, from));
    if (newer.index == LW_NOTHING ||
        (older.index != LW_NOTHING && older.distance <= newer.distance)) {
        return older;
    }
    newer.index += horde->surveyed;
    return newer;
}
