/* The command line, as a user meets it when all goes well. */
#include "support/program.h"

static const char TWO_BODIES[] = "[body player]\nposition = 200 300\n"
                                 "[body \"=a,b\"]\nposition = 900 300\nheading = 90\n"
                                 "[input]\n0 = move 1 0\n";

static void the_trace_has_a_row_for_each_body_at_each_tick(void **state)
{
    scratch_write(*state, "two.ini", TWO_BODIES);
    assert_string_equal(output_of(*state, "./leeway sim two.ini --ticks 1"),
                        "tick,body,x,y,vx,vy,heading\n"
                        "0,player,200,300,0,0,0\n"
                        "0,\"'=a,b\",900,300,0,0,90\n"
                        "1,player,201,300,60,0,0\n"
                        "1,\"'=a,b\",900,300,0,0,90\n");
    assert_string_equal(output_of(*state, "./leeway sim two.ini | tail -n 1 | cut -d, -f1"),
                        "120\n");
    scratch_write(*state, "saved.csv", "tick,body,x,y,vx,vy,heading\n0,an earlier trace");
    scratch_run(*state, "./leeway sim two.ini --trace saved.csv >printed && [ ! -s printed ] && "
                        "./leeway sim two.ini | cmp - saved.csv");
}

static void the_summary_gives_a_result_only_in_a_game(void **state)
{
    assert_string_equal(output_of(*state, "./leeway sim ship --summary | cut -d: -f1 | xargs"),
                        "ticks hash\n");
    assert_string_equal(
        output_of(*state, "./leeway sim graze --ticks 9 --summary | cut -d: -f1 | xargs"),
        "ticks hash result score medal tuned assisted\n");
    const char *summary = output_of(*state, "./leeway sim slalom-gold --summary");
    assert_contains(summary, "result: finished\ntime: ");
    assert_contains(summary, "medal: gold\ntuned: no\nassisted: no\n");
}

static void set_changes_the_first_body_or_a_named_one(void **state)
{
    scratch_write(*state, "two.ini", TWO_BODIES);
    const char *trace = output_of(
        *state, "./leeway sim two.ini --ticks 1 --set drag=0,5 --set '=a,b.position=5 600'");
    assert_contains(trace, "1,player,205,300,300,0,0\n1,\"'=a,b\",5,600,");
}

static void set_marks_a_run_and_its_recording_as_tuned(void **state)
{
    const char *summary = output_of(
        *state, "./leeway sim slalom --ticks 9 --set drag=0.2 --summary --record run.ini");
    assert_contains(summary, "tuned: yes");
    summary = output_of(*state, "echo '5 = restart' >>run.ini && ./leeway sim run.ini --summary");
    assert_contains(summary, "tuned: yes");
}

static void a_recording_replays_to_the_same_trace(void **state)
{
    scratch_run(*state, "./leeway sim gallery --ticks 130 --record run.ini >first.csv && "
                        "./leeway sim run.ini 2>&1 | cmp - first.csv");
    assert_string_equal(output_of(*state, "grep -c ' = check ' run.ini"), "2\n");
}

static void the_window_traces_what_sim_does(void **state)
{
    scratch_write(*state, "two.ini", TWO_BODIES);
    scratch_run(*state, "./leeway two.ini --ticks 20 --size 320x240 --trace live.csv && "
                        "./leeway sim two.ini --ticks 20 | cmp - live.csv");
}

static void a_check_that_disagrees_warns_once_and_play_goes_on(void **state)
{
    scratch_write(*state, "old.ini", "[body]\n[input]\n7 = check 1\n9 = check 2\n");
    const char *warnings = output_of(*state, "./leeway sim old.ini --ticks 30 >trace.csv");
    assert_contains(warnings, "at tick 7;");
    assert_string_equal(strchr(warnings, '\n'), "\n");
    scratch_run(*state, "grep -q '^30,' trace.csv");
    assert_null(strstr(warnings, "earlier release"));

    scratch_write(*state, "old.ini", "[scene]\nformat = 1\n[body]\n[input]\n7 = check 1\n");
    assert_contains(output_of(*state, "./leeway sim old.ini --ticks 30 >trace.csv"),
                    "an earlier release's rules until you delete its checks");
}

static void a_screenshot_needs_no_display_and_has_the_size_asked_for(void **state)
{
    scratch_run(*state,
                "unset SDL_VIDEODRIVER; ./leeway --ticks 5 --size 320x200 --screenshot a.png && "
                "./leeway --ticks 5 --size 320x200 --screenshot b.png && "
                "./leeway --ticks 5 --size 320x200 --overlay --screenshot c.png");
    const char *kind = output_of(*state, "file a.png");
    assert_contains(kind, "PNG image data, 320 x 200");
    scratch_run(*state, "cmp a.png b.png && ! cmp -s a.png c.png");
    scratch_run(*state, "./leeway ship --ticks 9 --size 64x64 --frames 2 --screenshot f.png");
    assert_string_equal(output_of(*state, "echo f*.png"), "f-0001.png f-0002.png\n");
}

static void every_listed_name_opens(void **state)
{
    const char *list = output_of(*state, "./leeway --list | tr -s ' '");
    assert_contains(list, "playground scene ");
    assert_contains(list, "\ngraze-gold replay ");
    assert_contains(list, "\nice preset ");
    scratch_run(*state, "./leeway --list | while read -r name rest; do "
                        "./leeway sim $name --ticks 1 --summary || exit; done");
}

static void help_and_version_go_to_standard_output(void **state)
{
    static const char *const topics[] = {
        "leeway sim", "leeway feel", "leeway export", "leeway bench", "--ticks",
        "--set",      "--record",    "--trace",       "--overlay",    "--screenshot",
        "--size",     "--font",      "--list",        "--summary"};
    const char *help = output_of(*state, "./leeway --help 2>/dev/null");
    for (int i = 0; i < COUNT(topics); i++) {
        assert_contains(help, topics[i]);
    }
    scratch_run(*state, "./leeway --version | grep -qxE 'leeway [0-9]+[.][0-9]+[.][0-9]+'");
}

static void feel_gives_the_default_ships_figures(void **state)
{
    const char *feel = output_of(*state, "./leeway feel ship");
    assert_contains(feel, "\ntime_to_90: 0.367\n");
    assert_contains(feel, "\nstop_distance: 90.0\n");
    feel = output_of(*state, "./leeway feel ship --set max_speed=300");
    assert_contains(feel, "\nstop_distance: 45.0\n");
}

static void export_overwrites_only_when_forced(void **state)
{
    assert_string_equal(output_of(*state, "./leeway export ship --to godot --out 'a b/c'"),
                        "a b/c/movement.gd\na b/c/player.gd\na b/c/mover.gd\n");
    scratch_run(*state, "rm 'a b'/c/move*.gd && echo mine >'a b/c/player.gd'");
    assert_refused(*state, "./leeway export ship --to godot --out 'a b/c'", 1,
                   "player.gd already exists; pass --force");
    assert_string_equal(output_of(*state, "cat 'a b'/c/*.gd"), "mine\n");
    scratch_run(*state, "./leeway export ship --to godot --out 'a b/c' --force && grep -q ^extends "
                        "'a b/c/player.gd'");
}

static void bench_prints_its_figures_and_one_hash_for_any_threads(void **state)
{
    scratch_run(*state, "./leeway bench --agents 300 --ticks 20 --threads 1 >one && "
                        "./leeway bench --agents 300 --ticks 20 --threads 3 >three");
    assert_string_equal(
        output_of(*state,
                  "grep -cE '^(ms_per_tick|worst_overlap|mean_speed): [0-9]+[.][0-9]+$' one"),
        "3\n");
    scratch_run(*state, "grep -qx \"$(grep -E '^hash: [0-9a-f]{16}$' one)\" three");
}

static void feel_figures_are_solved_last_and_a_clash_is_named(void **state)
{
    const char *said =
        output_of(*state, "./leeway feel ship --set stop_distance=80 --set max_speed=300");
    assert_contains(said, "stop_distance: 80.0");
    assert_null(strstr(said, "warning"));
    said = output_of(*state, "./leeway feel ship --set stop_distance=80 --set time_to_90=1");
    assert_contains(said, "stop_distance=80 and time_to_90=1 cannot both hold");
    said = output_of(
        *state,
        "./leeway feel ship --set stop_distance=80 --set time_to_90=1 --set mover=controller");
    assert_contains(said, "time_to_90: 1.000");
    assert_null(strstr(said, "warning"));
}

static void an_export_names_what_it_leaves_out(void **state)
{
    assert_string_equal(
        output_of(*state, "./leeway export ship --set corner_assist=4 --to c --out c 2>&1"),
        "c/movement.h\nleeway: this export leaves out: corner_assist\n");
}

static void an_export_for_unity_takes_a_name_and_a_scale(void **state)
{
    assert_string_equal(
        output_of(*state,
                  "./leeway export ship --to unity --out u --name Hero --pixels-per-unit 100"),
        "u/HeroMovement.cs\nu/HeroPlayer.cs\n");
    assert_contains(output_of(*state, "cat u/HeroMovement.cs"), "maxSpeed = 6.0f;");
    assert_refused(*state, "./leeway export ship --to unity --out u --name ../up", 1,
                   "a letter from A to Z");
    assert_refused(*state, "./leeway export ship --to c --out u --name Hero", 1,
                   "only an export for unity");
    assert_refused(*state, "./leeway feel ship --set drift=20", 1, "drift needs mover = vehicle");
}

static void a_scene_finds_its_tiles_beside_it_and_its_recording_holds_them(void **state)
{
    scratch_run(*state, "mkdir maps && printf '2,2,2,5\\r\\n' >maps/a.csv");
    scratch_write(*state, "maps/a.ini",
                  "[body]\nradius = 4\nposition = 5 5\n[tiles]\nsize = 10\nfile = a.csv\nopen = "
                  "2\n[input]\n0 = move 1 0\n");
    assert_contains(output_of(*state, "./leeway sim maps/a.ini --record run.ini | tail -n 1"),
                    ",26,5,0,0,");
    scratch_run(*state, "rm maps/a.csv");
    assert_contains(output_of(*state, "./leeway sim run.ini | tail -n 1"), ",26,5,0,0,");
    assert_refused(*state, "./leeway sim maps/a.ini", 1, "maps/a.ini: its tiles: maps/a.csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(the_trace_has_a_row_for_each_body_at_each_tick),
        program_test(the_summary_gives_a_result_only_in_a_game),
        program_test(set_changes_the_first_body_or_a_named_one),
        program_test(set_marks_a_run_and_its_recording_as_tuned),
        program_test(a_recording_replays_to_the_same_trace),
        program_test(the_window_traces_what_sim_does),
        program_test(a_check_that_disagrees_warns_once_and_play_goes_on),
        program_test(a_screenshot_needs_no_display_and_has_the_size_asked_for),
        program_test(every_listed_name_opens),
        program_test(help_and_version_go_to_standard_output),
        program_test(feel_gives_the_default_ships_figures),
        program_test(export_overwrites_only_when_forced),
        program_test(bench_prints_its_figures_and_one_hash_for_any_threads),
        program_test(feel_figures_are_solved_last_and_a_clash_is_named),
        program_test(an_export_names_what_it_leaves_out),
        program_test(an_export_for_unity_takes_a_name_and_a_scale),
        program_test(a_scene_finds_its_tiles_beside_it_and_its_recording_holds_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
