/* The portable maths against the C library's, and the random numbers. */
#include <leeway/maths.h>

#include "support/check.h"

static void directions_match_sine_and_cosine(void **state)
{
    (void)state;
    for (int i = -20000; i <= 20000; i++) {
        float angle = (float)i * 0.0123f;
        assert_vec2_near(lw_direction(angle), cos((double)angle), sin((double)angle), 6e-8);
    }
    assert_vec2_near(lw_direction(INFINITY), 1, 0, 0);
    assert_near(lw_length(lw_direction(-1e30f)), 1, 1e-6);
}

static void angles_match_atan2_at_every_scale(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(1, 0);
    for (int i = 0; i < 20000; i++) {
        LwVec2 v = lw_random_in_disc(&random, powf(10, (float)(i % 61 - 30)));
        double expected = atan2((double)v.y, (double)v.x);
        assert_near(lw_angle(v), expected, 2e-7);
        assert_near(lw_degrees(v), expected * 45 / atan(1), 1e-5);
    }
    assert_true(lw_angle(lw_vec2(0, 0)) == 0);
    assert_true(lw_degrees(lw_vec2(0, 3)) == 90);
    assert_true(lw_degrees(lw_vec2(-3, 0)) == 180);
}

static void powers_match_pow(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(2, 0);
    for (int i = 0; i < 20000; i++) {
        float base = powf(10, lw_random_between(&random, -5, 5));
        float exponent = lw_random_between(&random, -6, 6);
        assert_near(lw_power(base, exponent) / pow((double)base, (double)exponent), 1, 1e-7);
    }
    assert_true(lw_power(0, 2) == 0 && lw_power(0, 0) == 1 && lw_power(1, 0.37f) == 1);
    assert_true(lw_power(1e-7f, 1000) == 0 && isfinite(lw_power(10, 1000)));
}

static void random_numbers_repeat_by_seed_and_differ_by_stream(void **state)
{
    (void)state;
    LwRandom first = lw_random_seeded(7, 1);
    LwRandom again = lw_random_seeded(7, 1);
    LwRandom other = lw_random_seeded(7, 2);
    for (int i = 0; i < 1000; i++) {
        uint32_t bits = lw_random_bits(&first);
        assert_int_equal(bits, lw_random_bits(&again));
        assert_int_not_equal(bits, lw_random_bits(&other));
    }
}

static void random_numbers_are_uniform(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(3, 0);
    int faces[6] = {0};
    int low_half = 0;
    int inner_disc = 0;
    for (int i = 0; i < 60000; i++) {
        faces[lw_random_below(&random, COUNT(faces))]++;
        float number = lw_random_between(&random, -2, 4);
        float distance = lw_length(lw_random_in_disc(&random, 10));
        assert_between(number, -2, 4);
        assert_at_most(distance, 10.00001);
        low_half += number < 1;
        inner_disc += distance < 5;
    }
    for (int i = 0; i < COUNT(faces); i++) {
        assert_near(faces[i], 10000, 400);
    }
    assert_near(low_half, 30000, 500);
    assert_near(inner_disc, 15000, 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(directions_match_sine_and_cosine),
        cmocka_unit_test(angles_match_atan2_at_every_scale),
        cmocka_unit_test(powers_match_pow),
        cmocka_unit_test(random_numbers_repeat_by_seed_and_differ_by_stream),
        cmocka_unit_test(random_numbers_are_uniform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
