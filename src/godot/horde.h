/* Hunters with lasting ids, their target and their walls. It knows nothing of Godot. */
#ifndef GODOT_HORDE_H
#define GODOT_HORDE_H

#include <leeway/leeway.h>

enum {
    MOST_HUNTERS = (1 << 20) - 1
};

/* Never 0 or below, and never given twice. */
typedef int64_t HunterId;

typedef struct Horde {
    LwSettings hunter; /* change it at will, and then call horde_retuned */
    LwSettings target;
    LwArena *arena; /* its obstacles are on layer bit 0 */

    /* Body 0 is the target. A removed hunter stays, absent, until the next step. */
    int count;
    int capacity;
    int alive;
    int64_t steps;
    LwBody *bodies;
    LwMind *minds;
    LwInput *inputs;
    LwVec2 *earlier; /* each body's position before the last step */
    HunterId *ids;
    LwNeighbour *found; /* by the last horde_overlap */

    /* The low bits of an id are a slot, which holds the body's index, or the next free slot. */
    int *slots;
    int slot_count;
    int free_slot; /* 0 for none */
    int64_t spawns;

    /* Hunters spawned since `crowd` was last indexed go in `newcomers`, so that a query after each
     * spawn does not index every body again. */
    LwCrowd *crowd;
    LwCrowd *newcomers;
    int surveyed;
} Horde;

/* NULL when memory runs out. */
Horde *horde_create(void);
void horde_destroy(Horde *horde);
void horde_retuned(Horde *horde);

/* LW_ERROR_RANGE when there are MOST_HUNTERS already. */
LwStatus horde_spawn(Horde *horde, LwVec2 position, HunterId *id);

/* NULL for any id but a living hunter's. It lasts until the next spawn or step. */
LwBody *horde_find(const Horde *horde, HunterId id);
void horde_remove(Horde *horde, LwBody *hunter);

/* The hunters make for the target, a solid circle. With a radius of 0 there is none. */
LwStatus horde_step(Horde *horde, LwVec2 target, float radius, float dt);

/* Lists the hunters that overlap a circle in `found`, nearest first, and returns how many. */
int horde_overlap(Horde *horde, LwVec2 centre, float radius);
LwBodyHit horde_cast(Horde *horde, LwVec2 from, LwVec2 to, float radius);

#endif
