/* Tidies the bytes of a text file, as any editor saved it. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

/* Takes UTF-8, with or without a byte order mark. Line ends become \n, every kind of space a plain
 * one, and invisible marks nothing. Anything else is marked for check_decoded, so that the reader
 * can name its line. Decoding stops inside a line that is too long, which the reader also refuses,
 * so a large file of the wrong kind costs next to nothing. */
void decode_text(const char *bytes, int size, Text *decoded);

/* The same, for a format whose lines may be this many bytes long. */
void decode_long_lines(const char *bytes, int size, int longest, Text *decoded);

/* Fails if that much of a decoded text was not UTF-8, or was not text. */
bool check_decoded(const char *text, size_t length, Problem *problem);

/* A name from anywhere, as one line of UTF-8 with no spaces at its ends. */
Phrase tidy_phrase(const char *words);

/* Adds words from anywhere in double quotes, as a value that stays on its line. */
void encode_quoted(Text *out, const char *words);

#endif
