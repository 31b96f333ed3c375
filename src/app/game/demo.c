/* --demo: the gold replay of each game mode in turn. */
#include "app/game/app.h"

bool demo_load(Scene *scene, Source *source, int number, Problem *problem)
{
    int contests = 0;
    for (int i = 0; i < mode_count(); i++) {
        contests += mode_is_contest(mode_at(i));
    }
    number %= max_int(contests, 1);
    for (int i = 0; i < mode_count(); i++) {
        const Mode *mode = mode_at(i);
        if (mode_is_contest(mode) && number-- == 0) {
            return library_load_bundled(scene, source, phrase("%s-gold", mode->name).text, problem);
        }
    }
    return fail_with(problem, "there is no game mode to demonstrate");
}

void demo_show_next(App *app)
{
    int number = app->session.demo_number + 1;
    Scene scene;
    Source source;
    Problem problem;
    if (demo_load(&scene, &source, number, &problem)) {
        session_start(app, &scene, &source, (Capture){0});
        app->session.demo_number = number;
    } else {
        app_warn(app, problem.text);
        app->session.paused = true;
    }
}
