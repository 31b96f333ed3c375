/* Turns real time into ticks, forward or back. */
#include "app/session/session.h"

static const double TICK_BUDGET = 0.022;  /* s of ticks per frame; past this the game slows */
static const float SHORTEST_PLAY = 0.25f; /* s; less play between pauses counts as assisted */
static const float DEMO_PAUSE = 3;        /* s that a demo shows its result */
static const float TWIN_LEASH = 1200;     /* px */
static const float TWIN_PATIENCE = 1.5f;  /* s */
static const float CLICK_TIME = 0.2f;     /* s; held for longer, the pointer steers */
static const float AIM_SLACK = 5;         /* px that the pointer must move for a new route */
static const float FIRST_REWIND = 1.5f;   /* times real time */
static const float FASTEST_REWIND = 5;
static const float REWIND_GAIN = 1.5f; /* speed added per second of rewinding */

/* The twin drifts from the player, so recall it when it is far off or both are at rest. */
static void recall_twin_if_far(Session *session)
{
    const World *world = session_world(session);
    const LwBody *twin = &world->bodies[world_twin(world)];
    const LwBody *player = world_player(world);
    float gap = lw_distance(twin->position, player->position);
    bool resting = lw_length(twin->velocity) < 1 && lw_length(player->velocity) < 1;
    session->twin_idle = resting && gap > 1 ? session->twin_idle + world->dt : 0;
    if (!twin->absent && (gap > TWIN_LEASH || session->twin_idle > TWIN_PATIENCE)) {
        session_act(session, (Event){.kind = EVENT_TWIN, .index = TWIN_RECALL});
    }
}

static void follow_pointer(Session *session, LwVec2 point)
{
    const World *world = session_world(session);
    session->pointed_for += world->dt;
    /* Among thousands of rocks a route may take many frames to find, so ask less often. */
    const Level *level = &world->level;
    const bool intricate = level->circle_count + 4 * level->shape_count > 1000 ||
                           level->tiles.columns * level->tiles.rows > 100000;
    float routes_per_second = intricate ? 2 : 20;
    int interval = max_int((int)(1 / (routes_per_second * world->dt)), 1);
    bool moved = lw_distance(point, world->state.autopilot.goal) > AIM_SLACK;
    if (session->pointed_for > CLICK_TIME && moved && world->state.tick % interval == 0) {
        session_act(session, (Event){.kind = EVENT_GOTO, .vector = whole_point(point)});
    }
}

static void hold_input(Timeline *timeline, int seat, LwInput input, const Controls *controls)
{
    timeline_hold(timeline, seat,
                  mode_is_contest(timeline->world->scene->mode) ? input_notched(input) : input);
    timeline_hold_boost(timeline, seat, controls_amount(controls, ACTION_BOOST) > 0);
}

void session_tick(Session *session, PlayInput play)
{
    Timeline *timeline = session->timeline;
    LwInput input = controls_take_input(play.controls);
    input = play.busy ? (LwInput){0} : input;
    if (!timeline->playback) {
        session_go_live(session);
        for (int seat = 0; play.seats && seat < session->scene.seating.count; seat++) {
            Controls *own = &play.seats->items[seat].controls;
            hold_input(timeline, seat, controls_take_input(own), own);
        }
        if (!play.seats) {
            hold_input(timeline, session_lone_seat(session), input, play.controls);
        }
        if (play.pointing && lw_is_zero(input.stick)) {
            follow_pointer(session, play.point);
        }
        recall_twin_if_far(session);
        if (session->slow || session->paused) {
            session_mark_assisted(session, session->slow ? "it was in slow motion"
                                                         : "it was stepped tick by tick");
        }
        if (mode_is_contest(session->scene.mode)) {
            input_log_follow(&session->inputs, timeline->world);
        }
    }
    timeline_step(timeline);
    session->furthest_tick = max_int(session->furthest_tick, timeline_tick(timeline));
    session->blend = 1;

    const Notice *gave_up = world_find_notice(timeline->world, NOTICE_GAVE_UP);
    if (gave_up) {
        messages_say(session->setup.messages, "It has given up, %s.",
                     gave_up_reason(gave_up->other));
    }
    if (timeline->diverged_tick >= 0 && !session->warned) {
        session->warned = true;
        messages_warn(session->setup.messages, "%s", divergence_warning(timeline).text);
    }
    if (capture_is_active(&session->capture) && timeline_is_full(timeline)) {
        session_finish_capture(session);
    }
}

int session_last_tick(const Session *session)
{
    return session->timeline->playback ? scene_last_tick(&session->scene) : session->furthest_tick;
}

Stop session_stop_if_at_end(Session *session)
{
    const World *world = session_world(session);
    const int limit = session->setup.tick_limit;
    const int overrun = world->state.tick - session_last_tick(session);
    if (limit >= 0 && world->state.tick >= limit) {
        return STOP_TICK_LIMIT;
    }
    if (session->demo_number != NO_DEMO) {
        return (float)overrun * world->dt > DEMO_PAUSE ? STOP_DEMO_OVER : STOP_NONE;
    }
    if (limit < 0 && session->timeline->playback && overrun >= 0) {
        session->paused = true;
        return STOP_REPLAY_OVER;
    }
    return STOP_NONE;
}

static double now(const Session *session)
{
    return session->setup.clock ? session->setup.clock() : 0;
}

Stop session_play(Session *session, PlayInput play, float seconds)
{
    const double start = now(session);
    Stop stop = STOP_NONE;
    session->owed += seconds * (float)session->scene.tick_rate;
    while (session->owed >= 1 && (stop = session_stop_if_at_end(session)) == STOP_NONE) {
        double before = now(session);
        session_tick(session, play);
        session->owed -= 1;
        session->tick_time = lw_mix(session->tick_time, (float)(now(session) - before), 0.1f);
        if (now(session) - start > TICK_BUDGET) {
            break;
        }
    }
    /* Ticks that there was no time for are dropped, so a slow machine slows the game. */
    session->owed = lw_min(session->owed, nextafterf(1, 0));
    session->blend = session->owed;
    return stop;
}

void session_seek(Session *session, int tick)
{
    const World *world = session_world(session);
    tick = clamp_int(tick, timeline_earliest_tick(session->timeline), session_last_tick(session));
    if (!session_require_rewind(session) || tick == world->state.tick) {
        return;
    }
    if (!session->timeline->playback && !session->carried.pending) {
        session->carried = carried_take(world);
    }
    timeline_seek(session->timeline, tick);
    session_announce(session, HAPPENED_JUMP);
    messages_wake(session->setup.messages);
}

void session_begin_rewind(Session *session)
{
    session->rewinding = session_require_rewind(session);
    session->rewound_for = 0;
}

/* Playing in short bursts between stops helps as much as slow motion, so it counts as assisted. */
static void note_stop(Session *session)
{
    const World *world = session_world(session);
    const Run *run = &world->state.run;
    if (run->phase != RUN_PLAYING || session->timeline->playback || session->carried.pending) {
        return;
    }
    const int played = world->state.tick - session->stopped_tick;
    const bool same_run = session->stopped_tick > 0 && played <= run->ticks;
    if (same_run && played > 0 && (float)played * world->dt < SHORTEST_PLAY) {
        session_mark_assisted(session, "the clock was stopped again and again");
    }
    session->stopped_tick = world->state.tick;
}

void session_wait(Session *session, Controls *controls, float seconds)
{
    controls_take_input(controls); /* discard taps made while waiting */
    session->blend = 1;
    note_stop(session);
    if (session->rewinding) {
        session->rewound_for += seconds;
        float speed = lw_min(FIRST_REWIND + REWIND_GAIN * session->rewound_for, FASTEST_REWIND);
        session->owed -= speed * seconds * (float)session->scene.tick_rate;
        float ticks = floorf(session->owed);
        session->owed -= ticks;
        session_seek(session, timeline_tick(session->timeline) + (int)ticks);
    }
}

bool session_restart(Session *session)
{
    session->paused = false;
    if (session->timeline->playback) {
        const bool can_rewind = timeline_can_rewind(session->timeline);
        if (can_rewind) {
            session_seek(session, 0);
        }
        return can_rewind;
    }
    session_act(session, (Event){.kind = EVENT_RESTART});
    session_announce(session, HAPPENED_RESTART);
    if (mode_keeps_records(session->scene.mode) && session_world(session)->state.run.tuned) {
        messages_say(
            session->setup.messages,
            "Your changes stay, so this run earns no medal. The menu has the standard run.");
    }
    return true;
}
