/* Controls do what they look like, by mouse, finger, keys and pad. */
#include "support/driver.h"
#include "support/fingers.h"

static const LwVec2 UPRIGHT = {390, 664};

static float drag_at(const Desk *desk)
{
    return player_at(desk)->settings->drag;
}

static void type(Desk *desk, const char *text)
{
    app_signal(desk->app, &(Signal){.kind = SIGNAL_TEXT, .text = text});
}

static void shortcut(Desk *desk, const char *key, bool shifted)
{
    const Button button = {DEVICE_KEYBOARD, button_code(DEVICE_KEYBOARD, key)};
    app_signal(desk->app, &(Signal){SIGNAL_BUTTON, button, true, .is_shortcut = true,
                                    .shifted = shifted, .letter = (char)(key[0] - 'A' + 'a')});
    frames(desk, 40);
    release(desk, key);
}

static void double_click(Desk *desk, LwVec2 pixel)
{
    click(desk, pixel, false);
    frames(desk, 8);
    app_signal(desk->app, &(Signal){.kind = SIGNAL_CLICK, .point = pixel, .down = true});
    app_signal(desk->app, &(Signal){.kind = SIGNAL_CLICK, .point = pixel});
}

static void the_gauge_is_a_slider_for_a_mouse_and_a_finger(void **state)
{
    (void)state;
    for (int by_finger = 0; by_finger < 2; by_finger++) {
        Desk *desk = by_finger ? phone_open("playground", UPRIGHT) : desk_open("playground");
        const float scale = app_situation(desk->app).layout.scale;
        const LwVec2 from = pixel_in_hotspot(desk->app, HOTSPOT_GAUGE, 0, 0.5f);
        const LwVec2 to = pixel_in_hotspot(desk->app, HOTSPOT_GAUGE, 0, 0.8f);
        if (by_finger) {
            land(desk, 1, lw_scale(from, 1 / scale));
            slide(desk, 1, lw_scale(to, 1 / scale));
            frames(desk, 5);
            lift(desk, 1, lw_scale(to, 1 / scale));
        } else {
            mouse_drag(desk, from, to);
        }
        const Gauge *gauge = &desk->app->stage.gauges[0];
        assert_near(gauge->glide / gauge_glide_at(gauge, 0.8f), 1, 0.05);
        assert_true(drag_at(desk) > 0.2f && lw_is_zero(player_at(desk)->velocity));
        tap(desk, "Z");
        assert_true(drag_at(desk) == 0.06f);
        desk_close_and_replay(desk);
    }
}

static void a_choice_steps_either_way_and_the_tabs_stay_in_view(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body a]\nmover = walker\n");
    tap(desk, "T");
    click(desk, pixel_in_part(desk->app, "Mover", PART_LESS, 0.5f), false);
    assert_int_equal(player_at(desk)->settings->mover, LW_SHIP);
    click(desk, pixel_in_part(desk->app, "Mover", PART_MORE, 0.5f), false);
    assert_int_equal(player_at(desk)->settings->mover, LW_WALKER);
    app_signal(desk->app, &(Signal){.kind = SIGNAL_WHEEL, .value = -30});
    assert_at_least(desk->app->panel.widgets.scroll, 100);
    click(desk, pixel_in_row(desk->app, "", 0.4f), false);
    assert_int_equal(desk->app->panel.tab, TAB_PRESETS);
    desk_close(desk);
}

static void a_double_click_is_one_action_and_a_press_that_slips_off_is_none(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    double_click(desk, pixel_in_hotspot(desk->app, HOTSPOT_BUTTON, ACTION_LADDER, 0.5f));
    assert_int_equal(desk->app->menu.page, MENU_PLAY);
    tap(desk, "Esc");
    tap(desk, "Esc");
    mouse_drag(desk, pixel_in_row(desk->app, "Settings", 0.5f),
               pixel_in_row(desk->app, "Quit", 0.5f));
    assert_true(desk->app->menu.page == MENU_PAUSE && !desk->app->quitting);
    double_click(desk, pixel_in_row(desk->app, "Settings", 0.5f));
    assert_int_equal(desk->app->menu.page, MENU_SETTINGS);
    assert_false(desk->app->profile.settings.full_screen || desk->app->profile.settings_unsaved);
    desk_close(desk);
}

static void a_race_ignores_presets_and_names_what_cost_the_medal(void **state)
{
    (void)state;
    Desk *desk = desk_open("[scene]\nmode = slalom\n[body ship]\n[course]\ngate = 90 -90 90 90\n");
    tap(desk, "3");
    assert_false(world_at(desk)->state.run.tuned);
    click(desk, pixel_of(desk->app, lw_vec2(300, 0)), true);
    frames(desk, 300);
    assert_string_equal(session_caveat(&desk->app->session).text, "a right click steered it");
    tap(desk, "C");
    assert_false(world_has_twin(world_at(desk)));
    tap(desk, "R");
    tap(desk, "E");
    hold(desk, "D", 300);
    assert_string_equal(session_caveat(&desk->app->session).text, "drag was changed");
    tap(desk, "R");
    hold(desk, "D", 300);
    click(desk, pixel_in_hotspot(desk->app, HOTSPOT_BUTTON, ACTION_ORIGINAL, 0.5f), false);
    assert_false(world_at(desk)->state.run.tuned || is_saying(desk->app, "Your changes stay"));
    desk_close(desk);
}

static void a_preset_is_marked_and_named_and_goes_to_the_body_that_is_meant(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    tap(desk, "I");
    tap(desk, "4");
    assert_true(is_saying(desk->app, "Ice, for ship"));
    tap(desk, "T");
    open_tab(desk, TAB_PRESETS);
    assert_true(widget_labelled(desk->app, "Ice")->selected);
    click(desk, pixel_in_row(desk->app, "Kart", 0.5f), false);
    assert_true(widget_labelled(desk->app, "Kart")->selected &&
                !widget_labelled(desk->app, "Ice")->selected);
    tap(desk, "E");
    open_tab(desk, TAB_FILES);
    choose_row(desk, "Export for Godot");
    assert_true(is_saying(desk->app, "kart-godot-1"));
    desk_close(desk);
}

static void a_tuning_leaves_a_levels_hero_its_size_and_the_level_has_no_invitation(void **state)
{
    (void)state;
    Desk *desk = desk_open("tests/frozen/level.csv");
    app_signal(desk->app, &(Signal){.kind = SIGNAL_DROP, .text = "assets/presets/4-ice.ini"});
    assert_true(player_at(desk)->settings->radius == 6 &&
                player_at(desk)->settings->mover == LW_CONTROLLER);
    assert_true(app_situation(desk->app).layout.offer.width == 0);
    desk_close(desk);
}

static void the_editor_deletes_with_any_tool_and_leaves_the_cards_alone(void **state)
{
    (void)state;
    Desk *desk = desk_open("[scene]\nsize = 4000 3000\n[body a]\nposition = 2000 "
                           "1500\n[obstacles]\ncircle = 2200 1500 90\nbox = 2200 1500 40 40\n");
    tap(desk, "B");
    click(desk, lw_vec2(1200, 60), false);
    click(desk, lw_vec2(60, 590), false);
    assert_int_equal(desk->app->workbench.edits.count, 0);
    click(desk, pixel_of(desk->app, lw_vec2(2200, 1500)), true);
    assert_true(lw_arena_clearance(world_at(desk)->arena, (LwProbe){{2270, 1500}, 1, 1}, 1) < 0);
    tap(desk, "Tab");
    tap(desk, "Delete");
    const LwProbe middle = {{2200, 1500}, 1, 1};
    assert_true(lw_arena_clearance(world_at(desk)->arena, middle, 1) > 0);
    shortcut(desk, "Z", false);
    assert_int_equal(desk->app->workbench.edits.done, 1);
    shortcut(desk, "Z", true);
    assert_int_equal(desk->app->workbench.edits.done, 2);
    desk_close_and_replay(desk);
}

static void a_shortcut_is_not_its_plain_key(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    shortcut(desk, "E", false);
    shortcut(desk, "D", false);
    shortcut(desk, "Q", false);
    assert_true(drag_at(desk) == 0.06f && lw_is_zero(player_at(desk)->velocity) &&
                desk->app->quitting);
    desk_close(desk);
}

static void a_typed_value_counts_however_the_typing_ends(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n");
    tap(desk, "T");
    choose_row(desk, "Drag");
    type(desk, "0.2");
    click(desk, lw_vec2(300, 200), false);
    assert_true(drag_at(desk) == 0.2f);
    choose_row(desk, "Drag");
    app_signal(desk->app, &(Signal){.kind = SIGNAL_PASTE, .text = "0.3\n"});
    tap(desk, "Tab");
    assert_true(drag_at(desk) == 0.3f);

    const struct {
        const char *label;
        FeelFigure figure;
        float value;
    } figures[] = {{"Stops after", FEEL_STOP_TIME, 7.6f},
                   {"Reverses in", FEEL_REVERSAL_TIME, 0.5f},
                   {"Turn radius", FEEL_TURN_RADIUS, 76}};
    for (int i = 0; i < COUNT(figures); i++) {
        choose_row(desk, figures[i].label);
        tap(desk, "7");
        type(desk, phrase("%g", figures[i].value).text);
        tap(desk, "Enter");
        assert_int_equal(player_at(desk)->settings->mover, LW_SHIP);
        assert_near(feel_measure(player_at(desk)->settings, figures[i].figure, 1.0f / 60) /
                        figures[i].value,
                    1, 0.02);
    }
    choose_row(desk, "Drag");
    type(desk, "0.4");
    desk_quit(desk);
    desk_launch(desk);
    assert_true(drag_at(desk) == 0.4f);
    desk_close(desk);
}

static ButtonName label_in_a_page(Button button)
{
    const ButtonName name = button_label(button);
    return name.text[0] == 'F' && name.text[1] ? (ButtonName){""} : name;
}

static void rebinding_loses_no_action_in_silence_and_never_the_menu(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n");
    desk->app->controls.key_label = label_in_a_page;
    choose_at_home(desk, "Settings", "Rebind keys");
    choose_row(desk, "Brake");
    tap(desk, "LeftCtrl");
    assert_true(is_saying(desk->app, "makes shortcuts"));
    choose_row(desk, "Screenshot");
    tap(desk, "T");
    assert_true(is_saying(desk->app, "\"Tuning panel\" now has no button"));
    choose_row(desk, "Menu");
    tap(desk, "J");
    choose_row(desk, "Full screen");
    tap(desk, "J");
    assert_true(is_saying(desk->app, "the menu's only button"));
    tap(desk, "J");
    assert_int_equal(desk->app->menu.page, MENU_CLOSED);
    tap(desk, "Esc");
    assert_int_equal(desk->app->menu.page, MENU_PAUSE);
    desk_close(desk);
}

static void enter_has_one_meaning_on_a_result(void **state)
{
    (void)state;
    Desk *desk = desk_open("first-light");
    drive_gold_run(desk);
    bindings_assign(&desk->app->controls.bindings, ACTION_BOOST,
                    (Button){DEVICE_KEYBOARD, KEY_ENTER});
    tap(desk, "Enter");
    assert_string_equal(desk->app->session.source.name, "first-light");
    assert_false(run_is_over(&world_at(desk)->state.run));
    desk_close(desk);
}

static void an_idle_pad_does_not_bend_the_one_in_use(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n");
    tilt(desk, 1, AXIS_LEFT_Y, 0.21f);
    tilt(desk, 0, AXIS_LEFT_X, 1);
    tilt(desk, 1, AXIS_LEFT_Y, 0.22f);
    frames(desk, 30);
    tilt(desk, 0, AXIS_LEFT_X, 0);
    frames(desk, 30);
    assert_true(player_at(desk)->position.x > 10 && player_at(desk)->position.y == 0);
    desk_close(desk);
}

static void a_fingers_near_miss_changes_nothing_and_a_flick_coasts(void **state)
{
    (void)state;
    Desk *desk = phone_open("playground", UPRIGHT);
    tap(desk, "E");
    touch(desk, lw_vec2(100, 300));
    touch_button(desk, "tune");
    const Rect row = row_area(desk, "Drag");
    const float drag = drag_at(desk);
    touch(desk, lw_vec2(row.x + 20, row.y + 20));
    touch(desk, lw_vec2(row.x + row.width / 3, rect_bottom(row) - 10));
    touch(desk, lw_vec2(rect_right(row) - 30, rect_bottom(row) - 10));
    assert_true(drag_at(desk) == drag && desk->app->panel.field.active);
    assert_string_equal(desk->app->panel.field.prompt.text, "Drag");

    app_do(desk->app, ACTION_LADDER);
    const LwVec2 on_help = {200, rect_bottom(desk->app->menu.widgets.view) + 15};
    land(desk, 1, on_help);
    for (int i = 1; i <= 5; i++) {
        slide(desk, 1, lw_vec2(200, on_help.y - 20 * (float)i));
        frames(desk, 1);
    }
    lift(desk, 1, lw_vec2(200, on_help.y - 100));
    frames(desk, 30);
    assert_int_equal(desk->app->menu.page, MENU_PLAY);
    assert_at_least(desk->app->menu.widgets.scroll, 200);
    app_signal(desk->app, &(Signal){.kind = SIGNAL_BACK});
    assert_int_equal(desk->app->menu.page, MENU_CLOSED);
    desk_close(desk);
}

static void each_place_is_two_presses_away_and_the_pause_card_never_scrolls(void **state)
{
    (void)state;
    const char *const buttons[][4] = {{"Esc", "1", "2", "3"}, {"Start", "X", "Y", "RightShoulder"}};
    Desk *desk = phone_open("playground", lw_vec2(750, 342));
    workbench_choose_preset(&desk->app->workbench, 3);
    touch_button(desk, "menu");
    assert_true(open_list(desk->app)->height <= open_list(desk->app)->view.height);
    for (desk->device = 0; desk->device < DEVICE_COUNT; desk->device++) {
        for (int place = 0; place < 3; place++) {
            menu_close(&desk->app->menu);
            tap(desk, buttons[desk->device][0]);
            tap(desk, buttons[desk->device][1 + place]);
            assert_int_equal(desk->app->menu.page, MENU_PLAY + place);
        }
    }
    desk_close(desk);
}

static void work_is_renamed_opened_and_deleted_by_pad_keys_and_mouse(void **state)
{
    (void)state;
    Desk *desk = desk_open("dungeon");
    tap(desk, "4");
    desk->device = DEVICE_PAD;
    choose_at_home(desk, "Lab", "Playground");
    tap(desk, "Start");
    choose_row(desk, "Your work");
    focus_row(desk, "Dungeon");
    tap(desk, "X");
    const char *const presses[] = {"Rename", "ABC", "I", "abc", "c", "e", "e", "Erase", "Done"};
    for (int i = 0; i < COUNT(presses); i++) {
        choose_row(desk, presses[i]);
    }
    choose_row(desk, "Ice");
    assert_int_equal(player_at(desk)->settings->mover, LW_CONTROLLER);

    desk->device = DEVICE_KEYBOARD;
    tap(desk, "Esc");
    tap(desk, "3");
    click(desk, pixel_in_part(desk->app, "Ice", PART_OPTIONS, 0.5f), false);
    click(desk, pixel_in_row(desk->app, "Rename", 0.5f), false);
    type(desk, "Лёд; \"thin\" #2");
    tap(desk, "Enter");
    frames(desk, 2);
    assert_non_null(widget_labelled(desk->app, "Лёд; \"thin\" #2")->scene);
    focus_row(desk, "Лёд; \"thin\" #2");
    tap(desk, "Delete");
    choose_row(desk, "Delete…");
    choose_row(desk, "Delete for good");
    assert_int_equal(desk->app->menu.work.list.count, 0);
    assert_int_equal(player_at(desk)->settings->mover, LW_RUNNER);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gauge_is_a_slider_for_a_mouse_and_a_finger),
        cmocka_unit_test(a_choice_steps_either_way_and_the_tabs_stay_in_view),
        cmocka_unit_test(a_double_click_is_one_action_and_a_press_that_slips_off_is_none),
        cmocka_unit_test(a_race_ignores_presets_and_names_what_cost_the_medal),
        cmocka_unit_test(a_preset_is_marked_and_named_and_goes_to_the_body_that_is_meant),
        cmocka_unit_test(a_tuning_leaves_a_levels_hero_its_size_and_the_level_has_no_invitation),
        cmocka_unit_test(the_editor_deletes_with_any_tool_and_leaves_the_cards_alone),
        cmocka_unit_test(a_shortcut_is_not_its_plain_key),
        cmocka_unit_test(a_typed_value_counts_however_the_typing_ends),
        cmocka_unit_test(rebinding_loses_no_action_in_silence_and_never_the_menu),
        cmocka_unit_test(enter_has_one_meaning_on_a_result),
        cmocka_unit_test(an_idle_pad_does_not_bend_the_one_in_use),
        cmocka_unit_test(a_fingers_near_miss_changes_nothing_and_a_flick_coasts),
        cmocka_unit_test(each_place_is_two_presses_away_and_the_pause_card_never_scrolls),
        cmocka_unit_test(work_is_renamed_opened_and_deleted_by_pad_keys_and_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
