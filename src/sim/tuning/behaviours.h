/* The behaviours that a scene can name in a chain. */
#ifndef SIM_TUNING_BEHAVIOURS_H
#define SIM_TUNING_BEHAVIOURS_H

#include "sim/tuning/tuning.h"

/* What a scene must give a behaviour, as bits. */
enum {
    NEEDS_TARGET = 1,
    NEEDS_PATH = 2,
    MOST_BEHAVIOUR_PARAMETERS = 4
};

typedef struct Behaviour {
    const char *name;
    LwBehaviour run;
    unsigned needs;
    const char *parameters[MOST_BEHAVIOUR_PARAMETERS];
    const char *help;
} Behaviour;

Names behaviour_names(void);
const Behaviour *behaviour_at(int index);
bool behaviour_uses(const Behaviour *behaviour, const Parameter *parameter);

#endif
