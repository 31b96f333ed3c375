/* A steady frame allocates nothing: input, a tick, effects and the draw list. */
#include "sim/modes/crowd.h"
#include "support/check.h"
#include "support/headless.h"

enum {
    FRAME_RATE = 60,
    REWIND_SECONDS = MOST_KEYFRAMES / 2 /* until the snapshots start to reuse their memory */
};

static _Atomic int allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    allocations++;
    return __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Flies a figure of eight, with a boost every two seconds. Returns how often it allocated. */
static int play(App *app, int seconds, int draw_interval)
{
    const int before = allocations;
    for (int frame = 0; frame < seconds * FRAME_RATE; frame++) {
        float angle = 2 * LW_PI * (float)frame / (4 * FRAME_RATE);
        app_signal(app, &(Signal){.kind = SIGNAL_AXIS, .axis = AXIS_LEFT_X, .value = cosf(angle)});
        app_signal(app,
                   &(Signal){.kind = SIGNAL_AXIS, .axis = AXIS_LEFT_Y, .value = cosf(2 * angle)});
        if (!run_is_over(&app_world(app)->state.run)) {
            app_signal(app, &(Signal){.kind = SIGNAL_BUTTON,
                                      .button = {DEVICE_PAD, PAD_RIGHT_TRIGGER},
                                      .down = frame % (2 * FRAME_RATE) == 0});
        }
        app_update(app, 1.0f / FRAME_RATE);
        if (frame % draw_interval == 0) {
            headless_draw(app);
        }
    }
    return allocations - before;
}

/* Buffers grow to the most that they have needed, so the first run is not counted. */
static void check_scene(const char *name, bool with_tools)
{
    Launch launch = launch_default();
    launch.scene = name;
    launch.threads = 2;
    launch.overlay = with_tools;
    App *app = headless_app(&launch, "", lw_vec2(1280, 720));
    app->profile.keeps_records = false;
    if (with_tools) {
        app->stage.overlay = OVERLAY_DETAIL;
        app_open_panel(app, TAB_TUNE);
        app_do(app, ACTION_TWIN);
    }
    bool is_crowd = mode_is_crowd(app->session.scene.mode);
    const int measured = is_crowd ? 1 : 8;
    int warming = play(app, measured, 1);
    warming += is_crowd ? 0 : play(app, REWIND_SECONDS + 2, 30);
    session_restart(&app->session);
    warming += play(app, measured, 1);
    require(warming > 0, "allocations are not being counted");

    session_restart(&app->session);
    const int tick = app_world(app)->state.tick;
    int count = play(app, measured, 1);
    require(count == 0, "%s allocated %d times", name, count);
    assert_at_least(app_world(app)->state.tick - tick, 0.9 * measured * FRAME_RATE);
    Problem problem;
    assert_true(app_destroy(app, &problem));
}

static void no_bundled_scene_allocates_in_steady_play(void **state)
{
    (void)state;
    Catalogue *scenes = allocate(1, sizeof *scenes);
    Problem problem;
    require(catalogue_read(scenes, BUNDLED_SCENE, &problem), "%s", problem.text);
    for (int i = 0; i < scenes->count; i++) {
        check_scene(scenes->entries[i].source.name, false);
    }
    catalogue_free(scenes);
    free(scenes);
}

static void nor_do_the_panel_the_overlay_and_the_twin(void **state)
{
    (void)state;
    check_scene("playground", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_bundled_scene_allocates_in_steady_play),
        cmocka_unit_test(nor_do_the_panel_the_overlay_and_the_twin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
