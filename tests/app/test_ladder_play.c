/* The ladder, the games of the day and challenges, as a player meets them. */
#include "sim/modes/contest.h"
#include "support/driver.h"
#include "support/fingers.h"
#include "view/modes/mode_view.h"

static const char *scene_name(const Desk *desk)
{
    return desk->app->session.source.name;
}

static Pacer pacer_at(const Desk *desk)
{
    const Profile *profile = &desk->app->profile;
    return opponent_pacer(&desk->app->opponent, &desk->app->session.scene,
                          profile->has_best ? &profile->best : NULL);
}

static LwVec2 centre_of_cell(Desk *desk, const char *title)
{
    return rect_centre(row_area(desk, title));
}

static void paste(Desk *desk, const char *text)
{
    app_signal(desk->app, &(Signal){.kind = SIGNAL_PASTE, .text = text});
    while (opponent_is_coming(&desk->app->opponent)) {
        frames(desk, 1);
    }
}

static void two_presses_of_a_key_or_a_pad_start_the_first_course(void **state)
{
    (void)state;
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_PAD; device++) {
        Desk *desk = desk_open("playground");
        desk->device = device;
        tap(desk, device == DEVICE_PAD ? "LeftStick" : "L");
        assert_int_equal(desk->app->menu.page, MENU_PLAY);
        tap(desk, "Right");
        tap(desk, "Left");
        tap(desk, device == DEVICE_PAD ? "A" : "Enter");
        assert_string_equal(scene_name(desk), "first-light");
        assert_int_equal(desk->app->menu.page, MENU_CLOSED);
        desk_close(desk);
    }
}

static void a_mouse_or_a_finger_chooses_a_course_by_its_picture(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    const Layout layout = app_situation(desk->app).layout;
    click(desk, lw_scale(rect_centre(layout.offer), layout.scale), false);
    click(desk, lw_scale(centre_of_cell(desk, "Hairpins"), layout.scale), false);
    assert_string_equal(scene_name(desk), "hairpins");
    desk_close(desk);

    const LwVec2 phones[] = {{390, 844}, {844, 390}};
    for (int i = 0; i < COUNT(phones); i++) {
        desk = phone_open("playground", phones[i]);
        touch(desk, rect_centre(app_situation(desk->app).layout.offer));
        touch(desk, centre_of_cell(desk, "Glide"));
        assert_string_equal(scene_name(desk), "glide");
        touch_button(desk, "glide");
        frames(desk, 1);
        assert_int_equal(world_at(desk)->state.players[0].gear, 0);
        desk_close(desk);
    }
}

static void a_medal_is_kept_and_next_is_one_press(void **state)
{
    (void)state;
    Desk *desk = desk_open("first-light");
    drive_gold_run(desk);
    assert_int_equal(world_at(desk)->state.run.medal, MEDAL_GOLD);
    assert_false(world_at(desk)->state.run.tuned);
    tap(desk, "Enter");
    assert_string_equal(scene_name(desk), "glide");

    desk_quit(desk);
    desk->launch = launch_default();
    desk_launch(desk);
    tap(desk, "L");
    assert_int_equal(widget_labelled(desk->app, "First light")->medal, MEDAL_GOLD);
    assert_int_equal(widget_labelled(desk->app, "Glide")->medal, MEDAL_NONE);
    tap(desk, "Enter");
    assert_string_equal(scene_name(desk), "glide");
    desk_close(desk);
}

static void the_ghost_is_the_next_medal_and_then_the_players_best(void **state)
{
    (void)state;
    Desk *desk = desk_open("glide");
    frames(desk, 5);
    const Pacer first = pacer_at(desk);
    assert_int_equal(first.medal, MEDAL_BRONZE);
    assert_near(first.ghost->poses[first.ghost->count - 1].time / first.pace,
                desk->app->session.scene.medals[MEDAL_BRONZE], 0.1);
    tap(desk, "R");
    drive_gold_run(desk);
    tap(desk, "Space");
    assert_false(run_is_over(&world_at(desk)->state.run));
    assert_null(pacer_at(desk).ghost);
    assert_at_least(desk->app->profile.best_ghost.count, 15 * 30);
    frames(desk, 1);
    desk_close_and_replay(desk);
}

static void a_copied_challenge_is_raced_at_another_desk(void **state)
{
    (void)state;
    const char *const names[] = {"hairpins", "slalom", "endless-2027-01-05"};
    for (int i = 0; i < COUNT(names); i++) {
        Desk *sender = desk_open(names[i]);
        hold(sender, "D", 100);
        tap(sender, "R");
        (i == 0 ? drive_gold_run : drive_at_each_gate)(sender);
        Record sent;
        assert_true(record_from_run(&sent, world_at(sender), ""));
        tap(sender, "C");
        desk_close(sender);

        Desk *desk = desk_open("playground");
        paste(desk, test_copied);
        assert_string_equal(source_full_name(&desk->app->session.source).text, names[i]);
        assert_near(pacer_at(desk).challenge->best, sent.best, 0);
        assert_int_equal(desk->app->profile.records.count, 0);
        desk_close(desk);
    }
}

static void a_tuned_run_makes_no_challenge_and_a_bad_code_changes_nothing(void **state)
{
    (void)state;
    Desk *desk = desk_open("glide");
    session_act(&desk->app->session, event_set(0, parameter_named("mass"), 2));
    drive_gold_run(desk);
    assert_false(session_has_challenge(&desk->app->session));

    tap(desk, "L");
    const int asked = test_pastes_asked;
    click(
        desk,
        lw_scale(centre_of_cell(desk, "Paste a challenge"), app_situation(desk->app).layout.scale),
        false);
    assert_int_equal(test_pastes_asked, asked + 1);
    paste(desk, "leeway.1.oval.AAAA");
    assert_true(is_saying(desk->app, "cut short"));
    paste(desk, "leeway.7.oval.AAAA.end");
    assert_true(is_saying(desk->app, "later version"));
    assert_false(is_saying(desk->app, "cut short"));
    assert_string_equal(scene_name(desk), "glide");
    desk_close(desk);
}

static void open_daily_and_finish(Desk *desk, Day day)
{
    assert_true(app_open_bundled(desk->app, phrase("daily-%s", day_text(day).text).text));
    World *world = world_at(desk);
    hold(desk, "D", 30);
    while (!run_is_over(&world->state.run)) {
        const Mark *mark = &world->scene->marks[world->state.run.split_count];
        const LwVec2 across = lw_with_length(lw_perp(lw_sub(mark->to, mark->from)), 2);
        world_place(world, 0, lw_sub(mark_centre(mark), across));
        world_player(world)->velocity = lw_scale(across, 200);
        frames(desk, mark->kind == MARK_PAD ? 30 : 2);
    }
    assert_int_equal(world->state.run.phase, RUN_FINISHED);
}

static void only_the_days_own_course_adds_to_the_streak_which_is_kept(void **state)
{
    (void)state;
    const Day first = test_day;
    Desk *desk = desk_open("playground");
    open_daily_and_finish(desk, first - 1);
    assert_int_equal(streak_length(&desk->app->profile.streak, test_now()), 0);
    for (; test_day < first + 2; test_day++) {
        open_daily_and_finish(desk, test_day);
        desk_quit(desk);
        desk_launch(desk);
    }
    tap(desk, "L");
    frames(desk, 1);
    assert_contains(open_list(desk->app)->items[1].label, "2027-02-02");
    assert_contains(open_list(desk->app)->items[1].label, "STREAK 2");
    assert_string_equal(widget_labelled(desk->app, "Daily course")->value, "");
    test_day = first;
    desk_close(desk);
}

static void a_damaged_streak_is_set_aside_and_a_later_one_left_alone(void **state)
{
    (void)state;
    const char *const files[] = {"[streak]\nfirst = 2027-02-30\n", "[streak]\nformat = 3\n"};
    const char *const kept_as[] = {"streak.ini.damaged-1", "streak.ini"};
    for (int i = 0; i < COUNT(files); i++) {
        Desk *desk = desk_open("playground");
        desk_quit(desk);
        scratch_write(&desk->scratch, "streak.ini", files[i]);
        desk_launch(desk);
        open_daily_and_finish(desk, test_day);
        assert_int_equal(streak_length(&desk->app->profile.streak, test_now()), 1);
        scratch_run(&desk->scratch, phrase("cat %s", kept_as[i]).text);
        assert_string_equal(desk->scratch.output.chars, files[i]);
        desk_close(desk);
    }
}

static void the_results_buttons_wait_until_it_has_been_seen(void **state)
{
    (void)state;
    Desk *desk = desk_open("[scene]\nmode = course\n[body a]\n[course]\ngate = 60 -90 60 90\n");
    press(desk, "D");
    while (!run_is_over(&world_at(desk)->state.run)) {
        frames(desk, 1);
    }
    const Layout layout = app_situation(desk->app).layout;
    const Rect row = result_button_row(layout.area);
    const LwVec2 again = lw_scale(lw_vec2(row.x + 20, rect_centre(row).y), layout.scale);
    click(desk, again, false);
    assert_true(run_is_over(&world_at(desk)->state.run));
    frames(desk, 90);
    click(desk, again, false);
    assert_false(run_is_over(&world_at(desk)->state.run));
    desk_close(desk);
}

static void the_games_of_the_day_are_at_the_top_of_the_ladder(void **state)
{
    (void)state;
    const char *const titles[] = {"Daily course", "Endless", "Horde"};
    const char *const names[] = {"daily", "endless", "horde"};
    Desk *desk = desk_open("playground");
    const float scale = app_situation(desk->app).layout.scale;
    for (int i = 0; i < COUNT(titles); i++) {
        tap(desk, "L");
        click(desk, lw_scale(centre_of_cell(desk, titles[i]), scale), false);
        assert_string_equal(scene_name(desk), names[i]);
        assert_int_equal(desk->app->session.source.day, test_day);
    }
    desk_close(desk);
}

static void a_ladder_left_open_past_midnight_gives_the_new_days_course(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    tap(desk, "L");
    paste(desk, "");
    const LwVec2 daily = centre_of_cell(desk, "Daily course");
    test_day++;
    click(desk, lw_scale(daily, app_situation(desk->app).layout.scale), false);
    assert_int_equal(desk->app->session.source.day, test_day--);
    assert_false(is_saying(desk->app, "no code"));
    desk_close(desk);
}

static void another_days_course_leaves_todays_ghost_alone(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    open_daily_and_finish(desk, test_day);
    open_daily_and_finish(desk, test_day - 1);
    assert_true(app_open_bundled(desk->app, phrase("daily-%s", day_text(test_day).text).text));
    assert_at_least(desk->app->profile.best_ghost.count, 2);
    desk_close(desk);
}

static void a_path_is_not_taken_for_a_challenge_and_a_link_is(void **state)
{
    (void)state;
    assert_false(names_a_challenge("leeway.2.0/none.ini"));
    assert_true(names_a_challenge("leeway.1.oval.AAAA.end"));
    assert_true(names_a_challenge("https://example.org/leeway.html#leeway.1.oval.AAAA.end"));
}

static void a_restart_cuts_straight_to_the_view_of_the_start(void **state)
{
    (void)state;
    Desk *desk = desk_open("first-light");
    frames(desk, 5);
    const LwVec2 start = desk->app->stage.camera.centre;
    drive_gold_run(desk);
    assert_at_least(lw_distance(desk->app->stage.camera.centre, start), 500);
    tap(desk, "R");
    frames(desk, 2);
    assert_near(lw_distance(desk->app->stage.camera.centre, start), 0, 0.5);
    desk_close(desk);
}

static void the_key_that_copies_a_challenge_pins_no_twin_at_the_finish(void **state)
{
    (void)state;
    Desk *desk = desk_open("[scene]\nmode = course\n[body a]\n[course]\ngate = 60 -90 60 90\n");
    press(desk, "D");
    while (!run_is_over(&world_at(desk)->state.run)) {
        frames(desk, 1);
    }
    tap(desk, "C");
    frames(desk, 1);
    assert_false(world_has_twin(world_at(desk)));
    tap(desk, "R");
    tap(desk, "C");
    frames(desk, 1);
    assert_true(world_has_twin(world_at(desk)));
    desk_close(desk);
}

static void again_after_midnight_gives_the_new_days_course_by_the_players_own_clock(void **state)
{
    (void)state;
    const Day day = test_day;
    test_offset = -8 * 60;
    test_second = 15 * 3600L;
    Desk *desk = desk_open("playground");
    open_daily_and_finish(desk, day);
    test_day++;
    test_second = 17 * 3600L; /* in UTC it is two days on */
    frames(desk, 120);
    tap(desk, "Space");
    assert_int_equal(desk->app->session.source.day, day + 1);
    frames(desk, 61);
    assert_int_equal(desk->app->ladder.day, day + 1);
    open_daily_and_finish(desk, day + 1);
    assert_int_equal(streak_length(&desk->app->profile.streak, test_now()), 2);
    desk_close(desk);
    test_day = day;
    test_offset = 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_presses_of_a_key_or_a_pad_start_the_first_course),
        cmocka_unit_test(a_mouse_or_a_finger_chooses_a_course_by_its_picture),
        cmocka_unit_test(a_medal_is_kept_and_next_is_one_press),
        cmocka_unit_test(the_ghost_is_the_next_medal_and_then_the_players_best),
        cmocka_unit_test(a_copied_challenge_is_raced_at_another_desk),
        cmocka_unit_test(a_tuned_run_makes_no_challenge_and_a_bad_code_changes_nothing),
        cmocka_unit_test(only_the_days_own_course_adds_to_the_streak_which_is_kept),
        cmocka_unit_test(a_damaged_streak_is_set_aside_and_a_later_one_left_alone),
        cmocka_unit_test(the_results_buttons_wait_until_it_has_been_seen),
        cmocka_unit_test(the_games_of_the_day_are_at_the_top_of_the_ladder),
        cmocka_unit_test(a_ladder_left_open_past_midnight_gives_the_new_days_course),
        cmocka_unit_test(another_days_course_leaves_todays_ghost_alone),
        cmocka_unit_test(a_path_is_not_taken_for_a_challenge_and_a_link_is),
        cmocka_unit_test(a_restart_cuts_straight_to_the_view_of_the_start),
        cmocka_unit_test(the_key_that_copies_a_challenge_pins_no_twin_at_the_finish),
        cmocka_unit_test(again_after_midnight_gives_the_new_days_course_by_the_players_own_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
