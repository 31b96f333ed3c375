/* Adding, moving, resizing and deleting rocks with the mouse. */
#ifndef APP_WORKBENCH_ROCK_EDITOR_H
#define APP_WORKBENCH_ROCK_EDITOR_H

#include "app/workbench/edits.h"

#define NEW_ROCK_RADIUS 50.0f /* px */

typedef enum Grip {
    GRIP_NONE,
    GRIP_MOVE,
    GRIP_RIM,
    GRIP_NEW /* GRIP_RIM once the pointer has moved, so that a plain click adds a rock too */
} Grip;

typedef enum Tool {
    TOOL_ROCKS,
    TOOL_WALLS,
    TOOL_BOXES,
    TOOL_TILES,
    TOOL_COUNT
} Tool;

typedef struct RockEditor {
    bool active;
    Tool tool;     /* level_editor.c has those after the first */
    LwVec2 anchor; /* where its stroke began, or has come to */
    bool erasing;
    int rock; /* the rock or the shape in the grip */
    Grip grip;
    LwVec2 offset; /* from the pointer to its centre */
} RockEditor;

/* The pointer, on the ground. */
typedef struct Spot {
    LwVec2 point;
    float unit; /* px of the world to one layout unit */
} Spot;

/* The rock that is held, or that a click would take, and how. GRIP_NONE over open ground. */
Grip rock_editor_target(const RockEditor *editor, const World *world, Spot spot, int *rock);

/* For pointer, click and wheel signals. Returns whether it took the signal. */
bool rock_editor_point(RockEditor *editor, Edits *edits, Session *session, const Signal *signal,
                       Spot spot);
void rock_editor_delete(RockEditor *editor, Edits *edits, Session *session, Spot spot);

#endif
