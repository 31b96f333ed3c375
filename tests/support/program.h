/* Runs the built game as ./leeway in a scratch folder, cut off from the user's desktop and data. */
#ifndef TESTS_PROGRAM_H
#define TESTS_PROGRAM_H

#include <unistd.h>

#include "support/scratch.h"

/* cmocka's setup and teardown. The state is a Scratch. */
static inline int program_setup(void **state)
{
    Scratch *scratch = allocate(1, sizeof *scratch);
    *scratch = scratch_create();
    assert_int_equal(symlink(LEEWAY_PROGRAM, scratch_path(scratch, "leeway")), 0);
    char no_bus[128];
    snprintf(no_bus, sizeof no_bus, "unix:path=%s/no-bus", scratch->folder);
    setenv("DBUS_SESSION_BUS_ADDRESS", no_bus, 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", no_bus, 1);
    setenv("XDG_RUNTIME_DIR", scratch->folder, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("LC_ALL", "C", 1);
    setenv("TERM", "dumb", 1); /* so that no failure opens a message box */
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_DATA_HOME", scratch_path(scratch, "data"), 1);
    *state = scratch;
    return 0;
}

static inline int program_teardown(void **state)
{
    scratch_destroy(*state);
    free(*state);
    return 0;
}

#define program_test(name) cmocka_unit_test_setup_teardown(name, program_setup, program_teardown)

/* Returns what the command printed, which lasts until the next. */
static inline const char *output_of(Scratch *scratch, const char *command)
{
    scratch_run(scratch, command);
    return scratch->output.chars;
}

/* It must end with this status, say this on standard error, and print nothing else. */
static inline void assert_refused(Scratch *scratch, const char *command, int status,
                                  const char *message)
{
    Text line = {0};
    text_printf(&line,
                "(%s) 2>&1 >printed; status=$?; echo \"status $status\"; [ $status = %d ] && [ ! "
                "-s printed ]",
                command, status);
    scratch_run(scratch, line.chars);
    assert_contains(scratch->output.chars, message);
    require(!strstr(scratch->output.chars, "Sanitizer"), "%s", scratch->output.chars);
    text_free(&line);
}

#endif
