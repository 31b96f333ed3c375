#include "base/words.h"

#include <string.h>

/* 0 for a character that opens no quotation. The last three are a word processor's curly quotes. */
static uint32_t closing_quote(uint32_t opening)
{
    static const uint32_t pairs[][2] = {
        {'"', '"'}, {'\'', '\''}, {0x201C, 0x201D}, {0x2018, 0x2019}, {0x201E, 0x201C}};
    for (int i = 0; i < LENGTH_OF(pairs); i++) {
        if (pairs[i][0] == opening) {
            return pairs[i][1];
        }
    }
    return 0;
}

bool opens_quote(const char *text)
{
    return closing_quote(utf8_next(&text)) != 0;
}

const char *read_quoted(const char *text, Word *inside)
{
    uint32_t closing = closing_quote(utf8_next(&text));
    size_t length = 0;
    while (closing && *text) {
        const char *start = text;
        uint32_t codepoint = utf8_next(&text);
        size_t size = text - start;
        if (codepoint == closing && strncmp(text, start, size) != 0) {
            inside->text[length] = '\0';
            return text;
        }
        if (codepoint == closing) {
            text += size; /* a doubled quote stands for one */
        }
        if (length + size <= LONGEST_LINE) {
            memcpy(inside->text + length, start, size);
            length += size;
        }
    }
    return NULL;
}

const char *skip_quoted(const char *text)
{
    Word unwanted;
    return read_quoted(text, &unwanted);
}

static void copy_part(Word *word, const char *start, size_t length)
{
    length = length < LONGEST_LINE ? length : LONGEST_LINE;
    memmove(word->text, start, length);
    word->text[length] = '\0';
}

bool take_word(const char **cursor, Word *word)
{
    static const char separators[] = " ,()";
    const char *start = *cursor + strspn(*cursor, separators);
    const char *end = read_quoted(start, word);
    if (!end) {
        end = start + strcspn(start, separators);
        copy_part(word, start, end - start);
    }
    *cursor = end;
    return end > start;
}

void take_rest(const char **cursor, Word *word)
{
    const char *start = *cursor + strspn(*cursor, " ");
    const char *end = start + strlen(start);
    *cursor = end;
    while (end > start && end[-1] == ' ') {
        end--;
    }
    if (read_quoted(start, word) != end) {
        copy_part(word, start, end - start);
    }
}

void normalise_key(char *key)
{
    /* The hyphen of a number such as 1e-3 stays. */
    const bool is_number = isdigit((unsigned char)*key) || *key == '.' || *key == '+';
    char *out = key;
    for (const char *in = key; *in; in++) {
        bool after_letter = out > key && out[-1] >= 'a' && out[-1] <= 'z';
        if (after_letter && !is_number && (*in == ' ' || *in == '-')) {
            *out++ = '_';
        } else if (*in != ' ' || out == key || out[-1] != '_') {
            *out++ = (char)tolower((unsigned char)*in);
        }
    }
    *out = '\0';
}

bool read_switch(const char *text, const char *name, bool *value, Problem *problem)
{
    static const char *const spellings[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    int index = find_name(NAMES_OF(spellings), text);
    if (index < 0) {
        return fail_with(problem, "%s must be on or off, not '%.60s'", name, text);
    }
    *value = index % 2 == 1;
    return true;
}

const char *name_at(Names names, int index)
{
    const void *row = (const char *)names.rows + index * names.row_size;
    return *(const char *const *)row;
}

int find_name(Names names, const char *word)
{
    for (int i = 0; i < names.count; i++) {
        if (same_word(name_at(names, i), word)) {
            return i;
        }
    }
    return -1;
}

/* Letters to add, drop, change or swap with a neighbour to turn one word into the other. */
static int edit_distance(const char *a, const char *b)
{
    enum {
        LONGEST = 32
    };
    int rows = min_int((int)strlen(a), LONGEST);
    int columns = min_int((int)strlen(b), LONGEST);
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int change = cost[i - 1][j - 1] +
                         (tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]));
            cost[i][j] = min_int(change, min_int(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

void suggest_name(Suggestion *suggestion, const char *word, const char *name)
{
    int distance = edit_distance(word, name);
    if (strlen(word) >= 4 && strstr(name, word)) {
        distance = min_int(distance, 2); /* "speed" is nearer to max_speed than its letters say */
    }
    if (!suggestion->name || distance < suggestion->distance) {
        *suggestion = (Suggestion){name, distance};
    }
}

void suggest_among(Suggestion *suggestion, const char *word, Names names)
{
    for (int i = 0; i < names.count; i++) {
        suggest_name(suggestion, word, name_at(names, i));
    }
}

bool read_choice(const char *word, const char *what, Names names, int *index, Problem *problem)
{
    int found = find_name(names, word);
    if (found >= 0) {
        *index = found;
        return true;
    }
    const int near_miss = 2;
    Suggestion suggestion = {0};
    suggest_among(&suggestion, word, names);
    if (*word && suggestion.name && suggestion.distance <= near_miss) {
        return fail_with(problem, "unknown %s '%.60s'; did you mean '%s'?", what, word,
                         suggestion.name);
    }
    if (*word) {
        problem_format(problem, "unknown %s '%.60s'; use one of:", what, word);
    } else {
        problem_format(problem, "the %s is missing; use one of:", what);
    }
    for (int i = 0; i < names.count; i++) {
        problem_format(problem, "%s%s %s", problem->text, i > 0 ? "," : "", name_at(names, i));
    }
    return false;
}
