/* The C library does the rounding, but never sees or supplies a decimal point: that is the one
 * thing that the locale changes. */
#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    MOST_DIGITS = 400,
    ALWAYS_EXACT_DIGITS = 6, /* a decimal this short survives a float unchanged */
    ENOUGH_DIGITS = 9        /* and a float survives a decimal this long */
};

/* digits * 10^exponent */
typedef struct Decimal {
    bool negative;
    char digits[MOST_DIGITS + 1];
    int count;
    int exponent;
} Decimal;

typedef struct PlainDecimal {
    char text[MOST_DIGITS + 32];
} PlainDecimal;

static void write_plain(const Decimal *decimal, PlainDecimal *plain)
{
    snprintf(plain->text, sizeof plain->text, "%s%.*se%d", decimal->negative ? "-" : "",
             decimal->count, decimal->digits, decimal->exponent);
}

static float float_of(const Decimal *decimal)
{
    PlainDecimal plain;
    write_plain(decimal, &plain);
    return strtof(plain.text, NULL);
}

static Number value_of(const Decimal *decimal)
{
    PlainDecimal plain;
    write_plain(decimal, &plain);
    return (Number){strtof(plain.text, NULL), strtod(plain.text, NULL)};
}

static void round_to_digits(float value, int digits, Decimal *decimal)
{
    char printed[48];
    snprintf(printed, sizeof printed, "%.*e", digits - 1, (double)value);
    decimal->negative = printed[0] == '-';
    decimal->count = 0;
    const char *cursor = printed;
    for (; *cursor && *cursor != 'e'; cursor++) {
        if (is_digit(*cursor)) {
            decimal->digits[decimal->count++] = *cursor;
        }
    }
    decimal->exponent = *cursor ? (int)strtol(cursor + 1, NULL, 10) - (decimal->count - 1) : 0;
}

static void drop_final_zeros(Decimal *decimal)
{
    while (decimal->count > 1 && decimal->digits[decimal->count - 1] == '0') {
        decimal->count--;
        decimal->exponent++;
    }
    decimal->digits[decimal->count] = '\0';
}

static NumberText spell(const Decimal *decimal)
{
    static const char zeros[] = "000000000000";
    NumberText out;
    const char *sign = decimal->negative ? "-" : "";
    const char *digits = decimal->digits;
    int whole = decimal->count + decimal->exponent; /* digits before the point */
    if (whole > 12 || whole < -6) {
        snprintf(out.text, sizeof out.text, "%s%c%s%.8se%d", sign, digits[0],
                 decimal->count > 1 ? "." : "", digits + 1, whole - 1);
    } else if (decimal->exponent >= 0) {
        snprintf(out.text, sizeof out.text, "%s%.9s%.*s", sign, digits, decimal->exponent, zeros);
    } else if (whole > 0) {
        snprintf(out.text, sizeof out.text, "%s%.*s.%.9s", sign, whole, digits, digits + whole);
    } else {
        snprintf(out.text, sizeof out.text, "%s0.%.*s%.9s", sign, -whole, zeros, digits);
    }
    return out;
}

/* Whether a decimal of this many digits reads back as the value. */
static bool fits_in_digits(float value, int digits, Decimal *decimal)
{
    round_to_digits(value, digits, decimal);
    if (float_of(decimal) == value) {
        return true;
    }
    /* Floats lie twice as far apart above a power of two as below it, so there the decimal that
     * is second nearest can read back when the nearest does not. */
    int exponent = 0;
    char *last = &decimal->digits[decimal->count - 1];
    if (fabsf(frexpf(value, &exponent)) != 0.5f || *last == '9') {
        return false;
    }
    (*last)++;
    return float_of(decimal) == value;
}

NumberText number_text(float value)
{
    if (isnan(value)) {
        return (NumberText){"nan"};
    }
    if (isinf(value)) {
        return value > 0 ? (NumberText){"inf"} : (NumberText){"-inf"};
    }
    Decimal decimal;
    int digits = isnormal(value) ? ALWAYS_EXACT_DIGITS : 1;
    while (!fits_in_digits(value, digits, &decimal) && digits < ENOUGH_DIGITS) {
        digits++;
    }
    drop_final_zeros(&decimal);
    return spell(&decimal);
}

NumberText number_fixed(float value, int decimals)
{
    if (!(fabsf(value) < 1e12f)) {
        return number_text(value);
    }
    decimals = clamp_int(decimals, 0, 6);
    long long scale = 1;
    for (int i = 0; i < decimals; i++) {
        scale *= 10;
    }
    long long scaled = llround(fabs((double)value) * (double)scale);
    NumberText out;
    int length = snprintf(out.text, sizeof out.text, "%s%lld", value < 0 && scaled > 0 ? "-" : "",
                          scaled / scale);
    if (decimals > 0) { /* the leading 1 keeps the fraction's zeros, and becomes the point */
        snprintf(out.text + length, sizeof out.text - length, "%lld", scale + scaled % scale);
        out.text[length] = '.';
    }
    return out;
}

float number_rounded(float value, int digits)
{
    if (!isfinite(value)) {
        return value;
    }
    Decimal decimal;
    round_to_digits(value, clamp_int(digits, 1, ENOUGH_DIGITS), &decimal);
    return float_of(&decimal);
}

static int take_digits(const char **cursor, Decimal *decimal)
{
    int taken = 0;
    for (; is_digit(**cursor) && decimal->count < MOST_DIGITS; (*cursor)++, taken++) {
        decimal->digits[decimal->count++] = **cursor;
    }
    return taken;
}

/* Returns whether it was a minus. Word processors turn one into U+2212 or an en dash. */
static bool take_sign(const char **cursor)
{
    const char *after = *cursor;
    uint32_t sign = utf8_next(&after);
    bool minus = sign == '-' || sign == 0x2212 || sign == 0x2013;
    if (minus || sign == '+') {
        *cursor = after;
    }
    return minus;
}

static bool take_exponent(const char **cursor, Decimal *decimal)
{
    if (lower_case(**cursor) != 'e') {
        return true;
    }
    (*cursor)++;
    bool negative = take_sign(cursor);
    const char *first = *cursor;
    int exponent = 0;
    for (; is_digit(**cursor); (*cursor)++) {
        exponent = min_int(exponent * 10 + (**cursor - '0'), 100000);
    }
    decimal->exponent += negative ? -exponent : exponent;
    return *cursor > first;
}

bool number_read(const char *text, Number *number, Problem *problem)
{
    if (!*text) {
        return fail_with(problem, "a number is missing; write one such as 12 or 0.5");
    }
    Decimal decimal = {0};
    const char *cursor = text;
    decimal.negative = take_sign(&cursor);
    if (same_word(cursor, "nan") || same_word(cursor, "inf") || same_word(cursor, "infinity")) {
        return fail_with(problem, "'%s' is not a finite number; write one such as 12 or 0.5", text);
    }
    int whole = take_digits(&cursor, &decimal);
    char mark = *cursor;
    int fraction = 0;
    if (mark == '.' || mark == ',') {
        cursor++;
        fraction = take_digits(&cursor, &decimal);
    }
    decimal.exponent = -fraction;
    if (decimal.count == 0 || !take_exponent(&cursor, &decimal) || *cursor) {
        return fail_with(
            problem, "'%.60s' is not a number; write one such as 12 or 0.5, with no unit", text);
    }
    if (mark == ',' && fraction == 3 && whole >= 1 && whole <= 3 && decimal.digits[0] != '0') {
        const char *sign = decimal.negative ? "-" : "";
        return fail_with(problem, "'%s' is ambiguous; write %s%s or %s%.*s.%s", text, sign,
                         decimal.digits, sign, whole, decimal.digits, decimal.digits + whole);
    }
    *number = value_of(&decimal);
    if (!isfinite(number->exact)) {
        return fail_with(problem, "'%.60s' is too large to be a finite number", text);
    }
    return true;
}

static bool out_of_range(const char *value, const char *name, float low, float high,
                         Problem *problem)
{
    return fail_with(problem, "%s %.60s is out of range; it must be from %s to %s", name, value,
                     number_text(low).text, number_text(high).text);
}

bool number_check_range(float value, const char *name, float low, float high, Problem *problem)
{
    return (value >= low && value <= high) ||
           out_of_range(number_text(value).text, name, low, high, problem);
}

bool number_read_between(const char *text, const char *name, float low, float high, float *value,
                         Problem *problem)
{
    Number number;
    if (!number_read(text, &number, problem)) {
        return fail_with(problem, "%s: %s", name, problem->text);
    }
    if (number.value < low || number.value > high) {
        return out_of_range(text, name, low, high, problem);
    }
    *value = number.value;
    return true;
}

bool number_read_whole(const char *text, const char *name, long long low, long long high,
                       long long *value, Problem *problem)
{
    Number number;
    if (!number_read(text, &number, problem)) {
        return fail_with(problem, "%s: %s", name, problem->text);
    }
    /* Where the comma is the decimal mark, 1.000 is a thousand. */
    const char *point = strchr(text, '.');
    if (point && strcmp(point, ".000") == 0 && point - text <= 3 && number.exact >= 1) {
        return fail_with(problem, "%s: '%s' is ambiguous; write %.0f or %.0f000", name, text,
                         number.exact, number.exact);
    }
    if (number.exact < (double)low || number.exact > (double)high) {
        return fail_with(problem, "%s %.60s is out of range; it must be from %lld to %lld", name,
                         text, low, high);
    }
    if (number.exact != floor(number.exact)) {
        return fail_with(problem, "%s %.60s must be a whole number", name, text);
    }
    *value = (long long)number.exact;
    return true;
}

bool number_read_int(const char *text, const char *name, int low, int high, int *value,
                     Problem *problem)
{
    long long whole = 0;
    if (!number_read_whole(text, name, low, high, &whole, problem)) {
        return false;
    }
    *value = (int)whole;
    return true;
}
