/* Separate, cohere and align, alone and together, on every mover. */
#include "support/watch.h"

enum {
    BIRDS = 16
};

/* 1 when all face one way, and near 0 when they face every way. */
static float alignment(const Play *play)
{
    LwVec2 sum = {0, 0};
    for (int i = 0; i < BIRDS; i++) {
        sum = lw_add(sum, play->world->bodies[i].facing);
    }
    return lw_length(sum) / BIRDS;
}

typedef struct Gaps {
    float smallest;
    float largest;
} Gaps;

static Gaps gaps_of(const Play *play)
{
    Gaps gaps = {INFINITY, 0};
    for (int a = 0; a < BIRDS; a++) {
        for (int b = 0; b < a; b++) {
            gaps.smallest = fminf(gaps.smallest, gap_between(play, a, b));
            gaps.largest = fmaxf(gaps.largest, gap_between(play, a, b));
        }
    }
    return gaps;
}

/* Birds about (1200, 750) that face every way. `more` continues the scene. */
static Play *flock(const char *tuning, const char *chain, float spread, const char *more)
{
    Play *play = play_text("[body bird]\n%s\nradius = 9\ncount = %d\nposition = 1200 750\n"
                           "spread = %g\nsteer = %s\n%s",
                           tuning, BIRDS, spread, chain, more);
    for (int i = 0; i < BIRDS; i++) {
        play->world->bodies[i].facing = lw_direction(2.4f * (float)(i * i));
    }
    return play;
}

static void separate_spreads_a_huddle_and_then_rests(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = flock(TUNINGS[i], "separate", 50, "");
        assert_at_most(gaps_of(play).smallest, 5);
        play_ticks(play, 1200);
        assert_at_least(gaps_of(play).smallest, 29);
        assert_at_most(track_for(play, 0, 60).travelled, 1);
        play_free(play);
    }
}

static void cohere_gathers_a_scattered_flock(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = flock(TUNINGS[i], "cohere", 220, "");
        float before = gaps_of(play).largest;
        play_ticks(play, 900);
        assert_at_most(gaps_of(play).largest, before / 2);
        play_free(play);
    }
}

static void align_lines_a_flock_up(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = flock(TUNINGS[i], "align", 120, "");
        assert_at_most(alignment(play), 0.4);
        play_ticks(play, 300);
        assert_at_least(alignment(play), 0.99);
        play_free(play);
    }
}

/* Bounds the share of ticks in which a bird twitches, and in which it touches anything. */
static void check_flight(Play *play, const char *tuning, float twitching, float touching)
{
    const int ticks = 1800;
    Track tracks[BIRDS];
    play_ticks(play, 300);
    for (int i = 0; i < BIRDS; i++) {
        tracks[i] = track_begin(play, i);
    }
    for (int tick = 0; tick < ticks; tick++) {
        play_ticks(play, 1);
        for (int i = 0; i < BIRDS; i++) {
            track_update(&tracks[i], play);
        }
    }
    float twitches = 0;
    float touches = 0;
    float pace = 0;
    float top = lw_body_top_speed(world_player(play->world));
    for (int i = 0; i < BIRDS; i++) {
        twitches += (float)tracks[i].twitches / (float)(BIRDS * ticks);
        touches += (float)tracks[i].touches / (float)(BIRDS * ticks);
        pace += tracks[i].travelled * 60 / (float)(BIRDS * ticks) / top;
    }
    require(twitches <= twitching && touches <= touching && pace > 0.5f,
            "%s\ntwitches in %g of ticks, touches in %g, pace %g", tuning, twitches, touches, pace);
}

static void a_flock_flies_together_without_jitter(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = flock(TUNINGS[i], "separate 2, cohere, align, wander", 150, "");
        check_flight(play, TUNINGS[i], 0.001f, 0);
        assert_at_least(alignment(play), 0.99);
        assert_at_most(gaps_of(play).largest, 300);
        play_free(play);
    }
}

static void a_flock_keeps_its_poise_among_rocks_and_walls(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = flock(TUNINGS[i], "separate 2, cohere, align, wander, avoid", 150,
                           "[scene]\nsize = 2400 1500\n"
                           "[obstacles]\ncircle = 600 500 90\ncircle = 1700 800 120");
        check_flight(play, TUNINGS[i], 0.015f, 0.005f);
        play_free(play);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(separate_spreads_a_huddle_and_then_rests),
        cmocka_unit_test(cohere_gathers_a_scattered_flock),
        cmocka_unit_test(align_lines_a_flock_up),
        cmocka_unit_test(a_flock_flies_together_without_jitter),
        cmocka_unit_test(a_flock_keeps_its_poise_among_rocks_and_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
