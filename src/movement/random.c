#include "leeway/maths.h"

LwRandom lw_random_seeded(uint32_t seed, uint32_t stream)
{
    LwRandom random = {((uint64_t)stream << 32) | seed};
    uint64_t high = lw_random_bits(&random);
    random.state = (high << 32) | lw_random_bits(&random);
    return random;
}

/* SplitMix64: a counter, scrambled. */
uint32_t lw_random_bits(LwRandom *random)
{
    random->state += 0x9E3779B97F4A7C15u;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBu;
    return (uint32_t)(bits >> 32);
}

float lw_random_between(LwRandom *random, float low, float high)
{
    /* A float holds 24 bits exactly. */
    float share = (float)(lw_random_bits(random) >> 8) / 16777216.0f;
    return lw_mix(low, high, share);
}

int lw_random_below(LwRandom *random, int count)
{
    return (int)(((uint64_t)lw_random_bits(random) * (uint64_t)count) >> 32);
}

LwVec2 lw_random_in_disc(LwRandom *random, float radius)
{
    float distance = radius * sqrtf(lw_random_between(random, 0, 1));
    return lw_scale(lw_direction(lw_random_between(random, -LW_PI, LW_PI)), distance);
}
