/* Plays at random, through the signals that a window would send. */
#include "soak/soak.h"

static const char *const TYPED[] = {"0",     "1",     "0.5",  "0,15",  "0.001",
                                    "1e-30", "60",    "250",  "10000", "20000",
                                    "1e6",   "-1",    "nan",  "1,500", "fast",
                                    "",      "héllo", "%s%n", "1e999", "日本語日本語日本語日本語"};
static const char *const REPLAYS[] = {"graze-gold", "slalom-gold", "docking-gold", "herding-gold",
                                      "thicket-gold"};
static const LwVec2 WINDOWS[] = {{1280, 720}, {800, 600},  {2560, 1440}, {640, 360},
                                 {64, 64},    {400, 1200}, {3440, 400}};

static int below(Monkey *monkey, int count)
{
    return lw_random_below(&monkey->random, count);
}

static bool one_in(Monkey *monkey, int count)
{
    return below(monkey, count) == 0;
}

static float between(Monkey *monkey, float low, float high)
{
    return lw_mix(low, high, (float)below(monkey, 10001) / 10000);
}

static void send(Monkey *monkey, Signal signal)
{
    app_signal(monkey->app, &signal);
}

static void set_button(Monkey *monkey, Button button, bool down)
{
    bool is_axis = button.device == DEVICE_PAD && button.code > PAD_TOUCHPAD;
    if (button.code && !is_axis) {
        send(monkey, (Signal){.kind = SIGNAL_BUTTON, .button = button, .down = down});
    }
}

static void tap(Monkey *monkey, Button button)
{
    set_button(monkey, button, false);
    set_button(monkey, button, true);
    set_button(monkey, button, false);
}

static void tap_key(Monkey *monkey, int code)
{
    tap(monkey, (Button){DEVICE_KEYBOARD, code});
}

static Button button_for(Monkey *monkey, Action action)
{
    Device device = one_in(monkey, 4) ? DEVICE_PAD : DEVICE_KEYBOARD;
    return (Button){device, monkey->app->controls.bindings.codes[device][action][0]};
}

static void steer(Monkey *monkey)
{
    if (one_in(monkey, 3)) {
        PadAxis axis = one_in(monkey, 2) ? AXIS_LEFT_X : AXIS_LEFT_Y;
        send(monkey, (Signal){.kind = SIGNAL_AXIS, .axis = axis, .value = between(monkey, -1, 1)});
    } else {
        Action action = (Action)below(monkey, ACTION_BRAKE + 1);
        set_button(monkey, button_for(monkey, action),
                   one_in(monkey, action == ACTION_BRAKE ? 6 : 2));
    }
}

static void use_action(Monkey *monkey)
{
    Action action = (Action)below(monkey, ACTION_COUNT);
    Button button = button_for(monkey, action);
    tap(monkey, button);
    if (action == ACTION_REWIND || one_in(monkey, 6)) {
        set_button(monkey, button, true);
    }
}

static void press_anything(Monkey *monkey)
{
    const Button buttons[] = {{DEVICE_KEYBOARD, 1 + below(monkey, KEY_COUNT - 1)},
                              {DEVICE_KEYBOARD, KEY_A + below(monkey, KEY_KEYPAD_ENTER)},
                              {DEVICE_KEYBOARD, KEY_1 + below(monkey, 9)},
                              {DEVICE_PAD, PAD_A + below(monkey, PAD_TOUCHPAD)}};
    tap(monkey, buttons[below(monkey, LENGTH_OF(buttons))]);
}

static void lean_any_axis(Monkey *monkey)
{
    Signal signal = {.kind = SIGNAL_AXIS, .pad = below(monkey, MOST_PADS)};
    signal.axis = (PadAxis)below(monkey, AXIS_COUNT);
    signal.value = between(monkey, signal.axis < AXIS_LEFT_TRIGGER ? -1 : 0, 1);
    send(monkey, signal);
}

static const int FINGERS = 3;

static void click(Monkey *monkey, LwVec2 point, bool secondary, bool down)
{
    send(monkey,
         (Signal){.kind = SIGNAL_CLICK, .point = point, .secondary = secondary, .down = down});
}

static LwVec2 point_in(Monkey *monkey, Rect area)
{
    float x = area.x + between(monkey, 0, area.width);
    float y = area.y + between(monkey, 0, area.height);
    return lw_scale(lw_vec2(x, y), app_situation(monkey->app).layout.scale);
}

/* A drag may go on past the window's edge. */
static void use_mouse(Monkey *monkey)
{
    const LwVec2 screen = app_situation(monkey->app).layout.size;
    Rect area = {-50, -50, screen.x + 100, screen.y + 100};
    LwVec2 point =
        point_in(monkey, one_in(monkey, 4) ? app_situation(monkey->app).layout.timeline : area);
    if (one_in(monkey, 5)) {
        send(monkey, (Signal){.kind = SIGNAL_WHEEL, .value = between(monkey, -3, 3)});
    } else if (one_in(monkey, 2)) {
        send(monkey, (Signal){.kind = SIGNAL_POINTER, .point = point});
    } else {
        click(monkey, point, one_in(monkey, 3), !one_in(monkey, 3));
    }
}

/* Some fingers are lifted that never landed, and some land twice. */
static void use_finger(Monkey *monkey)
{
    static const SignalKind kinds[] = {SIGNAL_FINGER, SIGNAL_FINGER, SIGNAL_FINGER_MOVE,
                                       SIGNAL_FINGER_MOVE, SIGNAL_FINGER_LOST};
    const LwVec2 screen = app_situation(monkey->app).layout.size;
    for (int count = below(monkey, 12); count >= 0; count--) {
        Signal signal = {.kind = kinds[below(monkey, LENGTH_OF(kinds))]};
        signal.finger = below(monkey, FINGERS);
        signal.down = signal.kind == SIGNAL_FINGER && !one_in(monkey, 3);
        signal.point = point_in(monkey, (Rect){0, 0, screen.x, screen.y});
        send(monkey, signal);
    }
}

static void edit_rocks(Monkey *monkey)
{
    if (!monkey->app->workbench.editor.active) {
        tap(monkey, button_for(monkey, ACTION_EDIT));
    }
    for (int tools = below(monkey, TOOL_COUNT); tools > 0; tools--) {
        tap(monkey, button_for(monkey, ACTION_NEXT_BODY));
    }
    LwVec2 point = point_in(monkey, app_situation(monkey->app).layout.area);
    click(monkey, point, false, true);
    point.x += between(monkey, -150, 150);
    send(monkey, (Signal){.kind = SIGNAL_POINTER, .point = point});
    click(monkey, point, false, false);
}

static void type_value(Monkey *monkey)
{
    send(monkey, (Signal){.kind = SIGNAL_TEXT, .text = TYPED[below(monkey, LENGTH_OF(TYPED))]});
    if (one_in(monkey, 5)) {
        tap_key(monkey, KEY_BACKSPACE);
    }
    tap_key(monkey, one_in(monkey, 5) ? KEY_ESCAPE : KEY_ENTER);
}

/* Walks to a row by key or by pad, and then works it in some way. */
static void use_list(Monkey *monkey, const Widgets *list, int steps)
{
    static const int keys[] = {KEY_ENTER, KEY_ENTER, KEY_LEFT, KEY_RIGHT, KEY_DELETE};
    static const int pad_buttons[] = {PAD_A, PAD_A, PAD_LEFT, PAD_RIGHT, PAD_X};
    const bool on_pad = one_in(monkey, 4);
    for (int i = 0; i < steps; i++) {
        const int way = focused_widget(list)->columns > 1 ? below(monkey, 3) : 0;
        tap(monkey, on_pad ? (Button){DEVICE_PAD, PAD_DOWN + way}
                           : (Button){DEVICE_KEYBOARD, KEY_DOWN - way});
    }
    if (on_pad) {
        tap(monkey, (Button){DEVICE_PAD, pad_buttons[below(monkey, LENGTH_OF(pad_buttons))]});
    } else if (one_in(monkey, 3)) {
        LwVec2 point = point_in(monkey, widget_visible_area(list, list->focus));
        bool secondary = one_in(monkey, 6);
        click(monkey, point, secondary, true);
        click(monkey, point, secondary, false);
    } else {
        tap_key(monkey, keys[below(monkey, LENGTH_OF(keys))]);
    }
}

static void work_menu(Monkey *monkey)
{
    const Menu *menu = &monkey->app->menu;
    if (menu->rebinding) {
        press_anything(monkey);
    } else if (one_in(monkey, 12)) {
        tap_key(monkey, KEY_ESCAPE);
    } else if (menu->field.active && one_in(monkey, 6)) {
        type_value(monkey);
    } else if (menu_is_home(menu) && one_in(monkey, 3)) {
        tap_key(monkey, KEY_TAB);
    } else {
        use_list(monkey, &menu->widgets, below(monkey, menu->widgets.count + 1));
    }
}

/* Each kind of widget has the same chance, however many there are of it. */
static void focus_on_any_kind(Monkey *monkey, Widgets *list)
{
    int kinds = 0;
    unsigned seen = 0;
    for (int i = 0; i < list->count; i++) {
        const Widget *widget = &list->items[i];
        if (widget->id >= ITEM_PAGE && widget->kind != WIDGET_HEADING &&
            !(seen >> widget->id & 1)) {
            seen |= 1u << widget->id;
            list->focus = one_in(monkey, ++kinds) ? i : list->focus;
        }
    }
    widgets_show_focus(list);
}

void monkey_work_page(Monkey *monkey, MenuPage page)
{
    App *app = monkey->app;
    if (app->menu.page == MENU_CLOSED || one_in(monkey, 8)) {
        app_open_menu(app, page);
        app_refresh_work_page(app);
    } else if (app->menu.rebinding || (app->menu.field.active && one_in(monkey, 2))) {
        work_menu(monkey);
    } else {
        focus_on_any_kind(monkey, &app->menu.widgets);
        if (focused_widget(&app->menu.widgets)->has_options && one_in(monkey, 2)) {
            tap_key(monkey, KEY_DELETE);
        } else {
            use_list(monkey, &app->menu.widgets, 0);
        }
    }
}

void monkey_work_tab(Monkey *monkey, PanelTab tab)
{
    App *app = monkey->app;
    monkey_rest(monkey);
    app_open_panel(app, tab);
    focus_on_any_kind(monkey, &app->panel.widgets);
    use_list(monkey, &app->panel.widgets, 0);
}

static void work_panel(Monkey *monkey)
{
    const Panel *panel = &monkey->app->panel;
    if (!panel->open) {
        tap(monkey, button_for(monkey, ACTION_PANEL));
    } else if (one_in(monkey, 6) && panel->widgets.count > 0) { /* some take no focus */
        const int widget = one_in(monkey, 2)
                               ? below(monkey, panel->widgets.count)
                               : max_int(panel->widgets.count - 1 - below(monkey, 3), 0);
        const LwVec2 point = point_in(monkey, widget_visible_area(&panel->widgets, widget));
        click(monkey, point, false, true);
        click(monkey, point, false, false);
    } else if (one_in(monkey, 4)) {
        for (int i = 0; i < panel->widgets.count && panel->widgets.focus > 0; i++) {
            tap_key(monkey, KEY_UP);
        }
        use_list(monkey, &panel->widgets, 0);
    } else {
        use_list(monkey, &panel->widgets, below(monkey, panel->widgets.count + 1));
    }
}

/* A tuning, a scene or a broken file. The game may be watching it already. */
static Path write_file(Monkey *monkey)
{
    static const char *const endings[] = {"", "", "[obstacles]\ncircle = 90 0 50\n",
                                          "[obstacles]\ncircle = 0 0 80\ncircle = 200 9 30\n",
                                          "darg = 1\n"};
    Path path = path_of("%s/dropped.ini", monkey->folder);
    Text text = {0};
    Problem problem;
    text_printf(&text, "[body]\ndrag = %s\n", number_text(between(monkey, 0, 1)).text);
    text_add(&text, endings[below(monkey, LENGTH_OF(endings))]);
    insist(write_atomically(path.text, text.chars, text.length, &problem), "%s", problem.text);
    text_free(&text);
    return path;
}

static void handle_file(Monkey *monkey)
{
    Path path = write_file(monkey);
    if (one_in(monkey, 4)) {
        path = path_of("%s", one_in(monkey, 4) ? monkey->folder
                                               : REPLAYS[below(monkey, LENGTH_OF(REPLAYS))]);
    }
    if (one_in(monkey, 2)) {
        send(monkey, (Signal){.kind = SIGNAL_DROP, .text = path.text});
    }
}

/* A challenge, perhaps cut short. */
static void paste(Monkey *monkey)
{
    Text code = {0};
    Problem problem;
    insist(read_file(&code, LEEWAY_CHALLENGE, LONGEST_CHALLENGE, &problem), "%s", problem.text);
    if (one_in(monkey, 2)) {
        code.chars[below(monkey, code.length)] = '\0';
    }
    send(monkey, (Signal){.kind = SIGNAL_PASTE, .text = code.chars});
    text_free(&code);
}

static void disturb(Monkey *monkey)
{
    if (one_in(monkey, 2)) {
        monkey->app->stage.window = WINDOWS[below(monkey, LENGTH_OF(WINDOWS))];
        monkey->app->stage.reading_scale = (float)(1 + below(monkey, 3));
        send(monkey, (Signal){.kind = SIGNAL_EXPOSED});
    } else {
        SignalKind kind = one_in(monkey, 2) ? SIGNAL_FOCUS_LOST : SIGNAL_PAD_LOST;
        send(monkey, (Signal){.kind = kind, .pad = below(monkey, 2)});
    }
}

static void let_go(Monkey *monkey)
{
    for (int code = 1; code < KEY_COUNT; code++) {
        set_button(monkey, (Button){DEVICE_KEYBOARD, code}, false);
    }
    for (int pad = 0; pad < MOST_PADS; pad++) {
        send(monkey, (Signal){.kind = SIGNAL_PAD_LOST, .pad = pad});
    }
    for (int finger = 0; finger < FINGERS; finger++) {
        send(monkey, (Signal){.kind = SIGNAL_FINGER_LOST, .finger = finger});
    }
    click(monkey, monkey->app->pointer.pixel, false, false);
    click(monkey, monkey->app->pointer.pixel, true, false);
}

void monkey_rest(Monkey *monkey)
{
    App *app = monkey->app;
    let_go(monkey);
    while (app->menu.page != MENU_CLOSED || app->panel.field.active) {
        tap_key(monkey, KEY_ESCAPE);
    }
    if (app->session.paused) {
        tap(monkey, button_for(monkey, ACTION_PAUSE));
    }
}

void monkey_act(Monkey *monkey)
{
    static const struct {
        void (*act)(Monkey *monkey);
        int frames; /* between two of them, on average */
    } habits[] = {{use_action, 15},    {work_panel, 12},  {use_mouse, 20},    {press_anything, 80},
                  {lean_any_axis, 80}, {edit_rocks, 150}, {handle_file, 500}, {disturb, 200},
                  {use_finger, 60},    {paste, 1500},     {monkey_rest, 90}};
    const App *app = monkey->app;
    if (one_in(monkey, 8)) {
        steer(monkey);
    }
    if (app->menu.page != MENU_CLOSED && one_in(monkey, 2)) {
        work_menu(monkey);
    } else if (app->panel.field.active && one_in(monkey, 2)) {
        type_value(monkey);
    }
    for (int i = 0; i < LENGTH_OF(habits) && !monkey->calm; i++) {
        if (one_in(monkey, habits[i].frames)) {
            habits[i].act(monkey);
        }
    }
}
