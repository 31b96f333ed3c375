/* Shortest paths for a circular body among the rocks and walls of an arena. */
#ifndef LW_PATH_H
#define LW_PATH_H

#include "leeway/arena.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A line of points for a body's centre to follow. */
typedef struct LwPath {
    const LwVec2 *points;
    int count;
    bool loop; /* the last point leads back to the first */
} LwPath;

typedef struct LwRoute {
    /* From the start to the end. Arcs are drawn as short straight pieces.
     * The points belong to the planner, and last until its next query. */
    LwPath path;
    float length;       /* px, along the true tangents and arcs */
    bool reached;       /* false when the goal is in a rock or sealed off, and the path ends at the
                           reachable point nearest to it */
    bool out_of_budget; /* the search was cut short: `reached` is false, and the path is clear
                           but ends at the nearest point found so far. See docs/paths.md */
} LwRoute;

/* Working memory for queries. No result depends on an earlier query, and a query allocates only
 * when it needs more than any before it. Give each thread its own. */
typedef struct LwPlanner LwPlanner;

/* NULL when memory runs out. */
LwPlanner *lw_planner_create(void);
void lw_planner_destroy(LwPlanner *planner);

/* Finds the shortest path from the probe's centre to `goal`. The path has at least one point, and
 * starts at that centre. If the probe is inside a rock or wall, the path first leads out of it.
 * LW_ERROR_RANGE for a negative radius, or a radius, point or wall beyond 1e9 px or NaN. */
LwStatus lw_planner_find(LwPlanner *planner, const LwArena *arena, LwProbe start, LwVec2 goal,
                         LwRoute *route);

#ifdef __cplusplus
}
#endif

#endif
