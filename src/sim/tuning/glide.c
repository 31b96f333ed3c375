#include "sim/tuning/glide.h"

static const float RATIO = 1.2f;
static const float SHORTEST = 1;     /* px; with less it stops dead */
static const float LONGEST = 30;     /* longest glide, in s at top speed */
static const float FIRST_FINITE = 8; /* s at top speed: the first step from an endless glide */

static float glide_with(const Parameter *parameter, const Tuning *tuning, float value, float dt)
{
    return feel_measure_with(parameter, *tuning, value, FEEL_STOP_DISTANCE, dt);
}

const Parameter *glide_parameter(const Tuning *tuning, float dt)
{
    static const char *const frictions[] = {"drag", "idle_brake", "idle_drag", "nudge"};
    const float glide = feel_measure(&tuning->body, FEEL_STOP_DISTANCE, dt);
    /* A body that stops within a tick needs a large trial change to show any effect. */
    const float trial = glide < SHORTEST ? 0.001f : 0.8f;
    const Parameter *best = feel_parameter(&tuning->body, FEEL_STOP_DISTANCE);
    float most = 0;
    for (int i = 0; isfinite(glide) && i < LENGTH_OF(frictions); i++) {
        const Parameter *friction = parameter_named(frictions[i]);
        const float gain =
            glide_with(friction, tuning, trial * parameter_get(friction, tuning), dt) - glide;
        if (gain > 1.5f * most) { /* prefer earlier parameters unless clearly outdone */
            best = friction;
            most = gain;
        }
    }
    return best;
}

/* With no friction to take away, what is left to make it floatier is a weaker engine. */
static GlideStep weaken_engine(const Tuning *tuning)
{
    const Parameter *engine = feel_parameter(&tuning->body, FEEL_TIME_TO_90);
    const float before = parameter_get(engine, tuning);
    const float after = number_rounded(before / RATIO, 2);
    return (GlideStep){after >= engine->step ? engine : NULL, before, after, -1};
}

static GlideStep new_step(const Tuning *tuning, int direction, float dt)
{
    const float top = tuning->body.max_speed;
    const float glide = feel_measure(&tuning->body, FEEL_STOP_DISTANCE, dt);
    if (direction < 0 && glide * RATIO > LONGEST * top) {
        return weaken_engine(tuning);
    }
    if (direction > 0 && glide < SHORTEST) {
        return (GlideStep){0};
    }
    const float shorter = isfinite(glide) ? glide / RATIO : FIRST_FINITE * top;
    const float wanted = direction > 0 ? shorter : lw_max(glide * RATIO, SHORTEST * RATIO);
    const Parameter *parameter = glide_parameter(tuning, dt);
    const float before = parameter_get(parameter, tuning);
    const float exact = feel_solve_by(parameter, tuning, FEEL_STOP_DISTANCE, wanted, dt);
    const float tidy = number_rounded(exact, 2);
    const bool tidy_will_do = fabsf(glide_with(parameter, tuning, tidy, dt) / wanted - 1) < 0.025f;
    const float after = tidy_will_do ? tidy : number_rounded(exact, 3);
    const bool moves = (after - before) * (float)direction > 0;
    return (GlideStep){moves ? parameter : NULL, before, after, direction};
}

GlideStep glide_step(GlideSteps *taken, const Tuning *tuning, int direction, float dt)
{
    if (taken->count == MOST_GLIDE_STEPS || !tunings_equal(tuning, &taken->result)) {
        taken->count = 0;
    }
    GlideStep step;
    if (taken->count > 0 && taken->steps[taken->count - 1].direction != direction) {
        const GlideStep last = taken->steps[--taken->count];
        step = (GlideStep){last.parameter, last.after, last.before, direction};
    } else {
        step = new_step(tuning, direction, dt);
        taken->steps[taken->count] = step;
        taken->count += step.parameter != NULL;
    }
    taken->result = *tuning;
    if (step.parameter) {
        parameter_put(step.parameter, &taken->result, step.after);
    }
    return step;
}
