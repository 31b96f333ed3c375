/* The functions exported to the web page. src/web/page/game.ts calls them. */
#include <stdlib.h>
#include <string.h>

#include "app/shell.h"
#include "cli/commands.h"
#include "platform/process.h"
#include "platform/web/page.h"
#include "web/describe.h"

#define FOR_PAGE(name) __attribute__((export_name(#name))) name

enum {
    MOST_ARGUMENTS = 1024
};

bool FOR_PAGE(game_start)(void);
void FOR_PAGE(game_take_input)(void);
void FOR_PAGE(game_frame)(float seconds);
void FOR_PAGE(game_save)(void);
void FOR_PAGE(game_note_unstored)(bool unstored);
/* Prints the game's state as text, for a script or the browser's console. See describe_game. */
void FOR_PAGE(game_describe)(void);

/* Runs a command line. The page has staged `size` bytes of NUL-terminated arguments. */
int FOR_PAGE(game_command)(int size);

static Launch launch;
static Shell *shell;

bool game_start(void)
{
    Problem problem;
    launch = launch_default();
    shell = shell_open(&launch, &problem);
    if (!shell) {
        complain(problem.text);
    }
    return shell != NULL;
}

void game_take_input(void)
{
    shell_take_input(shell);
}

void game_frame(float seconds)
{
    shell_frame(shell, seconds);
}

void game_save(void)
{
    app_save_all(shell->app);
}

void game_note_unstored(bool unstored)
{
    shell->app->workbench.work.unstored = unstored;
}

void game_describe(void)
{
    Text out = {0};
    describe_game(shell->app, &out);
    page_print(out.chars, false);
    text_free(&out);
}

static bool refuse_second_game(const Launch *wanted, Problem *problem)
{
    (void)wanted;
    return fail_with(problem, "this page is already playing; give a command such as sim or feel");
}

int game_command(int size)
{
    Text bytes = {0};
    char *arguments[MOST_ARGUMENTS];
    int count = 0;
    int at = 0;
    page_receive(&bytes, size);
    for (; at < bytes.length && count < MOST_ARGUMENTS; at += (int)strlen(bytes.chars + at) + 1) {
        arguments[count++] = bytes.chars + at;
    }
    int status = EXIT_USAGE;
    if (at < bytes.length) {
        complain(phrase("a command takes at most %d arguments", MOST_ARGUMENTS).text);
    } else {
        status = command_line_run(count, arguments, refuse_second_game);
    }
    text_free(&bytes);
    return status;
}
