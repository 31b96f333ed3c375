/* Finds the triggers that a moving probe enters, stays in and leaves. */
#include "movement/arena/store.h"
#include "movement/arena/sweep.h"

typedef struct Passage {
    LwProbe probe;
    LwVec2 destination;
    int first_circle; /* added to a circle's index in a report */
    LwCrossingVisitor visit;
    void *context;
} Passage;

/* Whether the probe overlaps one trigger at each end of its way, and anywhere along it. */
typedef struct Meeting {
    const Passage *passage;
    bool at_start, at_end, on_the_way;
} Meeting;

static bool on_both_sides(LwVec2 from, LwVec2 to, LwVec2 first, LwVec2 second)
{
    const LwVec2 line = lw_sub(to, from);
    return lw_cross(line, lw_sub(first, from)) * lw_cross(line, lw_sub(second, from)) < 0;
}

static void meet_edge(void *context, const LwEdge *edge)
{
    Meeting *meeting = context;
    const LwVec2 start = meeting->passage->probe.centre;
    const LwVec2 end = meeting->passage->destination;
    const float touching = edge->radius + meeting->passage->probe.radius;
    meeting->at_start |= lw_segment_distance(edge->from, edge->to, start) < touching;
    meeting->at_end |= lw_segment_distance(edge->from, edge->to, end) < touching;
    meeting->on_the_way |= lw_segment_distance(start, end, edge->from) < touching ||
                           lw_segment_distance(start, end, edge->to) < touching ||
                           (on_both_sides(start, end, edge->from, edge->to) &&
                            on_both_sides(edge->from, edge->to, start, end));
}

static void report(const Meeting *meeting, int id)
{
    const Passage *passage = meeting->passage;
    const bool met = meeting->at_start || meeting->at_end || meeting->on_the_way;
    if (meeting->at_start && meeting->at_end) {
        passage->visit(passage->context, id, LW_CROSSING_STAY);
    }
    if (met && !meeting->at_start) {
        passage->visit(passage->context, id, LW_CROSSING_ENTER);
    }
    if (met && !meeting->at_end) {
        passage->visit(passage->context, id, LW_CROSSING_LEAVE);
    }
}

static void cross_circle(void *context, int index, const LwObstacle *circle)
{
    Meeting meeting = {.passage = context};
    if (circle->trigger) {
        meet_edge(&meeting, &(LwEdge){circle->centre, circle->centre, .radius = circle->radius});
        report(&meeting, meeting.passage->first_circle + index);
    }
}

static void cross_outline(void *context, int id, const LwOutline *outline)
{
    const Passage *passage = context;
    Meeting meeting = {passage, lw_outline_contains(outline, passage->probe.centre),
                       lw_outline_contains(outline, passage->destination), false};
    lw_outline_visit_edges(
        outline, id,
        lw_bounds_of(passage->probe.centre, passage->destination, passage->probe.radius), meet_edge,
        &meeting);
    report(&meeting, id);
}

void lw_arena_cross_triggers(const LwArena *arena, LwProbe probe, LwVec2 destination,
                             LwCrossingVisitor visit, void *context)
{
    Passage passage = {probe, destination, LW_FIRST_CIRCLE, visit, context};
    lw_arena_visit(arena, lw_swept_circle(probe, lw_sub(destination, probe.centre)), cross_circle,
                   &passage);
    if (arena) {
        lw_shapes_visit(&arena->shapes, lw_bounds_of(probe.centre, destination, probe.radius),
                        probe.mask, true, cross_outline, &passage);
    }
}

void lw_arena_crossings(const LwArena *arena, LwProbe probe, LwVec2 destination,
                        LwCrossingVisitor visit, void *context)
{
    Passage passage = {probe, destination, 0, visit, context};
    lw_arena_visit(arena, lw_swept_circle(probe, lw_sub(destination, probe.centre)), cross_circle,
                   &passage);
}

typedef struct Ids {
    int *items;
    int count, capacity;
} Ids;

static void note_id(void *context, int id, LwCrossing crossing)
{
    Ids *ids = context;
    if (crossing == LW_CROSSING_STAY && ids->count < ids->capacity) {
        ids->items[ids->count++] = id;
    }
}

int lw_arena_overlap_triggers(const LwArena *arena, LwProbe probe, int *ids, int capacity)
{
    Ids found = {.capacity = capacity};
    found.items = ids;
    lw_arena_cross_triggers(arena, probe, probe.centre, note_id, &found);
    return found.count;
}
