#include "platform/audio.h"

#include <stdlib.h>

#include <SDL.h>

enum {
    SAMPLE_RATE = 48000,
    CHANNELS = 2,
    BUFFER_FRAMES = 512,
    LONGEST_STALL = SAMPLE_RATE / 4 /* frames */
};

struct Audio {
    SDL_AudioDeviceID device;
    Synth *synth;
    int since_update; /* frames played since the game last called */
};

static void fill(void *context, Uint8 *stream, int size)
{
    Audio *audio = context;
    const int frames = size / (int)(CHANNELS * sizeof(float));
    /* The engine must not drone on while the game is held up, as by a drag of its window. */
    if (audio->since_update > LONGEST_STALL) {
        synth_set_running(audio->synth, false);
    } else {
        audio->since_update += frames;
    }
    synth_render(audio->synth, (float *)(void *)stream, frames);
}

Audio *audio_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return NULL;
    }
    Audio *audio = allocate(1, sizeof *audio);
    audio->synth = synth_create(SAMPLE_RATE);
    SDL_AudioSpec format = {
        .freq = SAMPLE_RATE,
        .format = AUDIO_F32SYS,
        .channels = CHANNELS,
        .samples = BUFFER_FRAMES,
        .callback = fill,
        .userdata = audio,
    };
    /* Opening a device that is not there makes ALSA print a screenful of errors. */
    if (SDL_GetNumAudioDevices(0) != 0) {
        audio->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    }
    if (!audio->device) {
        audio_close(audio);
        return NULL;
    }
    SDL_PauseAudioDevice(audio->device, 0);
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio) {
        SDL_CloseAudioDevice(audio->device);
        synth_destroy(audio->synth);
        free(audio);
    }
}

void audio_hear(Audio *audio, const World *world)
{
    if (audio) {
        SDL_LockAudioDevice(audio->device);
        synth_hear(audio->synth, world);
        SDL_UnlockAudioDevice(audio->device);
    }
}

void audio_cue(Audio *audio, Cue cue)
{
    if (audio) {
        SDL_LockAudioDevice(audio->device);
        synth_cue(audio->synth, cue);
        SDL_UnlockAudioDevice(audio->device);
    }
}

void audio_update(Audio *audio, bool running, float volume, float music)
{
    if (audio) {
        SDL_LockAudioDevice(audio->device);
        audio->since_update = 0;
        synth_set_running(audio->synth, running);
        synth_set_volume(audio->synth, volume);
        synth_set_music(audio->synth, music);
        SDL_UnlockAudioDevice(audio->device);
    }
}
