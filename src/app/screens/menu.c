/* What all pages of the menu share. */
#include "app/screens/menu.h"

#include <stdlib.h>

#include "view/draw/shapes.h"
#include "view/palette.h"
#include "view/scenery/plan.h"

static const PageKind *const KINDS[MENU_PAGE_COUNT] = {
    [MENU_PLAY] = &PLAY_PAGE,        [MENU_LAB] = &LAB_PAGE,       [MENU_WORK] = &WORK_PAGE,
    [MENU_PAUSE] = &PAUSE_PAGE,      [MENU_FILE] = &FILE_PAGE,     [MENU_TYPING] = &TYPING_PAGE,
    [MENU_DELETE] = &DELETE_PAGE,    [MENU_BROWSE] = &BROWSE_PAGE, [MENU_SETTINGS] = &SETTINGS_PAGE,
    [MENU_KEYS] = &BINDINGS_PAGE,    [MENU_PAD] = &BINDINGS_PAGE,  [MENU_LEVEL] = &LEVEL_PAGE,
    [MENU_TOGETHER] = &TOGETHER_PAGE};

void menu_free_lists(Menu *menu)
{
    work_page_free(&menu->work);
    free(menu->listing.files);
    menu->listing = (Listing){0};
}

void menu_free(Menu *menu)
{
    widgets_free(&menu->widgets);
    menu_free_lists(menu);
}

Phrase menu_refresh(Menu *menu, const Situation *now)
{
    if (menu->page == MENU_CLOSED) {
        return (Phrase){""};
    }
    Widgets *widgets = &menu->widgets;
    widgets->count = 0;
    widgets->for_fingers = controls_by_touch(now->controls);
    const PageKind *kind = KINDS[menu->page];
    if (!kind) { /* the page of controls, which a press anywhere closes */
        widgets_place(widgets, WIDGET_AREA, ITEM_BACK, 0,
                      (Rect){0, 0, now->layout.size.x, now->layout.size.y});
        widgets_lay_out(widgets, (Rect){0});
        return (Phrase){""};
    }
    if (menu_is_home(menu)) {
        Widget *tabs = widgets_add(widgets, WIDGET_TABS, ITEM_PLACES, (int)menu->page - MENU_PLAY,
                                   "", "Play|Lab|Your work|Together");
        tabs->fixed = true;
        tabs->area = home_layout(now->layout.size).tabs;
    }
    const Phrase title = kind->list(menu, now);
    const PageLayout layout = menu_is_home(menu) ? home_layout(now->layout.size)
                              : menu->page == MENU_LEVEL
                                  ? picture_card_layout(now->layout.size, &menu->picture)
                                  : card_layout(now->layout.size, widgets_height(widgets));
    widgets_place(widgets, WIDGET_AREA, ITEM_BACK, 0, layout.close);
    widgets->surface = layout.card;
    widgets_lay_out(widgets, layout.view);
    return title;
}

void menu_open(Menu *menu, const Situation *now, MenuPage page)
{
    menu_step_to(menu, page);
    menu_refresh(menu, now);
    if (page == MENU_PLAY || page == MENU_LAB) {
        focus_on_scene(menu, now);
    } else if (page == MENU_TOGETHER) {
        widgets_focus_on(&menu->widgets, ITEM_OF_PAGE,
                         max_int(catalogue_find(now->arenas, &now->session->source), 0));
    }
}

Request menu_go_back(Menu *menu, const Situation *now)
{
    menu_step_back(menu);
    menu_refresh(menu, now);
    return (Request){.cue = CUE_BACK};
}

static Request change_place(Menu *menu, const Situation *now, int step)
{
    const int places = MENU_TOGETHER - MENU_PLAY + 1;
    const int place = ((int)menu->page - MENU_PLAY + step + places) % places;
    menu_open(menu, now, (MenuPage)(MENU_PLAY + place));
    return (Request){.cue = CUE_MOVE};
}

static Request answer(Menu *menu, const Situation *now, Intent intent)
{
    const Widget widget = *focused_widget(&menu->widgets);
    const bool activates = intent.kind == INTENT_ACTIVATE;
    Request request = {0};
    if (intent.kind == INTENT_LEAVE || (activates && widget.id == ITEM_BACK)) {
        return menu_go_back(menu, now);
    }
    if (intent.kind == INTENT_STEP && widget.id == ITEM_PLACES) {
        change_place(menu, now, (int)intent.amount);
        menu->widgets.focus = 0;
    } else if (activates && widget.id == ITEM_PAGE) {
        menu_open(menu, now, (MenuPage)widget.index);
    } else if (activates && widget.id == ITEM_ACTION) {
        menu_close(menu);
        request = request_action((Action)widget.index);
    } else if (intent.kind != INTENT_NONE && intent.kind != INTENT_FOCUS &&
               intent.kind != INTENT_RESET && widget.id >= ITEM_OF_PAGE && KINDS[menu->page]) {
        const MenuPage page = menu->page;
        request = KINDS[page]->answer(menu, now, widget, intent);
        if (menu->page != page) {
            menu_refresh(menu, now);
        }
    }
    const bool moves = intent.kind == INTENT_FOCUS || intent.kind == INTENT_STEP;
    request.cue = moves ? CUE_MOVE : CUE_NONE;
    request.cue = activates ? CUE_ACCEPT : request.cue;
    return request;
}

/* The player's own steering keys work a menu too. */
static Navigation navigation_for(Button button, Action action)
{
    static const Navigation by_action[] = {[ACTION_UP] = NAVIGATE_UP,
                                           [ACTION_LEFT] = NAVIGATE_LEFT,
                                           [ACTION_DOWN] = NAVIGATE_DOWN,
                                           [ACTION_RIGHT] = NAVIGATE_RIGHT,
                                           [ACTION_BOOST] = NAVIGATE_ACCEPT};
    const Navigation fixed = navigation_of(button);
    return fixed == NAVIGATE_NONE && (action_steers(action) || action == ACTION_BOOST) &&
                   button.device == DEVICE_KEYBOARD
               ? by_action[action]
               : fixed;
}

static Request press_while_typing(Menu *menu, const Situation *now, Press press)
{
    const Navigation navigation = press.repeat ? NAVIGATE_NONE : navigation_of(press.button);
    if (press.button.code == KEY_BACKSPACE) {
        field_erase(&menu->field);
    }
    if (navigation == NAVIGATE_BACK) {
        return menu_go_back(menu, now);
    }
    return navigation == NAVIGATE_ACCEPT ? menu_finish_typing(menu) : (Request){0};
}

/* For a button that does not navigate. */
static Request press_other(Menu *menu, const Situation *now, Press press)
{
    const Button button = press.button;
    const Action action = press.action;
    const bool turns_back = button_is(button, DEVICE_PAD, PAD_LEFT_SHOULDER);
    if (menu_is_home(menu) && (turns_back || button_is(button, DEVICE_PAD, PAD_RIGHT_SHOULDER) ||
                               button_is(button, DEVICE_KEYBOARD, KEY_TAB))) {
        return change_place(menu, now, turns_back ? -1 : 1);
    }
    if ((button_is(button, DEVICE_PAD, PAD_X) || button_is(button, DEVICE_KEYBOARD, KEY_DELETE)) &&
        focused_widget(&menu->widgets)->has_options) {
        return answer(menu, now, (Intent){INTENT_OPTIONS, 0});
    }
    if (menu->page == MENU_PAUSE && pause_shortcut(button) != MENU_CLOSED) {
        menu_open(menu, now, pause_shortcut(button));
        return (Request){.cue = CUE_ACCEPT};
    }
    if (action == ACTION_HELP && menu->page == MENU_HELP) {
        return menu_go_back(menu, now);
    }
    if (action == ACTION_MENU || (action == ACTION_LADDER && menu->page == MENU_PLAY)) {
        menu_close(menu);
        return (Request){.cue = CUE_BACK};
    }
    const bool works_here = action == ACTION_FULL_SCREEN || action == ACTION_SCREENSHOT ||
                            action == ACTION_HELP || action == ACTION_LADDER;
    return works_here ? request_action(action) : (Request){0};
}

Request menu_press(Menu *menu, const Situation *now, Press press)
{
    const Navigation navigation = navigation_for(press.button, press.action);
    menu_refresh(menu, now);
    if (menu->field.active && press.button.device == DEVICE_KEYBOARD) {
        return press_while_typing(menu, now, press);
    }
    if (menu->page == MENU_TYPING && press.action == ACTION_MENU && !press.repeat) {
        return menu_finish_typing(menu);
    }
    if (press.repeat && (menu->rebinding || !widgets_repeat(&menu->widgets, navigation))) {
        return (Request){0};
    }
    if (menu->rebinding) {
        return menu_rebind(menu, now, press.button);
    }
    if (navigation == NAVIGATE_BACK) {
        return menu_go_back(menu, now);
    }
    return navigation == NAVIGATE_NONE
               ? press_other(menu, now, press)
               : answer(menu, now, widgets_navigate(&menu->widgets, navigation));
}

Request menu_point(Menu *menu, const Situation *now, PointerEvent event)
{
    menu_refresh(menu, now);
    if (menu->rebinding) {
        menu->rebinding = event.phase != POINTER_DOWN;
        return (Request){0};
    }
    return answer(menu, now, widgets_point(&menu->widgets, event));
}

static void add_hints(PageWords *words, const Menu *menu, const Controls *controls)
{
    const bool types = menu->field.active && controls->last_device != DEVICE_PAD;
    const char *options =
        menu->page == MENU_TOGETHER ? "empty the seat" : "share, rename or delete";
    words->hints[words->hint_count++] =
        fixed_hint(controls, KEY_ENTER, PAD_A, types ? "done" : "choose");
    if (focused_widget(&menu->widgets)->has_options) {
        words->hints[words->hint_count++] = fixed_hint(controls, KEY_DELETE, PAD_X, options);
    }
    if (menu_is_home(menu)) {
        words->hints[words->hint_count++] =
            fixed_hint(controls, KEY_TAB, PAD_RIGHT_SHOULDER, "next place");
    }
    words->hints[words->hint_count++] = fixed_hint(controls, KEY_ESCAPE, PAD_B, "back");
}

Rect menu_draw(Menu *menu, const Situation *now, const Frame *frame, bool has_message)
{
    Rect lane = rect_inset(canvas_bounds(&frame->screen), SCREEN_MARGIN);
    if (menu->page == MENU_HELP) {
        draw_help(frame);
        return lane;
    }
    PageWords words = {.title = menu_refresh(menu, now),
                       .is_typed = menu->page == MENU_TYPING,
                       .with_help = !has_message};
    if (!has_message) {
        add_hints(&words, menu, now->controls);
    }
    (menu_is_home(menu) ? draw_home : draw_menu_card)(frame, &menu->widgets, &words);
    if (menu->page == MENU_LEVEL) {
        draw_round_rect(&frame->screen, menu->picture, 8, NIGHT);
        draw_plan(&frame->screen, rect_inset(menu->picture, 8), workbench_source(now->workbench));
    }
    lane.y = rect_bottom(menu->widgets.view) + 8;
    return lane;
}
