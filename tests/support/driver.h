/* Plays a whole run at the desk as a person with a pad would, so that the game takes it for theirs.
 */
#ifndef TESTS_DRIVER_H
#define TESTS_DRIVER_H

#include "sim/modes/trial.h"
#include "support/desk.h"

static inline void drive_event(Desk *desk, const Event *event)
{
    const World *world = world_at(desk);
    if (event->kind == EVENT_MOVE) {
        tilt(desk, 0, AXIS_LEFT_X, event->vector.x);
        tilt(desk, 0, AXIS_LEFT_Y, event->vector.y);
    } else if (event->kind == EVENT_BOOST) {
        tap(desk, "Space");
    } else if (event->kind == EVENT_BRAKE) {
        signal_button(desk, "LeftShift", event->amount > 0);
    } else if (event->kind == EVENT_SHIFT) {
        tap(desk, event->amount < world->scene->gears[world->state.players[0].gear] ? "Q" : "E");
    }
}

/* From the start of the open scene until its result has been seen. */
static inline void drive_replay(Desk *desk, const Scene *replay)
{
    const Event *next = replay->events.items;
    const Event *end = next + replay->events.count;
    desk->app->controls.dead_zone = 0;
    for (int tick = 0; !run_is_over(&world_at(desk)->state.run); tick++) {
        while (next < end && next->tick == tick) {
            drive_event(desk, next++);
        }
        const int before = tick_at(desk);
        while (tick_at(desk) == before) {
            app_update(desk->app, 1.0f / 240);
        }
    }
    tilt(desk, 0, AXIS_LEFT_X, 0);
    tilt(desk, 0, AXIS_LEFT_Y, 0);
    release(desk, "LeftShift");
    frames(desk, 120);
}

static inline void drive_gold_run(Desk *desk)
{
    Play *gold =
        play_file(phrase("assets/replays/%s-gold.ini", desk->app->session.source.name).text);
    drive_replay(desk, &gold->scene);
    play_free(gold);
}

/* For a game of gates. */
static inline void drive_at_each_gate(Desk *desk)
{
    const World *world = world_at(desk);
    while (!run_is_over(&world->state.run)) {
        const LwBody *body = player_at(desk);
        const LwVec2 ahead = lw_add_scaled(body->position, body->velocity, 0.1f);
        const LwVec2 way = lw_unit(lw_sub(mark_centre(trial_next_mark(world)), ahead));
        drive_event(desk, &(Event){.kind = EVENT_MOVE, .vector = way});
        app_update(desk->app, 0.1f);
    }
    frames(desk, 120);
}

#endif
