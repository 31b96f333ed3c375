/* Plays a scene with the same code as the window, and renders its last frames with no display. */
#include <string.h>

#include "app/app.h"
#include "cli/commands.h"
#include "platform/picture_file.h"
#include "platform/process.h"
#include "platform/typeface.h"

enum {
    FILM_RATE = 30 /* frames a second */
};

static bool save_picture(App *app, Typeface *typeface, const char *path, Problem *problem)
{
    if (!outputs_check_picture(&app->launch->outputs, path, problem)) {
        return false;
    }
    Picture picture = {0};
    picture_resize(&picture, (int)app->stage.window.x, (int)app->stage.window.y);
    typeface_begin_frame(typeface);
    raster_paint(&picture, app_draw(app, typeface_fonts(typeface)), typeface_atlas(typeface));
    bool ok = picture_save(&picture, path, problem);
    picture_free(&picture);
    return ok;
}

static Path numbered(const char *path, int number)
{
    const char *dot = strrchr(path_last_part(path), '.');
    if (!dot) {
        dot = path + strlen(path);
    }
    return path_of("%.*s-%04d%s", (int)(dot - path), path, number, dot);
}

/* A game mode's last tick is known only by playing it. */
static int last_tick(const Launch *launch, const Scene *scene)
{
    Timeline *trial = timeline_create(scene, (TimelineOptions){0});
    while (!timeline_at_end(trial, launch->ticks)) {
        timeline_step(trial);
    }
    int last = timeline_tick(trial);
    timeline_destroy(trial);
    return last;
}

static bool film(App *app, Typeface *typeface, Problem *problem)
{
    const Launch *launch = app->launch;
    const Timeline *timeline = app->session.timeline;
    const int interval = max_int(app->session.scene.tick_rate / FILM_RATE, 1);
    app_open_shown_pages(app);
    const int last = last_tick(launch, &app->session.scene);
    bool ok = true;
    for (int number = 1; ok && timeline_tick(timeline) < last;) {
        app_play_tick(app);
        int left = last - timeline_tick(timeline);
        if (left % interval == 0 && left / interval < launch->frames) {
            ok = save_picture(app, typeface, numbered(launch->outputs.screenshot, number++).text,
                              problem);
        }
    }
    return ok;
}

static bool shoot(App *app, Typeface *typeface, Problem *problem)
{
    while (!timeline_at_end(app->session.timeline, app->launch->ticks)) {
        app_play_tick(app);
    }
    app_open_shown_pages(app);
    return save_picture(app, typeface, app->launch->outputs.screenshot, problem);
}

bool command_screenshot(const Launch *launch, Problem *problem)
{
    Host host = {
        .window = {1280, 720}, .label_of = button_label, .now = wall_clock, .unattended = true};
    if (launch->width > 0) {
        host.window = lw_vec2((float)launch->width, (float)launch->height);
    }
    App *app = check_writable(launch->outputs.screenshot, problem)
                   ? app_create(launch, &host, problem)
                   : NULL;
    Typeface *typeface = app ? typeface_open(launch->font, problem) : NULL;
    const bool ok = typeface && (launch->frames > 0 ? film(app, typeface, problem)
                                                    : shoot(app, typeface, problem));
    Problem later;
    typeface_close(typeface);
    return app_destroy(app, ok ? problem : &later) && ok;
}
