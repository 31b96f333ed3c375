/* The touch screen: its stick and buttons, its lists, and its layout at every size. */
#include "support/fingers.h"
#include "view/ui/pages.h"

static const LwVec2 UPRIGHT = {390, 750};
static const LwVec2 THUMB = {90, 600};
static const char ALONE[] = "[body ship]\nposition = 0 0\n";

static LwInput input_at(Desk *desk)
{
    frames(desk, 2);
    return world_at(desk)->state.players[0].input;
}

static void the_stick_starts_under_the_thumb_and_trails_it(void **state)
{
    (void)state;
    Desk *desk = phone_open(ALONE, UPRIGHT);
    land(desk, 1, THUMB);
    assert_true(lw_is_zero(input_at(desk).stick));
    slide(desk, 1, lw_add(THUMB, lw_vec2(THUMB_STICK_RADIUS / 2, 0)));
    assert_near(input_at(desk).stick.x, 0.43, 0.02);
    slide(desk, 1, lw_add(THUMB, lw_vec2(200, 0)));
    assert_near(input_at(desk).stick.x, 1, 0.01);
    slide(desk, 1, lw_add(THUMB, lw_vec2(200 - 2 * THUMB_STICK_RADIUS, 0)));
    assert_near(input_at(desk).stick.x, -1, 0.01);

    land(desk, 2, lw_vec2(200, 300)); /* a second finger does not take it */
    slide(desk, 2, lw_vec2(200, 400));
    lift(desk, 2, lw_vec2(200, 400));
    assert_near(input_at(desk).stick.x, -1, 0.01);
    finger_signal(desk, SIGNAL_FINGER_LOST, 1, THUMB, false);
    assert_true(lw_is_zero(input_at(desk).stick));
    desk_close_and_replay(desk);
}

static void a_thumb_rolls_from_brake_to_boost_and_holds_the_drag(void **state)
{
    (void)state;
    Desk *desk = phone_open(ALONE, UPRIGHT);
    land(desk, 1, button_labelled(desk, "brake"));
    assert_near(input_at(desk).brake, 1, 0);
    slide(desk, 1, button_labelled(desk, "boost"));
    assert_near(input_at(desk).brake, 0, 0);
    assert_true(player_at(desk)->boost_ticks > 0);

    const float drag = player_at(desk)->settings->drag;
    land(desk, 2, button_labelled(desk, "more"));
    frames(desk, 10);
    const float after_tap = player_at(desk)->settings->drag;
    frames(desk, 40);
    assert_true(after_tap > drag && player_at(desk)->settings->drag > 1.3f * after_tap);

    land(desk, 3, button_labelled(desk, "brake"));
    app_signal(desk->app, &(Signal){.kind = SIGNAL_FOCUS_LOST});
    assert_near(input_at(desk).brake, 0, 0);
    desk_close_and_replay(desk);
}

static void the_first_touch_presses_no_button_that_was_not_shown(void **state)
{
    (void)state;
    Desk *desk = phone_open(ALONE, UPRIGHT);
    const LwVec2 menu = button_labelled(desk, "menu");
    tap(desk, "G");
    const Situation now = app_situation(desk->app);
    assert_int_equal(screen_buttons(&now).count, 0);
    touch(desk, menu);
    assert_int_equal(desk->app->menu.page, MENU_CLOSED);
    touch(desk, menu);
    assert_int_equal(desk->app->menu.page, MENU_PAUSE);
    desk_close(desk);
}

static void scrolling_chooses_nothing_and_a_flick_runs_to_the_end(void **state)
{
    (void)state;
    Desk *desk = phone_open("playground", lw_vec2(844, 370));
    touch_button(desk, "menu");
    touch(desk, rect_centre(row_area(desk, "Play")));
    LwVec2 point = rect_centre(row_area(desk, "Glide"));
    land(desk, 1, point);
    for (int i = 0; i < 4; i++) {
        point.y -= 45;
        slide(desk, 1, point);
        frames(desk, 1);
    }
    lift(desk, 1, point);
    assert_near(open_list(desk->app)->scroll, 180, 0.01);
    frames(desk, 120);
    assert_int_equal(desk->app->menu.page, MENU_PLAY);
    assert_true(row_area(desk, "Graze").height > 80);
    app_do(desk->app, ACTION_MENU);

    const LwVec2 settings = rect_centre(row_area(desk, "Settings"));
    land(desk, 1, settings);
    finger_signal(desk, SIGNAL_FINGER_LOST, 1, settings, false);
    assert_int_equal(desk->app->menu.page, MENU_PAUSE);
    touch(desk, settings);
    assert_int_equal(desk->app->menu.page, MENU_SETTINGS);
    desk_close(desk);
}

static void a_slider_moves_from_where_it_is_while_the_other_thumb_steers(void **state)
{
    (void)state;
    Desk *desk = phone_open(ALONE, UPRIGHT);
    const float drag = player_at(desk)->settings->drag;
    touch_button(desk, "tune");
    land(desk, 1, lw_vec2(60, 200));
    slide(desk, 1, lw_vec2(60, 100));
    const Rect row = row_area(desk, "Drag");
    const LwVec2 far_end = {rect_right(row) - 60, rect_centre(row).y};
    land(desk, 2, far_end);
    slide(desk, 2, lw_add(far_end, lw_vec2(12, 0)));
    slide(desk, 2, lw_add(far_end, lw_vec2(20, 30)));
    lift(desk, 2, far_end);
    assert_near(input_at(desk).stick.y, -1, 0.01);
    assert_true(player_at(desk)->settings->drag > drag);
    assert_true(player_at(desk)->settings->drag < 2 * drag);
    app_do(desk->app, ACTION_UNDO); /* all of it */
    assert_near(player_at(desk)->settings->drag, drag, 0);

    touch(desk, lw_vec2(rect_right(row) - 30, row.y + 12));
    app_signal(desk->app, &(Signal){.kind = SIGNAL_ANSWER, .text = "lots"});
    assert_true(is_saying(desk->app, "lots") && !desk->app->panel.field.active);
    touch(desk, lw_vec2(rect_right(row) - 30, row.y + 12));
    app_signal(desk->app, &(Signal){.kind = SIGNAL_ANSWER, .text = " 0.4 "});
    assert_near(player_at(desk)->settings->drag, 0.4f, 0);
    touch(desk, rect_centre(widget_part_area(widget_labelled(desk->app, "Drag"), row, PART_RESET)));
    assert_near(player_at(desk)->settings->drag, drag, 0);

    touch(desk, rect_centre(panel_layout(app_situation(desk->app).layout.size).close));
    assert_false(desk->app->panel.open);
    desk_close_and_replay(desk);
}

static void a_finger_edits_the_level_and_scrubs(void **state)
{
    (void)state;
    Desk *desk = phone_open(ALONE, UPRIGHT);
    app_do(desk->app, ACTION_EDIT);
    touch(desk, lw_vec2(100, 250));
    assert_near(world_at(desk)->level.circles[0].radius, NEW_ROCK_RADIUS, 0);
    touch_button(desk, "delete");
    assert_near(world_at(desk)->level.circles[0].radius, 0, 0);
    touch_button(desk, "done");

    frames(desk, 100);
    app_do(desk->app, ACTION_PAUSE);
    touch(desk, rect_centre(app_situation(desk->app).layout.timeline));
    assert_near(tick_at(desk), 50, 2);
    touch_button(desk, "play on");
    assert_true(app_is_running(desk->app));
    desk_close(desk);
}

static void assert_buttons_fit(Desk *desk)
{
    const Situation now = app_situation(desk->app);
    const ScreenButtons buttons = screen_buttons(&now);
    const Layout *layout = &now.layout;
    assert_true(buttons.count >= 4);
    for (int i = 0; i < buttons.count; i++) {
        const ScreenButton *button = &buttons.items[i];
        const Rect square =
            rect_inset((Rect){button->centre.x, button->centre.y, 0, 0}, -button->radius);
        const float css_size = 2 * button->radius * layout->scale / now.stage->reading_scale;
        require(css_size >= 38, "%s is only %.0f px", button->label, css_size);
        require(rect_contains(rect_inset(layout->area, button->radius), button->centre),
                "%s is out of the area", button->label);
        require(layout->card.width == 0 || rect_gap(square, layout->card) >= 0, "%s is on the card",
                button->label);
        require(layout->timeline.width == 0 || rect_gap(square, layout->timeline) >= 0,
                "%s is on the timeline", button->label);
        for (int j = 0; j < i; j++) {
            require(lw_distance(button->centre, buttons.items[j].centre) >=
                        button->radius + buttons.items[j].radius - 0.01f,
                    "%s is on %s", button->label, buttons.items[j].label);
        }
    }
    frames(desk, 1);
}

static void the_buttons_fit_every_phone_and_tablet(void **state)
{
    (void)state;
    const LwVec2 sizes[] = {{320, 500}, {360, 640},  {390, 750},
                            {430, 932}, {768, 1024}, {1024, 1366}};
    const char *const scenes[] = {"playground", "graze", "slalom-gold"};
    for (int i = 0; i < 2 * LENGTH_OF(sizes); i++) {
        const LwVec2 size = sizes[i / 2];
        for (int scene = 0; scene < LENGTH_OF(scenes); scene++) {
            Desk *desk = phone_open(scenes[scene], i % 2 ? lw_vec2(size.y, size.x) : size);
            assert_buttons_fit(desk);
            touch_button(desk, "tune");
            assert_true(desk->app->panel.open);
            assert_buttons_fit(desk);
            desk_close(desk);
        }
    }
}

static void a_sideways_contest_keeps_notices_clear_of_the_countdown_and_thumbs(void **state)
{
    (void)state;
    const LwVec2 sizes[] = {{640, 360}, {844, 370}, {932, 430}};
    for (int i = 0; i < LENGTH_OF(sizes); i++) {
        Desk *desk = phone_open("graze", sizes[i]);
        const Situation now = app_situation(desk->app);
        const Rect notices = now.layout.notices;
        assert_true(notices.y > rect_centre(now.layout.area).y + 50);
        assert_true(rect_gap(notices, resting_stick_area(&now)) > 0);
        assert_true(rect_gap(notices, thumb_buttons_area(&now)) > 0);
        desk_close(desk);
    }
}

static void the_mouse_drags_the_scroll_bar_of_a_long_menu(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    desk->app->stage.window = lw_vec2(940, 640);
    choose_at_home(desk, "Settings", "Rebind keys");
    assert_near(row_area(desk, "Screenshot").height, 0, 0);
    const Rect rows = open_list(desk->app)->view;
    const float bar = rect_right(rows) + 3;
    mouse_drag(desk, lw_vec2(bar, rows.y + 20), lw_vec2(bar + 60, 640));
    assert_int_equal(desk->app->menu.page, MENU_KEYS);
    assert_true(row_area(desk, "Screenshot").height > 0);
    mouse_move(desk, lw_vec2(bar, 0)); /* it has let go */
    assert_true(row_area(desk, "Screenshot").height > 0);
    desk_close(desk);
}

static void a_tap_is_void_if_its_row_has_moved_from_under_it(void **state)
{
    (void)state;
    Desk *desk = phone_open("playground", lw_vec2(844, 390));
    touch_button(desk, "menu");
    const LwVec2 resume = rect_centre(row_area(desk, "Resume"));
    land(desk, 1, resume);
    desk->app->stage.window = lw_vec2(780, 1688);
    lift(desk, 1, resume);
    assert_string_equal(desk->app->session.source.name, "playground");
    assert_int_equal(desk->app->menu.page, MENU_PAUSE);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stick_starts_under_the_thumb_and_trails_it),
        cmocka_unit_test(a_thumb_rolls_from_brake_to_boost_and_holds_the_drag),
        cmocka_unit_test(the_first_touch_presses_no_button_that_was_not_shown),
        cmocka_unit_test(scrolling_chooses_nothing_and_a_flick_runs_to_the_end),
        cmocka_unit_test(a_slider_moves_from_where_it_is_while_the_other_thumb_steers),
        cmocka_unit_test(a_finger_edits_the_level_and_scrubs),
        cmocka_unit_test(the_buttons_fit_every_phone_and_tablet),
        cmocka_unit_test(a_sideways_contest_keeps_notices_clear_of_the_countdown_and_thumbs),
        cmocka_unit_test(the_mouse_drags_the_scroll_bar_of_a_long_menu),
        cmocka_unit_test(a_tap_is_void_if_its_row_has_moved_from_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
