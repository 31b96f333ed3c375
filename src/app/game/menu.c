/* What working the menu does. */
#include "app/game/app.h"

static void save_if_changed(App *app)
{
    if (app->menu.unsaved) {
        app->menu.unsaved = false;
        app_save_settings(app);
    }
}

void menu_open(App *app, MenuPage page)
{
    Menu *menu = &app->menu;
    MenuPage previous = menu->page;
    save_if_changed(app);
    menu->from_main = previous != MENU_CLOSED;
    menu->page = page;
    menu->rebinding = false;
    menu->list.focus = 0;
    menu->list.first = 0;
    menu->list.dragging = false;
    app->panel.typing = false;
    app->panel.list.dragging = false;
    menu_refresh(app);
    list_focus_on(&menu->list, MENU_ROW_PAGE, (int)previous);
}

void menu_close(App *app)
{
    save_if_changed(app);
    app->menu.page = MENU_CLOSED;
}

static void go_back(App *app)
{
    MenuPage page = app->menu.page;
    audio_cue(app->audio, CUE_BACK);
    if (page == MENU_MAIN || !app->menu.from_main) {
        menu_close(app);
    } else {
        menu_open(app, page == MENU_KEYS || page == MENU_PAD ? MENU_SETTINGS : MENU_MAIN);
    }
}

static void settings_changed(App *app)
{
    app->menu.unsaved = true;
    app_use_settings(app);
}

static float adjusted(float value, Intent intent, float step, float highest)
{
    value = intent.kind == INTENT_SLIDE ? intent.amount * highest : value + intent.amount * step;
    return lw_clamp(roundf(100 * value) / 100, 0, highest);
}

static void adjust(App *app, const Row *row, Intent intent)
{
    Settings *settings = &app->settings;
    if (row->id == MENU_ROW_VOLUME) {
        settings->volume = adjusted(settings->volume, intent, 0.05f, 1);
    } else if (row->id == MENU_ROW_DEAD_ZONE) {
        settings->dead_zone = adjusted(settings->dead_zone, intent, 0.01f, WIDEST_DEAD_ZONE);
    } else if (row->id == MENU_ROW_REDUCED_MOTION) {
        settings->reduced_motion = !settings->reduced_motion;
    } else if (row->id == MENU_ROW_FULL_SCREEN) {
        settings->full_screen = !settings->full_screen;
    }
    settings_changed(app);
}

static void restore_bindings(App *app, Device device)
{
    Bindings defaults = bindings_default();
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            app->settings.bindings.codes[device][action][slot] =
                defaults.codes[device][action][slot];
        }
    }
    settings_changed(app);
}

static void activate(App *app, const Row *row)
{
    switch ((MenuRow)row->id) {
    case MENU_ROW_RESUME:
        app->session.paused = false;
        menu_close(app);
        break;
    case MENU_ROW_ACTION:
        if (row->index == ACTION_STEP) {
            app->session.paused = true;
        } else {
            menu_close(app);
        }
        app_do(app, (Action)row->index, false);
        break;
    case MENU_ROW_SCENE:
        menu_close(app);
        session_open_bundled(app, app->scenes.entries[row->index].name);
        break;
    case MENU_ROW_PAGE:
        menu_open(app, (MenuPage)row->index);
        break;
    case MENU_ROW_QUIT:
        app->quitting = true;
        break;
    case MENU_ROW_BINDING:
        app->menu.rebinding = true;
        break;
    case MENU_ROW_DEFAULT_BINDINGS:
        restore_bindings(app, (Device)row->index);
        break;
    default:
        break;
    }
}

static void carry_out(App *app, Intent intent)
{
    const Row row = app->menu.list.rows[app->menu.list.focus];
    if (intent.kind == INTENT_ACTIVATE) {
        audio_cue(app->audio, CUE_ACCEPT);
        activate(app, &row);
    } else if (intent.kind == INTENT_STEP || intent.kind == INTENT_SLIDE) {
        adjust(app, &row, intent);
    }
    if (intent.kind == INTENT_FOCUS || intent.kind == INTENT_STEP) {
        audio_cue(app->audio, CUE_MOVE);
    }
}

static bool is_menu_button(Button button)
{
    return button.code == (button.device == DEVICE_PAD ? (int)PAD_START : (int)KEY_ESCAPE);
}

static void rebind(App *app, Button button)
{
    Menu *menu = &app->menu;
    Action action = (Action)menu->list.rows[menu->list.focus].index;
    Device device = (Device)(menu->page - MENU_KEYS);
    if (button_is_left_stick(button)) {
        return;
    }
    menu->rebinding = false;
    Action displaced = ACTION_NONE;
    if (button.device != device || (is_menu_button(button) && action != ACTION_MENU)) {
        return;
    }
    if (!bindings_assign(&app->settings.bindings, action, button, &displaced)) {
        app_say(app, "That is the menu's only button. Give the menu another first.");
        return;
    }
    settings_changed(app);
    if (displaced != ACTION_NONE) {
        Button traded = {device, app->settings.bindings.codes[device][displaced][0]};
        app_say(app, "That was in use. \"%s\" is now %s%s.", action_info(displaced)->title,
                traded.code ? "on " : "unbound",
                traded.code ? app->host.label_of(traded).text : "");
    } else if (device == DEVICE_KEYBOARD && button.code >= KEY_1 && button.code <= KEY_9) {
        app_say(app, "That key no longer loads a preset. The panel still has them all.");
    }
    app->controls.repeating = (Button){0}; /* or a newly bound arrow would run on down the list */
}

/* The player's own steering keys work a menu too. */
static Navigation navigation_for(Button button, Action action)
{
    static const Navigation by_action[] = {[ACTION_UP] = NAVIGATE_UP,
                                           [ACTION_LEFT] = NAVIGATE_LEFT,
                                           [ACTION_DOWN] = NAVIGATE_DOWN,
                                           [ACTION_RIGHT] = NAVIGATE_RIGHT,
                                           [ACTION_BOOST] = NAVIGATE_ACCEPT};
    Navigation fixed = navigation_of(button);
    return fixed == NAVIGATE_NONE && action <= ACTION_BOOST && button.device == DEVICE_KEYBOARD
               ? by_action[action]
               : fixed;
}

void menu_press(App *app, Button button, Action action, bool repeat)
{
    Menu *menu = &app->menu;
    Navigation navigation = navigation_for(button, action);
    menu_refresh(app);
    if (repeat) {
        bool slides =
            menu->list.rows[menu->list.focus].kind == ROW_SLIDER && navigation != NAVIGATE_ACCEPT;
        if (!menu->rebinding &&
            (navigation == NAVIGATE_UP || navigation == NAVIGATE_DOWN || slides)) {
            carry_out(app, list_navigate(&menu->list, navigation));
        }
    } else if (menu->rebinding) {
        rebind(app, button);
    } else if (navigation == NAVIGATE_BACK ||
               (menu->page == MENU_HELP &&
                (action == ACTION_HELP || navigation == NAVIGATE_ACCEPT))) {
        go_back(app);
    } else if (navigation != NAVIGATE_NONE && menu->page != MENU_HELP) {
        carry_out(app, list_navigate(&menu->list, navigation));
    } else if (action == ACTION_MENU) {
        menu_close(app);
    } else if (action == ACTION_FULL_SCREEN || action == ACTION_SCREENSHOT ||
               action == ACTION_HELP) {
        app_do(app, action, false);
    }
}

void menu_point(App *app, const Signal *signal)
{
    Menu *menu = &app->menu;
    bool click = signal->kind == SIGNAL_CLICK && signal->down;
    LwVec2 point = app_pointer_on_screen(app);
    menu_refresh(app);
    if (menu->rebinding) {
        menu->rebinding = !click;
    } else if (click && (menu->page == MENU_HELP || signal->secondary ||
                         !rect_contains(menu->list.area, point))) {
        go_back(app);
    } else if (menu->page != MENU_HELP) {
        carry_out(app, list_point(&menu->list, signal, point));
    }
}
