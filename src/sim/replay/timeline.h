/* A world with its history. Live play and playback work in the same way: an event goes into the
 * log, and the log drives the world. Snapshots along the way make rewinding cheap. */
#ifndef SIM_REPLAY_TIMELINE_H
#define SIM_REPLAY_TIMELINE_H

#include "sim/world/snapshot.h"

enum {
    MOST_KEYFRAMES = 128,
    MOST_REWOUND_BODIES = 500, /* with more of these, snapshots would cost too much memory */
    MOST_REWOUND_OBSTACLES = 5000
};

typedef struct TimelineOptions {
    LwCrowdOptions crowd;
    bool rewindable; /* take snapshots */
    bool keep_all;   /* keep the whole log, with checks, for a recording */

    /* Called after every step. `again` is true while the past is being simulated again. */
    void (*observer)(void *context, const World *world, bool again);
    void *context;
} TimelineOptions;

typedef struct Timeline {
    TimelineOptions options;
    World *world;
    EventList log;
    int cursor;                         /* the first event that has not been applied */
    bool playback;                      /* the scene's own input is driving */
    int diverged_tick;                  /* of the first check that failed, or -1 */
    Snapshot keyframes[MOST_KEYFRAMES]; /* oldest first */
    int keyframe_count;
} Timeline;

/* Starts at tick 0, with the scene's input queued. The scene must outlive it. */
Timeline *timeline_create(const Scene *scene, TimelineOptions options);
void timeline_destroy(Timeline *timeline);

static inline int timeline_tick(const Timeline *timeline)
{
    return timeline->world->state.tick;
}

void timeline_step(Timeline *timeline);

/* Ends playback and drops future events and keyframes, so that play goes on live from this tick. */
void timeline_cut(Timeline *timeline);

/* Calls timeline_cut, then logs the event and applies it at the current tick. */
void timeline_act(Timeline *timeline, Event event);

/* Logs the events needed to set a seat's stick, brake and boost to `input`. */
void timeline_hold(Timeline *timeline, int seat, LwInput input);

/* Logs a change in whether boost is held, but only for a body that sprints (LW_BOOST_HOLD). */
void timeline_hold_boost(Timeline *timeline, int seat, bool held);

/* False when the scene is too large to take snapshots of. */
bool timeline_can_rewind(const Timeline *timeline);
int timeline_earliest_tick(const Timeline *timeline);

/* Goes to any tick from the earliest on, keeping the log. */
void timeline_seek(Timeline *timeline, int tick);

/* Backdates `set` events by up to `seconds`, and resimulates from there with the same input. Goes
 * back no further than the last twin pin, twin swap or restart. Returns false if the events could
 * not be backdated, and so apply at the current tick. */
bool timeline_retune(Timeline *timeline, const Event *sets, int count, float seconds);

/* The scene with the log up to now as its [input]. Needs `keep_all`. It borrows the timeline's
 * memory, so do not free it. */
Scene timeline_recording(const Timeline *timeline);
void timeline_write_recording(const Timeline *timeline, Text *out);

/* Whether the log has reached the most that a file may hold. */
bool timeline_is_full(const Timeline *timeline);

/* Whether a run with no window has reached its end. `limit` is a tick, or -1 for the scene's own
 * end: its `ticks`, the end of its game mode, or two seconds past its last event. */
bool timeline_at_end(const Timeline *timeline, int limit);

#endif
