/* A small picture of a whole scene as it starts. */
#ifndef VIEW_SCENERY_PLAN_H
#define VIEW_SCENERY_PLAN_H

#include "view/frame.h"

/* Nothing is drawn outside the rectangle.  */
void draw_plan(const Canvas *screen, Rect rect, const Scene *scene);

/* Drops the detail that such a picture cannot show. The scene is then fit for nothing else. */
void plan_reduce(Scene *scene);

#endif
