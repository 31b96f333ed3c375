/* All that drawing one frame may look at. */
#ifndef VIEW_FRAME_H
#define VIEW_FRAME_H

#include "input/controls.h"
#include "sim/progress/ghost.h"
#include "sim/progress/records.h"
#include "view/draw/shapes.h"
#include "view/draw/type.h"
#include "view/effects/effects.h"
#include "view/history.h"
#include "view/palette.h"

typedef enum Overlay {
    OVERLAY_OFF,
    OVERLAY_VECTORS, /* how the played body moves, and the mind of a selected one */
    OVERLAY_DETAIL,  /* and contacts, colliders, every mind and the numbers */
    OVERLAY_COUNT
} Overlay;

/* In layout units. Any smaller screen is a compact one, whose shorter side is at least 412. */
static const LwVec2 FULL_LAYOUT = {940, 640};

static inline bool screen_is_compact(LwVec2 size)
{
    return size.x < FULL_LAYOUT.x - 1 || size.y < FULL_LAYOUT.y - 1;
}

/* Where things are, in layout units. Drawing and the pointer both ask here, so they agree. */
typedef struct Layout {
    float scale; /* device pixels to a unit */
    LwVec2 size;
    Rect area;     /* the part of the screen that the panel leaves free */
    Rect hints;    /* these three are lanes along the bottom */
    Rect timeline; /* empty when it is hidden */
    Rect graph;    /* empty on a compact screen or under fingers */
    Rect card;     /* of the played body; empty when there is no room for it */
    Rect band;     /* the strip behind a contest's scoreboard; the world is seen below it */
    Rect board;    /* the lane for a contest's scoreboard */
    float map_top; /* under any buttons in the top right corner */
    Rect notices;  /* the lane for statuses and messages */
    Rect offer;    /* the button to the ladder; empty when it is hidden */
    Rect original; /* the same for the button back to the original */
    Rect tools;    /* these two hold the buttons of a touch screen, and may be empty */
    Rect thumbs;
} Layout;

/* A ghost to race besides the player's own best. Zeroed, there is none. */
typedef struct Pacer {
    const Ghost *ghost;
    float pace;              /* seconds of its run to each second on the clock */
    Medal medal;             /* whose time it keeps, unless it is a challenger */
    const Record *challenge; /* a challenger's result */
} Pacer;

typedef struct Widgets Widgets;

typedef struct Frame {
    const World *world;
    const History *history;
    const Effects *effects;
    const Controls *controls;

    Canvas ground; /* in world pixels */
    Canvas screen; /* in layout units */
    Layout layout;
    Rect buttons; /* bounds of the right thumb's buttons; empty when there are none */
    Rect stick;   /* bounds of the touch stick at rest; may be empty */
    float blend;  /* from 0 at the tick before to 1 at the latest */
    float time;   /* s of simulated time, for animation */

    LwVec2 raw_stick; /* before the dead zone and the cut to length 1 */
    int seat;         /* whose card, gauge or vectors are being drawn */
    int selected;     /* the body that the overlay explains */
    bool paused;
    bool last; /* no frame follows this one, so nothing can wait to fade in */
    Overlay overlay;
    bool shows_glide; /* the drag keys' own stopping places are on screen */
    bool playback;    /* a replay is driving, so buttons do not do what they would in play */

    const Record *best; /* the standard record that this run set out to beat; may be NULL */
    const Ghost *ghost; /* of that run; may be NULL */
    bool new_record;    /* this run is over, and is the best of its kind */
    Pacer pacer;
    Widgets *hotspots;  /* what is drawn over play adds itself to these; may be NULL */
    const char *caveat; /* what has kept this run off the records, if that is known */
    const char *feel;   /* the name of the preset that the played body has, if any */
    int streak;         /* days, on the daily course */
} Frame;

static inline ThemeColours frame_colours(const Frame *frame)
{
    return theme_colours(frame->world->scene->theme);
}

/* The part of the screen in which the world is seen. */
static inline Rect frame_field(const Frame *frame)
{
    const Rect area = frame->layout.area;
    const float top = frame->layout.band.height;
    return (Rect){area.x, top, area.width, area.height - top};
}

static inline int frame_played(const Frame *frame)
{
    return frame->world->state.players[frame->seat].body;
}

static inline const LwBody *frame_player(const Frame *frame)
{
    return seat_body(frame->world, frame->seat);
}

static inline Frame frame_for_seat(const Frame *frame, int seat)
{
    Frame own = *frame;
    own.seat = seat;
    return own;
}

/* Where to draw a body: between its last two ticks. */
static inline LwVec2 frame_position(const Frame *frame, int body)
{
    return lw_lerp(frame->world->previous[body], frame->world->bodies[body].position, frame->blend);
}

static inline LwVec2 player_position(const Frame *frame)
{
    return frame_position(frame, frame_played(frame));
}

static inline LwVec2 frame_to_screen(const Frame *frame, LwVec2 world_point)
{
    LwVec2 offset = lw_sub(world_point, frame->ground.origin);
    return lw_scale(offset, frame->ground.scale / frame->screen.scale);
}

/* World pixels to one layout unit, for marks that keep their size at any zoom. */
static inline float frame_unit(const Frame *frame)
{
    return frame->screen.scale / frame->ground.scale;
}

/* Seconds, for animation that only decorates. It stands still under reduced motion. */
static inline float idle_time(const Frame *frame)
{
    return frame->effects->reduced_motion ? 0 : frame->time;
}

/* From 0 to 1, with this many seconds still to wait for the next boost. */
static inline float boost_recharge(const LwBody *body, float wait)
{
    return wait > 0 ? 1 - wait / lw_max(body->settings->boost_cooldown, wait) : 1;
}

#endif
