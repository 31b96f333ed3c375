#include "view/sound/engine.h"

#include <string.h>

#include "base/common.h"

static const float GLIDE_TIME = 0.04f;  /* s: hides the steps from one tick to the next */
static const float QUIETEST_SPEED = 4;  /* px/s */
static const float HISS_PITCH = 1400;   /* Hz */
static const float AIR_ABOVE_PITCH = 3; /* times */

typedef struct EngineKind {
    float level;
    float pitch; /* Hz as it sets off; top speed is a fifth higher, on a note of the scale */
    float octave;
    float twelfth;
    float air;
    float pulse_rate; /* Hz at top speed */
    float pulse_depth;
} EngineKind;

static const EngineKind KINDS[] = {
    [LW_SHIP] = {0.13f, 110.0f, 0.28f, 0.08f, 0.35f, 3, 0.12f},        /* a warm hum in a wind */
    [LW_WALKER] = {0.16f, 146.8f, 0.15f, 0.0f, 0.3f, 5.5f, 1},         /* soft steps */
    [LW_CONTROLLER] = {0.085f, 174.4f, 0.05f, 0.2f, 0.08f, 16, 0.35f}, /* a small motor's purr */
    [LW_RUNNER] = {0.15f, 196.0f, 0.12f, 0.0f, 0.35f, 7, 1},           /* quick steps */
    [LW_VEHICLE] = {0.1f, 73.4f, 0.4f, 0.3f, 0.1f, 22, 0.45f},         /* an engine's growl */
};

void engine_follow(Engine *engine, const LwBody *body, float gear)
{
    const int mover = (int)body->settings->mover;
    const EngineKind *kind = &KINDS[mover < LENGTH_OF(KINDS) ? mover : LW_SHIP];
    float speed = body->absent ? 0 : lw_max(lw_length(body->velocity) - QUIETEST_SPEED, 0);
    float top = lw_max(body->settings->max_speed - QUIETEST_SPEED, 20);
    float pace = lw_min(speed / top, 4); /* 1 at top speed, and more in a boost */
    float boost = body->report && body->report->boosting ? 1 : 0;
    float brake = body->report ? body->report->brake : 0;

    float *targets = engine->targets;
    targets[ENGINE_LEVEL] = kind->level * sqrtf(lw_min(pace, 1)) * (1 + 0.35f * boost);
    targets[ENGINE_PITCH] = kind->pitch * sqrtf(1 + 1.25f * pace);
    targets[ENGINE_OCTAVE] = kind->octave + 0.12f * boost;
    targets[ENGINE_TWELFTH] = kind->twelfth + 0.08f * boost;
    targets[ENGINE_AIR] = kind->air + 0.2f * boost;
    targets[ENGINE_PULSE_RATE] = kind->pulse_rate * (0.4f + 0.6f * pace);
    targets[ENGINE_PULSE_DEPTH] = kind->pulse_depth * (1 - 0.5f * lw_max(boost, brake));
    targets[ENGINE_HISS] = 0.5f * brake;
    if (gear >= 0) { /* a glide is mostly wind, and grip growls an octave lower */
        targets[ENGINE_PITCH] *= exp2f(0.5f - gear);
        targets[ENGINE_AIR] = lw_mix(0.75f, 0.08f, gear);
        targets[ENGINE_TWELFTH] += 0.15f * gear;
    }

    if (engine->controls[ENGINE_LEVEL] == 0) { /* from silence, only the level need glide */
        memcpy(engine->controls, targets, sizeof engine->controls);
        engine->controls[ENGINE_LEVEL] = 0;
    }
}

static float wanted_level(const Engine *engine)
{
    return engine->muted ? 0 : engine->targets[ENGINE_LEVEL];
}

bool engine_is_silent(const Engine *engine)
{
    return engine->controls[ENGINE_LEVEL] == 0 && wanted_level(engine) == 0;
}

static float next_wave(Engine *engine, float sample_time)
{
    const float *controls = engine->controls;
    float turns = controls[ENGINE_PITCH] * sample_time;
    engine->phase = advance_phase(engine->phase, turns);
    float octave = controls[ENGINE_OCTAVE];
    float twelfth = controls[ENGINE_TWELFTH];
    float wave = (1 - octave - twelfth) * sine(engine->phase) + octave * sine(2 * engine->phase) +
                 twelfth * sine(3 * engine->phase);
    wave = lw_mix(wave, breath_next(&engine->air, AIR_ABOVE_PITCH * turns), controls[ENGINE_AIR]);
    return lw_mix(wave, breath_next(&engine->hiss, HISS_PITCH * sample_time),
                  controls[ENGINE_HISS]);
}

/* A quick rise and a slow fall, like a footstep. */
static float next_pulse(Engine *engine, float sample_time)
{
    const float rise = 0.12f; /* turns */
    float turns = engine->controls[ENGINE_PULSE_RATE] * sample_time;
    float phase = engine->pulse_phase = advance_phase(engine->pulse_phase, turns);
    float pulse = ease_in_out(phase < rise ? phase / rise : (1 - phase) / (1 - rise));
    return lw_mix(1, pulse * pulse * pulse, engine->controls[ENGINE_PULSE_DEPTH]);
}

void engine_mix(Engine *engine, float sample_time, Mix *mix)
{
    if (engine_is_silent(engine)) {
        return;
    }
    for (int i = 0; i < ENGINE_CONTROL_COUNT; i++) {
        float target = i == ENGINE_LEVEL ? wanted_level(engine) : engine->targets[i];
        engine->controls[i] = glide(engine->controls[i], target, sample_time / GLIDE_TIME);
    }
    float level = engine->controls[ENGINE_LEVEL];
    float sample = level * next_pulse(engine, sample_time) * next_wave(engine, sample_time);
    mix->left += sample;
    mix->right += sample;
    mix->reach += level;
}
