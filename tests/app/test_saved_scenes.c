/* A scene that the game saves must open again as it was. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "sim/scene/scene_file.h"
#include "support/headless.h"
#include "support/scratch.h"

static Scene saved_after_resizing(const char *text, int count, const char *override)
{
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "mine.ini", text);
    Launch launch = launch_default();
    launch.scene = scratch.path;
    launch.overrides.items[0] = override;
    launch.overrides.count = override != NULL;
    App *app = headless_app(&launch, scratch.folder, lw_vec2(800, 600));
    session_act(&app->session, (Event){.kind = EVENT_CROWD, .index = count});
    workbench_save_scene(&app->workbench);

    Scene scene;
    Problem problem;
    assert_true(app_destroy(app, &problem));
    require(scene_load(&scene, scratch_path(&scratch, "scenes/mine-1.ini"), &(LoadOptions){0},
                       &problem),
            "%s", problem.text);
    scratch_destroy(&scratch);
    return scene;
}

static void a_resized_crowd_is_saved_with_rocks_that_fit_its_count(void **state)
{
    (void)state;
    static const char crowd[] =
        "[scene]\nmode = crowd\n[body]\n[body runner]\ncount = 2000\n[obstacles]\n"
        "circle = 800 0 100\ncircle = 0 900 1\ncircle = 1e6 1e6 100000\n";
    static const int counts[] = {500, 8000};
    for (int i = 0; i < COUNT(counts); i++) {
        Scene scene = saved_after_resizing(crowd, counts[i], NULL);
        assert_int_equal(scene.groups[1].count, 2000);
        assert_int_equal(scene.level.circle_count, 3);
        assert_vec2_near(scene.level.circles[0].centre, 800, 0, 0.01);
        assert_near(scene.level.circles[0].radius, 100, 0.01);
        scene_free(&scene);
    }
}

static void a_saved_scene_keeps_what_was_set_as_its_own_standard(void **state)
{
    (void)state;
    Scene scene = saved_after_resizing("[body]\n", 1, "drag=0.25");
    assert_near(scene.groups[0].tuning.body.drag, 0.25, 0);
    assert_false(scene.tuned);
    scene_free(&scene);
}

static void what_an_earlier_mover_left_behind_is_not_saved(void **state)
{
    (void)state;
    Scene scene = saved_after_resizing("[body]\nmover = controller\nsolid = off\ndrag = 0.3\n", 1,
                                       "mover=ship");
    Problem warning;
    require(scene_has_no_warning(&scene, &warning), "%s", warning.text);
    assert_near(scene.groups[0].tuning.body.drag, 0.3f, 0);

    Text text = {0};
    scene.groups[0].tuning.body.solid = false;
    tuning_write(&scene.groups[0].tuning, "ship", &text);
    assert_null(strstr(text.chars, "solid"));
    text_free(&text);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resized_crowd_is_saved_with_rocks_that_fit_its_count),
        cmocka_unit_test(a_saved_scene_keeps_what_was_set_as_its_own_standard),
        cmocka_unit_test(what_an_earlier_mover_left_behind_is_not_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
