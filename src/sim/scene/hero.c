/* Places a level's hero, and sizes it to fit the level's doors. Among tiles alone, any door is a
 * tile wide. Among shapes, the free space is sampled round the start. */
#include "sim/scene/hero.h"

#include <stdlib.h>
#include <string.h>

#include "sim/scene/regions.h"

enum {
    SAMPLES_IN_A_TILE = 4,
    WIDEST_SURVEY = 64 /* tiles */
};

/* Hero radii to try, in tiles, largest first. The smallest hero is still wider than a sample. */
static const float RADII[] = {0.375f, 0.3f, 0.22f};

typedef struct HeroPlace {
    LwVec2 position;
    float radius; /* px */
} HeroPlace;

typedef struct Survey {
    LwArena *arena;
    Tiles grid;        /* a cell round each sample */
    float *clearances; /* px from each to the nearest obstacle */
    float tile;
} Survey;

static LwArena *arena_round(const Level *level, LwVec2 centre, float reach)
{
    LwArena *arena = lw_arena_create();
    bool ok = arena && lw_arena_set_tiles(arena, tiles_for_arena(&level->tiles)) == LW_OK;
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
    survey.clearances = allocate(total, sizeof(float));
    for (int i = 0; i < total; i++) {
        survey.clearances[i] = lw_arena_clearance(
            survey.arena, (LwProbe){cell_middle(&survey.grid, i), 0, 1}, RADII[0] * tiles->size);
    }
    return survey;
}

static void close_narrower_than(Survey *survey, float radius)
{
    for (int i = 0; i < survey->grid.columns * survey->grid.rows; i++) {
        survey->grid.solid[i] = survey->clearances[i] < radius * survey->tile;
    }
}

/* Counts the roomy samples that a body can reach from `start`. `radius` is in tiles. */
static int count_reached(Survey *survey, LwVec2 start, float radius)
{
    const Tiles *grid = &survey->grid;
    const int total = grid->columns * grid->rows;
    close_narrower_than(survey, radius);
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
        roomy += survey->clearances[order[i]] >= RADII[0] * survey->tile;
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
        floor[i] = survey->clearances[i] >= RADII[0] * survey->tile &&
                   (!painted || (tile >= 0 && painted[tile_numbered(tiles, tile) - tiles->solid]));
    }
    close_narrower_than(survey, RADII[LENGTH_OF(RADII) - 1]);
    const int inside = find_inside(&survey->grid, floor, near);
    free(floor);
    return inside >= 0 ? cell_middle(&survey->grid, inside) : near;
}

static HeroPlace place_hero(const Level *level, const LevelHints *hints)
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
    free(survey.clearances);
    return place;
}

static void fit_hero(Scene *scene, float radius)
{
    const Tiles *tiles = &scene->level.tiles;
    const float tile = tiles->size;
    const float fastest = 20000; /* px/s: the most that a file may hold */
    LwSettings *hero = &scene->groups[0].tuning.body;
    hero->radius = lw_max(radius, 1);
    hero->max_speed = lw_min(8 * tile, fastest);
    hero->acceleration = 70 * tile;
    hero->idle_brake = 70 * tile;
    hero->brake = 100 * tile;
    hero->boost_style = LW_BOOST_DASH;
    hero->boost_speed = lw_min(18 * tile, fastest);
    hero->boost_time = 0.2f;
    hero->boost_cooldown = 0.2f;
    hero->boost_exit = 0.5f;
    hero->boost_buffer = 0.12f;
    hero->knock_time = 0.2f;
    hero->corner_assist = lw_min(radius, 1000);

    /* Mark the fitted parameters as given, so that a change of mover does not reset them. */
    static const char *const fitted[] = {"radius", "max_speed", "brake", "boost_speed",
                                         "corner_assist"};
    for (int i = 0; i < LENGTH_OF(fitted); i++) {
        scene->groups[0].given |= UINT64_C(1) << parameter_index(parameter_named(fitted[i]));
    }

    const float tile_on_screen = 42; /* px at a zoom of 1 */
    scene->zoom = scene->zoom == 1 ? lw_clamp(tile_on_screen / tile, 0.01f, 4) : scene->zoom;
}

/* Bounds the scene by the map's extent. Scene bounds start at 0 0, so a map with any other origin
 * gets four wall shapes instead. */
static void enclose(Scene *scene, const LevelHints *hints)
{
    const Tiles *tiles = &scene->level.tiles;
    const LwVec2 min = hints->min;
    const LwVec2 max = hints->max;
    if (lw_is_zero(min) && lw_is_zero(max)) {
        scene->size =
            lw_is_zero(tiles->origin) ? tile_corner(tiles, tiles->columns, tiles->rows) : max;
    } else if (lw_is_zero(min)) {
        scene->size = lw_vec2(lw_clamp(max.x, 1, FURTHEST_COORDINATE),
                              lw_clamp(max.y, 1, FURTHEST_COORDINATE));
    } else {
        const LwVec2 corners[] = {min, {max.x, min.y}, max, {min.x, max.y}, min};
        for (int i = 0; i < 4; i++) {
            level_add_shape(&scene->level, lw_wall(corners[i], corners[i + 1], 0));
        }
    }
}

/* Up to 1.1, the game left out a position of 0 0 when it saved a scene. */
static void place_bodies(Scene *scene, const LevelHints *hints)
{
    const bool meant_zero =
        scene->format > 0 && scene->format <= FORMAT_OF_1_1 && !scene->tile_source.file[0];
    HeroPlace place = {.radius = 0};
    for (int i = 0; i < scene->group_count; i++) {
        if (!scene->groups[i].has_position && (scene->has_stand_in || !meant_zero)) {
            place = place.radius > 0 ? place : place_hero(&scene->level, hints);
            scene->groups[i].position = place.position;
        }
    }
    if (scene->has_stand_in) {
        fit_hero(scene, place.radius);
    }
    if (scene->has_stand_in && lw_is_zero(scene->size)) {
        enclose(scene, hints);
    }
}

bool scene_settle_tiles(Scene *scene, const LevelHints *hints, Problem *problem)
{
    const Tiles *tiles = &scene->level.tiles;
    if (tiles->rows == 0) {
        return fail_with(problem,
                         "[tiles] has no tiles; add lines such as row = #..#, or file = level.csv");
    }
    const LwVec2 far = tile_corner(tiles, tiles->columns, tiles->rows);
    if (lw_max(far.x, far.y) > FURTHEST_COORDINATE) {
        return fail_with(problem, "the tiles reach beyond 1,000,000 px; give them a smaller size");
    }
    /* A file saved by the game has a format, and must open even if every tile is solid. */
    const bool starts_in_it = tile_under(tiles, scene->groups[0].position) >= 0;
    const bool needs_ground = scene->has_stand_in || (starts_in_it && scene->format == 0);
    if (needs_ground && !hints->may_be_all_solid &&
        !memchr(tiles->solid, 0, (size_t)tiles->columns * tiles->rows)) {
        return fail_with(problem, "the level has no open ground; in a row, . is open");
    }
    place_bodies(scene, hints);
    return true;
}
