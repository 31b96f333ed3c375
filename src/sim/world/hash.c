#include <string.h>

#include "sim/world/world.h"

/* FNV-1a over 32-bit words, folded so that high bits reach low ones. */
static uint64_t mix(uint64_t hash, uint32_t word)
{
    hash = (hash ^ word) * 0x100000001B3u;
    return hash ^ (hash >> 32);
}

static uint64_t mix_vector(uint64_t hash, LwVec2 vector)
{
    /* Adding zero turns -0 into 0: they move the same, and a file need not tell them apart. */
    float parts[2] = {vector.x + 0.0f, vector.y + 0.0f};
    uint32_t bits[2];
    memcpy(bits, parts, sizeof bits);
    return mix(mix(hash, bits[0]), bits[1]);
}

uint64_t world_hash(const World *world)
{
    uint64_t hash = mix(FIRST_HASH, (uint32_t)world->state.tick);
    for (int i = 0; i < world->body_count; i++) {
        const LwBody *body = &world->bodies[i];
        if (!body->absent) {
            hash = mix_vector(hash, body->position);
            hash = mix_vector(hash, body->velocity);
            hash = mix(hash, (uint32_t)body->boost_ticks);
        }
    }
    for (int seat = 1; seat < world_seats(world); seat++) {
        hash = mix(hash, (uint32_t)world->state.players[seat].score);
    }
    hash = mix(hash, (uint32_t)world->state.run.score);
    return mix(hash, (uint32_t)world->state.run.split_count);
}

uint32_t course_hash(const Scene *scene)
{
    uint64_t hash = mix_vector(FIRST_HASH, scene->groups[0].position);
    for (int i = 0; i < scene->mark_count; i++) {
        const Mark *mark = &scene->marks[i];
        hash = mix_vector(mix_vector(hash, mark->from), mark->to);
        hash = mix_vector(hash, lw_vec2(mark->radius, mark->kind == MARK_BEACON));
    }
    for (int i = 0; i < scene->level.circle_count; i++) {
        const Obstacle *obstacle = &scene->level.circles[i];
        hash = mix_vector(mix_vector(hash, obstacle->centre), lw_vec2(obstacle->radius, 0));
    }
    for (int i = 0; i < scene->level.shape_count; i++) {
        const LwShape *shape = &scene->level.shapes[i];
        hash = mix_vector(mix_vector(hash, shape->from), shape->to);
        hash = mix_vector(mix_vector(hash, shape->centre), shape->size);
        hash = mix_vector(hash, lw_vec2(shape->angle, shape->rounding));
        for (int corner = 0; corner < shape->point_count; corner++) {
            hash = mix_vector(hash, shape->points[corner]);
        }
    }
    const Tiles *tiles = &scene->level.tiles;
    for (int i = 0; i < tiles->columns * tiles->rows; i++) {
        const LwVec2 corner = tile_corner(tiles, i % tiles->columns + 1, i / tiles->columns + 1);
        hash = tiles->solid[i] ? mix_vector(hash, corner) : hash;
    }
    for (int i = 0; i < scene->patch_count; i++) {
        const Patch *patch = &scene->patches[i];
        hash = mix_vector(mix_vector(hash, patch->from), patch->to);
        hash = mix_vector(mix(hash, patch->kind), lw_vec2(patch->radius, patch->speed));
    }
    for (int i = 0; i < scene->gear_count; i++) {
        hash = mix_vector(hash, lw_vec2(scene->gears[i], 0));
    }
    return (uint32_t)hash;
}
