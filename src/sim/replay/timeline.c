#include "sim/replay/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "sim/modes/mode.h"
#include "sim/scene/scene_file.h"

enum {
    KEYFRAMES_PER_SECOND = 2,
    BLANK_CHECK = 1,     /* the index of a check whose hash is not known yet */
    SPARE_EVENTS = 10000 /* room in a full log for what one more frame can add */
};

static int keyframe_tick(const Timeline *timeline, int index)
{
    return timeline->keyframes[index].state.tick;
}

bool timeline_can_rewind(const Timeline *timeline)
{
    return timeline->keyframe_count > 0;
}

int timeline_earliest_tick(const Timeline *timeline)
{
    return timeline_can_rewind(timeline) ? keyframe_tick(timeline, 0) : timeline_tick(timeline);
}

/* The keyframe whose loss matters least: the one that leaves the smallest gap for its age. */
static int least_useful_keyframe(const Timeline *timeline)
{
    int least = 1;
    float least_loss = INFINITY;
    for (int i = 1; i + 1 < timeline->keyframe_count; i++) {
        int gap = keyframe_tick(timeline, i + 1) - keyframe_tick(timeline, i - 1);
        int age = timeline_tick(timeline) - keyframe_tick(timeline, i);
        float loss = (float)gap / sqrtf((float)age);
        if (loss < least_loss) {
            least_loss = loss;
            least = i;
        }
    }
    return least;
}

static bool keeps_everything(const Timeline *timeline)
{
    return timeline->options.keep_all || timeline->playback;
}

static void drop_keyframe(Timeline *timeline, int index)
{
    Snapshot *frames = timeline->keyframes;
    Snapshot spare = frames[index]; /* its memory is reused for the next keyframe */
    timeline->keyframe_count--;
    memmove(&frames[index], &frames[index + 1], (timeline->keyframe_count - index) * sizeof spare);
    frames[timeline->keyframe_count] = spare;
}

static void take_keyframe(Timeline *timeline)
{
    const World *world = timeline->world;
    int count = timeline->keyframe_count;
    if (world_twin(world) > MOST_REWOUND_BODIES ||
        world->level.circle_count + world->level.shape_count > MOST_REWOUND_OBSTACLES) {
        timeline->keyframe_count = 0;
    } else if (count == 0 || keyframe_tick(timeline, count - 1) < world->state.tick) {
        if (count == MOST_KEYFRAMES) {
            drop_keyframe(timeline,
                          keeps_everything(timeline) ? least_useful_keyframe(timeline) : 0);
        }
        snapshot_take(&timeline->keyframes[timeline->keyframe_count++], world);
    }
}

static void drop_keyframes_after(Timeline *timeline, int tick)
{
    while (timeline->keyframe_count > 0 &&
           keyframe_tick(timeline, timeline->keyframe_count - 1) > tick) {
        timeline->keyframe_count--;
    }
}

static void forget_old_events(Timeline *timeline)
{
    int old = events_find(&timeline->log, timeline_earliest_tick(timeline));
    events_remove(&timeline->log, 0, old);
    timeline->cursor -= old;
}

/* In playback, compares this tick's check events with the world's hash. Then stores the current
 * hash in them, so that a new recording passes its own checks. */
static void update_checks(Timeline *timeline)
{
    const int tick = timeline_tick(timeline);
    EventList *log = &timeline->log;
    bool found = false;
    for (int i = timeline->cursor; i < log->count && log->items[i].tick == tick; i++) {
        if (log->items[i].kind != EVENT_CHECK) {
            continue;
        }
        uint64_t hash = world_hash(timeline->world);
        found = true;
        bool tested = timeline->playback && log->items[i].index != BLANK_CHECK;
        if (tested && log->items[i].hash != hash && timeline->diverged_tick < 0) {
            timeline->diverged_tick = tick;
        }
        log->items[i].hash = hash;
        log->items[i].index = 0;
    }
    bool due = tick > 0 && tick % timeline->world->scene->tick_rate == 0;
    if (timeline->options.keep_all && due && !found) {
        Event check = {.tick = tick, .kind = EVENT_CHECK, .hash = world_hash(timeline->world)};
        events_insert(log, timeline->cursor, check);
    }
    while (timeline->cursor < log->count && log->items[timeline->cursor].tick == tick &&
           log->items[timeline->cursor].kind == EVENT_CHECK) {
        timeline->cursor++;
    }
}

static void begin_tick(Timeline *timeline)
{
    update_checks(timeline);
    if (timeline_tick(timeline) % (timeline->world->scene->tick_rate / KEYFRAMES_PER_SECOND) != 0) {
        return;
    }
    if (timeline->options.rewindable) {
        take_keyframe(timeline);
    }
    if (!keeps_everything(timeline)) {
        forget_old_events(timeline);
    }
}

static bool has_check_at(const EventList *events, int tick)
{
    return events_include(events, EVENT_CHECK, events_find(events, tick),
                          events_find(events, tick + 1));
}

/* Queues the scene's events. Blank checks go in now, as inserting each later would move the log. */
static void queue_input(Timeline *timeline, const Scene *scene)
{
    EventList *log = &timeline->log;
    int due = scene->tick_rate;
    for (int i = 0; i < scene->events.count; i++) {
        const Event *event = &scene->events.items[i];
        for (; timeline->options.keep_all && due <= event->tick && log->count < MOST_EVENTS;
             due += scene->tick_rate) {
            if (!has_check_at(&scene->events, due)) {
                events_add(log, (Event){.tick = due, .kind = EVENT_CHECK, .index = BLANK_CHECK});
            }
        }
        events_add(log, *event);
    }
}

Timeline *timeline_create(const Scene *scene, TimelineOptions options)
{
    Timeline *timeline = allocate(1, sizeof *timeline);
    timeline->options = options;
    timeline->world = world_create(scene, options.crowd);
    timeline->playback = scene->has_input;
    timeline->diverged_tick = -1;
    queue_input(timeline, scene);
    begin_tick(timeline);
    return timeline;
}

void timeline_destroy(Timeline *timeline)
{
    if (!timeline) {
        return;
    }
    for (int i = 0; i < MOST_KEYFRAMES; i++) {
        snapshot_free(&timeline->keyframes[i]);
    }
    events_free(&timeline->log);
    world_destroy(timeline->world);
    free(timeline);
}

static void apply_due_events(Timeline *timeline)
{
    const EventList *log = &timeline->log;
    while (timeline->cursor < log->count &&
           log->items[timeline->cursor].tick <= timeline_tick(timeline)) {
        world_apply(timeline->world, &log->items[timeline->cursor++]);
    }
}

static void advance(Timeline *timeline, bool again)
{
    apply_due_events(timeline);
    world_step(timeline->world);
    begin_tick(timeline);
    if (timeline->options.observer) {
        timeline->options.observer(timeline->options.context, timeline->world, again);
    }
}

void timeline_step(Timeline *timeline)
{
    advance(timeline, false);
}

void timeline_cut(Timeline *timeline)
{
    timeline->playback = false;
    timeline->log.count = timeline->cursor;
    drop_keyframes_after(timeline, timeline_tick(timeline));
}

/* Whether `event` supersedes `last`. Dragging while paused makes many changes in one tick. */
static bool replaces(const Event *event, const Event *last)
{
    bool same_thing = event->kind == last->kind && event->index == last->index &&
                      event->parameter == last->parameter && event->tick == last->tick &&
                      event->player == last->player;
    return same_thing && (event->kind == EVENT_SET || event->kind == EVENT_SHAPE);
}

void timeline_act(Timeline *timeline, Event event)
{
    timeline_cut(timeline);
    EventList *log = &timeline->log;
    event.tick = timeline_tick(timeline);
    if (log->count > 0 && replaces(&event, &log->items[log->count - 1])) {
        log->count--;
    }
    timeline->cursor = log->count;
    events_add(log, event);
    apply_due_events(timeline);
}

void timeline_hold(Timeline *timeline, int seat, LwInput input)
{
    const LwInput *held = &timeline->world->state.players[seat].input;
    timeline_cut(timeline);
    if (input.stick.x != held->stick.x || input.stick.y != held->stick.y) {
        timeline_act(timeline, (Event){.kind = EVENT_MOVE, .vector = input.stick, .player = seat});
    }
    if (input.brake != held->brake) {
        timeline_act(timeline, (Event){.kind = EVENT_BRAKE, .amount = input.brake, .player = seat});
    }
    if (input.boost) {
        timeline_act(timeline, (Event){.kind = EVENT_BOOST, .player = seat});
    }
}

void timeline_hold_boost(Timeline *timeline, int seat, bool held)
{
    const World *world = timeline->world;
    held &= body_sprints(seat_body(world, seat)) ||
            (seat == 0 && body_sprints(&world->bodies[world_twin(world)]));
    if (held != world->state.players[seat].boost_held) {
        const int order = held ? BOOST_ON : BOOST_OFF;
        timeline_act(timeline, (Event){.kind = EVENT_BOOST, .index = order, .player = seat});
    }
}

/* Goes back to the last keyframe at or before a tick, or else to the first. */
static void restore(Timeline *timeline, int tick)
{
    int index = timeline->keyframe_count - 1;
    while (index > 0 && keyframe_tick(timeline, index) > tick) {
        index--;
    }
    snapshot_restore(&timeline->keyframes[index], timeline->world);
    timeline->cursor = events_find(&timeline->log, timeline_tick(timeline));
    update_checks(timeline);
}

static void run_to(Timeline *timeline, int tick)
{
    while (timeline_tick(timeline) < tick) {
        advance(timeline, true);
    }
}

void timeline_seek(Timeline *timeline, int tick)
{
    const int nearby = timeline->world->scene->tick_rate; /* ticks; cheaper than a restore */
    int now = timeline_tick(timeline);
    if (timeline_can_rewind(timeline) && (tick < now || tick > now + nearby)) {
        restore(timeline, tick - 1); /* one step at least, so that there are reports to draw */
    }
    run_to(timeline, tick);
}

/* The tick of the last twin pin, twin swap or restart from `tick` on, or else `tick`. A retune
 * before that would also change the twin's tuning or an earlier run. */
static int retune_limit(const Timeline *timeline, int tick)
{
    const EventList *log = &timeline->log;
    for (int i = events_find(log, tick); i < log->count; i++) {
        const Event *event = &log->items[i];
        bool copies_tuning =
            event->kind == EVENT_TWIN && (event->index == TWIN_PIN || event->index == TWIN_SWAP);
        if (copies_tuning || event->kind == EVENT_RESTART) {
            tick = event->tick;
        }
    }
    return tick;
}

static void replace_sets(Timeline *timeline, Event set)
{
    EventList *log = &timeline->log;
    int place = events_find(log, set.tick + 1);
    int first = place;
    while (first > 0 && log->items[first - 1].tick == set.tick &&
           log->items[first - 1].kind == EVENT_SET) {
        first--;
    }
    events_insert(log, place, set);
    for (int i = log->count - 1; i >= first; i--) {
        const Event *old = &log->items[i];
        if (i != place && old->kind == EVENT_SET && old->parameter == set.parameter &&
            (old->index == set.index || world_group_set_by(timeline->world, old) == set.index)) {
            events_remove(log, i, 1);
        }
    }
}

bool timeline_retune(Timeline *timeline, const Event *sets, int count, float seconds)
{
    const int now = timeline_tick(timeline);
    timeline_cut(timeline);
    int from = now - (int)(seconds * (float)timeline->world->scene->tick_rate);
    from = retune_limit(timeline, max_int(from, timeline_earliest_tick(timeline)));
    for (int i = 0; i < count; i++) {
        Event set = sets[i];
        set.tick = from;
        if (from == now) {
            timeline_act(timeline, set);
        } else {
            replace_sets(timeline, set);
        }
    }
    if (from < now) {
        drop_keyframes_after(timeline, from);
        restore(timeline, from);
        run_to(timeline, now);
        apply_due_events(timeline);
    }
    return from < now;
}

Scene timeline_recording(const Timeline *timeline)
{
    Scene recording = *timeline->world->scene;
    recording.has_input = true;
    recording.ticks = timeline_tick(timeline);
    recording.events = timeline->log;
    recording.events.count = timeline->cursor;
    return recording;
}

void timeline_write_recording(const Timeline *timeline, Text *out)
{
    Scene recording = timeline_recording(timeline);
    scene_write(&recording, out);
}

bool timeline_is_full(const Timeline *timeline)
{
    return timeline->cursor > MOST_EVENTS - SPARE_EVENTS || timeline_tick(timeline) >= MOST_TICKS;
}

bool timeline_at_end(const Timeline *timeline, int limit)
{
    const World *world = timeline->world;
    const Scene *scene = world->scene;
    if (limit >= 0) {
        return world->state.tick >= limit;
    }
    if (scene->ticks >= 0 || !mode_is_contest(scene->mode)) {
        return world->state.tick >= scene_last_tick(scene);
    }
    return run_is_over(&world->state.run) &&
           !events_include(&timeline->log, EVENT_RESTART, timeline->cursor, timeline->log.count);
}
