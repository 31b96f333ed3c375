/* Dates, the course of each, and the streak. */
#include "sim/modes/mode.h"
#include "sim/progress/streak.h"
#include "support/play.h"

static Day day_of(const char *text)
{
    Day day = 0;
    Problem problem;
    require(day_read(text, &day, &problem), "%s", problem.text);
    return day;
}

static void every_date_reads_back_as_the_day_after_the_last(void **state)
{
    (void)state;
    assert_int_equal(day_of("0001-01-01"), 1);
    assert_int_equal(day_of("1970-01-01"), FIRST_DAY_OF_1970);
    assert_int_equal(day_of("2000-03-01") - day_of("2000-02-28"), 2);
    assert_int_equal(day_of("2100-03-01") - day_of("2100-02-28"), 1);
    for (Day day = day_of("1999-01-01"); day < day_of("2101-01-01"); day++) {
        assert_int_equal(day_of(day_text(day).text), day);
    }
}

static void a_date_that_is_not_real_is_refused_by_name(void **state)
{
    (void)state;
    const char *const dates[] = {"2027-02-29", "2027-04-31", "2027-13-01", "2027-00-10",
                                 "0000-01-01", "31-01-2027", "2027-01",    "tomorrow"};
    for (int i = 0; i < COUNT(dates); i++) {
        Day day = 0;
        Problem problem;
        require(!day_read(dates[i], &day, &problem), "%s was read", dates[i]);
        assert_contains(problem.text, dates[i]);
    }
}

/* Records and challenges name a daily course by its date alone. */
static void a_year_of_courses_are_all_different_and_never_change(void **state)
{
    (void)state;
    enum {
        DAYS = 366
    };
    uint32_t layouts[DAYS];
    uint32_t digest = 0;
    for (int i = 0; i < DAYS; i++) {
        Text text = {0};
        daily_write(day_of("2028-01-01") + i, &text);
        for (int at = 0; at < text.length; at++) {
            digest = digest * 31 + (unsigned char)text.chars[at];
        }
        text_free(&text);
        Scene scene = daily_scene(day_of("2028-01-01") + i);
        layouts[i] = course_hash(&scene);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(layouts[earlier], layouts[i]);
        }
        assert_between(scene.medals[MEDAL_GOLD], 15, 45);
        scene_free(&scene);
    }
    assert_int_equal(digest, 0x0d50e7a4);
}

static int length_on(const Streak *streak, Day day)
{
    return streak_length(streak, (Moment){(int64_t)(day - FIRST_DAY_OF_1970) * 86400000, 0});
}

static void a_streak_grows_by_the_day_and_ends_with_a_missed_one(void **state)
{
    (void)state;
    const Day first = day_of("2027-12-30");
    Streak streak = {0};
    assert_int_equal(length_on(&streak, first), 0);
    for (int i = 0; i < 8; i++) {
        streak_add_day(&streak, first + i / 2);
        assert_int_equal(length_on(&streak, first + i / 2), 1 + i / 2);
    }
    assert_int_equal(length_on(&streak, first + 4), 4);
    assert_int_equal(length_on(&streak, first + 5), 0);
    streak_add_day(&streak, first + 5);
    assert_int_equal(length_on(&streak, first + 5), 1);
    assert_int_equal(streak.longest, 4);
    streak_free(&streak);
}

static void a_wrong_clock_does_no_lasting_harm_to_the_streak(void **state)
{
    (void)state;
    const Day today = day_of("2027-12-30");
    Streak streak = {0};
    const int days[] = {-4, -3, -2, -1, -1000, 365, 366};
    for (int i = 0; i < COUNT(days); i++) {
        streak_add_day(&streak, today + days[i]);
    }
    assert_int_equal(length_on(&streak, today), 4);
    for (int day = 2; day < 5; day++) { /* the first two were played with the wrong clock */
        streak_add_day(&streak, today + day);
        assert_int_equal(length_on(&streak, today + day), 3 + day);
    }
    assert_int_equal(length_on(&streak, today + 8), 0);
    streak_free(&streak);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_date_reads_back_as_the_day_after_the_last),
        cmocka_unit_test(a_date_that_is_not_real_is_refused_by_name),
        cmocka_unit_test(a_year_of_courses_are_all_different_and_never_change),
        cmocka_unit_test(a_streak_grows_by_the_day_and_ends_with_a_missed_one),
        cmocka_unit_test(a_wrong_clock_does_no_lasting_harm_to_the_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
