/* The window, and putting a draw list on it. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "platform/typeface.h"

typedef struct Window Window;

/* NULL on failure. With a size of 0 it picks one that fits the display. */
Window *window_open(int width, int height, Problem *problem);
void window_close(Window *window);

/* In device pixels. */
LwVec2 window_size(const Window *window);

/* Device pixels to one of the units that the desktop reports the pointer in. */
LwVec2 window_pixel_density(const Window *window);

/* Device pixels to a unit of a size that is easy to read. */
static inline float window_reading_scale(const Window *window)
{
    return window_pixel_density(window).x;
}

bool window_is_hidden(const Window *window);
double window_refresh_interval(const Window *window); /* s */
void window_set_full_screen(Window *window, bool full_screen);

/* `copy` may be NULL; otherwise it gets what was shown. */
void window_present(Window *window, const DrawList *list, Typeface *typeface, Picture *copy);

#endif
