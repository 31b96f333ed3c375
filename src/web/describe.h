/* The game's state as text, for scripts and the browser's console, which cannot read a canvas. */
#ifndef WEB_DESCRIBE_H
#define WEB_DESCRIBE_H

#include "app/app.h"

/* Writes one fact per line: its name and values, tab-separated. Positions are in CSS pixels. */
void describe_game(App *app, Text *out);

#endif
