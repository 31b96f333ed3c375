/* Editing, typing, undoing and choosing are within reach of every device, on every screen. */
#include "support/driver.h"
#include "support/fingers.h"
#include "view/modes/mode_view.h"

static const char SHIP[] = "[body ship]\nposition = 0 0\ndrag = 0.1\n";
static const LwVec2 UPRIGHT = {320, 568};

static float drag_at(const Desk *desk)
{
    return player_at(desk)->settings->drag;
}

static void push_stick(Desk *desk, PadAxis axis, int frame_count)
{
    tilt(desk, 0, axis, 1);
    frames(desk, frame_count);
    tilt(desk, 0, axis, 0);
    frames(desk, 20);
}

static bool has_hotspot(Desk *desk, int id)
{
    bool found = false;
    headless_draw(desk->app);
    for (int i = 0; i < desk->app->hotspots.count; i++) {
        found |= desk->app->hotspots.items[i].id == id;
    }
    return found;
}

static void a_pad_edits_with_a_cursor_and_is_done(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    desk->device = DEVICE_PAD;
    tap(desk, "X");
    open_tab(desk, TAB_TOOLS);
    choose_row(desk, "Edit the level");
    frames(desk, 30);
    push_stick(desk, AXIS_LEFT_X, 180);
    assert_true(lw_is_zero(player_at(desk)->position));
    hold(desk, "A", 2);
    frames(desk, 2);
    const Level *level = &world_at(desk)->level;
    assert_int_equal(level->circle_count, 1);
    const LwVec2 first = level->circles[0].centre;
    assert_at_least(first.x, 1500); /* far beyond the first view */
    press(desk, "A");
    push_stick(desk, AXIS_LEFT_Y, 15);
    release(desk, "A");
    frames(desk, 2);
    assert_at_least(level->circles[0].centre.y, first.y + 100);
    tap(desk, "LeftStick");
    assert_near(level->circles[0].radius, 0, 0);
    tap(desk, "Back");
    assert_near(level->circles[0].radius, NEW_ROCK_RADIUS, 0);
    tap(desk, "B");
    assert_false(desk->app->workbench.editor.active);
    frames(desk, 180);
    assert_near(lw_length(desk->app->stage.camera.centre), 0, 1);
    desk_close_and_replay(desk);
}

static void two_fingers_move_and_zoom_the_editor_and_draw_nothing(void **state)
{
    (void)state;
    Desk *desk = phone_open(SHIP, UPRIGHT);
    App *app = desk->app;
    app_do(app, ACTION_EDIT);
    frames(desk, 60);
    const float scale = app_situation(app).layout.scale;
    const LwVec2 held =
        camera_to_world(&app->stage.camera, app->stage.window, lw_scale(lw_vec2(100, 250), scale));
    land(desk, 1, lw_vec2(100, 250));
    land(desk, 2, lw_vec2(200, 250));
    slide(desk, 2, lw_vec2(350, 330));
    slide(desk, 1, lw_vec2(150, 330));
    lift(desk, 1, lw_vec2(150, 330));
    lift(desk, 2, lw_vec2(350, 330));
    frames(desk, 60);
    assert_int_equal(app->workbench.edits.count, 0);
    assert_near(app->stage.camera.zoom, 2, 0.01);
    assert_vec2_near(pixel_of(app, held), 150 * scale, 330 * scale, 1);

    land(desk, 1, lw_vec2(150, 330));
    slide(desk, 1, lw_vec2(150, 400));
    lift(desk, 1, lw_vec2(150, 400));
    assert_vec2_near(world_at(desk)->level.circles[0].centre, held.x, held.y, 1);
    desk_close_and_replay(desk);
}

static void undo_is_in_view_on_every_page_of_the_panel_and_has_a_pad_button(void **state)
{
    (void)state;
    Desk *desk = phone_open(SHIP, UPRIGHT);
    for (PanelTab tab = 0; tab < TAB_COUNT; tab++) {
        app_open_panel(desk->app, tab);
        app_do(desk->app, ACTION_DRAG_UP);
        touch(desk, rect_centre(row_area(desk, "Undo")));
        assert_true(drag_at(desk) == 0.1f);
    }
    desk->device = DEVICE_PAD;
    tap(desk, "RightShoulder");
    tap(desk, "Back");
    assert_true(drag_at(desk) == 0.1f && desk->app->stage.overlay == OVERLAY_OFF);
    tap(desk, "X");
    tap(desk, "Back");
    assert_int_equal(desk->app->stage.overlay, OVERLAY_VECTORS);
    desk_close(desk);
}

static void a_digit_types_in_the_panel_and_is_a_preset_only_among_them(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    tap(desk, "T");
    focus_row(desk, "Top speed");
    tap(desk, "4");
    app_signal(desk->app, &(Signal){.kind = SIGNAL_TEXT, .text = "56"});
    tap(desk, "Enter");
    assert_true(player_at(desk)->settings->max_speed == 456 && drag_at(desk) == 0.1f);
    focus_row(desk, "Drag");
    tap(desk, "Keypad0");
    assert_string_equal(desk->app->panel.field.text, "0");
    tap(desk, "Esc");
    focus_row(desk, "Mover");
    tap(desk, "4");
    assert_int_equal(player_at(desk)->settings->mover, LW_SHIP);
    open_tab(desk, TAB_PRESETS);
    tap(desk, "4");
    assert_true(widget_labelled(desk->app, "Ice")->selected);
    desk_close(desk);
}

static void a_pad_types_a_figure(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    desk->device = DEVICE_PAD;
    tap(desk, "X");
    tap(desk, "Y");
    const char *const keys[] = {"0", ".", "2", "5", "9", "Erase", "Done"};
    for (int i = 0; i < COUNT(keys); i++) {
        choose_row(desk, keys[i]);
    }
    assert_true(drag_at(desk) == 0.25f && desk->app->menu.page == MENU_CLOSED);
    tap(desk, "Y");
    choose_row(desk, "1");
    tap(desk, "B");
    assert_true(drag_at(desk) == 0.25f && desk->app->panel.open && !app_field(desk->app));
    desk_close(desk);
}

static void back_closes_the_typing_then_the_panel_then_the_editor(void **state)
{
    (void)state;
    const Signal back = {.kind = SIGNAL_BACK};
    Desk *desk = desk_open(SHIP);
    App *app = desk->app;
    tap(desk, "B");
    tap(desk, "T");
    tap(desk, "Enter");
    app_signal(app, &(Signal){.kind = SIGNAL_TEXT, .text = "0.5"});
    app_signal(app, &back);
    assert_true(!app_field(app) && app->panel.open && drag_at(desk) == 0.1f);
    app_signal(app, &back);
    assert_true(!app->panel.open && app->workbench.editor.active);
    app_signal(app, &back);
    assert_false(app->workbench.editor.active);
    desk_close(desk);
}

static void a_pads_x_is_challenge_or_standard_on_a_result(void **state)
{
    (void)state;
    for (int tuned = 0; tuned < 2; tuned++) {
        Desk *desk = desk_open("first-light");
        if (tuned) {
            session_act(&desk->app->session, event_set(0, parameter_named("max_speed"),
                                                       player_at(desk)->settings->max_speed + 1));
        }
        drive_gold_run(desk);
        assert_string_equal(session_caveat(&desk->app->session).text,
                            tuned ? "top speed was changed" : "");
        test_copied[0] = '\0';
        desk->device = DEVICE_PAD;
        tap(desk, "X");
        assert_int_equal(test_copied[0] != '\0', !tuned);
        assert_false(desk->app->panel.open || world_at(desk)->state.run.tuned);
        desk_close(desk);
    }
}

static void neither_hints_nor_messages_are_on_a_result(void **state)
{
    (void)state;
    const LwVec2 sizes[] = {{320, 568}, {750, 342}, {750, 420}, {940, 640}, {1280, 720}};
    Desk *desk = desk_open("first-light");
    App *app = desk->app;
    drive_gold_run(desk);
    for (int i = 0; i < COUNT(sizes); i++) {
        app->stage.window = sizes[i];
        const Layout layout = app_situation(app).layout;
        const Rect row = result_button_row(layout.area);
        const Rect card = {row.x, rect_bottom(row) - 340, row.width, 350};
        app->messages.toasts = (Toasts){0};
        const int start = app_draw(app, &BLOCK_FONTS)->vertex_count;
        messages_say(&app->messages,
                     "The challenge is copied. Send it to a friend, who can race it.");
        const Canvas screen = {.list = (DrawList *)app_draw(app, &BLOCK_FONTS),
                               .scale = layout.scale};
        require(rect_gap(bounds_since(&screen, start), card) > 0, "a message is on it at size %d",
                i);
        for (int j = 0; j < app->hotspots.count; j++) {
            const Widget *hint = &app->hotspots.items[j];
            require(hint->id != ACTION_MENU || rect_gap(hint->area, card) > 0,
                    "a hint is under it at size %d", i);
        }
    }
    desk_close(desk);
}

static void a_small_window_shows_the_gear(void **state)
{
    (void)state;
    Desk *desk = desk_open("first-light");
    desk->app->stage.window = lw_vec2(750, 420);
    const LwVec2 pixel = pixel_in_hotspot(desk->app, ACTION_DRAG_UP, 0, 0.5f);
    assert_between(pixel.y, 0, app_situation(desk->app).layout.band.height);
    desk_close(desk);
}

static void the_arrow_under_a_list_scrolls_it_and_chooses_nothing(void **state)
{
    (void)state;
    Desk *desk = phone_open("playground", UPRIGHT);
    app_do(desk->app, ACTION_LADDER);
    const Rect view = open_list(desk->app)->view;
    touch(desk, lw_vec2(rect_centre(view).x, rect_bottom(view) - 6));
    assert_int_equal(desk->app->menu.page, MENU_PLAY);
    assert_at_least(open_list(desk->app)->scroll, view.height / 2);
    desk_close(desk);
}

static void the_next_body_is_hinted_only_where_there_is_one(void **state)
{
    (void)state;
    const char *const scenes[] = {"tests/samples/maps/town.tmx", "playground"};
    for (int i = 0; i < COUNT(scenes); i++) {
        Desk *desk = desk_open(scenes[i]);
        desk->app->stage.window = lw_vec2(1600, 720);
        assert_int_equal(has_hotspot(desk, ACTION_NEXT_BODY), i);
        desk_close(desk);
    }
}

static void the_way_to_the_original_leaves_the_way_to_the_ladder(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    tap(desk, "E");
    desk_quit(desk);
    desk_launch(desk);
    click(desk, pixel_in_hotspot(desk->app, HOTSPOT_BUTTON, ACTION_LADDER, 0.5f), false);
    assert_int_equal(desk->app->menu.page, MENU_PLAY);
    tap(desk, "Esc");
    desk->device = DEVICE_PAD;
    tap(desk, "LeftStick");
    assert_true(desk->app->menu.page == MENU_PLAY && drag_at(desk) != 0.06f);
    desk->device = DEVICE_KEYBOARD;
    tap(desk, "Esc");
    click(desk, pixel_in_hotspot(desk->app, HOTSPOT_BUTTON, ACTION_ORIGINAL, 0.5f), false);
    assert_true(drag_at(desk) == 0.06f);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_edits_with_a_cursor_and_is_done),
        cmocka_unit_test(two_fingers_move_and_zoom_the_editor_and_draw_nothing),
        cmocka_unit_test(undo_is_in_view_on_every_page_of_the_panel_and_has_a_pad_button),
        cmocka_unit_test(a_digit_types_in_the_panel_and_is_a_preset_only_among_them),
        cmocka_unit_test(a_pad_types_a_figure),
        cmocka_unit_test(back_closes_the_typing_then_the_panel_then_the_editor),
        cmocka_unit_test(a_pads_x_is_challenge_or_standard_on_a_result),
        cmocka_unit_test(neither_hints_nor_messages_are_on_a_result),
        cmocka_unit_test(a_small_window_shows_the_gear),
        cmocka_unit_test(the_arrow_under_a_list_scrolls_it_and_chooses_nothing),
        cmocka_unit_test(the_next_body_is_hinted_only_where_there_is_one),
        cmocka_unit_test(the_way_to_the_original_leaves_the_way_to_the_ladder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
