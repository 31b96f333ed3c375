#include "base/encoding.h"

#include <string.h>

#include "base/words.h"

/* What stands in decoded text for a byte that is refused. */
enum {
    CONTROL_CHARACTER = 1,
    NOT_UTF8 = 2
};

static uint32_t next_codepoint(const char *bytes, int size, int *place)
{
    char window[5] = {0}; /* the file's bytes need not end in a 0 */
    memcpy(window, bytes + *place, min_int(size - *place, 4));
    const char *cursor = window;
    const uint32_t codepoint = utf8_next(&cursor);
    const int length = (int)(cursor - window);
    *place += max_int(length, 1);
    return codepoint == 0 || (codepoint == BAD_CODEPOINT && length == 1) ? NOT_UTF8 : codepoint;
}

static bool is_space(uint32_t codepoint)
{
    return codepoint == '\t' || codepoint == '\f' || codepoint == 0xA0 || codepoint == 0x202F ||
           codepoint == 0x3000 || (codepoint >= 0x2000 && codepoint <= 0x200A);
}

/* The byte-order mark, the zero-width space, and the end-of-file mark of DOS. */
static bool is_invisible(uint32_t codepoint)
{
    return codepoint == 0xFEFF || codepoint == 0x200B || codepoint == 0x1A;
}

static uint32_t tidied(uint32_t codepoint)
{
    if (codepoint == '\n' || codepoint == '\r' || codepoint == 0x2028 || codepoint == 0x2029) {
        return '\n';
    }
    if (is_space(codepoint)) {
        return ' ';
    }
    bool control = codepoint < ' ' || (codepoint >= 0x7F && codepoint < 0xA0);
    return control && codepoint != NOT_UTF8 ? CONTROL_CHARACTER : codepoint;
}

/* How many bytes from here need no decoding, counted no further than a line may go. */
static int plain_run(const unsigned char *bytes, int size)
{
    int count = 0;
    while (count < size && count < LONGEST_LINE && bytes[count] >= ' ' && bytes[count] < 0x7F) {
        count++;
    }
    return count;
}

void decode_text(const char *bytes, int size, Text *decoded)
{
    decode_long_lines(bytes, size, LONGEST_LINE, decoded);
}

void decode_long_lines(const char *bytes, int size, int longest, Text *decoded)
{
    const unsigned char *raw = (const unsigned char *)bytes;
    uint32_t previous = 0;
    int line_start = 0;
    text_clear(decoded);
    for (int place = 0; place < size && decoded->length - line_start <= longest;) {
        int run = plain_run(raw + place, size - place);
        if (run > 0) {
            text_add_bytes(decoded, bytes + place, run);
            place += run;
            previous = 0;
            continue;
        }
        uint32_t codepoint = next_codepoint(bytes, size, &place);
        bool second_half_of_crlf = codepoint == '\n' && previous == '\r';
        if (!second_half_of_crlf && !is_invisible(codepoint)) {
            text_add_codepoint(decoded, tidied(codepoint));
        }
        line_start = tidied(codepoint) == '\n' ? decoded->length : line_start;
        previous = codepoint;
    }
}

bool check_decoded(const char *text, size_t length, Problem *problem)
{
    if (memchr(text, NOT_UTF8, length)) {
        return fail_with(problem,
                         "this is not UTF-8 text. Save the file as UTF-8, and open it again");
    }
    return !memchr(text, CONTROL_CHARACTER, length) ||
           fail_with(problem, "this is not text: it holds a control character. Save the file as "
                              "plain UTF-8 text");
}

Phrase tidy_phrase(const char *words)
{
    Text line = {0};
    Phrase tidy;
    int kept = 0;
    while (*words && line.length < (int)sizeof tidy.text) {
        const uint32_t codepoint = tidied(utf8_next(&words));
        if (!is_invisible(codepoint) && (codepoint > ' ' || line.length > 0)) {
            text_add_codepoint(&line, codepoint < ' ' ? ' ' : codepoint);
            kept = codepoint > ' ' ? line.length : kept;
        }
    }
    string_copy(tidy.text, min_int(kept + 1, sizeof tidy.text), text_string(&line));
    text_free(&line);
    return tidy;
}

void encode_quoted(Text *out, const char *words)
{
    text_add(out, "\"");
    while (*words) {
        uint32_t codepoint = tidied(utf8_next(&words));
        text_add(out, codepoint == '"' ? "\"" : "");
        text_add_codepoint(out, codepoint < ' ' ? ' ' : codepoint);
    }
    text_add(out, "\"");
}
