#include "sim/world/gearbox.h"

#include "sim/modes/mode.h"

bool scene_has_gears(const Scene *scene)
{
    return scene->gear_count > 0 && mode_is_contest(scene->mode);
}

LwSettings settings_in_gear(LwSettings settings, float drag)
{
    settings.drag = drag;
    settings.idle_drag = drag; /* or a runner's gear would not act once the stick is let go */
    return settings;
}

float gearbox_speed_share(const Scene *scene, int gear)
{
    return scene->mode->drag_slows && gear > 0 ? sqrtf(scene->gears[0] / scene->gears[gear]) : 1;
}

void gearbox_reset(World *world, int seat)
{
    const Scene *scene = world->scene;
    const float drag = world->tunings[seat].body.drag;
    world->state.players[seat].gear =
        scene_has_gears(scene) ? scene_find_gear(scene, drag) : NO_GEAR;
    gearbox_engage(world, seat);
}

void gearbox_engage(World *world, int seat)
{
    const Scene *scene = world->scene;
    Player *player = &world->state.players[seat];
    if (!scene_has_gears(scene)) {
        return;
    }
    const LwSettings *own = &world->tunings[seat].body;
    player->geared =
        player->gear == NO_GEAR ? *own : settings_in_gear(*own, scene->gears[player->gear]);
    player->geared.max_speed *= gearbox_speed_share(scene, player->gear);
    player->geared.boost_speed *= gearbox_speed_share(scene, player->gear);
    world->bodies[seat].settings = &player->geared;
    if (seat == 0 && world_has_twin(world) && player->gear != NO_GEAR) {
        LwSettings *twin = &world->state.twin_tuning.body; /* it shifts with the player */
        *twin = settings_in_gear(*twin, player->geared.drag);
    }
}

void gearbox_shift(World *world, int seat, float drag)
{
    const int gear = scene_find_gear(world->scene, drag);
    if (!scene_has_gears(world->scene) || gear == world->state.players[seat].gear) {
        return;
    }
    world->state.players[seat].gear = gear;
    gearbox_engage(world, seat);
    world_notify_at(world, NOTICE_SHIFT, seat, gear, gearbox_share(world->scene, gear));
}

int gearbox_next(const World *world, int seat, int direction)
{
    const Scene *scene = world->scene;
    const float drag = seat_body(world, seat)->settings->drag;
    int next = NO_GEAR;
    for (int gear = 0; gear < scene->gear_count; gear++) {
        if (direction > 0 && scene->gears[gear] > drag) {
            return gear;
        }
        next = direction < 0 && scene->gears[gear] < drag ? gear : next;
    }
    return next;
}

float gearbox_share(const Scene *scene, int gear)
{
    return gear == NO_GEAR ? -1 : (float)gear / (float)(scene->gear_count - 1);
}

const char *gear_name(float share)
{
    if (share == 0) {
        return "glide";
    }
    return share == 1 ? "grip" : "cruise";
}
