/* Tiled's and LDtk's files. The figures for town.tmx are those that Tiled 1.8 draws. */
#include <zlib.h>
#include <zstd.h>

#include "maps/maps.h"
#include "sim/scene/polygons.h"
#include "support/maps.h"

static void assert_triangle(int index, const float *corners)
{
    const LwVec2 points[] = {
        {corners[0], corners[1]}, {corners[2], corners[3]}, {corners[4], corners[5]}};
    require(shapes_equal(opened.level.shapes[index], shape_polygon(points, 3)), "shape %d differs",
            index);
}

static void a_map_has_its_flips_offsets_objects_and_templates_in_either_format(void **state)
{
    (void)state;
    static const float flips[][6] = {{32, 16, 44, 16, 32, 22},    {64, 16, 64, 28, 70, 16},
                                     {96, 32, 108, 32, 96, 26},   {128, 32, 128, 20, 134, 32},
                                     {176, 16, 164, 16, 176, 22}, {208, 16, 208, 28, 202, 16},
                                     {240, 32, 228, 32, 240, 26}, {272, 32, 272, 20, 266, 32}};
    assert_string_equal(
        open_path(MAP_SAMPLES "town.tmx", NULL),
        "Solid: tiles with shapes (10 tiles), tiles with a property (1 tile), Walls (60 tiles), "
        "Extras/fence_blocking (2 tiles), Collisions (6 objects)");
    for (int i = 0; i < COUNT(flips); i++) {
        assert_triangle(i, flips[i]);
    }
    const LwShape *shapes = opened.level.shapes;
    assert_int_equal(opened.level.shape_count, 17);
    assert_true(shapes_equal(shapes[8], lw_box(lw_vec2(117, 59), lw_vec2(32, 16), 0, 0)));
    assert_true(shapes_equal(shapes[9], lw_box(lw_vec2(47, 105), lw_vec2(30, 10), 0, 0)));
    assert_vec2_near(shapes[10].points[2], 88 + 20 * sqrt(3) - 5, 120 + 5 * sqrt(3), 1e-3);
    assert_vec2_near(shapes[11].to, 218, 150, 1e-3);
    assert_true(shapes_equal(shapes[14], lw_wall(lw_vec2(58, 160), lw_vec2(88, 160), 0)));
    assert_triangle(15, (float[]){240, 48, 264, 48, 240, 60});
    assert_triangle(16, (float[]){66, 102, 66, 78, 60, 102});
    assert_vec2_near(opened.level.circles[0].centre, 148, 130, 0);
    assert_contains(
        rows_opened(),
        "/#.#................#/#..................#/#..................#/#..................#/");
    assert_vec2_near(opened.groups[0].position, 150, 70, 0);
    assert_vec2_near(opened.size, 320, 192, 0);

    Level xml = level_copy(&opened.level);
    open_path(MAP_SAMPLES "town.tmj", NULL);
    assert_true(levels_equal(&xml, &opened.level));
    level_free(&xml);
}

static const char *open_tmx(const char *attributes, const char *content, const char *setting)
{
    Text xml = {0};
    text_printf(&xml, "<map %s width='3' height='2' tilewidth='16' tileheight='16'>%s</map>",
                attributes, content);
    const char *said = open_text("a.tmx", xml.chars, setting);
    text_free(&xml);
    return said;
}

static void add_base64(Text *out, const uint8_t *bytes, size_t count)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t bit = 0; bit < 8 * count; bit += 6) {
        const int pair = bytes[bit / 8] << 8 | (bit / 8 + 1 < count ? bytes[bit / 8 + 1] : 0);
        text_add_bytes(out, &digits[pair >> (10 - bit % 8) & 63], 1);
    }
}

static const char *open_packed(const char *compression, uint8_t *tiles, size_t size)
{
    static uint8_t packed[1 << 16];
    size_t length = size;
    if (same_word(compression, "zstd")) {
        length = ZSTD_compress(packed, sizeof packed, tiles, size, 1);
    } else if (*compression) {
        z_stream stream = {.avail_in = (uInt)size, .next_out = packed, .avail_out = sizeof packed};
        stream.next_in = tiles;
        assert_int_equal(deflateInit2(&stream, 9, Z_DEFLATED, *compression == 'g' ? 31 : 15, 8, 0),
                         Z_OK);
        assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
        length = stream.total_out;
        deflateEnd(&stream);
    }
    Text layer = {0};
    text_printf(
        &layer,
        "<layer name='Walls' width='3' height='2'><data encoding='base64' compression='%s'>\n  ",
        compression);
    add_base64(&layer, *compression ? packed : tiles, length);
    text_add(&layer, "=\n</data></layer>");
    open_tmx("", layer.chars, NULL);
    text_free(&layer);
    return rows_opened();
}

static void every_encoding_gives_the_same_tiles_and_none_unpacks_to_more(void **state)
{
    (void)state;
    static uint8_t tiles[20 << 20];
    memcpy(tiles, (uint8_t[20]){[0] = 1, [16] = 7, [19] = 0x80}, 20);
    const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    for (int i = 0; i < COUNT(compressions); i++) {
        assert_string_equal(open_packed(compressions[i], tiles, 24), "#../.#./");
        assert_contains(open_packed(compressions[i], tiles, 20),
                        "layer 'Walls': its data is damaged");
        assert_contains(open_packed(compressions[i], tiles, i > 0 ? sizeof tiles : 28),
                        "the 6 tiles");
    }
    open_tmx("",
             "<layer name='Walls' width='3' height='2'><data><tile gid='1'/><tile/><tile "
             "gid='0'/><tile/><tile gid='2147483655'/><tile/></data></layer>",
             NULL);
    assert_string_equal(rows_opened(), "#../.#./");
}

static void an_infinite_map_keeps_its_negative_coordinates(void **state)
{
    (void)state;
    open_tmx("infinite='1'",
             "<layer name='solid'><data encoding='csv'><chunk x='-4' y='-2' width='2' "
             "height='2'>0,1,0,0</chunk><chunk x='0' y='0' width='2' "
             "height='2'>1,0,0,0</chunk></data></layer>",
             NULL);
    assert_string_equal(rows_opened(), "#.../..../...#/");
    assert_vec2_near(opened.level.tiles.origin, -48, -32, 0);
    assert_true(
        shapes_equal(opened.level.shapes[0], lw_wall(lw_vec2(-48, -32), lw_vec2(48, -32), 0)));
}

static Phrase layer_of(const char *name, const char *properties)
{
    return phrase("<layer name='%s' width='3' height='2'><properties>%s</properties><data "
                  "encoding='csv'>1,0,0,0,0,0</data></layer>",
                  name, properties);
}

static void names_and_properties_say_what_is_solid(void **state)
{
    (void)state;
    const char *const solid[] = {"collision",       "Collisions",     "Colliders",
                                 "Boundaries",      "Walls",          "Obstacles",
                                 "LayerSolidTiles", "trees_blocking", "player collision 2"};
    const char *const open[] = {"enemy_collision", "furniture_nonblocking",
                                "non-blocking",    "NoCollision",
                                "wall_tops",       "Wallpaper",
                                "Ground"};
    for (int i = 0; i < COUNT(solid); i++) {
        assert_contains(open_tmx("", layer_of(solid[i], "").text, NULL), "(1 tile)");
    }
    for (int i = 0; i < COUNT(open); i++) {
        assert_contains(open_tmx("", layer_of(open[i], "").text, NULL),
                        phrase("The choices are: %s", open[i]).text);
    }
    const char *const marks[] = {"'collides' value='true'", "'blocked' value='1'",
                                 "'isSolid' value=''", "'walkable' value='false'"};
    for (int i = 0; i < COUNT(marks); i++) {
        assert_string_equal(
            open_tmx("", layer_of("a", phrase("<property name=%s/>", marks[i]).text).text, NULL),
            "Solid: a (1 tile)");
    }
    assert_contains(
        open_tmx("", layer_of("a", "<property name='wallColor' value='red'/>").text, NULL),
        "tiles.solid=");
    assert_string_equal(
        open_tmx("", layer_of("Walls", "<property name='solid' value='false'/>").text, NULL),
        "Solid: nothing");

    Text both = {0};
    text_printf(
        &both,
        "%s<objectgroup name='Obstacles'><object name='wall' x='1' y='1' width='14' "
        "height='14'/><object name='shotgun' x='20' y='1' width='4' height='4'/></objectgroup>",
        layer_of("walls", "").text);
    assert_string_equal(open_tmx("", both.chars, NULL), "Solid: Obstacles (1 object)");
    assert_string_equal(open_tmx("", both.chars, "tiles.solid=WALLS, Obstacles/shotgun"),
                        "Solid: walls (1 tile), Obstacles/shotgun (1 object)");
    assert_contains(open_tmx("", both.chars, "tiles.solid=water"), "it has no layer 'water'");
    text_free(&both);
    assert_string_equal(open_path(MAP_SAMPLES "town.tmx", "tiles.solid=Extras"),
                        "Solid: Extras/fence_blocking (2 tiles)");
}

static void a_name_stays_text_and_can_be_chosen(void **state)
{
    (void)state;
    const Phrase layer = layer_of("a, &quot;b&quot; #%s&#10;[body]", "");
    assert_contains(open_tmx("", layer.text, NULL), "are: \"a, \"\"b\"\" #%s [body]\"");
    assert_contains(open_tmx("", layer.text, "tiles.solid=\"a, \"\"b\"\" #%s [body]\""),
                    "(1 tile)");
}

static void the_hero_fits_the_doors(void **state)
{
    (void)state;
    const int doors[] = {20, 12, 9};
    for (int i = 0; i < COUNT(doors); i++) {
        Text xml = {0};
        text_printf(
            &xml,
            "<map width='20' height='10' tilewidth='16' tileheight='16'><objectgroup "
            "name='walls'><object x='150' width='8' height='%d'/><object x='150' y='%d' width='8' "
            "height='90'/><object name='start' x='40' y='40'/></objectgroup></map>",
            80 - doors[i] / 2, 80 + (doors[i] + 1) / 2);
        open_text("a.tmx", xml.chars, NULL);
        const float width = 2 * opened.groups[0].tuning.body.radius;
        assert_true(width <= (float)doors[i] && width > lw_min(0.7f * (float)doors[i], 11));
        text_free(&xml);
    }
}

static void an_ldtk_project_has_grids_of_several_sizes_and_several_levels(void **state)
{
    (void)state;
    open_path(MAP_SAMPLES "keep.ldtk", NULL);
    assert_string_equal(rows_opened(), "########/########/##....#./##....../########/########/");
    assert_vec2_near(opened.groups[0].position, 24, 24, 0);
    assert_string_equal(open_path(MAP_SAMPLES "keep.ldtk", "tiles.level=cellar"),
                        "Solid: Collisions (12 tiles)");
    assert_vec2_near(opened.size, 80, 48, 0);
    assert_contains(open_path(MAP_SAMPLES "keep.ldtk", "tiles.level=Attic"),
                    "Its levels are: Hall, Cellar");
}

static void any_other_file_is_told_what_it_is(void **state)
{
    (void)state;
    assert_contains(open_tmx("orientation='isometric'", "", NULL),
                    "this map is isometric. Leeway opens orthogonal");
    assert_contains(
        open_tmx(
            "",
            "<tileset firstgid='1' source='../sets/a.tsx'/><tileset firstgid='9' source='b.tsx'/>",
            NULL),
        "sets/a.tsx");
    assert_contains(outcome.text, "b.tsx");
    assert_contains(open_path(MAP_SAMPLES "props.tsx", NULL), "a Tiled tileset; open the map");
    assert_contains(open_text("a.png", "\x89PNG\r\n", NULL), "a PNG picture. Leeway opens");
    assert_contains(open_text("a.json", "{\"name\": 1}", NULL),
                    "neither a Tiled map nor an LDtk project");
    assert_contains(open_text("a.tmj", "{\n\"layers\": [", NULL), "cut short at line 2");
    assert_contains(open_text("a.tmx", "<map>\n<layer>", NULL), "cut short at line 2");
    open_tmx("",
             "<objectgroup name='walls'><object id='4'><polygon points='0,0 9,9 9,0 "
             "0,9'/></object></objectgroup>",
             NULL);
    assert_contains(opened.map->warning.text, "object 4: the polygon crosses itself");
}

static void a_map_past_a_limit_is_refused(void **state)
{
    (void)state;
    assert_contains(open_tmx("", "<layer width='1000000' height='1000000'/>", NULL),
                    "tiles in all its layers");
    assert_contains(
        open_tmx(
            "infinite='1'",
            "<layer name='solid'><data encoding='csv'><chunk width='1' height='1'>1</chunk><chunk "
            "x='5000' width='1' height='1'>1</chunk></data></layer>",
            NULL),
        "too large, at 5001 by 1 tiles");
    assert_contains(open_text("a.tmx", "<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", NULL), "entities");
    const char *const forms[][3] = {{"<map>", "<group>", "nested too deeply"},
                                    {"{\"a\":", "[", "nested too deeply"},
                                    {"{\"a\":[", "0,", "too many values"}};
    for (int i = 0; i < COUNT(forms); i++) {
        Text text = {0};
        text_add(&text, forms[i][0]);
        for (int more = i < 2 ? DEEPEST_MAP : MOST_MAP_VALUES; more > 0; more--) {
            text_add(&text, forms[i][1]);
        }
        assert_contains(open_text("a.tmx", text.chars, NULL), forms[i][2]);
        text_free(&text);
    }
}

static void a_level_thinner_than_a_pixel_has_a_size_that_a_scene_can_hold(void **state)
{
    (void)state;
    Scratch scratch = scratch_create();
    scratch_run(&scratch,
                "sed 's/\"pxHei\": 48/\"pxHei\": 0.001/; s/Player/Chest/' \"$ROOT/" MAP_SAMPLES
                "keep.ldtk\" >thin.ldtk && cp \"$ROOT/" MAP_SAMPLES "cellar.ldtkl\" .");
    assert_contains(open_path(scratch_path(&scratch, "thin.ldtk"), NULL), "Solid");
    assert_near(opened.size.y, 1, 0);
    scratch_destroy(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_has_its_flips_offsets_objects_and_templates_in_either_format),
        cmocka_unit_test(every_encoding_gives_the_same_tiles_and_none_unpacks_to_more),
        cmocka_unit_test(an_infinite_map_keeps_its_negative_coordinates),
        cmocka_unit_test(names_and_properties_say_what_is_solid),
        cmocka_unit_test(a_name_stays_text_and_can_be_chosen),
        cmocka_unit_test(the_hero_fits_the_doors),
        cmocka_unit_test(an_ldtk_project_has_grids_of_several_sizes_and_several_levels),
        cmocka_unit_test(any_other_file_is_told_what_it_is),
        cmocka_unit_test(a_map_past_a_limit_is_refused),
        cmocka_unit_test(a_level_thinner_than_a_pixel_has_a_size_that_a_scene_can_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
