#include <ctype.h>

#include "app/session/session.h"
#include "sim/modes/crowd.h"
#include "sim/replay/challenge.h"
#include "sim/world/gearbox.h"

static const float RETUNE_SECONDS = 5;

static void note_failure(Session *session, const Problem *problem)
{
    session->failure = *problem;
    toasts_add(&session->setup.messages->toasts, problem->text, true);
}

static void capture_now(Session *session)
{
    Problem problem;
    if (!capture_tick(&session->capture, session_world(session), &problem)) {
        note_failure(session, &problem);
    }
}

static void after_step(void *context, const World *world, bool again)
{
    (void)world;
    Session *session = context;
    session_announce(session, again ? HAPPENED_TICK_AGAIN : HAPPENED_TICK);
    if (again) {
        session->capture.rewritten = true;
    } else {
        capture_now(session);
    }
}

void session_finish_capture(Session *session)
{
    const char *recording = session->capture.record_path;
    Problem problem;
    if (!capture_close(&session->capture, session->timeline, &problem)) {
        note_failure(session, &problem);
    } else if (recording) {
        messages_say(session->setup.messages, "The recording ends here. It is in %s", recording);
    }
    session->timeline->options.keep_all = false;
}

void session_end(Session *session)
{
    if (session->timeline) {
        session_finish_capture(session);
        carried_free(&session->carried);
        input_log_free(&session->inputs);
        timeline_destroy(session->timeline);
        scene_free(&session->scene);
    }
    *session = (Session){
        .setup = session->setup, .failure = session->failure, .demo_number = NO_DEMO, .blend = 1};
}

void session_start(Session *session, const Scene *scene, Source source, Capture capture)
{
    session_end(session);
    session->scene = *scene;
    session->source = source;
    session->capture = capture;
    TimelineOptions options = {
        .crowd = session->setup.crowd,
        .rewindable = true,
        .keep_all = capture_is_active(&capture),
        .observer = after_step,
        .context = session,
    };
    session->timeline = timeline_create(&session->scene, options);
    capture_now(session);
}

void session_mark_assisted(Session *session, const char *cause)
{
    const Run *run = &session_world(session)->state.run;
    if (mode_is_contest(session->scene.mode) && !run->assisted && !run_is_over(run)) {
        session->assistance = cause;
        timeline_act(session->timeline, (Event){.kind = EVENT_ASSIST});
    }
}

Phrase session_caveat(const Session *session)
{
    const World *world = session_world(session);
    const Run *run = &world->state.run;
    if (!run_is_over(run) || session->timeline->playback || !(run->tuned || run->assisted)) {
        return (Phrase){""};
    }
    if (!run->tuned) {
        return phrase("%s", session->assistance ? session->assistance : "it was assisted");
    }
    for (int group = 0; group < session->scene.group_count; group++) {
        for (int i = 0; i < parameter_count(); i++) {
            const Parameter *parameter = parameter_at(i);
            if (parameter_get(parameter, &world->tunings[group]) !=
                parameter_get(parameter, &session->scene.groups[group].tuning)) {
                return phrase("%c%s was changed", tolower((unsigned char)*parameter->label),
                              parameter->label + 1);
            }
        }
    }
    return phrase(session->scene.tuned ? "this is a changed version"
                                       : "the level or the tuning was edited");
}

const World *session_go_live(Session *session)
{
    bool was_playback = session->timeline->playback;
    timeline_cut(session->timeline);
    session->furthest_tick = timeline_tick(session->timeline);
    session->demo_number = NO_DEMO;
    if (was_playback || session->carried.pending) {
        session_mark_assisted(session, was_playback ? "a replay was taken over" : "it was rewound");
    }
    if (was_playback && session->scene.has_input && !mode_is_match(session->scene.mode)) {
        messages_say(session->setup.messages,
                     "You have taken over from the replay. What follows sets no record.");
    }
    if (session->carried.pending) {
        carried_restore(&session->carried, session->timeline);
        carried_free(&session->carried);
    }
    return session_world(session);
}

void session_act(Session *session, Event event)
{
    session_go_live(session);
    timeline_act(session->timeline, event);
}

void session_go_to(Session *session, LwVec2 point)
{
    session->pointed_for = 0;
    session->assistance = "a right click steered it";
    session_act(session, (Event){.kind = EVENT_GOTO, .vector = whole_point(point)});
}

void session_swap_with_twin(Session *session)
{
    session_act(session, (Event){.kind = EVENT_TWIN, .index = TWIN_SWAP});
    session_announce(session, HAPPENED_SWAP);
}

void session_shift(Session *session, int seat, int direction)
{
    const int gear = gearbox_next(session_go_live(session), seat, direction);
    if (gear != NO_GEAR) {
        session_act(
            session,
            (Event){.kind = EVENT_SHIFT, .amount = session->scene.gears[gear], .player = seat});
    }
}

bool session_has_challenge(const Session *session)
{
    const World *world = session_world(session);
    return session->source.bundled && !session->scene.has_input && run_is_over(&world->state.run) &&
           run_outcome(world) > 0 && input_log_holds_run(&session->inputs, world);
}

void session_write_challenge(const Session *session, Text *out)
{
    Challenge challenge = {.layout = course_hash(&session->scene),
                           .result = run_outcome(session_world(session)),
                           .inputs = session->inputs};
    string_copy(challenge.course, sizeof challenge.course, source_full_name(&session->source).text);
    challenge_write(&challenge, out);
}

bool session_require_rewind(Session *session)
{
    if (!timeline_can_rewind(session->timeline)) {
        messages_say(
            session->setup.messages,
            "Rewind and retuning the past are off in a scene of over %d bodies or %d rocks.",
            MOST_REWOUND_BODIES, MOST_REWOUND_OBSTACLES);
    }
    return timeline_can_rewind(session->timeline);
}

void session_change(Session *session, const Event *changes, int count)
{
    bool only_tuning = true;
    for (int i = 0; i < count; i++) {
        only_tuning &= changes[i].kind == EVENT_SET;
    }
    if (only_tuning && session->paused && session_require_rewind(session)) {
        if (!timeline_retune(session->timeline, changes, count, RETUNE_SECONDS)) {
            messages_say(session->setup.messages,
                         "A change reaches back only as far as the last pin, swap or restart.");
        }
        session_announce(session, HAPPENED_JUMP);
    } else {
        for (int i = 0; i < count; i++) {
            timeline_act(session->timeline, changes[i]);
        }
    }
    messages_wake(session->setup.messages);
}

Scene session_present_scene(const Session *session)
{
    const World *world = session_world(session);
    const Carried *carried = session->carried.pending ? &session->carried : NULL;
    Scene borrowed = session->scene;
    borrowed.level = carried ? carried->level : world->level;
    borrowed.ticks = borrowed.has_input ? -1 : borrowed.ticks;
    borrowed.has_input = false;
    borrowed.tuned = false;
    borrowed.events.count = 0;

    Scene scene = scene_copy(&borrowed);
    for (int i = 0; i < scene.group_count; i++) {
        scene.groups[i].tuning = carried ? carried->tunings[i] : world->tunings[i];
    }
    for (int i = 0; mode_is_crowd(scene.mode) && i < scene.level.circle_count; i++) {
        scene.level.circles[i] = crowd_obstacle_for_scene(world, scene.level.circles[i]);
    }
    return scene;
}

const Tuning *session_present_twin(const Session *session)
{
    const World *world = session_world(session);
    if (session->carried.pending) {
        return session->carried.has_twin ? &session->carried.twin : NULL;
    }
    return world_has_twin(world) ? &world->state.twin_tuning : NULL;
}
