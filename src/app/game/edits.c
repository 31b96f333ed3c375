#include "app/game/app.h"

enum {
    MOST_REMEMBERED = 20000
};
static const float RETUNE_SECONDS = 5;
static const Event SWAP = {.kind = EVENT_TWIN, .index = TWIN_SWAP};

void edits_free(Edits *edits)
{
    events_free(&edits->before);
    events_free(&edits->after);
    *edits = (Edits){0};
}

void edits_begin_gesture(App *app)
{
    app->edits.gesture++;
}

static void make_changes(App *app, const Event *changes, int count)
{
    Timeline *timeline = app->session.timeline;
    bool only_tuning = true;
    for (int i = 0; i < count; i++) {
        only_tuning &= changes[i].kind == EVENT_SET;
    }
    if (only_tuning && app->session.paused && session_check_rewindable(app)) {
        if (!timeline_retune(timeline, changes, count, RETUNE_SECONDS)) {
            app_say(app, "A change reaches back only as far as the last pin, swap or restart.");
        }
        effects_clear(&app->view.effects);
    } else {
        for (int i = 0; i < count; i++) {
            timeline_act(timeline, changes[i]);
        }
    }
    app->edits.unsaved = true;
    app_wake(app);
}

static void remember(Edits *edits, const World *world, Event change)
{
    edits->before.count = edits->done;
    edits->after.count = edits->done;
    change.tick = edits->gesture;
    Event *last = edits->done > 0 ? &edits->after.items[edits->done - 1] : NULL;
    if (last && last->tick == change.tick && last->kind == change.kind &&
        last->index == change.index && last->parameter == change.parameter) {
        *last = change;
        return;
    }
    if (edits->done == MOST_REMEMBERED) {
        events_remove(&edits->before, 0, MOST_REMEMBERED / 2);
        events_remove(&edits->after, 0, MOST_REMEMBERED / 2);
    }
    events_add(&edits->before, inverse_of(world, change));
    events_add(&edits->after, change);
    edits->done = edits->after.count;
}

void edits_apply(App *app, const Event *changes, int count)
{
    session_go_live(app);
    bool any = false;
    for (int i = 0; i < count; i++) {
        if (!changes_nothing(app_world(app), &changes[i])) {
            remember(&app->edits, app_world(app), changes[i]);
            any = true;
        }
    }
    if (any) {
        make_changes(app, changes, count);
    }
}

void edits_set(App *app, int group, const Parameter *parameter, float value)
{
    Event set = event_set(group, parameter,
                          lw_clamp(value, parameter->allowed.low, parameter->allowed.high));
    edits_apply(app, &set, 1);
}

void edits_apply_list(App *app, EventList *changes)
{
    edits_begin_gesture(app);
    edits_apply(app, changes->items, changes->count);
    edits_begin_gesture(app);
    events_free(changes);
}

void edits_adopt(App *app, const Tuning *tuning)
{
    EventList changes = {0};
    session_go_live(app);
    add_tuning_changes(&changes, app_world(app), app_tuned_group(app), tuning, true);
    edits_apply_list(app, &changes);
}

static void swap(App *app)
{
    timeline_act(app->session.timeline, SWAP);
    app->view.drag_flash = 1;
    app->view.followed = NO_BODY;
}

/* What the swap does to the player is remembered too, for when that twin is no longer there. */
void edits_swap_with_twin(App *app)
{
    session_go_live(app);
    const World *world = app_world(app);
    EventList changes = changes_toward_twin(world, &world->state.twin_tuning);
    edits_begin_gesture(app);
    for (int i = 0; i < changes.count; i++) {
        remember(&app->edits, world, changes.items[i]);
    }
    if (changes.count > 0) {
        remember(&app->edits, world, SWAP);
    }
    edits_begin_gesture(app);
    events_free(&changes);
    swap(app);
}

static bool swap_would_make(const World *world, const EventList *changes)
{
    const Tuning *twin = &world->state.twin_tuning;
    bool would = world_has_twin(world);
    for (int i = 0; would && i < changes->count; i++) {
        const Event *change = &changes->items[i];
        would = change->index == world_group_of(world, world->state.played) &&
                change->amount == parameter_get(change->parameter, twin);
    }
    return would;
}

static void say_what_changed(App *app, const char *verb, const EventList *changes)
{
    const Event *first = &changes->items[0];
    if (changes->count > 1) {
        app_say(app, "%s: %d values changed", verb, changes->count);
    } else if (first->kind == EVENT_SET) {
        app_say(app, "%s: %s is now %s", verb, first->parameter->name,
                parameter_text(first->parameter, first->amount).text);
    } else {
        app_say(app, "%s: a rock changed", verb);
    }
}

/* Goes one gesture back (-1) or on (1). */
static void travel(App *app, int direction)
{
    Edits *edits = &app->edits;
    const EventList *source = direction < 0 ? &edits->before : &edits->after;
    int next = direction < 0 ? edits->done - 1 : edits->done;
    if (next < 0 || next >= source->count) {
        app_say(app, "Nothing to %s", direction < 0 ? "undo" : "redo");
        return;
    }
    const int gesture = edits->after.items[next].tick;
    EventList changes = {0};
    bool was_swap = false;
    for (int i = next; i >= 0 && i < source->count && edits->after.items[i].tick == gesture;
         i += direction) {
        edits->done += direction;
        if (source->items[i].kind == EVENT_TWIN) {
            was_swap = true;
        } else {
            events_add(&changes, source->items[i]);
        }
    }
    edits_begin_gesture(app);
    session_go_live(app);
    const char *verb = direction < 0 ? "Undo" : "Redo";
    if (was_swap && swap_would_make(app_world(app), &changes)) {
        swap(app);
        app_say(app, "%s: swapped with the twin", verb);
    } else if (changes.count > 0) {
        make_changes(app, changes.items, changes.count);
        say_what_changed(app, verb, &changes);
    }
    events_free(&changes);
}

void edits_undo(App *app)
{
    travel(app, -1);
}

void edits_redo(App *app)
{
    travel(app, 1);
}
