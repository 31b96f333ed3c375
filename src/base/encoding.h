/* Turns the bytes of a text file, as any editor saved it, into plain UTF-8. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

/* Accepts UTF-8 and UTF-16 with or without a byte-order mark, and Windows-1252. Line ends become
 * \n, every kind of space a plain one, and invisible marks nothing. A control character is kept
 * as \1, for the reader to refuse with its line number. Decoding stops inside a line that is too
 * long, which the reader also refuses, so a large file of the wrong kind costs next to nothing. */
void decode_text(const char *bytes, int size, Text *decoded);

/* The same, for a format whose lines may be this many bytes long. */
void decode_long_lines(const char *bytes, int size, int longest, Text *decoded);

/* Adds words from anywhere in double quotes, as a value that stays on its line. */
void encode_quoted(Text *out, const char *words);

#endif
