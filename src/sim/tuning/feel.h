/* A tuning in human units, measured by running the real mover on an empty plane. */
#ifndef SIM_TUNING_FEEL_H
#define SIM_TUNING_FEEL_H

#include "sim/tuning/tuning.h"

typedef enum FeelFigure {
    FEEL_TIME_TO_90,
    FEEL_STOP_TIME,
    FEEL_STOP_DISTANCE,
    FEEL_REVERSAL_TIME,
    FEEL_TURN_RADIUS,
    FEEL_TURN_TIME,
    FEEL_DRIFT,
    FEEL_DASH_DISTANCE,
    FEEL_FIGURE_COUNT
} FeelFigure;

typedef struct FeelInfo {
    const char *name;
    const char *unit;
    int decimals;
    Range useful; /* of a slider; empty for a figure that is only typed */
    float step;
    const char *label;
    const char *help;
} FeelInfo;

const FeelInfo *feel_info(FeelFigure figure);
Names feel_names(void);

/* Some figures are only for a vehicle, or for a dash. */
bool feel_applies(const LwSettings *settings, FeelFigure figure);

/* INFINITY when it has not happened after ten minutes. */
float feel_measure(const LwSettings *settings, FeelFigure figure, float dt);

/* As people read it: rounded, or "never". */
NumberText feel_text(FeelFigure figure, float value);

/* The parameter that governs a figure, and the value of it that comes nearest to `wanted`. */
const Parameter *feel_parameter(const LwSettings *settings, FeelFigure figure);
float feel_solve(const Tuning *tuning, FeelFigure figure, float wanted, float dt);

/* The same by another parameter. */
float feel_solve_by(const Parameter *parameter, const Tuning *tuning, FeelFigure figure,
                    float wanted, float dt);

/* The figure, if a parameter had another value. */
float feel_measure_with(const Parameter *parameter, Tuning tuning, float value, FeelFigure figure,
                        float dt);

/* The tuning with another mover, whose parameters are set to start and stop as the old one did. */
Tuning feel_switch_mover(const Tuning *tuning, LwMover mover, float dt);

/* After solving: false when the figure is still not near to what was wanted. */
bool feel_check(const LwSettings *settings, FeelFigure figure, float wanted, float dt,
                Problem *problem);

/* Speeds in px/s at `count` even moments: the stick is held for `hold` s of the `total`. */
void feel_curve(const LwSettings *settings, float dt, float hold, float total, float *speeds,
                int count);

/* Where the body would come to rest if let go now. False if it would still be moving after 20 s. */
bool feel_stopping_point(const LwBody *body, const LwArena *arena, float dt, LwVec2 *point);

#endif
