/* A line of text that is being typed. */
#ifndef APP_SCREENS_TEXT_FIELD_H
#define APP_SCREENS_TEXT_FIELD_H

#include "input/buttons.h"
#include "sim/scene/scene.h"

/* A zeroed field is inactive. */
typedef struct TextField {
    bool active;
    bool untouched; /* it holds the old value, which the first character replaces */
    bool numeric;
    Phrase prompt; /* what it is for, with the unit */
    char text[NAME_SIZE];
} TextField;

TextField field_start(const char *prompt, const char *text, bool numeric);

/* Control characters are left out. */
void field_type(TextField *field, const char *text);
void field_erase(TextField *field);

#endif
