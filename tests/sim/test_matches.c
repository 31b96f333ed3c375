/* Several players in one world: seats and their events, sumo, and the race on one screen. */
#include <glob.h>

#include "support/matches.h"

static void a_match_ends_with_its_last_hit_shown_slowly(void **state)
{
    (void)state;
    Play *play = bout(5, bots(2, SKILL_HARD, SKILL_EASY));
    const Sumo *sumo = sumo_of(play->world);
    while (sumo->phase != ROUND_SHOWN_AGAIN) {
        timeline_step(play->timeline);
    }
    assert_false(play->world->bodies[0].absent || play->world->bodies[1].absent);
    const int from = timeline_tick(play->timeline);
    play_to_end(play);
    assert_true(play->world->bodies[1 - sumo->winner].absent);
    assert_at_least(timeline_tick(play->timeline) - from,
                    2 * min_int(sumo->clock - sumo->last_hit, 60));
    play_free(play);
}

static void events_name_their_player_and_a_match_records_and_rewinds(void **state)
{
    (void)state;
    Play *play =
        play_text("[scene]\nplayers = 2\n[body a]\n[body b]\nposition = 0 100\n[input]\n"
                  "0 = move 1 0\n0 = player 2 move -1 0\n0 = player 2 set max_speed 100\n");
    play_ticks(play, 300);
    assert_at_least(play->world->bodies[0].velocity.x, 200);
    assert_vec2_near(play->world->bodies[1].velocity, -100, 0, 1);
    play_free(play);

    Seating seating = bots(4, SKILL_NONE, SKILL_NORMAL);
    seating.bots[2] = SKILL_NONE;
    play = bout(0, seating);
    for (int tick = 0; tick < 900; tick++) {
        timeline_hold(
            play->timeline, 2,
            (LwInput){.stick = lw_direction((float)(tick - tick % 30)), .boost = tick % 100 == 0});
        timeline_step(play->timeline);
    }
    const uint64_t hash = world_hash(play->world);
    Text text = {0};
    timeline_write_recording(play->timeline, &text);
    timeline_seek(play->timeline, 200);
    timeline_seek(play->timeline, 900);
    assert_true(world_hash(play->world) == hash);
    Play *again = play_text_with(text.chars, (TimelineOptions){0});
    play_to_end(again);
    assert_true(world_hash(again->world) == hash && again->timeline->diverged_tick < 0);
    text_free(&text);
    play_free(again);
    play_free(play);
}

static void seats_that_cannot_be_are_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"[scene]\nplayers = 5\n[body]\n", "1 to 4"},
        {"[scene]\nplayers = 2\n[body]\n", "2 players need 2 [body] sections"},
        {"[scene]\nplayers = 2\n[body a]\n[body b]\ncount = 3\n", "remove its count"},
        {"[scene]\nmode = graze\nplayers = 2\n[body a]\n[body b]\n", "for one player"},
        {"[scene]\nbots = none genius\n[body]\n", "genius"},
        {"[body]\n[input]\n0 = player 2 goto 0 0\n", "leave out player 2"},
        {"[body]\n[input]\n7 = player 3 boost\n", "tick 7 names player 3"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene;
        Problem problem;
        assert_false(
            scene_parse(&scene, cases[i][0], (int)strlen(cases[i][0]), "a.ini", &problem) &&
            scene_seat(&scene, (Seating){0}, &problem));
        require(strstr(problem.text, cases[i][1]), "%s", problem.text);
        scene_free(&scene);
    }
}

static void added_players_leave_the_others_their_targets(void **state)
{
    (void)state;
    Play *play = seated("assets/scenes/playground.ini", seating_for(4), 1);
    const Scene *scene = &play->scene;
    assert_string_equal(scene->groups[3].name, "player4");
    assert_int_equal(scene_find_group(scene, "follower"), 4);
    play_free(play);
    play = play_text("[body a]\n[body b]\nsteer = seek\ntarget = c\n[body c]\n");
    Scene copy = scene_copy(&play->scene);
    Problem problem;
    assert_true(scene_seat(&copy, seating_for(2), &problem));
    assert_int_equal(copy.groups[2].target.body, scene_find_body(&copy, "c"));
    scene_free(&copy);
    play_free(play);
}

static void whoever_falls_off_the_screen_gives_the_leader_a_point_and_rejoins(void **state)
{
    (void)state;
    Play *play = seated("assets/courses/02-glide.ini", bots(2, SKILL_NONE, SKILL_HARD), 1);
    while (!world_find_notice(play->world, NOTICE_FALL)) {
        assert_false(run_is_over(&play->world->state.run));
        timeline_step(play->timeline);
    }
    const Player *players = play->world->state.players;
    assert_true(players[0].score == 0 && players[1].score == 1 &&
                players[0].marks == players[1].marks);
    assert_at_most(lw_distance(play->world->bodies[0].position, play->world->bodies[1].position),
                   100);
    play_to_end(play);
    assert_int_equal(play->world->state.run.winner, 1);
    play_free(play);
}

static void bots_finish_every_course_that_suits_a_race(void **state)
{
    (void)state;
    glob_t found;
    int raced = 0;
    assert_int_equal(glob("assets/courses/*.ini", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Play *play = play_file(found.gl_pathv[i]);
        const bool suits = scene_suits_a_race(&play->scene);
        play_free(play);
        for (Skill skill = SKILL_EASY; suits && skill < SKILL_COUNT; skill++) {
            play = seated(found.gl_pathv[i], bots(4, skill, SKILL_EASY), 1);
            play_to_end(play);
            assert_int_equal(play->world->state.players[race_of(play->world)->leader].marks,
                             play->scene.mark_count);

            play_free(play);
        }
        raced += suits;
    }
    assert_at_least(raced, 12);
    globfree(&found);
}

static void a_photo_finish_goes_to_the_first_across(void **state)
{
    (void)state;
    for (int ahead = 0; ahead < 2; ahead++) {
        Play *play = play_text(
            "[scene]\nmode = race\nplayers = 2\n[body a]\n[body b]\n[course]\ngate = 100 -300 100 "
            "300\n"
            "[input]\n100 = player 1 place %d -50 900 0\n100 = player 2 place %d 50 900 0\n",
            92 - 2 * ahead, 90 + 2 * ahead);
        play_to_end(play);
        assert_int_equal(play->world->state.run.winner, ahead);
        play_free(play);
    }
}

static void nobody_starts_in_a_hazard(void **state)
{
    (void)state;
    Play *play = play_text("[scene]\nmode = sumo\nplayers = 2\n[body a]\n[body b]\n[course]\npen = "
                           "0 0 400\nhazard = -400 400 400 -400 80\n");
    play_ticks(play, 200);
    assert_true(sumo_of(play->world)->phase == ROUND_ON && sumo_of(play->world)->round == 1);
    play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_ends_with_its_last_hit_shown_slowly),
        cmocka_unit_test(events_name_their_player_and_a_match_records_and_rewinds),
        cmocka_unit_test(seats_that_cannot_be_are_refused),
        cmocka_unit_test(added_players_leave_the_others_their_targets),
        cmocka_unit_test(whoever_falls_off_the_screen_gives_the_leader_a_point_and_rejoins),
        cmocka_unit_test(bots_finish_every_course_that_suits_a_race),
        cmocka_unit_test(a_photo_finish_goes_to_the_first_across),
        cmocka_unit_test(nobody_starts_in_a_hazard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
