/* A program that follows the manual of 1.0. It must always build, and exit with 0. */
#include <stdio.h>

#include <leeway/leeway.h>

#define EXPECT(condition) expect(condition, #condition, __LINE__)

static const float DT = 1.0f / 60;
static int failures;

static void expect(bool holds, const char *condition, int line)
{
    if (!holds) {
        printf("api_bodies.c:%d: %s\n", line, condition);
        failures++;
    }
}

static bool about(float value, float expected)
{
    return fabsf(value - expected) < 0.01f;
}

static bool at(LwVec2 v, float x, float y)
{
    return about(v.x, x) && about(v.y, y);
}

static void vectors(void)
{
    const LwVec2 v = {3, 4};
    const LwVec2 right = lw_vec2(1, 0);
    const LwVec2 zero = {0, 0};
    EXPECT(lw_min(1, 2) == 1 && lw_max(1, 2) == 2 && lw_clamp(5, 0, 2) == 2);
    EXPECT(lw_mix(2, 6, 0.25f) == 3 && at(lw_lerp(zero, v, 0.5f), 1.5f, 2));
    EXPECT(at(lw_add(v, right), 4, 4) && at(lw_sub(v, right), 2, 4));
    EXPECT(at(lw_scale(v, 2), 6, 8) && at(lw_add_scaled(v, right, 2), 5, 4));
    EXPECT(lw_dot(right, v) == 3 && lw_cross(right, v) == 4);
    EXPECT(at(lw_perp(v), -4, 3) && at(lw_rotate(v, lw_vec2(-1, 0)), -3, -4));
    EXPECT(lw_length(v) == 5 && lw_length_squared(v) == 25 && lw_distance(zero, v) == 5);
    EXPECT(lw_is_zero(lw_unit(zero)) && at(lw_unit_or(zero, right), 1, 0));
    EXPECT(at(lw_with_length(v, 10), 6, 8) && at(lw_limit(v, 10), 3, 4));
    EXPECT(at(lw_shorten(v, 2.5f), 1.5f, 2) && at(lw_clip(v, lw_vec2(-1, 0)), 0, 4));
    EXPECT(about(lw_segment_share(zero, lw_vec2(6, 0), v), 0.5f));
    EXPECT(about(lw_segment_distance(zero, lw_vec2(6, 0), v), 4));
    EXPECT(at(lw_direction(LW_PI / 2), 0, 1) && about(lw_power(2, 3), 8));
    EXPECT(about(lw_angle(lw_vec2(0, 1)), LW_PI / 2) && about(lw_degrees(lw_vec2(0, 1)), 90));
}

static void settings_and_defaults(void)
{
    const LwMover mover = LW_CONTROLLER;
    LwSettings s = lw_settings_default(mover);
    EXPECT(s.mover == mover && s.radius == 25 && s.max_speed == 100 && s.drag == 0);
    EXPECT(s.boost_speed == 300 && s.boost_time == 1 && s.boost_cooldown == 0 && s.brake == 800);
    EXPECT(s.mass == 1 && s.layers == 1 && s.mask == LW_ALL_LAYERS && s.nudge == 0.1f);
    EXPECT(s.acceleration == 500 && s.idle_brake == 50 && s.solid && s.max_contacts == 2);
    EXPECT(s.allowed_penetration == 5 && s.correction_speed == 10 && !lw_settings_soft(&s));
    s.drag = 2;
    const LwStatus status = lw_settings_check(&s);
    EXPECT(status == LW_ERROR_RANGE && lw_settings_check(NULL) == LW_ERROR_UNINITIALISED);

    const LwSteeringSettings t = lw_steering_default();
    EXPECT(t.steering_cap == 2 && t.panic_distance == 0 && t.prediction == 2);
    EXPECT(t.wander_distance == 120 && t.wander_radius == 40 && t.wander_jitter == 2);
    EXPECT(t.avoid_time == 0.6f && t.avoid_margin == 12 && t.separation == 30);
    EXPECT(t.neighbour_range == 200 && t.hide_range == 800 && t.follow_distance == 50);
    EXPECT(t.home_radius == 300);
}

/* A rock of radius 50 at (200, 0), a trigger at (0, 200), and walls 500 px from the origin. */
static LwArena *make_arena(void)
{
    LwArena *arena = lw_arena_create();
    const LwObstacle obstacles[] = {lw_rock(200, 0, 50), lw_trigger(0, 200, 20)};
    EXPECT(lw_arena_set_obstacles(arena, obstacles, 2) == LW_OK);
    EXPECT(lw_arena_set_walls(arena, (LwWalls){true, {-500, -500}, {500, 500}}) == LW_OK);
    EXPECT(lw_arena_set_walls(arena, (LwWalls){true, {1, 1}, {0, 0}}) == LW_ERROR_RANGE);
    EXPECT(lw_arena_set_walls(arena, (LwWalls){true, {0, 0}, {1, NAN}}) == LW_ERROR_RANGE);
    return arena;
}

static void note_obstacle(void *context, int index, const LwObstacle *obstacle)
{
    *(int *)context = obstacle->trigger ? index : LW_NOTHING;
}

static void count_crossing(void *context, int trigger, LwCrossing crossing)
{
    ((int *)context)[crossing] += trigger == 1;
}

static void queries(const LwArena *arena)
{
    const LwObstacle *rock = lw_arena_obstacle(arena, 0);
    EXPECT(at(rock->centre, 200, 0) && rock->radius == 50 && rock->layers == 1);
    EXPECT(lw_arena_count(arena) == 2 && !lw_arena_obstacle(arena, 2));
    const LwWalls walls = lw_arena_walls(arena);
    EXPECT(walls.present && at(walls.min, -500, -500) && at(walls.max, 500, 500));

    LwProbe probe = {{0, 0}, 10, LW_ALL_LAYERS};
    EXPECT(about(lw_arena_clearance(arena, probe, 1000), 140));
    const LwHit hit = lw_arena_sweep(arena, probe, lw_vec2(300, 0));
    EXPECT(hit.obstacle == 0 && about(hit.distance, 140) && at(hit.normal, -1, 0));

    int crossings[3] = {0};
    const LwCrossingVisitor on_crossing = count_crossing;
    lw_arena_crossings(arena, probe, lw_vec2(0, 400), on_crossing, crossings);
    EXPECT(crossings[LW_CROSSING_ENTER] == 1 && crossings[LW_CROSSING_LEAVE] == 1);

    int found = LW_NOTHING;
    const LwObstacleVisitor on_obstacle = note_obstacle;
    probe.centre = lw_vec2(0, 190);
    lw_arena_visit(arena, probe, on_obstacle, &found);
    EXPECT(found == 1);

    probe.centre = lw_vec2(190, 0);
    EXPECT(lw_distance(lw_arena_free_point(arena, probe), rock->centre) >= 50 + probe.radius);
    probe.mask = 0;
    EXPECT(lw_arena_sweep(arena, probe, lw_vec2(1000, 0)).obstacle == LW_WALL);
}

static void a_ship(const LwArena *arena)
{
    const LwSettings settings = lw_settings_default(LW_SHIP);
    LwReport report;
    LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    body.report = &report;
    EXPECT(body.settings == &settings && at(body.facing, 1, 0) &&
           lw_body_probe(&body).radius == 18);
    EXPECT(body.speed_scale == 1 && body.acceleration_scale == 1 && !body.absent);
    EXPECT(at(lw_body_stick_for(&body, lw_vec2(30, 0), DT), 0.5f, 0));
    EXPECT(about(lw_body_agility(&body, DT), 3600));

    const LwInput input = {{2, 0}, {0, 60}, 0, true};
    EXPECT(at(input.stick, 2, 0) && at(input.force, 0, 60) && input.brake == 0 && input.boost);
    EXPECT(lw_body_step(&body, input, NULL, DT) == LW_OK);
    EXPECT(at(body.velocity, 150, 0) && at(body.position, 2.5f, 1));
    EXPECT(body.boost_ticks == 59 && body.cooldown_ticks == 0 && lw_body_top_speed(&body) == 1500);
    EXPECT(at(report.stick, 1, 0) && at(report.wanted, 1500, 0) && at(report.steering, 1350, 0));
    EXPECT(at(report.force, 0, 60) && report.brake == 0 && lw_is_zero(report.slide));
    EXPECT(report.boosting && report.boost_started && report.type == LW_MOVEMENT_FREE);

    body.position = lw_vec2(125, 0);
    lw_body_impulse(&body, lw_vec2(850, 0));
    EXPECT(lw_body_step(&body, (LwInput){0}, arena, DT) == LW_OK && report.contact_count == 1);
    const LwContact contact = report.contacts[0];
    EXPECT(fabsf(contact.point.x - 150) < 0.25f && at(contact.normal, -1, 0));
    EXPECT(contact.depth <= 0.25f && about(contact.impact, 900));
    EXPECT(contact.obstacle == 0 && contact.body == LW_NOTHING);
}

static void two_steps(const LwArena *arena)
{
    LwSettings settings = lw_settings_default(LW_CONTROLLER);
    settings.solid = false;
    LwBody body = lw_body_make(&settings, lw_vec2(127, 0));
    const LwInput input = {.stick = {0.6f, 0.8f}};
    LwMovement movement;
    EXPECT(lw_controller_compute(&body, input, arena, &movement) == LW_OK);
    const LwMovementType type = movement.type;
    EXPECT(type == LW_MOVEMENT_TANGENT && at(movement.direction, 0, 1) && at(movement.grip, 0, 0));
    EXPECT(at(movement.correction, -2, 0) && about(movement.penetration, 2));
    EXPECT(movement.contact_count == 1 && movement.contacts[0].obstacle == 0);

    movement.direction = lw_vec2(0, -1);
    EXPECT(lw_controller_move(&body, input, &movement, arena, DT) == LW_OK);
    EXPECT(at(body.velocity, 0, -500 * DT));
}

static void run_backwards(void *pool, LwTask task, void *context, int count)
{
    for (int i = count - 1; i >= 0; i--) {
        task(context, i);
        ++*(int *)pool;
    }
}

static void count_range(void *context, int begin, int end)
{
    *(int *)context += end - begin;
}

static void a_crowd(void)
{
    int tasks_run = 0;
    const LwParallelFor parallel_for = run_backwards;
    const LwCrowdOptions options = {parallel_for, &tasks_run, true};
    EXPECT(options.parallel_for == run_backwards && options.pool && options.portable);
    LwCrowd *crowd = lw_crowd_create(options);

    int counted = 0;
    const LwRangeTask task = count_range;
    lw_crowd_for_each(crowd, 1000000, task, &counted);
    EXPECT(counted == 1000000 && tasks_run > 0);

    const LwSettings settings = lw_settings_default(LW_WALKER);
    LwBody bodies[] = {lw_body_make(&settings, lw_vec2(0, 0)),
                       lw_body_make(&settings, lw_vec2(30, 0))};
    LwNeighbour other = {0};
    EXPECT(lw_crowd_survey(crowd, bodies, 2) == LW_OK);
    EXPECT(lw_crowd_neighbours(crowd, 0, 10, &other, 1) == 1);
    EXPECT(other.body == &bodies[1] && other.index == 1 && about(other.gap, -2));

    const LwInput inputs[2] = {0};
    EXPECT(lw_crowd_step(crowd, bodies, inputs, 2, NULL, DT) == LW_OK);
    EXPECT(bodies[0].position.x < 0 && bodies[1].position.x > 30);
    lw_crowd_destroy(crowd);
}

static void a_route(const LwArena *arena)
{
    LwPlanner *planner = lw_planner_create();
    LwRoute route;
    const LwProbe start = {{0, 0}, 10, LW_ALL_LAYERS};
    EXPECT(lw_planner_find(planner, arena, start, lw_vec2(400, 0), &route) == LW_OK);
    EXPECT(route.reached && !route.out_of_budget && fabsf(route.length - 418.1f) < 1);
    const LwPath path = route.path;
    EXPECT(!path.loop && at(path.points[0], 0, 0) && at(path.points[path.count - 1], 400, 0));
    lw_planner_destroy(planner);
}

/* Which way along x a lone behaviour starts a body that has a target and a flockmate at +x, its
 * ward, its path and its home at -x, and no rocks. */
static float first_push(LwBehaviour behaviour, LwDecision *decision)
{
    const LwSettings settings = lw_settings_default(LW_SHIP);
    const LwSteeringSettings steering = lw_steering_default();
    const LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    LwBody mate = lw_body_make(&settings, lw_vec2(60, 0));
    mate.velocity = lw_vec2(100, 0);
    const LwNeighbour neighbour = {&mate, 1, 24};
    const LwVec2 points[] = {{-300, 0}, {-600, 0}};
    LwMind mind = lw_mind_make(lw_vec2(-900, 0), 1, 2);

    LwAgent agent = lw_agent_make(&body, &steering, &mind, DT);
    agent.target = lw_target_point(lw_vec2(400, 0));
    agent.ward = lw_target_point(lw_vec2(-800, 0));
    agent.neighbours = &neighbour;
    agent.neighbour_count = 1;
    agent.path = (LwPath){points, 2, false};
    const LwLink link = {behaviour, 1, false, NULL};
    EXPECT(link.behaviour == behaviour && link.weight == 1 && !link.priority && !link.user);
    const LwVec2 stick = lw_chain_run(&agent, &link, 1);
    *decision = agent.decision;
    return stick.x;
}

static void stock_behaviours(void)
{
    const LwBehaviour toward[] = {lw_seek,  lw_arrive, lw_pursue,       lw_cohere,
                                  lw_align, lw_wander, lw_follow_leader};
    const LwBehaviour away[] = {lw_flee,      lw_evade,       lw_separate, lw_hide,
                                lw_interpose, lw_follow_path, lw_stay_home};
    LwDecision d;
    for (size_t i = 0; i < sizeof toward / sizeof toward[0]; i++) {
        EXPECT(first_push(toward[i], &d) > 0);
        EXPECT(first_push(away[i], &d) < 0);
    }
    first_push(lw_seek, &d);
    EXPECT(d.part_count == 1 && at(d.parts[0], 600, 0) && at(d.steering, 600, 0));
    EXPECT(d.has_goal && at(d.goal, 400, 0));
    first_push(lw_pursue, &d);
    EXPECT(d.has_intercept && at(d.intercept, 400, 0));
    first_push(lw_wander, &d);
    EXPECT(d.has_wander && about(lw_distance(d.wander_centre, d.wander_point), 40));

    EXPECT(at(lw_seek_velocity(lw_vec2(1, 0), lw_vec2(0, 2)), -1, 2));
    EXPECT(at(lw_seek_capped(lw_vec2(0, 0), lw_vec2(-5, 0), lw_vec2(9, 0), 10), 10, 0));
}

static LwVec2 go_to_user_point(LwAgent *agent, LwVec2 steering)
{
    const LwVec2 *point = agent->user;
    EXPECT(!agent->engaged && !agent->stopping);
    steering = lw_want(agent, steering, lw_arrival_velocity(agent, *point), 1);
    EXPECT(agent->engaged);
    return steering;
}

static void own_behaviour(const LwArena *arena)
{
    const LwSettings settings = lw_settings_default(LW_SHIP);
    const LwSteeringSettings steering = lw_steering_default();
    LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    LwMind mind = lw_mind_make(lw_vec2(5, 6), 1, 2);
    EXPECT(at(mind.home, 5, 6) && mind.random.state == lw_random_seeded(1, 2).state);
    EXPECT(mind.wander_angle == 0 && mind.wander_turn == 0 && mind.waypoint == 0);

    LwVec2 point = {400, 0};
    const LwLink chain[] = {{.behaviour = go_to_user_point, .weight = 1, .user = &point},
                            {.behaviour = lw_avoid, .weight = 1, .priority = true}};
    bool saw_the_rock = false;
    for (int tick = 0; tick < 600; tick++) {
        LwAgent agent = lw_agent_make(&body, &steering, &mind, DT);
        EXPECT(agent.body == &body && agent.settings == &steering && agent.mind == &mind);
        EXPECT(agent.dt == DT && lw_agent_neighbour_range(&agent) >= steering.neighbour_range);
        agent.arena = arena;
        agent.force = lw_vec2(0, 0);
        const LwInput input = {.stick = lw_chain_run(&agent, chain, 2)};
        const LwDecision *d = &agent.decision;
        saw_the_rock |= d->has_probe && d->probe_blocked && d->probe_end.x > 0 && mind.passing_side;
        EXPECT(lw_body_step(&body, input, arena, DT) == LW_OK);
    }
    EXPECT(saw_the_rock && lw_distance(body.position, point) < 1);

    const LwTarget target = lw_target_body(&body);
    EXPECT(target.present && target.body == &body && target.radius == 18);
    EXPECT(lw_distance(target.position, point) < 1 && lw_length(target.velocity) < 1);
    EXPECT(about(lw_length(target.facing), 1));
}

int main(void)
{
    LwArena *arena = make_arena();

    vectors();

    settings_and_defaults();
    queries(arena);
    a_ship(arena);
    two_steps(arena);
    a_crowd();
    a_route(arena);
    stock_behaviours();
    own_behaviour(arena);
    lw_arena_destroy(arena);
    return failures > 0;
}
