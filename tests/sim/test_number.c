/* Numbers as text: shortest and exact. */
#include <float.h>

#include <stdio.h>

#include <leeway/maths.h>

#include "base/number.h"
#include "base/text.h"
#include "support/check.h"

static float read_number(const char *text)
{
    Number number;
    Problem problem;
    require(number_read(text, &number, &problem), "%s", problem.text);
    return number.value;
}

static void numbers_are_spelt_plainly(void **state)
{
    (void)state;
    static const struct {
        float value;
        const char *text;
    } spellings[] = {
        {0, "0"},
        {0.1f, "0.1"},
        {-574.57f, "-574.57"},
        {1500, "1500"},
        {1e6f, "1000000"},
        {16777216, "16777216"},
        {1.0f / 3, "0.33333334"},
        {1e-5f, "0.00001"},
        {1.5e-20f, "1.5e-20"},
        {FLT_MAX, "3.4028235e38"},
        {FLT_TRUE_MIN, "1e-45"},
        {-INFINITY, "-inf"},
    };
    for (int i = 0; i < COUNT(spellings); i++) {
        assert_string_equal(number_text(spellings[i].value).text, spellings[i].text);
    }
    assert_string_equal(number_fixed(2.05f, 3).text, "2.050");
    assert_string_equal(number_fixed(-0.004f, 2).text, "0.00");
    assert_string_equal(number_fixed(0.125f, 2).text, "0.13");
    assert_string_equal(number_fixed(-9.6f, 0).text, "-10");
    assert_near(number_rounded(0.123456f, 2), 0.12f, 0);
}

static int significant_digits(const char *text)
{
    int count = 0;
    int zeros = 0;
    for (; *text && *text != 'e'; text++) {
        if (*text == '0') {
            zeros += count > 0;
        } else if (isdigit((unsigned char)*text)) {
            count += zeros + 1;
            zeros = 0;
        }
    }
    return count;
}

/* If any decimal with a digit fewer read back, one of the two either side of the value would. */
static void assert_shortest_and_exact(float value)
{
    NumberText text = number_text(value);
    require(strtof(text.text, NULL) == value && read_number(text.text) == value, "%a is not %s",
            value, text.text);
    int fewer = significant_digits(text.text) - 1;
    if (fewer < 1) {
        return;
    }
    char printed[64];
    snprintf(printed, sizeof printed, "%.40e", fabsf(value));
    long exponent = strtol(strchr(printed, 'e') + 1, NULL, 10) - (fewer - 1);
    printed[1] = printed[0]; /* over the point */
    printed[1 + fewer] = '\0';
    long below = strtol(printed + 1, NULL, 10);
    for (long digits = below; digits <= below + 1; digits++) {
        snprintf(printed, sizeof printed, "%lde%ld", digits, exponent);
        require(strtof(printed, NULL) != fabsf(value), "%s is shorter than %s", printed, text.text);
    }
}

static void every_float_is_written_shortest_and_reads_back(void **state)
{
    (void)state;
    for (int exponent = -149; exponent < 128; exponent++) {
        assert_shortest_and_exact(ldexpf(1, exponent));
        assert_shortest_and_exact(-nextafterf(ldexpf(1, exponent), 0));
    }
    LwRandom random = lw_random_seeded(1, 0);
    for (int i = 0; i < 50000; i++) {
        uint32_t bits = lw_random_bits(&random);
        float value = 0;
        memcpy(&value, &bits, sizeof value);
        assert_shortest_and_exact(isfinite(value) ? value : 0);
        assert_shortest_and_exact(lw_random_between(&random, -2000, 2000));
    }
}

static void reading_takes_what_people_type_and_nothing_else(void **state)
{
    (void)state;
    static const char *const halves[] = {".5",    "+0.5", "0,5",   ",5",
                                         "0,500", "5e-1", "00.50", "50E-2"};
    for (int i = 0; i < COUNT(halves); i++) {
        assert_near(read_number(halves[i]), 0.5, 0);
    }
    assert_near(read_number("1234,500"), 1234.5, 0);
    assert_near(read_number("1e-99999999999"), 0, 0);
    assert_near(read_number("1.00000005960464477539062500001"), 1 + FLT_EPSILON, 0); /* not twice */

    static const char *const wrong[] = {"",      "-",     ".",       "e5",  "1e",  "0x10", "1 500",
                                        "1,500", "1.2.3", "1,500.5", "--1", "NaN", "+inf", "1e309"};
    for (int i = 0; i < COUNT(wrong); i++) {
        Number number;
        Problem problem;
        require(!number_read(wrong[i], &number, &problem), "'%s' was read", wrong[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_spelt_plainly),
        cmocka_unit_test(every_float_is_written_shortest_and_reads_back),
        cmocka_unit_test(reading_takes_what_people_type_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
