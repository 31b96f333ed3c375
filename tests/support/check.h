/* cmocka, with the headers it needs first, and assertions that print the numbers they compare. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <leeway/vec2.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Fails with a printf-style message. abort() tells the analyser that a failure does not return. */
#define require(condition, ...)       \
    do {                              \
        if (!(condition)) {           \
            print_error(__VA_ARGS__); \
            print_error("\n");        \
            fail();                   \
            abort();                  \
        }                             \
    } while (0)

#define assert_between(value, low, high)                                                          \
    do {                                                                                          \
        double checked = (value);                                                                 \
        require(checked >= (low) && checked <= (high), "%s is %.9g, not in %.9g to %.9g", #value, \
                checked, (double)(low), (double)(high));                                          \
    } while (0)

#define assert_near(value, expected, tolerance) \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))
#define assert_at_most(value, limit) assert_between(value, -INFINITY, limit)
#define assert_at_least(value, limit) assert_between(value, limit, INFINITY)

#define assert_vec2_near(vector, expected_x, expected_y, tolerance) \
    do {                                                            \
        assert_near((vector).x, expected_x, tolerance);             \
        assert_near((vector).y, expected_y, tolerance);             \
    } while (0)

#define assert_contains(text, part) \
    require(strstr(text, part) != NULL, "\"%s\" is not in:\n%s", part, text)

#endif
