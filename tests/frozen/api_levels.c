/* A program that follows the manual of 1.1 on levels and movers. It must always build, and exit
 * with 0. */
#include <leeway/leeway.h>
#include <stdio.h>
#include <string.h>

static int failures;

static void expect(bool holds, const char *what)
{
    if (!holds) {
        printf("no longer so: %s\n", what);
        failures++;
    }
}

static void use_movers(void)
{
    const LwMoverInfo *info = lw_mover_info(LW_VEHICLE);
    expect(strcmp(info->name, "vehicle") == 0 && info->has_heading && info->own_facing,
           "a vehicle's info");
    expect(info->starts[0] && info->stops[0] && !info->fields[LW_MAX_MOVER_FIELDS - 1],
           "its lists");
    expect(lw_mover_info(LW_MOVER_END) == NULL, "no mover past the last");

    LwSettings settings = lw_settings_default(LW_VEHICLE);
    expect(settings.steering == LW_STEERING_POINT && settings.boost_style == LW_BOOST_RAISE,
           "the default styles");
    const LwVehicleSteering steering = LW_STEERING_TANK;
    settings.steering = steering;
    settings.turn_rate = 90;
    settings.steer_radius = 0;
    settings.grip = 1;
    settings.reverse_speed = 50;
    settings.boost_style = LW_BOOST_SURGE;
    LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    lw_body_step(&body, (LwInput){.stick = {1, 0}, .boost = true}, NULL, 1);
    expect(body.facing.y > 0.999f && body.velocity.y > 0, "a tank turns and surges");

    const LwBoostStyle style = LW_BOOST_DASH;
    settings = lw_settings_default(LW_RUNNER);
    settings.idle_drag = 0.1f;
    settings.boost_style = style;
    settings.boost_exit = 0.5f;
    settings.boost_buffer = 0.1f;
    settings.corner_assist = 4;
    body = lw_body_make(&settings, lw_vec2(0, 0));
    lw_body_step(&body, (LwInput){.boost = true}, NULL, 0.01f);
    expect(body.dashing && body.dash.x == settings.boost_speed && body.buffered_ticks == 0,
           "a dash from rest");
    expect(body.facing_held == 0 && body.earlier_facing.y == 0, "with no stick");
}

static void use_stations(void)
{
    const LwSettings settings = lw_settings_default(LW_SHIP);
    const LwSteeringSettings steering = lw_steering_default();
    const LwBody bodies[] = {lw_body_make(&settings, lw_vec2(-99, 0)),
                             lw_body_make(&settings, lw_vec2(99, 0))};
    LwMind minds[2] = {0};
    minds[0].station = (LwStation){
        .present = true, .point = {0, 0}, .drift = {0, 0}, .spread = {0, 0}, .party_size = 0};
    minds[1].station = minds[0].station;
    LwStation stations[2];
    lw_stations_gather(stations, minds, bodies, 2);
    const LwStation *own = &stations[0];
    expect(own->present && lw_is_zero(own->point) && lw_is_zero(own->drift), "a station is copied");
    expect(isfinite(own->spread.x) && own->party_size >= 0, "its party");
    LwAgent agent = lw_agent_make(&bodies[0], &steering, &minds[0], 0.01f);
    agent.stations = stations;
    agent.index = 0;
    expect(lw_stations_clash(agent.stations, bodies, agent.index, 1), "one place for two");
}

static void count_tile_edge(void *context, const LwEdge *edge)
{
    *(int *)context += edge->shape == LW_TILES && edge->radius == 0 &&
                       lw_length(edge->outward) == 1 && lw_distance(edge->from, edge->to) == 10;
}

static void use_shapes(void)
{
    LwArena *arena = lw_arena_create();
    const LwShape wall = lw_wall(lw_vec2(50, -9), lw_vec2(50, 9), 4);
    const LwShape box = lw_box(lw_vec2(80, 0), lw_vec2(20, 20), 0, 0);
    const LwShapeKind kind = wall.kind;
    expect(kind == LW_SHAPE_WALL && wall.from.x == wall.to.x && wall.rounding == 2 &&
               wall.layers == 1,
           "a wall");
    expect(box.kind == LW_SHAPE_BOX && box.centre.x == 80 && box.size.y == 20 && box.angle == 0,
           "a box");
    int id = 0;
    expect(lw_arena_add_shape(arena, wall, &id) == LW_OK &&
               lw_arena_move_shape(arena, id, box) == LW_OK,
           "adding and moving");
    const LwHit hit = lw_arena_cast_ray(arena, lw_vec2(0, 0), lw_vec2(99, 0), LW_ALL_LAYERS);
    expect(hit.shape == id && !hit.corner && fabsf(hit.distance - 70) < 0.01f, "a ray");
    expect(lw_arena_remove_shape(arena, id) == LW_OK, "removing");

    const uint8_t open[] = {0, 0};
    const LwTiles given = {
        .origin = {0, 0}, .size = 10, .columns = 2, .rows = 1, .solid = open, .layers = 1};
    expect(given.columns < LW_MAX_TILES && lw_arena_set_tiles(arena, given) == LW_OK, "tiles");
    lw_arena_set_tile(arena, 1, 0, true);
    const LwTiles tiles = lw_arena_tiles(arena);
    expect(tiles.size == 10 && lw_is_zero(tiles.origin) && tiles.layers == 1, "the same grid");
    const LwEdgeVisitor visit = count_tile_edge;
    int edges = 0;
    lw_arena_visit_edges(arena, lw_vec2(-50, -50), lw_vec2(50, 50), 1, visit, &edges);
    expect(lw_tile_is_solid(&tiles, 1, 0) && edges == 4, "one solid tile");
    lw_arena_destroy(arena);
}

int main(void)
{
    use_movers();
    use_stations();
    use_shapes();
    return failures > 0;
}
