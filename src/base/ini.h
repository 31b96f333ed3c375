/* Reads the lines of every stored format: [sections], key = value, and comments. */
#ifndef BASE_INI_H
#define BASE_INI_H

#include "base/words.h"

typedef struct IniLine {
    int number;
    bool is_section;
    Word key;        /* normalised. For [body Red Ship] it is "body", and the value "Red Ship" */
    Word value;      /* without the comment, and without quotes round the whole of it */
    Word prose;      /* the same for free text, where # and ; start a comment only after a space */
    const char *raw; /* all that follows the =, with any comment */
} IniLine;

typedef bool (*IniVisitor)(void *context, const IniLine *line, Problem *problem);

/* Visits each line of decoded text that says something, until one fails. The problem then starts
 * with FILE:LINE. A visitor that has seen enough may fail with no reason. */
bool ini_read(const char *text, const char *file, IniVisitor visit, void *context,
              Problem *problem);

/* Marks the key with this number, from 0 to 63, as given. It fails the second time. */
bool ini_note_once(uint64_t *given, int key, const IniLine *line, Problem *problem);

/* Checks a `format` value against the newest that this program can read. */
bool ini_check_format(const char *value, int newest, Problem *problem);

#endif
