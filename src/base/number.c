#include "base/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static const char DIGITS[] = "0123456789";

static NumberText scientific(double value, int digits)
{
    NumberText out;
    snprintf(out.text, sizeof out.text, "%.*e", digits - 1, value);
    return out;
}

static NumberText shortest_scientific(float value)
{
    /* Float spacing doubles at a power of two, so the interval that rounds to `value` is lopsided
     * there. The decimal nearest to its middle may read back when the one nearest to `value`
     * fails. */
    const double middle =
        ((double)nextafterf(value, 0) + nextafterf(value, 2 * value)) / 4 + value / 2.0;
    for (int digits = isnormal(value) ? FLT_DIG : 1; digits < FLT_DECIMAL_DIG; digits++) {
        NumberText nearest = scientific(value, digits);
        if (strtof(nearest.text, NULL) != value) {
            nearest = scientific(middle, digits);
        }
        if (strtof(nearest.text, NULL) == value) {
            return nearest;
        }
    }
    return scientific(value, FLT_DECIMAL_DIG);
}

/* Whole hundredths of up to 6 digits, as most numbers in a large level are, need no search. */
static bool write_hundredths(float value, NumberText *out)
{
    const double hundredths = fabs(rint(100.0 * value));
    const bool is_short = hundredths < 1e6 || (hundredths < 1e8 && value == rintf(value));
    if (!is_short || hundredths == 0 || (float)(hundredths / 100) != fabsf(value)) {
        return false;
    }
    char *end = out->text + snprintf(out->text, sizeof out->text, "%s%d.%02d", value < 0 ? "-" : "",
                                     (int)hundredths / 100, (int)hundredths % 100);
    while (end[-1] == '0') {
        end--;
    }
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return true;
}

NumberText number_text(float value)
{
    NumberText out;
    if (write_hundredths(value, &out)) {
        return out;
    }
    if (!isfinite(value)) {
        return scientific(isnan(value) ? NAN : value, 1);
    }
    const NumberText shortest = shortest_scientific(value);
    const char *mantissa_end = strchr(shortest.text, 'e');
    const int exponent = (int)strtol(mantissa_end + 1, NULL, 10);
    const char *point = strchr(shortest.text, '.');
    int decimals = point ? (int)(mantissa_end - point) - 1 : 0;
    while (decimals > 0 && point[decimals] == '0') {
        decimals--;
    }
    if (exponent >= -7 && exponent < 12) {
        snprintf(out.text, sizeof out.text, "%.*f", max_int(decimals - exponent, 0),
                 strtod(shortest.text, NULL));
    } else {
        int length = (value < 0) + 1 + (decimals > 0) + decimals;
        snprintf(out.text, sizeof out.text, "%.*se%d", length, shortest.text, exponent);
    }
    return out;
}

NumberText number_fixed(float value, int decimals)
{
    if (!(fabsf(value) < 1e12f)) {
        return number_text(value);
    }
    /* Halves go away from zero, as people round them. Adding zero turns -0 into 0. */
    const double scale = pow(10, decimals);
    NumberText out;
    snprintf(out.text, sizeof out.text, "%.*f", decimals, round(value * scale) / scale + 0.0);
    return out;
}

NumberText number_grouped(int value)
{
    NumberText out;
    int unit = 1;
    while (value / unit >= 1000) {
        unit *= 1000;
    }
    int length = snprintf(out.text, sizeof out.text, "%d", value / unit);
    for (unit /= 1000; unit > 0; unit /= 1000) {
        length +=
            snprintf(out.text + length, sizeof out.text - length, ",%03d", value / unit % 1000);
    }
    return out;
}

float number_rounded(float value, int digits)
{
    return strtof(scientific(value, digits).text, NULL);
}

/* As strtod wants it. Word processors turn a minus into U+2212 or an en dash. */
static void respell(const char *text, Word *plain)
{
    for (int i = 0; *text && i < LONGEST_LINE; i++) {
        uint32_t letter = utf8_next(&text);
        letter = letter == 0x2212 || letter == 0x2013 ? '-' : letter;
        letter = letter == ',' ? '.' : letter;
        plain->text[i] = (char)(letter < 0x80 ? letter : '?');
        plain->text[i + 1] = '\0';
    }
}

bool number_read(const char *text, Number *number, Problem *problem)
{
    if (!*text) {
        return fail_with(problem, "a number is missing; write one such as 12 or 0.5");
    }
    Word word;
    respell(text, &word);
    const char *plain = word.text;
    const char *sign = plain[0] == '-' ? "-" : "";
    const char *digits = plain + (plain[0] == '-' || plain[0] == '+');
    if (same_word(digits, "nan") || same_word(digits, "inf") || same_word(digits, "infinity")) {
        return fail_with(problem, "'%s' is not a finite number; write one such as 12 or 0.5", text);
    }
    char *end = NULL;
    const Number read = {strtof(plain, NULL), strtod(plain, &end)};
    if (*end || plain[strspn(plain, "0123456789.eE+-")]) {
        return fail_with(
            problem, "'%.60s' is not a number; write one such as 12 or 0.5, with no unit", text);
    }
    const int whole = (int)strspn(digits, DIGITS);
    const char *fraction = digits + whole + 1;
    if (strchr(text, ',') && whole >= 1 && whole <= 3 && *digits != '0' &&
        strspn(fraction, DIGITS) == 3) {
        return fail_with(problem, "'%s' is ambiguous; write %s%.*s%.3s or %s%.*s.%.3s", text, sign,
                         whole, digits, fraction, sign, whole, digits, fraction);
    }
    *number = read;
    return isfinite(read.exact) ||
           fail_with(problem, "'%.60s' is too large to be a finite number", text);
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
