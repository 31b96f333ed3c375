/* Follows a body, leads its motion, and glides when the body changes. */
#ifndef VIEW_CAMERA_H
#define VIEW_CAMERA_H

#include "view/draw/canvas.h"

typedef struct Camera {
    LwVec2 centre; /* the world point in the middle of the window */
    float zoom;    /* 1 shows about 1500 px of the world across a wide window */
    float wanted_zoom;

    /* The camera eases an offset from its subject, not a position, so the subject never judders. */
    LwVec2 offset;
    LwVec2 offset_velocity;
    LwVec2 cover;    /* the shares of the window that are hidden on the right and at the bottom */
    float top_cover; /* the same at the top */
    LwVec2 whole;    /* the size of an arena that zoom 1 shows all of; usually zero */
    bool close;      /* for a small screen, which shows less of the world and may stand upright */
    bool detached;   /* it has been moved by hand, and does not follow its subject */
} Camera;

/* Seconds by which the camera trails a moving subject that has `jumped` set in every frame. */
static const float CAMERA_LAG = 0.36f;

typedef struct Subject {
    LwVec2 position;
    LwVec2 velocity;
    LwVec2 aside; /* px from the subject to the point to show; zero to lead its motion */
    bool jumped;  /* it is somewhere new: another body, or a restart */
    bool held;    /* the pointer is dragging something, so do not drift */
    Rect bounds;  /* of the ground worth showing; empty when it has no edge */
    LwVec2 cover;
} Subject;

/* Device pixels to a world pixel, in a window of this many pixels. */
float camera_scale(const Camera *camera, LwVec2 window);

/* Returns whether it is still gliding. */
bool camera_follow(Camera *camera, const Subject *subject, LwVec2 window, float seconds);

/* Puts it where it would come to rest. */
void camera_settle(Camera *camera, const Subject *subject, LwVec2 window);

/* Multiplies the wanted zoom, within limits that let all of `bounds` be seen. */
void camera_zoom_by(Camera *camera, float factor, Rect bounds, LwVec2 window);

/* Pans so that the ground under pixel `from` is under `to`, zooms at once, and stops following. */
void camera_drag(Camera *camera, LwVec2 from, LwVec2 to, float zoom, Rect bounds, LwVec2 window);

LwVec2 camera_to_world(const Camera *camera, LwVec2 window, LwVec2 pixel);

#endif
