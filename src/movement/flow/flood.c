/* Spreads distances from the spring, nearest first. In the open the front is taken to be straight
 * between two nodes, so that ways run at any angle and not only along the links. */
#include <stdlib.h>

#include "movement/flow/flow.h"

static inline void offer(LwFlow *flow, LwCell cell, LwMark offered)
{
    LwMark *mark = &flow->marks[lw_mesh_index(&flow->mesh, cell)];
    if (mark->stamp == flow->stamp && (mark->source || mark->distance <= offered.distance)) {
        return;
    }
    *mark = offered;
    mark->stamp = flow->stamp;
    flow->out_of_memory |=
        !lw_heap_push(&flow->front, lw_heap_key(offered.distance,
                                                (uint32_t)cell.row << 16 | (uint32_t)cell.column));
}

static void open_source(LwFlow *flow, LwCell cell)
{
    const LwNode *node = lw_mesh_node(&flow->mesh, cell);
    if (node->fits) {
        const float distance =
            lw_distance(node->point, lw_mesh_centre(&flow->mesh, flow->spring.cell));
        offer(flow, cell, (LwMark){distance, node->point, .source = true});
    }
}

/* A target beyond the grid is in plain sight from the sides that face it. */
static void open_border(LwFlow *flow)
{
    const LwCell target = flow->spring.cell;
    const LwCell nearest = lw_flow_nearest_cell(flow, target);
    for (int row = 0; nearest.column != target.column && row < flow->mesh.rows; row++) {
        open_source(flow, (LwCell){nearest.column, row});
    }
    for (int column = 0; nearest.row != target.row && column < flow->mesh.columns; column++) {
        open_source(flow, (LwCell){column, nearest.row});
    }
}

void lw_flood_begin(LwFlow *flow)
{
    const int count = flow->mesh.columns * flow->mesh.rows;
    flow->front.count = 0;
    flow->stamp++;
    if (count > flow->capacity || flow->stamp == 0 || !flow->marks) {
        free(flow->marks);
        flow->marks = calloc((size_t)count + 1, sizeof *flow->marks);
        flow->capacity = count;
        flow->stamp = 1;
    }
    flow->out_of_memory = !flow->marks;
    if (flow->out_of_memory || count == 0) {
        return;
    }
    open_border(flow);
    const LwCell middle = flow->spring.cell;
    for (int y = 0; y < LW_SPRING_WIDTH; y++) {
        for (int x = 0; x < LW_SPRING_WIDTH; x++) {
            if (flow->spring.sources[y][x]) {
                open_source(flow, (LwCell){middle.column + x - LW_SPRING_REACH,
                                           middle.row + y - LW_SPRING_REACH});
            }
        }
    }
}

/* The node that the front is passing. */
typedef struct Passing {
    LwCell cell;
    const LwNode *node;
    const LwMark *mark;
    int steps[LW_SIDES]; /* from its index to those round it */
} Passing;

/* Improves the step to the node on `side`, if the front came at a slant from the flank that `turn`
 * gives. */
static inline void slant(const LwFlow *flow, const Passing *from, int side, int turn, LwMark *step)
{
    const int flank_side = lw_side_turned(side, 2 * turn);
    if (!(from->node->links >> flank_side & 1)) {
        return;
    }
    const LwNode *flank = from->node + from->steps[flank_side];
    const LwMark *flank_mark = from->mark + from->steps[flank_side];
    const bool in_the_open =
        flank->centred && !flank->bent && (flank->links >> lw_side_turned(side, -turn) & 1);
    if (!lw_mark_is_settled(flow, flank_mark) || !in_the_open) {
        return;
    }
    const float across = from->mark->distance - flank_mark->distance;
    const float along_squared = flow->mesh.cell_size * flow->mesh.cell_size - across * across;
    if (across <= 0 || along_squared < across * across) {
        return;
    }
    const float along = sqrtf(along_squared);
    if (from->mark->distance + along < step->distance) {
        step->distance = from->mark->distance + along;
        step->aim = lw_lerp(from->node->point, flank->point, across / along);
    }
}

static inline void step_to(LwFlow *flow, const Passing *from, int side)
{
    const LwNode *node = from->node;
    const LwNode *next = node + from->steps[side];
    LwMark step = {
        .distance = from->mark->distance + lw_distance(node->point, next->point),
        .aim = node->point,
        .bent = node->bent >> side & 1,
        .narrows = from->mark->narrows,
    };
    if (side % 2 == 0 && !node->bent && node->centred && next->centred) {
        slant(flow, from, side, 1, &step);
        slant(flow, from, side, -1, &step);
    }
    offer(flow, lw_cell_beside(from->cell, side), step);
}

static void settle_nearest(LwFlow *flow)
{
    LwMesh *mesh = &flow->mesh;
    const uint32_t nearest = lw_heap_pop(&flow->front);
    const LwCell cell = {(int)(nearest & UINT16_MAX), (int)(nearest >> 16)};
    LwMark *mark = &flow->marks[lw_mesh_index(mesh, cell)];
    if (mark->settled) {
        return;
    }
    Passing from = {cell, lw_mesh_linked_node(mesh, cell), mark, {0}};
    mark->settled = true;
    bool narrow = from.node->narrow;
    int onward[LW_SIDES];
    int count = 0;
    for (int side = 0; side < LW_SIDES; side++) {
        const bool linked = from.node->links >> side & 1;
        from.steps[side] = linked ? lw_mesh_index(mesh, lw_cell_beside((LwCell){0, 0}, side)) : 0;
        narrow |= from.node[from.steps[side]].narrow; /* or a way might slip past the post */
        onward[count] = side;
        count += !lw_mark_is_settled(flow, mark + from.steps[side]);
    }
    mark->narrows |= narrow && !mark->source;
    for (int i = 0; i < count; i++) {
        step_to(flow, &from, onward[i]);
    }
}

void lw_flood_reach(LwFlow *flow, LwCell cell)
{
    const int index = lw_mesh_index(&flow->mesh, cell);
    if (lw_flow_settled(flow, index) || !lw_mesh_node(&flow->mesh, cell)->fits) {
        return;
    }
    while (flow->front.count > 0 && !lw_flow_settled(flow, index)) {
        settle_nearest(flow);
    }
}

void lw_flood_pass(LwFlow *flow, float distance)
{
    while (flow->front.count > 0 && lw_heap_least_rank(&flow->front) <= distance) {
        settle_nearest(flow);
    }
}
