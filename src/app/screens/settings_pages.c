/* The settings, and the pages that rebind keys and pad buttons. */
#include "app/screens/menu.h"
#include "base/number.h"

enum {
    ITEM_VOLUME = ITEM_OF_PAGE,
    ITEM_MUSIC,
    ITEM_DEAD_ZONE,
    ITEM_REDUCED_MOTION,
    ITEM_FULL_SCREEN,
    ITEM_BINDING, /* index: an action */
    ITEM_RESTORE
};

static void add_slider(Menu *menu, int id, const char *label, float value, const char *help)
{
    Widget *slider = menu_add(menu, WIDGET_SLIDER, id, 0, label, help);
    slider->share = id == ITEM_DEAD_ZONE ? value / WIDEST_DEAD_ZONE : value;
    menu_set_value(slider, phrase("%s%%", number_fixed(100 * value, 0).text).text);
}

static void add_switch(Menu *menu, int id, const char *label, bool on, const char *help)
{
    Widget *widget = menu_add(menu, WIDGET_SWITCH, id, 0, label, help);
    widget->selected = on;
    menu_set_value(widget, on ? "on" : "off");
}

static Phrase list_settings(Menu *menu, const Situation *now)
{
    const Settings *settings = &now->profile->settings;
    add_slider(menu, ITEM_VOLUME, "Volume", settings->volume,
               !now->lacks_sound ? "How loud the game is."
                                 : "There is no sound device, so the game is silent.");
    add_slider(menu, ITEM_MUSIC, "Music", settings->music,
               "How loud it is beside the other sounds.");
    add_slider(menu, ITEM_DEAD_ZONE, "Dead zone", settings->dead_zone,
               "How far the stick can lean before it counts. Raise it if you drift.");
    add_switch(menu, ITEM_REDUCED_MOTION, "Reduced motion", settings->reduced_motion,
               "No shake, hit-stop, ripples, squash or camera lead, and fewer sparks.");
    add_switch(menu, ITEM_FULL_SCREEN, "Full screen", settings->full_screen, "Fill the display.");
    menu_add_button(menu, 2, ITEM_PAGE, MENU_KEYS, "Rebind keys", "Choose a key for each action.");
    menu_add_button(menu, 2, ITEM_PAGE, MENU_PAD, "Rebind pad buttons",
                    "Choose a button for each action.");
    return phrase("Settings");
}

static Device device_of(const Menu *menu)
{
    return menu->page == MENU_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
}

static Phrase list_bindings(Menu *menu, const Situation *now)
{
    const Device device = device_of(menu);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Phrase buttons =
            controls_labels(now->controls, &now->profile->settings.bindings, device, action);
        Widget *row = menu_add(
            menu, WIDGET_ROW, ITEM_BINDING, (int)action, action_info(action)->title,
            "Choose it, then press the new button. If that one is in use, the two actions trade.");
        menu_set_value(row, buttons.text[0] ? buttons.text : "none");
        if (menu->rebinding && (int)action == menu->widgets.focus) {
            menu_set_value(row, device == DEVICE_PAD ? "press a button…" : "press a key…");
            row->help = "The menu's button, or a click, cancels.";
        }
    }
    menu_add(menu, WIDGET_BUTTON, ITEM_RESTORE, 0, "Restore the defaults",
             "For every action on this page.");
    return phrase(device == DEVICE_PAD ? "Pad buttons" : "Keys");
}

/* Starts from the present settings, for the caller to change in menu->wanted. */
static Request ask_for_settings(Menu *menu, const Situation *now)
{
    menu->wanted = now->profile->settings;
    return (Request){.kind = REQUEST_SETTINGS, .settings = &menu->wanted};
}

static float adjusted(float value, Intent intent, float step, float highest)
{
    value = intent.kind == INTENT_SLIDE ? intent.amount * highest : value + intent.amount * step;
    return lw_clamp(roundf(100 * value) / 100, 0, highest);
}

static Request answer(Menu *menu, const Situation *now, Widget widget, Intent intent)
{
    const Request request = ask_for_settings(menu, now);
    Settings *settings = &menu->wanted;
    if (widget.id == ITEM_VOLUME) {
        settings->volume = adjusted(settings->volume, intent, 0.05f, 1);
    } else if (widget.id == ITEM_MUSIC) {
        settings->music = adjusted(settings->music, intent, 0.05f, 1);
    } else if (widget.id == ITEM_DEAD_ZONE) {
        settings->dead_zone = adjusted(settings->dead_zone, intent, 0.01f, WIDEST_DEAD_ZONE);
    } else if (widget.id == ITEM_RESTORE) {
        bindings_restore(&settings->bindings, device_of(menu));
    }
    settings->reduced_motion ^= widget.id == ITEM_REDUCED_MOTION;
    settings->full_screen ^= widget.id == ITEM_FULL_SCREEN;
    menu->rebinding = widget.id == ITEM_BINDING;
    return request;
}

Request menu_rebind(Menu *menu, const Situation *now, Button button)
{
    const Action action = (Action)focused_widget(&menu->widgets)->index;
    menu->rebinding = button_is_left_stick(button);
    if (menu->rebinding || button.device != device_of(menu) ||
        (button_is_usual_menu(button) && action != ACTION_MENU)) {
        return (Request){0};
    }
    if (button_is_modifier(button)) {
        return (Request){.news =
                             phrase("%s makes shortcuts of the other keys, so it cannot be bound.",
                                    button_label(button).text)};
    }
    Request request = ask_for_settings(menu, now);
    Bindings *bindings = &menu->wanted.bindings;
    const Action displaced = bindings_assign(bindings, action, button);
    const Phrase left = displaced == ACTION_NONE
                            ? (Phrase){""}
                            : controls_labels(now->controls, bindings, button.device, displaced);
    if (displaced == ACTION_MENU && !left.text[0]) {
        return (Request){
            .news = phrase("That is the menu's only button. Give the menu another first.")};
    }
    if (displaced != ACTION_NONE) {
        request.news = phrase("That was in use. \"%s\" %s%s.", action_info(displaced)->title,
                              left.text[0] ? "is now on " : "now has no button", left.text);
    } else if (button_digit(button)) {
        request.news = phrase("That key no longer loads a preset. The panel still has them all.");
    }
    return request;
}

const PageKind SETTINGS_PAGE = {list_settings, answer};
const PageKind BINDINGS_PAGE = {list_bindings, answer};
