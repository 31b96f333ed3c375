/* knock_time, the sprint and wall_slide, on every mover. */
#include <leeway/leeway.h>

#include "support/check.h"

static const float DT = 1.0f / 60;

/* The five movers, and then a tank and a car. */
static LwSettings kind_of_mover(int kind)
{
    LwSettings settings = lw_settings_default(kind < 5 ? LW_SHIP + kind : LW_VEHICLE);
    settings.steering = kind == 5 ? LW_STEERING_TANK : LW_STEERING_POINT;
    settings.steer_radius = kind == 6 ? 60 : 0;
    return settings;
}

enum {
    KINDS = 7
};

/* Steps four alike in a crowd too, where they must move to the same bits. */
static void run(LwBody *body, LwInput input, const LwArena *arena, int ticks)
{
    LwSettings apart = *body->settings;
    LwCrowd *crowd = lw_crowd_create((LwCrowdOptions){0});
    LwBody four[] = {*body, *body, *body, *body};
    const LwInput inputs[] = {input, input, input, input};
    apart.layers = 1;
    apart.mask = 2;
    for (int i = 0; i < 4; i++) {
        four[i].settings = &apart;
    }
    for (int tick = 0; tick < ticks; tick++) {
        assert_int_equal(lw_body_step(body, input, arena, DT), LW_OK);
        assert_int_equal(lw_crowd_step(crowd, four, inputs, 4, arena, DT), LW_OK);
        assert_vec2_near(four[3].position, body->position.x, body->position.y, 0);
    }
    lw_crowd_destroy(crowd);
}

static void no_law_swallows_a_knock(void **state)
{
    (void)state;
    for (int kind = 0; kind < KINDS; kind++) {
        LwSettings settings = kind_of_mover(kind);
        settings.drag = settings.idle_drag = 1;
        settings.knock_time = 0.2f;
        LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
        lw_body_impulse(&body, lw_vec2(0, 900));
        run(&body, (LwInput){.brake = kind % 2}, NULL, 6);
        assert_vec2_near(body.position, 0, 67.5, 0.01);
        run(&body, (LwInput){0}, NULL, 60);
        assert_vec2_near(body.position, 0, 90, 0.01);
    }
}

static LwVec2 ahead(int kind)
{
    return kind == 5 ? lw_vec2(0, -1) : lw_vec2(1, 0);
}

static void a_sprint_lasts_as_long_as_it_is_held(void **state)
{
    (void)state;
    for (int kind = 0; kind < KINDS; kind++) {
        LwSettings settings = kind_of_mover(kind);
        settings.boost_style = LW_BOOST_HOLD;
        settings.boost_cooldown = 100;
        LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
        for (int round = 0; round < 4; round++) {
            run(&body, (LwInput){ahead(kind), .boost = round % 2 == 0}, NULL, 240);
            assert_near(body.velocity.x, round % 2 == 0 ? settings.boost_speed : settings.max_speed,
                        0.1);
        }
    }
}

/* The share of its top speed at which it slides along a wall, pushed so far off square. */
static float sliding_share(int kind, float wall_slide, float degrees)
{
    LwSettings settings = kind_of_mover(kind);
    settings.wall_slide = wall_slide;
    settings.drag = 0.1f;
    LwArena *arena = lw_arena_create();
    LwShape wall = lw_wall(lw_vec2(100, -100), lw_vec2(100, 9000), 0);
    wall.layers = 2;
    lw_arena_add_shape(arena, wall, &(int){0});
    LwBody body = lw_body_make(&settings, lw_vec2(100 - settings.radius, 0));
    body.facing = lw_direction(degrees * LW_PI / 180);
    const LwInput input = {.stick = kind == 5 ? ahead(kind) : body.facing};
    run(&body, input, arena, 240);
    const float before = body.position.y;
    run(&body, input, arena, 60);
    lw_arena_destroy(arena);
    assert_near(body.position.x, 100 - settings.radius, 0.5);
    return (body.position.y - before) / settings.max_speed;
}

static void wall_slide_takes_a_slanted_push_up_to_full_speed(void **state)
{
    (void)state;
    assert_near(sliding_share(0, 0, 30), 0.5, 0.01);
    assert_near(sliding_share(0, 0.5f, 30), 0.75, 0.01);
    for (int kind = 0; kind < KINDS; kind++) {
        assert_near(sliding_share(kind, 1, 20), 1, 0.02);
        assert_near(sliding_share(kind, 1, 45), 1, 0.02);
        assert_near(sliding_share(kind, 1, 8), 0, 0.02);
    }
}

static void a_body_that_slides_at_full_speed_still_rests_in_a_corner(void **state)
{
    (void)state;
    for (int kind = 0; kind < 4; kind++) {
        for (int opening = 20; opening <= 140; opening += 30) {
            LwSettings settings = kind_of_mover(kind);
            settings.wall_slide = 1;
            LwArena *arena = lw_arena_create();
            for (int side = -1; side <= 1; side += 2) {
                LwShape wall = lw_wall(
                    lw_vec2(0, 0),
                    lw_scale(lw_direction((float)(side * opening) * LW_PI / 360), -2000), 0);
                wall.layers = 2;
                lw_arena_add_shape(arena, wall, &(int){0});
            }
            LwBody body = lw_body_make(&settings, lw_vec2(-300, 20));
            run(&body, (LwInput){{1, 0}}, arena, 400);
            for (int tick = 0; tick < 20; tick++) {
                const LwVec2 before = body.position;
                run(&body, (LwInput){{1, 0}}, arena, 1);
                require(lw_distance(before, body.position) < 0.01f, "mover %d shakes at %d degrees",
                        kind, opening);
            }
            lw_arena_destroy(arena);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_law_swallows_a_knock),
        cmocka_unit_test(a_sprint_lasts_as_long_as_it_is_held),
        cmocka_unit_test(wall_slide_takes_a_slanted_push_up_to_full_speed),
        cmocka_unit_test(a_body_that_slides_at_full_speed_still_rests_in_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
