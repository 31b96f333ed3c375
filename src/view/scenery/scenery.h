/* The world's own picture, from the ground up. */
#ifndef VIEW_SCENERY_SCENERY_H
#define VIEW_SCENERY_SCENERY_H

#include "view/scenery/looks.h"

static const LwVec2 TO_SKY = {-0.55f, -0.83f}; /* where the light on rocks and walls comes from */

/* All of its parts in order, with the mode's course and the effects. */
void draw_world(const Frame *frame);

/* The ground worth showing: the walls, or a crowd's field. Empty on an endless plane. */
Rect world_bounds(const World *world);

/* The parts */
void draw_ground(const Frame *frame);           /* ground.c: background, dust, grid and walls */
void draw_motif(const Frame *frame, Rect area); /* motifs.c: the pattern of the scene's theme */
void draw_patches(const Frame *frame);          /* patches.c: gaps, islands, hazards and slings */
void draw_labels(const Frame *frame);           /* labels.c */
void draw_captions(const Frame *frame);         /* labels.c: those that go about with bodies */
void draw_static_shapes(const Frame *frame);    /* static_shapes.c: walls, boxes, polygons, tiles */
void draw_zones(const Frame *frame);            /* obstacles.c: triggers and currents */
void draw_rocks(const Frame *frame);            /* obstacles.c: rocks and bumpers */
void draw_trails(const Frame *frame);           /* trails.c */
void draw_route(const Frame *frame);            /* trails.c: the path of a click-to-move */
void draw_bodies(const Frame *frame);           /* bodies.c */
void draw_darts(const Frame *frame, int group); /* darts.c: a group too large to draw in full */

/* With no detail, on a canvas with any scale. They draw only what that canvas shows. */
void draw_patch_plan(const Canvas *canvas, const Scene *scene);
void draw_level_plan(const Canvas *canvas, const Level *level, Colour stone);

#endif
