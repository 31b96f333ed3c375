#include "app/shell.h"
#include "cli/commands.h"
#include "platform/process.h"

bool command_play(const Launch *launch, Problem *problem)
{
    process_catch_interrupts();
    Shell *shell = shell_open(launch, problem);
    if (!shell) {
        return false;
    }
    while (!shell->app->quitting && !process_interrupted()) {
        shell_paced_frame(shell);
    }
    return shell_close(shell, problem);
}
