/* Turns the system's events into signals, and looks after the pads as they come and go. */
#ifndef PLATFORM_DEVICES_H
#define PLATFORM_DEVICES_H

#include "input/signal.h"

typedef struct Devices Devices;

/* Call after the window is open. `mappings` names a file of extra SDL pad mappings, which need
 * not exist; SDL itself reads SDL_GAMECONTROLLERCONFIG and SDL_GAMECONTROLLERCONFIG_FILE. */
Devices *devices_open(const char *mappings);
void devices_close(Devices *devices);

/* False when nothing more has happened. `density` is the window's pixel density. */
bool devices_poll(Devices *devices, LwVec2 density, Signal *signal);

/* Not in a web page. */
int devices_pad_count(const Devices *devices);

/* A strength from 0 to 1. A pad that cannot rumble ignores it. */
void devices_rumble(Devices *devices, int pad, float strength);

/* What a page shows in its own dialog, to someone with no keys. */
typedef struct TextWanted {
    const char *prompt;
    const char *value;
    bool numeric;
} TextWanted;

/* Typed text is off while this is NULL, so that an input method cannot swallow keys. */
void devices_want_text(Devices *devices, const TextWanted *wanted);

/* A button's name, as the user's keyboard layout has it. Empty for one that never arrives. */
ButtonName devices_label(Button button);

#endif
