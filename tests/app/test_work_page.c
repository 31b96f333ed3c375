/* What Your work calls things, and whether what the game says about work is true. */
#include "support/desk.h"

static void open_work(Desk *desk)
{
    menu_close(&desk->app->menu);
    tap(desk, "Esc");
    choose_row(desk, "Your work");
}

static void rename_to(Desk *desk, const char *name, const char *new_name)
{
    open_work(desk);
    focus_row(desk, name);
    tap(desk, "Delete");
    choose_row(desk, "Rename");
    app_signal(desk->app, &(Signal){.kind = SIGNAL_TEXT, .text = new_name});
    tap(desk, "Enter");
}

static void a_saved_file_takes_any_name_and_keeps_it_through_a_backup(void **state)
{
    (void)state;
    const char *const names[] = {
        "ship-1", "fast 2", "Crème brûlée, 50%41", "../a/b\\c: \"d\"?*.ini",
        "CON",    ".x",     "v1.5 [wet]/é"};
    const char *last = names[COUNT(names) - 1];
    Desk *desk = desk_open("playground");
    scratch_run(&desk->scratch, "mkdir downloads");
    tap(desk, "F5");
    for (int i = 1; i < COUNT(names); i++) {
        rename_to(desk, names[i - 1], names[i]);
        assert_string_equal(desk->app->menu.work.list.files[0].name, names[i]);
        scratch_run(&desk->scratch, "[ $(ls tunings | grep -vic '[:*?\"]\\|^con\\.') = 1 ]");
    }
    app_do(desk->app, ACTION_SAVE_TUNING);
    rename_to(desk, "ship-1", last);
    assert_true(is_saying(desk->app, "Another tuning is named"));
    scratch_run(&desk->scratch, "rm tunings/ship-1.ini");
    choose_row(desk, "Back up");
    scratch_run(&desk->scratch, "rm -r tunings && mv downloads/*.txt backup.txt");
    drop(desk, "backup.txt");
    assert_true(is_saying(desk->app, "Restored from the backup: 1 new file in Your work."));
    open_work(desk);
    assert_string_equal(desk->app->menu.work.list.files[0].name, last);
    choose_row(desk, "Restore a backup…");
    assert_int_equal(desk->app->menu.page, MENU_BROWSE);
    desk_close(desk);
}

static void a_name_stays_with_the_version_that_was_given_it(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    tap(desk, "E");
    rename_to(desk, "Playground", "Sticky");
    tap(desk, "Esc");
    tap(desk, "O");
    test_second++;
    tap(desk, "Q");
    open_work(desk);
    const WorkList *list = &desk->app->menu.work.list;
    assert_int_equal(list->count, 2);
    assert_string_equal(list->files[0].name, "Playground");
    assert_string_equal(list->files[1].name, "Sticky");
    desk_close(desk);
}

static void copies_from_two_games_are_told_apart(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    Launch launch = launch_default();
    Desk other = {.app = headless_app(&launch, desk->scratch.folder, lw_vec2(1280, 720))};
    tap(desk, "E");
    frames(desk, 40);
    tap(&other, "Q");
    desk_quit(&other);
    open_work(desk);
    const Widget *first = widget_labelled(desk->app, "Playground");
    assert_contains(first[0].value, "copy 2");
    assert_contains(first[1].value, "copy 1");
    desk_close(desk);
}

static void a_failure_to_save_is_shown_for_as_long_as_it_lasts(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    scratch_run(&desk->scratch, "touch work");
    tap(desk, "E");
    frames(desk, 1500);
    open_work(desk);
    assert_contains(widget_labelled(desk->app, "Playground")->help, "Saving has failed");
    scratch_run(&desk->scratch, "rm work");
    tap(desk, "Esc");
    tap(desk, "E");
    open_work(desk);
    assert_contains(widget_labelled(desk->app, "Playground")->help, "Every change is saved");
    desk_close(desk);
}

static void a_game_says_where_its_changed_version_is(void **state)
{
    (void)state;
    Desk *desk = desk_open("slalom");
    assert_false(is_saying(desk->app, "Your work"));
    tap(desk, "E");
    desk_quit(desk);
    desk_launch(desk);
    assert_true(is_saying(desk->app, "standard Slalom. Your changed one is in Your work"));
    desk_close(desk);
}

static void a_message_goes_with_the_scene_that_it_was_about(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    drop(desk, "missing.ini");
    tap(desk, "C");
    frames(desk, 1);
    assert_true(is_saying(desk->app, "missing.ini") && is_saying(desk->app, "Pinned"));
    choose_at_home(desk, "Lab", "Dungeon");
    assert_false(is_saying(desk->app, "missing.ini") || is_saying(desk->app, "Pinned"));
    desk_close(desk);
}

static void with_its_file_gone_there_is_no_original_and_the_work_stays(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\ndrag = 0.1\n[obstacles]\ncircle = 300 0 50\n");
    tap(desk, "E");
    choose_at_home(desk, "Lab", "Dungeon");
    scratch_run(&desk->scratch, "rm scene.ini");
    choose_at_home(desk, "Your work", "scene");
    frames(desk, 2);
    tap(desk, "O");
    assert_true(is_saying(desk->app, "no original to go back to: scene.ini is gone"));
    assert_true(player_at(desk)->settings->drag == 0.12f);
    scratch_run(&desk->scratch, "! ls work | grep old-");
    desk_close(desk);
}

static void a_map_that_is_gone_does_not_claim_to_be_the_original(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    scratch_write(&desk->scratch, "a.csv", "5,7,7\n");
    drop(desk, "a.csv");
    choose_row(desk, "7  ·  2 tiles");
    choose_row(desk, "Play");
    frames(desk, 40);
    scratch_run(&desk->scratch, "rm a.csv");
    tap(desk, "O");
    assert_true(is_saying(desk->app, "a.csv") && !is_saying(desk->app, "Back to the original"));
    scratch_run(&desk->scratch, "! ls work | grep old-");
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_file_takes_any_name_and_keeps_it_through_a_backup),
        cmocka_unit_test(a_name_stays_with_the_version_that_was_given_it),
        cmocka_unit_test(copies_from_two_games_are_told_apart),
        cmocka_unit_test(a_failure_to_save_is_shown_for_as_long_as_it_lasts),
        cmocka_unit_test(a_game_says_where_its_changed_version_is),
        cmocka_unit_test(a_message_goes_with_the_scene_that_it_was_about),
        cmocka_unit_test(with_its_file_gone_there_is_no_original_and_the_work_stays),
        cmocka_unit_test(a_map_that_is_gone_does_not_claim_to_be_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
