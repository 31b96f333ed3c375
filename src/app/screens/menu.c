/* What working the menu asks for. */
#include "app/screens/menu.h"

#include "view/ui/pages.h"

void menu_open(Menu *menu, const Situation *now, MenuPage page)
{
    MenuPage previous = menu->page;
    menu->from_main = previous != MENU_CLOSED;
    menu->page = page;
    menu->rebinding = false;
    menu->list.focus = 0;
    menu->list.first = 0;
    menu->list.dragging = false;
    menu_refresh(menu, now);
    list_focus_on(&menu->list, MENU_ROW_PAGE, (int)previous);
}

static Request go_back(Menu *menu, const Situation *now)
{
    if (menu->page == MENU_MAIN || !menu->from_main) {
        menu->page = MENU_CLOSED;
    } else {
        menu_open(menu, now,
                  menu->page == MENU_KEYS || menu->page == MENU_PAD ? MENU_SETTINGS : MENU_MAIN);
    }
    return (Request){.cue = CUE_BACK};
}

static float adjusted(float value, Intent intent, float step, float highest)
{
    value = intent.kind == INTENT_SLIDE ? intent.amount * highest : value + intent.amount * step;
    return lw_clamp(roundf(100 * value) / 100, 0, highest);
}

static bool is_menu_button(Button button)
{
    return button.code == (button.device == DEVICE_PAD ? (int)PAD_START : (int)KEY_ESCAPE);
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

static Request adjust(const Settings *settings, MenuRow row, Intent intent)
{
    switch (row) {
    case MENU_ROW_VOLUME:
        return request_for(REQUEST_VOLUME, 0, adjusted(settings->volume, intent, 0.05f, 1));
    case MENU_ROW_DEAD_ZONE:
        return request_for(REQUEST_DEAD_ZONE, 0,
                           adjusted(settings->dead_zone, intent, 0.01f, WIDEST_DEAD_ZONE));
    case MENU_ROW_REDUCED_MOTION:
        return (Request){.kind = REQUEST_REDUCED_MOTION};
    default:
        return request_action(ACTION_FULL_SCREEN);
    }
}

static Request activate(Menu *menu, const Situation *now, MenuRow row, int index)
{
    switch (row) {
    case MENU_ROW_RESUME:
        menu->page = MENU_CLOSED;
        return (Request){.kind = REQUEST_RESUME};
    case MENU_ROW_ACTION:
        if (index == ACTION_STEP) {
            return (Request){.kind = REQUEST_STEP};
        }
        menu->page = MENU_CLOSED;
        return request_action((Action)index);
    case MENU_ROW_SCENE:
        menu->page = MENU_CLOSED;
        return (Request){.kind = REQUEST_OPEN_BUNDLED, .text = now->scenes->entries[index].name};
    case MENU_ROW_PAGE:
        menu_open(menu, now, (MenuPage)index);
        return (Request){0};
    case MENU_ROW_QUIT:
        return (Request){.kind = REQUEST_QUIT};
    case MENU_ROW_DEFAULT_BINDINGS:
        return request_for(REQUEST_DEFAULT_BINDINGS, index, 0);
    default:
        menu->rebinding = row == MENU_ROW_BINDING;
        return (Request){0};
    }
}

static Request answer(Menu *menu, const Situation *now, Intent intent)
{
    const Row *row = &menu->list.rows[menu->list.focus];
    Request request = {0};
    if (intent.kind == INTENT_ACTIVATE) {
        request = activate(menu, now, (MenuRow)row->id, row->index);
        request.cue = CUE_ACCEPT;
    } else if (intent.kind == INTENT_STEP || intent.kind == INTENT_SLIDE) {
        request = adjust(&now->profile->settings, (MenuRow)row->id, intent);
    }
    if (intent.kind == INTENT_FOCUS || intent.kind == INTENT_STEP) {
        request.cue = CUE_MOVE;
    }
    return request;
}

static Request rebind(Menu *menu, Button button)
{
    const int action = menu->list.rows[menu->list.focus].index;
    menu->rebinding = button_is_left_stick(button);
    bool cancels =
        button.device != menu_device(menu) || (is_menu_button(button) && action != ACTION_MENU);
    if (menu->rebinding || cancels) {
        return (Request){0};
    }
    return (Request){.kind = REQUEST_BIND, .index = action, .button = button};
}

Request menu_press(Menu *menu, const Situation *now, Press press)
{
    const Action action = press.action;
    const Navigation navigation = navigation_for(press.button, action);
    menu_refresh(menu, now);
    if (press.repeat && (menu->rebinding || !list_repeats(&menu->list, navigation))) {
        return (Request){0};
    }
    if (menu->rebinding) {
        return rebind(menu, press.button);
    }
    if (navigation == NAVIGATE_BACK ||
        (menu->page == MENU_HELP && (action == ACTION_HELP || navigation == NAVIGATE_ACCEPT))) {
        return go_back(menu, now);
    }
    if (navigation != NAVIGATE_NONE && menu->page != MENU_HELP) {
        return answer(menu, now, list_navigate(&menu->list, navigation));
    }
    if (action == ACTION_MENU) {
        menu->page = MENU_CLOSED;
    }
    bool works_here =
        action == ACTION_FULL_SCREEN || action == ACTION_SCREENSHOT || action == ACTION_HELP;
    return works_here ? request_action(action) : (Request){0};
}

Request menu_point(Menu *menu, const Situation *now, const Signal *signal, LwVec2 point)
{
    bool click = signal->kind == SIGNAL_CLICK && signal->down;
    menu_refresh(menu, now);
    if (menu->rebinding) {
        menu->rebinding = !click;
        return (Request){0};
    }
    if (click &&
        (menu->page == MENU_HELP || signal->secondary || !rect_contains(menu->list.area, point))) {
        return go_back(menu, now);
    }
    return menu->page == MENU_HELP ? (Request){0}
                                   : answer(menu, now, list_point(&menu->list, signal, point));
}

Rect menu_draw(Menu *menu, const Situation *now, const Frame *frame, bool has_message)
{
    static const char *const titles[] = {[MENU_MAIN] = "Leeway",
                                         [MENU_TIME] = "Time",
                                         [MENU_SETTINGS] = "Settings",
                                         [MENU_KEYS] = "Keys",
                                         [MENU_PAD] = "Pad buttons"};
    Rect lane = rect_inset(canvas_bounds(&frame->screen), SCREEN_MARGIN);
    if (menu->page == MENU_HELP) {
        draw_help(frame);
    } else {
        menu_refresh(menu, now);
        draw_menu(frame, &menu->list, titles[menu->page], !has_message);
        lane.y = rect_bottom(menu->list.area) + 12;
    }
    return lane;
}
