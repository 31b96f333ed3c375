#include "web/describe.h"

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

/* `scale` is CSS pixels per layout unit. A widget that is out of view is given a height of 0. */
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

void describe_game(App *app, Text *out)
{
    describe_world(app, out);
    describe_screen(app, out);
    for (int i = 0; i < MOST_TOASTS; i++) {
        const Toast *toast = &app->messages.toasts.items[i];
        if (toast->seconds_left > 0) {
            text_printf(out, "message\t%s\n", toast->text);
        }
    }
}
