/* The level editor, and its tools. */
#ifndef APP_WORKBENCH_EDITOR_H
#define APP_WORKBENCH_EDITOR_H

#include "app/workbench/edits.h"
#include "sim/scene/polygons.h"
#include "view/ui/widget.h"

typedef enum Grip {
    GRIP_NONE,
    GRIP_MOVE,
    GRIP_RIM,
    GRIP_NEW /* a rock just added; becomes GRIP_RIM once the pointer moves */
} Grip;

typedef enum Tool {
    TOOL_ROCKS,
    TOOL_WALLS,
    TOOL_BOXES,
    TOOL_POLYGONS,
    TOOL_TILES,
    TOOL_COUNT
} Tool;

typedef struct Editor {
    bool active;
    Tool tool;
    LwVec2 anchor; /* where its stroke began, or has come to */
    bool erasing;
    int held; /* the rock or shape being dragged */
    Grip grip;
    LwVec2 offset;                    /* from the pointer to its centre */
    int corner;                       /* the polygon corner being dragged */
    LwVec2 draft[MOST_PIECE_CORNERS]; /* the corners so far of a new polygon */
    int draft_count;
} Editor;

/* The pointer, on the ground. */
typedef struct Spot {
    LwVec2 point;
    float unit; /* px of the world to one layout unit */
} Spot;

static const float NEW_ROCK_RADIUS = 50; /* px */

/* For the pointer on the ground. Returns whether the editor took it. */
bool editor_point(Editor *editor, Edits *edits, Session *session, PointerEvent event, Spot spot);

/* Whatever is under the pointer, with any tool in hand. */
void editor_delete(Editor *editor, Edits *edits, Session *session, Spot spot);

/* Tiles are offered only where the scene has a grid. */
void editor_next_tool(Editor *editor, const World *world);

/* For a primary press or a drag with the tool for polygons. (polygon_tool.c) */
void editor_shape_polygon(Editor *editor, Edits *edits, Session *session, PointerPhase phase,
                          Spot spot);

/* What a press with the rock tool would do. `*rock` gets the rock that it would act on. */
Grip editor_rock_target(const Editor *editor, const World *world, Spot spot, int *rock);

#endif
