/* Arrive comes to rest on its point, whatever the mover and the tuning. */
#include "support/watch.h"

static const float DRAGS[] = {0.02f, 0.03f, 0.05f, 0.1f, 0.2f, 0.35f, 0.5f, 0.75f, 0.9f, 1};

static struct {
    float error;
    float overshoot;
} worst;

/* The body starts at the origin, and its target lies along +x. */
static void check_arrival(const char *tuning, int rate, float distance, LwVec2 velocity)
{
    Play *play = play_text("[scene]\ntick_rate = %d\n[body a]\n%s\nvelocity = %g %g\n"
                           "steer = arrive\ntarget = %g 0\n",
                           rate, tuning, velocity.x, velocity.y, distance);
    const LwVec2 target = {distance, 0};
    const int ticks = rate * (15 + (int)distance / 100);
    float overshoot = 0;
    float turned_near = 0;
    Track track = track_begin(play, 0);
    for (int tick = 0; tick < ticks; tick++) {
        float turned = track.turned;
        bool near = lw_distance(track.position, target) < 2;
        play_ticks(play, 1);
        track_update(&track, play);
        overshoot = fmaxf(overshoot, track.position.x - distance);
        turned_near += near ? track.turned - turned : 0;
    }
    float error = lw_distance(track.position, target);
    Track rest = track_for(play, 0, rate);
    require(error < 1 && overshoot < 5 && turned_near < 0.3f && track.twitches == 0 &&
                rest.travelled == 0 && rest.turned == 0,
            "%s\nat %d Hz, %g px off, moving %g %g: error %g, overshoot %g, turned %g near the "
            "end, %d twitches, then moved %g",
            tuning, rate, distance, velocity.x, velocity.y, error, overshoot, turned_near,
            track.twitches, rest.travelled);
    worst.error = fmaxf(worst.error, error);
    worst.overshoot = fmaxf(worst.overshoot, overshoot);
    play_free(play);
}

static void check_each_start(const char *tuning, int rate)
{
    check_arrival(tuning, rate, 3, lw_vec2(0, 0));
    check_arrival(tuning, rate, 40, lw_vec2(0, 0));
    check_arrival(tuning, rate, 1500, lw_vec2(0, 0));
    check_arrival(tuning, rate, 300, lw_vec2(0, 600));
    check_arrival(tuning, rate, 300, lw_vec2(-600, 0));
}

static void rests_on_the_point_at_every_drag(void **state)
{
    (void)state;
    for (int mover = 0; mover < COUNT(MOVERS); mover++) {
        for (int i = 0; i < COUNT(DRAGS); i++) {
            char tuning[80];
            snprintf(tuning, sizeof tuning, "mover = %s\ndrag = %g", MOVERS[mover], DRAGS[i]);
            check_each_start(tuning, 60);
        }
    }
    print_message("worst error %.3f px, overshoot %.3f px\n", worst.error, worst.overshoot);
}

static void rests_on_the_point_at_every_tick_rate(void **state)
{
    (void)state;
    const int rates[] = {10, 30, 60, 144, 1000};
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        for (int rate = 0; rate < COUNT(rates); rate++) {
            check_each_start(TUNINGS[i], rates[rate]);
        }
    }
    print_message("worst error %.3f px, overshoot %.3f px\n", worst.error, worst.overshoot);
}

static void comes_back_when_too_fast_to_stop(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play =
            play_text("[body a]\n%s\nvelocity = 1500 0\nsteer = arrive\ntarget = 20 0", TUNINGS[i]);
        play_ticks(play, 60 * 40);
        assert_vec2_near(place_of(play, 0), 20, 0, 1);
        assert_true(speed_of(play, 0) == 0);
        play_free(play);
    }
}

/* With this nudge its shortest step is 5 px, so it cannot stop within 1 px of every point. */
static void a_walker_with_a_huge_nudge_stops_within_a_step(void **state)
{
    (void)state;
    for (int distance = 100; distance < 110; distance++) {
        Play *play = play_text("[body a]\nmover = walker\nnudge = 300\nmax_speed = 400\n"
                               "steer = arrive\ntarget = %d 0",
                               distance);
        play_ticks(play, 600);
        assert_vec2_near(place_of(play, 0), distance, 0, 5);
        assert_true(track_for(play, 0, 60).travelled == 0);
        play_free(play);
    }
}

static void stops_beside_a_body_without_shoving_it(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body post]\nposition = 500 100\n"
                               "[body a]\n%s\nsteer = arrive\ntarget = post",
                               TUNINGS[i]);
        play_ticks(play, 900);
        assert_between(gap_between(play, 0, 1), 0, 3);
        assert_vec2_near(place_of(play, 0), 500, 100, 0.001);
        play_free(play);
    }
}

static void holds_its_point_in_a_current(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\nsteer = arrive\ntarget = 400 0\n"
                               "[obstacles]\ncurrent = 400 0 200 30 50",
                               TUNINGS[i]);
        play_ticks(play, 900);
        assert_at_most(track_for(play, 0, 300).travelled, 0.1);
        assert_at_most(lw_distance(place_of(play, 0), lw_vec2(400, 0)), 1);
        play_free(play);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rests_on_the_point_at_every_drag),
        cmocka_unit_test(rests_on_the_point_at_every_tick_rate),
        cmocka_unit_test(comes_back_when_too_fast_to_stop),
        cmocka_unit_test(a_walker_with_a_huge_nudge_stops_within_a_step),
        cmocka_unit_test(stops_beside_a_body_without_shoving_it),
        cmocka_unit_test(holds_its_point_in_a_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
