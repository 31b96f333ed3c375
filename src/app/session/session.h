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
    HAPPENED_TICK_AGAIN, /* a past tick was resimulated */
    HAPPENED_JUMP,       /* a seek, or a retune of the past */
    HAPPENED_SWAP,       /* with the twin */
    HAPPENED_RESTART
} Happening;

/* Options that stay the same from one scene to the next. */
typedef struct SessionSetup {
    Messages *messages;
    LwCrowdOptions crowd;
    double (*clock)(void); /* s; NULL when real time must not affect the run */
    int tick_limit;        /* -1 for none */
    void (*observer)(void *context, const World *world, Happening happening);
    void *context;
} SessionSetup;

/* A session that is zeroed apart from `setup` has no scene. */
typedef struct Session {
    SessionSetup setup;
    Problem failure; /* a failed recording or trace, for the exit status; usually empty */

    Scene scene;
    Source source;
    Timeline *timeline;
    Capture capture;
    InputLog inputs; /* of the run in a contest */
    int demo_number; /* of the replay that --demo is showing */

    bool paused;
    int stopped_tick; /* the tick at which a run was last paused */
    bool slow;
    float owed;      /* ticks that are due and not yet run */
    float blend;     /* render interpolation from the previous tick to the latest, 0 to 1 */
    float tick_time; /* s that a tick takes, smoothed */

    bool rewinding;
    float rewound_for; /* s */
    int furthest_tick;
    Carried carried; /* the user's edits when the rewind began */

    const char *assistance; /* the cause that session_mark_assisted was last given */
    bool warned;            /* the user has been told that playback diverged */
    float twin_idle;        /* s that the player and the twin have both stood still */
    float pointed_for;      /* s since the click that sent the player somewhere */
} Session;

/* Ends any previous session, and takes ownership of the scene's memory. */
void session_start(Session *session, const Scene *scene, Source source, Capture capture);
void session_end(Session *session);
void session_finish_capture(Session *session);

static inline const World *session_world(const Session *session)
{
    return session->timeline->world;
}

/* The seat of a single player: the first seat without a bot, or else seat 0. */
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

/* Ends playback, drops future events, and returns the world. Call before changing the world. */
const World *session_go_live(Session *session);
void session_act(Session *session, Event event);
void session_go_to(Session *session, LwVec2 point);
void session_swap_with_twin(Session *session);

/* Shifts to the next gear: with more drag if `direction` is 1, or less if it is -1. */
void session_shift(Session *session, int seat, int direction);

/* Whether the run is over, and can be sent as a challenge. */
bool session_has_challenge(const Session *session);
void session_write_challenge(const Session *session, Text *out);

/* Applies `set`, `shape` and `tile` events. While paused, tuning changes are backdated by up to 5
 * s, and those ticks are resimulated. */
void session_change(Session *session, const Event *changes, int count);

/* A new scene with every tuning and obstacle as the user has them, even during a rewind. */
Scene session_present_scene(const Session *session);

/* The twin's tuning as the user has it, even during a rewind. NULL if there is no twin. */
const Tuning *session_present_twin(const Session *session);

/* Marks a contest's run as assisted, which excludes it from the standard records. */
void session_mark_assisted(Session *session, const char *cause);

/* Why a finished run is excluded from the standard records. Empty if it is not, or in playback. */
Phrase session_caveat(const Session *session);

/* Whether the scene can be rewound. If not, it tells the user why. */
bool session_require_rewind(Session *session);

/* Time (clock.c) */

/* The user's input. Each tick consumes the controls' taps. */
typedef struct PlayInput {
    Controls *controls;
    Seats *seats;  /* NULL for someone who plays alone */
    bool pointing; /* the button that sends the player somewhere is held */
    LwVec2 point;  /* in the world */
    bool busy;     /* the stick is moving the editor's cursor, so it does not steer */
} PlayInput;

typedef enum Stop {
    STOP_NONE,
    STOP_REPLAY_OVER, /* the session has paused itself */
    STOP_DEMO_OVER,
    STOP_TICK_LIMIT
} Stop;

/* Runs the ticks that fall due in this much simulated time. */
Stop session_play(Session *session, PlayInput play, float seconds);

/* Call instead of session_play for a frame in which the world is paused or rewinding. */
void session_wait(Session *session, Controls *controls, float seconds);

/* Runs exactly one tick, whether or not it is due. */
void session_tick(Session *session, PlayInput play);
Stop session_stop_if_at_end(Session *session);

void session_begin_rewind(Session *session);
void session_seek(Session *session, int tick);
int session_last_tick(const Session *session);

/* False for a replay that is too large to rewind, which has to be opened again. */
bool session_restart(Session *session);

#endif
