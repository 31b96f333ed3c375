/* How a game is asked to start. Strings are borrowed, and NULL when not given. */
#ifndef APP_LAUNCH_H
#define APP_LAUNCH_H

#include "app/session/capture.h"

/* What can be open at the start. */
typedef enum Showing {
    SHOW_PANEL,
    SHOW_PRESETS,
    SHOW_LAB,
    SHOW_FILES,
    SHOW_MENU,
    SHOW_SETTINGS,
    SHOW_KEYS,
    SHOW_HELP,
    SHOW_LEVEL,
    SHOW_LADDER,
    SHOW_SCENES,
    SHOW_WORK,
    SHOW_TOGETHER,
    SHOW_TOUCH,
    SHOW_DETAIL,
    SHOW_PAUSED,
    SHOW_COUNT
} Showing;

typedef struct Launch {
    const char *scene;
    Overrides overrides;
    Outputs outputs;
    int ticks;   /* -1 when not given */
    int threads; /* this and the next three are 0 when not given */
    int frames;
    int width;
    int height;
    float zoom;
    bool overlay;
    bool demo;
    bool shown[SHOW_COUNT];
    const char *select;
    const char *font;
} Launch;

static inline Launch launch_default(void)
{
    return (Launch){.ticks = -1, .zoom = 1, .overrides.seating = seating_for(0)};
}

#endif
