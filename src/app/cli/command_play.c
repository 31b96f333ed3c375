#include "app/cli/commands.h"
#include "app/game/shell.h"
#include "platform/process.h"

/* A little under the display's own interval, so that a vsync that works still sets the pace. */
static const double SHORTEST_FRAME = 0.92;
static const double IDLE_INTERVAL = 0.025; /* s between looks for input while nothing moves */

bool command_play(const Options *options, Problem *problem)
{
    process_catch_interrupts();
    Shell *shell = shell_open(options, problem);
    if (!shell) {
        return false;
    }
    double last = clock_seconds();
    while (!shell->app->quitting && !process_interrupted()) {
        double now = clock_seconds();
        bool drew = shell_frame(shell, (float)(now - last));
        last = now;
        double interval =
            drew ? SHORTEST_FRAME * window_refresh_interval(shell->window) : IDLE_INTERVAL;
        sleep_seconds(now + interval - clock_seconds());
    }
    return shell_close(shell, problem);
}
