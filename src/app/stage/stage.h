/* The picture's own state: the camera, effects and trails. It only ever reads the session. */
#ifndef APP_STAGE_STAGE_H
#define APP_STAGE_STAGE_H

#include "app/session/session.h"
#include "view/camera.h"

typedef struct Stage {
    LwVec2 window;       /* device pixels */
    float reading_scale; /* as window_reading_scale gives it */
    Camera camera;
    Subject subject; /* as the camera last saw it */
    int followed;    /* the body that is followed, or NO_BODY to glide to it afresh */
    bool cuts;       /* to the next view, with no glide */
    Effects effects;
    History *history;
    DrawList list;
    float frame_time; /* s between frames, smoothed */
    Gauge gauges[MOST_PLAYERS];
    Overlay overlay;
    int nearest_mind; /* explained by the overlay's detail while nothing is selected */
} Stage;

/* What the rest of the screen asks of the camera. */
typedef struct Framing {
    LwVec2 cover;     /* the shares of the window's width and height that the panel hides */
    float top_cover;  /* the share of its height that a contest's band hides */
    bool close;       /* the screen is a compact one */
    bool shows_trail; /* in place of the way ahead */
    bool held;        /* the pointer is dragging something */
    bool may_detach;  /* the view stays where a pad or fingers have put it */
} Framing;

void stage_free(Stage *stage);
void stage_start(Stage *stage, const World *world);
void stage_observe(Stage *stage, const World *world, Happening happening);
void stage_zoom_by(Stage *stage, const World *world, float factor);
void stage_drag(Stage *stage, const World *world, LwVec2 from, LwVec2 to, float zoom); /* pixels */

/* Uses up hit stop (a short freeze after a heavy blow). Returns the seconds left for the world. */
float stage_spend_hit_stop(Stage *stage, float seconds);

/* Lets real time pass. Returns whether anything is still moving. */
bool stage_follow(Stage *stage, const Session *session, Framing framing, float seconds);

/* Puts the camera where it would come to rest. */
void stage_settle(Stage *stage, const Session *session, Framing framing);

/* Starts the draw list afresh, and fills in what a frame needs to draw the ground. */
Frame stage_begin_frame(Stage *stage, const Session *session, const Fonts *fonts, int selected);

#endif
