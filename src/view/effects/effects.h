/* Sparks, shock rings, ripples, shake and the rest. They read the world's notices, use a
 * generator of their own, and never touch the simulation. */
#ifndef VIEW_EFFECTS_EFFECTS_H
#define VIEW_EFFECTS_EFFECTS_H

#include "sim/world/world.h"
#include "view/draw/canvas.h"

enum {
    MOST_SPARKS = 600,
    MOST_WAVES = 24,
    MOST_POPUPS = 12,
    MOST_SKIDS = 600
};

/* Each is alive while its age is under its life, in seconds. */
typedef struct Spark {
    LwVec2 position;
    LwVec2 velocity;
    Colour colour;
    float age, life;
} Spark;

/* A ring that spreads, and bends the grid as it passes. */
typedef struct Wave {
    LwVec2 centre;
    float reach;  /* px */
    float ripple; /* px that it moves the grid */
    Colour colour;
    float age, life;
} Wave;

typedef struct Popup {
    LwVec2 position;
    int points;
    Colour colour;
    float age, life;
} Popup;

/* The marks that a vehicle's rear wheels leave in one tick of sliding. */
typedef struct Skid {
    LwVec2 from, to; /* the middle of the axle */
    LwVec2 half_axle;
    float strength; /* 0 to 1; it fades */
} Skid;

typedef struct Skids {
    Skid marks[MOST_SKIDS];
    int next;
} Skids;

/* How a body leans and gives. */
typedef struct Posture {
    LwVec2 facing; /* follows the true one quickly, so that a reversal is a turn */
    float bank;    /* -1 to 1 */
    float squash;  /* along `squash_axis`; it springs back through a stretch */
    float squash_speed;
    LwVec2 squash_axis;
    LwVec2 thrust; /* the stick, smoothed */
    float boost;   /* 0 to 1, smoothed */
    float stride;  /* px walked */
} Posture;

/* Zeroed, there are none. */
typedef struct Effects {
    bool reduced_motion;
    LwRandom random;
    Spark sparks[MOST_SPARKS];
    Wave waves[MOST_WAVES];
    Popup popups[MOST_POPUPS];
    int next_spark, next_wave, next_popup;
    Posture postures[MOST_WATCHED + 1];
    Skids skids;

    float shake;                 /* 0 to 1 */
    float hit_stop;              /* s for which the loop should hold the world still */
    float rumbles[MOST_PLAYERS]; /* 0 to 1; the loop passes each to its pad and clears it */
    float hurt;                  /* 0 to 1: a flash round the edge of the screen */
} Effects;

void effects_clear(Effects *effects);

/* After each live tick (react.c). */
void effects_react(Effects *effects, const World *world);

/* Each frame, by the simulated time that has passed. */
void effects_advance(Effects *effects, const World *world, float seconds);

/* NULL for a body that is not watched. */
const Posture *effects_posture(const Effects *effects, const World *world, int body);

/* Which way and how hard a watched body drives: its stick, or a vehicle's throttle. */
LwVec2 thrust_of(const LwBody *body);

LwVec2 effects_shake(const Effects *effects, float time);
float wave_radius(const Wave *wave);
void effects_draw(const Effects *effects, const Canvas *ground);

/* skids.c. They are laid after each live tick. */
void skids_lay(Skids *skids, const World *world);
void skids_draw(const Skids *skids, const Canvas *ground);

#endif
