#include "sim/tuning/feel.h"

static const float PATIENCE = 600; /* s */
static const LwInput LET_GO = {.stick = {0, 0}};

/* Name, unit, decimals, slider range, step; then the panel's words for it, and the help. */
/* clang-format off */
static const FeelInfo FIGURES[FEEL_FIGURE_COUNT] = {
    {"time_to_90", "s", 3, {0.03f, 3}, 0.02f,
     "Up to speed in", "From rest to 90% of top speed, with the stick held."},
    {"stop_time", "s", 3, {0, 0}, 0,
     "Stops after", "From top speed to rest, after letting go."},
    {"stop_distance", "px", 1, {1, 1000}, 5,
     "Stops in", "How far it glides from top speed, after letting go."},
    {"reversal_time", "s", 3, {0, 0}, 0,
     "Reverses in", "From top speed to 90% of it in the other direction."},
    {"turn_radius", "px", 1, {0, 0}, 0,
     "Turn radius", "Of the curve that it starts at top speed, with the stick at a right angle."},
};
/* clang-format on */

Names feel_names(void)
{
    return NAMES_OF(FIGURES);
}

const FeelInfo *feel_info(FeelFigure figure)
{
    return &FIGURES[figure];
}

NumberText feel_text(FeelFigure figure, float value)
{
    return isfinite(value) ? number_fixed(value, feel_info(figure)->decimals)
                           : (NumberText){"never"};
}

static float time_to_reach_90(LwBody body, float dt)
{
    const LwInput forward = {.stick = {1, 0}};
    float goal = 0.9f * body.settings->max_speed * (1 - 1e-6f); /* less rounding error */
    int ticks = 0;
    for (; body.velocity.x < goal; ticks++) {
        if ((float)ticks * dt > PATIENCE) {
            return INFINITY;
        }
        lw_body_step(&body, forward, NULL, dt);
    }
    return (float)ticks * dt;
}

/* Returns the seconds that it took. */
static float coast(LwBody *body, const LwArena *arena, float dt, float patience)
{
    int ticks = 0;
    for (; lw_length(body->velocity) > 0.001f; ticks++) {
        if ((float)ticks * dt > patience) {
            return INFINITY;
        }
        lw_body_step(body, LET_GO, arena, dt);
    }
    return (float)ticks * dt;
}

static float turn_radius(LwBody body, float dt)
{
    float speed = body.velocity.x;
    lw_body_step(&body, (LwInput){.stick = {0, 1}}, NULL, dt);
    float turn = lw_angle(body.velocity);
    return turn > 0 ? speed * dt / turn : INFINITY;
}

float feel_measure(const LwSettings *settings, FeelFigure figure, float dt)
{
    LwBody body = lw_body_make(settings, lw_vec2(0, 0));
    if (figure == FEEL_TIME_TO_90) {
        return time_to_reach_90(body, dt);
    }
    body.velocity.x = figure == FEEL_REVERSAL_TIME ? -settings->max_speed : settings->max_speed;
    if (figure == FEEL_REVERSAL_TIME) {
        return time_to_reach_90(body, dt);
    }
    if (figure == FEEL_TURN_RADIUS) {
        return turn_radius(body, dt);
    }
    float seconds = coast(&body, NULL, dt, PATIENCE);
    return figure == FEEL_STOP_TIME || isinf(seconds) ? seconds : body.position.x;
}

const Parameter *feel_parameter(const LwSettings *settings, FeelFigure figure)
{
    if (settings->mover != LW_CONTROLLER) {
        return parameter_named("drag");
    }
    return parameter_named(figure == FEEL_TIME_TO_90 ? "acceleration" : "idle_brake");
}

float feel_measure_with(const Parameter *parameter, Tuning tuning, float value, FeelFigure figure,
                        float dt)
{
    Problem unused; /* the search stays within the parameter's range */
    parameter_set(parameter, &tuning, value, &unused);
    return feel_measure(&tuning.body, figure, dt);
}

/* Each figure falls as its parameter rises, so halve the range until they meet. */
float feel_solve_by(const Parameter *parameter, const Tuning *tuning, FeelFigure figure,
                    float wanted, float dt)
{
    const int halvings = 20;
    float high = parameter->allowed.high;
    float low = parameter->step >= 1 ? 1 : 0.001f;
    if (figure == FEEL_TIME_TO_90) {
        wanted += dt / 2; /* times come in whole ticks: take the nearest */
    }
    for (int i = 0; i < halvings; i++) {
        float middle = sqrtf(low * high);
        if (feel_measure_with(parameter, *tuning, middle, figure, dt) > wanted) {
            low = middle;
        } else {
            high = middle;
        }
    }
    /* The shortest decimal that gives the same figure is the one a person would have typed. */
    float exact = feel_measure_with(parameter, *tuning, high, figure, dt);
    for (int digits = 2; digits <= 5; digits++) {
        float rounded = number_rounded(high, digits);
        if (fabsf(feel_measure_with(parameter, *tuning, rounded, figure, dt) - exact) <=
            lw_min(exact / 2000, 0.04f)) {
            return rounded;
        }
    }
    return high;
}

float feel_solve(const Tuning *tuning, FeelFigure figure, float wanted, float dt)
{
    return feel_solve_by(feel_parameter(&tuning->body, figure), tuning, figure, wanted, dt);
}

static void match_figure(Tuning *tuning, const LwSettings *model, FeelFigure figure, float dt)
{
    const Parameter *parameter = feel_parameter(&tuning->body, figure);
    const float wanted = feel_measure(model, figure, dt);
    const float value = isfinite(wanted) ? feel_solve(tuning, figure, wanted, dt) : parameter->step;
    Problem unused; /* the search stays within the parameter's range */
    parameter_set(parameter, tuning, number_rounded(value, 2), &unused);
}

Tuning feel_switch_mover(const Tuning *tuning, LwMover mover, float dt)
{
    const Parameter *drag = parameter_named("drag");
    Tuning switched = *tuning;
    switched.body.mover = mover;
    const bool went_by_drag = feel_parameter(&tuning->body, FEEL_TIME_TO_90) == drag;
    if (feel_parameter(&switched.body, FEEL_TIME_TO_90) != drag) {
        switched.body.drag = 0; /* it would drown out the mover's own parameters */
        match_figure(&switched, &tuning->body, FEEL_TIME_TO_90, dt);
        match_figure(&switched, &tuning->body, FEEL_STOP_DISTANCE, dt);
    } else if (!went_by_drag) {
        match_figure(&switched, &tuning->body, FEEL_STOP_DISTANCE, dt);
    }
    return switched;
}

bool feel_check(const LwSettings *settings, FeelFigure figure, float wanted, float dt,
                Problem *problem)
{
    const FeelInfo *info = feel_info(figure);
    float got = feel_measure(settings, figure, dt);
    return fabsf(got - wanted) <= lw_max(0.05f * wanted, lw_max(info->step, dt)) ||
           fail_with(problem, "%s can get no nearer than %s %s",
                     feel_parameter(settings, figure)->name, feel_text(figure, got).text,
                     info->unit);
}

void feel_curve(const LwSettings *settings, float dt, float hold, float total, float *speeds,
                int count)
{
    LwBody body = lw_body_make(settings, lw_vec2(0, 0));
    int tick = 0;
    float before = 0;
    for (int i = 0; i < count; i++) {
        float moment = total * (float)i / (float)(count - 1) / dt; /* in ticks */
        for (; (float)tick < moment; tick++) {
            LwInput input = {.stick.x = (float)tick * dt < hold ? 1 : 0};
            before = body.velocity.x;
            lw_body_step(&body, input, NULL, dt);
        }
        speeds[i] = lw_mix(body.velocity.x, before, (float)tick - moment);
    }
}

bool feel_stopping_point(const LwBody *body, const LwArena *arena, float dt, LwVec2 *point)
{
    const float patience = 20; /* s */
    LwBody copy = *body;
    copy.report = NULL;
    bool stops = isfinite(coast(&copy, arena, dt, patience));
    *point = copy.position;
    return stops;
}
