#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_free(Text *text)
{
    free(text->chars);
    *text = (Text){0};
}

void text_clear(Text *text)
{
    text->length = 0;
    text_add(text, "");
}

static char *make_room(Text *text, int count)
{
    text->chars = grow(text->chars, &text->capacity, text->length + count + 1, 1);
    return text->chars + text->length;
}

void text_add_bytes(Text *text, const char *bytes, int count)
{
    memcpy(make_room(text, count), bytes, count);
    text->length += count;
    text->chars[text->length] = '\0';
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, (int)strlen(string));
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int count = max_int(vsnprintf(NULL, 0, format, arguments), 0);
    va_end(arguments);

    va_start(arguments, format);
    vsnprintf(make_room(text, count), (size_t)count + 1, format, arguments);
    va_end(arguments);
    text->length += count;
}

void text_add_codepoint(Text *text, uint32_t codepoint)
{
    static const unsigned char lead_bits[] = {0x00, 0xC0, 0xE0, 0xF0};
    int extra = (codepoint >= 0x80) + (codepoint >= 0x800) + (codepoint >= 0x10000);
    char bytes[4];
    for (int i = extra; i > 0; i--) {
        bytes[i] = (char)(0x80 | (codepoint & 0x3F));
        codepoint >>= 6;
    }
    bytes[0] = (char)(lead_bits[extra] | codepoint);
    text_add_bytes(text, bytes, extra + 1);
}

void text_add_quoted(Text *text, const char *string)
{
    text_add(text, "\"");
    for (; *string; string++) {
        text_add_bytes(text, string, 1);
        if (*string == '"') {
            text_add(text, "\"");
        }
    }
    text_add(text, "\"");
}

const char *text_string(const Text *text)
{
    return text->chars ? text->chars : "";
}

uint32_t utf8_next(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*cursor;
    (*cursor)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) {
        return BAD_CODEPOINT;
    }
    int extra = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t codepoint = bytes[0] & (0x3Fu >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return BAD_CODEPOINT;
        }
        codepoint = (codepoint << 6) | (bytes[i] & 0x3Fu);
    }
    bool surrogate = codepoint >= 0xD800 && codepoint <= 0xDFFF;
    if (codepoint < smallest[extra] || codepoint > 0x10FFFF || surrogate) {
        return BAD_CODEPOINT;
    }
    *cursor += extra;
    return codepoint;
}

bool string_copy(char *destination, size_t size, const char *source)
{
    size_t length = strlen(source);
    bool fits = length < size;
    if (!fits) {
        length = size - 1;
        while (length > 0 && (source[length] & 0xC0) == 0x80) {
            length--;
        }
    }
    memmove(destination, source, length);
    destination[length] = '\0';
    return fits;
}

void string_mend(char *string)
{
    char *out = string;
    for (const char *cursor = string; *cursor;) {
        const char *start = cursor;
        if (utf8_next(&cursor) != BAD_CODEPOINT || cursor - start > 1) {
            memmove(out, start, cursor - start);
            out += cursor - start;
        }
    }
    *out = '\0';
}

bool same_word(const char *a, const char *b)
{
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

Phrase phrase(const char *format, ...)
{
    Phrase out;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out.text, sizeof out.text, format, arguments);
    va_end(arguments);
    return out;
}

uint32_t word_hash(const char *word)
{
    uint32_t hash = 2166136261u;
    for (; *word; word++) {
        hash = (hash ^ (unsigned)tolower((unsigned char)*word)) * 16777619u;
    }
    return hash;
}

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}
