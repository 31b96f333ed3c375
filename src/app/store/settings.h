/* The player's settings, and the format that stores them. */
#ifndef APP_STORE_SETTINGS_H
#define APP_STORE_SETTINGS_H

#include "input/actions.h"

enum {
    SETTINGS_FORMAT = 1
};
#define WIDEST_DEAD_ZONE 0.9f

typedef struct Settings {
    float volume; /* 0 to 1 */
    float music;  /* 0 to 1, within that */
    float dead_zone;
    bool reduced_motion;
    bool full_screen;
    Bindings bindings;
    char unknown[4096]; /* lines from a later version, or misspelt, to be written back */
} Settings;

Settings settings_default(void);

/* What the text leaves out takes its default. On failure the settings are unchanged. On success
 * the problem is empty, or else warns of the first line that was not understood. */
bool settings_parse(Settings *settings, const char *text, const char *file, Problem *problem);
/* Copies into `settings` each key whose value in `changed` differs from that in `base`. */
void settings_merge(Settings *settings, const Settings *base, const Settings *changed);

void settings_write(const Settings *settings, Text *out);

#endif
