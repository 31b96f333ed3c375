#include "view/sound/sounds.h"

enum {
    /* Steps of the scale, from A3. */
    STEP_A3 = 0,
    STEP_C4 = 1,
    STEP_E4 = 3,
    STEP_A4 = 5,
    STEP_C5 = 6,
    STEP_E5 = 8,
    STEP_G5 = 9,
    STEP_A5 = 10,
    STEP_A6 = 15,

    MOST_OF_A_KIND = 4, /* in one tick; more would only be louder */
    MOST_KINDS = 64
};

static const float HALF_GAIN_DISTANCE = 450; /* px */
static const float FULL_PAN_DISTANCE = 700;  /* px */
static const float QUIETEST_GAIN = 0.03f;

/* Where a sound is heard from, and when. */
typedef struct Source {
    Voices *voices;
    float gain;
    float pan;
    float delay; /* s */
} Source;

static void play(Source source, Note note)
{
    note.gain *= source.gain;
    note.pan = source.pan;
    note.delay += source.delay;
    voices_play(source.voices, note);
}

/* A struck bar. Higher ones are played more softly, because the ear favours them. */
static Note chime(int step, float gain, float length)
{
    float softer = 1 - 0.035f * (float)step;
    return (Note){
        .pitch = scale_pitch(step), .gain = gain * softer, .length = length, .overtone = 0.25f};
}

/* Repeats a chime `count` times, `stride` steps and `gap` seconds apart. */
static void play_run(Source source, int first, int stride, int count, float gap, float gain)
{
    for (int i = 0; i < count; i++) {
        bool is_last = i == count - 1;
        play(source, chime(first + i * stride, gain, gap * (is_last ? 8 : 4)));
        source.delay += gap;
    }
}

static Note thud(float pitch, float gain, float length)
{
    return (Note){.pitch = pitch, .bend = -1.2f, .gain = gain, .length = length, .overtone = 0.3f};
}

static Note puff(float pitch, float bend, float gain, float length)
{
    return (Note){.pitch = pitch, .bend = bend, .gain = gain, .length = length, .breath = 1};
}

static void play_boost(Source source)
{
    Note rush = puff(350, 2.2f, 0.3f, 0.6f);
    rush.attack = 0.05f;
    play(source, rush);
    play(source, (Note){.pitch = 165, .bend = 1.5f, .gain = 0.2f, .attack = 0.02f, .length = 0.4f});
}

static void play_impact(Source source, float speed)
{
    float force = sqrtf(lw_clamp(speed / 1200, 0.03f, 1));
    play(source, thud(190 - 50 * force, 0.6f * force, 0.12f + 0.18f * force));
    play(source, puff(500 + 500 * force, -1, 0.3f * force, 0.09f));
}

/* The gear shift sound: a low clunk toward grip (`share` 1), a rising puff toward glide (0). */
static void play_shift(Source source, float share)
{
    play(source, thud(lw_mix(420, 150, share), lw_mix(0.12f, 0.38f, share), 0.1f));
    play(source, puff(lw_mix(1100, 700, share), lw_mix(1.5f, -1.5f, share), 0.14f,
                      lw_mix(0.3f, 0.1f, share)));
}

/* The tune climbs with the combo, and then circles among its top three notes. */
static void play_graze(Source source, int combo)
{
    int climb = clamp_int(combo - 1, 0, 1 << 20);
    int past_top = STEP_E4 + climb - STEP_A6;
    int step = past_top <= 0 ? STEP_E4 + climb : STEP_A6 - 2 + (past_top + 2) % 3;
    play(source, chime(step, 0.3f, 0.5f));
    play(source, puff(2200, 0.5f, 0.04f, 0.1f));
}

static void play_finish(Source source, int medal)
{
    if (medal <= MEDAL_NONE) {
        play_run(source, STEP_A4, -2, 3, 0.16f, 0.28f);
        return;
    }
    play_run(source, STEP_C4, 2, 2 + min_int(medal, MEDAL_GOLD), 0.11f, 0.3f);
    play(source, (Note){.pitch = scale_pitch(STEP_C4) / 2,
                        .gain = 0.2f,
                        .attack = 0.1f,
                        .length = 1.8f,
                        .overtone = 0.4f});
}

static void play_notice(Source source, const Notice *notice, int earlier_of_kind)
{
    switch (notice->kind) {
    case NOTICE_BOOST:
    case NOTICE_SLING:
        play_boost(source);
        break;
    case NOTICE_SHIFT:
        play_shift(source, notice->amount);
        break;
    case NOTICE_IMPACT:
    case NOTICE_SHOVE:
        play_impact(source, notice->amount);
        break;
    case NOTICE_BUMP:
        play(source,
             (Note){.pitch = 196, .bend = 1.4f, .gain = 0.4f, .length = 0.28f, .overtone = 0.3f});
        break;
    case NOTICE_TRIGGER_ENTER:
        play(source, chime(STEP_E5, 0.1f, 0.35f));
        break;
    case NOTICE_TRIGGER_LEAVE:
        break;
    case NOTICE_UNREACHABLE:
    case NOTICE_GAVE_UP:
        play_run(source, STEP_C4, -1, 2, 0.06f, 0.18f);
        break;
    case NOTICE_RESTART:
        play(source, puff(1200, -2, 0.18f, 0.3f));
        break;
    case NOTICE_COUNTDOWN:
        play(source, notice->amount > 0 ? chime(STEP_A4, 0.28f, 0.3f) : chime(STEP_A5, 0.4f, 0.9f));
        break;
    case NOTICE_CHECKPOINT:
        play_run(source, STEP_A4 + max_int(notice->other - 1, 0) % 8, 2, 2, 0.07f, 0.28f);
        break;
    case NOTICE_FINISH:
        play_finish(source, notice->other);
        break;
    case NOTICE_GRAZE:
        play_graze(source, notice->other);
        break;
    case NOTICE_COMBO_LOST:
        play_run(source, STEP_A4, -2, 3, 0.06f, 0.16f);
        break;
    case NOTICE_WARNING:
        play(source,
             (Note){.pitch = 294, .gain = 0.2f, .attack = 0.15f, .length = 0.7f, .overtone = 0.4f});
        break;
    case NOTICE_BLAST:
        play(source, thud(110, 0.65f, 0.8f));
        play(source, puff(900, -3, 0.45f, 0.9f));
        break;
    case NOTICE_KILL: /* several at once become a rising run */
        source.delay += 0.06f * (float)earlier_of_kind;
        play(source, chime(STEP_C5 + 2 * earlier_of_kind, 0.24f, 0.25f));
        play(source, puff(1300, -1.5f, 0.12f, 0.12f));
        break;
    case NOTICE_PRIZE:
        play_run(source, STEP_G5, 2, 4, 0.055f, 0.3f);
        break;
    case NOTICE_HURT:
    case NOTICE_FALL:
        play(source, thud(233, 0.35f, 0.6f)); /* a semitone apart, and the one sour sound */
        play(source, thud(220, 0.35f, 0.6f));
        play(source, puff(700, -2, 0.3f, 0.35f));
        break;
    }
}

/* A notice's sound source: its gain by importance and distance, and its pan. */
static Source source_of(Voices *voices, const World *world, const Notice *notice)
{
    Source source = {.voices = voices, .gain = 1};
    bool is_own = seat_of(world, notice->body) >= 0;
    float least = 0; /* share of the gain that no distance takes away */
    switch (notice->kind) {
    case NOTICE_BOOST:
    case NOTICE_IMPACT:
    case NOTICE_BUMP:
        source.gain = is_own ? 1 : 0.35f;
        break;
    case NOTICE_TRIGGER_ENTER:
        source.gain = is_own ? 1 : 0;
        break;
    case NOTICE_GRAZE:
    case NOTICE_WARNING:
    case NOTICE_BLAST:
    case NOTICE_KILL:
    case NOTICE_PRIZE:
        least = 0.3f;
        break;
    default: /* about the run, and so from no place */
        return source;
    }
    LwVec2 offset = lw_sub(notice->position, world_player(world)->position);
    float far = lw_length(offset) / HALF_GAIN_DISTANCE;
    source.gain *= lw_max(1 / (1 + far * far), least);
    source.pan = 0.8f * lw_clamp(offset.x / FULL_PAN_DISTANCE, -1, 1);
    return source;
}

void play_notices(Voices *voices, const World *world)
{
    int heard[MOST_KINDS] = {0};
    for (int i = 0; i < world->notice_count; i++) {
        const Notice *notice = &world->notices[i];
        Source source = source_of(voices, world, notice);
        int *count = &heard[notice->kind % MOST_KINDS];
        if (source.gain >= QUIETEST_GAIN && *count < MOST_OF_A_KIND) {
            play_notice(source, notice, (*count)++);
        }
    }
}

void play_cue(Voices *voices, Cue cue)
{
    Source source = {.voices = voices, .gain = 1};
    switch (cue) {
    case CUE_NONE:
        break;
    case CUE_MOVE:
        play(source, chime(STEP_E5, 0.13f, 0.08f));
        break;
    case CUE_ACCEPT:
        play_run(source, STEP_E5, 2, 2, 0.05f, 0.2f);
        break;
    case CUE_BACK:
        play_run(source, STEP_A4, -2, 2, 0.04f, 0.16f);
        break;
    case CUE_ERROR:
        play_run(source, STEP_A3, 0, 2, 0.09f, 0.22f);
        break;
    }
}
