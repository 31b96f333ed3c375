/* The card that Esc brings up. */
#include "app/screens/menu.h"

enum {
    ITEM_RESUME = ITEM_OF_PAGE,
    ITEM_QUIT
};

static const struct {
    const char *label;
    const char *help;
    int codes[DEVICE_COUNT];
} PLACES[] = {{"Play", "The games of the day, the ladder, Graze and the trials.", {KEY_1, PAD_X}},
              {"Lab", "The playground and the other scenes.", {KEY_1 + 1, PAD_Y}},
              {"Your work",
               "All that you have changed, with opening, sharing and backing up.",
               {KEY_1 + 2, PAD_RIGHT_SHOULDER}},
              {"Together",
               "Sumo, races and the playground, with friends or bots.",
               {KEY_1 + 3, PAD_LEFT_SHOULDER}}};

MenuPage pause_shortcut(Button button)
{
    for (int i = 0; i < LENGTH_OF(PLACES); i++) {
        if (button.code == PLACES[i].codes[button.device]) {
            return (MenuPage)(MENU_PLAY + i);
        }
    }
    return MENU_CLOSED;
}

static Phrase list(Menu *menu, const Situation *now)
{
    const bool contest = mode_is_contest(now->session->scene.mode);
    const bool changed = contest ? session_world(now->session)->state.run.tuned
                                 : workbench_has_changes(now->workbench);
    const bool has_map = workbench_source(now->workbench)->map != NULL;
    menu_add_button(menu, 2, ITEM_RESUME, 0, "Resume", "Back to the game.");
    menu_add_button(menu, 2, ITEM_ACTION, ACTION_RESTART, "Restart",
                    "From the start, keeping your changes.");
    if (changed) {
        menu_add_button(menu, 1 + has_map, ITEM_ACTION, ACTION_ORIGINAL,
                        contest ? "Standard run" : "Back to the original",
                        contest ? "From the start, without your changes, so that it counts."
                                : "The scene as it came. Your version stays in Your work.");
    }
    if (has_map) {
        menu_add_button(menu, 1 + changed, ITEM_PAGE, MENU_LEVEL, "Level",
                        "Choose which of the map's layers are solid.");
    }
    menu_add_heading(menu, "HOME   ·   SHARE AND BACK UP IN YOUR WORK");
    for (int i = 0; i < LENGTH_OF(PLACES); i++) {
        const Device device = now->controls->last_device;
        const ButtonName key =
            controls_label(now->controls, (Button){device, PLACES[i].codes[device]});
        Widget *place =
            menu_add_button(menu, 2, ITEM_PAGE, MENU_PLAY + i, PLACES[i].label, PLACES[i].help);
        menu_set_value(place, menu->widgets.for_fingers ? "" : key.text);
    }
    const int columns = now->in_page ? 2 : 3;
    menu_add_button(menu, columns, ITEM_PAGE, MENU_SETTINGS, "Settings",
                    "Sound, motion, the stick, the screen and the buttons.");
    menu_add_button(menu, columns, ITEM_PAGE, MENU_HELP, "Controls", "Every key and button.");
    if (!now->in_page) {
        menu_add_button(menu, columns, ITEM_QUIT, 0, "Quit",
                        work_is_at_risk(&now->workbench->work)
                            ? "Saving has failed, so quitting writes a backup of your work."
                            : "Your work, records and settings are kept.");
    }
    const int lost = now->seats ? seats_first_lost(now->seats) : -1;
    return lost >= 0 ? phrase("Player %d needs a pad", lost + 1) : phrase("Leeway");
}

static Request answer(Menu *menu, const Situation *now, Widget widget, Intent intent)
{
    (void)now;
    (void)intent;
    menu_close(menu);
    return (Request){.kind = widget.id == ITEM_QUIT ? REQUEST_QUIT : REQUEST_RESUME};
}

const PageKind PAUSE_PAGE = {list, answer};
