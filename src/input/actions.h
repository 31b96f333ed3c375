/* Everything that a button can be bound to. Hints, the help page, rebinding, the settings file
 * and the reference in the docs all come from this one table. */
#ifndef INPUT_ACTIONS_H
#define INPUT_ACTIONS_H

#include "base/words.h"
#include "input/buttons.h"

typedef enum Action {
    ACTION_UP, /* those that steer come first */
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_RIGHT,
    ACTION_BOOST,
    ACTION_BRAKE,
    ACTION_NEXT_BODY,
    ACTION_DRAG_DOWN,
    ACTION_DRAG_UP,
    ACTION_PANEL,
    ACTION_OVERLAY,
    ACTION_INSPECT,
    ACTION_TWIN,
    ACTION_SWAP,
    ACTION_EDIT,
    ACTION_RESET,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_ORIGINAL,
    ACTION_SAVE_TUNING,
    ACTION_SAVE_SCENE,
    ACTION_REWIND,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_SLOW,
    ACTION_RESTART,
    ACTION_ZOOM_OUT,
    ACTION_ZOOM_IN,
    ACTION_FEWER,
    ACTION_MORE,
    ACTION_MENU,
    ACTION_LADDER,
    ACTION_HELP,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
} Action;

enum {
    BINDING_SLOTS = 2,

    /* An action's flags */
    REPEATS = 1,   /* while it is held */
    CROWD_ONLY = 2 /* in a crowd it takes its button from any other action, so it may share one */
};

typedef struct ActionInfo {
    const char *name; /* in the settings file */
    const char *title;
    const char *defaults[DEVICE_COUNT]; /* names of buttons */
    unsigned flags;
} ActionInfo;

const ActionInfo *action_info(Action action);
Names action_names(void);

static inline bool action_steers(Action action)
{
    return action <= ACTION_RIGHT;
}

static inline bool action_drags(Action action)
{
    return action == ACTION_DRAG_DOWN || action == ACTION_DRAG_UP;
}

typedef struct Bindings {
    int codes[DEVICE_COUNT][ACTION_COUNT][BINDING_SLOTS];
} Bindings;

Bindings bindings_default(void);
void bindings_restore(Bindings *bindings, Device device);
Action bindings_action(const Bindings *bindings, Button button, bool in_crowd);

/* Reads a list of button names, or "none", into an action's slots. */
bool bindings_read(Bindings *bindings, Device device, Action action, const char *names,
                   Problem *problem);

/* Unbinds a button from any action that cannot share it with `action`, and returns that action. */
Action bindings_take_from_others(Bindings *bindings, Action action, Button button);

/* Makes this the action's first button. If another action had it, that one gets the old button in
 * exchange, and is returned.  */
Action bindings_assign(Bindings *bindings, Action action, Button button);

#endif
