/* A run as a code, and back. */
#include "base/bits.h"
#include "sim/progress/records.h"
#include "sim/replay/challenge.h"
#include "support/courses.h"

/* Plays the replay to its end. */
static Text code_of(Play *play, const char *name)
{
    Challenge challenge = {.layout = course_hash(&play->scene)};
    const EventList *events = &play->scene.events;
    string_copy(challenge.course, sizeof challenge.course, name);
    for (int tick = 0, next = 0; !run_is_over(&play->world->state.run); tick++) {
        while (next < events->count && events->items[next].tick == tick) {
            world_apply(play->world, &events->items[next++]);
        }
        input_log_follow(&challenge.inputs, play->world);
        world_step(play->world);
    }
    assert_true(input_log_holds_run(&challenge.inputs, play->world));
    challenge.result = run_outcome(play->world);
    Text code = {0};
    challenge_write(&challenge, &code);
    input_log_free(&challenge.inputs);
    return code;
}

static Text first_code(void)
{
    Play *gold = play_gold_run(COURSES[0]);
    const Text code = code_of(gold, COURSES[0]);
    play_free(gold);
    return code;
}

/* The caller frees its inputs. */
static Challenge first_challenge(void)
{
    Text code = first_code();
    Challenge challenge;
    Problem problem;
    assert_true(challenge_read(&challenge, code.chars, &problem));
    text_free(&code);
    return challenge;
}

static Play *play_code(const char *code, int course)
{
    Challenge challenge;
    Problem problem;
    Play *play = play_course(course);
    timeline_destroy(play->timeline);
    require(challenge_read(&challenge, code, &problem), "%s", problem.text);
    assert_string_equal(challenge.course, COURSES[course]);
    require(challenge_fill(&challenge, &play->scene, &problem), "%s", problem.text);
    input_log_free(&challenge.inputs);
    play_to_end(play_start(play, (TimelineOptions){0}));
    return play;
}

static void assert_refused(const char *code, const char *why)
{
    Challenge challenge;
    Problem problem;
    require(!challenge_read(&challenge, code, &problem), "%s was read", code);
    assert_contains(problem.text, why);
}

static void the_code_of_each_gold_run_plays_to_the_same_time(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(COURSES); i++) {
        Play *gold = play_gold_run(COURSES[i]);
        Text code = code_of(gold, COURSES[i]);
        Play *again = play_code(code.chars, i);
        assert_int_equal(again->world->state.run.medal, MEDAL_GOLD);
        assert_int_equal(again->world->state.run.ticks, gold->world->state.run.ticks);
        assert_true(challenge_check_result(again->world, &(Problem){0}));
        assert_at_most(code.length, 2000); /* a chat message */
        for (const char *letters = code.chars; *letters; letters++) {
            assert_at_most(strspn(letters, BIT_LETTERS), 60);
        }
        text_free(&code);
        play_free(again);
        play_free(gold);
    }
}

static void a_notched_input_stays_in_its_notch(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(1, 0);
    for (int i = 0; i < 20000; i++) {
        const LwVec2 stick = lw_random_in_disc(&random, 1);
        const LwInput once = input_notched((LwInput){.stick = stick});
        assert_vec2_near(input_notched(once).stick, once.stick.x, once.stick.y, 0);
        assert_at_most(lw_distance(once.stick, stick), 0.08);
    }
}

static void a_code_is_found_in_a_link_and_in_quoted_mail(void **state)
{
    (void)state;
    Text code = first_code();
    Text mail = {0};
    Text link = {0};
    text_add(&mail, "Beat this, in leeway. Really!\r\n> ");
    for (int i = 0; i < code.length; i += 60) {
        text_printf(&mail, "%.60s\r\n> ", code.chars + i);
    }
    text_printf(&link, "<https://example.org/leeway.html#%s>.", code.chars);
    const char *const texts[] = {mail.chars, link.chars};
    for (int i = 0; i < COUNT(texts); i++) {
        Play *play = play_code(texts[i], 0);
        assert_int_equal(play->world->state.run.medal, MEDAL_GOLD);
        play_free(play);
    }
    text_free(&link);
    text_free(&mail);
    text_free(&code);
}

static void any_changed_letter_and_any_cut_is_noticed(void **state)
{
    (void)state;
    Text code = first_code();
    const int start = (int)strlen("leeway.1.");
    for (int i = start; i < code.length; i++) {
        const char letter = code.chars[i];
        code.chars[i] = letter == 'a' ? 'b' : 'a';
        assert_refused(code.chars, i < code.length - 4 ? "damaged" : "cut short");
        code.chars[i] = '\0';
        assert_refused(code.chars, "cut short");
        code.chars[i] = letter;
    }
    text_free(&code);
}

static void a_later_version_and_other_text_are_told_apart(void **state)
{
    (void)state;
    assert_refused("leeway.3.glide.AAAA.end", "later version");
    assert_refused("leeway.99999999999999999999999.x", "later version");
    assert_refused("see you at leeway.example", "no code");
    assert_refused("", "no code");
    Text vast = {0};
    text_add(&vast, "leeway.1.glide.");
    while (vast.length <= LONGEST_CHALLENGE) {
        text_add(&vast, BIT_LETTERS);
    }
    text_add(&vast, ".end");
    assert_refused(vast.chars, "too long");
    text_free(&vast);
}

static void a_code_from_another_layout_of_the_course_is_refused(void **state)
{
    (void)state;
    Challenge challenge = first_challenge();
    Problem problem;
    Play *play = play_course(0);
    play->scene.marks[3].to.x += 1;
    assert_false(challenge_fill(&challenge, &play->scene, &problem));
    assert_contains(problem.text, "another version of First light");
    input_log_free(&challenge.inputs);
    play_free(play);
}

static void a_code_is_read_however_a_phone_or_an_editor_has_wrapped_it(void **state)
{
    (void)state;
    const char *const befores[] = {"", "Got leeway.1.1? ", "https://example.org/leeway.1.1/a.html#",
                                   "It starts with leeway.1. Here: "};
    const char *const breaks[] = {"\n", "\u00A0", "\u200B", "\u00AD\r\n"};
    Text code = first_code();
    for (int i = 0; i < COUNT(befores) * COUNT(breaks); i++) {
        Text text = {0};
        code.chars[0] = i % 3 == 0 ? 'L' : 'l';
        text_add(&text, befores[i / COUNT(breaks)]);
        for (int at = 0; at < code.length; at += 7) {
            text_printf(&text, "%.7s%s", code.chars + at, breaks[i % COUNT(breaks)]);
        }
        assert_true(holds_challenge(text.chars));
        Play *play = play_code(text.chars, 0);
        assert_int_equal(play->world->state.run.medal, MEDAL_GOLD);
        play_free(play);
        text_free(&text);
    }
    assert_false(holds_challenge("leeway.1.1"));
    text_free(&code);
}

static void a_run_that_comes_out_otherwise_says_so(void **state)
{
    (void)state;
    Challenge challenge = first_challenge();
    Problem problem;
    challenge.result = 90;
    Text code = {0};
    challenge_write(&challenge, &code);
    Play *play = play_code(code.chars, 0);
    assert_false(challenge_check_result(play->world, &problem));
    assert_contains(problem.text, "a time of 1.50 s");
    play_free(play);
    input_log_free(&challenge.inputs);
    text_free(&code);
}

static void a_run_that_claims_no_result_must_still_finish(void **state)
{
    (void)state;
    Challenge challenge = first_challenge();
    Problem problem;
    challenge.result = 0; /* as in version 1 */
    for (int cut = 0; cut <= 1; cut++) {
        challenge.inputs.count = cut ? 1 : challenge.inputs.count;
        Text code = {0};
        challenge_write(&challenge, &code);
        Play *play = play_code(code.chars, 0);
        assert_int_equal(challenge_check_result(play->world, &problem), !cut);
        play_free(play);
        text_free(&code);
    }
    assert_contains(problem.text, "does not reach the finish");
    input_log_free(&challenge.inputs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_code_of_each_gold_run_plays_to_the_same_time),
        cmocka_unit_test(a_notched_input_stays_in_its_notch),
        cmocka_unit_test(a_code_is_found_in_a_link_and_in_quoted_mail),
        cmocka_unit_test(any_changed_letter_and_any_cut_is_noticed),
        cmocka_unit_test(a_later_version_and_other_text_are_told_apart),
        cmocka_unit_test(a_code_from_another_layout_of_the_course_is_refused),
        cmocka_unit_test(a_code_is_read_however_a_phone_or_an_editor_has_wrapped_it),
        cmocka_unit_test(a_run_that_comes_out_otherwise_says_so),
        cmocka_unit_test(a_run_that_claims_no_result_must_still_finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
