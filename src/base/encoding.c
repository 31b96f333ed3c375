#include "base/encoding.h"

#include "base/words.h"

typedef enum Encoding {
    UTF8,
    UTF16_LITTLE,
    UTF16_BIG
} Encoding;

static Encoding detect(const unsigned char *bytes, int size)
{
    if (size < 2) {
        return UTF8;
    }
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
        return UTF16_LITTLE;
    }
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
        return UTF16_BIG;
    }
    return UTF8;
}

static uint32_t next_unit(const unsigned char *bytes, int *place, Encoding encoding)
{
    uint32_t first = bytes[(*place)++];
    uint32_t second = bytes[(*place)++];
    return encoding == UTF16_BIG ? (first << 8) | second : (second << 8) | first;
}

static uint32_t next_utf16(const unsigned char *bytes, int size, int *place, Encoding encoding)
{
    if (size - *place < 2) {
        return bytes[(*place)++];
    }
    uint32_t unit = next_unit(bytes, place, encoding);
    if (unit < 0xD800 || unit > 0xDFFF) {
        return unit;
    }
    uint32_t low = size - *place >= 2 ? next_unit(bytes, place, encoding) : 0;
    if (unit > 0xDBFF || low < 0xDC00 || low > 0xDFFF) {
        return BAD_CODEPOINT;
    }
    return 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
}

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

static uint32_t next_utf8(const unsigned char *bytes, int size, int *place)
{
    char window[5] = {0}; /* the file's bytes need not end in a 0 */
    for (int i = 0; i < 4 && *place + i < size; i++) {
        window[i] = (char)bytes[*place + i];
    }
    const char *cursor = window;
    uint32_t codepoint = utf8_next(&cursor);
    int length = (int)(cursor - window);
    *place += length;
    return length == 1 ? from_windows_1252((unsigned char)window[0]) : codepoint;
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
    return control ? 1 : codepoint;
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
    Encoding encoding = detect(raw, size);
    uint32_t previous = 0;
    int line_start = 0;
    text_clear(decoded);
    for (int place = 0; place < size && decoded->length - line_start <= longest;) {
        int run = encoding == UTF8 ? plain_run(raw + place, size - place) : 0;
        if (run > 0) {
            text_add_bytes(decoded, bytes + place, run);
            place += run;
            previous = 0;
            continue;
        }
        uint32_t codepoint = encoding == UTF8 ? next_utf8(raw, size, &place)
                                              : next_utf16(raw, size, &place, encoding);
        bool second_half_of_crlf = codepoint == '\n' && previous == '\r';
        if (!second_half_of_crlf && !is_invisible(codepoint)) {
            text_add_codepoint(decoded, tidied(codepoint));
        }
        line_start = tidied(codepoint) == '\n' ? decoded->length : line_start;
        previous = codepoint;
    }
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
