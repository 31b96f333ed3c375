/* What an export holds. test_export_runs.c checks what it does. */
#include "sim/export/export.h"
#include "support/samples.h"
#include "support/scratch.h"

static Export generate(const char *target, LwSettings settings, const char *name)
{
    Export files;
    Problem problem;
    require(export_generate(&files, find_name(export_targets(), target), &settings, name,
                            (ExportStyle){0}, (Templates){"assets", read_sample}, &problem),
            "%s", problem.text);
    return files;
}

static void godot_has_the_promised_files_and_step(void **state)
{
    (void)state;
    Export files = generate("godot", lw_settings_default(LW_SHIP), "player");
    assert_int_equal(files.count, 9);
    assert_string_equal(files.names[3], "demo/project.godot");
    assert_contains(files.texts[3].chars, "common/physics_interpolation=true");
    assert_string_equal(files.names[0], "movement.gd");
    assert_string_equal(files.names[1], "player.gd");
    assert_string_equal(files.names[2], "mover.gd");
    assert_contains(
        files.texts[0].chars,
        "func step(stick: Vector2, boost: bool, brake: bool, delta: float) -> Vector2:");
    assert_contains(files.texts[0].chars, "var max_speed: float = 600.0");
    assert_contains(files.texts[1].chars, "extends CharacterBody2D");
    export_free(&files);
}

static void unity_is_in_metres(void **state)
{
    (void)state;
    Export files = generate("unity", lw_settings_default(LW_WALKER), "player");
    assert_contains(files.texts[0].chars, "maxSpeed = 4.0f;");
    assert_contains(files.texts[0].chars, "nudge = 0.002f;");
    assert_contains(files.texts[0].chars, "drag = 0.1f;");
    assert_contains(files.texts[1].chars, "radius = 0.32f;");
    export_free(&files);
}

static void only_the_chosen_law_is_written(void **state)
{
    (void)state;
    for (int target = 0; target < export_targets().count; target++) {
        for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
            Export files =
                generate(name_at(export_targets(), target), lw_settings_default(mover), "player");
            const char *source = files.texts[0].chars;
            assert_int_equal(strstr(source, "nudge") != NULL, mover == LW_WALKER);
            assert_int_equal(strstr(source, "acceleration") != NULL, mover >= LW_CONTROLLER);
            assert_int_equal(strstr(source, "throttle") != NULL, mover == LW_VEHICLE);
            assert_null(strstr(source, "dash"));
            for (int i = 0; i < files.count; i++) {
                assert_null(strstr(files.texts[i].chars, "{{"));
            }
            export_free(&files);
        }
    }
}

static void assert_omissions(const char *target, LwSettings settings, const char *expected)
{
    Text omitted = {0};
    export_name_omissions(&omitted, find_name(export_targets(), target), &settings, false);
    assert_string_equal(omitted.length > 0 ? omitted.chars : "", expected);
    text_free(&omitted);
}

static void what_is_left_out_is_named(void **state)
{
    (void)state;
    LwSettings runner = lw_settings_default(LW_RUNNER);
    LwSettings controller = lw_settings_default(LW_CONTROLLER);
    assert_omissions("c", runner, "");
    assert_omissions("godot", controller, "");
    assert_omissions("unity", controller, "a controller's steering along what it touches");
    runner.corner_assist = 4;
    assert_omissions("godot", runner, "");
    assert_omissions("unity", runner, "corner_assist");
    runner.mass = 3;
    runner.layers = 2;
    runner.mask = 1;
    assert_omissions("c", runner, "corner_assist, mass, layer, mask");
    controller.solid = false;
    assert_omissions("godot", controller, "soft contact (solid = off)");
}

static void a_name_stays_readable_text(void **state)
{
    (void)state;
    static const char *const names[][2] = {
        {"Корабль 🚀", "\"Корабль 🚀\""},
        {"{{drag}}", "\"{{drag}}\""},
        {"a */ b /*/", "\"a *\\/ b /\\*\\/\""},
        {"?\?\?/", "\"?\\?\\?/\""},
        {"\"a\"\n\\", "\"\\\"a\\\"<U+000A>\\\\\""},
    };
    for (int i = 0; i < COUNT(names); i++) {
        Export files = generate("c", lw_settings_default(LW_SHIP), names[i][0]);
        assert_contains(files.texts[0].chars, names[i][1]);
        export_free(&files);
    }
}

static void failures_name_their_cause(void **state)
{
    (void)state;
    Scratch scratch = scratch_create();
    LwSettings settings = lw_settings_default(LW_SHIP);
    int c = find_name(export_targets(), "c");
    Export files;
    Problem problem;
    assert_false(export_generate(&files, c, &settings, "a", (ExportStyle){0},
                                 (Templates){scratch.folder, read_sample}, &problem));
    assert_contains(problem.text, "export/c/movement.h.in: cannot read it");

    scratch_run(&scratch, "mkdir -p export/c");
    scratch_write(&scratch, "export/c/movement.h.in", "{{if ship}}\r\n{{end}}\r\n{{darg}}\r\n");
    assert_false(export_generate(&files, c, &settings, "a", (ExportStyle){0},
                                 (Templates){scratch.folder, read_sample}, &problem));
    assert_contains(problem.text, "movement.h.in:3: unknown marker 'darg'");
    assert_int_equal(files.count, 0);

    assert_false(export_generate(&files, -1, &settings, "a", (ExportStyle){0},
                                 (Templates){"assets", read_sample}, &problem));
    assert_false(export_generate(&files, c, &(LwSettings){0}, "a", (ExportStyle){0},
                                 (Templates){"assets", read_sample}, &problem));
    scratch_destroy(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(godot_has_the_promised_files_and_step),
        cmocka_unit_test(unity_is_in_metres),
        cmocka_unit_test(only_the_chosen_law_is_written),
        cmocka_unit_test(what_is_left_out_is_named),
        cmocka_unit_test(a_name_stays_readable_text),
        cmocka_unit_test(failures_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
