#include "view/sound/music.h"

#include "sim/world/gearbox.h"
#include "view/modes/mode_art.h"

enum {
    BAR = 16, /* steps */
    BARS = 4,
    REST = -1
};

/* The urgency at which each layer joins. */
static const float CHORDS_FROM = 0.04f;
static const float TUNE_FROM = 0.2f;
static const float BASS_FROM = 0.35f;
static const float DRUMS_FROM = 0.55f;
static const float FILLS_FROM = 0.78f;

typedef struct Song {
    float tempo;     /* beats a minute */
    int roots[BARS]; /* steps of the scale */
    int tune[BAR];   /* steps above the root, or REST */
    unsigned bass;   /* a bit for each step, the first highest */
} Song;

static const Song SONGS[THEME_COUNT] = {
    [THEME_NIGHT] = {96,
                     {0, 1, 3, 2},
                     {5, REST, REST, 7, REST, REST, 8, REST, 10, REST, REST, 8, REST, REST, 7,
                      REST},
                     0x8208},
    [THEME_SHALLOWS] = {108,
                        {1, 4, 0, 2},
                        {5, REST, 7, 8, REST, 7, REST, 5, 9, REST, 8, REST, 7, REST, 6, REST},
                        0x9288},
    [THEME_FOUNDRY] = {128,
                       {0, 0, 2, 3},
                       {5, REST, 5, REST, REST, 6, REST, 5, REST, REST, 8, REST, 7, REST, 6, 5},
                       0xAAAB},
    [THEME_GLACIER] = {100,
                       {3, 1, 2, 0},
                       {10, REST, 8, REST, 7, REST, REST, 10, REST, 11, REST, 8, REST, REST, 7,
                        REST},
                       0x8090},
    [THEME_HIVE] = {138,
                    {0, 1, 0, 4},
                    {5, 6, REST, 5, 6, REST, 8, REST, 5, 6, REST, 5, 9, REST, 8, 6},
                    0xB6B6},
};

/* How near the run is to its end, for better or worse, from 0 to 1. */
static float suspense(const World *world)
{
    const ModeArt *art = art_of(world->scene->mode);
    if (art->meter) {
        const Meter meter = art->meter(world);
        return meter.drains ? 1 - meter.share : meter.share;
    }
    const float gold = world->scene->medals[MEDAL_GOLD];
    return gold > 0 ? lw_min((float)world->state.run.score / gold, 1) : 0;
}

void music_follow(Music *music, const World *world)
{
    const LwBody *player = world_player(world);
    const RunPhase phase = world->state.run.phase;
    const float pace =
        lw_min(lw_length(player->velocity) / lw_max(player->settings->max_speed, 20), 2) / 2;
    music->theme = world->scene->theme;
    music->gear = gearbox_share(world->scene, world->state.players[0].gear);
    if (phase == RUN_PLAYING) {
        music->wanted_urgency = 0.37f + 0.38f * pace + 0.35f * suspense(world);
    } else {
        music->wanted_urgency = phase == RUN_FREE ? 0.6f * pace : 0;
    }
}

static bool is_playing(const Music *music)
{
    return !music->muted && lw_max(music->urgency, music->wanted_urgency) > CHORDS_FROM;
}

bool music_is_silent(const Music *music)
{
    return music->voices.count == 0 && !is_playing(music);
}

static void play_harmony(Music *music, const Song *song, int root, float step_time)
{
    const int place = music->step % BAR;
    for (int i = 0; place == 0 && i < 3; i++) {
        voices_play(&music->voices, (Note){.pitch = scale_pitch(root + 2 * i),
                                           .gain = 0.13f,
                                           .pan = 0.5f * (float)(i - 1),
                                           .attack = 3 * step_time,
                                           .length = 1.6f * BAR * step_time,
                                           .overtone = 0.15f});
    }
    if (music->urgency > BASS_FROM && (song->bass >> (BAR - 1 - place) & 1)) {
        voices_play(&music->voices, (Note){.pitch = scale_pitch(root) / 4,
                                           .gain = 0.3f,
                                           .length = 3.5f * step_time,
                                           .overtone = 0.55f});
    }
}

/* Plays the melody's note for this step: long in the glide gear, and short in the grip gear. */
static void play_tune(Music *music, const Song *song, int root, float step_time)
{
    const int place = music->step % BAR;
    const bool answers = music->step / (BAR * BARS) % 2 == 1; /* play every other repeat backward */
    const int above = song->tune[answers ? (BAR - place) % BAR : place];
    const float ring = lw_mix(8, 2, music->gear < 0 ? 0.5f : music->gear);
    if (music->urgency > TUNE_FROM && above != REST) {
        voices_play(&music->voices, (Note){.pitch = scale_pitch(root + above - 2),
                                           .gain = 0.11f,
                                           .pan = place % 4 < 2 ? -0.3f : 0.3f,
                                           .length = ring * step_time,
                                           .overtone = 0.3f});
    }
}

static void play_drums(Music *music)
{
    const int place = music->step % BAR;
    const bool fills = music->urgency > FILLS_FROM;
    if (music->urgency <= DRUMS_FROM) {
        return;
    }
    if (place % (fills ? 4 : 8) == 0) {
        voices_play(&music->voices,
                    (Note){.pitch = 120, .bend = -1.6f, .gain = 0.34f, .length = 0.16f});
    }
    if (place % 8 == 4) {
        voices_play(
            &music->voices,
            (Note){.pitch = 1500, .bend = -0.7f, .gain = 0.13f, .length = 0.15f, .breath = 1});
    } else if (place % 4 == 2 || (fills && place % 2 == 1)) {
        voices_play(&music->voices, (Note){.pitch = 5200,
                                           .gain = place % 2 ? 0.03f : 0.06f,
                                           .pan = 0.4f,
                                           .length = 0.05f,
                                           .breath = 1});
    }
}

static void take_step(Music *music)
{
    const int whole_song = 2 * BAR * BARS;
    const Song *song = &SONGS[music->theme];
    const float step_time = 15 / song->tempo;
    const int root = song->roots[music->step / BAR % BARS];
    /* It rises within a beat, and takes some bars to calm down. */
    music->urgency = lw_mix(music->urgency, music->wanted_urgency,
                            music->wanted_urgency > music->urgency ? 0.35f : 0.09f);
    play_harmony(music, song, root, step_time);
    play_tune(music, song, root, step_time);
    play_drums(music);
    music->step = (music->step + 1) % whole_song;
    music->wait += step_time;
}

void music_mix(Music *music, float gain, Mix *mix)
{
    if (is_playing(music) && (music->wait -= music->voices.sample_time) <= 0) {
        take_step(music);
    }
    Mix own = {0};
    voices_mix(&music->voices, &own);
    mix->left += gain * own.left;
    mix->right += gain * own.right;
    mix->reach += gain * own.reach;
}
