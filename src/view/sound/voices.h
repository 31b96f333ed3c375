/* Plays notes: short sounds that swell, die away and end by themselves. */
#ifndef VIEW_SOUND_VOICES_H
#define VIEW_SOUND_VOICES_H

#include "base/common.h"
#include "view/sound/waves.h"

enum {
    MOST_SOUNDING = 24,
    MOST_VOICES = 32 /* the rest are for notes that fade out to make room */
};

/* Hz of a step of A minor pentatonic, from 0 up. */
static inline float scale_pitch(int step)
{
    static const int semitones[] = {0, 3, 5, 7, 10};
    int octave = step / LENGTH_OF(semitones);
    return 220 * exp2f((float)octave + (float)semitones[step % LENGTH_OF(semitones)] / 12);
}

typedef struct Note {
    float pitch;    /* Hz */
    float bend;     /* octaves that the pitch rises by the end */
    float gain;     /* 0 to 1 */
    float pan;      /* -1 is left, 1 right */
    float delay;    /* s before it starts */
    float attack;   /* s to swell; never shorter than would click */
    float length;   /* s from its start to silence */
    float overtone; /* share of the octave above, which dies first, as in a struck bar */
    float breath;   /* share of noise */
} Note;

typedef struct Voice {
    Note note;
    float age;       /* s; below zero while it waits */
    float fade;      /* 1 until it gives way, then down to 0 */
    bool giving_way; /* to a louder note */
    float turns;     /* of its phase in a sample */
    float bend;      /* what `turns` is multiplied by in a sample */
    float phase;
    float left;
    float right;
    Breath breath;
} Voice;

typedef struct Voices {
    float sample_time; /* s */
    uint32_t started;  /* seeds each note's noise */
    int count;
    Voice all[MOST_VOICES];
} Voices;

/* When too many sound at once, the quietest gives way, which may be the new one. */
void voices_play(Voices *voices, Note note);

/* Adds one frame. */
void voices_mix(Voices *voices, Mix *mix);

#endif
