/* When Graze's hunters come, and where. A scene's `count` caps how many of a kind are out. */
#include "sim/modes/graze_enemies.h"

static const float FIRST_WAVE = 2;      /* s */
static const float WAVE_GAP = 6;        /* s */
static const float SAFE_DISTANCE = 520; /* px from the player */
static const float OPEN_FIELD = 900;    /* px round the player, where there are no walls */
static const float PACK_SPACING = 1.7f; /* radii, per root of a member's number */

static const Look KINDS[] = {LOOK_SEEKER,   LOOK_INTERCEPTOR, LOOK_SWARM,
                             LOOK_WANDERER, LOOK_HEAVY,       LOOK_PRIZE};

/* Each kind first comes by itself or with others already met, so that it can be learnt. */
/* clang-format off */
static const int WAVES[][LENGTH_OF(KINDS)] = {
    /* seek  cut  swarm  wander  heavy  prize */
    {  3,    0,   0,     0,      0,     0},
    {  3,    0,   0,     2,      0,     0},
    {  2,    2,   0,     0,      0,     0},
    {  0,    0,   9,     1,      0,     0},
    {  3,    0,   0,     0,      1,     0},
    {  4,    2,   0,     1,      0,     1},
    {  3,    0,   12,    0,      1,     0},
    {  6,    2,   0,     2,      0,     0},
    {  4,    0,   14,    0,      1,     1},
    {  7,    3,   0,     2,      0,     0},
    {  4,    0,   18,    0,      2,     0},
    {  8,    3,   0,     2,      0,     1},
    {  6,    2,   20,    0,      1,     0},
    {  9,    3,   16,    0,      2,     0},
};
/* clang-format on */

static LwVec2 random_point(World *world)
{
    LwRandom *random = &world->state.random;
    LwVec2 size = world->scene->size;
    if (lw_is_zero(size)) {
        return lw_add(world_player(world)->position, lw_random_in_disc(random, OPEN_FIELD));
    }
    float x = lw_random_between(random, 0.06f, 0.94f);
    float y = lw_random_between(random, 0.14f, 0.9f); /* clear of the score line */
    return lw_vec2(x * size.x, y * size.y);
}

/* The best of a few random points, by clearance and by distance from the player. */
static LwVec2 spawn_point(World *world)
{
    const int tries = 16;
    const float room = 70; /* px */
    LwVec2 best = {0, 0};
    float best_fitness = -INFINITY;
    for (int i = 0; i < tries; i++) {
        LwVec2 point = random_point(world);
        float distance = lw_distance(point, world_player(world)->position);
        float clearance = lw_arena_clearance(world->arena, (LwProbe){point, 0, 1}, room);
        float fitness = lw_min(distance, SAFE_DISTANCE) + 2 * clearance;
        if (fitness > best_fitness) {
            best_fitness = fitness;
            best = point;
        }
    }
    return best;
}

/* Announces up to `count` hunters of this look that are off the field. Returns how many. */
static int announce(World *world, Look look, int count)
{
    bool in_a_pack = look == LOOK_SWARM || look == LOOK_SEEKER;
    LwVec2 centre = {0, 0};
    int member = 0;
    for (int i = 1; i < world_twin(world) && member < count; i++) {
        Hunter *hunter = &graze_of(world)->hunters[i];
        if (hunter->look != look || hunter->stage != HUNTER_AWAY) {
            continue;
        }
        if (member == 0 || !in_a_pack) {
            centre = spawn_point(world);
            world_notify(world, (Notice){.kind = NOTICE_WARNING, .body = i, .position = centre});
        }
        LwProbe probe = lw_body_probe(&world->bodies[i]);
        float out = in_a_pack ? PACK_SPACING * probe.radius * sqrtf(2 * (float)member) : 0;
        probe.centre = lw_add_scaled(centre, lw_direction(GOLDEN_ANGLE * (float)member), out);
        hunter->point = lw_arena_free_point(world->arena, probe);
        hunter->stage = HUNTER_ANNOUNCED;
        hunter->ticks = ticks_in(world, WARNING_TIME);
        member++;
    }
    return member;
}

static bool is_debut(int wave, int kind)
{
    for (int earlier = 0; earlier < wave; earlier++) {
        if (WAVES[earlier][kind] > 0) {
            return false;
        }
    }
    return true;
}

void waves_advance(World *world)
{
    Graze *graze = graze_of(world);
    int due = ticks_in(world, FIRST_WAVE + WAVE_GAP * (float)graze->wave);
    if (graze->wave == LENGTH_OF(WAVES) || world->state.run.ticks < due) {
        return;
    }
    for (int kind = 0; kind < LENGTH_OF(KINDS); kind++) {
        int announced = announce(world, KINDS[kind], WAVES[graze->wave][kind]);
        if (announced > 0 && is_debut(graze->wave, kind)) {
            graze->newcomer = KINDS[kind];
            graze->newcomer_tick = world->state.run.ticks;
        }
    }
    graze->wave++;
}
