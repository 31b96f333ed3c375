#include "input/actions.h"

#include <string.h>

static const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_UP] = {"up", "Move up", {"W Up", "Up"}, 0},
    [ACTION_LEFT] = {"left", "Move left", {"A Left", "Left"}, 0},
    [ACTION_DOWN] = {"down", "Move down", {"S Down", "Down"}, 0},
    [ACTION_RIGHT] = {"right", "Move right", {"D Right", "Right"}, 0},
    [ACTION_BOOST] = {"boost", "Boost", {"Space", "A RightTrigger"}, 0},
    [ACTION_BRAKE] = {"brake", "Brake", {"LeftShift RightShift", "B LeftTrigger"}, 0},
    [ACTION_NEXT_BODY] = {"next_body", "Next body", {"Tab", "Y"}, 0},
    [ACTION_DRAG_DOWN] = {"drag_down", "Less drag", {"Q LeftBracket", "LeftShoulder"}, REPEATS},
    [ACTION_DRAG_UP] = {"drag_up", "More drag", {"E RightBracket", "RightShoulder"}, REPEATS},
    [ACTION_PANEL] = {"panel", "Tuning panel", {"T", "X"}, 0},
    [ACTION_OVERLAY] = {"overlay", "Vectors overlay", {"G F3", "Back"}, 0},
    [ACTION_INSPECT] = {"inspect", "Select next mind", {"I", ""}, 0},
    [ACTION_TWIN] = {"twin", "Pin a ghost twin", {"C", "RightStick"}, 0},
    [ACTION_SWAP] = {"swap", "Swap with twin", {"V", "RightStickRight"}, 0},
    [ACTION_EDIT] = {"edit", "Edit the level", {"B", ""}, 0},
    [ACTION_RESET] = {"reset", "Reset or delete", {"Delete", "LeftStick"}, 0},
    [ACTION_UNDO] = {"undo", "Undo", {"Z", ""}, REPEATS},
    [ACTION_REDO] = {"redo", "Redo", {"X Y", ""}, REPEATS},
    [ACTION_ORIGINAL] = {"original", "Back to the original", {"O", ""}, 0},
    [ACTION_SAVE_TUNING] = {"save_tuning", "Save tuning", {"F5", ""}, 0},
    [ACTION_SAVE_SCENE] = {"save_scene", "Save scene", {"F6", ""}, 0},
    [ACTION_REWIND] = {"rewind", "Rewind (hold)", {"Backspace", "RightStickLeft"}, 0},
    [ACTION_PAUSE] = {"pause", "Pause", {"P", ""}, 0},
    [ACTION_STEP] = {"step", "Step one tick", {"Period", ""}, REPEATS},
    [ACTION_SLOW] = {"slow", "Slow motion", {"Comma", ""}, 0},
    [ACTION_RESTART] = {"restart", "Restart", {"R", ""}, 0},
    [ACTION_ZOOM_OUT] = {"zoom_out", "Zoom out", {"Minus", "RightStickDown"}, REPEATS},
    [ACTION_ZOOM_IN] = {"zoom_in", "Zoom in", {"Equals", "RightStickUp"}, REPEATS},
    [ACTION_FEWER] = {"fewer", "Smaller crowd", {"N PageDown", "RightStickLeft"}, CROWD_ONLY},
    [ACTION_MORE] = {"more", "Larger crowd", {"M PageUp", "RightStickRight"}, CROWD_ONLY},
    [ACTION_MENU] = {"menu", "Menu", {"Esc", "Start"}, 0},
    [ACTION_LADDER] = {"ladder", "Play: the ladder", {"L", ""}, 0},
    [ACTION_HELP] = {"help", "List the controls", {"H F1", ""}, 0},
    [ACTION_FULL_SCREEN] = {"full_screen", "Full screen", {"F11", ""}, 0},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", {"F12", ""}, 0},
};

const ActionInfo *action_info(Action action)
{
    return &ACTIONS[action];
}

Names action_names(void)
{
    return NAMES_OF(ACTIONS);
}

bool bindings_read(Bindings *bindings, Device device, Action action, const char *names,
                   Problem *problem)
{
    int *slots = bindings->codes[device][action];
    Word word;
    memset(slots, 0, BINDING_SLOTS * sizeof *slots);
    for (int count = 0; take_word(&names, &word) && !same_word(word.text, "none"); count++) {
        if (count == BINDING_SLOTS) {
            return fail_with(problem, "an action takes at most %d buttons", BINDING_SLOTS);
        }
        slots[count] = button_code(device, word.text);
        if (!slots[count]) {
            return fail_with(problem, "there is no button named '%.60s'; write one such as %s",
                             word.text, device == DEVICE_PAD ? "A or LeftShoulder" : "W or Space");
        }
    }
    return true;
}

void bindings_restore(Bindings *bindings, Device device)
{
    Problem problem;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!bindings_read(bindings, device, action, ACTIONS[action].defaults[device], &problem)) {
            give_up(problem.text);
        }
    }
}

Bindings bindings_default(void)
{
    Bindings bindings;
    bindings_restore(&bindings, DEVICE_KEYBOARD);
    bindings_restore(&bindings, DEVICE_PAD);
    return bindings;
}

static int slot_of(const Bindings *bindings, Action action, Button button)
{
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (button.code && bindings->codes[button.device][action][slot] == button.code) {
            return slot;
        }
    }
    return -1;
}

static Action find_action(const Bindings *bindings, Button button, unsigned crowd_flag)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if ((ACTIONS[action].flags & CROWD_ONLY) == crowd_flag &&
            slot_of(bindings, action, button) >= 0) {
            return action;
        }
    }
    return ACTION_NONE;
}

Action bindings_action(const Bindings *bindings, Button button, bool in_crowd)
{
    Action action = find_action(bindings, button, 0);
    Action for_crowd = in_crowd ? find_action(bindings, button, CROWD_ONLY) : ACTION_NONE;
    return for_crowd != ACTION_NONE && action != ACTION_MENU ? for_crowd : action;
}

Action bindings_take_from_others(Bindings *bindings, Action action, Button button)
{
    Action loser = ACTION_NONE;
    for (Action other = 0; other < ACTION_COUNT; other++) {
        int *slots = bindings->codes[button.device][other];
        const bool rivals =
            other != action && !((ACTIONS[other].flags ^ ACTIONS[action].flags) & CROWD_ONLY);
        for (int slot; rivals && (slot = slot_of(bindings, other, button)) >= 0; loser = other) {
            slots[slot] = slots[BINDING_SLOTS - 1];
            slots[BINDING_SLOTS - 1] = 0;
        }
    }
    return loser;
}

Action bindings_assign(Bindings *bindings, Action action, Button button)
{
    int(*codes)[BINDING_SLOTS] = bindings->codes[button.device];
    Action owner = find_action(bindings, button, ACTIONS[action].flags & CROWD_ONLY);
    int old_code = codes[action][0];
    if (owner != ACTION_NONE) {
        int *slots = codes[owner];
        slots[slot_of(bindings, owner, button)] = old_code;
        if (slots[0] == 0) {
            slots[0] = slots[1];
            slots[1] = 0;
        }
    }
    codes[action][0] = button.code;
    return owner == action ? ACTION_NONE : owner;
}
