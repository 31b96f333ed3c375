#include "view/history.h"

#include <stdlib.h>

#include "sim/world/gearbox.h"

enum {
    PLAYED_TRACK = TRACKED_BODIES,
    TWIN_TRACK,
    TRACK_COUNT
};

struct History {
    Sample samples[HISTORY_TICKS][TRACK_COUNT];
};

History *history_create(void)
{
    History *history = allocate(1, sizeof *history);
    history_clear(history);
    return history;
}

void history_destroy(History *history)
{
    free(history);
}

void history_clear(History *history)
{
    for (int tick = 0; tick < HISTORY_TICKS; tick++) {
        for (int track = 0; track < TRACK_COUNT; track++) {
            history->samples[tick][track].tick = -1;
        }
    }
}

static int track_of(const World *world, int body)
{
    if (body == world_twin(world)) {
        return TWIN_TRACK;
    }
    return body < TRACKED_BODIES ? body : PLAYED_TRACK;
}

const Sample *history_sample(const History *history, const World *world, int body, int tick)
{
    if (tick < 0) {
        return NULL;
    }
    const Sample *sample = &history->samples[tick % HISTORY_TICKS][track_of(world, body)];
    return sample->tick == tick && sample->body == body ? sample : NULL;
}

static void note_body(History *history, const World *world, int index)
{
    const int tick = world->state.tick;
    const LwBody *body = &world->bodies[index];
    const Sample *last = history_sample(history, world, index, tick - 1);
    history->samples[tick % HISTORY_TICKS][track_of(world, index)] = (Sample){
        .tick = body->absent ? -1 : tick,
        .body = index,
        .position = body->position,
        .speed = lw_length(body->velocity),
        .stick = lw_min(lw_length(world->inputs[index].stick), 1),
        .brake = world->inputs[index].brake,
        .gear = gearbox_share(
            world->scene, index < world_seats(world) ? world->state.players[index].gear : NO_GEAR),
        .joined = last && lw_is_zero(lw_sub(last->position, world->previous[index])),
    };
}

void history_note(History *history, const World *world)
{
    for (int i = 0; i < min_int(TRACKED_BODIES, world_twin(world)); i++) {
        note_body(history, world, i);
    }
    note_body(history, world, world_played(world));
    note_body(history, world, world_twin(world));
}
