/* Work is a document: what is continued, what is kept as a version, and the backup. */

#include "support/desk.h"

static const char YARD[] = "[body ship]\ndrag = 0.1\n[obstacles]\ncircle = 300 0 50\n";

static void add_rock(Desk *desk, float x)
{
    Edits *edits = &desk->app->workbench.edits;
    edits_begin_gesture(edits);
    edits_apply(edits, &desk->app->session,
                &(Event){.kind = EVENT_SHAPE,
                         .index = LW_FIRST_CIRCLE + world_at(desk)->level.circle_count,
                         .shape = lw_circle(lw_vec2(x, 500), 7)},
                1);
}

static bool has_rock(const Desk *desk, float x)
{
    const World *world = world_at(desk);
    bool found = false;
    for (int i = 0; i < world->level.circle_count; i++) {
        found |= world->level.circles[i].centre.x == x && world->level.circles[i].radius > 0;
    }
    return found;
}

static float drag_at(const Desk *desk)
{
    return player_at(desk)->settings->drag;
}

static void reopen(Desk *desk)
{
    desk_quit(desk);
    test_second++;
    desk_launch(desk);
}

static void assert_files(Desk *desk, const char *names)
{
    scratch_run(&desk->scratch, "ls work | sed 's/-[0-9a-f]\\{8\\}//' | LC_ALL=C sort | xargs");
    assert_string_equal(desk->scratch.output.chars, phrase("%s\n", names).text);
}

/* Another game with the same data folder. */
static Desk second_desk(const Desk *desk)
{
    Desk other = {.scratch = desk->scratch};
    static Launch launch;
    launch = launch_default();
    other.app = headless_app(&launch, desk->scratch.folder, lw_vec2(1280, 720));
    return other;
}

static void every_kind_of_source_is_continued_and_reopening_is_no_edit(void **state)
{
    (void)state;
    const char *const sources[] = {"playground", "dungeon", YARD, "tests/frozen/level.csv"};
    for (int i = 0; i < COUNT(sources); i++) {
        Desk *desk = desk_open(sources[i]);
        const float usual = player_at(desk)->settings->max_speed;
        tap(desk, "6");
        add_rock(desk, 77);
        const Tuning tuned = world_at(desk)->tunings[0];
        reopen(desk);
        assert_true(is_saying(desk->app, "Your work on"));
        tap(desk, "Z");
        assert_true(is_saying(desk->app, "Nothing to undo"));
        assert_true(has_rock(desk, 77));
        assert_true(player_at(desk)->settings->max_speed == tuned.body.max_speed);
        assert_true(drag_at(desk) == tuned.body.drag);

        tap(desk, "O");
        assert_false(has_rock(desk, 77));
        assert_true(player_at(desk)->settings->max_speed == usual);
        reopen(desk);
        assert_false(has_rock(desk, 77));
        scratch_run(&desk->scratch, "grep 'circle = 77 500 7' work/*.old-1.ini");
        desk_close(desk);
    }
}

static void a_link_is_continued_and_leaves_the_playground_alone(void **state)
{
    (void)state;
    const Signal link = {.kind = SIGNAL_LINK, .link = "tuning", .text = "[body]\ndrag = 0.1\n"};
    Desk *desk = desk_open("playground");
    app_signal(desk->app, &link);
    tap(desk, "E");
    reopen(desk);
    assert_true(drag_at(desk) == 0.06f);
    app_signal(desk->app, &link);
    assert_true(drag_at(desk) == 0.12f);
    tap(desk, "O");
    assert_true(drag_at(desk) == 0.1f);
    desk_close(desk);
}

static void the_original_is_undone_even_after_another_scene(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    add_rock(desk, 77);
    tap(desk, "O");
    app_open_bundled(desk->app, "dungeon");
    app_open_bundled(desk->app, "playground");
    assert_false(has_rock(desk, 77));
    tap(desk, "Z");
    assert_true(has_rock(desk, 77));
    reopen(desk);
    assert_true(has_rock(desk, 77));
    assert_files(desk, "playground.ini");
    desk_close(desk);
}

static void a_source_that_has_changed_brings_its_level_and_keeps_the_tuning(void **state)
{
    (void)state;
    Desk *desk = desk_open(YARD);
    tap(desk, "E");
    add_rock(desk, 77);
    desk_quit(desk);
    scratch_write(&desk->scratch, "scene.ini", phrase("[body other]\n%s", YARD).text);
    desk_launch(desk);
    assert_true(world_at(desk)->tunings[1].body.drag == 0.12f && has_rock(desk, 77));
    reopen(desk);
    assert_files(desk, "scene.ini");

    desk_quit(desk);
    scratch_write(&desk->scratch, "scene.ini",
                  "[body ship]\ndrag = 0.1\nmass = 3\n[obstacles]\ncircle = 9 90 9\n");
    desk_launch(desk);
    assert_true(drag_at(desk) == 0.12f && player_at(desk)->settings->mass == 3);
    assert_true(has_rock(desk, 9) && !has_rock(desk, 77));
    assert_true(is_saying(desk->app, "The version before is in Your work"));
    reopen(desk);
    assert_files(desk, "scene.ini scene.old-1.ini");
    scratch_run(&desk->scratch, "grep 'circle = 77 ' work/*old-1.ini && ! grep 0.12 scene.ini");
    desk_close(desk);
}

static void two_games_keep_both_versions_and_merge_their_settings(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    Desk other = second_desk(desk);
    for (int round = 0; round < 3; round++) {
        add_rock(desk, 77 + (float)round);
        frames(desk, 40);
        test_second++;
        tap(&other, "E");
        frames(&other, 40);
    }
    assert_files(desk, "playground.2.ini playground.ini");
    assert_true(is_saying(other.app, "Both versions"));
    scratch_run(&desk->scratch, "grep 'circle = 79 ' work/playground.ini");

    bindings_assign(&profile_edit_settings(&desk->app->profile)->bindings, ACTION_BOOST,
                    (Button){DEVICE_KEYBOARD, button_code(DEVICE_KEYBOARD, "J")});
    frames(desk, 61);
    profile_edit_settings(&other.app->profile)->volume = 0.25f;
    desk_quit(&other);
    scratch_run(&desk->scratch,
                "grep 'boost = J' settings.ini && grep 'volume = 0.25' settings.ini");
    desk_close(desk);
}

static void the_playground_of_1_1_comes_across_whole(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    desk_quit(desk);
    scratch_run(&desk->scratch, "cp \"$ROOT/tests/frozen/playground.ini\" .");
    desk_launch(desk);
    Scene stored;
    Problem problem;
    assert_true(scene_load(&stored, "tests/frozen/playground.ini", &(LoadOptions){0}, &problem));
    Text wanted = {0};
    scene_write(&stored, &wanted);
    for (int pass = 0; pass < 2; pass++, reopen(desk)) {
        Text found = workbench_scene_text(&desk->app->workbench);
        assert_string_equal(found.chars, wanted.chars);
        text_free(&found);
    }
    assert_files(desk, "playground.ini");
    scene_free(&stored);
    text_free(&wanted);
    desk_close(desk);
}

static void what_is_added_to_a_piece_by_hand_stays(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    const int groups = world_at(desk)->scene->group_count;
    tap(desk, "E");
    desk_quit(desk);
    scratch_run(&desk->scratch, "printf '[body mine]\\n# a note\\n' >>work/playground.ini");
    desk_launch(desk);
    tap(desk, "Q");
    reopen(desk);
    assert_int_equal(world_at(desk)->scene->group_count, groups + 1);
    scratch_run(&desk->scratch, "grep 'a note' work/playground.old-1.ini");
    assert_files(desk, "playground.ini playground.old-1.ini");
    desk_close(desk);
}

static void a_tuning_that_only_the_twin_has_is_kept(void **state)
{
    (void)state;
    Desk *desk = desk_open(YARD);
    tap(desk, "C");
    tap(desk, "E");
    tap(desk, "V");
    reopen(desk);
    assert_true(drag_at(desk) == 0.1f);
    tap(desk, "V");
    assert_true(drag_at(desk) == 0.12f);
    desk_close(desk);
}

static void an_edit_that_is_undone_leaves_no_file_and_copies_are_tidied(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    tap(desk, "E");
    frames(desk, 40);
    tap(desk, "Z");
    frames(desk, 40);
    assert_files(desk, "");
    for (int i = 0; i < 3; i++) {
        tap(desk, "E");
        tap(desk, "O");
    }
    work_tidy(&desk->app->workbench.work.folder, "");
    scratch_run(&desk->scratch, "[ $(ls work | wc -l) = 1 ]");
    desk_close(desk);
}

static void a_run_that_stands_alone_neither_reads_nor_replaces_work(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    add_rock(desk, 77);
    desk->launch.overrides = (Overrides){{"drag=0.3"}, 1, 0};
    reopen(desk);
    assert_false(has_rock(desk, 77));
    add_rock(desk, 88);
    desk_quit(desk);
    desk->launch.overrides.count = 0;
    desk_launch(desk);
    assert_true(has_rock(desk, 77) && !has_rock(desk, 88));
    scratch_run(&desk->scratch, "grep 'circle = 88 ' work/*");
    desk_close(desk);
}

static void a_backup_merges_everything_in_and_a_damaged_one_nothing(void **state)
{
    (void)state;
    Desk *from = desk_open("playground");
    desk_quit(from);
    scratch_run(&from->scratch,
                "mkdir downloads ghosts && F=\"$ROOT/tests/frozen\" && cp \"$F/settings.ini\" "
                "\"$F/records.ini\" \"$F/streak.ini\" . && cp \"$F/ghost.ini\" ghosts/slalom.ini");
    desk_launch(from);
    add_rock(from, 77);
    workbench_save_tuning(&from->app->workbench);
    app_back_up(from->app);
    scratch_run(&from->scratch,
                "sed 's/$/\\r/' downloads/*.txt >whole.txt && head -n 150 whole.txt >cut.txt");

    Desk *to = desk_open("playground");
    drop_path(to, scratch_path(&from->scratch, "cut.txt"));
    assert_true(is_saying(to->app, "cut short"));
    assert_int_equal(to->app->profile.records.count, 0);
    profile_edit_settings(&to->app->profile)->music = 0.05f;
    for (int pass = 0; pass < 2; pass++) {
        drop_path(to, scratch_path(&from->scratch, "whole.txt"));
        assert_true(is_saying(to->app, pass == 0 ? "2 new files in Your work, records, settings."
                                                 : "no new work, records or settings"));
    }
    assert_true(has_rock(to, 77));
    assert_true(to->app->profile.settings.music == 0.05f);
    assert_true(to->app->profile.settings.volume == from->app->profile.settings.volume);
    scratch_run(&to->scratch,
                phrase("for f in records.ini work tunings; do diff -r $f %s/$f || exit; done; [ -s "
                       "ghosts/slalom.ini ] && grep 'longest = 11' streak.ini",
                       from->scratch.folder)
                    .text);
    desk_close(from);
    desk_close(to);
}

static void work_that_cannot_be_saved_lasts_and_is_rescued_on_the_way_out(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    scratch_run(&desk->scratch, "mkdir downloads && touch work");
    add_rock(desk, 77);
    frames(desk, 40);
    assert_true(is_saying(desk->app, "Your work cannot be saved"));
    add_rock(desk, 78);
    app_open_bundled(desk->app, "dungeon");
    add_rock(desk, 88);
    app_open_bundled(desk->app, "playground");
    assert_true(has_rock(desk, 77) && has_rock(desk, 78));
    desk_quit(desk);
    scratch_run(&desk->scratch, "rm work && mv downloads/*.txt backup.txt");
    desk_launch(desk);
    drop_path(desk, scratch_path(&desk->scratch, "backup.txt"));
    assert_files(desk, "dungeon.ini playground.ini");
    assert_true(has_rock(desk, 78));
    desk_close(desk);
}

static void a_recording_that_was_edited_is_not_recorded_over(void **state)
{
    (void)state;
    const char *const edits[] = {"echo '; notes' >>recording.ini",
                                 "sed -i 's/^seed = 1/& # mine/' recording.ini",
                                 "echo '0 = boost' >>recording.ini"};
    for (int i = 0; i < COUNT(edits); i++) {
        Desk *desk = desk_open("dungeon");
        hold(desk, "D", 70);
        desk_quit(desk);
        Problem problem;
        assert_true(outputs_check(&desk->launch.outputs, &(Source){0}, &problem));
        scratch_run(&desk->scratch, edits[i]);
        assert_false(outputs_check(&desk->launch.outputs, &(Source){0}, &problem));
        desk->launch.outputs.force = true;
        desk_launch(desk);
        desk_close(desk);
    }
}

static void the_frozen_piece_and_backup_open_whole(void **state)
{
    (void)state;
    for (int from_backup = 0; from_backup < 2; from_backup++) {
        Desk *desk = desk_open("dungeon");
        if (from_backup) {
            drop_path(desk, "tests/frozen/backup.txt");
            assert_true(desk->app->profile.records.count > 0 &&
                        desk->app->profile.streak.longest == 11);
        } else {
            scratch_run(&desk->scratch,
                        "mkdir -p work && cp \"$ROOT/tests/frozen/piece.ini\" work/playground.ini");
        }
        drop(desk, "work/playground.ini");
        const Level *level = &world_at(desk)->level;
        assert_true(drag_at(desk) == 0.123f && player_at(desk)->settings->knock_time == 0.25f);
        assert_int_equal(level->shapes[level->shape_count - 1].point_count, 4);
        desk_close(desk);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_source_is_continued_and_reopening_is_no_edit),
        cmocka_unit_test(a_link_is_continued_and_leaves_the_playground_alone),
        cmocka_unit_test(the_original_is_undone_even_after_another_scene),
        cmocka_unit_test(a_source_that_has_changed_brings_its_level_and_keeps_the_tuning),
        cmocka_unit_test(two_games_keep_both_versions_and_merge_their_settings),
        cmocka_unit_test(the_playground_of_1_1_comes_across_whole),
        cmocka_unit_test(what_is_added_to_a_piece_by_hand_stays),
        cmocka_unit_test(a_tuning_that_only_the_twin_has_is_kept),
        cmocka_unit_test(an_edit_that_is_undone_leaves_no_file_and_copies_are_tidied),
        cmocka_unit_test(a_run_that_stands_alone_neither_reads_nor_replaces_work),
        cmocka_unit_test(the_frozen_piece_and_backup_open_whole),
        cmocka_unit_test(a_backup_merges_everything_in_and_a_damaged_one_nothing),
        cmocka_unit_test(work_that_cannot_be_saved_lasts_and_is_rescued_on_the_way_out),
        cmocka_unit_test(a_recording_that_was_edited_is_not_recorded_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
