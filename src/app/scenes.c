/* Going from one scene to the next, which involves every part. */
#include "app/app.h"

/* Simulates one frame's share of the opponent's replay, or all of it when unattended. */
void app_await_opponent(App *app)
{
    for (bool more = true; more && opponent_is_coming(&app->opponent);
         more = app->host.unattended) {
        if (!opponent_advance(&app->opponent)) {
            messages_warn(&app->messages, "%s, so there is no one to race.",
                          app->opponent.rival.warning.text);
        }
        messages_wake(&app->messages);
    }
}

void app_open(App *app, Document document, Capture capture)
{
    Session *session = &app->session;
    toasts_dismiss_shown(&app->messages.toasts);
    workbench_open(&app->workbench, document, capture);
    seats_deal(&app->seats, &session->scene.seating);
    profile_start_scene(&app->profile, &session->scene, &session->source, app_today(app));
    opponent_start_scene(&app->opponent, &session->source,
                         catalogue_find(&app->ladder, &session->source) >= GAMES_OF_THE_DAY &&
                             !mode_is_match(session->scene.mode),
                         session->setup.crowd);
    app_await_opponent(app);
    app->opened_on = app_today(app);
    app->counted_files = false;
    app->pointer.steering = false;
    app->hotspots.count = 0;
    app->hotspots.gesture.kind = GESTURE_NONE;
    app->panel.field.active = false;
    if (app->menu.page == MENU_TYPING && app->menu.field.numeric) {
        menu_close(&app->menu);
    }
    stage_start(&app->stage, app_world(app));
    stage_settle(&app->stage, session, app_framing(app));
    messages_wake(&app->messages);
    if (*session->source.warning.text) {
        messages_say(&app->messages, "%s", session->source.warning.text);
    }
    const MapSummary *map = workbench_source(&app->workbench)->map;
    if (map && map->question.text[0] && app->menu.page != MENU_LEVEL) {
        const Situation now = app_situation(app);
        menu_open(&app->menu, &now, MENU_LEVEL);
    } else if (map && !document.is_chosen && !document.keeps_place &&
               !work_has_file(&app->workbench.work) && !*session->source.warning.text) {
        messages_say(&app->messages, "%.160s. Change it under Level in the menu.", map->taken.text);
    }
}

bool app_open_bundled(App *app, const char *name)
{
    Document document;
    Problem problem;
    if (!document_load_bundled(&document, name, &problem)) {
        messages_warn(&app->messages, "%s", problem.text);
        return false;
    }
    app_open(app, document, (Capture){0});
    return true;
}

/* With nobody seated, the chooser gets a seat. In a match, a lone player gets easy bots. */
void app_open_together(App *app, const char *name, bool needs_rivals)
{
    Seats seats = app->lobby;
    Document document;
    Problem problem;
    if (seats_people(&seats) == 0) {
        seats_join(&seats, SEAT_LEFT_KEYS, 0);
    }
    const bool is_alone = seats_close_up(&seats).count == 1;
    for (int seat = 1; is_alone && needs_rivals && seat < MOST_PLAYERS; seat++) {
        seats.items[seats_join(&seats, SEAT_BOT, 0)].skill = SKILL_EASY;
    }
    if (!document_load_seated(&document, name, seats_close_up(&seats), &problem)) {
        messages_warn(&app->messages, "%s", problem.text);
        return;
    }
    app->seats = seats;
    app_open(app, document, (Capture){0});
}

void app_meet_challenger(App *app, const Scene *replay)
{
    opponent_take_challenge(&app->opponent, replay, app->session.setup.crowd);
    app_await_opponent(app);
}

void app_open_challenge(App *app, const char *text)
{
    Document run;
    Problem problem;
    app->messages.toasts = (Toasts){0}; /* clear messages about the copy or an earlier try */
    if (!document_load_challenge(&run, text, true, &problem)) {
        messages_warn(&app->messages, "%s", problem.text);
    } else if (app_open_bundled(app, source_full_name(&run.source).text)) {
        menu_close(&app->menu);
        app_meet_challenger(app, &run.scene);
    } else {
        scene_free(&run.scene);
    }
}

void app_open_if_asked(App *app)
{
    if (app->workbench.wanted.scene.groups) {
        app_open(app, app->workbench.wanted, (Capture){0});
    }
}

/* After midnight, restarting a game of the day opens the new day's. */
void app_restart(App *app)
{
    const Source *source = &app->session.source;
    toasts_dismiss_shown(&app->messages.toasts);
    if (source->day == app->opened_on && source->day != app_today(app) &&
        !app->opponent.is_challenger && !source->stands_alone) {
        app_open_bundled(app, phrase("%s-%s", source->name, day_text(app_today(app)).text).text);
    } else if (!session_restart(&app->session)) {
        workbench_reopen(&app->workbench);
    }
}

void app_act_on_stop(App *app, Stop stop)
{
    app->quitting |= stop == STOP_TICK_LIMIT;
    if (stop == STOP_DEMO_OVER) {
        const int number = app->session.demo_number + 1;
        app->session.paused = !app_open_bundled(app, demo_name(number).text);
        app->session.demo_number = number;
    }
}

void app_play_tick(App *app)
{
    const World *world = app_world(app);
    session_tick(&app->session, app_play_input(app));
    effects_advance(&app->stage.effects, world, world->dt);
    stage_follow(&app->stage, &app->session, app_framing(app), world->dt);
    toasts_advance(&app->messages.toasts, world->dt);
}
