/* What the camera and the picture need to know of the crowd mode. */
#ifndef SIM_MODES_CROWD_H
#define SIM_MODES_CROWD_H

#include "sim/modes/mode.h"

enum {
    CROWD_STREAMS = 5 /* the characters join them in turn */
};

/* Whether a scene with this mode, which may be NULL, has a crowd that can grow and shrink. */
static inline bool mode_is_crowd(const Mode *mode)
{
    return mode && mode->resize;
}

/* How many characters it has now. */
static inline int crowd_size(const World *world)
{
    return world_twin(world) - world->scene->groups[world->scene->group_count - 1].first;
}

/* An obstacle as it would be with the scene's own number of characters. */
Obstacle crowd_obstacle_for_scene(const World *world, Obstacle obstacle);

LwVec2 crowd_field_centre(const World *world);

/* px from the centre to the outer edge of the streams. It grows with the crowd. */
float crowd_field_radius(const World *world);

/* The field's width against what it is with the count in the scene's file. */
float crowd_field_scale(const World *world);

#endif
