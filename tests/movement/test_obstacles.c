/* Obstacles that come, move and go one at a time. */
#include <leeway/leeway.h>

#include "support/check.h"

enum {
    MOST = 3000
};

typedef struct Seen {
    int items[2 * MOST];
    int count;
} Seen;

static void note_circle(void *context, int index, const LwObstacle *circle)
{
    (void)circle;
    Seen *seen = context;
    seen->items[seen->count++] = index;
}

static LwShape any_circle(LwRandom *random, float spread)
{
    const float largest = lw_random_below(random, 50) == 0 ? 900 : 40;
    LwShape circle =
        lw_circle(lw_random_in_disc(random, spread), lw_random_between(random, 1, largest));
    circle.trigger = lw_random_below(random, 5) == 0;
    return circle;
}

static void compare_queries(const LwArena *edited, const LwArena *fresh, const LwObstacle *circles,
                            int count, LwProbe probe)
{
    static Seen first;
    static Seen second;
    first.count = second.count = 0;
    lw_arena_visit(edited, probe, note_circle, &first);
    lw_arena_visit(fresh, probe, note_circle, &second);
    int overlapped = 0;
    float gap = 30;
    for (int i = 0; i < count; i++) {
        const float touching = circles[i].radius + probe.radius;
        overlapped +=
            lw_length_squared(lw_sub(probe.centre, circles[i].centre)) < touching * touching;
        gap = circles[i].trigger
                  ? gap
                  : lw_min(gap, lw_distance(probe.centre, circles[i].centre) - touching);
    }
    assert_int_equal(first.count, overlapped);
    assert_int_equal(second.count, overlapped);
    assert_memory_equal(first.items, second.items, overlapped * sizeof(int));
    assert_near(lw_arena_clearance(edited, probe, 30), gap, 0);
}

static void queries_do_not_depend_on_how_the_circles_came_to_be_there(void **state)
{
    (void)state;
    static LwObstacle circles[MOST];
    LwRandom random = lw_random_seeded(1, 0);
    LwArena *edited = lw_arena_create();
    LwArena *fresh = lw_arena_create();
    int count = 0;
    for (int round = 0; round < 60; round++) {
        const float spread = round % 3 == 0 ? 30 : 3000;
        for (int edit = 0; edit < 400; edit++) {
            const LwShape circle = any_circle(&random, spread);
            int id = LW_FIRST_CIRCLE + lw_random_below(&random, count + 1);
            const int choice = id == LW_FIRST_CIRCLE + count ? 0 : lw_random_below(&random, 9);
            if (choice == 1) {
                assert_int_equal(lw_arena_remove_shape(edited, id), LW_OK);
                assert_null(lw_arena_obstacle(edited, id - LW_FIRST_CIRCLE));
            }
            const int expected = choice == 0 ? LW_FIRST_CIRCLE + count++ : id;
            assert_int_equal(choice < 2 ? lw_arena_add_shape(edited, circle, &id)
                                        : lw_arena_move_shape(edited, id, circle),
                             LW_OK);
            assert_int_equal(id, expected);
            circles[id - LW_FIRST_CIRCLE] =
                (LwObstacle){circle.centre, circle.rounding, 1, circle.trigger};
        }
        assert_int_equal(lw_arena_set_obstacles(fresh, circles, count), LW_OK);
        for (int i = 0; i < 40; i++) {
            const float radius = lw_power(2, lw_random_between(&random, 0, 12));
            compare_queries(edited, fresh, circles, count,
                            (LwProbe){lw_random_in_disc(&random, spread), radius, 1});
        }
    }
    assert_at_least(count, 2500); /* so that some queries find more than can be sorted */
    lw_arena_destroy(edited);
    lw_arena_destroy(fresh);
}

static void note_crossing(void *context, int trigger, LwCrossing crossing)
{
    Seen *seen = context;
    seen->items[seen->count++] = trigger;
    seen->items[seen->count++] = crossing;
}

static void assert_crossings(const LwArena *arena, float from, float to, const int *expected,
                             int count)
{
    static Seen seen;
    seen.count = 0;
    lw_arena_cross_triggers(arena, (LwProbe){{from, 0}, 2, 1}, lw_vec2(to, 0), note_crossing,
                            &seen);
    assert_int_equal(seen.count, count);
    assert_memory_equal(seen.items, expected, count * sizeof(int));
}

static void any_shape_blocks_and_is_named_or_is_a_trigger(void **state)
{
    (void)state;
    const LwShape shapes[] = {lw_circle(lw_vec2(100, 0), 30),
                              lw_box(lw_vec2(100, 0), lw_vec2(60, 200), 0, 0),
                              lw_wall(lw_vec2(100, -90), lw_vec2(100, 90), 60)};
    const LwSettings settings = lw_settings_default(LW_SHIP);
    for (int i = 0; i < COUNT(shapes); i++) {
        LwArena *arena = lw_arena_create();
        LwShape shape = shapes[i];
        int id = 0;
        assert_int_equal(lw_arena_add_shape(arena, shape, &id), LW_OK);
        assert_int_equal(lw_arena_cast_ray(arena, lw_vec2(0, 0), lw_vec2(200, 0), 1).shape, id);
        LwReport report;
        LwBody body = lw_body_make(&settings, lw_vec2(50, 0));
        body.report = &report;
        body.velocity.x = 600;
        lw_body_step(&body, (LwInput){0}, arena, 1.0f / 60);
        assert_int_equal(report.contact_count, 1);
        assert_int_equal(report.contacts[0].shape, id);
        assert_crossings(arena, 0, 200, &id, 0);

        shape.trigger = true;
        assert_int_equal(lw_arena_move_shape(arena, id, shape), LW_OK);
        assert_int_equal(lw_arena_cast_ray(arena, lw_vec2(0, 0), lw_vec2(200, 0), 1).obstacle,
                         LW_NOTHING);
        assert_crossings(arena, 0, 60, &id, 0);
        assert_crossings(arena, 0, 100, (int[]){id, LW_CROSSING_ENTER}, 2);
        assert_crossings(arena, 99, 101, (int[]){id, LW_CROSSING_STAY}, 2);
        assert_crossings(arena, 0, 200, (int[]){id, LW_CROSSING_ENTER, id, LW_CROSSING_LEAVE}, 4);

        assert_int_equal(lw_arena_move_shape(arena, id, shapes[i == 0]), LW_ERROR_RANGE);
        assert_int_equal(lw_arena_remove_shape(arena, id), LW_OK);
        assert_int_equal(lw_arena_remove_shape(arena, id), LW_ERROR_RANGE);
        assert_crossings(arena, 0, 200, &id, 0);
        lw_arena_destroy(arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_do_not_depend_on_how_the_circles_came_to_be_there),
        cmocka_unit_test(any_shape_blocks_and_is_named_or_is_a_trigger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
