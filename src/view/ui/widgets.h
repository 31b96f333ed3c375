/* Small parts that the HUD, the panel and the menus share. */
#ifndef VIEW_UI_WIDGETS_H
#define VIEW_UI_WIDGETS_H

#include "view/frame.h"

static const float SCREEN_MARGIN = 16; /* layout units */

/* A dark rounded plate for text to sit on. */
void draw_card(const Canvas *screen, Rect rect);

/* Fades all that has been drawn since a vertex, as the player comes near to passing under it. */
void give_way_to_player(const Frame *frame, int first_vertex);

/* A thin bar, filled from the left by a share from 0 to 1. */
void draw_bar(const Canvas *screen, Rect rect, float share, Colour colour);

void draw_medal(const Canvas *screen, LwVec2 centre, float radius, Medal medal);

/* A button's name on a key cap. `left` is the middle of its left edge. Returns its width. */
float draw_key_cap(const Canvas *screen, LwVec2 left, const char *name);

/* The name of an action's first button on the device last used. Empty when it has none. */
ButtonName action_label(const Frame *frame, Action action);

/* Key caps followed by what they do. */
typedef struct Hint {
    ButtonName keys[4];
    const char *text;
} Hint;

Hint hint_for(const Frame *frame, Action action, const char *text);

/* Centres as many as fit in the row, dropping those just before the last one first. */
void draw_hint_row(const Canvas *screen, Rect row, const Hint *hints, int count);

#endif
