/* What the drag keys do: each press changes the glide by a fifth, through whichever parameter
 * makes this body glide. */
#ifndef SIM_TUNING_GLIDE_H
#define SIM_TUNING_GLIDE_H

#include "sim/tuning/feel.h"

/* The parameter that does most to stop the body once it is let go. */
const Parameter *glide_parameter(const Tuning *tuning, float dt);

typedef struct GlideStep {
    const Parameter *parameter; /* NULL when it can go no further that way */
    float before;
    float after;
    int direction; /* 1 is more drag, and -1 less */
} GlideStep;

enum {
    MOST_GLIDE_STEPS = 128
};

/* The presses so far, so that the other key takes each back exactly. Zeroed, there are none. */
typedef struct GlideSteps {
    GlideStep steps[MOST_GLIDE_STEPS];
    int count;
    Tuning result; /* of them all; they are forgotten once something else has changed it */
} GlideSteps;

GlideStep glide_step(GlideSteps *taken, const Tuning *tuning, int direction, float dt);

#endif
