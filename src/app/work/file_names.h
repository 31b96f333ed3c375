/* Any text as the name of a file, and back. What some system would refuse or act on is written as
 * % and two hexadecimal digits, as in a URL. */
#ifndef APP_WORK_FILE_NAMES_H
#define APP_WORK_FILE_NAMES_H

#include "platform/files.h"

/* It leaves off the end of a name that is too long for a file. */
Phrase stem_of_name(const char *name);
Phrase name_of_stem(const char *stem);

#endif
