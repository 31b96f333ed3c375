#include "app/screens/play.h"

#include "sim/world/gearbox.h"
#include "view/modes/mode_view.h"

static const float TAPPING_GAP = 0.6f; /* s; boost presses closer than this do not restart a run */
static const float LONGEST_GUARD = 3;  /* s after a run ends, from which any boost press restarts */

Spot pointer_spot(const Pointer *pointer, const Situation *now)
{
    const Stage *stage = now->stage;
    return (Spot){camera_to_world(&stage->camera, stage->window, pointer->pixel),
                  now->layout.scale / camera_scale(&stage->camera, stage->window)};
}

/* While a replay plays, left and right scrub, and boost takes over. */
static Request press_in_playback(const Session *session, Press press)
{
    if (press.action == ACTION_LEFT || press.action == ACTION_RIGHT) {
        int step = (press.action == ACTION_LEFT ? -1 : 1) * session->scene.tick_rate;
        return request_for(REQUEST_SEEK, timeline_tick(session->timeline) + step);
    }
    if (press.action != ACTION_BOOST || press.repeat) {
        return (Request){0};
    }
    return session->demo_number == NO_DEMO
               ? (Request){.kind = REQUEST_TAKE_OVER}
               : (Request){.kind = REQUEST_OPEN_BUNDLED, .text = session->scene.mode->name};
}

static Request request_bound(const World *world, Press press)
{
    const bool drags = action_drags(press.action);
    /* On the result card, these two actions only press the card's buttons. */
    const bool on_result = run_is_over(&world->state.run) &&
                           (press.action == ACTION_TWIN || press.action == ACTION_NEXT_BODY);
    if (on_result || (drags && press.repeat && scene_has_gears(world->scene))) {
        return (Request){0};
    }
    Request request = request_action(press.action);
    request.begins_gesture = drags && !press.repeat;
    return request;
}

Request play_press(int *last_boost, const Situation *now, Press press)
{
    const World *world = session_world(now->session);
    const bool playback = now->session->timeline->playback;
    const bool bound = press.action != ACTION_NONE;
    Request request = playback ? press_in_playback(now->session, press) : (Request){0};
    if (request.kind != REQUEST_NOTHING ||
        (press.repeat && !(bound && action_info(press.action)->flags & REPEATS))) {
        return request;
    }
    const Run *run = &world->state.run;
    const int gap = world->state.tick - *last_boost;
    const bool tapping =
        press.action == ACTION_BOOST && gap >= 0 && (float)gap * world->dt < TAPPING_GAP;
    *last_boost = press.action == ACTION_BOOST ? world->state.tick : *last_boost;
    request = press.action == ACTION_BOOST ? request : button_request(now, press);
    if (request.kind != REQUEST_NOTHING) {
        return request;
    }
    const bool again =
        press.action == ACTION_BOOST || (!bound && navigation_of(press.button) == NAVIGATE_ACCEPT);
    if (again && run_is_over(run) && !playback) {
        const float waited = (float)run->since_end * world->dt;
        const bool seen = waited > (tapping ? LONGEST_GUARD : RESULT_SEEN) || now->session->paused;
        return seen ? request_action(ACTION_RESTART) : request;
    }
    if (bound) {
        return request_bound(world, press);
    }
    const int preset = button_digit(press.button) - 1;
    if (preset >= 0 && preset < now->presets->count && !mode_is_contest(world->scene->mode)) {
        request = request_for(REQUEST_PRESET, preset);
    }
    return request;
}

Request play_point_at_hotspots(Widgets *hotspots, int *last_boost, const Situation *now,
                               PointerEvent event)
{
    const Intent intent = hotspots->count > 0 ? widgets_point(hotspots, event) : (Intent){0};
    if (intent.kind != INTENT_SLIDE && intent.kind != INTENT_ACTIVATE) {
        return (Request){0};
    }
    const Widget *hotspot = focused_widget(hotspots);
    if (hotspot->id == HOTSPOT_GAUGE) {
        return (Request){.kind = REQUEST_GLIDE,
                         .index = hotspot->index,
                         .intent = intent,
                         .begins_gesture = event.phase == POINTER_DOWN};
    }
    if (hotspot->id == HOTSPOT_TIMELINE) {
        const int first = timeline_earliest_tick(now->session->timeline);
        const int span = session_last_tick(now->session) - first;
        return request_for(REQUEST_SEEK, first + (int)roundf(intent.amount * (float)span));
    }
    if (hotspot->id == HOTSPOT_BUTTON) {
        return button_request(now, (Press){.action = (Action)hotspot->index});
    }
    Request request = hotspot->index > 0
                          ? play_press(last_boost, now, (Press){.action = (Action)hotspot->id})
                          : (Request){0};
    request.presses = hotspot->index - 1;
    return request;
}

Request play_point_at_ground(Pointer *pointer, const Situation *now, PointerEvent event)
{
    if (event.phase == POINTER_WHEEL) {
        return (Request){.kind = REQUEST_ZOOM, .intent = {INTENT_STEP, event.notches}};
    }
    if (event.phase != POINTER_DOWN) {
        return (Request){0};
    }
    pointer->steering |= event.secondary && !now->session->timeline->playback;
    if (event.secondary) {
        return (Request){.kind = pointer->steering ? REQUEST_GO_TO_POINTER : REQUEST_NOTHING};
    }
    return (Request){.kind = REQUEST_SELECT_AT_POINTER};
}
