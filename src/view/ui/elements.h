/* Small parts that the HUD, the panel and the menus share. */
#ifndef VIEW_UI_ELEMENTS_H
#define VIEW_UI_ELEMENTS_H

#include "view/frame.h"

static const float SCREEN_MARGIN = 16; /* layout units */
static const float TAP_SLACK = 9;      /* layout units that a finger may wander and still tap */

/* A dark rounded plate for text to sit on. */
void draw_card(const Canvas *screen, Rect rect);

/* A plate to click or tap, with the name of the key that does the same, which may be empty. */
void draw_push_button(const Canvas *screen, Rect rect, const char *key, const char *label,
                      Colour colour);

/* Makes a click or a tap there press an action some times. With ACTION_NONE it only keeps the click
 * from the ground beneath. */
void add_hotspot(const Frame *frame, Rect area, Action action, int presses);

/* Fades all that has been drawn since a vertex, as the player comes near to passing under it. */
void give_way_to_player(const Frame *frame, int first_vertex);

/* A thin bar, filled from the left by a share from 0 to 1. */
void draw_bar(const Canvas *screen, Rect rect, float share, Colour colour);

void draw_medal(const Canvas *screen, LwVec2 centre, float radius, Medal medal);

/* A player's mark: its number on a shape of its own, so that colour is not needed. */
void draw_badge(const Canvas *canvas, LwVec2 centre, float radius, int seat, Colour colour);

/* A button's name on a key cap. `left` is the middle of its left edge. Returns its width. */
float draw_key_cap(const Canvas *screen, LwVec2 left, const char *name);
float key_cap_width(const Canvas *screen, const char *name);

/* Key caps followed by what they do. */
typedef struct Hint {
    ButtonName keys[4];
    const char *text;
    int action_count; /* that a click on it can stand for */
    Action actions[2];
} Hint;

static inline Hint key_hint(const char *key, const char *text)
{
    Hint hint = {.text = text};
    string_copy(hint.keys[0].text, sizeof hint.keys[0].text, key);
    return hint;
}

Hint hint_for(const Frame *frame, Action action, const char *text);
Hint pair_hint(const Frame *frame, Action first, Action second, const char *text);
Hint move_hint(const Frame *frame);

/* Returns its width. */
float draw_hint(const Canvas *screen, LwVec2 left, const Hint *hint, Colour colour);

/* Centres as many as fit in the row, dropping those just before the last one first. */
void draw_hint_row(const Frame *frame, Rect row, const Hint *hints, int count);

/* A few words on a plate, beside a point of the ground. */
typedef struct Tag {
    LwVec2 point;
    LwVec2 side; /* a unit vector: where it would best go */
    float clear; /* layout units to leave between */
    Colour colour;
} Tag;

/* Those that have been drawn, for the next to keep clear of. Start it zeroed. */
typedef struct Tags {
    Rect plates[24];
    int count;
} Tags;

void draw_tag(const Frame *frame, Tags *tags, Tag tag, const char *text);

/* The unit vector square to `way` that points up the screen. */
static inline LwVec2 upper_side(LwVec2 way)
{
    const LwVec2 side = lw_unit_or(lw_perp(way), lw_vec2(0, -1));
    return side.y > 0.05f ? lw_scale(side, -1) : side;
}

#endif
