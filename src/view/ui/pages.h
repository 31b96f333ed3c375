/* What surrounds the widgets: the tuning panel, the menu's cards, Home and the help. */
#ifndef VIEW_UI_PAGES_H
#define VIEW_UI_PAGES_H

#include "view/ui/plots.h"
#include "view/ui/widget.h"

/* Where the parts of a page go. */
typedef struct PageLayout {
    Rect card;
    Rect tabs; /* empty on a menu's card */
    Rect close;
    Rect view;
} PageLayout;

/* What the panel leaves free, on a screen of this size. It is at the right, or along the bottom of
 * a compact screen that stands upright. */
Rect area_beside_panel(LwVec2 screen);

PageLayout panel_layout(LwVec2 screen);
Rect panel_undo_button(LwVec2 screen);
PageLayout card_layout(LwVec2 screen, float content_height);
PageLayout picture_card_layout(LwVec2 screen, Rect *picture); /* beside or above the widgets */
PageLayout home_layout(LwVec2 screen);

/* What a page says besides its widgets. */
typedef struct PageWords {
    Phrase title;
    Phrase subtitle; /* the panel's */
    bool is_typed;   /* the title, so that its end matters more than its start */
    bool with_help;  /* of the focused widget; false while a message has its place */
    Hint hints[4];
    int hint_count;
} PageWords;

void draw_panel(const Frame *frame, const Widgets *widgets, const PageWords *words,
                const Curve *curve, Colour colour);
void draw_menu_card(const Frame *frame, const Widgets *widgets, const PageWords *words);
void draw_home(const Frame *frame, const Widgets *widgets, const PageWords *words);

/* Dims the screen, and draws a card with a title on it. */
void draw_sheet(const Frame *frame, Rect card, const char *title);

/* help.c */
void draw_help(const Frame *frame);

#endif
