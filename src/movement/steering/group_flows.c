/* Chooses and updates the flow fields of a crowd's hunting groups. */
#include "movement/flow/flow.h"
#include "movement/steering/groups.h"

static LwFlow *flow_at(const LwSteeringMemory *memory, int index)
{
    return ((LwFlow **)memory->flows.items)[index];
}

void lw_steering_memory_free(LwSteeringMemory *memory)
{
    for (int i = 0; i < memory->flows.count; i++) {
        lw_flow_destroy(flow_at(memory, i));
    }
    free(memory->flows.items);
    free(memory->plans.items);
    free(memory->stations.items);
    free(memory->intents.items);
}

static void list_sizes(LwGroupPlan *plan, const LwBody *bodies)
{
    for (int i = plan->first; i < plan->end; i++) {
        if (i == plan->first || bodies[i].settings != bodies[i - 1].settings) {
            const int index = lw_plan_size_of(plan, bodies[i].settings);
            LwSizedFlow *size = &plan->sizes[index];
            plan->size_count += index == plan->size_count;
            size->radius = lw_max(size->radius, bodies[i].settings->radius);
            size->mask |= bodies[i].settings->mask;
        }
    }
}

static bool serves(const LwFlow *flow, const LwTarget *target, const LwSizedFlow *size)
{
    return flow->target.present && target->present &&
           lw_same_point(flow->target.position, target->position) &&
           flow->target.radius == target->radius && flow->radius == size->radius &&
           flow->mask == size->mask;
}

/* False when memory runs out. */
static bool choose_flow(LwSteeringMemory *memory, const LwTarget *target, LwSizedFlow *size,
                        const LwArena *arena)
{
    for (int i = 0; i < memory->flows_in_use; i++) {
        if (serves(flow_at(memory, i), target, size)) {
            size->flow = flow_at(memory, i);
            return true;
        }
    }
    if (memory->flows_in_use == memory->flows.count) {
        LwFlow *flow = lw_flow_create(arena);
        if (!flow || !lw_list_push(&memory->flows, &flow, sizeof(LwFlow *))) {
            lw_flow_destroy(flow);
            return false;
        }
    }
    size->flow = flow_at(memory, memory->flows_in_use++);
    /* A target that has flown out of range is just not found. */
    return lw_flow_aim(size->flow, arena, *target, size->radius, size->mask) != LW_ERROR_MEMORY;
}

LwStatus lw_plan_flows(LwSteeringMemory *memory, const LwGroup *groups, const LwBody *bodies,
                       const LwArena *arena)
{
    bool ok = true;
    memory->flows_in_use = 0;
    for (int group = 0; ok && group < memory->plans.count; group++) {
        LwGroupPlan *plan = (LwGroupPlan *)memory->plans.items + group;
        if (!(plan->needs & LW_NEEDS_FLOW)) {
            continue;
        }
        list_sizes(plan, bodies);
        for (int i = 0; ok && i < plan->size_count; i++) {
            ok = choose_flow(memory, &groups[group].target, &plan->sizes[i], arena);
        }
        for (int i = plan->first; ok && i < plan->end; i++) {
            lw_flow_reach(plan->sizes[lw_plan_size_of(plan, bodies[i].settings)].flow, &bodies[i]);
        }
    }
    for (int i = 0; ok && i < memory->flows_in_use; i++) {
        ok = lw_flow_finish(flow_at(memory, i)) == LW_OK;
    }
    return ok ? LW_OK : LW_ERROR_MEMORY;
}
