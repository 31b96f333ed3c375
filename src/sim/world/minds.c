/* Tells the library which bodies have which chains, and has it steer them. */
#include "sim/world/phases.h"

static LwTarget resolve(const World *world, const Aim *aim)
{
    int body = aim->body == THE_PLAYED_BODY ? world_played(world) : aim->body;
    if (aim->is_point) {
        return lw_target_point(aim->point);
    }
    if (body == NO_BODY || body >= world_twin(world)) {
        return (LwTarget){0};
    }
    return lw_target_body(&world->bodies[body]);
}

static LwGroup describe_group(const World *world, int index)
{
    const Group *group = &world->scene->groups[index];
    const Tuning *tuning = &world->tunings[index];
    LwGroup described = {
        .first = group->first,
        .count = world_group_end(world, index) - group->first,
        .target = resolve(world, &group->target),
        .ward = resolve(world, &group->ward),
        .path = {group->path, group->path_count, group->loop},
        .sight = tuning->sight,
        .settings = &tuning->steering,
    };
    for (int i = 0; i < group->link_count; i++) {
        const float weight = tuning->weights[i] > 0 ? tuning->weights[i] : LW_OFF;
        described.chain[i] = (LwLink){.behaviour = group->chain[i]->run, .weight = weight};
    }
    return described;
}

/* Sets each steered body's input force to that of the currents it is in, or back to zero. */
static void set_forces(World *world, int group_count, bool with_currents)
{
    for (int group = 0; world->has_features && group < group_count; group++) {
        const LwGroup *steered = &world->steered[group];
        for (int i = steered->first; i < steered->first + steered->count; i++) {
            world->inputs[i].force =
                with_currents ? features_current(world, &world->bodies[i]) : lw_vec2(0, 0);
        }
    }
}

void minds_think(World *world)
{
    const WorldState *state = &world->state;
    int count = 0;
    for (int i = 0; i < world->scene->group_count; i++) {
        if (world->scene->groups[i].link_count > 0) {
            world->steered[count++] = describe_group(world, i);
        }
    }
    for (int seat = 0; seat < world_seats(world); seat++) {
        const Player *player = &state->players[seat];
        world_watch(world, player->body)->decision = (LwDecision){0};
        world->minds[player->body].manual = player->hands_on;
    }
    set_forces(world, count, true);
    require_ok(lw_crowd_steer(world->crowd, world->bodies, world->minds, world->inputs,
                              world->body_count, world->steered, count, world->arena, world->dt));
    set_forces(world, count, false);
    world->minds[world_played(world)].manual = false; /* the player may switch to another body */
}
