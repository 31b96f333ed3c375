#include "sim/world/phases.h"

enum {
    MOST_NEIGHBOURS = 16
};
static const float FURTHEST_NEIGHBOUR = 1500; /* px; it bounds the cost of a fast, floaty avoider */

static LwTarget resolve(const World *world, const Aim *aim, int self)
{
    int body = aim->body == THE_PLAYED_BODY ? world->state.played : aim->body;
    if (aim->is_point) {
        return lw_target_point(aim->point);
    }
    if (body == NO_BODY || body == self || body >= world_twin(world)) {
        return (LwTarget){0};
    }
    return lw_target_body(&world->bodies[body]);
}

static float neighbour_range(const LwAgent *agent, unsigned needs)
{
    float near = lw_max(agent->settings->neighbour_range, agent->settings->separation);
    if (needs & NEEDS_FAR_NEIGHBOURS) {
        return lw_max(near, lw_min(lw_agent_neighbour_range(agent), FURTHEST_NEIGHBOUR));
    }
    return near;
}

static void think(World *world, int index, int group_index)
{
    const Group *group = &world->scene->groups[group_index];
    const Tuning *tuning = &world->tunings[group_index];
    const LwBody *body = &world->bodies[index];

    LwAgent agent = lw_agent_make(body, &tuning->steering, &world->minds[index], world->dt);
    agent.arena = world->arena;
    agent.path = (LwPath){group->path, group->path_count, group->loop};
    agent.force = world->has_features ? features_current(world, body) : lw_vec2(0, 0);
    agent.ward = resolve(world, &group->ward, index);
    agent.target = resolve(world, &group->target, index);
    if (tuning->sight > 0 && lw_distance(agent.target.position, body->position) > tuning->sight) {
        agent.target = (LwTarget){0};
    }
    LwNeighbour neighbours[MOST_NEIGHBOURS];
    unsigned needs = group_needs(group);
    if (needs & (NEEDS_NEIGHBOURS | NEEDS_FAR_NEIGHBOURS)) {
        agent.neighbours = neighbours;
        agent.neighbour_count = lw_crowd_neighbours(
            world->crowd, index, neighbour_range(&agent, needs), neighbours, MOST_NEIGHBOURS);
    }
    LwLink links[LW_MAX_LINKS];
    for (int i = 0; i < group->link_count; i++) {
        links[i] = (LwLink){.behaviour = group->chain[i]->run, .weight = tuning->weights[i]};
    }
    world->inputs[index].stick = lw_chain_run(&agent, links, group->link_count);

    Watch *watch = world_watch(world, index);
    if (watch) {
        watch->decision = agent.decision;
    }
}

static void think_range(void *context, int begin, int end)
{
    World *world = context;
    const WorldState *state = &world->state;
    for (int group = scene_group_of(world->scene, begin); begin < end; group++) {
        int group_end = min_int(world_group_end(world, group), end);
        for (int i = begin; world->scene->groups[group].link_count > 0 && i < group_end; i++) {
            if (!world->bodies[i].absent && !(i == state->played && state->hands_on)) {
                think(world, i, group);
            }
        }
        begin = group_end;
    }
}

void minds_think(World *world)
{
    const Scene *scene = world->scene;
    unsigned needs = world->state.autopilot.active ? NEEDS_NEIGHBOURS : 0;
    bool any_mind = false;
    for (int i = 0; i < scene->group_count; i++) {
        needs |= group_needs(&scene->groups[i]);
        any_mind |= scene->groups[i].link_count > 0;
    }
    world_watch(world, world->state.played)->decision = (LwDecision){0};
    if (needs & (NEEDS_NEIGHBOURS | NEEDS_FAR_NEIGHBOURS)) {
        require_ok(lw_crowd_survey(world->crowd, world->bodies, world->body_count));
    }
    if (any_mind) {
        lw_crowd_for_each(world->crowd, world_twin(world), think_range, world);
    }
}
