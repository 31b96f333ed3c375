/* What the screens share. Each reads the situation, and answers input with a request. */
#ifndef APP_SCREENS_SCREEN_H
#define APP_SCREENS_SCREEN_H

#include "app/profile/opponent.h"
#include "app/stage/stage.h"
#include "app/workbench/workbench.h"
#include "view/sound/synth.h"
#include "view/ui/elements.h"

typedef struct LayoutNeeds {
    LwVec2 window;       /* device pixels */
    float reading_scale; /* as window_reading_scale gives it */
    bool fingers;
    bool panel;
    bool timeline;
    bool contest;
    bool gears;
    bool offer;
    bool original;
} LayoutNeeds;

Layout layout_make(LayoutNeeds needs);

typedef struct Situation {
    const Session *session;
    const Workbench *workbench;
    const Profile *profile;
    const Stage *stage;
    const Controls *controls;
    const Catalogue *scenes;
    const Catalogue *presets;
    const Catalogue *ladder;
    const Catalogue *arenas;
    const Seats *lobby; /* as Together has them */
    const Seats *seats; /* in play; NULL for someone who plays alone */
    const Opponent *opponent;
    const Path *home_folder;
    Moment time;
    Layout layout;
    bool panel_open;
    bool lacks_sound;
    bool in_page; /* of a browser: there are links and downloads, and nothing to quit */
} Situation;

/* The seat that the buttons on the screen act for. */
static inline int touched_seat(const Situation *now)
{
    return now->seats ? max_int(seats_find(now->seats, SEAT_LEFT_KEYS, 0), 0)
                      : session_lone_seat(now->session);
}

/* Whether a pad is in hand, and none of its buttons is bound to this. */
static inline bool action_lacks_pad_button(const Controls *controls, Action action)
{
    return controls->last_device == DEVICE_PAD && !controls->bindings.codes[DEVICE_PAD][action][0];
}

/* Whether a pad is in the level editor: its stick moves a cursor, A clicks and B leaves. */
static inline bool pad_is_editing(const Situation *now)
{
    return now->workbench->editor.active && now->controls->last_device == DEVICE_PAD;
}

/* The action whose button undoes. While tuning or editing, a pad uses the overlay button. */
static inline Action undo_action(const Situation *now)
{
    const bool at_work = now->panel_open || now->workbench->editor.active;
    return at_work && action_lacks_pad_button(now->controls, ACTION_UNDO) ? ACTION_OVERLAY
                                                                          : ACTION_UNDO;
}

/* For a control that cannot be rebound: the key or the pad's button, whichever is in hand. */
static inline Hint fixed_hint(const Controls *controls, int key, PadButton pad, const char *text)
{
    const Device device = controls->last_device;
    const Button button = {device, device == DEVICE_PAD ? (int)pad : key};
    return key_hint(controls_label(controls, button).text, text);
}

/* A button that has gone down, or is repeating. */
typedef struct Press {
    Button button;
    Action action; /* that it is bound to */
    bool repeat;
} Press;

typedef enum RequestKind {
    REQUEST_NOTHING,
    REQUEST_ACTION, /* index; presses */
    REQUEST_WARN,   /* text */
    REQUEST_QUIT,

    REQUEST_OPEN_BUNDLED, /* text: a name */
    REQUEST_LOAD,         /* text: a path */
    REQUEST_RESUME,

    REQUEST_TAKE_OVER,
    REQUEST_SEEK, /* index: a tick */
    REQUEST_GO_TO_POINTER,
    REQUEST_SELECT_AT_POINTER,
    REQUEST_ZOOM, /* intent: notches of the wheel */

    REQUEST_PANEL,      /* index: a tab */
    REQUEST_TUNE,       /* index: a parameter; intent */
    REQUEST_TUNE_FEEL,  /* index: a figure; intent */
    REQUEST_KEYPAD,     /* for the figure that the panel has begun to type */
    REQUEST_SET_FIGURE, /* text: what was typed there */
    REQUEST_GLIDE,      /* index: a seat; intent: a place on its gauge */
    REQUEST_RESET_TUNING,
    REQUEST_DESELECT,
    REQUEST_PRESET,   /* index */
    REQUEST_EXPORT,   /* index: a target */
    REQUEST_SETTINGS, /* settings */

    REQUEST_TURN_SWITCH,  /* index: of the map */
    REQUEST_CHOOSE_LEVEL, /* index */

    REQUEST_COPY_LINK, /* index: its kind */
    REQUEST_PICK_FILE,
    REQUEST_BACK_UP,
    REQUEST_RENAME_FILE, /* file; text: its new name */
    REQUEST_SHARE_FILE,  /* file */
    REQUEST_DELETE_FILE, /* file */

    REQUEST_OPEN_COURSE,   /* index: of the ladder */
    REQUEST_CHANGE_SEAT,   /* index: its next colour or bot */
    REQUEST_EMPTY_SEAT,    /* index */
    REQUEST_PLAY_TOGETHER, /* text: a bundled name; index: 1 if it is a match */
    REQUEST_SHOW_TOGETHER,
    REQUEST_COPY_CHALLENGE,
    REQUEST_PASTE_CHALLENGE
} RequestKind;

/* Zeroed, it asks for nothing. */
typedef struct Request {
    RequestKind kind;
    int index;
    Intent intent;
    int presses; /* beyond the first */
    const WorkFile *file;
    const Settings *settings;
    const char *text; /* text, file and settings are valid until the screen's next input */
    Cue cue;
    Phrase news;         /* a message to show once the request is done */
    bool begins_gesture; /* starts a new undo step; a held key or a drag continues the last */
} Request;

static inline Request request_for(RequestKind kind, int index)
{
    return (Request){.kind = kind, .index = index};
}

static inline Request request_action(Action action)
{
    return request_for(REQUEST_ACTION, (int)action);
}

#endif
