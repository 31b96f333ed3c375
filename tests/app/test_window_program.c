/* The built program in a real window, seen only from outside. */
#include "support/desktop.h"

static Desktop desktop;
static pid_t game;

static int set_up(void **state)
{
    (void)state;
    desktop_open(&desktop);
    setenv("LEEWAY", LEEWAY_PROGRAM, 1);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    desktop_stop(game);
    desktop_close(&desktop);
    return 0;
}

/* Waits for a row of the live trace. Its columns are tick, body, x, y, vx and vy. */
static void await_row(const char *condition)
{
    desktop_await(
        &desktop,
        phrase("awk -F, 'NR > 1 && NF == 7 && %s' trace.csv | grep -q .", condition).text);
}

static void a_person_flies_tunes_and_leaves_a_whole_recording(void **state)
{
    (void)state;
    game = desktop_start(&desktop, "\"$LEEWAY\" --size 800x600 --record run.ini --trace trace.csv");
    desktop_await(&desktop, "xdotool getactivewindow getwindowname | grep -x Leeway");
    await_row("$1 > 0");

    xdotool(&desktop, "keydown d");
    await_row("$2 == \"ship\" && $5 > 300");
    xdotool(&desktop, "key e e g space");
    await_row("$2 == \"ship\" && $5 > 700");
    xdotool(&desktop, "keyup d key Tab keydown s");
    await_row("$2 == \"walker\" && $6 > 200");
    xdotool(&desktop, "keyup s key F12");
    desktop_await(&desktop, "file leeway/screenshots/leeway-1.png | grep '800 x 600'");
    /* A blank picture would pack into a few kilobytes. */
    scratch_run(&desktop.scratch, "test $(wc -c <leeway/screenshots/leeway-1.png) -gt 50000");

    xdotool(&desktop, "key alt+F4");
    desktop_await(&desktop, "test -s run.ini");
    int status = -1;
    waitpid(game, &status, 0);
    game = 0;
    assert_int_equal(status, 0);
    scratch_run(&desktop.scratch, "grep 'set.*drag 0.084' run.ini");
    scratch_run(&desktop.scratch, "\"$LEEWAY\" sim run.ini 2>&1 | cmp - trace.csv");
}

/* Writes numbers in every way there is, with every library started, into a folder of this name. */
static void write_numbers(const char *folder, const char *environment)
{
    Text command = {0};
    text_printf(&command,
                "mkdir %s && cd %s && export %s && "
                "\"$LEEWAY\" ice --set 'velocity=1.5 2.5' --ticks 5 --size 64x64 --trace live.csv "
                "--record run.ini && "
                "\"$LEEWAY\" run.ini --screenshot end.png --trace again.csv && "
                "\"$LEEWAY\" feel ice >feel && \"$LEEWAY\" export ice --to c --out .",
                folder, folder, environment);
    scratch_try(&desktop.scratch, command.chars);
    text_free(&command);
}

/* libc writes the numbers, so a library that took up the user's locale would spoil them. */
static void no_library_leaves_the_c_locale(void **state)
{
    (void)state;
    Scratch *scratch = &desktop.scratch;
    scratch_need(scratch, "localedef");
    scratch_run(scratch, "localedef -i de_DE -f ISO-8859-1 ./de_DE");
    write_numbers("plain", "LC_ALL=C");
    write_numbers("german", "LOCPATH=$PWD/.. LC_ALL=de_DE");
    scratch_run(scratch, "test -s plain/movement.h && diff -r plain german");

    scratch_write(scratch, "meddler.c",
                  "#include <locale.h>\n"
                  "__attribute__((constructor)) void meddle(void) { setlocale(LC_ALL, \"\"); }\n");
    scratch_run(scratch, "cc -shared -fPIC meddler.c -o meddler.so");
    write_numbers("meddled", "LOCPATH=$PWD/.. LC_ALL=de_DE LD_PRELOAD=$PWD/../meddler.so "
                             "ASAN_OPTIONS=verify_asan_link_order=0");
    assert_false(scratch_try(scratch, "diff -r plain meddled"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_person_flies_tunes_and_leaves_a_whole_recording),
        cmocka_unit_test(no_library_leaves_the_c_locale),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
