/* Takes a value apart: words, quoted text, lists of numbers, and choices from a table. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/number.h"
#include "base/text.h"

bool opens_quote(const char *text);

/* If `text` opens with a quote that is later closed, returns what follows the closing one, and
 * writes what is between them to `inside`. Otherwise returns NULL. */
const char *read_quoted(const char *text, Word *inside);
const char *skip_quoted(const char *text);

/* Takes the next word, quoted or ended by a space or a comma. False when none is left. */
bool take_word(const char **cursor, Word *word);

/* Takes all that is left as one value, without its quotes or the spaces round it. */
void take_rest(const char **cursor, Word *word);

/* Lower case, with spaces and hyphens between words as underscores: "Max speed" is max_speed. */
void normalise_key(char *key);

bool read_switch(const char *text, const char *name, bool *value, Problem *problem);

/* The names of a table's rows, where each row is a name or a struct that starts with one. */
typedef struct Names {
    const void *rows;
    size_t row_size;
    int count;
} Names;

#define FIRST_NAMES_OF(table, count) ((Names){table, sizeof((table)[0]), count})
#define NAMES_OF(table) FIRST_NAMES_OF(table, LENGTH_OF(table))

const char *name_at(Names names, int index);

/* The row with this name in any letter case, or -1. */
int find_name(Names names, const char *word);

/* The name nearest to a misspelt word among those seen so far. Start it zeroed. */
typedef struct Suggestion {
    const char *name;
    int distance;
} Suggestion;

void suggest_name(Suggestion *suggestion, const char *word, const char *name);
void suggest_among(Suggestion *suggestion, const char *word, Names names);

/* Finds a row, or says "unknown WHAT 'word'" with the nearest name or the list of them. */
bool read_choice(const char *word, const char *what, Names names, int *index, Problem *problem);

#endif
