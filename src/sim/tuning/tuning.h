/* A body's tuning, and the one table that describes every parameter in it. Files, --set,
 * hotkeys, sliders and the reference in the docs all go through this table. */
#ifndef SIM_TUNING_TUNING_H
#define SIM_TUNING_TUNING_H

#include <leeway/leeway.h>

#include "base/words.h"

enum {
    LAYER_COUNT = 16,
    EVERY_LAYER = (1 << LAYER_COUNT) - 1,
    MOST_PARAMETERS = 64 /* a set of them fits in a uint64_t */
};

typedef struct Tuning {
    LwSettings body;
    LwSteeringSettings steering;
    float sight;                 /* px beyond which it does not notice its target; 0 is any */
    float weights[LW_MAX_LINKS]; /* of the links in its chain */
} Tuning;

Tuning tuning_default(LwMover mover);

typedef enum ParameterType {
    PARAMETER_NUMBER,
    PARAMETER_WHOLE,
    PARAMETER_SWITCH,
    PARAMETER_MOVER,
    PARAMETER_CHOICE, /* any other enum */
    PARAMETER_LAYERS
} ParameterType;

/* Whom a parameter matters to. */
typedef enum Audience {
    FOR_ALL,
    FOR_SOME_MOVERS, /* those whose law names it */
    FOR_DASH,
    FOR_TIMED_BOOST, /* any style but hold */
    FOR_SOFT_CONTACT,
    FOR_MINDS,     /* any body with a chain */
    FOR_BEHAVIOUR, /* those whose row in the behaviour table names it */
    FOR_LINK       /* a weight: bodies whose chain has that link */
} Audience;

typedef struct Range {
    float low;
    float high;
} Range;

typedef struct Parameter {
    const char *name;
    size_t offset; /* in a Tuning */
    ParameterType type;
    Audience audience;
    const char *unit;
    Range allowed; /* in files and typed entry */
    Range useful;  /* on a slider */
    float step;    /* of one key press */
    const char *label;
    const char *help;
} Parameter;

int parameter_count(void);
const Parameter *parameter_at(int index);
int parameter_index(const Parameter *parameter);
Names parameter_names(void);

/* For names written in the source. Gives up on one that is not in the table. */
const Parameter *parameter_named(const char *name);

/* Every type travels as a float: 0 or 1, an enum, or a set of layer bits. In a Tuning a number is a
 * float, a switch is a bool, and the rest have 32 bits and are never negative. */
float parameter_get(const Parameter *parameter, const Tuning *tuning);

/* The first checks the range, and the second is for a value that is known to be within it. */
bool parameter_set(const Parameter *parameter, Tuning *tuning, float value, Problem *problem);
void parameter_put(const Parameter *parameter, Tuning *tuning, float value);

bool parameter_read(const Parameter *parameter, const char *text, float *value, Problem *problem);

enum {
    MOST_CHOICES = 16
};

typedef struct Choices {
    int count;                       /* 0 for a parameter that is not an enum */
    const char *names[MOST_CHOICES]; /* from its lowest value up */
} Choices;

Choices parameter_choices(const Parameter *parameter);

typedef struct ValueText {
    char text[64];
} ValueText;

/* As a file would hold it. */
ValueText parameter_text(const Parameter *parameter, float value);

/* Whether it is part of how a body moves, as against how it thinks. */
bool parameter_is_movement(const Parameter *parameter);

/* Whether a movement parameter has any effect on a body with these settings. */
bool parameter_moves(const Parameter *parameter, const LwSettings *settings);

/* For a FOR_LINK parameter: which link it weighs. */
int parameter_link(const Parameter *parameter);

bool tunings_equal(const Tuning *a, const Tuning *b);
const char *mover_name(LwMover mover);

#endif
