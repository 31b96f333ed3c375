/* A growing string of UTF-8, and helpers for fixed ones. Zeroed, a Text is empty. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <ctype.h>
#include <stdint.h>

#include "base/common.h"

typedef struct Text {
    char *chars; /* NULL until something is added; then always ends in a 0 */
    int length;
    int capacity;
} Text;

void text_free(Text *text);
void text_clear(Text *text);
void text_add_bytes(Text *text, const char *bytes, int count);
void text_add(Text *text, const char *string);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_add_codepoint(Text *text, uint32_t codepoint);

/* Adds a user's words in double quotes, with any quote inside them doubled. */
void text_add_quoted(Text *text, const char *string);

/* Never NULL. */
const char *text_string(const Text *text);

enum {
    LONGEST_LINE = 4096 /* bytes */
};

typedef struct Word {
    char text[LONGEST_LINE + 1];
} Word;

/* A short line of text, by value. */
typedef struct Phrase {
    char text[256];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);

#define BAD_CODEPOINT 0xFFFDu

/* Reads one character and moves past it. A byte that is not UTF-8 is BAD_CODEPOINT. */
uint32_t utf8_next(const char **cursor);

/* Copies as much as fits, never half a character. Returns whether all of it did. */
bool string_copy(char *destination, size_t size, const char *source);

/* Drops the pieces of any character that was cut short, as by a width in a format. */
void string_mend(char *string);

/* These ignore the case of A to Z. */
bool same_word(const char *a, const char *b);
uint32_t word_hash(const char *word);

bool starts_with(const char *text, const char *start);

#endif
