/* The game as words, for whoever cannot read a canvas: a script, or the browser's console. */
#ifndef WEB_DESCRIBE_H
#define WEB_DESCRIBE_H

#include "app/app.h"

/* One fact a line: its name and its values, with tabs between. Places are in CSS pixels. */
void describe_game(App *app, Text *out);

#endif
