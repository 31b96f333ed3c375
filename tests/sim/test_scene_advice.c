/* What a scene's author is told about natural mistakes, and --set in human units. */
#include <glob.h>

#include "sim/tuning/feel.h"
#include "support/play.h"

static void keys_from_other_tools_lead_to_the_right_one(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"[body a]\nfriction = 1", "'drag'"},
        {"[body a]\nbehavior = seek", "'steer'"},
        {"[future]\nthing = 1\n[scene]\nformat = 6", "update Leeway"},
        {"[body (twin)]", "ghost twin"},
        {"[body a]\nx = 1", "'position'"},
        {"[body a]\nstop_distance = 80", "--set"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene;
        Problem problem;
        assert_false(scene_parse(&scene, cases[i][0], (int)strlen(cases[i][0]), "a.ini", &problem));
        assert_contains(problem.text, cases[i][1]);
    }
}

static void a_setting_of_the_tiles_cannot_start_a_section(void **state)
{
    (void)state;
    const char *text = "[tiles]\nrow = ..\n[body a]\n";
    const char *const settings[] = {"tiles.[body b] # =", "tiles.size=8\n[body b]\nsteer = wander"};
    for (int i = 0; i < COUNT(settings); i++) {
        Scene scene;
        Problem problem;
        assert_false(scene_parse_with(&scene, text, (int)strlen(text), "a.ini",
                                      (Assignments){&settings[i], 1}, &problem));
        assert_contains(problem.text, "a section belongs in the file");
    }
}

static void a_size_may_be_written_with_an_x(void **state)
{
    (void)state;
    Play *play = play_text("[scene]\nsize = 1920x1080\nzoom = 0.5\n[body a]\n");
    assert_vec2_near(play->scene.size, 1920, 1080, 0);
    assert_true(play->scene.zoom == 0.5f);
    play_free(play);
}

static void what_will_have_no_effect_gives_a_warning(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"[body a]\nacceleration = 900", "acceleration has no effect on 'a'"},
        {"[body a]\nsteer = wander\nhide_range = 5", "no behaviour in its chain"},
        {"[body a]\ntarget = 5 5", "steer = seek"},
        {"[body a]\n[course]\npad = 0 0 50", "mode = slalom"},
        {"[scene]\nsize = 800 600\n[body a]\nposition = 2000 5", "outside the walls"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Play *play = play_text("%s", cases[i][0]);
        Problem warning;
        assert_false(scene_has_no_warning(&play->scene, &warning));
        assert_contains(warning.text, cases[i][1]);
        play_free(play);
    }
}

static void nothing_bundled_gives_a_warning(void **state)
{
    (void)state;
    glob_t files;
    assert_int_equal(glob("assets/*/*.ini", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Play *play = play_file(files.gl_pathv[i]);
        Problem warning;
        require(scene_has_no_warning(&play->scene, &warning), "%s: %s", files.gl_pathv[i],
                warning.text);
        play_free(play);
    }
    globfree(&files);
}

static void set_solves_for_a_feel_or_says_how_near_it_gets(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        Play *play = play_text("[body a]\nmover = %s\n", mover_name(mover));
        const LwSettings *settings = &play->scene.groups[0].tuning.body;
        Problem problem;
        assert_true(scene_override(&play->scene, "time_to_90=0.5", &problem));
        assert_near(feel_measure(settings, FEEL_TIME_TO_90, 1.0f / 60), 0.5, 1e-4);
        assert_true(scene_override(&play->scene, "a.stop_distance=80", &problem));
        assert_false(scene_override(&play->scene, "time_to_90=100000", &problem));
        assert_contains(problem.text, "no nearer than");
        assert_near(feel_measure(settings, FEEL_STOP_DISTANCE, 1.0f / 60), 80, 0.5);
        play_free(play);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_from_other_tools_lead_to_the_right_one),
        cmocka_unit_test(a_setting_of_the_tiles_cannot_start_a_section),
        cmocka_unit_test(a_size_may_be_written_with_an_x),
        cmocka_unit_test(what_will_have_no_effect_gives_a_warning),
        cmocka_unit_test(nothing_bundled_gives_a_warning),
        cmocka_unit_test(set_solves_for_a_feel_or_says_how_near_it_gets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
