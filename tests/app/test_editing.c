/* Editing the rocks, and files that are saved, dropped and changed outside the game. */
#include "support/desk.h"

static const char YARD[] = "[body ship]\ndrag = 0.1\n[obstacles]\ncircle = 300 0 60\n";

static void drag_in_world(Desk *desk, LwVec2 from, LwVec2 to)
{
    mouse_drag(desk, pixel_of(desk->app, from), pixel_of(desk->app, to));
}

static void assert_rock(const Desk *desk, int index, LwVec2 centre, float radius)
{
    const Obstacle *rock = &world_at(desk)->level.circles[index];
    assert_vec2_near(rock->centre, centre.x, centre.y, 0);
    assert_near(rock->radius, radius, 0);
}

static void rocks_are_added_moved_resized_deleted_and_undone(void **state)
{
    (void)state;
    Desk *desk = desk_open(YARD);
    tap(desk, "B");
    drag_in_world(desk, lw_vec2(-200, 0), lw_vec2(-200, 80));
    assert_rock(desk, 1, lw_vec2(-200, 0), 80);
    drag_in_world(desk, lw_vec2(310, 0), lw_vec2(410, -100));
    assert_rock(desk, 0, lw_vec2(400, -100), 60);
    drag_in_world(desk, lw_vec2(460, -100), lw_vec2(430, -100));
    assert_rock(desk, 0, lw_vec2(400, -100), 30);
    click(desk, pixel_of(desk->app, lw_vec2(400, -100)), true);
    assert_true(world_at(desk)->level.circles[0].radius == 0);

    for (int i = 0; i < 3; i++) {
        tap(desk, "Z");
    }
    assert_rock(desk, 0, lw_vec2(300, 0), 60);
    hold(desk, "A", 120);
    assert_near(player_at(desk)->position.x, -120 + player_at(desk)->settings->radius, 0.1);
    tap(desk, "Z");
    hold(desk, "A", 120);
    assert_at_most(player_at(desk)->position.x, -300);
    desk_close_and_replay(desk);
}

static void a_saved_tuning_is_shown_and_loads_from_the_panel(void **state)
{
    (void)state;
    Desk *desk = desk_open(YARD);
    tap(desk, "E");
    tap(desk, "F5");
    assert_true(is_saying(desk->app, scratch_path(&desk->scratch, "tunings/ship-1.ini")));
    tap(desk, "4");
    tap(desk, "F5");

    desk->device = DEVICE_PAD;
    choose_at_home(desk, "Your work", "ship-1");
    assert_true(player_at(desk)->settings->drag == 0.12f);
    assert_int_equal(player_at(desk)->settings->mover, LW_SHIP);
    assert_true(is_file(scratch_path(&desk->scratch, "tunings/ice-1.ini")));
    desk_close(desk);
}

static void a_saved_scene_has_the_edits_and_opens_by_a_drop(void **state)
{
    (void)state;
    Desk *desk = desk_open(YARD);
    tap(desk, "E");
    tap(desk, "B");
    drag_in_world(desk, lw_vec2(-200, 0), lw_vec2(-200, 80));
    click(desk, pixel_of(desk->app, lw_vec2(300, 0)), true);
    tap(desk, "F6");
    app_open_bundled(desk->app, "gallery");

    drop(desk, "scenes/scene-1.ini");
    assert_int_equal(world_at(desk)->level.circle_count, 1);
    assert_rock(desk, 0, lw_vec2(-200, 0), 80);
    assert_true(player_at(desk)->settings->drag == 0.12f);
    desk_close(desk);
}

static void an_edit_outside_takes_effect_in_flight(void **state)
{
    (void)state;
    Desk *desk = desk_open(YARD);
    hold(desk, "S", 60);
    scratch_write(&desk->scratch, "scene.ini",
                  "[body ship]\ndrag = 0.25\n[obstacles]\ncircle = 300 0 90\ncircle = 9 -500 9\n");
    hold(desk, "S", 60);
    assert_int_equal(tick_at(desk), 120);
    assert_true(player_at(desk)->settings->drag == 0.25f);
    assert_rock(desk, 0, lw_vec2(300, 0), 90);
    assert_rock(desk, 1, lw_vec2(9, -500), 9);
    desk_close_and_replay(desk);
}

static void an_edit_outside_leaves_the_rest_of_the_work_alone(void **state)
{
    (void)state;
    Desk *desk = desk_open(YARD);
    tap(desk, "E");
    tap(desk, "B");
    drag_in_world(desk, lw_vec2(-200, 0), lw_vec2(-200, 80));
    tap(desk, "F6");
    scratch_write(&desk->scratch, "scene.ini", phrase("%s# a note\n", YARD).text);
    frames(desk, 30);
    scratch_run(&desk->scratch,
                "sed 's/^drag.*/&\\nmax_speed = 321/' scene.ini >new && mv new scene.ini");
    frames(desk, 30);
    assert_true(player_at(desk)->settings->max_speed == 321);
    assert_true(player_at(desk)->settings->drag == 0.12f);
    assert_rock(desk, 1, lw_vec2(-200, 0), 80);

    tap(desk, "B");
    tap(desk, "T");
    choose_row(desk, "Reset everything");
    assert_true(player_at(desk)->settings->max_speed == 321);
    assert_true(player_at(desk)->settings->drag == 0.1f);
    frames(desk, 1);
    desk_close_and_replay(desk);
}

static void a_new_body_in_the_file_opens_it_afresh_with_the_users_tuning(void **state)
{
    (void)state;
    Desk *desk = desk_open(YARD);
    tap(desk, "E");
    scratch_write(&desk->scratch, "scene.ini", "[body ship]\n[body other]\nposition = 90 0\n");
    frames(desk, 60);
    assert_int_equal(world_at(desk)->scene->group_count, 2);
    assert_true(player_at(desk)->settings->drag == 0.12f);
    desk_close(desk);
}

static void a_broken_file_shows_its_message_and_changes_nothing(void **state)
{
    (void)state;
    Desk *desk = desk_open(YARD);
    scratch_write(&desk->scratch, "scene.ini", "[body ship]\ndrag = 0.3\nmax_sped = 5\n");
    frames(desk, 60);
    assert_true(is_saying(desk->app, "scene.ini:3:"));
    drop(desk, "missing.ini");
    assert_true(is_saying(desk->app, "missing.ini"));
    assert_true(player_at(desk)->settings->drag == 0.1f);
    assert_int_equal(tick_at(desk), 60);

    scratch_write(&desk->scratch, "scene.ini", "[body ship]\ndrag = 0.3\n");
    frames(desk, 60);
    assert_true(player_at(desk)->settings->drag == 0.3f);
    assert_false(is_saying(desk->app, "scene.ini:3:"));
    desk_close_and_replay(desk);
}

static void an_edited_course_has_records_of_its_own(void **state)
{
    (void)state;
    const char course[] = "[scene]\nmode = slalom\n[body ship]\n[course]\ngate = %d -90 %d 90\n";
    Desk *desk = desk_open(phrase(course, 100, 100).text);
    const int gates[] = {900, 100};
    hold(desk, "D", 200);
    assert_true(desk->app->profile.new_record);
    for (int i = 0; i < COUNT(gates); i++) {
        scratch_write(&desk->scratch, "scene.ini", phrase(course, gates[i], gates[i]).text);
        scratch_run(&desk->scratch, phrase("touch -t 20200101000%d scene.ini", i).text);
        frames(desk, 30);
        assert_int_equal(desk->app->profile.has_best, gates[i] == 100);
    }
    /* The name is stored, so it is part of the format. */
    scratch_run(&desk->scratch, "grep 'file/2f1ee8b1/scene' records.ini");
    desk_close(desk);
}

static void the_panel_exports_the_tuning_as_it_is_now(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\ndrag = 0.127\n");
    tap(desk, "E");
    tap(desk, "T");
    open_tab(desk, TAB_FILES);
    choose_row(desk, "Export for Godot");
    choose_row(desk, "Export for Unity");
    choose_row(desk, "Export as a C header");
    scratch_run(&desk->scratch, "cd exports && grep -F 0.15 ship-godot-1/movement.gd &&"
                                "grep -F 0.15 ship-unity-1/Movement.cs &&"
                                "grep -F 0.15 ship-c-1/movement.h");
    desk_close(desk);
}

static void walls_boxes_and_tiles_are_drawn_deleted_and_undone(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body a]\nposition = 0 0\n[tiles]\nsize = 40\norigin = -200 100\nrow = "
                           ".....\nrow = ....#\n");
    const Level *level = &world_at(desk)->level;
    tap(desk, "B");
    tap(desk, "Tab");
    drag_in_world(desk, lw_vec2(100, -90), lw_vec2(100, 90));
    assert_true(shapes_equal(level->shapes[0], lw_wall(lw_vec2(100, -90), lw_vec2(100, 90), 11)));
    tap(desk, "Tab");
    drag_in_world(desk, lw_vec2(-300, -200), lw_vec2(-200, -140));
    assert_true(
        shapes_equal(level->shapes[1], lw_box(lw_vec2(-250, -170), lw_vec2(100, 60), 0, 0)));
    click(desk, pixel_of(desk->app, lw_vec2(-250, -170)), true);
    assert_int_equal(level->shapes[1].kind, 0);
    tap(desk, "Tab");
    const LwVec2 corners[] = {{-300, -200}, {-200, -200}, {-250, -170}, {-300, -100}};
    for (int i = 0; i <= COUNT(corners); i++) {
        click(desk, pixel_of(desk->app, corners[i % COUNT(corners)]), false);
    }
    assert_true(shapes_equal(level->shapes[2], shape_polygon(corners, COUNT(corners))));
    drag_in_world(desk, corners[2], lw_vec2(-220, -120));
    assert_vec2_near(level->shapes[2].points[2], -220, -120, 0);
    click(desk, pixel_of(desk->app, lw_vec2(-280, -180)), true);
    assert_int_equal(level->shapes[2].kind, 0);
    tap(desk, "Tab");
    drag_in_world(desk, lw_vec2(-180, 120), lw_vec2(-60, 120));
    click(desk, pixel_of(desk->app, lw_vec2(-20, 160)), true);
    assert_memory_equal(level->tiles.solid, ((uint8_t[]){1, 1, 1, 1, 0, 0, 0, 0, 0, 0}), 10);

    for (int i = 0; i < 6; i++) {
        tap(desk, "Z");
    }
    assert_memory_equal(level->tiles.solid, ((uint8_t[]){0, 0, 0, 0, 0, 0, 0, 0, 0, 1}), 10);
    assert_int_equal(level->shapes[1].kind, LW_SHAPE_BOX);
    hold(desk, "D", 60);
    assert_near(player_at(desk)->position.x, 100 - 5.5 - 18, 0.1);
    desk_close_and_replay(desk);
}

static void a_dropped_level_is_played_and_follows_its_editor(void **state)
{
    (void)state;
    Desk *desk = desk_open(YARD);
    scratch_write(&desk->scratch, "level.csv", "0,0,0,1,0,\n0,0,0,1,0");
    drop(desk, "level.csv");
    hold(desk, "D", 60);
    assert_near(player_at(desk)->position.x, 48 - 6, 0.1);
    const int tick = tick_at(desk);
    scratch_write(&desk->scratch, "level.csv", "0,0,0,0,0,\n0,0,0,0,0,\n");
    hold(desk, "D", 60);
    assert_int_equal(tick_at(desk), tick + 60);
    assert_near(player_at(desk)->position.x, 80 - 6, 0.1);

    scratch_write(&desk->scratch, "level.csv", "0,0,0,0,0\n0,0");
    frames(desk, 30);
    assert_true(is_saying(desk->app, "level.csv:2: this row has 2 tiles"));
    assert_int_equal(world_at(desk)->level.tiles.rows, 2);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rocks_are_added_moved_resized_deleted_and_undone),
        cmocka_unit_test(a_saved_tuning_is_shown_and_loads_from_the_panel),
        cmocka_unit_test(a_saved_scene_has_the_edits_and_opens_by_a_drop),
        cmocka_unit_test(an_edit_outside_takes_effect_in_flight),
        cmocka_unit_test(an_edit_outside_leaves_the_rest_of_the_work_alone),
        cmocka_unit_test(a_new_body_in_the_file_opens_it_afresh_with_the_users_tuning),
        cmocka_unit_test(a_broken_file_shows_its_message_and_changes_nothing),
        cmocka_unit_test(an_edited_course_has_records_of_its_own),
        cmocka_unit_test(the_panel_exports_the_tuning_as_it_is_now),
        cmocka_unit_test(walls_boxes_and_tiles_are_drawn_deleted_and_undone),
        cmocka_unit_test(a_dropped_level_is_played_and_follows_its_editor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
