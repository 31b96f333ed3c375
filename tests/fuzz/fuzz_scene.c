/* A scene that is accepted must write and read back, and then play and draw. */
#include "fuzz/fuzz.h"
#include "sim/scene/scene_file.h"

enum {
    MOST_RUN = 300,   /* bodies; test_limits has the large scenes */
    BODY_TICKS = 600, /* spent on one input */
    LONGEST_RUN = 60  /* ticks */
};

int accepted_inputs;

static int most_bodies(const Scene *scene)
{
    int most = scene->body_count;
    for (int i = 0; i < scene->events.count; i++) {
        const Event *event = &scene->events.items[i];
        most = event->kind == EVENT_CROWD ? max_int(most, event->index) : most;
    }
    return most;
}

static void write_and_read_back(const Scene *scene)
{
    Text first = {0};
    Text second = {0};
    Scene again;
    Problem problem;
    scene_write(scene, &first);
    insist(scene_parse(&again, first.chars, first.length, "written.ini", &problem), "%s, in:\n%s",
           problem.text, first.chars);
    scene_write(&again, &second);
    scene_free(&again);
    insist_same_text_and_free(&first, &second);
}

/* Takes over the scene's memory. One app serves every input, since making it is slow. */
static void play_and_draw(Scene *scene, bool with_tools)
{
    static Launch launch;
    static App *app;
    if (!app) {
        launch = launch_default();
        launch.threads = 1;
        app = headless_app(&launch, "", lw_vec2(480, 320));
    }
    const int ticks = clamp_int(BODY_TICKS / most_bodies(scene), 3, LONGEST_RUN);
    app->panel.open = false;
    app_open(app, (Document){*scene, {.name = "fuzz"}}, (Capture){0});
    app->session.warned = true; /* a mutated check is sure to disagree */
    for (int i = 0; i < ticks; i++) {
        app_play_tick(app);
        insist_world_is_sound(app_world(app));
    }
    app->stage.overlay = with_tools ? OVERLAY_DETAIL : OVERLAY_OFF;
    if (with_tools) {
        app_open_panel(app, TAB_TUNE);
    }
    headless_draw(app);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Scene scene;
    Problem problem;
    if (!scene_parse(&scene, (const char *)bytes, (int)size, "fuzz.ini", &problem)) {
        insist_names_file(&problem);
        return 0;
    }
    accepted_inputs++;
    insist(scene_has_no_warning(&scene, &problem) || problem.text[0], "a warning has no words");
    write_and_read_back(&scene);
    if (most_bodies(&scene) <= MOST_RUN) {
        play_and_draw(&scene, size % 2 == 0);
    } else {
        scene_free(&scene);
    }
    return 0;
}
