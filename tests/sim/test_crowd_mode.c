/* The crowd scene. */
#include "sim/modes/crowd.h"
#include "sim/world/snapshot.h"
#include "support/flow.h"
#include "support/play.h"

static const char SCENE[] = "assets/scenes/crowd.ini";

static void resize(World *world, int count)
{
    world_apply(world, &(Event){.kind = EVENT_CROWD, .index = count});
}

static void run(World *world, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        world_step(world);
    }
}

static void the_streams_keep_flowing(void **state)
{
    (void)state;
    const int runs[][2] = {{5000, 30}, {500, 300}};
    for (int i = 0; i < COUNT(runs); i++) {
        Play *play = play_file(SCENE);
        resize(play->world, runs[i][0]);
        Flow flow = measure_flow(play->world, runs[i][1]);
        assert_at_least(flow.slowest_mean, 125);
        assert_at_most(flow.most_stalled, runs[i][0] / 100.0);
        play_free(play);
    }
}

/* Counts the characters that the player touches on a dash across the field. */
static int touched_on_a_dash(bool boost)
{
    Play *play = play_file(SCENE);
    World *world = play->world;
    world->tunings[0].body.max_speed = world->tunings[0].body.boost_speed;
    world_place(world, 0, lw_vec2(-1300, -850));
    world_apply(world, &(Event){.kind = EVENT_MOVE, .vector = {1, 0}});
    bool touched[5001] = {false};
    int count = 0;
    for (int tick = 0; tick < 150; tick++) {
        if (boost) {
            world_apply(world, &(Event){.kind = EVENT_BOOST});
        }
        world_step(world);
        const LwReport *report = world_player(world)->report;
        for (int i = 0; i < report->contact_count; i++) {
            int other = max_int(report->contacts[i].body, 0);
            count += other > 0 && !touched[other];
            touched[other] = true;
        }
    }
    assert_at_least(world_player(world)->position.x, 700);
    play_free(play);
    return count;
}

static void the_player_ploughs_through_and_a_boost_parts_the_crowd(void **state)
{
    (void)state;
    int ploughed = touched_on_a_dash(false);
    assert_at_least(ploughed, 20);
    assert_at_most(touched_on_a_dash(true), ploughed / 4.0);
}

static void any_count_fits_its_field_and_keeps_the_player(void **state)
{
    (void)state;
    const int counts[] = {1, 200000, 500, 7, 5000};
    Play *play = play_file(SCENE);
    World *world = play->world;
    assert_int_equal(world_twin(world), 5001);
    const float player_share = world_player(world)->position.y / crowd_field_radius(world);
    const float rock_share = world->level.circles[0].radius / crowd_field_radius(world);
    for (int i = 0; i < COUNT(counts); i++) {
        resize(world, counts[i]);
        if (i % 2 == 0) {
            world_restart(world);
        }
        float radius = crowd_field_radius(world);
        assert_int_equal(world_twin(world), counts[i] + 1);
        assert_near(world_player(world)->position.y / radius, player_share, 1e-4);
        assert_near(world->level.circles[0].radius / radius, rock_share, 1e-5);
        for (int body = 1; body <= counts[i]; body++) {
            LwVec2 position = world->bodies[body].position;
            assert_false(world->bodies[body].absent);
            assert_at_most(lw_distance(position, crowd_field_centre(world)), radius + 1);
            assert_near(lw_distance(position, world->previous[body]), 0, 0);
        }
        run(world, 2);
    }
    play_free(play);
}

static double room_each(World *world, int count)
{
    resize(world, count);
    double radius = crowd_field_radius(world);
    return radius * radius / count;
}

static void only_a_huge_crowd_runs_in_thinner_streams(void **state)
{
    (void)state;
    Play *play = play_file(SCENE);
    const double usual = room_each(play->world, 5000);
    assert_near(room_each(play->world, 10000) / usual, 1, 1e-4);
    assert_at_least(room_each(play->world, 100000) / usual, 1.7);
    play_free(play);
}

static void a_snapshot_spans_a_change_of_count(void **state)
{
    (void)state;
    Play *play = play_file(SCENE);
    World *world = play->world;
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, world);
    run(world, 20);
    uint64_t hash = world_hash(world);
    resize(world, 20000);
    run(world, 2);
    snapshot_restore(&snapshot, world);
    run(world, 20);
    assert_true(world_hash(world) == hash);
    snapshot_free(&snapshot);
    play_free(play);
}

static void a_scene_without_a_crowd_or_with_walls_is_refused(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"[scene]\nmode = crowd\n[body a]\nmover = ship\n", "for the crowd"},
        {"[scene]\nmode = crowd\nsize = 900 900\n[body a]\nmover = ship\n[body b]\nmover = ship\n",
         "leave out the size"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene;
        Problem problem;
        assert_false(scene_parse(&scene, cases[i][0], (int)strlen(cases[i][0]), "a.ini", &problem));
        assert_contains(problem.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_streams_keep_flowing),
        cmocka_unit_test(the_player_ploughs_through_and_a_boost_parts_the_crowd),
        cmocka_unit_test(any_count_fits_its_field_and_keeps_the_player),
        cmocka_unit_test(only_a_huge_crowd_runs_in_thinner_streams),
        cmocka_unit_test(a_snapshot_spans_a_change_of_count),
        cmocka_unit_test(a_scene_without_a_crowd_or_with_walls_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
