#include "input/stick.h"

/* A released stick overshoots by up to half its travel, for about 40 ms. */
static const float LARGEST_SPRING = 0.62f; /* of the push before it */
static const float LONGEST_SPRING = 0.07f; /* s */
static const float PUSH_FADE = 2;          /* of its travel in a second */

static const float PRESS_POINT = 0.55f;
static const float RELEASE_POINT = 0.35f;
static const float TAKEOVER = 2; /* times as far as the held axis that the other must be pushed */

LwVec2 apply_dead_zone(LwVec2 raw, float dead_zone)
{
    float beyond = lw_min(lw_length(raw), 1) - dead_zone;
    return beyond > 0 ? lw_with_length(raw, beyond / (1 - dead_zone)) : lw_vec2(0, 0);
}

static void pass_over_spring(Stick *stick, LwVec2 raw, float seconds)
{
    const float push = lw_length(stick->push);
    const bool came_back = lw_dot(raw, stick->push) <= 0;
    if (came_back && lw_length(raw) <= LARGEST_SPRING * push && stick->springing < LONGEST_SPRING) {
        stick->springing += seconds;
        stick->value = lw_vec2(0, 0);
        return;
    }
    const LwVec2 faded = lw_shorten(stick->push, PUSH_FADE * lw_min(seconds, LONGEST_SPRING / 2));
    stick->push = came_back || lw_length(raw) >= lw_length(faded) ? raw : faded;
    stick->springing = 0;
    stick->value = raw;
}

static LwVec2 direction_of(LwVec2 value, LwVec2 held)
{
    const float along = lw_dot(value, held);
    if (along > RELEASE_POINT && fabsf(lw_cross(value, held)) < TAKEOVER * along) {
        return held;
    }
    const LwVec2 stronger =
        fabsf(value.x) > fabsf(value.y) ? lw_vec2(value.x, 0) : lw_vec2(0, value.y);
    return lw_length(stronger) > PRESS_POINT ? lw_unit(stronger) : lw_vec2(0, 0);
}

void stick_follow(Stick *stick, LwVec2 raw, float seconds)
{
    pass_over_spring(stick, raw, seconds);
    stick->direction = direction_of(stick->value, stick->direction);
}
