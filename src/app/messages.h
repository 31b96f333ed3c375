/* What the game has to tell the person, and whether a still screen needs drawing again. */
#ifndef APP_MESSAGES_H
#define APP_MESSAGES_H

#include "view/ui/hud.h"

/* Zeroed, there are none. */
typedef struct Messages {
    Toasts toasts;
    float awake_for; /* s for which a still world is drawn anyway */
    bool alarmed;    /* by a warning that has not been sounded yet */
} Messages;

void messages_wake(Messages *messages);
void messages_say(Messages *messages, const char *format, ...) PRINTF_LIKE(2);

/* On standard error too. */
void messages_warn(Messages *messages, const char *format, ...) PRINTF_LIKE(2);

/* Returns whether the screen needs drawing. */
bool messages_advance(Messages *messages, float seconds);

#endif
