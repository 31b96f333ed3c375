#include "view/sound/synth.h"

#include <stdlib.h>
#include <string.h>

#include "sim/world/gearbox.h"
#include "view/sound/engine.h"
#include "view/sound/music.h"
#include "view/sound/sounds.h"

static const float CEILING = 0.89f;      /* 1 dB below full scale */
static const float RECOVERY_TIME = 0.2f; /* s for the mix to come back up after a loud moment */
static const float VOLUME_TIME = 0.02f;  /* s */

struct Synth {
    Voices voices;
    Engine engine;
    Music music;
    float music_gain;
    float wanted_music_gain;
    float gain;
    float wanted_gain;
    float reach; /* the peak of Mix.reach, decaying */
};

Synth *synth_create(int sample_rate)
{
    Synth *synth = allocate(1, sizeof *synth);
    synth->voices.sample_time = 1 / (float)max_int(sample_rate, 8000);
    synth->music.voices.sample_time = synth->voices.sample_time;
    synth->engine.hiss.random = lw_random_seeded(2, 0);
    synth->gain = synth->wanted_gain = 1;
    return synth;
}

void synth_destroy(Synth *synth)
{
    free(synth);
}

static bool has_music(const Synth *synth)
{
    return lw_max(synth->music_gain, synth->wanted_music_gain) > 0 &&
           !music_is_silent(&synth->music);
}

static bool is_turned_off(const Synth *synth)
{
    return synth->gain == 0 && synth->wanted_gain == 0;
}

bool synth_is_silent(const Synth *synth)
{
    return is_turned_off(synth) ||
           (synth->voices.count == 0 && engine_is_silent(&synth->engine) && !has_music(synth));
}

void synth_set_volume(Synth *synth, float volume)
{
    if (is_turned_off(synth)) { /* drop the sounds that were frozen while muted */
        synth->voices.count = 0;
        synth->engine.controls[ENGINE_LEVEL] = 0;
    }
    volume = lw_clamp(volume, 0, 1);
    synth->wanted_gain = volume * volume;
    if (synth->voices.count == 0 && synth->engine.controls[ENGINE_LEVEL] == 0 &&
        !has_music(synth)) {
        synth->gain = synth->wanted_gain;
    }
}

void synth_set_music(Synth *synth, float volume)
{
    volume = lw_clamp(volume, 0, 1);
    synth->wanted_music_gain = volume * volume;
}

void synth_hear(Synth *synth, const World *world)
{
    engine_follow(&synth->engine, world_player(world),
                  gearbox_share(world->scene, world->state.players[0].gear));
    music_follow(&synth->music, world);
    play_notices(&synth->voices, world);
}

void synth_set_running(Synth *synth, bool running)
{
    synth->engine.muted = !running;
    synth->music.muted = !running;
}

void synth_cue(Synth *synth, Cue cue)
{
    play_cue(&synth->voices, cue);
}

/* A soft-knee limiter: the gain is near 1 for a quiet mix, and keeps `reach` under CEILING. */
static float limiter_gain(float reach)
{
    float squared = reach * reach / (CEILING * CEILING);
    return 1 / sqrtf(sqrtf(1 + squared * squared));
}

/* The limiter uses the mix's amplitude bound, so the gain drops before a peak and nothing clips. */
void synth_render(Synth *synth, float *stereo, int frames)
{
    float sample_time = synth->voices.sample_time;
    int frame = 0;
    for (; frame < frames && !synth_is_silent(synth); frame++) {
        Mix mix = {0};
        voices_mix(&synth->voices, &mix);
        engine_mix(&synth->engine, sample_time, &mix);
        synth->music_gain =
            glide(synth->music_gain, synth->wanted_music_gain, sample_time / VOLUME_TIME);
        if (synth->music_gain > 0) {
            music_mix(&synth->music, synth->music_gain, &mix);
        }
        synth->reach = lw_max(glide(synth->reach, 0, sample_time / RECOVERY_TIME), mix.reach);
        synth->gain = glide(synth->gain, synth->wanted_gain, sample_time / VOLUME_TIME);
        float gain = synth->gain * limiter_gain(synth->reach);
        stereo[2 * frame] = mix.left * gain;
        stereo[2 * frame + 1] = mix.right * gain;
    }
    if (frame < frames) {
        memset(stereo + 2 * frame, 0, 2 * sizeof *stereo * (frames - frame));
        synth->gain = synth->wanted_gain;
        synth->reach = 0;
    }
}
