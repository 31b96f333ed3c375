#include "view/sound/voices.h"

#include <stddef.h>

static const float SHORTEST_ATTACK = 0.005f; /* s */
static const float GIVE_WAY_TIME = 0.012f;   /* s */
static const float HIGHEST_TURNS = 0.22f;    /* keeps an overtone below half the sample rate */

/* The share of a note's length that is left, from 1 down to 0. */
static float remaining(const Voice *voice)
{
    return lw_clamp(1 - voice->age / voice->note.length, 0, 1);
}

static float loudness(const Voice *voice)
{
    float left = remaining(voice);
    return voice->note.gain * left * left * left;
}

/* Returns a place for a note of this gain, or NULL when every other matters more. */
static Voice *make_room(Voices *voices, float gain)
{
    bool has_spare = voices->count < MOST_VOICES;
    Voice *quietest = NULL;
    int sounding = 0;
    for (int i = 0; i < voices->count; i++) {
        Voice *voice = &voices->all[i];
        bool can_go = !voice->giving_way && (has_spare || voice->age <= 0);
        sounding += !voice->giving_way;
        if (can_go && loudness(voice) < (quietest ? loudness(quietest) : gain)) {
            quietest = voice;
        }
    }
    if (has_spare && sounding < MOST_SOUNDING) {
        return &voices->all[voices->count++];
    }
    if (!quietest || quietest->age <= 0) {
        return quietest; /* one that has not begun can go at once */
    }
    quietest->giving_way = true;
    return &voices->all[voices->count++];
}

void voices_play(Voices *voices, Note note)
{
    Voice *voice = make_room(voices, note.gain);
    if (!voice) {
        return;
    }
    note.attack = lw_max(note.attack, SHORTEST_ATTACK);
    float pan_turns = (lw_clamp(note.pan, -1, 1) + 1) / 8; /* the same power anywhere */
    *voice = (Voice){
        .note = note,
        .age = -note.delay,
        .fade = 1,
        .turns = note.pitch * voices->sample_time,
        .bend = exp2f(note.bend * voices->sample_time / note.length),
        .left = sine(0.25f - pan_turns),
        .right = sine(pan_turns),
        .breath.random = lw_random_seeded(1, voices->started++),
    };
}

static float next_wave(Voice *voice)
{
    const Note *note = &voice->note;
    voice->turns = lw_min(voice->turns * voice->bend, HIGHEST_TURNS);
    voice->phase = advance_phase(voice->phase, voice->turns);
    float wave = sine(voice->phase);
    if (note->overtone > 0) {
        wave = lw_mix(wave, sine(2 * voice->phase), note->overtone * remaining(voice));
    }
    if (note->breath > 0) {
        wave = lw_mix(wave, breath_next(&voice->breath, voice->turns), note->breath);
    }
    return wave;
}

void voices_mix(Voices *voices, Mix *mix)
{
    for (int i = voices->count - 1; i >= 0; i--) {
        Voice *voice = &voices->all[i];
        voice->age += voices->sample_time;
        if (voice->giving_way) {
            voice->fade -= voices->sample_time / GIVE_WAY_TIME;
        }
        if (voice->age >= voice->note.length || voice->fade <= 0) {
            *voice = voices->all[--voices->count];
        } else if (voice->age > 0) {
            float swell = ease_in_out(voice->age / voice->note.attack);
            float level = loudness(voice) * swell * ease_in_out(voice->fade);
            float sample = level * next_wave(voice);
            mix->left += sample * voice->left;
            mix->right += sample * voice->right;
            mix->reach += level * lw_max(voice->left, voice->right);
        }
    }
}
