/* Each function is a Taylor series summed in double precision, after its argument has been
 * brought near zero. That uses only operations which IEEE 754 defines to the last bit. */
#include "leeway/maths.h"

static const double PI = 3.14159265358979323846;
static const double LOG_OF_2 = 0.69314718055994530942;

/* x - x^3/3! + ... when first_power is 1, and 1 - x^2/2! + ... when it is 0. */
static double wave_series(double x, int first_power)
{
    double term = first_power ? x : 1;
    double sum = term;
    for (int power = first_power + 2; power <= 11; power += 2) {
        term *= -x * x / (power * (power - 1));
        sum += term;
    }
    return sum;
}

LwVec2 lw_direction(float radians)
{
    if (!isfinite(radians)) {
        return lw_vec2(1, 0);
    }
    double angle = fmod(radians, 2 * PI);
    double quarters = floor(angle / (PI / 2) + 0.5);
    double rest = angle - quarters * (PI / 2);
    LwVec2 direction = {(float)wave_series(rest, 0), (float)wave_series(rest, 1)};
    for (int turns = ((int)quarters + 4) % 4; turns > 0; turns--) {
        direction = lw_perp(direction);
    }
    return direction;
}

/* x + ratio x^3/3 + ratio^2 x^5/5 ...: atan when ratio is -1, and atanh when it is 1. */
static double odd_series(double x, double ratio)
{
    double sum = 0;
    double term = x;
    for (int power = 1; power <= 21; power += 2) {
        sum += term / power;
        term *= ratio * x * x;
    }
    return sum;
}

static double angle_of(LwVec2 v)
{
    double across = fabs((double)v.x);
    double down = fabs((double)v.y);
    if (across == 0 && down == 0) {
        return 0;
    }
    double slope = down > across ? across / down : down / across;
    double half_angle_slope = slope / (1 + sqrt(1 + slope * slope));
    double angle = 2 * odd_series(half_angle_slope, -1);
    if (down > across) {
        angle = PI / 2 - angle;
    }
    if (v.x < 0) {
        angle = PI - angle;
    }
    return v.y < 0 ? -angle : angle;
}

float lw_angle(LwVec2 v)
{
    return (float)angle_of(v);
}

float lw_degrees(LwVec2 v)
{
    return (float)(angle_of(v) * 180 / PI);
}

static double logarithm(double x)
{
    int exponent = 0;
    double fraction = frexp(x, &exponent);
    return 2 * odd_series((fraction - 1) / (fraction + 1), 1) + exponent * LOG_OF_2;
}

static double exponential(double x)
{
    const double largest = 88; /* e^88 is about the largest float */
    x = fmin(fmax(x, -2 * largest), largest);
    double doublings = floor(x / LOG_OF_2 + 0.5);
    double rest = x - doublings * LOG_OF_2;
    double term = 1;
    double sum = 1;
    for (int power = 1; power <= 11; power++) {
        term *= rest / power;
        sum += term;
    }
    return ldexp(sum, (int)doublings);
}

float lw_power(float base, float exponent)
{
    if (exponent == 0) {
        return 1;
    }
    if (base <= 0) {
        return 0;
    }
    return (float)exponential(exponent * logarithm(base));
}
