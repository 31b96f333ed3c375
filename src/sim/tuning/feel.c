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
     "Turn radius", "Of the curve that it starts at top speed with the stick at a right angle, or of a vehicle's long turn."},
    {"turn_time", "s", 2, {0.2f, 5}, 0.05f,
     "Turns round in", "From top speed to facing the other way, at full throttle and full lock."},
    {"drift", "°", 1, {1, 80}, 1,
     "Drifts by", "The angle between its heading and its course, in a long turn at full throttle."},
    {"dash_distance", "px", 1, {10, 800}, 5,
     "Dashes", "How far one dash carries it, before any glide."},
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

bool feel_applies(const LwSettings *settings, FeelFigure figure)
{
    if (figure == FEEL_TURN_TIME || figure == FEEL_DRIFT) {
        return lw_mover_info(settings->mover)->has_heading;
    }
    return figure != FEEL_DASH_DISTANCE || settings->boost_style == LW_BOOST_DASH;
}

/* So that a stick along x means "go that way" to any mover. */
static LwSettings with_point_steering(const LwSettings *settings)
{
    LwSettings copy = *settings;
    copy.steering = LW_STEERING_POINT;
    return copy;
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

static float angle_between(LwVec2 a, LwVec2 b)
{
    return fabsf(lw_angle(lw_vec2(lw_dot(a, b), lw_cross(a, b))));
}

/* Measures a vehicle's turn at top speed, with full throttle and full lock. */
static float measure_turn(LwSettings settings, FeelFigure figure, float dt)
{
    const LwInput full_lock = {.stick = {1, -1}};
    const float patience = figure == FEEL_TURN_TIME ? PATIENCE / 10 : 8; /* s */
    settings.steering = LW_STEERING_TANK;
    LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    body.velocity.x = settings.max_speed;
    LwBody before = body;
    float turned = 0;
    for (int tick = 0; (float)tick * dt < patience; tick++) {
        before = body;
        lw_body_step(&body, full_lock, NULL, dt);
        const float turn = angle_between(before.facing, body.facing);
        if (figure == FEEL_TURN_TIME && turned + turn >= LW_PI) {
            return ((float)tick + (LW_PI - turned) / turn) * dt;
        }
        turned += turn;
    }
    if (figure == FEEL_DRIFT) {
        return angle_between(body.facing, body.velocity) * 180 / LW_PI;
    }
    const float bend = angle_between(before.velocity, body.velocity);
    return figure == FEEL_TURN_RADIUS && bend > 0 ? lw_length(body.velocity) * dt / bend : INFINITY;
}

static float dash_distance(LwBody body, float dt)
{
    lw_body_step(&body, (LwInput){.boost = true}, NULL, dt);
    return body.position.x * (float)(1 + body.boost_ticks);
}

float feel_measure(const LwSettings *settings, FeelFigure figure, float dt)
{
    const LwSettings measured = with_point_steering(settings);
    const bool has_heading = lw_mover_info(settings->mover)->has_heading;
    LwBody body = lw_body_make(&measured, lw_vec2(0, 0));
    switch (figure) {
    case FEEL_TIME_TO_90:
        return time_to_reach_90(body, dt);
    case FEEL_REVERSAL_TIME:
        body.velocity.x = -settings->max_speed;
        body.facing.x = -1;
        return time_to_reach_90(body, dt);
    case FEEL_TURN_RADIUS:
        body.velocity.x = settings->max_speed;
        return has_heading ? measure_turn(measured, figure, dt) : turn_radius(body, dt);
    case FEEL_TURN_TIME:
    case FEEL_DRIFT:
        return measure_turn(measured, figure, dt);
    case FEEL_DASH_DISTANCE:
        return dash_distance(body, dt);
    default:
        body.velocity.x = settings->max_speed;
        const float seconds = coast(&body, NULL, dt, PATIENCE);
        return figure == FEEL_STOP_TIME || isinf(seconds) ? seconds : body.position.x;
    }
}

/* The first named parameter that is above zero, or else the first one named. */
static const Parameter *first_in_use(const char *const *names, const LwSettings *settings)
{
    const Tuning tuning = {.body = *settings};
    for (int i = 0; names[i]; i++) {
        if (parameter_get(parameter_named(names[i]), &tuning) > 0) {
            return parameter_named(names[i]);
        }
    }
    return parameter_named(names[0]);
}

const Parameter *feel_parameter(const LwSettings *settings, FeelFigure figure)
{
    const LwMoverInfo *mover = lw_mover_info(settings->mover);
    const float fastest_turn = settings->turn_rate * LW_PI / 180; /* radians a second */
    const bool wheels_limit_it = settings->max_speed < fastest_turn * settings->steer_radius;
    const Parameter *of_turning = parameter_named(wheels_limit_it ? "steer_radius" : "turn_rate");
    switch (figure) {
    case FEEL_TIME_TO_90:
    case FEEL_REVERSAL_TIME:
        return first_in_use(mover->starts, settings);
    case FEEL_TURN_RADIUS:
        return mover->has_heading ? of_turning : first_in_use(mover->starts, settings);
    case FEEL_TURN_TIME:
        return of_turning;
    case FEEL_DRIFT:
        return parameter_named("grip");
    case FEEL_DASH_DISTANCE:
        return parameter_named("boost_speed");
    default:
        return first_in_use(mover->stops, settings);
    }
}

float feel_measure_with(const Parameter *parameter, Tuning tuning, float value, FeelFigure figure,
                        float dt)
{
    parameter_put(parameter, &tuning, value);
    return feel_measure(&tuning.body, figure, dt);
}

/* A figure moves one way with its parameter, so halve the range until they meet. */
float feel_solve_by(const Parameter *parameter, const Tuning *tuning, FeelFigure figure,
                    float wanted, float dt)
{
    const int halvings = 20;
    const bool rises = figure == FEEL_DASH_DISTANCE || parameter == parameter_named("steer_radius");
    float high = parameter->allowed.high;
    float low = parameter->step >= 1 ? 1 : 0.001f;
    if (figure == FEEL_TIME_TO_90 || figure == FEEL_STOP_TIME || figure == FEEL_REVERSAL_TIME) {
        wanted += dt / 2; /* times come in whole ticks: take the nearest */
    }
    for (int i = 0; i < halvings; i++) {
        float middle = sqrtf(low * high);
        if ((feel_measure_with(parameter, *tuning, middle, figure, dt) > wanted) != rises) {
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
    parameter_put(parameter, tuning, number_rounded(value, 2));
}

Tuning feel_switch_mover(const Tuning *tuning, LwMover mover, float dt)
{
    const Parameter *drag = parameter_named("drag");
    Tuning switched = *tuning;
    switched.body.mover = mover;
    const bool went_by_drag = feel_parameter(&tuning->body, FEEL_TIME_TO_90) == drag;
    if (feel_parameter(&switched.body, FEEL_TIME_TO_90) != drag) {
        switched.body.drag = 0; /* it would drown out the mover's own parameters */
        switched.body.idle_drag = 0;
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
    const LwSettings measured = with_point_steering(settings);
    LwBody body = lw_body_make(&measured, lw_vec2(0, 0));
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
