#include "sim/replay/input_log.h"

#include <stdlib.h>

static const float BEARING_STEP = 2 * LW_PI / STICK_BEARINGS; /* radians */

void input_log_free(InputLog *inputs)
{
    free(inputs->frames);
    *inputs = (InputLog){0};
}

void input_log_add(InputLog *inputs, InputFrame frame)
{
    inputs->frames = grow(inputs->frames, &inputs->capacity, inputs->count + 1, sizeof frame);
    inputs->frames[inputs->count++] = frame;
}

static InputFrame frame_of(LwInput input)
{
    InputFrame frame = {.push = (int)roundf(STICK_PUSHES * lw_min(lw_length(input.stick), 1)),
                        .brake = (int)roundf(BRAKE_NOTCHES * input.brake),
                        .boost = input.boost};
    const int bearing = (int)roundf(lw_angle(input.stick) / BEARING_STEP);
    frame.bearing = frame.push > 0 ? (bearing + STICK_BEARINGS) % STICK_BEARINGS : 0;
    return frame;
}

/* Four decimals put the axes exactly on 0 and 1, and keep a recording short. */
static LwInput input_of(InputFrame frame)
{
    const LwVec2 stick = lw_scale(lw_direction(BEARING_STEP * (float)frame.bearing),
                                  (float)frame.push / STICK_PUSHES);
    return (LwInput){
        .stick = {roundf(1e4f * stick.x) / 1e4f + 0.0f, roundf(1e4f * stick.y) / 1e4f + 0.0f},
        .brake = (float)frame.brake / BRAKE_NOTCHES,
        .boost = frame.boost};
}

LwInput input_notched(LwInput input)
{
    return input_of(frame_of(input));
}

static bool same_stick(const InputFrame *a, const InputFrame *b)
{
    return a->bearing == b->bearing && a->push == b->push;
}

void input_log_follow(InputLog *inputs, const World *world)
{
    const WorldState *state = &world->state;
    InputFrame frame = frame_of(state->players[0].input);
    frame.tick = state->tick - state->start_tick;
    frame.gear = state->players[0].gear;
    if (frame.tick == 0) {
        inputs->start_tick = state->start_tick;
        inputs->spoilt = false;
    }
    while (inputs->count > 0 && inputs->frames[inputs->count - 1].tick >= frame.tick) {
        inputs->count--;
    }
    if (run_is_over(&state->run)) {
        return;
    }
    /* A twin is one more body in the crowd, which may change how the others are pushed apart. */
    inputs->spoilt |=
        world_has_twin(world) || world_seats(world) > 1 || (inputs->count == 0 && frame.tick > 0);
    const InputFrame *last = inputs->count > 0 ? &inputs->frames[inputs->count - 1] : NULL;
    if (!last || !same_stick(last, &frame) || last->brake != frame.brake ||
        last->gear != frame.gear || frame.boost) {
        input_log_add(inputs, frame);
    }
}

bool input_log_holds_run(const InputLog *inputs, const World *world)
{
    const Run *run = &world->state.run;
    return inputs->count > 0 && !inputs->spoilt && inputs->start_tick == world->state.start_tick &&
           !run->tuned && !run->assisted;
}

bool input_log_to_events(const InputLog *inputs, const Scene *scene, EventList *events)
{
    InputFrame last = {.gear = scene_find_gear(scene, scene->groups[0].tuning.body.drag)};
    for (int i = 0; i < inputs->count; i++) {
        const InputFrame frame = inputs->frames[i];
        const LwInput input = input_of(frame);
        const int tick = frame.tick;
        if (frame.gear != last.gear) {
            if (frame.gear == NO_GEAR || frame.gear >= scene->gear_count) {
                return false;
            }
            events_add(events, (Event){tick, EVENT_SHIFT, .amount = scene->gears[frame.gear]});
        }
        if (!same_stick(&last, &frame)) {
            events_add(events, (Event){tick, EVENT_MOVE, .vector = input.stick});
        }
        if (frame.brake != last.brake) {
            events_add(events, (Event){tick, EVENT_BRAKE, .amount = input.brake});
        }
        if (frame.boost) {
            events_add(events, (Event){.tick = tick, .kind = EVENT_BOOST});
        }
        last = frame;
    }
    return true;
}
