/* The marks that a sliding vehicle leaves on the ground. */
#ifndef VIEW_EFFECTS_SKIDS_H
#define VIEW_EFFECTS_SKIDS_H

#include "sim/world/world.h"
#include "view/draw/canvas.h"

enum {
    MOST_SKIDS = 600
};

/* One tick's slide of both rear wheels. */
typedef struct Skid {
    LwVec2 from, to; /* the middle of the axle */
    LwVec2 half_axle;
    float strength; /* 0 to 1; it fades */
} Skid;

/* Zeroed, there are none. */
typedef struct Skids {
    Skid marks[MOST_SKIDS];
    int next;
} Skids;

/* After each live tick. */
void skids_lay(Skids *skids, const World *world);
void skids_fade(Skids *skids, float seconds);
void skids_draw(const Skids *skids, const Canvas *ground);

#endif
