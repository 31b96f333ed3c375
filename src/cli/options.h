/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdint.h>

#include "base/words.h"

enum {
    EXIT_DONE = 0,
    EXIT_FAILED = 1,
    EXIT_USAGE = 2,
    MOST_OVERRIDES = 256
};

typedef enum Command {
    COMMAND_SIM,
    COMMAND_FEEL,
    COMMAND_EXPORT,
    COMMAND_BENCH,
    COMMAND_PLAY /* has no name */
} Command;

/* What --show can open at the start. */
typedef enum Showing {
    SHOW_PANEL,
    SHOW_PRESETS,
    SHOW_LAB,
    SHOW_FILES,
    SHOW_MENU,
    SHOW_SETTINGS,
    SHOW_KEYS,
    SHOW_HELP,
    SHOW_PAUSED,
    SHOW_COUNT
} Showing;

/* Strings point into argv, and are NULL when not given. */
typedef struct Options {
    Command command;
    const char *scene;
    const char *overrides[MOST_OVERRIDES];
    int override_count;
    int ticks; /* -1 when not given */
    const char *record;
    const char *trace;
    bool summary;

    bool overlay;
    bool demo;
    bool shown[SHOW_COUNT];
    const char *select;
    float zoom;
    int width; /* 0 when not given */
    int height;
    const char *font;
    const char *screenshot;
    int frames;

    int target; /* of an export; -1 when not given */
    const char *out;
    bool force;

    int agents;
    int threads; /* 0 when not given */
    uint32_t seed;
    bool portable;

    bool list;
    bool help;
    bool version;
} Options;

Options options_default(void);

/* A failure is wrong usage. */
bool options_parse(Options *options, int count, char **arguments, Problem *problem);

void write_help(Text *out);

#endif
