/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdint.h>

#include "app/launch.h"

enum {
    EXIT_DONE = 0,
    EXIT_FAILED = 1,
    EXIT_USAGE = 2
};

typedef enum Command {
    COMMAND_SIM,
    COMMAND_FEEL,
    COMMAND_EXPORT,
    COMMAND_BENCH,
    COMMAND_PLAY /* the default, when no command is named */
} Command;

/* Strings point into argv, and are NULL when not given. */
typedef struct Options {
    Command command;
    Launch launch;
    bool summary;

    int target; /* of an export; -1 when not given */
    const char *out;
    const char *class_prefix; /* of an export for Unity */
    float pixels_per_unit;    /* of an export for Unity; 0 when not given */

    int workload;
    int agents;
    int warm_up; /* ticks; -1 when not given */
    uint32_t seed;
    bool portable;

    bool list;
    bool help;
    bool version;
} Options;

/* Returns false for a usage error. */
bool options_parse(Options *options, int count, char **arguments, Problem *problem);

void write_help(Text *out);

#endif
