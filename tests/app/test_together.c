/* Several people at one game: seats, their devices, and the camera. */
#include "sim/modes/match.h"
#include "support/desk.h"
#include "view/modes/mode_view.h"

static void pad_signal(Desk *desk, SignalKind kind, int pad)
{
    app_signal(desk->app, &(Signal){.kind = kind, .pad = pad});
}

static void pad_tap(Desk *desk, int pad, PadButton code)
{
    for (int down = 1; down >= 0; down--) {
        app_signal(desk->app, &(Signal){.kind = SIGNAL_BUTTON,
                                        .pad = pad,
                                        .button = {DEVICE_PAD, (int)code},
                                        .down = down});
    }
}

static Desk *open_together(void)
{
    Desk *desk = desk_open("playground");
    tap(desk, "Esc");
    tap(desk, "4");
    assert_int_equal(desk->app->menu.page, MENU_TOGETHER);
    return desk;
}

static Desk *open_for(const char *scene, int players)
{
    Desk *desk = desk_open(scene);
    desk_quit(desk);
    desk->launch.overrides.seating = seating_for(players);
    desk_launch(desk);
    return desk;
}

static const Player *seat_at(const Desk *desk, int seat)
{
    return &world_at(desk)->state.players[seat];
}

static void pads_halves_of_the_keyboard_and_bots_take_seats_and_colours(void **state)
{
    (void)state;
    Desk *desk = open_together();
    tap(desk, "Slash");
    pad_tap(desk, 2, PAD_A);
    frames(desk, 6);
    tap(desk, "Space");
    tap(desk, "Period");
    app_carry_out(desk->app, request_for(REQUEST_CHANGE_SEAT, 3));
    frames(desk, 6);
    pad_tap(desk, 2, PAD_A);
    const Seating *seating = &desk->app->session.scene.seating;
    assert_ptr_equal(desk->app->session.scene.mode, &SUMO_MODE);
    assert_true(seating->count == 4 && seating->bots[2] == SKILL_NONE &&
                seating->bots[3] == SKILL_EASY);
    assert_true(seating->colours[0] == 3 && seating->colours[3] == 4);

    press(desk, "Left");
    press(desk, "S");
    tilt(desk, 2, AXIS_LEFT_X, 1);
    tap(desk, "Comma");
    pad_tap(desk, 2, PAD_RIGHT_SHOULDER);
    frames(desk, 6);
    assert_vec2_near(seat_at(desk, 0)->input.stick, -1, 0, 0);
    assert_vec2_near(seat_at(desk, 1)->input.stick, 1, 0, 0);
    assert_vec2_near(seat_at(desk, 2)->input.stick, 0, 1, 0);
    assert_true(seat_at(desk, 0)->gear == 0 && seat_at(desk, 1)->gear == 2 &&
                seat_at(desk, 2)->gear == 1);
    assert_false(desk->app->session.slow);
    desk_close(desk);
}

static void alone_every_device_acts_as_one_against_bots(void **state)
{
    (void)state;
    Desk *desk = open_together();
    tap(desk, "Enter");
    assert_int_equal(world_seats(world_at(desk)), 4);
    press(desk, "Left");
    tilt(desk, 1, AXIS_LEFT_Y, 1);
    frames(desk, 6);
    assert_true(seat_at(desk, 0)->input.stick.x < -0.5f && seat_at(desk, 0)->input.stick.y > 0.5f);
    while (!result_is_seen(world_at(desk))) {
        frames(desk, 600);
    }
    assert_int_equal(desk->app->profile.records.count, 0);
    assert_false(session_has_challenge(&desk->app->session));
    tap(desk, "Tab");
    assert_int_equal(desk->app->menu.page, MENU_TOGETHER);
    desk_close(desk);
}

static void a_pad_that_is_shown_twice_takes_one_seat(void **state)
{
    (void)state;
    Desk *desk = open_together();
    pad_tap(desk, 0, PAD_A);
    frames(desk, 1);
    pad_tap(desk, 1, PAD_A);
    frames(desk, 6);
    pad_tap(desk, 1, PAD_A); /* this time the copy comes first */
    pad_tap(desk, 0, PAD_A);
    frames(desk, 6);
    assert_int_equal(seats_people(&desk->app->lobby), 1);
    desk_close(desk);

    desk = open_for("playground", 2);
    pad_signal(desk, SIGNAL_PAD_FOUND, 0);
    pad_signal(desk, SIGNAL_PAD_FOUND, 1);
    assert_int_equal(seats_find(&desk->app->seats, SEAT_PAD, 1), 1);
    for (int i = 0; i < 3; i++) {
        pad_tap(desk, 0, PAD_A);
        pad_tap(desk, 1, PAD_A);
        frames(desk, 6);
    }
    assert_true(seats_find(&desk->app->seats, SEAT_PAD, 0) == 0 &&
                seats_find(&desk->app->seats, SEAT_LEFT_KEYS, 0) == 1);
    pad_tap(desk, 1, PAD_A); /* so they were two people after all */
    frames(desk, 6);
    assert_int_equal(seats_find(&desk->app->seats, SEAT_PAD, 1), 1);
    desk_close(desk);
}

static void a_pad_that_drops_out_pauses_and_gets_its_seat_back(void **state)
{
    (void)state;
    Desk *desk = open_for("playground", 3);
    pad_signal(desk, SIGNAL_PAD_FOUND, 4);
    pad_signal(desk, SIGNAL_PAD_FOUND, 1);
    const Seats *seats = &desk->app->seats;
    assert_true(seats_find(seats, SEAT_PAD, 4) == 0 && seats_find(seats, SEAT_PAD, 1) == 1 &&
                seats_find(seats, SEAT_LEFT_KEYS, 0) == 2);
    tilt(desk, 1, AXIS_LEFT_X, 1);
    frames(desk, 6);
    for (int back = 1; back <= 2; back++) { /* under its own number, and then under another */
        pad_signal(desk, SIGNAL_PAD_LOST, 1);
        assert_true(desk->app->menu.page == MENU_PAUSE && is_saying(desk->app, "Player 2's pad"));
        pad_signal(desk, SIGNAL_PAD_FOUND, back);
        pad_tap(desk, back, PAD_UP);
        frames(desk, 6);
        assert_int_equal(seats_find(seats, SEAT_PAD, back), 1);
        tap(desk, "Esc");
        frames(desk, 2);
        assert_vec2_near(seat_at(desk, 1)->input.stick, 0, 0, 0);
    }
    desk_close_and_replay(desk);
}

static void each_has_their_own_drag_and_the_camera_holds_them_all_smoothly(void **state)
{
    (void)state;
    Desk *desk = open_for("playground", 2);
    const Stage *stage = &desk->app->stage;
    const float drags[] = {world_at(desk)->tunings[0].body.drag,
                           world_at(desk)->tunings[1].body.drag};
    tap(desk, "Period");
    assert_true(world_at(desk)->tunings[0].body.drag == drags[0] &&
                world_at(desk)->tunings[1].body.drag > drags[1]);
    press(desk, "D");
    press(desk, "Left");
    press(desk, "Down");
    LwVec2 step = {0, 0};
    for (int frame = 0; frame < 400; frame++) {
        const LwVec2 before = stage->camera.centre;
        app_update(desk->app, 1.0f / 60);
        assert_at_most(lw_distance(lw_sub(stage->camera.centre, before), step), 3);
        step = lw_sub(stage->camera.centre, before);
        for (int seat = 0; seat < 2; seat++) {
            assert_true(rect_contains((Rect){0, 0, 1280, 720},
                                      pixel_of(desk->app, world_at(desk)->bodies[seat].position)));
        }
    }
    assert_at_least(
        lw_distance(world_at(desk)->bodies[0].position, world_at(desk)->bodies[1].position), 1500);
    desk_close_and_replay(desk);
}

static bool is_retuned(const Desk *desk, int seat)
{
    const World *world = world_at(desk);
    return !tunings_equal(&world->tunings[seat], &world->scene->groups[seat].tuning);
}

static void each_keeps_their_boost_and_drag_keys_beside_the_panel_and_the_editor(void **state)
{
    (void)state;
    for (int editing = 0; editing <= 1; editing++) {
        Desk *desk = open_for("playground", 3);
        pad_signal(desk, SIGNAL_PAD_FOUND, 0); /* then come the left keys, and the right */
        tap(desk, editing ? "B" : "T");
        tap(desk, "Period");
        tap(desk, "Slash");
        pad_tap(desk, 0, PAD_RIGHT_SHOULDER);
        tilt(desk, 0, AXIS_RIGHT_TRIGGER, 1);
        frames(desk, 2);
        assert_false(desk->app->session.paused);
        for (int seat = 0; seat < 3; seat++) {
            assert_int_equal(is_retuned(desk, seat), seat != 1);
            assert_int_equal(seat_body(world_at(desk), seat)->boost_ticks > 0, seat != 1);
        }
        desk_close_and_replay(desk);
    }
}

static void the_panel_and_the_editor_keep_the_buttons_that_work_them(void **state)
{
    (void)state;
    Desk *desk = open_for("playground", 3);
    pad_signal(desk, SIGNAL_PAD_FOUND, 0);
    tap(desk, "T");
    tap(desk, "Enter");
    hold(desk, "Period", 40); /* a decimal point */
    assert_true(desk->app->panel.field.active && !is_retuned(desk, 2));
    tap(desk, "Esc");
    tap(desk, "B");
    pad_tap(desk, 0, PAD_X);
    frames(desk, 2);
    const int rocks = world_at(desk)->level.circle_count;
    pad_tap(desk, 0, PAD_A);
    frames(desk, 2);
    assert_int_equal(world_at(desk)->level.circle_count, rocks + 1);
    assert_int_equal(seat_body(world_at(desk), 0)->boost_ticks, 0);
    desk_close_and_replay(desk);
}

static void a_race_keeps_its_leader_on_the_screen_and_sets_no_record(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    Seating seating = seating_for(3);
    Document document;
    Problem problem;
    seating.bots[0] = seating.bots[1] = seating.bots[2] = SKILL_NORMAL;
    assert_true(document_load_seated(&document, "hairpins", seating, &problem));
    app_open(desk->app, document, (Capture){0});
    while (!run_is_over(&world_at(desk)->state.run)) {
        app_update(desk->app, 1.0f / 60);
        const LwVec2 leader = world_at(desk)->bodies[race_of(world_at(desk))->leader].position;
        assert_true(rect_contains((Rect){0, 0, 1280, 720}, pixel_of(desk->app, leader)));
    }
    frames(desk, 120);
    assert_int_equal(desk->app->profile.records.count, 0);
    assert_false(document_load_seated(&document, "graze", seating, &problem));
    assert_non_null(strstr(problem.text, "for one player"));
    desk_close(desk);
}

static void the_numbers_on_the_page_are_those_in_play(void **state)
{
    (void)state;
    Desk *desk = open_together();
    app_carry_out(desk->app, request_for(REQUEST_CHANGE_SEAT, 2));
    app_carry_out(desk->app, request_for(REQUEST_CHANGE_SEAT, 3));
    tap(desk, "Slash");
    app_carry_out(desk->app, request_for(REQUEST_EMPTY_SEAT, 0));
    assert_true(desk->app->lobby.items[0].kind == SEAT_BOT &&
                desk->app->lobby.items[1].kind == SEAT_RIGHT_KEYS);
    tap(desk, "Enter");
    hold(desk, "D", 3);
    assert_int_equal(desk->app->session.scene.seating.bots[0], SKILL_EASY);
    assert_true(seat_at(desk, 1)->input.stick.x == 1 && !seat_at(desk, 0)->hands_on);
    desk_close(desk);
}

static void the_touch_buttons_show_the_gear_of_the_seat_that_they_shift(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    Seating seating = seating_for(2);
    Document document;
    Problem problem;
    seating.bots[0] = SKILL_EASY;
    assert_true(document_load_seated(&document, "sumo", seating, &problem));
    app_open(desk->app, document, (Capture){0});
    app_signal(desk->app, &(Signal){.kind = SIGNAL_TOUCH_SCREEN});
    app_do(desk->app, ACTION_DRAG_UP);
    assert_true(seat_at(desk, 0)->gear == 1 && seat_at(desk, 1)->gear == 2);
    const Situation now = app_situation(desk->app);
    const ScreenButton grip = screen_buttons(&now).items[3];
    assert_true(grip.action == ACTION_DRAG_UP && grip.lit);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pads_halves_of_the_keyboard_and_bots_take_seats_and_colours),
        cmocka_unit_test(alone_every_device_acts_as_one_against_bots),
        cmocka_unit_test(a_pad_that_is_shown_twice_takes_one_seat),
        cmocka_unit_test(a_pad_that_drops_out_pauses_and_gets_its_seat_back),
        cmocka_unit_test(each_has_their_own_drag_and_the_camera_holds_them_all_smoothly),
        cmocka_unit_test(each_keeps_their_boost_and_drag_keys_beside_the_panel_and_the_editor),
        cmocka_unit_test(the_panel_and_the_editor_keep_the_buttons_that_work_them),
        cmocka_unit_test(a_race_keeps_its_leader_on_the_screen_and_sets_no_record),
        cmocka_unit_test(the_numbers_on_the_page_are_those_in_play),
        cmocka_unit_test(the_touch_buttons_show_the_gear_of_the_seat_that_they_shift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
