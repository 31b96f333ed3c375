#include "app/game/shell.h"
#include "cli/commands.h"
#include "platform/process.h"

bool command_play(const Options *options, Problem *problem)
{
    process_catch_interrupts();
    Shell *shell = shell_open(options, problem);
    if (!shell) {
        return false;
    }
    while (!shell->app->quitting && !process_interrupted()) {
        shell_paced_frame(shell);
    }
    return shell_close(shell, problem);
}
