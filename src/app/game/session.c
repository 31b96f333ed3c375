#include <stdlib.h>

#include "app/game/app.h"
#include "view/scenery/scenery.h"

static const float LONGEST_FRAME = 0.2f; /* s of catching up after a stall */
static const double TICK_BUDGET = 0.022; /* s in one frame; past it the game slows down instead */
static const float SLOW_MOTION = 0.25f;
static const float SHORTEST_PLAY = 0.25f; /* s between pauses; less is as good as stepping */
static const float DEMO_PAUSE = 3;        /* s on a result */
static const float TWIN_LEASH = 1200;     /* px */
static const float TWIN_PATIENCE = 1.5f;  /* s */

static void note_failure(App *app, const Problem *problem)
{
    app->failed = true;
    app->failure = *problem;
    toasts_add(&app->view.toasts, problem->text, true);
}

static void capture_now(App *app)
{
    Problem problem;
    if (!capture_tick(&app->session.capture, app_world(app), &problem)) {
        note_failure(app, &problem);
    }
}

static void observe(void *context, const World *world, bool again)
{
    App *app = context;
    history_note(app->view.history, world);
    progress_follow(app, again);
    if (again) {
        app->session.capture.rewritten = true;
        return;
    }
    effects_react(&app->view.effects, world);
    audio_hear(app->audio, world);
    capture_now(app);
}

static void finish_capture(App *app)
{
    Session *session = &app->session;
    const char *recording = session->capture.record_path;
    Problem problem;
    if (!capture_close(&session->capture, session->timeline, &problem)) {
        note_failure(app, &problem);
    } else if (recording) {
        app_say(app, "The recording ends here. It is in %s", recording);
    }
    session->timeline->options.keep_all = false;
}

void session_end(App *app)
{
    Session *session = &app->session;
    if (session->timeline) {
        finish_capture(app);

        carried_free(&session->carried);
        timeline_destroy(session->timeline);
        scene_free(session->scene);
        free(session->scene);
    }
    *session = (Session){.demo_number = NO_DEMO, .blend = 1};
}

void session_start(App *app, Scene *scene, const Source *source, Capture capture)
{
    Session *session = &app->session;
    Source own_source = *source; /* it may be the ending session's */
    if (session->timeline) {
        finish_capture(app);
        session_keep_work(app);
    }
    session_end(app);
    session->scene = allocate(1, sizeof *scene);
    *session->scene = *scene;
    session->source = own_source;
    session->capture = capture;
    TimelineOptions options = {
        .crowd = thread_pool_options(app->threads),
        .rewindable = true,
        .keep_all = capture_is_active(&capture),
        .observer = observe,
        .context = app,
    };
    session->timeline = timeline_create(session->scene, options);
    capture_now(app);

    app->selected = NO_BODY;
    app->editor = (RockEditor){.rock = -1};
    app->pointer = (Pointer){.pixel = app->pointer.pixel};
    app->view.nearest_mind = NO_BODY;
    app->view.followed = 0;
    app->view.camera = (Camera){.zoom = 1, .wanted_zoom = 1};
    camera_zoom_by(&app->view.camera, scene->zoom, world_bounds(app_world(app)), app->window);
    app->view.subject = (Subject){.position = world_player(app_world(app))->position};
    effects_clear(&app->view.effects);
    history_clear(app->view.history);
    history_note(app->view.history, app_world(app));
    edits_free(&app->edits);
    watches_start(app);
    progress_start_scene(app);
    panel_refresh(app);
    app_update(app, INFINITY);
    app_wake(app);
    if (*own_source.doubt.text) {
        app_say(app, "%s", own_source.doubt.text);
    }
}

void session_open_bundled(App *app, const char *name)
{
    Scene scene;
    Source source;
    Problem problem;
    if (library_load_bundled(&scene, &source, name, &problem)) {
        session_start(app, &scene, &source, (Capture){0});
        session_bring_back_work(app);
    } else {
        app_warn(app, problem.text);
    }
}

bool session_is_running(const App *app)
{
    const Session *session = &app->session;
    return !session->paused && !session->hidden && !session->rewinding && !app->pointer.scrubbing &&
           app->menu.page == MENU_CLOSED;
}

/* Keeps a timed run apart from the standard records. */
static void mark_assisted(App *app)
{
    const Run *run = &app_world(app)->state.run;
    if (mode_is_contest(app->session.scene->mode) && !run->assisted && !run_is_over(run)) {
        timeline_act(app->session.timeline, (Event){.kind = EVENT_ASSIST});
    }
}

void session_go_live(App *app)
{
    Session *session = &app->session;
    bool was_playback = session->timeline->playback;
    timeline_cut(session->timeline);
    session->furthest_tick = timeline_tick(session->timeline);
    session->demo_number = NO_DEMO;
    if (was_playback || session->carried.pending) {
        mark_assisted(app);
    }
    if (was_playback && session->scene->has_input) {
        app_say(app, "You have taken over from the replay. What follows sets no record.");
    }
    if (session->carried.pending) {
        carried_restore(&session->carried, session->timeline);
        carried_free(&session->carried);
    }
}

void session_act(App *app, Event event)
{
    session_go_live(app);
    timeline_act(app->session.timeline, event);
}

/* Two tunings drift apart for good, so bring the twin back when there is nothing more to see. */
static void mind_the_twin(App *app)
{
    const World *world = app_world(app);
    const LwBody *twin = &world->bodies[world_twin(world)];
    const LwBody *player = world_player(world);
    float gap = lw_distance(twin->position, player->position);
    bool resting = lw_length(twin->velocity) < 1 && lw_length(player->velocity) < 1;
    app->session.twin_idle = resting && gap > 1 ? app->session.twin_idle + world->dt : 0;
    if (!twin->absent && (gap > TWIN_LEASH || app->session.twin_idle > TWIN_PATIENCE)) {
        session_act(app, (Event){.kind = EVENT_TWIN, .index = TWIN_RECALL});
    }
}

void session_tick(App *app)
{
    Session *session = &app->session;
    Timeline *timeline = session->timeline;
    LwInput input = controls_take_input(&app->controls);
    if (!timeline->playback) {
        session_go_live(app);
        timeline_hold(timeline, input);
        app_steer_to_pointer(app);
        mind_the_twin(app);
        if (session->slow || session->paused) {
            mark_assisted(app);
        }
    }
    timeline_step(timeline);
    session->furthest_tick = max_int(session->furthest_tick, timeline_tick(timeline));

    if (timeline->diverged_tick >= 0 && !session->warned) {
        session->warned = true;
        app_warn(app, divergence_warning(timeline).text);
    }
    if (capture_is_active(&session->capture) && timeline_is_full(timeline)) {
        finish_capture(app);
    }
}

/* Returns whether the run has stopped, for now or for good. */
static bool stop_if_at_end(App *app)
{
    Session *session = &app->session;
    const int tick = timeline_tick(session->timeline);
    if (app->options->ticks >= 0) {
        app->quitting |= tick >= app->options->ticks;
        if (app->quitting || session->demo_number == NO_DEMO) {
            return app->quitting;
        }
    }
    if (!session->timeline->playback || tick < session_last_tick(app)) {
        return false;
    }
    if (session->demo_number == NO_DEMO) {
        session->paused = true;
    } else if ((float)(tick - session_last_tick(app)) * app_world(app)->dt > DEMO_PAUSE) {
        demo_show_next(app);
    } else {
        return false;
    }
    return true;
}

static double now(const App *app)
{
    return app->host.clock ? app->host.clock() : 0;
}

float session_update(App *app, float seconds)
{
    Session *session = &app->session;
    Effects *effects = &app->view.effects;
    seconds = lw_min(seconds, LONGEST_FRAME);
    session_rewind(app, seconds);
    if (!session_is_running(app)) {
        controls_take_input(&app->controls); /* a tap while paused is not saved up */
        session->blend = 1;
        return session->rewinding ? seconds : 0;
    }
    float held = lw_min(effects->hit_stop, seconds);
    effects->hit_stop -= held;
    float simulated = (seconds - held) * (session->slow ? SLOW_MOTION : 1);
    session->owed += simulated * (float)session->scene->tick_rate;

    const double start = now(app);
    while (session->owed >= 1 && !stop_if_at_end(app)) {
        double before = now(app);
        session_tick(app);
        session->owed -= 1;
        app->view.timings.tick = lw_mix(app->view.timings.tick, (float)(now(app) - before), 0.1f);
        if (now(app) - start > TICK_BUDGET) {
            break;
        }
    }
    /* Ticks that there was no time for are dropped, so a slow machine slows the game. */
    session->owed = lw_min(session->owed, nextafterf(1, 0));
    session->blend = session->owed;
    return simulated;
}

void session_toggle_pause(App *app)
{
    Session *session = &app->session;
    const int tick = timeline_tick(session->timeline);
    float played = (float)(tick - session->resumed_tick) * app_world(app)->dt;
    bool inching = session->resumed_tick > 0 && played > 0 && played < SHORTEST_PLAY;
    if (inching && !session->timeline->playback && !session->carried.pending) {
        mark_assisted(app);
    }
    session->paused = !session->paused;
    session->resumed_tick = tick;
}

void session_step(App *app)
{
    bool was_paused = app->session.paused;
    app->session.paused = true;
    if (was_paused && !stop_if_at_end(app)) {
        app_play_tick(app);
    }
}

void session_restart(App *app)
{
    Session *session = &app->session;
    if (!session->timeline->playback) {
        session_act(app, (Event){.kind = EVENT_RESTART});
        progress_start_run(app);
        if (mode_is_contest(session->scene->mode) && app_world(app)->state.run.tuned) {
            app_say(app,
                    "Your changes stay. Undo them, or open the game again, for a standard run.");
        }
    } else if (timeline_can_rewind(session->timeline)) {
        session_seek(app, 0);
    } else {
        saving_reopen(app);
    }
    session->paused = false;
}
