/* Making, starting and looking into a world. */
#include "sim/world/world.h"

#include <stdlib.h>
#include <string.h>

#include "sim/modes/mode.h"
#include "sim/old_rules/old_rules.h"
#include "sim/world/gearbox.h"
#include "sim/world/phases.h"

int world_group_of(const World *world, int body)
{
    return body == world_twin(world) ? world->state.twin_group : scene_group_of(world->scene, body);
}

int world_group_end(const World *world, int group)
{
    const Scene *scene = world->scene;
    return group + 1 < scene->group_count ? scene->groups[group + 1].first : world_twin(world);
}

BodyName world_body_name(const World *world, int body)
{
    if (body == world_twin(world)) {
        return (BodyName){TWIN_NAME};
    }
    const Group *group = &world->scene->groups[world_group_of(world, body)];
    return group_member_name(group, body - group->first);
}

Watch *world_watch(const World *world, int body)
{
    if (body < MOST_WATCHED) {
        return &world->watches[body];
    }
    return body == world_played(world) ? &world->watches[MOST_WATCHED] : NULL;
}

void world_attach_reports(World *world)
{
    for (int i = 0; i < world->body_count; i++) {
        Watch *watch = world_watch(world, i);
        world->bodies[i].report = watch ? &watch->report : NULL;
        world->minds[i].decision = watch ? &watch->decision : NULL;
    }
}

void world_place(World *world, int body, LwVec2 position)
{
    LwBody *placed = &world->bodies[body];
    LwReport *report = placed->report;
    *placed = lw_body_make(placed->settings, position);
    placed->report = report;
    world->previous[body] = position;
    world->minds[body] = lw_mind_make(position, world->scene->seed, (uint32_t)body + 1);
    if (report) {
        *world_watch(world, body) = (Watch){0};
        world->minds[body].decision = &world_watch(world, body)->decision;
    }
}

void world_resize_last_group(World *world, int count)
{
    const Scene *scene = world->scene;
    int kept = max_int(world->body_count - 1, 0);
    int total = scene->groups[scene->group_count - 1].first + count + 1;
    world->bodies = reallocate(world->bodies, total, sizeof *world->bodies);
    world->minds = reallocate(world->minds, total, sizeof *world->minds);
    world->previous = reallocate(world->previous, total, sizeof *world->previous);
    world->inputs = reallocate(world->inputs, total, sizeof *world->inputs);
    world->body_count = total;

    for (int i = min_int(kept, total - 1); i < total; i++) {
        const Tuning *tuning = i == world_twin(world) ? &world->state.twin_tuning
                                                      : &world->tunings[scene_group_of(scene, i)];
        world->bodies[i] = (LwBody){.settings = &tuning->body};
        world->inputs[i] = (LwInput){0};
        world_place(world, i, lw_vec2(0, 0));
        world->bodies[i].absent = true;
    }
    if (world_played(world) >= total - 1) {
        world->state.players[0].body = 0;
    }
    world_attach_reports(world);
}

static void start_group(World *world, int index)
{
    const Group *group = &world->scene->groups[index];
    int count = world_group_end(world, index) - group->first;
    LwVec2 *starts = group_starts(world, group, count);
    for (int member = 0; member < count; member++) {
        int i = group->first + member;
        world_place(world, i, starts[member]);
        world->minds[i].home = group->position;
        LwVec2 at_rest = lw_direction(group->heading * (LW_PI / 180));
        world->bodies[i].velocity = group->velocity;
        const bool has_heading = lw_mover_info(world->bodies[i].settings->mover)->has_heading;
        world->bodies[i].facing = has_heading ? at_rest : lw_unit_or(group->velocity, at_rest);
    }
    free(starts);
}

static bool differs_from_scene(const World *world)
{
    const Scene *scene = world->scene;
    for (int i = 0; i < scene->group_count; i++) {
        if (!tunings_equal(&world->tunings[i], &scene->groups[i].tuning)) {
            return true;
        }
    }
    return !levels_equal(&world->level, &scene->level);
}

void world_restart(World *world)
{
    const Scene *scene = world->scene;
    WorldState *state = &world->state;
    state->start_tick = state->tick;
    state->random = lw_random_seeded(scene->seed, 0);
    state->autopilot.active = false;
    state->run = (Run){.tuned = scene->tuned || differs_from_scene(world)};
    for (int seat = 0; seat < world_seats(world); seat++) {
        Player *player = &state->players[seat];
        player->bot = (Bot){
            .gear = NO_GEAR,
            .random = lw_random_seeded(scene->seed + (uint32_t)state->tick, MOST_BODIES + seat)};
        player->score = player->marks = 0;
        gearbox_reset(world, seat);
    }
    for (int i = 0; i < scene->group_count; i++) {
        start_group(world, i);
    }
    if (scene->mode) {
        memset(world->mode_state, 0, scene->mode->state_size);
    }
    if (scene->mode && scene->mode->start) {
        scene->mode->start(world);
    }
}

World *world_create(const Scene *scene, LwCrowdOptions options)
{
    World *world = allocate(1, sizeof *world);
    world->scene = scene;
    world->dt = 1 / (float)scene->tick_rate;
    world->watches = allocate(MOST_WATCHED + 1, sizeof *world->watches);
    world->mode_state = allocate(1, scene->mode ? scene->mode->state_size + 1 : 1);
    world->tunings = allocate(scene->group_count, sizeof *world->tunings);
    for (int i = 0; i < scene->group_count; i++) {
        world->tunings[i] = scene->groups[i].tuning;
    }
    world->state.twin_tuning = scene->groups[0].tuning;
    for (int seat = 0; seat < world_seats(world); seat++) {
        world->state.players[seat].body = seat;
    }

    world->arena = require_memory(lw_arena_create());
    world->crowd = require_memory(lw_crowd_create(options));
    world->planner = require_memory(lw_planner_create());
    use_old_rules(scene, world->arena);
    world->steered = allocate(scene->group_count, sizeof *world->steered);
    world_build_level(world);
    world_resize_last_group(world, scene->groups[scene->group_count - 1].count);
    world_restart(world);
    return world;
}

void world_destroy(World *world)
{
    if (!world) {
        return;
    }
    free(world->steered);
    lw_arena_destroy(world->arena);
    lw_crowd_destroy(world->crowd);
    lw_planner_destroy(world->planner);
    free(world->tunings);
    free(world->bodies);
    free(world->minds);
    free(world->flips);
    level_free(&world->level);
    free(world->mode_state);
    free(world->previous);
    free(world->inputs);
    free(world->watches);
    free(world);
}
