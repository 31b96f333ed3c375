/* Levels as CSV. */
#include "support/maps.h"

static const char *read_csv(const char *csv, const char *setting)
{
    open_text("a.csv", csv, setting);
    return rows_opened();
}

static void a_level_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    static const char *const forms[] = {
        "-1,0,7\n-2147483646,-1,3\n",
        "0,1,7,\n2,0,3",
        "\xEF\xBB\xBF-1,0,7\r\n5,-1,3\r\n\r\n",
        "sep=;\n0;1;7;\n2;0;3;\n;;;\n",
        "0\t1\t7\r2\t0\t3",
        "\t0\t1\t7\t\n\t2\t0\t3\n",
        "0 1 7\n2 0 3\n",
        "\"0.0\",\"1.0\",\"7\",\"\"\n2,0E+00,3",
        "\"0\", \"1\", 7\n2 ,0,3221225475",
        "Level 2: the cave,,\n,,\n# 0 is floor, 1 is wall\n0,1,7\n2,0,3\n",
        "\"Cave, first draft\",,\n0,1,7\n# the bottom\n2,0,3\n",
    };
    for (int i = 0; i < COUNT(forms); i++) {
        assert_string_equal(read_csv(forms[i], NULL), ".##/#.#/");
    }
    assert_string_equal(read_csv("0,1,2\n-1,2,0", "tiles.open=0 2"), ".#./#../");
    assert_string_equal(read_csv("0,53,54\n-1,60,61", "tiles.open=0-53, 60"), "..#/#.#/");
    assert_string_equal(read_csv("1,-2147483647,2", "tiles.open=1"), "..#/");
}

static void a_bad_level_is_refused_with_its_place_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"0,1,1\n0,1\n", "a.csv:2: this row has 2 tiles, and the first has 3"},
        {"0,1\n0,door\n", "a.csv:2: column 2 holds 'door'"},
        {"wall,wall\n0,1\n", "a.csv:1: column 1 holds 'wall'"},
        {"#REF!,1,1\n1,0,1\n", "a.csv:1: column 1 holds '#REF!'"},
        {"0,,1\n", "a.csv:1: column 2 is empty"},
        {"1\t0\t1\n1\t0\t\t1\n", "a.csv:2: column 3 is empty"},
        {"\t1\t0\t1\n1\t0\t1\t\n", "a.csv:2: this row starts in column 1"},
        {"1,1,1\n,,\n1,0,1\n", "a.csv:3: line 2, above this, is a row of empty cells"},
        {"", "has no tiles"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_contains(read_csv(cases[i][0], NULL), cases[i][1]);
    }
    Text wide = {0};
    for (int i = 0; i <= LONGEST_SIDE; i++) {
        text_add(&wide, "0,");
    }
    assert_contains(read_csv(wide.chars, NULL), "too large");
    text_free(&wide);
}

/* A square of 16 tiles, with a room of `side` in its middle. A floor of 13 has one tile of 0. */
static const char *room(int side, int wall, int floor, const char *setting)
{
    Text csv = {0};
    for (int i = 0; i < 16 * 16; i++) {
        const int ring = max_int(abs(2 * (i % 16) - 15), abs(2 * (i / 16) - 15)) + 1;
        const int value = ring > side ? 0 : ring == side ? wall : floor;
        text_printf(&csv, "%d%s", i == 8 * 16 + 8 && floor == 13 ? 0 : value,
                    i % 16 == 15 ? "\n" : ",");
    }
    const char *said = open_text("a.csv", csv.chars, setting);
    text_free(&csv);
    return said;
}

static void where_the_open_value_is_not_plain_it_asks(void **state)
{
    (void)state;
    assert_contains(read_csv("1,2\n", NULL),
                    "no open ground. Name the open values with --set tiles.open=");
    assert_contains(room(16, 54, 13, NULL),
                    "The commonest are: 13 (195 tiles), 54 (60 tiles), 0 (1 tile)");
    assert_contains(room(16, 0, 13, NULL), "only round a solid middle");
    assert_string_equal(room(16, 0, 13, "tiles.open=13"), "Solid: every value but 13");
    assert_string_equal(room(4, 1, 1, NULL), "Solid: every value but 0");
}

static void the_hero_starts_inside_the_walls_and_not_in_the_margin(void **state)
{
    (void)state;
    for (int side = 6; side <= 14; side += 2) {
        room(side, 1, 0, NULL);
        assert_true(lw_distance(opened.groups[0].position, lw_vec2(128, 128)) < 16);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_bad_level_is_refused_with_its_place_and_cause),
        cmocka_unit_test(where_the_open_value_is_not_plain_it_asks),
        cmocka_unit_test(the_hero_starts_inside_the_walls_and_not_in_the_margin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
