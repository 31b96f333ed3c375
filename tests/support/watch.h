/* Follows one body through a scene, and measures how it moved. */
#ifndef TESTS_WATCH_H
#define TESTS_WATCH_H

#include "support/play.h"

static const char *const MOVERS[] = {"ship", "walker", "controller"};

/* Each mover at its published defaults, then floaty and snappy ones. */
static const char *const TUNINGS[] = {
    "mover = ship",
    "mover = walker",
    "mover = controller",
    "mover = ship\ndrag = 0.02",
    "mover = ship\ndrag = 1",
    "mover = walker\ndrag = 0.02",
    "mover = walker\ndrag = 0.5\nnudge = 2\nmax_speed = 320",
    "mover = controller\nmax_speed = 340\nacceleration = 2600\nidle_brake = 2200",
};

typedef struct Track {
    int body;
    LwVec2 position;
    LwVec2 facing;
    float last_turn;
    float travelled; /* px */
    float turned;    /* radians, either way */
    int twitches;    /* visible turns that undo a visible turn of the tick before */
    int touches;     /* ticks in contact with anything */
} Track;

static inline Track track_begin(const Play *play, int index)
{
    const LwBody *body = &play->world->bodies[index];
    return (Track){.body = index, .position = body->position, .facing = body->facing};
}

/* Call after each tick. */
static inline void track_update(Track *track, const Play *play)
{
    const float visible = 0.02f; /* radians */
    const LwBody *body = &play->world->bodies[track->body];
    float turn = atan2f(lw_cross(track->facing, body->facing), lw_dot(track->facing, body->facing));
    track->travelled += lw_distance(track->position, body->position);
    track->turned += fabsf(turn);
    track->twitches +=
        turn * track->last_turn < 0 && fminf(fabsf(turn), fabsf(track->last_turn)) > visible;
    track->touches += body->report->contact_count > 0;
    track->last_turn = turn;
    track->position = body->position;
    track->facing = body->facing;
}

static inline Track track_for(Play *play, int index, int ticks)
{
    Track track = track_begin(play, index);
    for (int i = 0; i < ticks; i++) {
        play_ticks(play, 1);
        track_update(&track, play);
    }
    return track;
}

static inline LwVec2 place_of(const Play *play, int index)
{
    return play->world->bodies[index].position;
}

static inline float speed_of(const Play *play, int index)
{
    return lw_length(play->world->bodies[index].velocity);
}

/* px between the edges of two bodies. */
static inline float gap_between(const Play *play, int a, int b)
{
    const LwBody *bodies = play->world->bodies;
    return lw_distance(bodies[a].position, bodies[b].position) - bodies[a].settings->radius -
           bodies[b].settings->radius;
}

static inline void apply(Play *play, EventKind kind, LwVec2 vector)
{
    world_apply(play->world, &(Event){.kind = kind, .vector = vector});
}

#endif
