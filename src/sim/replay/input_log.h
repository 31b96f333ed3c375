/* All that the player did in one run. The stick and the brake have notches, so that each change
 * is a few small numbers and a run fits in a short code. */
#ifndef SIM_REPLAY_INPUT_LOG_H
#define SIM_REPLAY_INPUT_LOG_H

#include "sim/world/world.h"

enum {
    STICK_BEARINGS = 64,
    STICK_PUSHES = 8,
    BRAKE_NOTCHES = 8
};

/* How the controls stand from one tick on. */
typedef struct InputFrame {
    int tick;    /* since the restart */
    int bearing; /* clockwise from +x */
    int push;    /* 0 to STICK_PUSHES */
    int brake;   /* 0 to BRAKE_NOTCHES */
    int gear;    /* or NO_GEAR */
    bool boost;  /* pressed in this tick alone */
} InputFrame;

/* One frame for each tick in which something changed. Zeroed, it is empty. */
typedef struct InputLog {
    InputFrame *frames;
    int count;
    int capacity;
    int start_tick; /* of its run */
    bool spoilt;    /* something else affected the run, so the log would not play it again */
} InputLog;

void input_log_free(InputLog *inputs);
void input_log_add(InputLog *inputs, InputFrame frame);

/* The nearest input that a log can hold. */
LwInput input_notched(LwInput input);

/* Call before every step of a run, with its input applied. A new run starts the log afresh. */
void input_log_follow(InputLog *inputs, const World *world);

/* Whether it would play the world's run again, to the same end. */
bool input_log_holds_run(const InputLog *inputs, const World *world);

/* Adds the events that play it from the start of a scene. Fails for a gear that the scene lacks. */
bool input_log_to_events(const InputLog *inputs, const Scene *scene, EventList *events);

#endif
