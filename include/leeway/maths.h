/* Angles, powers and random numbers that give the same bits on every platform.
 * The C library's versions differ in their last digit from one system to the next. */
#ifndef LW_MATHS_H
#define LW_MATHS_H

#include <stdint.h>

#include "leeway/vec2.h"

#ifdef __cplusplus
extern "C" {
#endif

#define LW_PI 3.14159265358979323846f

/* The unit vector at an angle in radians: 0 is +x, and pi/2 is down. */
LwVec2 lw_direction(float radians);

/* The angle of v in radians, from -pi to pi. Zero has the angle 0. */
float lw_angle(LwVec2 v);

/* The angle of v in degrees, from -180 to 180. */
float lw_degrees(LwVec2 v);

/* base to the power of exponent, for a base of 0 or more. */
float lw_power(float base, float exponent);

/* A generator is plain data: copy it to repeat a sequence. Any state is a valid seed. */
typedef struct LwRandom {
    uint64_t state;
} LwRandom;

/* Generators with one seed and different streams are unrelated. */
LwRandom lw_random_seeded(uint32_t seed, uint32_t stream);
uint32_t lw_random_bits(LwRandom *random);

/* Uniform from low to high. */
float lw_random_between(LwRandom *random, float low, float high);

/* Uniform from 0 to count - 1, for a count of 1 or more. */
int lw_random_below(LwRandom *random, int count);

/* Uniform over a disc about the origin. */
LwVec2 lw_random_in_disc(LwRandom *random, float radius);

#ifdef __cplusplus
}
#endif

#endif
