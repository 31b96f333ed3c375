/* Parses the arguments, runs the command, and gives the exit status. */
#include <stdio.h>
#include <string.h>

#include "app/shell.h"
#include "cli/commands.h"
#include "platform/process.h"

static bool run(const Options *options, Problem *problem)
{
    Text text = {0};
    if (options->help) {
        write_help(&text);
        return print_and_free(&text, problem);
    }
    if (options->version) {
        text_add(&text, "leeway " LEEWAY_VERSION "\n");
        return print_and_free(&text, problem);
    }
    if (options->list) {
        return command_list(problem);
    }
    switch (options->command) {
    case COMMAND_SIM:
        return command_sim(options, problem);
    case COMMAND_FEEL:
        return command_feel(options, problem);
    case COMMAND_EXPORT:
        return command_export(options, problem);
    case COMMAND_BENCH:
        return command_bench(options, problem);
    case COMMAND_PLAY:
        break;
    }
    return options->launch.outputs.screenshot ? command_screenshot(&options->launch, problem)
                                              : shell_run(&options->launch, problem);
}

/* FILE:LINE: comes first on its line, where editors look for it. */
static bool names_a_line(const char *message)
{
    const char *end = strstr(message, ": ");
    const char *digits = end;
    while (digits && digits > message && isdigit((unsigned char)digits[-1])) {
        digits--;
    }
    return digits && digits < end && digits > message && digits[-1] == ':';
}

int main(int count, char **arguments)
{
    Options options;
    Problem problem;
    process_report_write_errors();
    if (!options_parse(&options, count - 1, arguments + 1, &problem)) {
        fprintf(stderr, "leeway: %s\nTry leeway --help.\n", problem.text);
        return EXIT_USAGE;
    }
    if (run(&options, &problem)) {
        return EXIT_DONE;
    }
    fprintf(stderr, "%s%s\n", names_a_line(problem.text) ? "" : "leeway: ", problem.text);
    if (options.command == COMMAND_PLAY) {
        alert_if_unseen(problem.text);
    }
    return EXIT_FAILED;
}
