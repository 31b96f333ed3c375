/* What saving costs a frame, and how long a change takes to reach the disk, on the largest level.
 */
#include <stdio.h>

#include "platform/process.h"
#include "support/headless.h"

static void write_largest_level(const char *path)
{
    Text text = {0};
    Problem problem;
    text_add(&text, "[body]\nposition = 8 8\n[obstacles]\n");
    for (int i = 0; i < MOST_CIRCLES; i++) {
        text_printf(&text, "circle = %d.5 %d 9\n", 100 + i % 300 * 100, 100 + i / 300 * 90);
    }
    text_add(&text, "[tiles]\n");
    for (int row = 0; row < 2048; row++) {
        text_add(&text, "row = ");
        for (int column = 0; column < 2048; column += 16) {
            text_add(&text, row % 16 == 15 ? "....############" : "................");
        }
        text_add(&text, "\n");
    }
    insist(write_atomically(path, text.chars, text.length, &problem), "%s", problem.text);
    text_free(&text);
}

/* Runs frames at 60 a second until nothing is left to save. Returns the seconds that took. */
static double run_until_saved(App *app, double *worst)
{
    const double start = clock_seconds();
    do {
        const double before = clock_seconds();
        app_update(app, 1.0f / 60);
        *worst = fmax(*worst, clock_seconds() - before);
        sleep_seconds(before + 1.0 / 60 - clock_seconds());
    } while (app->workbench.work.due > 0 || app->workbench.work.save);
    return clock_seconds() - start;
}

int main(int count, char **arguments)
{
    insist(count == 2, "usage: bench_saving EMPTY_FOLDER");
    const Path level = path_of("%s/largest.ini", arguments[1]);
    write_largest_level(level.text);
    Launch launch = launch_default();
    launch.scene = level.text;
    App *app = headless_app(&launch, arguments[1], lw_vec2(1280, 720));
    app->workbench.work.in_background = true;
    double worst = 0;
    double slowest = 0;
    for (int i = 0; i < 10; i++) {
        app_do(app, i % 2 ? ACTION_DRAG_UP : ACTION_DRAG_DOWN);
        app_do(app, ACTION_DRAG_UP);
        slowest = fmax(slowest, run_until_saved(app, &worst));
    }
    app_do(app, ACTION_DRAG_DOWN);
    const double start = clock_seconds();
    workbench_save_now(&app->workbench);
    const double whole = clock_seconds() - start;
    printf("a whole save: %.0f ms\nworst frame while saving: %.1f ms, or %.3f of that\nlongest "
           "from a change to the disk: %.2f s\n",
           1e3 * whole, 1e3 * worst, worst / whole, slowest);
    Problem problem;
    return !app_destroy(app, &problem);
}
