#include "app/shell.h"

#include <stdlib.h>

#include "platform/process.h"

static void measure_window(Shell *shell)
{
    shell->app->stage.window = window_size(shell->window);
    shell->app->stage.reading_scale = window_reading_scale(shell->window);
}

Shell *shell_open(const Launch *launch, Problem *problem)
{
    Host host = {.window = {1280, 720},
                 .data_folder = find_data_folder(),
                 .label_of = devices_label,
                 .now = wall_clock,
                 .user_folders = find_user_folders(),
                 .clipboard = find_clipboard(),
                 .exchange = find_exchange(),
                 .clock = clock_seconds};
    Shell *shell = allocate(1, sizeof *shell);
    /* The scene comes first, so that a mistake in it is reported with no window flashing up. */
    shell->app = app_create(launch, &host, problem);
    shell->window = shell->app ? window_open(launch->width, launch->height, problem) : NULL;
    shell->typeface = shell->window ? typeface_open(launch->font, problem) : NULL;
    if (!shell->typeface) {
        Problem later;
        if (shell->app) {
            capture_abandon(&shell->app->session.capture);
        }
        shell_close(shell, &later);
        return NULL;
    }
    shell->devices = devices_open(path_of("%s/gamecontrollerdb.txt", host.data_folder.text).text);
    shell->app->audio = audio_open();
    measure_window(shell);
    shell->app->messages.alarmed = false;
    app_open_shown_pages(shell->app);
    shell->last_frame = clock_seconds();
    return shell;
}

bool shell_close(Shell *shell, Problem *problem)
{
    Audio *audio = shell->app ? shell->app->audio : NULL;
    bool ok = app_destroy(shell->app, problem);
    audio_close(audio);
    devices_close(shell->devices);
    typeface_close(shell->typeface);
    window_close(shell->window);
    free(shell);
    return ok;
}

static void draw(Shell *shell)
{
    App *app = shell->app;
    Picture picture = {0};
    typeface_begin_frame(shell->typeface);
    const DrawList *list = app_draw(app, typeface_fonts(shell->typeface));
    window_present(shell->window, list, shell->typeface, app->wants_screenshot ? &picture : NULL);
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        workbench_save_picture(&app->workbench, &picture);
        picture_free(&picture);
    }
}

void shell_take_input(Shell *shell)
{
    App *app = shell->app;
    Signal signal;
    while (devices_poll(shell->devices, window_pixel_density(shell->window), &signal)) {
        measure_window(shell);
        app_signal(app, &signal);
        /* A pad types on the game's own keys, which the page's dialog would cover. */
        const TextField *field = app->controls.last_device == DEVICE_PAD ? NULL : app_field(app);
        devices_want_text(shell->devices,
                          field ? &(TextWanted){field->prompt.text, field->text, field->numeric}
                                : NULL);
        if (signal.kind == SIGNAL_FOCUS_LOST) { /* do not catch up on the time spent waiting */
            shell->last_frame = clock_seconds();
        }
    }
    window_set_full_screen(shell->window, app->profile.settings.full_screen);
    if (app->host.exchange) {
        app->host.exchange->note_menu(app_can_go_back(app));
    }
}

static void pass_on_rumble(Shell *shell)
{
    App *app = shell->app;
    const Controls *controls = &app->controls;
    const bool is_alone = !seats_are_shared(&app->seats);
    for (int i = 0; i < MOST_PLAYERS; i++) {
        const Seat *seat = &app->seats.items[i];
        float *rumble = &app->stage.effects.rumbles[i];
        const bool has_pad =
            is_alone ? i == session_lone_seat(&app->session) && controls->last_device == DEVICE_PAD
                     : seat->kind == SEAT_PAD && !seat->is_lost;
        if (*rumble > 0 && has_pad && !app->session.timeline->playback) {
            devices_rumble(shell->devices, is_alone ? controls->last_pad : seat->pad, *rumble);
        }
        *rumble = 0;
    }
}

bool shell_frame(Shell *shell, float seconds)
{
    App *app = shell->app;
    shell_take_input(shell);
    app->hidden = window_is_hidden(shell->window);
    bool changed = app_update(app, seconds) && !app->hidden;

    pass_on_rumble(shell);
    if (changed) {
        draw(shell);
    }
    return changed;
}
