/* One frame: time passes, and then it is drawn. */
#include "app/app.h"
#include "view/modes/mode_view.h"
#include "view/scenery/scenery.h"

static const float LONGEST_FRAME = 0.2f; /* s of catching up after a stall */
static const float SLOW_MOTION = 0.25f;
static const float CHORE_INTERVAL = 1; /* s */

/* Returns the simulated time that has passed, forward or back. */
static float run_clock(App *app, float seconds)
{
    Session *session = &app->session;
    session->rewinding &= controls_amount(&app->controls, ACTION_REWIND) > 0;
    if (!app_is_running(app)) {
        session_wait(session, &app->controls, seconds);
        return session->rewinding ? seconds : 0;
    }
    float simulated =
        stage_spend_hit_stop(&app->stage, seconds) * (session->slow ? SLOW_MOTION : 1);
    app_act_on_stop(app, session_play(session, app_play_input(app), simulated));
    return simulated;
}

static void follow_calendar(App *app)
{
    Problem missing; /* ignored: already reported at start-up */
    if (app->ladder.day && app->ladder.day != app_today(app)) {
        catalogue_read_ladder(&app->ladder, app_today(app), &missing);
        messages_wake(&app->messages);
    }
}

/* The jobs that run once a second. */
static void do_chores(App *app, float seconds)
{
    app->until_chores -= seconds;
    if (app->until_chores > 0) {
        return;
    }
    app->until_chores = CHORE_INTERVAL;
    profile_save_settings(&app->profile);
    if (app_world(app)->state.run.phase != RUN_PLAYING) {
        app_offer_backup(app);
    }
}

bool app_update(App *app, float seconds)
{
    Stage *stage = &app->stage;
    stage->frame_time = lw_mix(stage->frame_time, seconds, 0.05f);
    app_follow_controls(app, seconds);
    workbench_poll(&app->workbench, seconds);
    workbench_autosave(&app->workbench, seconds);
    follow_calendar(app);
    do_chores(app, seconds);
    app_open_if_asked(app);
    app_await_opponent(app);
    app->pointer.guard -= seconds;
    app->pointer.still_for += seconds;
    app_refresh_work_page(app);
    if (app->menu.page == MENU_CLOSED) {
        menu_free_lists(&app->menu);
    }
    if (work_page_load_picture(&app->menu, &app->workbench.work.folder)) {
        messages_wake(&app->messages);
    }

    bool changed = app_is_running(app) || app->session.rewinding;
    const float simulated = run_clock(app, lw_min(seconds, LONGEST_FRAME));
    effects_advance(&stage->effects, app_world(app), simulated);
    changed |= stage_follow(stage, &app->session, app_framing(app), seconds);
    changed |= messages_advance(&app->messages, lw_min(seconds, LONGEST_FRAME));

    audio_update(app->audio, app_is_running(app), app->profile.settings.volume,
                 app->profile.settings.music);
    audio_cue(app->audio, app->messages.alarmed ? CUE_ERROR : CUE_NONE);
    app->messages.alarmed = false;
    return changed;
}

static Frame begin_frame(App *app, const Situation *now, const Fonts *fonts)
{
    const Layout *layout = &now->layout;
    const Session *session = &app->session;
    const Profile *profile = &app->profile;
    const bool playback = session->timeline->playback;
    Frame frame = stage_begin_frame(
        &app->stage, session, fonts,
        app->workbench.selected == NO_BODY ? NO_BODY : workbench_body(&app->workbench));
    frame.screen = (Canvas){frame.ground.list, fonts, layout->scale, {0, 0}, layout->size, true};
    frame.layout = *layout;
    frame.buttons = thumb_buttons_area(now);
    frame.stick = resting_stick_area(now);
    frame.controls = &app->controls;
    frame.raw_stick = playback ? lw_limit(frame.world->state.players[0].input.stick, 1.5f)
                               : controls_raw_stick(&app->controls);
    frame.paused = session->paused || session->rewinding || is_scrubbing(&app->hotspots);
    frame.last = app->host.unattended && app->launch->frames == 0;
    frame.playback = playback && !app->host.unattended;
    frame.best = profile->has_best ? &profile->best : NULL;
    frame.pacer = opponent_pacer(&app->opponent, &session->scene, frame.best);
    frame.ghost =
        profile->best_ghost.count > 0 && !frame.pacer.challenge ? &profile->best_ghost : NULL;
    frame.streak = profile->streak_day ? streak_length(&profile->streak, app->host.now()) : 0;
    frame.new_record = profile->new_record;
    return frame;
}

const DrawList *app_draw(App *app, const Fonts *fonts)
{
    const Situation now = app_situation(app);
    Frame frame = begin_frame(app, &now, fonts);
    const Toasts *toasts = &app->messages.toasts;
    const Phrase caveat = session_caveat(&app->session);
    const Document *preset =
        workbench_base_preset(&app->workbench, world_played_group(frame.world));
    frame.caveat = caveat.text[0] ? caveat.text : NULL;
    frame.feel = preset ? preset->scene.name : NULL;
    app->hotspots.count = 0;
    Rect lane;
    if (app->menu.page != MENU_CLOSED) {
        if (!menu_is_home(&app->menu)) {
            draw_world(&frame);
        }
        lane = menu_draw(&app->menu, &now, &frame, toasts_showing(toasts));
    } else {
        draw_world(&frame);
        frame.hotspots = &app->hotspots;
        lane = play_draw(&app->pointer, &now, &frame);
        touch_draw(&app->touch, &now, &frame);
        frame.hotspots = NULL;
        if (app->panel.open) {
            panel_draw(&app->panel, &now, &frame);
        }
    }
    const int start = frame.screen.list->vertex_count;
    draw_toasts(&frame.screen, lane, toasts);
    if (app_is_running(app)) {
        give_way_to_contest(&frame, start);
    }
    return frame.ground.list;
}
