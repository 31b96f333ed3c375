/* The scene that is open, and the passing of its time: play, pause, slow motion and rewind. */
#ifndef APP_GAME_SESSION_H
#define APP_GAME_SESSION_H

#include "app/game/carried.h"
#include "app/store/capture.h"

typedef struct App App;

enum {
    NO_DEMO = -1
};

typedef struct Session {
    Scene *scene;
    Source source;
    Timeline *timeline;
    Capture capture;
    int demo_number; /* of the replay that --demo is showing */

    bool paused;
    int resumed_tick; /* at the last press of pause */
    bool slow;
    bool hidden; /* the window is minimised */
    float owed;  /* ticks that are due and not yet run; what is left over is the blend */
    float blend;

    bool rewinding;
    float rewound_for; /* s */
    int furthest_tick;
    Carried carried; /* from when the rewind began */

    bool warned;     /* that playback has diverged */
    float twin_idle; /* s that the player and the twin have both stood still */
} Session;

/* Takes over the scene's memory, and ends the session before it. */
void session_start(App *app, Scene *scene, const Source *source, Capture capture);
void session_end(App *app);
void session_open_bundled(App *app, const char *name);

bool session_is_running(const App *app);

/* Lets real time pass, and returns the simulated time that passed in it. */
float session_update(App *app, float seconds);
void session_tick(App *app);

/* Makes the present the live end of the timeline. Every change to the world starts with this. */
void session_go_live(App *app);
void session_act(App *app, Event event);

void session_restart(App *app);
void session_toggle_pause(App *app);
void session_step(App *app);

/* These are in rewind.c. */
bool session_check_rewindable(App *app); /* says why not */
void session_seek(App *app, int tick);
int session_last_tick(const App *app);
void session_rewind(App *app, float seconds);

/* leaving.c */
void session_keep_work(App *app);
void session_bring_back_work(App *app);

/* demo.c. Loads the gold replay of the contest with this number, counting round and round. */
bool demo_load(Scene *scene, Source *source, int number, Problem *problem);
void demo_show_next(App *app);

#endif
