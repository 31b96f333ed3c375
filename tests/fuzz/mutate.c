/* Changes that keep the shape of a text file, and so get past its reader more often than changes
 * to single bytes do. */
#include "fuzz/fuzz.h"

static const char *const NUMBERS[] = {"0",     "1",    "-1",    "0.5",   "1e-30", "1e-45",
                                      "10",    "1000", "10000", "20000", "0.001", "3600",
                                      "99999", "1e6",  "-1e6",  "1e39",  "nan",   "0,15"};
static const char *const SCRAPS[] = {"\"", "#", ";",  "[",  "]",    "=",           ",",
                                     ".",  " ", "\n", "\r", "\xFF", "\xE2\x80\x9C"};

static void splice(Text *text, int place, int removed, const char *added, int count)
{
    Text result = {0};
    text_add_bytes(&result, text->chars, place);
    text_add_bytes(&result, added, count);
    text_add_bytes(&result, text->chars + place + removed, text->length - place - removed);
    text_free(text);
    *text = result;
}

static int line_length(const char *text)
{
    size_t length = strcspn(text, "\n");
    return (int)length + (text[length] == '\n');
}

void mutate(Text *text, const Text *other, LwRandom *random)
{
    const int place = lw_random_below(random, text->length + 1);
    const char *here = text->chars + place;
    const int next_line = place + line_length(here);
    const int choice = lw_random_below(random, 6);
    if (choice == 0) {
        const char *scrap = SCRAPS[lw_random_below(random, LENGTH_OF(SCRAPS))];
        splice(text, place, 0, scrap, (int)strlen(scrap));
    } else if (choice == 1) {
        splice(text, next_line, line_length(text->chars + next_line), "", 0);
    } else if (choice == 2) {
        const char *line = other->chars + lw_random_below(random, other->length + 1);
        line += line_length(line);
        splice(text, next_line, 0, line, line_length(line));
    } else {
        const char *number = NUMBERS[lw_random_below(random, LENGTH_OF(NUMBERS))];
        int start = place + (int)strcspn(here, "0123456789");
        splice(text, start, (int)strspn(text->chars + start, "0123456789."), number,
               (int)strlen(number));
    }
}
