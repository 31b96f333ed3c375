/* The player's input in one run. The stick and the brake are quantised, so that each change is a
 * few small numbers and a run fits in a short code. */
#ifndef SIM_REPLAY_INPUT_LOG_H
#define SIM_REPLAY_INPUT_LOG_H

#include "sim/world/world.h"

enum {
    STICK_BEARINGS = 64,
    STICK_PUSHES = 8,
    BRAKE_NOTCHES = 8
};

/* The state of the controls from `tick` until the next frame. */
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
    int start_tick; /* the world tick at which the run began */
    bool spoilt;    /* the log alone cannot reproduce the run, as when a twin took part */
} InputLog;

void input_log_free(InputLog *inputs);
void input_log_add(InputLog *inputs, InputFrame frame);

/* Quantises an input to the nearest that a log can hold. */
LwInput input_notched(LwInput input);

/* Call before every step of a run, with its input applied. A new run starts the log afresh. */
void input_log_follow(InputLog *inputs, const World *world);

/* Whether replaying the log would reproduce the world's run. */
bool input_log_holds_run(const InputLog *inputs, const World *world);

/* Adds the events that replay the log from tick 0. Fails for a gear that the scene lacks. */
bool input_log_to_events(const InputLog *inputs, const Scene *scene, EventList *events);

#endif
