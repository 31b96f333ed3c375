/* The bundled modes as wholes: their gold replays, idle play, restarts, rewinds and bad scenes. */
#include "sim/modes/graze.h"
#include "sim/modes/trial.h"
#include "support/play.h"
#include "support/samples.h"

static const char *const MODES[] = {"graze", "slalom", "docking", "herding", "thicket"};

static Play *play_bundled(const char *format, const char *mode, TimelineOptions options)
{
    char path[100];
    snprintf(path, sizeof path, format, mode);
    Play *play = allocate(1, sizeof *play);
    Problem problem;
    require(load_sample_scene(&play->scene, path, &problem), "%s", problem.text);
    return play_start(play, options);
}

static Play *play_scene(const char *mode)
{
    return play_bundled("assets/scenes/%s.ini", mode, (TimelineOptions){0});
}

static Play *play_gold(const char *mode)
{
    return play_bundled("assets/replays/%s-gold.ini", mode, (TimelineOptions){.rewindable = true});
}

static void gold_replays_earn_gold_with_a_players_inputs(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(MODES); i++) {
        Play *play = play_gold(MODES[i]);
        int checks = 0;
        for (int e = 0; e < play->scene.events.count; e++) {
            EventKind kind = play->scene.events.items[e].kind;
            checks += kind == EVENT_CHECK;
            assert_true(kind == EVENT_MOVE || kind == EVENT_BOOST || kind == EVENT_BRAKE ||
                        kind == EVENT_CHECK);
        }
        play_to_end(play);
        const Run *run = &play->world->state.run;
        require(play->timeline->diverged_tick < 0, "%s diverged at %d; run scripts/make-replays",
                MODES[i], play->timeline->diverged_tick);
        assert_at_least(checks, 15);
        assert_int_equal(run->medal, MEDAL_GOLD);
        assert_false(run->tuned || run->assisted);
        play_free(play);
    }
}

static void gold_replays_are_of_the_bundled_scenes(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(MODES); i++) {
        Play *gold = play_gold(MODES[i]);
        Play *bundled = play_scene(MODES[i]);
        assert_is_replay_of(&gold->scene, &bundled->scene);
        play_free(gold);
        play_free(bundled);
    }
}

static void with_no_input_each_fails_by_itself(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(MODES); i++) {
        Play *play = play_scene(MODES[i]);
        play_to_end(play);
        const Run *run = &play->world->state.run;
        assert_int_equal(run->phase, RUN_FAILED);
        assert_int_equal(run->medal, MEDAL_NONE);
        if (play->scene.mode == &GRAZE_MODE) {
            assert_at_most(run->ticks, 30 * 60);
        } else {
            assert_int_equal(run->ticks, 100 * 60);
        }
        play_free(play);
    }
}

static void graze_threatens_within_fifteen_seconds(void **state)
{
    (void)state;
    Play *play = play_scene("graze");
    play_ticks(play, 15 * 60);
    assert_at_most(graze_of(play->world)->lives, GRAZE_LIVES - 1);
    play_free(play);
}

static void circling_the_edge_of_graze_earns_no_medal(void **state)
{
    (void)state;
    for (int lap = 0; lap < 4; lap++) {
        Play *play = play_scene("graze");
        const float inset = lap < 2 ? 20 : 50;
        LwVec2 far = lw_sub(play->scene.size, lw_vec2(inset, inset));
        const LwVec2 corners[] = {far, {inset, far.y}, {inset, inset}, {far.x, inset}};
        int corner = 0;
        while (!run_is_over(&play->world->state.run)) {
            LwVec2 way = lw_sub(corners[corner], world_player(play->world)->position);
            corner = (corner + (lw_length(way) < 80 ? 1 + 2 * (lap % 2) : 0)) % 4;
            timeline_hold(play->timeline, 0, (LwInput){.stick = lw_unit(way)});
            play_ticks(play, 1);
        }
        assert_int_equal(play->world->state.run.medal, MEDAL_NONE);
        assert_int_equal(graze_of(play->world)->lives, 0);
        play_free(play);
    }
}

static void a_rewind_restores_a_run_exactly(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(MODES); i++) {
        Play *play = play_gold(MODES[i]);
        size_t size = play->scene.mode->state_size;
        play_to_end(play);
        int end = timeline_tick(play->timeline);
        uint64_t hash = world_hash(play->world);
        Run run = play->world->state.run;
        void *rules = memcpy(allocate(1, size), play->world->mode_state, size);

        timeline_seek(play->timeline, end / 2 + 7);
        assert_int_equal(play->world->state.run.phase, RUN_PLAYING);
        play_to_end(play);
        assert_true(world_hash(play->world) == hash);
        assert_int_equal(play->timeline->diverged_tick, -1);
        assert_memory_equal(play->world->mode_state, rules, size);
        assert_memory_equal(play->world->state.run.splits, run.splits, sizeof run.splits);
        assert_int_equal(play->world->state.run.ticks, run.ticks);
        free(rules);
        play_free(play);
    }
}

static void the_same_input_after_a_restart_gives_the_same_result(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(MODES); i++) {
        Play *play = play_gold(MODES[i]);
        play_to_end(play);
        Run first = play->world->state.run;
        timeline_hold(play->timeline, 0, (LwInput){0});
        timeline_act(play->timeline, (Event){.kind = EVENT_RESTART});
        const EventList *events = &play->scene.events;
        for (int tick = 0, next = 0; tick < play->scene.ticks; tick++) {
            while (next < events->count && events->items[next].tick == tick) {
                world_apply(play->world, &events->items[next++]);
            }
            world_step(play->world);
        }
        assert_int_equal(play->world->state.run.medal, MEDAL_GOLD);
        assert_int_equal(play->world->state.run.ticks, first.ticks);
        assert_int_equal(play->world->state.run.score, first.score);
        play_free(play);
    }
}

static void meddle(Play *play, LwRandom *random)
{
    const Parameter *parameter = parameter_at(lw_random_below(random, parameter_count()));
    Range range = parameter->type == PARAMETER_NUMBER ? parameter->useful : parameter->allowed;
    float value = lw_random_below(random, 2) ? range.high : parameter->allowed.low;
    int group = lw_random_below(random, play->scene.group_count);
    timeline_act(play->timeline, event_set(group, parameter, value));

    const float radius = 90 * (float)lw_random_below(random, 2);
    Event rock = {.kind = EVENT_SHAPE,
                  .shape = lw_circle(world_player(play->world)->position, radius)};
    rock.index = LW_FIRST_CIRCLE + lw_random_below(random, play->world->level.circle_count + 1);
    timeline_act(play->timeline, rock);
    timeline_act(play->timeline, (Event){.kind = EVENT_TWIN, .index = lw_random_below(random, 4)});
    timeline_hold(play->timeline, 0,
                  (LwInput){.stick = lw_random_in_disc(random, 2), .boost = true});
}

static void retuning_and_moving_rocks_mark_a_run_and_it_still_ends(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(1, 0);
    for (int i = 0; i < COUNT(MODES); i++) {
        Play *play = play_scene(MODES[i]);
        while (!run_is_over(&play->world->state.run)) {
            meddle(play, &random);
            play_ticks(play, 30);
            assert_at_most(timeline_tick(play->timeline), 103 * 60);
            assert_true(isfinite(lw_length(world_player(play->world)->position)));
        }
        assert_true(play->world->state.run.tuned);
        play_free(play);
    }
}

static void a_scene_is_told_what_its_mode_lacks(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"slalom\n[body a]", "slalom needs a course; add [course] with a line gate ="},
        {"docking\n[body a]\n[course]\ngate = 0 0 9 9", "no use for mark 1"},
        {"thicket\n[body a]", "pad = X Y RADIUS"},
        {"slalom\n[body a]\n[course]\ngate = 5 5 5 5", "gate 1 has no width"},
        {"slalom\n[body a]\ncount = 501\n[course]\ngate = 0 0 9 9", "at most 500 bodies"},
        {"slalom\n[body a]\n[course]\ngate = 0 0 9 9\ngold = 9\nbronze = 5",
         "gold is easier than bronze; give it fewer seconds"},
        {"herding\n[body a]\nlook = sheep\n[course]\npen = 0 0 9", "needs a flock"},
        {"herding\n[body a]\n[body b]\nlook = sheep\ncount = 65", "at most 64 sheep"},
        {"herding\n[body a]\n[body b]\nlook = sheep", "pen = X Y RADIUS"},
        {"graze\n[body a]\n[body b]\nlook = prize\n[course]\ngate = 0 0 9 9", "needs hunters"},
        {"graze\n[body a]\n[body b]\nlook = seeker", "gate = X1 Y1 X2 Y2"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        char text[200];
        int length = snprintf(text, sizeof text, "[scene]\nmode = %s\n", CASES[i][0]);
        Scene scene;
        Problem problem;
        assert_false(scene_parse(&scene, text, length, "test.ini", &problem));
        assert_contains(problem.text, "test.ini:2: ");
        assert_contains(problem.text, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gold_replays_earn_gold_with_a_players_inputs),
        cmocka_unit_test(gold_replays_are_of_the_bundled_scenes),
        cmocka_unit_test(with_no_input_each_fails_by_itself),
        cmocka_unit_test(graze_threatens_within_fifteen_seconds),
        cmocka_unit_test(circling_the_edge_of_graze_earns_no_medal),
        cmocka_unit_test(a_rewind_restores_a_run_exactly),
        cmocka_unit_test(the_same_input_after_a_restart_gives_the_same_result),
        cmocka_unit_test(retuning_and_moving_rocks_mark_a_run_and_it_still_ends),
        cmocka_unit_test(a_scene_is_told_what_its_mode_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
