/* A map in the window: choosing what is solid, and saving it in its editor. */
#include "support/desk.h"

static void drop_file(Desk *desk, const char *name)
{
    drop(desk, name);
    frames(desk, 2);
}

static Desk *desk_with_maps(void)
{
    Desk *desk = desk_open("playground");
    scratch_run(&desk->scratch, path_of("cp '%s'/* .", full_path("tests/samples/maps").text).text);
    return desk;
}

static bool is_solid_at(const Desk *desk, float x, float y)
{
    return lw_arena_clearance(world_at(desk)->arena, (LwProbe){{x, y}, 0, 1}, 1) < 0;
}

static void a_map_that_is_not_plain_asks_once_and_the_answer_is_kept(void **state)
{
    (void)state;
    Desk *desk = desk_with_maps();
    scratch_write(&desk->scratch, "a.tmx",
                  "<map width='3' height='1' tilewidth='16' tileheight='16'><layer name='A, 1' "
                  "width='3' height='1'><data encoding='csv'>1,0,0</data></layer><layer name='B' "
                  "width='3' height='1'><data encoding='csv'>1,1,1</data></layer></map>");
    scratch_write(&desk->scratch, "a.csv", "5,7,7\n");
    const char *const cases[][2] = {{"a.tmx", "A, 1  ·  1 tile"}, {"a.csv", "7  ·  2 tiles"}};
    for (int i = 0; i < COUNT(cases); i++) {
        drop_file(desk, cases[i][0]);
        assert_int_equal(desk->app->menu.page, MENU_LEVEL);
        choose_row(desk, cases[i][1]);
        assert_int_equal(desk->app->menu.page, MENU_LEVEL);
        assert_true(is_solid_at(desk, 8, 8) && !is_solid_at(desk, 24, 8));
        desk_quit(desk);
        desk->launch.outputs.record = NULL;
        desk_launch(desk);
        drop_file(desk, cases[i][0]);
        assert_int_equal(desk->app->menu.page, MENU_CLOSED);
        assert_true(is_solid_at(desk, 8, 8) && !is_solid_at(desk, 24, 8));
    }
    tap(desk, "O");
    assert_int_equal(desk->app->menu.page, MENU_LEVEL);
    desk_close(desk);
}

static void switching_a_layer_or_a_level_keeps_the_tuning(void **state)
{
    (void)state;
    Desk *desk = desk_with_maps();
    drop_file(desk, "keep.ldtk");
    assert_true(is_saying(desk->app, "Solid: Details/low_wall (1 tile), Collisions (9 tiles)"));
    const float before = player_at(desk)->settings->idle_brake;
    tap(desk, "Q");
    const float tuned = player_at(desk)->settings->idle_brake;
    assert_true(tuned != before);
    tap(desk, "Esc");
    choose_row(desk, "Level");
    choose_row(desk, "Collisions/ladder  ·  1 tile");
    assert_true(is_solid_at(desk, 40, 24));
    choose_row(desk, "Collisions/stone  ·  9 tiles");
    assert_false(is_solid_at(desk, 8, 8));
    focus_row(desk, "Hall");
    tap(desk, "Right");
    assert_vec2_near(world_at(desk)->scene->size, 80, 48, 0);
    assert_float_equal(player_at(desk)->settings->idle_brake, tuned, 0);
    desk_close(desk);
}

static void saving_the_map_or_its_tileset_reloads_it_in_flight(void **state)
{
    (void)state;
    Desk *desk = desk_with_maps();
    drop_file(desk, "town.tmx");
    hold(desk, "D", 12);
    frames(desk, 30);
    const LwVec2 place = player_at(desk)->position;
    assert_true(place.x > 160 && is_solid_at(desk, 40, 56));
    scratch_run(&desk->scratch, "sed s/true/false/ props.tsx >new && mv new props.tsx");
    frames(desk, 30);
    assert_false(is_solid_at(desk, 40, 56));
    scratch_run(&desk->scratch,
                "sed '2s/width=.20./width=\"30\"/' town.tmx >new && mv new town.tmx");
    frames(desk, 30);
    assert_int_equal(world_at(desk)->level.tiles.columns, 30);
    assert_vec2_near(player_at(desk)->position, place.x, place.y, 0);
    desk_close(desk);
}

static void a_map_waits_for_its_missing_tileset(void **state)
{
    (void)state;
    Desk *desk = desk_with_maps();
    scratch_run(&desk->scratch, "mv props.tsx away");
    drop_file(desk, "town.tmx");
    assert_true(is_saying(desk->app, "props.tsx"));
    scratch_run(&desk->scratch, "mv away props.tsx");
    drop_file(desk, "props.tsx");
    assert_string_equal(desk->app->session.source.name, "town");
    drop_file(desk, "props.tsx");
    assert_false(is_saying(desk->app, "open the map that uses it"));
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_that_is_not_plain_asks_once_and_the_answer_is_kept),
        cmocka_unit_test(switching_a_layer_or_a_level_keeps_the_tuning),
        cmocka_unit_test(saving_the_map_or_its_tileset_reloads_it_in_flight),
        cmocka_unit_test(a_map_waits_for_its_missing_tileset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
