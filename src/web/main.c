/* What the web page calls. src/web/page/game.ts is the other side of this. */
#include <stdlib.h>
#include <string.h>

#include "app/shell.h"
#include "cli/commands.h"
#include "platform/process.h"
#include "platform/web/page.h"

#define FOR_PAGE(name) __attribute__((export_name(#name))) name

enum {
    MOST_ARGUMENTS = 1024
};

bool FOR_PAGE(game_start)(void);
void FOR_PAGE(game_take_input)(void);
void FOR_PAGE(game_frame)(float seconds);
void FOR_PAGE(game_save)(void);
void FOR_PAGE(game_note_unstored)(bool unstored);
/* Prints the game as words, for a script or the browser's console: one fact a line, as its name and
 * its values with tabs between. Places are in CSS pixels. */
void FOR_PAGE(game_describe)(void);

/* The page has staged `size` bytes of arguments, each with a 0 after it. */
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

static void describe_world(const App *app, Text *out)
{
    const World *world = app_world(app);
    const LwBody *player = world_player(world);
    text_printf(out, "scene\t%s\ntick\t%d\nrunning\t%d\nover\t%d\n", app->session.source.name,
                world->state.tick, app_is_running(app), run_is_over(&world->state.run));
    text_printf(out, "position\t%.1f\t%.1f\nspeed\t%.1f\n", player->position.x, player->position.y,
                lw_length(player->velocity));
    text_printf(out, "boosting\t%d\nbrake\t%.2f\n", player->boost_ticks > 0,
                world->state.players[0].input.brake);
    text_printf(out, "mover\t%s\ndrag\t%s\n", mover_name(player->settings->mover),
                number_text(player->settings->drag).text);
    text_printf(out, "obstacles\t%d\n", world->level.circle_count);
    text_printf(out, "splits\t%d\nghost\t%d\n", world->state.run.split_count,
                app->profile.best_ghost.count);
    text_printf(out, "challenge\t%.3f\n",
                app->opponent.is_challenger ? app->opponent.rival.result.best : 0);
}

/* `scale` is in CSS pixels to a layout unit. What is out of view has no height. */
static void describe_widgets(const Widgets *widgets, float scale, Text *out)
{
    for (int i = 0; i < widgets->count; i++) {
        const Widget *widget = &widgets->items[i];
        const Rect area = widget_area(widgets, i);
        const bool in_view = widget_visible_area(widgets, i).height > 0.8f * area.height;
        text_printf(out, "row\t%s\t%s\t%.0f\t%.0f\t%.0f\t%.0f\n", widget->label, widget->value,
                    scale * area.x, scale * area.y, scale * area.width,
                    in_view ? scale * area.height : 0);
    }
}

static void describe_screen(App *app, Text *out)
{
    const Situation now = app_situation(app);
    const float scale = now.layout.scale / app->stage.reading_scale;
    text_printf(out, "menu\t%d\n", app->menu.page != MENU_CLOSED);
    if (app->menu.page != MENU_CLOSED) {
        menu_refresh(&app->menu, &now);
        describe_widgets(&app->menu.widgets, scale, out);
        return;
    }
    if (app->panel.open) {
        panel_refresh(&app->panel, &now);
        describe_widgets(&app->panel.widgets, scale, out);
    }
    const ScreenButtons buttons = screen_buttons(&now);
    for (int i = 0; i < buttons.count; i++) {
        const ScreenButton *button = &buttons.items[i];
        text_printf(out, "button\t%s\t%.0f\t%.0f\t%.0f\n", button->label, scale * button->centre.x,
                    scale * button->centre.y, scale * button->radius);
    }
}

void game_describe(void)
{
    Text out = {0};
    describe_world(shell->app, &out);
    describe_screen(shell->app, &out);
    for (int i = 0; i < MOST_TOASTS; i++) {
        const Toast *toast = &shell->app->messages.toasts.items[i];
        if (toast->seconds_left > 0) {
            text_printf(&out, "message\t%s\n", toast->text);
        }
    }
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
