/* Random input, tunings, tick rates and rock fields, checked in double precision against every
 * rock. */
#include "support/drive.h"

enum {
    ROCKS = 40,
    TICKS = 300
};

typedef struct Trial {
    uint32_t seed;
    LwRandom random;
    float size; /* px across the field */
    LwWalls walls;
    LwObstacle rocks[ROCKS];
    LwArena *arena;
    LwSettings settings;
    float dt;
} Trial;

/* Each order of magnitude is as likely as the next. */
static float any_scale(LwRandom *random, float low, float high)
{
    return low * powf(high / low, lw_random_between(random, 0, 1));
}

/* Often one end of the range or the other. */
static float any_amount(LwRandom *random, float high)
{
    int choice = lw_random_below(random, 10);
    if (choice < 2) {
        return choice == 0 ? 0 : high;
    }
    return any_scale(random, high / 2000, high);
}

static void retune(Trial *trial)
{
    LwRandom *random = &trial->random;
    LwSettings *settings = &trial->settings;
    settings->max_speed = any_amount(random, 20000);
    settings->boost_speed = any_amount(random, 20000);
    settings->drag = any_amount(random, 1);
    settings->boost_time = any_amount(random, 10);
    settings->boost_cooldown = any_amount(random, 10);
    settings->brake = any_amount(random, 1e6f);
    settings->nudge = any_amount(random, lw_random_below(random, 4) ? 10 : 20000);
    settings->acceleration = any_amount(random, 1e6f);
    settings->idle_brake = any_amount(random, 1e6f);
    settings->idle_drag = any_amount(random, 1);
    settings->steering = (LwVehicleSteering)lw_random_below(random, 2);
    settings->turn_rate = any_amount(random, 36000);
    settings->steer_radius = any_amount(random, 1000);
    settings->grip = any_amount(random, 1);
    settings->reverse_speed = any_amount(random, 20000);
    settings->boost_style = (LwBoostStyle)lw_random_below(random, 3);
    settings->boost_exit = any_amount(random, 1);
    settings->boost_buffer = any_amount(random, 1);
}

/* The middle of the field is left open, so that there is always somewhere to stand. */
static void begin(Trial *trial, uint32_t seed, float furthest)
{
    *trial = (Trial){.seed = seed, .random = lw_random_seeded(seed, 0)};
    LwRandom *random = &trial->random;
    float radius = any_scale(random, 1, seed % 8 ? 100 : 10000);
    trial->settings =
        settings_of_radius((LwMover)(LW_SHIP + seed % (LW_MOVER_END - LW_SHIP)), radius);
    retune(trial);
    trial->dt = 1 / floorf(any_scale(random, 10, 1001));
    trial->size = radius * any_scale(random, 10, 40);
    LwVec2 middle = lw_random_in_disc(random, furthest);
    LwVec2 half = {trial->size / 2, trial->size / 2};
    trial->walls = (LwWalls){true, lw_sub(middle, half), lw_add(middle, half)};
    for (int i = 0; i < ROCKS; i++) {
        float rock_radius = any_scale(random, trial->size / 200, trial->size / 6);
        float distance = rock_radius + 2 * radius + lw_random_between(random, 0, trial->size / 2);
        LwVec2 centre = lw_add_scaled(middle, lw_direction(2.4f * (float)i), distance);
        trial->rocks[i] = lw_rock(centre.x, centre.y, rock_radius);
    }
    trial->arena = arena_of(trial->rocks, ROCKS);
    lw_arena_set_walls(trial->arena, trial->walls);
}

static LwBody body_in_the_middle(const Trial *trial)
{
    return lw_body_make(&trial->settings, lw_lerp(trial->walls.min, trial->walls.max, 0.5f));
}

static void change_input(Trial *trial, LwInput *input)
{
    LwRandom *random = &trial->random;
    input->boost = lw_random_below(random, 50) == 0;
    if (lw_random_below(random, 20) == 0) {
        input->stick = lw_random_in_disc(random, lw_random_below(random, 6) ? 2 : 0);
        input->brake = lw_random_below(random, 8) ? 0 : lw_random_between(random, 0, 1);
        float force = lw_random_below(random, 4) ? 0 : any_scale(random, 1, 1e6f);
        input->force = lw_random_in_disc(random, force);
    }
    if (lw_random_below(random, 100) == 0) {
        retune(trial);
    }
}

static double depth_of(const Trial *trial, const LwBody *body)
{
    double x = body->position.x;
    double y = body->position.y;
    double nearest = fmin(fmin(x - trial->walls.min.x, trial->walls.max.x - x),
                          fmin(y - trial->walls.min.y, trial->walls.max.y - y));
    for (int i = 0; i < ROCKS; i++) {
        const LwObstacle *rock = &trial->rocks[i];
        nearest = fmin(nearest, hypot(x - rock->centre.x, y - rock->centre.y) - rock->radius);
    }
    return body->settings->radius - nearest;
}

static double deepest_in_trial(uint32_t seed, float furthest)
{
    Trial trial;
    begin(&trial, seed, furthest);
    LwBody body = body_in_the_middle(&trial);
    LwInput input = holding(1, 0);
    const float rounding = 0.25f + furthest * 1e-6f; /* px, over the several slides of a tick */
    double deepest = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        change_input(&trial, &input);
        const LwVec2 start = body.position;
        LwMovement movement;
        LwBody unhindered = body;
        assert_int_equal(lw_controller_compute(&body, input, trial.arena, &movement), LW_OK);
        assert_int_equal(lw_controller_move(&unhindered, input, &movement, NULL, trial.dt), LW_OK);
        assert_int_equal(lw_body_step(&body, input, trial.arena, trial.dt), LW_OK);

        double depth = depth_of(&trial, &body);
        float gained = lw_length(body.velocity) - 1.00001f * lw_length(unhindered.velocity);
        float leap =
            lw_distance(start, body.position) - 1.00001f * lw_distance(start, unhindered.position);
        require(depth <= 0.25 && gained <= 0 && leap < rounding,
                "seed %u, tick %d: %g px deep, gained %g px/s, leapt %g px", seed, tick, depth,
                gained, leap);
        deepest = fmax(deepest, depth);
    }
    lw_arena_destroy(trial.arena);
    return deepest;
}

static void check_trials(float furthest)
{
    double deepest = 0;
    for (uint32_t seed = 0; seed < 1500; seed++) {
        deepest = fmax(deepest, deepest_in_trial(seed, furthest));
    }
    print_message("deepest, within %g px of the origin: %.4f px\n", furthest, deepest);
}

static void nothing_sinks_in_or_gains_speed_from_a_slide(void **state)
{
    (void)state;
    check_trials(5000);
}

static void nor_at_the_edge_of_the_allowed_coordinates(void **state)
{
    (void)state;
    check_trials(800000);
}

/* The fence is a ring of rocks with gaps 1 px narrower than the body. */
static void nothing_gets_through_a_fence(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 600; seed++) {
        Trial trial;
        begin(&trial, seed, 0);
        float radius = lw_clamp(trial.settings.radius, 2, 200);
        float post = any_scale(&trial.random, 1, 50);
        float ring = (radius + post - 0.5f) / sinf(LW_PI / ROCKS);
        trial.settings.radius = radius;
        for (int i = 0; i < ROCKS; i++) {
            LwVec2 centre = lw_scale(lw_direction(2 * LW_PI * (float)i / ROCKS), ring);
            trial.rocks[i] = lw_rock(centre.x, centre.y, post);
        }
        LwArena *fence = arena_of(trial.rocks, ROCKS);
        LwBody body = lw_body_make(&trial.settings, lw_vec2(0, 0));
        LwInput input = holding(1, 0);
        for (int tick = 0; tick < TICKS; tick++) {
            change_input(&trial, &input);
            assert_int_equal(lw_body_step(&body, input, fence, trial.dt), LW_OK);
            require(lw_length(body.position) < ring, "seed %u: out at tick %d", seed, tick);
        }
        lw_arena_destroy(fence);
        lw_arena_destroy(trial.arena);
    }
}

static void the_controllers_two_steps_equal_the_one_call(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 600; seed++) {
        Trial trial;
        begin(&trial, seed, 5000);
        trial.settings.solid = seed % 2 == 0;
        LwBody whole = body_in_the_middle(&trial);
        if (seed % 5 == 0) {
            whole.position = trial.rocks[0].centre;
        }
        LwBody split = whole;
        LwInput input = holding(1, 0);
        for (int tick = 0; tick < TICKS; tick++) {
            change_input(&trial, &input);
            LwMovement movement;
            assert_int_equal(lw_body_step(&whole, input, trial.arena, trial.dt), LW_OK);
            assert_int_equal(lw_controller_compute(&split, input, trial.arena, &movement), LW_OK);
            assert_int_equal(lw_controller_move(&split, input, &movement, trial.arena, trial.dt),
                             LW_OK);
            require(same_motion(&whole, &split), "seed %u: they part at tick %d", seed, tick);
        }
        lw_arena_destroy(trial.arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_sinks_in_or_gains_speed_from_a_slide),
        cmocka_unit_test(nor_at_the_edge_of_the_allowed_coordinates),
        cmocka_unit_test(nothing_gets_through_a_fence),
        cmocka_unit_test(the_controllers_two_steps_equal_the_one_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
