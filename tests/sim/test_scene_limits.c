/* Each limit that docs/scene-files.md states: reached, passed by one, and passed by far. */
#include <unistd.h>

#include "base/encoding.h"
#include "support/scenes.h"
#include "support/scratch.h"

/* `item` is repeated after `opening`. A * in it becomes the item's number. */
typedef struct Limit {
    const char *opening;
    const char *item;
    const char *closing;
    int most;
    const char *message;
} Limit;

static const Limit LIMITS[] = {
    {"[body a]\n#", "x", "", LONGEST_LINE - 1, ":2: the line is too long; the limit is 4096"},
    {"[body ", "x", "]", NAME_SIZE - 1, ":1: the name is too long; the limit is 127"},
    {"[body a]\n[scene]\nabout = ", "x", "", CAPTION_SIZE - 1, ":3: the text is too long"},
    {"[body a]\nsteer =", " avoid", "", LW_MAX_LINKS, ":2: the chain is too long; the limit is 8"},
    {"[body a]\npath =", " 1 2", "", MOST_PATH_POINTS, ":2: the path is too long; the limit is 64"},
    {"", "[body *]\n", "", MOST_GROUPS, ":20001: too many [body] sections; the limit is 20000"},
    {"", "[body *]\ncount = 1000\n", "", MOST_BODIES / 1000, ":401: too many bodies"},
    {"[body a]\n[obstacles]\n", "circle=1 2 3\n", "", MOST_CIRCLES, ":100003: too many obstacles"},
    {"[body a]\n[labels]\n", "label=1 2 a\n", "", MOST_LABELS, ":1003: too many labels"},
    {"[body a]\n[course]\n", "pad=1 2 3\n", "", MOST_MARKS, ":67: the course is too long"},
    {"[body a]\n[input]\n", "0=boost\n", "", MOST_EVENTS, ":2000003: too many events"},
};

static Text repeated(const Limit *limit, int count)
{
    Text text = {0};
    text_add(&text, limit->opening);
    const char *star = strchr(limit->item, '*');
    for (int i = 0; i < count; i++) {
        if (star) {
            text_printf(&text, "%.*s%d%s", (int)(star - limit->item), limit->item, i, star + 1);
        } else {
            text_add(&text, limit->item);
        }
    }
    text_add(&text, limit->closing);
    return text;
}

static void counts_are_accepted_up_to_their_limit_and_no_further(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(LIMITS); i++) {
        const Limit *limit = &LIMITS[i];
        Text text = repeated(limit, limit->most);
        Scene scene = scene_from(text.chars);
        scene_free(&scene);
        text_free(&text);

        const int too_many[] = {limit->most + 1, limit->most * (limit->most > 100000 ? 2 : 10)};
        for (int j = 0; j < COUNT(too_many); j++) {
            text = repeated(limit, too_many[j]);
            Problem problem = refusal_of(text.chars, text.length);
            assert_contains(problem.text, limit->message);
            text_free(&text);
        }
    }
}

static void values_are_accepted_up_to_their_limit_and_no_further(void **state)
{
    (void)state;
    static const char *const values[][3] = {
        {"position = 0 ", "-1000000", "-1000001"},
        {"velocity = 0 ", "1000000", "1000001"},
        {"max_speed = ", "20000", "20001"},
        {"radius = ", "1", "0.99"},
        {"count = ", "200000", "200001"},
        {"[scene]\nsize = 1 ", "1000000", "1000001"},
        {"[scene]\nticks = ", "100000000", "100000001"},
        {"[scene]\ntick_rate = ", "1000", "1001"},
        {"[scene]\nseed = ", "4294967295", "4294967296"},
        {"[obstacles]\ncircle = 0 0 ", "100000", "100001"},
        {"[input]\n0 = goto 0 ", "1000000", "1000001"},
        {"[input]\n0 = impulse 0 ", "1000000", "1000001"},
        {"[input]\n0 = crowd ", "200000", "200001"},
    };
    for (int i = 0; i < COUNT(values); i++) {
        const char *const tries[] = {values[i][1], values[i][2], "1e300", "-99999999999999999999"};
        for (int j = 0; j < COUNT(tries); j++) {
            char text[128];
            int length = snprintf(text, sizeof text, "[body a]\n%s%s", values[i][0], tries[j]);
            if (j == 0) {
                Scene scene = scene_from(text);
                scene_free(&scene);
            } else {
                Problem problem = refusal_of(text, length);
                assert_contains(problem.text, "is out of range; it must be from");
            }
        }
    }
}

static void decoding_stops_at_the_first_line_that_must_be_refused(void **state)
{
    (void)state;
    const int size = 16 << 20;
    char *bytes = allocate(size, 1);
    static const char fillers[] = {'x', '\0', '\x80'};
    for (int i = 0; i < COUNT(fillers); i++) {
        memset(bytes, fillers[i], size);
        Text decoded = {0};
        decode_text(bytes, size, &decoded);
        assert_at_most(decoded.capacity, 1 << 16);
        text_free(&decoded);
        Problem problem = refusal_of(bytes, size);
        assert_contains(problem.text, "test.ini:1: ");
    }
    free(bytes);
}

/* Under the sanitizers, this also looks for reads out of bounds. */
static void damaged_files_are_read_or_refused_with_a_line(void **state)
{
    (void)state;
    static const char damage[] = "\"'[]=:#;,. \n-e09\xE2\x80";
    LwRandom random = lw_random_seeded(1, 0);
    int accepted = 0;
    for (int attempt = 0; attempt < 4000; attempt++) {
        char bytes[sizeof FULL_SCENE];
        memcpy(bytes, FULL_SCENE, sizeof bytes);
        for (int i = 0; i <= attempt % 3; i++) {
            int place = lw_random_below(&random, sizeof bytes - 1);
            bytes[place] = damage[lw_random_below(&random, sizeof damage)];
        }
        Scene scene;
        Problem problem;
        if (!scene_parse(&scene, bytes, sizeof bytes - 1, "test.ini", &problem)) {
            assert_true(strncmp(problem.text, "test.ini:", 9) == 0 && problem.text[9] != '0');
            continue;
        }
        accepted++;
        Text written = {0};
        scene_write(&scene, &written);
        Scene again = scene_from(written.chars);
        assert_same_scene(&scene, &again);
        scene_free(&scene);
        scene_free(&again);
        text_free(&written);
    }
    assert_at_least(accepted, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_accepted_up_to_their_limit_and_no_further),
        cmocka_unit_test(values_are_accepted_up_to_their_limit_and_no_further),
        cmocka_unit_test(decoding_stops_at_the_first_line_that_must_be_refused),
        cmocka_unit_test(damaged_files_are_read_or_refused_with_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
