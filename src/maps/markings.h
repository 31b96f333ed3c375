/* What a map's names and properties say of collision. */
#ifndef MAPS_MARKINGS_H
#define MAPS_MARKINGS_H

#include "maps/tree.h"

/* A later one is a stronger claim to be solid. */
typedef enum Marking {
    MARKED_OPEN = -1, /* such as nonblocking, or enemies */
    UNMARKED,
    MARKED_SCENERY, /* such as a tree, which is solid in a layer that is */
    MARKED_WALL,    /* such as walls, which may be only the picture of them */
    MARKED_SOLID    /* such as collision */
} Marking;

Marking marking_of_name(const char *name);

/* Whether a layer's name says that nothing in it blocks. A floor may still have a solid pond. */
bool rules_out_collision(const char *name);

/* Of the properties of a layer, a tile or an object. `sides` may be NULL, and otherwise gets bits
 * for the top, right, bottom and left, where only some sides are said to collide. */
Marking marking_of_properties(const Node *properties, int *sides);

/* Above 0 if it names the player's start, and higher the more plainly it does. */
int start_rank(const char *name);

#endif
