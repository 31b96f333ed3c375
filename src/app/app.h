/* The interactive game, with no window of its own: signals go in, and a draw list comes out.
 * It owns the parts and carries out what the screens ask. docs/architecture.md has the map. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/launch.h"
#include "app/screens/menu.h"
#include "app/screens/panel.h"
#include "app/screens/play.h"
#include "app/screens/touch.h"
#include "platform/audio.h"
#include "platform/clipboard.h"
#include "platform/threads.h"

/* What the app is given to run on. */
typedef struct Host {
    LwVec2 window; /* device pixels */
    Path data_folder;
    ButtonName (*label_of)(Button button);
    double (*clock)(void); /* s; NULL when real time must not affect the run */
    Moment (*now)(void);
    UserFolders user_folders;
    const Clipboard *clipboard; /* NULL when unattended */
    const Exchange *exchange;   /* NULL outside a web page */
    bool unattended;            /* for pictures: no one is at the controls, and nothing is stored */
} Host;

typedef struct App {
    const Launch *launch;
    Host host;
    Audio *audio; /* may be NULL */
    ThreadPool *threads;
    Store store;
    Catalogue scenes;
    Catalogue presets;
    Catalogue ladder;
    Catalogue arenas;
    Controls controls;
    Seats lobby;
    Seats seats;

    Messages messages;
    Session session;
    Workbench workbench;
    Profile profile;
    Opponent opponent;
    Stage stage;
    Pointer pointer;
    Widgets hotspots; /* clickable HUD areas, as last drawn */
    Touch touch;
    int last_boost; /* the tick of the last boost press */
    Panel panel;
    Menu menu;

    bool hidden;        /* the window is minimised */
    Day opened_on;      /* the day on which the scene was opened */
    float until_chores; /* s until the next do_chores */
    bool counted_files; /* for the offer of a backup, since the scene was opened */
    bool offered_backup;
    bool wants_screenshot;
    bool quitting;
} App;

/* For a shell */

/* NULL on failure. The launch must outlive it. */
App *app_create(const Launch *launch, const Host *host, Problem *problem);
void app_open_shown_pages(App *app);

/* Finishes any recording. False if something that was asked for could not be written. */
bool app_destroy(App *app, Problem *problem);

/* Saves what is waiting to be, for a game that may be ended with no more warning. */
void app_save_all(App *app);

void app_signal(App *app, const Signal *signal);

/* Lets real time pass. Returns whether the picture has changed. */
bool app_update(App *app, float seconds);

/* The list lasts until the next call. */
const DrawList *app_draw(App *app, const Fonts *fonts);

/* Among the files of this folder, each of which calls only those listed after it */

void app_follow_controls(App *app, float seconds); /* input.c */

/* seats.c. app_seat_signal returns whether one player's seat consumed the signal. */
bool app_seat_signal(App *app, const Signal *signal);
void app_follow_seats(App *app, float seconds);

/* fingers.c. `before` is the touch state before this signal. */
void app_touch(App *app, const Signal *signal, Touching before);
void app_follow_fingers(App *app, float seconds);

/* pointing.c */
void app_mouse(App *app, const Signal *signal);
Target app_target_at(App *app, PointerEvent event); /* what a press lands on */
void app_point(App *app, Target target, PointerEvent event);
bool app_press_cursor(App *app, Press press); /* returns whether a pad's cursor took it */
void app_follow_cursor(App *app, float seconds);

/* requests.c */
void app_carry_out(App *app, Request request);
void app_finish_typing(App *app); /* sets a value that was being typed into the panel */
void app_refresh_work_page(App *app);

/* actions.c */
void app_do(App *app, Action action);
void app_step_drag(App *app, int seat, Action action);
void app_open_panel(App *app, PanelTab tab);
void app_open_menu(App *app, MenuPage page);

/* Whether typing, a menu, the panel or the editor is open, for the browser's Back to close. */
bool app_can_go_back(const App *app);

/* What is being typed, or NULL. */
TextField *app_field(App *app);

/* backups.c */
void app_back_up(App *app);
void app_open_backup(App *app, const Text *backup);
bool app_open_if_backup(App *app, const char *path);
void app_offer_backup(App *app);
void app_rescue_work(App *app); /* on the way out, if any could not be saved */

/* scenes.c */
void app_open(App *app, Document document, Capture capture);
bool app_open_bundled(App *app, const char *name);
void app_open_together(App *app, const char *name, bool needs_rivals); /* for the lobby */
void app_open_if_asked(App *app);
void app_restart(App *app);

/* app_open_challenge takes text that holds a challenge code. app_meet_challenger takes ownership of
 * a replay of the open scene. */
void app_open_challenge(App *app, const char *text);
void app_meet_challenger(App *app, const Scene *replay);
void app_await_opponent(App *app);

void app_act_on_stop(App *app, Stop stop);
void app_play_tick(App *app); /* steps one tick, and advances the effects by that time */

/* situation.c: the views of the app's state that are passed to its parts */
Situation app_situation(const App *app);
PlayInput app_play_input(App *app);
Framing app_framing(const App *app);
bool app_is_running(const App *app);
void app_use_settings(App *app);

static inline Day app_today(const App *app)
{
    return moment_day(app->host.now());
}

static inline World *app_world(const App *app)
{
    return app->session.timeline->world;
}

#endif
