/* The pieces that every sound is made of. Each stays within -1 to 1, so the mixer always knows
 * how loud a sum can be. */
#ifndef VIEW_SOUND_WAVES_H
#define VIEW_SOUND_WAVES_H

#include <leeway/maths.h>

/* One frame of output. */
typedef struct Mix {
    float left;
    float right;
    float reach; /* neither channel can be further from zero than this; it changes smoothly */
} Mix;

/* A phase is in turns, from 0 to 1. */
static inline float advance_phase(float phase, float turns)
{
    phase += turns;
    return phase - (float)(int)phase;
}

static inline float sine(float turns)
{
    return sinf(2 * LW_PI * turns);
}

/* From 0 to 1 with no corner at either end. */
static inline float ease_in_out(float share)
{
    share = lw_clamp(share, 0, 1);
    return share * share * (3 - 2 * share);
}

/* Closes a share of the gap, and arrives exactly, so that a fade ends in true silence. */
static inline float glide(float value, float target, float share)
{
    float next = lw_mix(value, target, share);
    return fabsf(target - value) < 1e-5f || next == value ? target : next;
}

/* Noise round one pitch, like breath: white noise through a resonant low-pass filter. */
typedef struct Breath {
    LwRandom random;
    float low;
    float band;
} Breath;

/* `turns` is the pitch as a share of the sample rate. */
static inline float breath_next(Breath *breath, float turns)
{
    const float damping = 0.8f;
    float tuning = lw_clamp(2 * LW_PI * turns, 0.001f, 0.8f); /* higher would be unstable */
    float white = lw_random_between(&breath->random, -1, 1);
    breath->low += tuning * breath->band;
    breath->band += tuning * (white - breath->low - damping * breath->band);
    float even = breath->low / sqrtf(tuning); /* as loud at any pitch */
    return even / sqrtf(1 + even * even);
}

#endif
