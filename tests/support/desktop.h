/* An X server and a window manager of the test's own, and xdotool to work them. */
#ifndef TESTS_DESKTOP_H
#define TESTS_DESKTOP_H

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/process.h"
#include "support/scratch.h"
#include "view/draw/type.h"

enum {
    PATIENCE = 120 /* s; long, because the machine may be busy */
};

typedef struct Desktop {
    Scratch scratch;
    pid_t server;
    pid_t manager;
} Desktop;

/* Starts a program in the scratch folder. Its messages go to log.txt. */
static inline pid_t desktop_start(Desktop *desktop, const char *command)
{
    Text line = {0};
    text_printf(&line, "cd %s && exec %s 2>>log.txt", desktop->scratch.folder, command);
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", line.chars, (char *)NULL);
        _exit(127);
    }
    text_free(&line);
    require(child > 0, "cannot start %s", command);
    return child;
}

static inline void desktop_stop(pid_t child)
{
    if (child > 0) {
        kill(child, SIGTERM);
        waitpid(child, NULL, 0);
    }
}

/* Tries a shell command until it passes. */
static inline void desktop_await(Desktop *desktop, const char *command)
{
    const double deadline = clock_seconds() + PATIENCE;
    while (!scratch_try(&desktop->scratch, command)) {
        if (clock_seconds() > deadline) {
            scratch_try(&desktop->scratch, "cat log.txt");
            require(false, "%s never passed. The log:\n%.900s", command,
                    text_string(&desktop->scratch.output));
        }
        sleep_seconds(0.05);
    }
}

static inline void xdotool(Desktop *desktop, const char *arguments)
{
    scratch_run(&desktop->scratch, phrase("xdotool %s", arguments).text);
}

static inline void desktop_open(Desktop *desktop)
{
    Scratch *scratch = &desktop->scratch;
    *scratch = scratch_create();
    const char *const tools[] = {"Xvfb", "openbox", "xdotool", "setxkbmap"};
    for (int i = 0; i < COUNT(tools); i++) {
        scratch_need(scratch, tools[i]);
    }
    const char *const homes[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"};
    for (int i = 0; i < COUNT(homes); i++) {
        setenv(homes[i], scratch->folder, 1);
    }
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    unsetenv("SESSION_MANAGER");

    desktop->server = desktop_start(
        desktop, "Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset >display");
    desktop_await(desktop, "grep . display");
    setenv("DISPLAY", phrase(":%ld", strtol(scratch->output.chars, NULL, 10)).text, 1);
    desktop->manager = desktop_start(desktop, "openbox --startup \"touch $PWD/managed\"");
    desktop_await(desktop, "test -e managed");
}

static inline void desktop_close(Desktop *desktop)
{
    desktop_stop(desktop->manager);
    desktop_stop(desktop->server);
    scratch_destroy(&desktop->scratch);
}

#endif
