/* The frames round the lists: the tuning panel, the menu, and the page of controls. */
#ifndef VIEW_UI_PAGES_H
#define VIEW_UI_PAGES_H

#include "view/ui/list.h"
#include "view/ui/plots.h"

static const float PANEL_WIDTH = 332; /* layout units, with its margin */

/* Where the rows go, on a screen of this size. */
Rect panel_list_area(LwVec2 screen);
void draw_panel(const Frame *frame, const List *list, const Curve *curve, int body);

Rect menu_list_area(LwVec2 screen, const List *list);
void draw_menu(const Frame *frame, const List *list, const char *title, bool with_help);

/* Dims the screen, and draws a card with a title on it. */
void draw_sheet(const Canvas *screen, Rect card, const char *title);

/* help.c */
void draw_help(const Frame *frame);

#endif
