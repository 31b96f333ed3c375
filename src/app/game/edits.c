#include "app/game/app.h"

enum {
    MOST_REMEMBERED = 20000
};
static const float RETUNE_SECONDS = 5;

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

void add_tuning_changes(EventList *changes, const World *world, int group, const Tuning *wanted,
                        bool feel_only)
{
    for (int i = 0; i < parameter_count(); i++) {
        const Parameter *parameter = parameter_at(i);
        bool is_feel = parameter_is_movement(parameter) && parameter->type != PARAMETER_LAYERS &&
                       parameter != parameter_named("mass");
        float value = parameter_get(parameter, wanted);
        if ((is_feel || !feel_only) && value != parameter_get(parameter, &world->tunings[group])) {
            events_add(changes, event_set(group, parameter, value));
        }
    }
}

/* The event that would put back what this one changes. */
static Event inverse_of(const World *world, Event change)
{
    if (change.kind == EVENT_SET) {
        change.amount = parameter_get(change.parameter, &world->tunings[change.index]);
    } else if (change.index < world->obstacle_count) {
        change.vector = world->obstacles[change.index].centre;
        change.amount = world->obstacles[change.index].radius;
    } else {
        change.amount = 0;
    }
    return change;
}

static bool changes_nothing(const World *world, const Event *change)
{
    Event now = inverse_of(world, *change);
    return now.amount == change->amount &&
           (change->amount == 0 || lw_is_zero(lw_sub(now.vector, change->vector)));
}

void add_rock_change(EventList *changes, const World *world, int index, const Obstacle *wanted)
{
    Event change = {
        .kind = EVENT_ROCK, .index = index, .vector = wanted->centre, .amount = wanted->radius};
    if (!changes_nothing(world, &change)) {
        events_add(changes, change);
    }
}

static void make_changes(App *app, const Event *changes, int count)
{
    Timeline *timeline = app->session.timeline;
    bool only_tuning = true;
    for (int i = 0; i < count; i++) {
        only_tuning &= changes[i].kind == EVENT_SET;
    }
    if (only_tuning && app->session.paused && session_check_rewindable(app)) {
        timeline_retune(timeline, changes, count, RETUNE_SECONDS);
        effects_clear(&app->view.effects);
    } else {
        for (int i = 0; i < count; i++) {
            timeline_act(timeline, changes[i]);
        }
    }
    app->awake_for = 0.1f;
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

static void say_what_changed(App *app, const char *verb, const EventList *changes)
{
    const Event *first = &changes->items[0];
    if (changes->count > 1) {
        app_say(app, "%s %d changes", verb, changes->count);
    } else if (first->kind == EVENT_SET) {
        app_say(app, "%s: %s is %s", verb, first->parameter->name,
                parameter_text(first->parameter, first->amount).text);
    } else {
        app_say(app, "%s a change to a rock", verb);
    }
}

/* Goes one gesture back (-1) or on (1). */
static void travel(App *app, int direction)
{
    Edits *edits = &app->edits;
    const EventList *source = direction < 0 ? &edits->before : &edits->after;
    int next = direction < 0 ? edits->done - 1 : edits->done;
    EventList changes = {0};
    for (int i = next;
         i >= 0 && i < source->count && edits->after.items[i].tick == edits->after.items[next].tick;
         i += direction) {
        events_add(&changes, source->items[i]);
    }
    if (changes.count == 0) {
        app_say(app, "Nothing to %s", direction < 0 ? "undo" : "redo");
        return;
    }
    edits->done += direction * changes.count;
    edits_begin_gesture(app);
    session_go_live(app);
    make_changes(app, changes.items, changes.count);
    say_what_changed(app, direction < 0 ? "Undid" : "Redid", &changes);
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
