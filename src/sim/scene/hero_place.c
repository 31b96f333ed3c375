/* Among tiles alone, any door is a tile wide. Among shapes, the room is sampled round the start. */
#include "sim/scene/hero_place.h"

#include <stdlib.h>

#include "sim/scene/regions.h"

enum {
    SAMPLES_IN_A_TILE = 4,
    WIDEST_SURVEY = 64 /* tiles */
};
static const float RADII[] = {0.375f, 0.3f,
                              0.22f}; /* tiles. Two of the least are wider than a sample */

typedef struct Survey {
    LwArena *arena;
    Tiles grid;   /* a cell round each sample */
    float *rooms; /* px from each to the nearest obstacle */
    float tile;
} Survey;

static LwArena *arena_round(const Level *level, LwVec2 centre, float reach)
{
    const Tiles *tiles = &level->tiles;
    LwArena *arena = lw_arena_create();
    bool ok =
        arena && lw_arena_set_tiles(arena, (LwTiles){tiles->origin, tiles->size, tiles->columns,
                                                     tiles->rows, tiles->solid, 1}) == LW_OK;
    for (int id = 0; ok && (id = next_id_in_either(level, level, id)) != 0;) {
        const LwShape shape = level_shape(level, id);
        LwVec2 middle;
        const float size = shape_reach(&shape, &middle);
        const bool is_solid =
            id < LW_FIRST_CIRCLE || obstacle_is_solid(&level->circles[id - LW_FIRST_CIRCLE]);
        if (is_solid && !shape_is_removed(shape) && lw_distance(middle, centre) < reach + size) {
            ok = lw_arena_add_shape(arena, shape, &(int){0}) != LW_ERROR_MEMORY;
        }
    }
    if (!ok) {
        give_up("out of memory");
    }
    return arena;
}

static Survey survey_round(const Level *level, LwVec2 point)
{
    const Tiles *tiles = &level->tiles;
    const int columns = min_int(tiles->columns, WIDEST_SURVEY);
    const int rows = min_int(tiles->rows, WIDEST_SURVEY);
    const LwVec2 place = lw_scale(lw_sub(point, tiles->origin), 1 / tiles->size);
    const LwVec2 corner =
        tile_corner(tiles, clamp_int((int)place.x - columns / 2, 0, tiles->columns - columns),
                    clamp_int((int)place.y - rows / 2, 0, tiles->rows - rows));
    const float step = tiles->size / SAMPLES_IN_A_TILE;
    Survey survey = {arena_round(level, point, 1.5f * WIDEST_SURVEY * tiles->size),
                     {step, lw_add(corner, lw_vec2(1.5f * step, 1.5f * step)),
                      SAMPLES_IN_A_TILE * columns - 3, .rows = SAMPLES_IN_A_TILE * rows - 3},
                     .tile = tiles->size};
    const int total = survey.grid.columns * survey.grid.rows;
    survey.grid.solid = allocate(total, 1);
    survey.rooms = allocate(total, sizeof(float));
    for (int i = 0; i < total; i++) {
        survey.rooms[i] = lw_arena_clearance(
            survey.arena, (LwProbe){cell_middle(&survey.grid, i), 0, 1}, RADII[0] * tiles->size);
    }
    return survey;
}

static void close_to(Survey *survey, float radius)
{
    for (int i = 0; i < survey->grid.columns * survey->grid.rows; i++) {
        survey->grid.solid[i] = survey->rooms[i] < radius * survey->tile;
    }
}

/* The samples with plenty of room that a body of this many tiles' radius can get to. */
static int count_reached(Survey *survey, LwVec2 start, float radius)
{
    const Tiles *grid = &survey->grid;
    const int total = grid->columns * grid->rows;
    close_to(survey, radius);
    int first = -1;
    float nearest = survey->tile;
    for (int i = 0; i < total; i++) {
        const LwVec2 sample = cell_middle(grid, i);
        if (!grid->solid[i] && lw_distance(sample, start) < nearest &&
            lw_arena_cast_ray(survey->arena, start, sample, 1).obstacle == LW_NOTHING) {
            nearest = lw_distance(sample, start);
            first = i;
        }
    }
    int *order = allocate(total, sizeof *order);
    const int count = first >= 0 ? flood_region(grid, grid->solid, order, first) : 0;
    int roomy = count > 0;
    for (int i = 0; i < count; i++) {
        roomy += survey->rooms[order[i]] >= RADII[0] * survey->tile;
    }
    free(order);
    return roomy;
}

static LwVec2 inside_survey(Survey *survey, const Tiles *tiles, const uint8_t *painted, LwVec2 near)
{
    const int total = survey->grid.columns * survey->grid.rows;
    uint8_t *floor = allocate(total, 1);
    for (int i = 0; i < total; i++) {
        const int tile = tile_under(tiles, cell_middle(&survey->grid, i));
        floor[i] = survey->rooms[i] >= RADII[0] * survey->tile &&
                   (!painted || (tile >= 0 && painted[tile_numbered(tiles, tile) - tiles->solid]));
    }
    close_to(survey, RADII[LENGTH_OF(RADII) - 1]);
    const int inside = find_inside(&survey->grid, floor, near);
    free(floor);
    return inside >= 0 ? cell_middle(&survey->grid, inside) : near;
}

HeroPlace place_hero(const Level *level, const LevelHints *hints)
{
    const Tiles *tiles = &level->tiles;
    const LwVec2 middle =
        lw_lerp(tiles->origin, tile_corner(tiles, tiles->columns, tiles->rows), 0.5f);
    const int inside = hints->has_start ? -1 : find_inside(tiles, hints->painted, middle);
    HeroPlace place = {hints->has_start ? hints->start
                       : inside >= 0    ? cell_middle(tiles, inside)
                                        : middle,
                       RADII[0] * tiles->size};
    if (level->shape_count + level->circle_count == 0 && !hints->has_start) {
        return place;
    }
    Survey survey = survey_round(level, place.position);
    if (!hints->has_start) {
        place.position = inside_survey(&survey, tiles, hints->painted, place.position);
    }
    const float least = RADII[LENGTH_OF(RADII) - 1];
    const LwVec2 open =
        lw_arena_free_point(survey.arena, (LwProbe){place.position, least * tiles->size, 1});
    const int most = count_reached(&survey, open, least);
    int choice = 0;
    while (choice < LENGTH_OF(RADII) - 1 &&
           20 * count_reached(&survey, open, RADII[choice]) < 19 * most) {
        choice++;
    }
    place.radius = RADII[choice] * tiles->size;
    place.position = lw_arena_free_point(survey.arena, (LwProbe){open, place.radius, 1});
    lw_arena_destroy(survey.arena);
    free(survey.grid.solid);
    free(survey.rooms);
    return place;
}
