/* Runs exported code in its own language, and compares every tick with the game's simulation. */
#include "sim/export/export.h"
#include "support/play.h"
#include "support/samples.h"
#include "support/scratch.h"

enum {
    KINDS = 9,
    CASES = 8 * KINDS, /* each kind in each boost style, with and without a cooldown */
    SECONDS = 12,
    LONGEST_CASE = 144 * SECONDS
};

static const double TOLERANCE = 0.1; /* px/s */

/* Each would break the build, or print, if it ever got out of its comment. */
static const char *const NAMES[] = {
    "player",
    "*/ #error out /*",
    "ends in a backslash \\",
    "trigraph ?\?/",
    "\"quoted\" 'twice' \"\"\"",
    "{{drag}} {{end}} {{",
    "line\n#error out\rout(",
    "Корабль 宇宙船 🚀",
    "next\xC2\x85out( \xE2\x80\xA8out( \xE2\x80\xA9out(",
    "turned \xE2\x80\xAE round", /* NOLINT(misc-misleading-bidirectional) */
    "not UTF-8 \xFF\xC3",
    "%s %n \\u000a out( *\\\n/",
};

typedef struct Case {
    Text input;
    LwBody bodies[LONGEST_CASE]; /* after each tick, with the start as the origin */
    int ticks;
    LwSettings settings;
} Case;

static Case cases[CASES];

static const char *const LAWS[KINDS] = {
    "ship",
    "walker",
    "controller",
    "runner",
    "vehicle",
    "vehicle\nsteering = tank",
    "vehicle\nsteer_radius = 80",
    "vehicle\nsteering = tank\nsteer_radius = 140",
    "runner\nidle_drag = 0.07",
};

typedef enum Setting {
    STICK_IN_THE_OPEN,
    KEYS_IN_THE_OPEN,
    KEYS_BY_A_WALL
} Setting;

static void add_random(Text *scene, LwRandom *random, const char *key, float low, float high)
{
    text_printf(scene, "%s = %s\n", key, number_text(lw_random_between(random, low, high)).text);
}

static void add_tuning(Text *scene, LwRandom *random, int index)
{
    static const char *const styles[] = {"raise", "surge", "dash", "hold"};
    static const char *const slides[] = {"0", "1", "0.4"};
    bool cools_down = index >= CASES / 2;
    text_printf(scene, "[body a]\nmover = %s\nboost_style = %s\n", LAWS[index % KINDS],
                styles[index / KINDS % 4]);
    text_printf(scene, "knock_time = %s\nwall_slide = %s\n", index % 2 ? "0" : "0.23",
                slides[index / 2 % 3]);
    add_random(scene, random, "turn_rate", 60, 400);
    add_random(scene, random, "reverse_speed", 50, 300);
    add_random(scene, random, "boost_exit", 0, 1);
    text_printf(scene, "grip = %s\n", index % 5 == 0 ? "0" : "0.12");
    add_random(scene, random, "max_speed", 50, 1200);
    add_random(scene, random, "boost_speed", 600, 3000);
    add_random(scene, random, "brake", 100, 4000);
    add_random(scene, random, "nudge", 0, 5);
    add_random(scene, random, "acceleration", 200, 6000);
    add_random(scene, random, "idle_brake", 0, 2000);
    if (index % KINDS < 2 || cools_down) {
        add_random(scene, random, "drag", 0.01f, 0.3f);
    }
    if (cools_down) {
        add_random(scene, random, "boost_time", 0.1f, 1);
        add_random(scene, random, "boost_cooldown", 0.1f, 1);
        text_printf(scene, "boost_buffer = %s\n", index % 4 == 0 ? "0" : "0.2");
    } else { /* a whole number of ticks and a half, where rounding could differ */
        text_printf(scene, "boost_time = %s\n", index % 2 ? "0.28125" : "0.125");
    }
}

static LwVec2 random_stick(LwRandom *random, Setting setting)
{
    if (setting != STICK_IN_THE_OPEN) {
        const float x = (float)(lw_random_below(random, 3) - 1);
        return lw_vec2(x, setting == KEYS_BY_A_WALL ? -1 : (float)(lw_random_below(random, 3) - 1));
    }
    return lw_random_below(random, 4) == 0 ? lw_vec2(0, 0) : lw_random_in_disc(random, 1.5f);
}

/* Writes the same input twice: as events, and as a line a tick for the exported code. */
static void add_input(Text *scene, Case *test, LwRandom *random, int rate, Setting setting)
{
    LwVec2 stick = {0, 0};
    bool brake = false;
    bool boost = false;
    const bool sprints = strstr(scene->chars, "= hold");
    text_add(scene, "[input]\n");
    for (int tick = 0; tick < test->ticks; tick++) {
        const bool changes = lw_random_below(random, rate / 2) == 0;
        boost = sprints ? boost != changes : changes;
        if (lw_random_below(random, rate / 2) == 0) {
            stick = random_stick(random, setting);
        }
        if (lw_random_below(random, brake ? rate / 3 : rate * 2) == 0) {
            brake = !brake;
        }
        NumberText x = number_text(stick.x);
        NumberText y = number_text(stick.y);
        text_printf(scene, "%d = move %s %s\n%d = brake %d\n", tick, x.text, y.text, tick, brake);
        if (changes) {
            text_printf(scene, "%d = boost %s\n", tick, boost ? "on" : "off");
        }

        const int blow =
            setting == STICK_IN_THE_OPEN && lw_random_below(random, rate) == 0 ? 300 : 0;
        if (blow > 0) {
            text_printf(scene, "%d = impulse %d 0\n", tick, blow);
        }
        text_printf(&test->input, "%d %s %s %d %d %d\n", rate, x.text, y.text, boost, brake, blow);
    }
}

static void simulate_cases(Setting setting)
{
    for (int index = 0; index < CASES; index++) {
        Case *test = &cases[index];
        LwRandom random = lw_random_seeded(1, index);
        int rate = index % 2 ? 144 : 60;
        text_free(&test->input);
        test->ticks = rate * SECONDS;
        Text scene = {0};
        text_printf(&scene, "[scene]\ntick_rate = %d\n", rate);
        const LwVec2 start = setting == KEYS_BY_A_WALL ? lw_vec2(16000, 50) : lw_vec2(0, 0);
        text_add(&scene, setting == KEYS_BY_A_WALL ? "size = 32000 32000\n" : "");
        add_tuning(&scene, &random, index);
        text_printf(&scene, "radius = 20\nposition = %g %g\n", start.x, start.y);
        add_input(&scene, test, &random, rate, setting);

        Play *play = play_text_with(scene.chars, (TimelineOptions){0});
        test->settings = *world_player(play->world)->settings;
        for (int tick = 0; tick < test->ticks; tick++) {
            play_ticks(play, 1);
            test->bodies[tick] = *world_player(play->world);
            test->bodies[tick].velocity =
                lw_add(test->bodies[tick].velocity, world_player(play->world)->report->force);
            test->bodies[tick].position = lw_sub(test->bodies[tick].position, start);
        }
        play_free(play);
        text_free(&scene);
    }
}

/* Case N goes in the folder N, with its input. */
static Scratch export_cases(const char *target, Setting setting)
{
    simulate_cases(setting);
    Scratch scratch = scratch_create();
    for (int index = 0; index < CASES; index++) {
        const bool styled = index % 2 && strcmp(target, "unity") == 0;
        const ExportStyle style = styled ? (ExportStyle){"Hero", 16} : (ExportStyle){0};
        Export files;
        Problem problem;
        require(export_generate(&files, find_name(export_targets(), target), &cases[index].settings,
                                NAMES[index % COUNT(NAMES)], style,
                                (Templates){"assets", read_sample}, &problem),
                "%s", problem.text);
        char words[128];
        snprintf(words, sizeof words, "mkdir -p %d/demo", index);
        scratch_run(&scratch, words);
        for (int i = 0; i < files.count; i++) {
            snprintf(words, sizeof words, "%d/%s", index, files.names[i]);
            scratch_write(&scratch, words, files.texts[i].chars);
        }
        snprintf(words, sizeof words, "%d/input", index);
        scratch_write(&scratch, words, cases[index].input.chars);
        export_free(&files);
    }
    return scratch;
}

static LwVec2 read_vector(char **cursor)
{
    const float x = strtof(*cursor, cursor);
    return lw_vec2(x, strtof(*cursor, cursor));
}

/* The output has a line "v X Y FACING_X FACING_Y" for each tick of each case, in order. */
static void compare_output(const Scratch *scratch)
{
    char *cursor = scratch->output.chars;
    double worst = 0;
    for (int index = 0; index < CASES; index++) {
        for (int tick = 0; tick < cases[index].ticks; tick++) {
            cursor += strcspn(cursor, "\n");
            while (*cursor && strncmp(cursor, "\nv ", 3) != 0) {
                cursor++;
            }
            require(*cursor, "case %d stops at tick %d:\n%.900s", index, tick,
                    scratch->output.chars);
            double x = strtod(cursor + 3, &cursor);
            double y = strtod(cursor, &cursor);
            const LwBody *body = &cases[index].bodies[tick];
            const LwVec2 facing = read_vector(&cursor);
            require(lw_distance(facing, body->facing) < 0.01f, "case %d, tick %d: it faces %g %g",
                    index, tick, facing.x, facing.y);
            LwVec2 expected = body->velocity;
            double error = hypot(x - expected.x, y - expected.y);
            require(error <= TOLERANCE, "case %d, tick %d: %g %g, and the game has %g %g", index,
                    tick, x, y, expected.x, expected.y);
            worst = fmax(worst, error);
        }
    }
    print_message("largest difference: %.4f px/s\n", worst);
}

static void run_for_each_case(Scratch *scratch, const char *command)
{
    char loop[1024];
    snprintf(loop, sizeof loop, "echo; for n in $(seq 0 %d); do %s || exit 1; done", CASES - 1,
             command);
    scratch_run(scratch, loop);
}

#define STRICT                                                                                 \
    " -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wfloat-equal -Werror" \
    " -I$n \"$ROOT/tests/export/drive.c.in\" -o drive -lm && ./drive <$n/input"

static void c_matches_the_game(void **state)
{
    (void)state;
    Scratch scratch = export_cases("c", STICK_IN_THE_OPEN);
    scratch_need(&scratch, "cc");
    run_for_each_case(&scratch, "cc -x c -std=c99 -O2" STRICT);
    compare_output(&scratch);
    scratch_destroy(&scratch);
}

static void c_matches_the_game_as_cpp(void **state)
{
    (void)state;
    Scratch scratch = export_cases("c", STICK_IN_THE_OPEN);
    scratch_need(&scratch, "c++");
    run_for_each_case(&scratch, "c++ -x c++ -std=c++11" STRICT);
    compare_output(&scratch);
    scratch_destroy(&scratch);
}

static void gdscript_matches_the_game(void **state)
{
    (void)state;
    Scratch scratch = export_cases("godot", STICK_IN_THE_OPEN);
    scratch_need(&scratch, "godot3-server");
    scratch_write(&scratch, "project.godot", "config_version=4\n");
    scratch_run(&scratch, "cp \"$ROOT/tests/export/drive.gd\" . && HOME=$PWD XDG_DATA_HOME=$PWD "
                          "timeout 60 godot3-server --path . --script drive.gd");
    compare_output(&scratch);
    scratch_destroy(&scratch);
}

static Scratch run_player_in_godot_4(Setting setting)
{
    Scratch scratch = export_cases("godot", setting);
    scratch_run(&scratch, "\"$ROOT/scripts/fetch-godot\" >launcher");
    scratch_write(&scratch, "project.godot", "config_version=5\n");
    char command[512];
    snprintf(command, sizeof command,
             "cp \"$ROOT/tests/export/drive_player.gd\" . && HOME=$PWD XDG_DATA_HOME=$PWD timeout "
             "600 \"$(cat launcher)\" --headless --fixed-fps 60 --script drive_player.gd -- %s",
             setting == KEYS_BY_A_WALL ? "wall" : "open");
    scratch_run(&scratch, command);
    return scratch;
}

static void the_godot_4_player_matches_the_game_in_the_open(void **state)
{
    (void)state;
    Scratch scratch = run_player_in_godot_4(KEYS_IN_THE_OPEN);
    compare_output(&scratch);

    /* The demo as it is opened, with its rocks. Godot reports a broken script and carries on. */
    scratch_run(&scratch,
                "HOME=$PWD XDG_DATA_HOME=$PWD \"$(cat launcher)\" --headless --quit-after "
                "30 --path 4/demo 2>&1");
    require(!strstr(scratch.output.chars, "ERROR") && !strstr(scratch.output.chars, "WARNING"),
            "%s", scratch.output.chars);
    scratch_destroy(&scratch);
}

/* The two round their places otherwise, so they may first touch the wall a tick apart. */
static void the_godot_4_player_slides_along_a_wall_as_the_game_does(void **state)
{
    (void)state;
    Scratch scratch = run_player_in_godot_4(KEYS_BY_A_WALL);
    char *cursor = scratch.output.chars;
    int slid = 0;
    float worst = 0;
    for (int index = 0; index < CASES; index++) {
        int touching = 0;
        int unlike = 0;
        float furthest = 0;
        for (int tick = 0; tick < cases[index].ticks; tick++) {
            cursor = strstr(cursor, "\nv ");
            require(cursor, "case %d stops at tick %d", index, tick);
            cursor += 3;
            const LwBody *body = &cases[index].bodies[tick];
            unlike += lw_distance(read_vector(&cursor), body->velocity) > TOLERANCE;
            read_vector(&cursor);
            const LwVec2 place = read_vector(&cursor);
            require(place.y > -30.25f, "case %d is inside the wall at tick %d", index, tick);
            furthest = fmaxf(furthest, lw_distance(place, body->position));
            touching += body->position.y < -29.9f;
        }
        require(unlike <= 1 && furthest < 0.5f,
                "case %d: the velocity differs on %d ticks, and the place by %g px", index, unlike,
                furthest);
        slid += touching > 60;
        worst = fmaxf(worst, furthest);
    }
    print_message("largest difference: %.4f px\n", worst);
    assert_true(slid >= 40);
    scratch_destroy(&scratch);
}

static void csharp_matches_the_game(void **state)
{
    (void)state;
    Scratch scratch = export_cases("unity", STICK_IN_THE_OPEN);
    scratch_need(&scratch, "mcs");
    scratch_need(&scratch, "mono");
    scratch_run(&scratch, "mcs \"$ROOT\"/tests/export/*.cs -out:Drive.exe");
    /* The compiler is slow to start, so each case gets a namespace and they share two builds. Odd
     * cases take the branch for Unity 6. */
    run_for_each_case(&scratch, "for file in $n/*.cs; do sed \"s/^namespace Leeway$/&$n/\" $file "
                                ">$((n % 2))-$n-${file#*/}; done");
    scratch_run(&scratch, "for half in 0 1; do mcs -t:library -warn:4 -warnaserror -r:Drive.exe "
                          "$half-*.cs -d:UNITY_EDITOR -d:UNITY_6000_$((1 - half))_OR_NEWER "
                          "-out:Export$half.dll || exit 1; done");
    scratch_run(&scratch, "echo; mono Drive.exe");
    compare_output(&scratch);
    scratch_destroy(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_matches_the_game),
        cmocka_unit_test(c_matches_the_game_as_cpp),
        cmocka_unit_test(gdscript_matches_the_game),
        cmocka_unit_test(csharp_matches_the_game),
        cmocka_unit_test(the_godot_4_player_matches_the_game_in_the_open),
        cmocka_unit_test(the_godot_4_player_slides_along_a_wall_as_the_game_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
