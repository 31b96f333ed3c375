/* The program's commands. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

typedef bool (*GameRunner)(const Launch *launch, Problem *problem);

/* The arguments leave out the program's name. Returns the exit status. */
int command_line_run(int count, char **arguments, GameRunner play);

bool command_screenshot(const Launch *launch, Problem *problem);
bool command_sim(const Options *options, Document *read, Problem *problem);

/* Writes `text` to standard output, and frees it. */
static inline bool print_and_free(Text *text, Problem *problem)
{
    Stream *output = stream_open(NULL, problem);
    bool ok = stream_write(output, text, problem);
    stream_close(output);
    text_free(text);
    return ok;
}

#endif
