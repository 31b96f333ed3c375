/* The game in a real window, worked by xdotool. It runs in this process, so that each step can
 * wait for its effect instead of for some time. */
#include "app/shell.h"
#include "support/desk.h"
#include "support/desktop.h"

static Desktop desktop;
static Launch launch;
static Path scene_path;
static Shell *shell;
static App *app;

#define play_until(condition)                                                      \
    for (double deadline = clock_seconds() + PATIENCE; !(condition);) {            \
        require(clock_seconds() < deadline, "it never came true: %s", #condition); \
        shell_paced_frame(shell);                                                  \
    }

static int open_desktop(void **state)
{
    (void)state;
    desktop_open(&desktop);
    scratch_write(&desktop.scratch, "open.ini", "[body ship]\ndrag = 0.1\n");
    scene_path = path_of("%s", desktop.scratch.path);
    return 0;
}

static int close_desktop(void **state)
{
    (void)state;
    desktop_close(&desktop);
    return 0;
}

static bool has_focus(void)
{
    return scratch_try(&desktop.scratch, "xdotool getactivewindow getwindowname | grep -x Leeway");
}

static int start(void **state)
{
    (void)state;
    Problem problem;
    launch = launch_default();
    launch.scene = scene_path.text;
    launch.width = 800;
    launch.height = 600;
    shell = shell_open(&launch, &problem);
    require(shell, "%s", problem.text);
    app = shell->app;
    play_until(has_focus() && app_world(app)->state.tick > 10);
    return 0;
}

static int quit(void **state)
{
    (void)state;
    Problem problem;
    return shell_close(shell, &problem) ? 0 : -1;
}

static const LwBody *ship(void)
{
    return world_player(app_world(app));
}

static int tick(void)
{
    return app_world(app)->state.tick;
}

static void point_at(LwVec2 pixel)
{
    LwVec2 whole = {floorf(pixel.x), floorf(pixel.y)};
    xdotool(
        &desktop,
        phrase("getactivewindow mousemove --window %%1 %d %d", (int)whole.x, (int)whole.y).text);
    play_until(lw_distance(app->pointer.pixel, whole) < 1);
}

static void a_slider_is_dragged_the_past_rewound_and_the_tuning_saved_and_reloaded(void **state)
{
    (void)state;
    xdotool(&desktop, "key t keydown d");
    play_until(app->panel.open && tick() > 120 && ship()->position.x > 300);

    point_at(pixel_in_row(app, "Drag", 0.45f));
    xdotool(&desktop, "mousedown 1");
    point_at(pixel_in_row(app, "Drag", 0.8f));
    xdotool(&desktop, "mouseup 1 keyup d");
    play_until(app->panel.widgets.gesture.kind == GESTURE_NONE);
    const float dragged = ship()->settings->drag;
    assert_near(dragged, 0.32, 0.01);

    xdotool(&desktop, "keydown BackSpace");
    play_until(ship()->position.x < 100);
    xdotool(&desktop, "keyup BackSpace key F5");
    play_until(is_saying(app, "tunings/ship-1.ini"));
    assert_true(ship()->settings->drag == dragged);

    xdotool(&desktop, "key t 4");
    play_until(ship()->settings->drag != dragged);
    xdotool(&desktop, "key Escape 3");
    play_until(app->menu.page == MENU_WORK);
    point_at(pixel_in_row(app, "ship-1", 0.5f));
    xdotool(&desktop, "click 1");
    play_until(ship()->settings->drag == dragged);

    scratch_write(&desktop.scratch, "leeway/tunings/ship-1.ini", "[body ship]\ndrag = 0.4\n");
    play_until(ship()->settings->drag == 0.4f);
}

static void a_value_is_typed(void **state)
{
    (void)state;
    xdotool(&desktop, "key t Return");
    play_until(app->panel.field.active);
    xdotool(&desktop, "key 0 period 2 5 Return");
    play_until(!app->panel.field.active);
    assert_true(ship()->settings->drag == 0.25f);
    xdotool(&desktop, "key 0 period 1 2 Return");
    play_until(ship()->settings->drag == 0.12f);
}

/* The frame comes only after all of the keys, as it does on a slow machine. */
static void digits_in_the_same_frame_as_enter_count(void **state)
{
    (void)state;
    xdotool(&desktop, "key t Down");
    play_until(app->panel.open && app->panel.widgets.focus == row_labelled(app, "Top speed"));
    xdotool(&desktop, "key Return 3 4 5 Return");
    play_until(ship()->settings->max_speed != 600 && !app->panel.field.active);
    assert_true(ship()->settings->max_speed == 345);
}

static void a_click_lands_under_the_pointer_after_a_resize(void **state)
{
    (void)state;
    xdotool(&desktop, "getactivewindow windowmove 0 0 windowsize 600 700");
    play_until(app->stage.window.x == 600 && app->stage.window.y == 700);
    point_at(pixel_of(app, lw_vec2(150, -300)));
    xdotool(&desktop, "click 3");
    play_until(app_world(app)->state.autopilot.active);
    assert_vec2_near(app_world(app)->state.autopilot.goal, 150, -300, 1.5);
}

static void full_screen_comes_and_goes(void **state)
{
    (void)state;
    xdotool(&desktop, "key F11");
    play_until(app->stage.window.x == 1280 && app->stage.window.y == 800);
    xdotool(&desktop, "key F11");
    play_until(app->stage.window.x == 800 && app->stage.window.y == 600);
}

static void a_minimised_window_lets_go_and_draws_nothing(void **state)
{
    (void)state;
    xdotool(&desktop, "keydown w");
    play_until(ship()->velocity.y < -50);
    xdotool(&desktop, "getactivewindow windowminimize");
    play_until(app->hidden && lw_is_zero(controls_stick(&app->controls)));
    xdotool(&desktop, "keyup w");
    for (int i = 0; i < 10; i++) {
        assert_false(shell_paced_frame(shell));
    }
}

static void keys_go_by_position_and_show_their_own_names(void **state)
{
    (void)state;
    /* What is printed on the keys that a US keyboard calls W and [ */
    const char *const layouts[][3] = {{"fr", "Z", "Accent"}, {"de", "W", "Ü"}, {"ru", "Ц", "Х"}};
    for (int i = 0; i < COUNT(layouts); i++) {
        scratch_run(&desktop.scratch, phrase("setxkbmap %s", layouts[i][0]).text);
        const Button up = {DEVICE_KEYBOARD, button_code(DEVICE_KEYBOARD, "W")};
        const Button less = {DEVICE_KEYBOARD, button_code(DEVICE_KEYBOARD, "LeftBracket")};
        const float drag = ship()->settings->drag;
        const Overlay overlay = app->stage.overlay;

        /* X key codes are positions: 25 is W, 34 is [ and 42 is G. */
        xdotool(&desktop, "key 34 42 keydown 25");
        play_until(controls_stick(&app->controls).y == -1);
        xdotool(&desktop, "keyup 25");
        play_until(lw_is_zero(controls_stick(&app->controls)));
        assert_between(ship()->settings->drag / drag, 0.8, 0.9);
        assert_true(app->stage.overlay != overlay);
        assert_string_equal(app->host.label_of(up).text, layouts[i][1]);
        assert_string_equal(app->host.label_of(less).text, layouts[i][2]);
    }
}

#define window_test(name) cmocka_unit_test_setup_teardown(name, start, quit)

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(a_slider_is_dragged_the_past_rewound_and_the_tuning_saved_and_reloaded),
        window_test(a_value_is_typed),
        window_test(digits_in_the_same_frame_as_enter_count),
        window_test(a_click_lands_under_the_pointer_after_a_resize),
        window_test(full_screen_comes_and_goes),
        window_test(a_minimised_window_lets_go_and_draws_nothing),
        window_test(keys_go_by_position_and_show_their_own_names),
    };
    return cmocka_run_group_tests(tests, open_desktop, close_desktop);
}
