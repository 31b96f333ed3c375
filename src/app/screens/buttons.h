/* What can be clicked or tapped in play: the way to the ladder, and the choices after a run. Each
 * stands for an action, whose key or pad button does the same. */
#ifndef APP_SCREENS_BUTTONS_H
#define APP_SCREENS_BUTTONS_H

#include "app/screens/screen.h"

/* For a press that chooses one of them. Any other gets a request for nothing. */
Request button_request(const Situation *now, Press press);

/* The action whose button opens the ladder, on the device in hand. */
Action ladder_action(const Situation *now);

void draw_buttons(const Situation *now, const Frame *frame);

#endif
