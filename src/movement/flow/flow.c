/* Keeps a field up to date with its arena, its target and its bodies. */
#include "movement/flow/flow.h"

#include <stdlib.h>
#include <string.h>

LwFlow *lw_flow_create(const LwArena *arena)
{
    LwFlow *flow = calloc(1, sizeof *flow);
    if (flow) {
        flow->mesh.arena = arena;
    }
    return flow;
}

void lw_flow_destroy(LwFlow *flow)
{
    if (flow) {
        free(flow->mesh.nodes);
        free(flow->marks);
        free(flow->front.items);
        free(flow);
    }
}

static LwSpring find_spring(LwFlow *flow)
{
    LwMesh *mesh = &flow->mesh;
    LwSpring spring = {.cell = lw_mesh_cell(mesh, flow->target.position)};
    const float cells_to_touch = (mesh->radius + flow->target.radius) / mesh->cell_size;
    const int reach = (int)lw_min(cells_to_touch + 2, LW_SPRING_REACH);
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const LwCell cell = {spring.cell.column + x, spring.cell.row + y};
            const LwNode *node = lw_mesh_holds(mesh, cell) ? lw_mesh_node(mesh, cell) : NULL;
            spring.sources[y + LW_SPRING_REACH][x + LW_SPRING_REACH] =
                node && node->fits && lw_flow_can_touch(flow, node->point);
        }
    }
    return spring;
}

static bool springs_equal(const LwSpring *a, const LwSpring *b)
{
    return a->cell.column == b->cell.column && a->cell.row == b->cell.row &&
           memcmp(a->sources, b->sources, sizeof a->sources) == 0;
}

/* Returns the distance of the cell's node, or 0 if it has no way. */
static float reach_cell(LwFlow *flow, LwCell cell)
{
    lw_flood_reach(flow, cell);
    const LwMark *mark = lw_flow_settled(flow, lw_mesh_index(&flow->mesh, cell));
    return mark ? mark->distance : 0;
}

/* A body near something solid may have to go by a neighbour of its cell. */
static float reach_body(LwFlow *flow, LwVec2 position)
{
    const LwCell cell = lw_flow_nearest_cell(flow, lw_mesh_cell(&flow->mesh, position));
    const int index = lw_mesh_index(&flow->mesh, cell);
    if (lw_flow_settled(flow, index) && !flow->mesh.nodes[index].cut_off) {
        return flow->marks[index].distance; /* and those beside it are a step further at most */
    }
    float furthest = reach_cell(flow, cell);
    for (int side = 0; side < LW_SIDES; side++) {
        if (lw_mesh_holds(&flow->mesh, lw_cell_beside(cell, side))) {
            furthest = lw_max(furthest, reach_cell(flow, lw_cell_beside(cell, side)));
        }
    }
    return furthest;
}

static bool can_spread(const LwFlow *flow)
{
    return flow->target.present && flow->mesh.columns > 0 && !flow->out_of_memory;
}

void lw_flow_reach(LwFlow *flow, const LwBody *body)
{
    if (can_spread(flow) && !body->absent) {
        flow->furthest = lw_max(flow->furthest, reach_body(flow, body->position));
    }
}

/* It goes a little past the last, so that whatever it has not reached surely ranks behind them. */
LwStatus lw_flow_finish(LwFlow *flow)
{
    const float beyond = 10; /* cells */
    if (can_spread(flow)) {
        lw_flood_pass(flow, flow->furthest + beyond * flow->mesh.cell_size);
    }
    const bool failed = flow->target.present && flow->out_of_memory;
    flow->target.present &= !failed;
    return failed ? LW_ERROR_MEMORY : LW_OK;
}

/* The widest of the bodies, meeting all that any of them meets. */
static LwStatus widest_of(const LwBody *bodies, int count, LwProbe *widest)
{
    for (int i = 0; i < count; i++) {
        if (i == 0 || bodies[i].settings != bodies[i - 1].settings) {
            const LwStatus status = lw_settings_check(bodies[i].settings);
            if (status != LW_OK) {
                return status;
            }
            widest->radius = lw_max(widest->radius, bodies[i].settings->radius);
            widest->mask |= bodies[i].settings->mask;
        }
    }
    return LW_OK;
}

static bool is_sane(LwTarget target)
{
    const float furthest = 1e9f; /* px */
    return fabsf(target.position.x) <= furthest && fabsf(target.position.y) <= furthest &&
           target.radius >= 0;
}

LwStatus lw_flow_aim(LwFlow *flow, const LwArena *arena, LwTarget target, float radius,
                     uint32_t mask)
{
    flow->target = target;
    flow->target.present &= is_sane(target);
    flow->furthest = 0;
    flow->mesh.arena = arena;
    flow->mesh.columns = arena ? flow->mesh.columns : 0;
    flow->mesh.radius = arena ? flow->mesh.radius : 0;
    if (!flow->target.present || !arena) {
        return target.present && !is_sane(target) ? LW_ERROR_RANGE : LW_OK;
    }
    const bool same_mesh = lw_mesh_is_current(&flow->mesh, radius, mask);
    if (!same_mesh && !lw_mesh_lay(&flow->mesh, radius, mask)) {
        flow->target.present = false;
        return LW_ERROR_MEMORY;
    }
    const LwSpring spring = find_spring(flow);
    if (!same_mesh || flow->out_of_memory || !springs_equal(&spring, &flow->spring)) {
        flow->spring = spring;
        lw_flood_begin(flow);
    }
    return LW_OK;
}

LwStatus lw_flow_update(LwFlow *flow, LwTarget target, const LwBody *bodies, int count)
{
    flow->target.present = false;
    if (count <= 0 || !target.present) {
        return count < 0 ? LW_ERROR_RANGE : LW_OK;
    }
    LwProbe widest = {0};
    LwStatus status = widest_of(bodies, count, &widest);
    status = status == LW_OK
                 ? lw_flow_aim(flow, flow->mesh.arena, target, widest.radius, widest.mask)
                 : status;
    for (int i = 0; i < count; i++) {
        lw_flow_reach(flow, &bodies[i]);
    }
    return status == LW_OK ? lw_flow_finish(flow) : status;
}
