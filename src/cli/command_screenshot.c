/* Plays a scene through the same code as the window, and paints its end into memory. */
#include <string.h>

#include "app/game/app.h"
#include "cli/commands.h"
#include "platform/picture_file.h"
#include "platform/typeface.h"

enum {
    FILM_RATE = 30 /* frames a second */
};

static bool save_picture(App *app, Typeface *typeface, const char *path, Problem *problem)
{
    Picture picture = {0};
    picture_resize(&picture, (int)app->window.x, (int)app->window.y);
    typeface_begin_frame(typeface);
    raster_paint(&picture, app_draw(app, typeface_fonts(typeface)), typeface_atlas(typeface));
    bool ok = picture_save(&picture, path, problem);
    picture_free(&picture);
    return ok;
}

static Path numbered(const char *path, int number)
{
    const char *dot = strrchr(path, '.');
    if (!dot || strchr(dot, '/')) {
        dot = path + strlen(path);
    }
    return path_of("%.*s-%04d%s", (int)(dot - path), path, number, dot);
}

/* A game mode's last tick is known only by playing it. */
static int last_tick(const Options *options, const Scene *scene)
{
    Timeline *trial = timeline_create(scene, (TimelineOptions){0});
    while (!timeline_at_end(trial, options->ticks)) {
        timeline_step(trial);
    }
    int last = timeline_tick(trial);
    timeline_destroy(trial);
    return last;
}

static bool film(App *app, Typeface *typeface, Problem *problem)
{
    const Options *options = app->options;
    const Timeline *timeline = app->session.timeline;
    const int interval = max_int(app->session.scene->tick_rate / FILM_RATE, 1);
    const int last = last_tick(options, app->session.scene);
    bool ok = true;
    for (int number = 1; ok && timeline_tick(timeline) < last;) {
        app_play_tick(app);
        int left = last - timeline_tick(timeline);
        if (left % interval == 0 && left / interval < options->frames) {
            ok = save_picture(app, typeface, numbered(options->screenshot, number++).text, problem);
        }
    }
    return ok;
}

static bool shoot(App *app, Typeface *typeface, Problem *problem)
{
    while (!timeline_at_end(app->session.timeline, app->options->ticks)) {
        app_play_tick(app);
    }
    app_open_shown_pages(app);
    return save_picture(app, typeface, app->options->screenshot, problem);
}

bool command_screenshot(const Options *options, Problem *problem)
{
    Host host = {.window = {1280, 720}, .label_of = button_label, .unattended = true};
    if (options->width > 0) {
        host.window = lw_vec2((float)options->width, (float)options->height);
    }
    App *app =
        check_writable(options->screenshot, problem) ? app_create(options, &host, problem) : NULL;
    Typeface *typeface = app ? typeface_open(options->font, problem) : NULL;
    bool ok = typeface != NULL;
    if (ok && options->frames > 0) {
        app_open_shown_pages(app);
        ok = film(app, typeface, problem);
    } else if (ok) {
        ok = shoot(app, typeface, problem);
    }
    Problem later;
    typeface_close(typeface);
    return app_destroy(app, ok ? problem : &later) && ok;
}
