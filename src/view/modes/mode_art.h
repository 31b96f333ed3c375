/* A mode's art and words. A new mode gets plain ones until it has a row in mode_art.c. */
#ifndef VIEW_MODES_MODE_ART_H
#define VIEW_MODES_MODE_ART_H

#include "sim/modes/horde.h"
#include "view/frame.h"

/* A line beside or under the scoreboard. With no opacity there is none. */
typedef struct Message {
    Phrase words;
    Colour colour;
    float opacity;
    Look icon;
} Message;

/* A caption and a figure, over a bar. */
typedef struct Meter {
    const char *name;
    Phrase figure;
    float share;
    Colour colour;
    bool drains; /* the run ends when it is empty, so it is also shown round the player */
} Meter;

/* Any of the functions may be NULL. */
typedef struct ModeArt {
    const Mode *mode;
    void (*draw_ground)(const Frame *frame);                        /* under the rocks and bodies */
    void (*draw_pointers)(const Frame *frame);                      /* to what is out of view */
    void (*draw_plan)(const Canvas *plan, LwVec2 size, float unit); /* on a small map */
    void (*draw_board)(const Frame *frame, Rect board); /* in place of the usual scoreboard */
    float board_width;                                  /* layout units, for that */
    Meter (*meter)(const World *world);                 /* on the usual scoreboard */
    Message (*message)(const Frame *frame);             /* in place of the splits; a match's call */
    int winning_score;                      /* of a match whose scores are shown as pips */
    Phrase (*details)(const World *world);  /* on the result's card */
    const Pit *(*pits)(const World *world); /* by patch */
    bool (*allows_boost)(const World *world);
    float (*player_opacity)(const World *world); /* below 1 it is drawn as a ghost */
} ModeArt;

/* Never NULL, even for free play. */
const ModeArt *art_of(const Mode *mode);

static inline const ModeArt *frame_art(const Frame *frame)
{
    return art_of(frame->world->scene->mode);
}

#endif
