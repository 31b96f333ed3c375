/* The controls that are drawn on a touch screen. Sizes are in layout units. */
#ifndef VIEW_UI_THUMBS_H
#define VIEW_UI_THUMBS_H

#include "view/ui/elements.h"

static const float THUMB_STICK_RADIUS = 52;
static const float THUMB_ROOM = 194; /* the side of the square of the right thumb's buttons */

typedef struct ScreenButton {
    Action action;
    const char *label;
    const char *caption; /* a smaller second line; may be NULL */
    LwVec2 centre;
    float radius;
    bool is_tool;  /* in the top corner, with an icon, and not under a thumb */
    bool lit;      /* what it turns on is on */
    bool half_lit; /* the gear is between this and the next */
} ScreenButton;

void draw_screen_button(const Frame *frame, const ScreenButton *button);

/* `push` is no longer than 1. One that is not `held` is only a faint reminder. */
void draw_thumb_stick(const Canvas *screen, LwVec2 centre, LwVec2 push, bool held);

#endif
