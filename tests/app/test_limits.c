/* The program itself at each stated limit and far past it, under a cap on memory and processor
 * time. tests/sim/test_scene_limits.c has the reader's exact boundaries. */
#include "app/catalogue/document.h"
#include "sim/progress/ghost.h"
#include "sim/progress/records.h"
#include "support/program.h"

#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif

/* The sanitizer reserves terabytes of addresses, so it has to keep its own cap. */
#ifdef SANITIZED
#define CAPPED "ulimit -t 120; ASAN_OPTIONS=hard_rss_limit_mb=2000 ./leeway "
#else
#define CAPPED "ulimit -t 30; ulimit -v 1000000; ./leeway "
#endif

/* The file is `opening`, and then what awk prints for each i below the count. */
typedef struct Limit {
    const char *opening;
    const char *line;
    int most;
    const char *message;
} Limit;

static const Limit LIMITS[] = {
    {"", "\"[body b\" i \"]\\ncount = 1000\\nposition = \" i * 2000, 0", 200, "too many bodies"},
    {"", "\"[body b\" i \"]\\nsteer = pursue\\ntarget = b0\\nposition = \" i % 200 * 50, i / 4",
     20000, "too many [body] sections"},
    {"[body]\\n[input]\\n0 = goto 20050 20050\\n[obstacles]",
     "\"circle = \" i % 316 * 100 + 100, int(i / 316) * 100, 20", 100000, "too many obstacles"},
    {"[body]\\n[labels]", "\"label = \" i * 100, 0, \"words\"", 1000, "too many labels"},
    {"[body]\\n[input]", "20000000 - i \"=boost\"", 2000000, "too many events"},
    {"[scene]\\nmode = slalom\\n[body]\\n[course]", "\"gate = \" i * 9, 50, i * 9, 90", 64,
     "the course is too long"},
    {"[scene]\\nmode = slalom\\n[course]\\ngate = 0 50 0 90",
     "\"[body b\" i \"]\\nposition = \" i * 50, 0", 500, "at most 500 bodies"},
    {"[scene]\\nmode = herding\\n[course]\\npen = 0 900 90\\n[body]",
     "\"[body b\" i \"]\\nlook = sheep\\nposition = \" i * 50, 90", 64, "at most 64 sheep"},
};

static void write_scene(Scratch *scratch, const char *opening, const char *line, int count)
{
    Text command = {0};
    text_printf(&command,
                "awk 'BEGIN { print \"%s\"; for (i = 0; i < %d; i++) print %s }' >scene.ini",
                opening, count, line);
    scratch_run(scratch, command.chars);
    text_free(&command);
}

static void assert_plays_and_draws(Scratch *scratch)
{
    scratch_run(scratch, CAPPED "scene.ini --ticks 2 --threads 1 --overlay --size 160x90 "
                                "--screenshot end.png && [ -s end.png ] && rm end.png");
}

static void a_scene_plays_at_each_limit_and_is_refused_far_past_it(void **state)
{
    for (const Limit *limit = LIMITS; limit < LIMITS + COUNT(LIMITS); limit++) {
        write_scene(*state, limit->opening, limit->line, limit->most);
        assert_plays_and_draws(*state);
        write_scene(*state, limit->opening, limit->line,
                    limit->most * (limit->most > 1000000 ? 3 : 10));
        assert_refused(*state, CAPPED "sim scene.ini", 1, limit->message);
    }
}

static void a_heap_of_the_largest_things_can_be_drawn(void **state)
{
    write_scene(*state, "[body]\\n[obstacles]", "\"circle = \" i % 316, int(i / 316), 100000",
                100000);
    assert_plays_and_draws(*state);
    scratch_write(*state, "scene.ini",
                  "[scene]\nsize = 1e6 1e6\ntick_rate = 10\n[body]\ncount = 100\nradius = "
                  "10000\nposition = 1e6 1e6\nvelocity = 1e6 -1e6\n");
    assert_plays_and_draws(*state);
}

static void a_file_with_no_end_is_refused(void **state)
{
    assert_refused(*state, CAPPED "sim /dev/zero", 1, "the limit is 128 MB");
}

static void a_recording_stops_while_it_can_still_be_read(void **state)
{
    write_scene(*state, "[scene]\\ntick_rate = 10\\n[body]\\n[input]", "int(i / 20) \"=boost\"",
                2000000);
    assert_refused(*state, CAPPED "sim scene.ini --summary --record run.ini", 1,
                   "with as much as a file may hold");
    assert_string_equal(output_of(*state, CAPPED "sim run.ini --summary --ticks 20 | head -n 1"),
                        "ticks: 20\n");
}

static void options_work_at_their_limits(void **state)
{
    scratch_run(*state,
                CAPPED "bench --agents 200000 --ticks 1 --threads 1 | grep -x 'agents: 200000'");
    scratch_run(*state,
                "./leeway bench --agents 2000 --ticks 1 --threads 64 | grep -x 'threads: 64'");
    scratch_run(*state, CAPPED "ship --ticks 0 --threads 1 --size 8192x64 --screenshot wide.png && "
                               "file wide.png | grep '8192 x 64'");
    scratch_run(*state, "./leeway feel ship $(yes -- --set=drag=1 | head -n 256)");
    assert_refused(*state, "./leeway feel ship $(yes -- --set=drag=1 | head -n 5000)", 2,
                   "256 times at most");
}

static void records_and_ghosts_are_read_up_to_their_limits(void **state)
{
    (void)state;
    Records records = {0};
    Ghost ghost = {0};
    Text text = {0};
    Problem problem;
    text_add(&text, "format = 1\n");
    for (int i = 1; i <= 20000; i++) {
        text_printf(&text, "[record r%d]\ntime = 1\n", i);
    }
    assert_true(records_parse(&records, text.chars, "records.ini", &problem));
    assert_true(
        records_offer(&records, &(Record){.scene = "more", .scoring = SCORING_TIME, .best = 1}));
    assert_int_equal(records.count, 20001);
    assert_non_null(records_find(&records, "R7", false));
    records_free(&records);

    text_clear(&text);
    for (int i = 1; i <= 10 * MOST_POSES; i++) {
        text_printf(&text, "%de-3 = 0 0 0\n", i);
        if (i == MOST_POSES) {
            require(ghost_parse(&ghost, text.chars, "ghost.ini", &problem), "%s", problem.text);
        }
    }
    assert_false(ghost_parse(&ghost, text.chars, "ghost.ini", &problem));
    assert_contains(problem.text, "too many poses; the limit is 100000");
    text_free(&text);
}

static void a_file_may_be_as_large_as_stated(void **state)
{
    (void)state;
    Scratch scratch = scratch_create();
    char *bytes = allocate(LARGEST_SCENE_FILE + 1, 1);
    memset(bytes, '#', LARGEST_SCENE_FILE);
    for (int i = LONGEST_LINE; i < LARGEST_SCENE_FILE; i += LONGEST_LINE) {
        bytes[i] = '\n';
    }
    memcpy(bytes, "[body a]", 8); /* NOLINT(bugprone-not-null-terminated-result) */
    scratch_write(&scratch, "large.ini", bytes);
    free(bytes);

    Scene scene;
    Problem problem;
    require(scene_load(&scene, scratch.path, &(LoadOptions){0}, &problem), "%s", problem.text);
    scene_free(&scene);
    assert_int_equal(truncate(scratch.path, LARGEST_SCENE_FILE + 1), 0);
    assert_false(scene_load(&scene, scratch.path, &(LoadOptions){0}, &problem));
    assert_contains(problem.text, "large.ini: the file is too large; the limit is 128 MB");
    scratch_destroy(&scratch);
}

static void a_huge_file_is_refused_without_being_read(void **state)
{
    (void)state;
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "huge.ini", "");
    assert_int_equal(truncate(scratch.path, 1LL << 33), 0); /* a hole: it takes no room */
    Text text = {0};
    Problem problem;
    assert_false(read_file(&text, scratch.path, LARGEST_SCENE_FILE, &problem));
    assert_contains(problem.text, "too large");
    assert_at_most(text.capacity, 1 << 16);

    assert_false(read_file(&text, "/dev/zero", 1 << 20, &problem)); /* and one with no end */
    assert_contains(problem.text, "too large");
    assert_at_most(text.capacity, 2 << 20);

    assert_false(read_file(&text, scratch.folder, LARGEST_SCENE_FILE, &problem));
    assert_contains(problem.text, "cannot read it");
    text_free(&text);
    scratch_destroy(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(a_scene_plays_at_each_limit_and_is_refused_far_past_it),
        program_test(a_heap_of_the_largest_things_can_be_drawn),
        program_test(a_file_with_no_end_is_refused),
        program_test(a_recording_stops_while_it_can_still_be_read),
        program_test(options_work_at_their_limits),
        program_test(records_and_ghosts_are_read_up_to_their_limits),
        program_test(a_file_may_be_as_large_as_stated),
        program_test(a_huge_file_is_refused_without_being_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
