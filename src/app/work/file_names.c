#include "app/work/file_names.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"

static const size_t LONGEST_STEM = 200; /* bytes; systems allow 255, and saving adds to it */

/* Windows takes these for devices, whatever follows a dot. */
static bool names_a_device(const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com1", "lpt1"};
    Phrase start = {""};
    memcpy(start.text, name, min_int((int)strcspn(name, ". "), 5));
    if (isdigit((unsigned char)start.text[3])) {
        start.text[3] = '1';
    }
    return find_name(NAMES_OF(devices), start.text) >= 0;
}

Phrase stem_of_name(const char *name)
{
    Phrase stem = {""};
    size_t length = 0;
    for (const char *at = name; *at && length < LONGEST_STEM; at++) {
        const unsigned char letter = (unsigned char)*at;
        const bool escaped = letter < ' ' || strchr("%/\\:*?\"<>|", letter) ||
                             (at == name && (letter == '.' || names_a_device(name)));
        length += snprintf(stem.text + length, sizeof stem.text - length, escaped ? "%%%02X" : "%c",
                           letter);
    }
    string_mend(stem.text);
    return stem;
}

Phrase name_of_stem(const char *stem)
{
    Phrase name = {""};
    for (size_t length = 0; *stem && length + 1 < sizeof name.text; length++) {
        const bool has_digits =
            *stem == '%' && isxdigit((unsigned char)stem[1]) && isxdigit((unsigned char)stem[2]);
        const long code = has_digits ? strtol((char[]){stem[1], stem[2], '\0'}, NULL, 16) : 0;
        const bool escaped = code >= ' ' && code < 0x7F;
        name.text[length] = (char)(escaped ? code : *stem);
        stem += escaped ? 3 : 1;
    }
    string_mend(name.text);
    return name;
}
