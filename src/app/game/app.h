/* The interactive game, with no window of its own: signals go in, and a draw list comes out. */
#ifndef APP_GAME_APP_H
#define APP_GAME_APP_H

#include "app/game/edits.h"
#include "app/game/menu.h"
#include "app/game/panel.h"
#include "app/game/progress.h"
#include "app/game/rock_editor.h"
#include "app/game/saving.h"
#include "app/game/session.h"
#include "app/store/store.h"
#include "platform/audio.h"
#include "platform/threads.h"
#include "view/camera.h"
#include "view/overlay/overlay.h"
#include "view/ui/hud.h"

/* What the app is given to run on. */
typedef struct Host {
    LwVec2 window; /* device pixels */
    Path data_folder;
    ButtonName (*label_of)(Button button);
    double (*clock)(void); /* s; NULL when real time must not affect the run */
    bool unattended;       /* for pictures: no one is at the controls, and nothing is stored */
} Host;

/* The picture's own state, none of which reaches the simulation. */
typedef struct View {
    Camera camera;
    Subject subject; /* as the camera last saw it */
    int followed;    /* that body */
    Effects effects;
    History *history;
    Toasts toasts;
    DrawList list;
    Timings timings;
    bool overlay;
    int nearest_mind; /* explained by the overlay while nothing is selected */
    float drag_flash;
} View;

typedef struct Pointer {
    LwVec2 pixel;
    bool scrubbing;
    bool steering;     /* the right button is down */
    float steered_for; /* s */
} Pointer;

struct App {
    const Options *options;
    Host host;
    LwVec2 window;
    Audio *audio; /* may be NULL */
    ThreadPool *threads;
    Store store;
    Settings settings;
    Shelf scenes;
    Shelf presets;
    Carried shelved[MOST_LISTED]; /* by scene */

    Session session;
    Progress progress;
    Edits edits;
    Watches watches;
    int selected; /* by the user, or NO_BODY */

    Controls controls;
    Pointer pointer;
    View view;
    Panel panel;
    Menu menu;
    RockEditor editor;

    float awake_for; /* s for which a still world is drawn anyway, after any change */
    bool wants_screenshot;
    bool quitting;
    bool failed; /* an output could not be written, which the exit status must say */
    Problem failure;
};

/* NULL on failure. The options must outlive it. */
App *app_create(const Options *options, const Host *host, Problem *problem);

/* Finishes any recording. False if something that was asked for could not be written. */
bool app_destroy(App *app, Problem *problem);

/* Acts on --show. */
void app_open_shown_pages(App *app);

void app_signal(App *app, const Signal *signal); /* input.c */
void app_repeat_held_button(App *app, float seconds);
void app_do(App *app, Action action, bool repeat); /* actions.c */
void app_point(App *app, const Signal *signal);    /* pointer.c */
void app_steer_to_pointer(App *app);

/* Lets real time pass. Returns whether the picture has changed. */
bool app_update(App *app, float seconds);

/* Exactly one tick, and its time's worth of effects. */
void app_play_tick(App *app);

/* follow.c. Returns whether it is still gliding. */
bool app_move_camera(App *app, float seconds);

/* draw.c. The list lasts until the next call. */
const DrawList *app_draw(App *app, const Fonts *fonts);

/* layout.c: device pixels to a layout unit, and places on the screen in those units. */
float app_screen_scale(const App *app);
LwVec2 app_screen_size(const App *app);
Rect app_free_area(const App *app);
Rect app_timeline_area(const App *app);        /* empty when the bar is hidden */
Rect app_bottom_lane(const App *app, int row); /* rows count up from the hints, which are 0 */
LwVec2 app_pointer_on_screen(const App *app);
LwVec2 app_pointer_in_world(const App *app);

/* Has a still world drawn again, because something on the screen has changed. */
void app_wake(App *app);

void app_say(App *app, const char *format, ...) PRINTF_LIKE(2);
void app_warn(App *app, const char *message);

/* Applies the settings to the running game. */
void app_use_settings(App *app);
void app_save_settings(App *app);

static inline World *app_world(const App *app)
{
    return app->session.timeline->world;
}

/* The body that the panel tunes: the selected one, or else the played one. */
int app_tuned_body(const App *app);
int app_tuned_group(const App *app);

#endif
