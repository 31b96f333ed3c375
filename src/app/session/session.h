/* The scene that is open, and the passing of its time: play, pause and rewind. */
#ifndef APP_SESSION_SESSION_H
#define APP_SESSION_SESSION_H

#include "app/messages.h"
#include "app/session/capture.h"
#include "app/session/changes.h"
#include "input/seats.h"
#include "sim/replay/input_log.h"

enum {
    NO_DEMO = -1
};

/* What has just been done to the world. */
typedef enum Happening {
    HAPPENED_TICK,
    HAPPENED_TICK_AGAIN, /* one of the past, simulated once more */
    HAPPENED_JUMP,       /* to another moment, or to another version of this one */
    HAPPENED_SWAP,       /* with the twin */
    HAPPENED_RESTART
} Happening;

/* The same for every scene. */
typedef struct SessionSetup {
    Messages *messages;
    LwCrowdOptions crowd;
    double (*clock)(void); /* s; NULL when real time must not affect the run */
    int tick_limit;        /* -1 for none */
    void (*observer)(void *context, const World *world, Happening happening);
    void *context;
} SessionSetup;

/* Zeroed but for its setup, it has no scene. */
typedef struct Session {
    SessionSetup setup;
    Problem failure; /* of an output, for the exit status to tell; usually empty */

    Scene scene;
    Source source;
    Timeline *timeline;
    Capture capture;
    InputLog inputs; /* of the run in a contest */
    int demo_number; /* of the replay that --demo is showing */

    bool paused;
    int stopped_tick; /* when the clock of a run last stood still */
    bool slow;
    float owed;      /* ticks that are due and not yet run */
    float blend;     /* how far the picture is from the tick before to the latest */
    float tick_time; /* s that a tick takes, smoothed */

    bool rewinding;
    float rewound_for; /* s */
    int furthest_tick;
    Carried carried; /* from when the rewind began */

    const char *assistance; /* the cause that session_mark_assisted was last given */
    bool warned;            /* that playback has diverged */
    float twin_idle;        /* s that the player and the twin have both stood still */
    float pointed_for;      /* s since the click that sent the player somewhere */
} Session;

/* Takes over the scene's memory, and ends the session before it. */
void session_start(Session *session, const Scene *scene, Source source, Capture capture);
void session_end(Session *session);
void session_finish_capture(Session *session);

static inline const World *session_world(const Session *session)
{
    return session->timeline->world;
}

/* The seat of someone who plays alone: the first that no bot has, or else seat 0. */
static inline int session_lone_seat(const Session *session)
{
    const Seating *seating = &session->scene.seating;
    return seating_first_person(seating) % seating->count;
}

static inline void session_announce(const Session *session, Happening happening)
{
    session->setup.observer(session->setup.context, session_world(session), happening);
}

/* Changing the world (session.c) */

/* Makes the present the live end of the timeline, and returns it. Every change starts with this. */
const World *session_go_live(Session *session);
void session_act(Session *session, Event event);
void session_go_to(Session *session, LwVec2 point);
void session_swap_with_twin(Session *session);

/* In a game with gears: to the next with more drag if `direction` is 1, or less if it is -1. */
void session_shift(Session *session, int seat, int direction);

/* Whether the run is over, and can be sent as a challenge. */
bool session_has_challenge(const Session *session);
void session_write_challenge(const Session *session, Text *out);

/* Makes `set`, `shape` and `tile` events. While paused, a change of tuning reaches into the recent
 * past. */
void session_change(Session *session, const Event *changes, int count);

/* A new scene with every tuning and obstacle as the user has them, even during a rewind. */
Scene session_present_scene(const Session *session);

/* The same for the twin's tuning, or NULL. */
const Tuning *session_present_twin(const Session *session);

/* Keeps a timed run apart from the standard records. */
void session_mark_assisted(Session *session, const char *cause);

/* What has kept the run apart, in words. Empty when nothing has, or it is not known. */
Phrase session_caveat(const Session *session);

/* Whether the scene can be rewound. If not, it tells the user why. */
bool session_require_rewind(Session *session);

/* Time (clock.c) */

/* What the person is doing. Each tick uses up the controls' taps. */
typedef struct PlayInput {
    Controls *controls;
    Seats *seats;  /* NULL for someone who plays alone */
    bool pointing; /* the button that sends the player somewhere is held */
    LwVec2 point;  /* in the world */
    bool busy;     /* with the editor's cursor, so that the stick does not steer */
} PlayInput;

typedef enum Stop {
    STOP_NONE,
    STOP_REPLAY_OVER, /* it has paused itself */
    STOP_DEMO_OVER,
    STOP_TICK_LIMIT
} Stop;

/* Runs the ticks that fall due in this much simulated time. */
Stop session_play(Session *session, PlayInput play, float seconds);

/* In place of that, for a frame in which the world is held still or is rewinding. */
void session_wait(Session *session, Controls *controls, float seconds);

/* Exactly one, whether or not it is due. */
void session_tick(Session *session, PlayInput play);
Stop session_stop_if_at_end(Session *session);

void session_begin_rewind(Session *session);
void session_seek(Session *session, int tick);
int session_last_tick(const Session *session);

/* False for a replay that is too large to rewind, which has to be opened again. */
bool session_restart(Session *session);

#endif
