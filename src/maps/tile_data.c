/* The tiles of a layer, in each of Tiled's encodings. */
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "base/encoding.h"
#include "maps/tiled.h"

static bool decode_base64(const char *text, Text *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; /* each digit's value plus 1; 0 for any other byte */
    for (int i = 0; digits[i]; i++) {
        values[(int)digits[i]] = (uint8_t)(i + 1);
    }
    text_add(bytes, text); /* only to reserve memory */
    bytes->length = 0;
    for (uint32_t bits = 0, count = 0; *text; text++) {
        const uint8_t value = values[(uint8_t)*text];
        if (value == 0 && !strchr(" \t\r\n=", *text)) {
            return false;
        }
        bits = value > 0 ? bits << 6 | (value - 1u) : bits;
        count += value > 0 ? 6 : 0;
        if (count >= 8) {
            count -= 8;
            bytes->chars[bytes->length++] = (char)(bits >> count);
        }
    }
    return true;
}

/* True only if it comes to just `size` bytes, so that nothing can unpack to more. */
static bool unpack(const Text *packed, const char *compression, void *bytes, size_t size)
{
    if (same_word(compression, "zstd")) {
        return ZSTD_decompress(bytes, size, packed->chars, packed->length) == size;
    }
    if (!*compression) {
        return (size_t)packed->length == size && memcpy(bytes, text_string(packed), size);
    }
    const int either_header = MAX_WBITS + 32;
    z_stream stream = {.next_in = (const Bytef *)packed->chars,
                       .avail_in = packed->length,
                       .next_out = bytes,
                       .avail_out = (uInt)size};
    const bool whole = inflateInit2(&stream, either_header) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

/* Returns how many there are, or -1. */
static int read_list(const Node *data, uint32_t *cells, int room)
{
    int count = 0;
    for (const Node *item = data ? data->child : NULL; item; item = item->next, count++) {
        if (!cJSON_IsNumber(item)) {
            return -1;
        }
        cells[min_int(count, room)] = (uint32_t)(int64_t)number_of(item, 0);
    }
    const char *text = data && cJSON_IsString(data) ? data->valuestring : "";
    for (char *end = NULL; *(text += strspn(text, ", \t\r\n")); text = end, count++) {
        cells[min_int(count, room)] = (uint32_t)strtoll(text, &end, 10);
        if (end == text) {
            return -1;
        }
    }
    return count;
}

bool read_tile_data(const Node *layer, const Node *data, uint32_t *cells, int count,
                    Problem *problem)
{
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    const char *compression = string_in(layer, "compression");
    if (!same_word(string_in(layer, "encoding"), "base64") || !cJSON_IsString(data)) {
        const int found = read_list(data, cells, count);
        if (found < 0) {
            return fail_with(problem, "one of its tiles is not a number");
        }
        return found == count ||
               fail_with(problem, "it has %d tiles, and its size needs %d", found, count);
    }
    if (find_name(NAMES_OF(compressions), compression) < 0) {
        return fail_with(problem,
                         "it is compressed with '%s', and Leeway reads zlib, gzip and zstd",
                         tidy_phrase(compression).text);
    }
    Text packed = {0};
    const bool ok = decode_base64(data->valuestring, &packed) &&
                    unpack(&packed, compression, cells, count * sizeof *cells);
    text_free(&packed);
    for (int i = 0; ok && i < count; i++) {
        const uint8_t *bytes = (const uint8_t *)&cells[i];
        cells[i] = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return ok ||
           fail_with(problem,
                     "its data is damaged, or does not unpack to the %d tiles that its size needs",
                     count);
}
