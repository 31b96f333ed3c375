/* Finds the system's fonts. */
#ifndef PLATFORM_FONT_FILES_H
#define PLATFORM_FONT_FILES_H

#include "platform/files.h"

/* Inter if it is there, and otherwise a usual font of the system. Empty when there is none. */
Path find_font(bool bold);

/* Fonts with other scripts in them, to try in turn. Empty for one that is not installed. */
enum {
    FALLBACK_FONTS = 5
};
Path find_fallback_font(int index);

#endif
