/* Steers a whole crowd: gives each body's chain what it reads, and runs it. */
#include "leeway/behaviours.h"
#include "movement/crowd/workspace.h"
#include "movement/flow/flow.h"
#include "movement/old_rules/old_rules.h"
#include "movement/steering/shared.h"

enum {
    MOST_NEIGHBOURS = 16,
    HUNTERS_NEIGHBOURS = 8
};
static const float FURTHEST_NEIGHBOUR = 1500; /* px; it bounds the cost of a fast, floaty avoider */
static const float QUEUE_SIGHT = 20;          /* px of range beyond the braking distance */

static unsigned needs_of(LwBehaviour behaviour)
{
    static const struct {
        LwBehaviour behaviour;
        unsigned needs;
    } stock[] = {
        {lw_seek, 0},
        {lw_flee, 0},
        {lw_pursue, 0},
        {lw_evade, 0},
        {lw_wander, 0},
        {lw_stay_home, 0},
        {lw_hunt, LW_NEEDS_FLOW},
        {lw_avoid, LW_NEEDS_FAR_NEIGHBOURS},
        {lw_separate, LW_NEEDS_NEIGHBOURS},
        {lw_cohere, LW_NEEDS_NEIGHBOURS},
        {lw_align, LW_NEEDS_NEIGHBOURS},
        {lw_arrive, LW_NEEDS_QUEUE},
        {lw_follow_path, LW_NEEDS_QUEUE},
        {lw_hide, LW_NEEDS_QUEUE},
        {lw_interpose, LW_NEEDS_QUEUE},
        {lw_follow_leader, LW_NEEDS_QUEUE},
    };
    for (unsigned i = 0; i < sizeof stock / sizeof stock[0]; i++) {
        if (stock[i].behaviour == behaviour) {
            return stock[i].needs;
        }
    }
    return LW_NEEDS_NEIGHBOURS; /* a custom behaviour may read neighbours */
}

typedef struct Job {
    const LwCrowd *crowd;
    const LwBody *bodies;
    LwMind *minds;
    LwInput *inputs;
    const LwGroup *groups;
    const LwArena *arena;
    float dt;
    LwSteeringSettings defaults;
} Job;

/* For a chain that needs neighbours only to queue: lists those that share the body's slot. */
static int find_queue(const Job *job, const LwAgent *agent, LwNeighbour *neighbours)
{
    const float speed = lw_length(agent->body->velocity);
    const float braking = speed * speed / lw_max(lw_body_agility(agent->body, job->dt), 1);
    const float range =
        lw_min(agent->body->settings->radius + braking + speed * job->dt, FURTHEST_NEIGHBOUR);
    const int found = lw_crowd_neighbours(job->crowd, agent->index, range + QUEUE_SIGHT, neighbours,
                                          MOST_NEIGHBOURS);
    int count = 0;
    for (int i = 0; i < found; i++) {
        if (lw_stations_clash(agent->stations, job->bodies, agent->index, neighbours[i].index)) {
            neighbours[count++] = neighbours[i];
        }
    }
    return count;
}

static int find_neighbours(const Job *job, const LwAgent *agent, unsigned needs,
                           LwNeighbour *neighbours)
{
    if (needs & (LW_NEEDS_NEIGHBOURS | LW_NEEDS_FAR_NEIGHBOURS)) {
        const float near = lw_max(agent->settings->neighbour_range, agent->settings->separation);
        const float far = needs & LW_NEEDS_FAR_NEIGHBOURS
                              ? lw_min(lw_agent_neighbour_range(agent), FURTHEST_NEIGHBOUR)
                              : 0;
        return lw_crowd_neighbours(job->crowd, agent->index, lw_max(near, far), neighbours,
                                   MOST_NEIGHBOURS);
    }
    if (agent->flow) {
        /* Outside narrow passages, only a slowed hunter needs neighbours: it may be blocked. */
        const bool held_up = agent->intents && lw_length(agent->body->velocity) <
                                                   0.5f * lw_body_top_speed(agent->body);
        const bool may_rest = agent->stations && agent->mind->waited >= LW_HUNTERS_PATIENCE;
        return held_up || may_rest || lw_flow_narrows(agent->flow, agent->body->position)
                   ? lw_crowd_neighbours(job->crowd, agent->index, agent->body->settings->radius,
                                         neighbours, HUNTERS_NEIGHBOURS)
                   : 0;
    }
    return agent->stations ? find_queue(job, agent, neighbours) : 0;
}

static const LwFlow *flow_for(const LwGroupPlan *plan, const LwBody *body)
{
    return plan->sizes[lw_plan_size_of(plan, body->settings)].flow;
}

static void steer_one(const Job *job, int index, const LwGroup *group, const LwGroupPlan *plan)
{
    const LwBody *body = &job->bodies[index];
    LwAgent agent = lw_agent_make(body, group->settings ? group->settings : &job->defaults,
                                  &job->minds[index], job->dt);
    const bool sees =
        group->sight <= 0 || lw_distance(group->target.position, body->position) <= group->sight;
    agent.target = sees && group->target.body != body ? group->target : (LwTarget){0};
    agent.ward = group->ward.body != body ? group->ward : (LwTarget){0};
    agent.path = group->path;
    agent.arena = job->arena;
    agent.force = job->inputs[index].force;
    agent.index = index;
    agent.stations = plan->needs & LW_NEEDS_QUEUE ? job->crowd->steering.stations.items : NULL;
    agent.flow = flow_for(plan, body);
    agent.intents =
        job->crowd->steering.intents.count > 0 ? job->crowd->steering.intents.items : NULL;
    LwNeighbour neighbours[MOST_NEIGHBOURS];
    agent.neighbours = neighbours;
    agent.neighbour_count = find_neighbours(job, &agent, plan->needs, neighbours);

    job->inputs[index].stick = lw_chain_run(&agent, group->chain, plan->link_count);
    if (agent.mind->decision) {
        *agent.mind->decision = agent.decision;
    }
}

/* The first group that ends after this body. */
static int group_from(const LwList *plans, int body)
{
    int low = 0;
    for (int high = plans->count; low < high;) {
        const int middle = (low + high) / 2;
        const bool before = ((const LwGroupPlan *)plans->items)[middle].end <= body;
        low = before ? middle + 1 : low;
        high = before ? high : middle;
    }
    return low;
}

static void steer_range(void *context, int begin, int end)
{
    const Job *job = context;
    const LwList *list = &job->crowd->steering.plans;
    const LwGroupPlan *plans = list->items;
    for (int group = group_from(list, begin); group < list->count && plans[group].first < end;
         group++) {
        const LwGroupPlan *plan = &plans[group];
        for (int i = lw_max_int(plan->first, begin);
             plan->link_count > 0 && i < plan->end && i < end; i++) {
            if (!job->bodies[i].absent && !job->minds[i].manual) {
                steer_one(job, i, &job->groups[group], plan);
            }
        }
    }
}

static LwStatus check_group(const LwGroup *group, int earliest, const LwBody *bodies, int count)
{
    if (group->first < earliest || group->count < 0 || group->count > count - group->first) {
        return LW_ERROR_RANGE;
    }
    const bool unset = lw_target_is_unset(&group->target) || lw_target_is_unset(&group->ward) ||
                       (group->settings && !group->settings->initialised);
    LwStatus status = unset ? LW_ERROR_UNINITIALISED : LW_OK;
    for (int i = group->first;
         status == LW_OK && group->chain[0].behaviour && i < group->first + group->count; i++) {
        const bool checked = i > group->first && bodies[i].settings == bodies[i - 1].settings;
        status = checked ? LW_OK : lw_settings_check(bodies[i].settings);
    }
    return status;
}

static LwGroupPlan plan_group(const LwGroup *group, const LwArena *arena)
{
    LwGroupPlan plan = {.first = group->first, .end = group->first + group->count};
    bool only_hunts = true; /* any other link would drive a resting hunter out of the pack */
    for (; plan.link_count < LW_MAX_LINKS && group->chain[plan.link_count].behaviour;
         plan.link_count++) {
        const LwLink *link = &group->chain[plan.link_count];
        plan.needs |= needs_of(link->behaviour);
        only_hunts &= link->behaviour == lw_hunt || link->behaviour == lw_avoid || link->weight < 0;
    }
    if (only_hunts && (plan.needs & LW_NEEDS_FLOW) && lw_hunters_may_rest(&group->target, arena)) {
        plan.needs |= LW_NEEDS_QUEUE;
    }
    if (lw_old_rule(arena, LW_OLD_NO_QUEUEING)) {
        plan.needs &= ~(unsigned)LW_NEEDS_QUEUE;
    }
    return plan;
}

LwStatus lw_crowd_steer(LwCrowd *crowd, const LwBody *bodies, LwMind *minds, LwInput *inputs,
                        int count, const LwGroup *groups, int group_count, const LwArena *arena,
                        float dt)
{
    LwSteeringMemory *memory = &crowd->steering;
    memory->plans.count = 0;
    if (count < 0 || group_count < 0 || !(dt > 0) || !isfinite(dt)) {
        return LW_ERROR_RANGE;
    }
    if (!lw_list_reserve(&memory->plans, group_count, sizeof(LwGroupPlan)) ||
        !lw_list_reserve(&memory->intents, count, sizeof(LwIntent)) ||
        !lw_list_reserve(&memory->stations, count, sizeof(LwStation))) {
        return LW_ERROR_MEMORY;
    }
    LwGroupPlan *plans = memory->plans.items;
    unsigned needs = 0;
    for (int i = 0; i < group_count; i++) {
        const LwStatus status =
            check_group(&groups[i], i > 0 ? plans[i - 1].end : 0, bodies, count);
        if (status != LW_OK) {
            return status;
        }
        plans[memory->plans.count++] = plan_group(&groups[i], arena);
        needs |= plans[i].needs;
    }
    LwStatus status = needs != 0 ? lw_crowd_survey(crowd, bodies, count) : LW_OK;
    status = status == LW_OK ? lw_plan_flows(memory, groups, bodies, arena) : status;
    if (status != LW_OK) {
        return status;
    }
    if (needs & LW_NEEDS_QUEUE) {
        for (int i = 0; i < count; i++) {
            minds[i].station.present &= !minds[i].manual;
        }
        lw_stations_gather(memory->stations.items, minds, bodies, count);
    }
    memory->intents.count =
        memory->flows_in_use > 1 && !lw_old_rule(arena, LW_OLD_NO_RIGHT_OF_WAY) ? count : 0;
    for (int i = 0; i < memory->intents.count; i++) {
        ((LwIntent *)memory->intents.items)[i] = minds[i].manual ? (LwIntent){0} : minds[i].intent;
    }
    Job job = {crowd, bodies, minds, inputs, groups, arena, dt, lw_steering_default()};
    lw_crowd_for_each(crowd, count, steer_range, &job);
    return LW_OK;
}

const LwFlow *lw_crowd_flow(const LwCrowd *crowd, int index, const LwBody *body)
{
    const LwList *list = &crowd->steering.plans;
    const int group = group_from(list, index);
    const LwGroupPlan *plans = list->items;
    return group < list->count && plans[group].first <= index ? flow_for(&plans[group], body)
                                                              : NULL;
}
