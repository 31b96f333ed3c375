/* Going from one scene to the next, which every part has a hand in. */
#include "app/app.h"

void app_open(App *app, const Scene *scene, const Source *source, Capture capture)
{
    Session *session = &app->session;
    if (session->timeline) {
        session_finish_capture(session);
        workbench_keep_work(&app->bench);
    }
    session_start(session, scene, *source, capture);
    workbench_start(&app->bench);
    profile_start_scene(&app->profile, scene, source);
    app->pointer = (Pointer){.pixel = app->pointer.pixel};
    stage_start(&app->stage, app_world(app));
    stage_settle(&app->stage, session, app_framing(app));
    messages_wake(&app->messages);
    if (*source->doubt.text) {
        messages_say(&app->messages, "%s", source->doubt.text);
    }
}

void app_open_bundled(App *app, const char *name)
{
    Scene scene;
    Source source;
    Problem problem;
    if (library_load_bundled(&scene, &source, name, &problem)) {
        app_open(app, &scene, &source, (Capture){0});
        workbench_bring_back_work(&app->bench);
    } else {
        messages_warn(&app->messages, problem.text);
    }
}

static void open_demo(App *app, int number)
{
    Scene scene;
    Source source;
    Problem problem;
    if (library_load_demo(&scene, &source, number, &problem)) {
        app_open(app, &scene, &source, (Capture){0});
        app->session.demo_number = number;
    } else {
        messages_warn(&app->messages, problem.text);
        app->session.paused = true;
    }
}

void app_heed(App *app, Stop stop)
{
    app->quitting |= stop == STOP_TICK_LIMIT;
    if (stop == STOP_DEMO_OVER) {
        open_demo(app, app->session.demo_number + 1);
    }
}

void app_play_tick(App *app)
{
    const World *world = app_world(app);
    session_tick(&app->session, app_hands(app));
    effects_advance(&app->stage.effects, world, world->dt);
    stage_follow(&app->stage, &app->session, app_framing(app), world->dt);
    toasts_advance(&app->messages.toasts, world->dt);
}
