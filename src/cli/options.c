#include "cli/options.h"

#include <string.h>

#include "sim/bench/workload.h"
#include "sim/export/export.h"
#include "sim/scene/scene.h"

static const char *const COMMANDS[] = {"sim", "feel", "export", "bench"};
static const char *const SHOWINGS[SHOW_COUNT] = {
    "panel", "presets", "lab",    "files", "menu",     "settings", "keys",   "help",
    "level", "ladder",  "scenes", "work",  "together", "touch",    "detail", "paused"};

/* Bit masks of commands, for Option.commands. */
enum {
    SIM = 1 << COMMAND_SIM,
    EXPORT = 1 << COMMAND_EXPORT,
    BENCH = 1 << COMMAND_BENCH,
    PLAY = 1 << COMMAND_PLAY,
    RUNS = PLAY | SIM,
    SCENES = RUNS | EXPORT | 1 << COMMAND_FEEL,
    ANY = SCENES | BENCH
};

typedef enum ValueKind {
    FLAG,   /* sets a bool */
    STRING, /* sets a const char * */
    WHOLE,  /* sets an int */
    NUMBER, /* sets a float */
    OTHER   /* parsed by read_other */
} ValueKind;

typedef struct Option {
    const char *name;
    const char *value; /* as the help shows it; NULL for a flag */
    size_t offset;
    ValueKind kind;
    int commands;
    Range allowed; /* for WHOLE and NUMBER */
    const char *help;
} Option;

#define AT(field) offsetof(Options, field)

/* clang-format off */
static const Option OPTIONS[] = {
    {"--ticks", "N", AT(launch.ticks), WHOLE, RUNS | BENCH, {0, MOST_TICKS}, "stop after N ticks"},
    {"--set", "BODY.KEY=VALUE", 0, OTHER, SCENES, {0, 0}, "change the scene; KEY=VALUE means the first body"},
    {"--date", "YYYY-MM-DD", 0, OTHER, SCENES, {0, 0}, "the day of daily, endless or horde; without this,\ntoday"},
    {"--players", "N", AT(launch.overrides.seating.count), WHOLE, RUNS, {1, MOST_PLAYERS}, "2 to 4 players: pads in the order in which they were\nplugged in, and then halves of the keyboard"},
    {"--record", "FILE", AT(launch.outputs.record), STRING, RUNS, {0, 0}, "save the run as a replay"},
    {"--trace", "FILE", AT(launch.outputs.trace), STRING, RUNS, {0, 0}, "save the trace as CSV"},
    {"--summary", NULL, AT(summary), FLAG, SIM, {0, 0}, "sim: print the result in place of the trace"},
    {"--overlay", NULL, AT(launch.overlay), FLAG, RUNS, {0, 0}, "start with the vectors on"},
    {"--show", "PAGE", 0, OTHER, RUNS, {0, 0}, "start with panel, presets, lab, files, menu,\nsettings, keys, help, level, ladder, scenes, work or\ntogether open, the touch controls or the overlay's\ndetail on, or paused"},
    {"--select", "BODY", AT(launch.select), STRING, RUNS, {0, 0}, "start with this body selected"},
    {"--zoom", "FACTOR", AT(launch.zoom), NUMBER, RUNS, {0.01f, 4}, "start zoomed in (above 1) or out"},
    {"--size", "WxH", 0, OTHER, RUNS, {0, 0}, "the size of the window or picture"},
    {"--font", "FILE", AT(launch.font), STRING, RUNS, {0, 0}, "use this font"},
    {"--screenshot", "FILE", AT(launch.outputs.screenshot), STRING, RUNS, {0, 0}, "draw the last tick, with no display"},
    {"--frames", "N", AT(launch.frames), WHOLE, RUNS, {1, 9999}, "with --screenshot: draw the last N frames, at 30\na second, to FILE-0001 and so on"},
    {"--demo", NULL, AT(launch.demo), FLAG, PLAY, {0, 0}, "let the game play its modes by itself"},
    {"--threads", "K", AT(launch.threads), WHOLE, RUNS | BENCH, {1, 64}, "threads for a large crowd"},
    {"--to", "godot|unity|c", 0, OTHER, EXPORT, {0, 0}, "export: the language"},
    {"--out", "DIR", AT(out), STRING, EXPORT, {0, 0}, "export: the folder to write to"},
    {"--name", "NAME", AT(class_prefix), STRING, EXPORT, {0, 0}, "export for Unity: make NAMEPlayer and NAMEMovement"},
    {"--pixels-per-unit", "N", AT(pixels_per_unit), NUMBER, EXPORT, {1, 1000}, "export for Unity: the scale, 50 without this"},
    {"--force", NULL, AT(launch.outputs.force), FLAG, RUNS | EXPORT, {0, 0}, "overwrite an earlier export, or a file of another\nkind than the output"},
    {"--workload", "NAME", 0, OTHER, BENCH, {0, 0}, "bench: thin, horde, chase, mixed or door"},
    {"--warm-up", "N", AT(warm_up), WHOLE, BENCH, {0, MOST_TICKS}, "bench: ticks to run before the timed ones"},
    {"--agents", "N", AT(agents), WHOLE, BENCH, {1, MOST_BODIES}, "bench: how many characters"},
    {"--seed", "N", 0, OTHER, BENCH, {0, 0}, "bench: which random start"},
    {"--portable", NULL, AT(portable), FLAG, SIM | BENCH, {0, 0}, "use no vector instructions"},
    {"--list", NULL, AT(list), FLAG, ANY, {0, 0}, "name the bundled scenes, replays, presets and courses"},
    {"--help", NULL, AT(help), FLAG, ANY, {0, 0}, "print this"},
    {"--version", NULL, AT(version), FLAG, ANY, {0, 0}, "print the version"},
};
/* clang-format on */

void write_help(Text *out)
{
    text_add(out,
             "Leeway: a small game about how top-down movement feels.\n\n"
             "  leeway [SCENE]           play; a scene with [input] plays itself back\n"
             "  leeway sim SCENE         run with no window, and print the trace as CSV\n"
             "  leeway feel SCENE        print the first body's feel in human units\n"
             "  leeway export SCENE --to godot|unity|c --out DIR\n"
             "                           write the first body's movement as source code\n"
             "  leeway bench             time a crowd\n\n"
             "SCENE is a scene file, a map (Tiled, LDtk or CSV), a name from --list, or a\n"
             "challenge's code or link. The default is playground. Choose what is solid in a map\n"
             "with --set tiles.solid=LAYERS, and an LDtk level with --set tiles.level=NAME.\n\n");
    for (int i = 0; i < LENGTH_OF(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        int value_width = 23 - (int)strlen(option->name);
        text_printf(out, "  %s %-*s ", option->name, value_width,
                    option->value ? option->value : "");
        for (const char *letter = option->help; *letter; letter++) {
            text_printf(out, "%c%*s", *letter, *letter == '\n' ? 27 : 0, "");
        }
        text_add(out, "\n");
    }
    text_add(
        out,
        "\nExit status: 0 done, 1 failed, 2 wrong usage. In the game, H lists the controls.\n");
}

static bool read_size(Options *options, const char *value, Problem *problem)
{
    const int smallest = 64;
    const int largest = 8192;
    Word width;
    string_copy(width.text, sizeof width.text, value);
    char *times = strpbrk(width.text, "xX");
    if (!times) {
        return fail_with(problem, "--size takes WIDTHxHEIGHT, such as 1280x720");
    }
    *times = '\0';
    return number_read_int(width.text, "--size width", smallest, largest, &options->launch.width,
                           problem) &&
           number_read_int(times + 1, "--size height", smallest, largest, &options->launch.height,
                           problem);
}

static bool add_override(Options *options, const char *value, Problem *problem)
{
    if (!strchr(value, '=')) {
        return fail_with(problem, "--set takes KEY=VALUE or BODY.KEY=VALUE, such as drag=0.2");
    }
    if (options->launch.overrides.count == MOST_OVERRIDES) {
        return fail_with(problem, "--set may be given %d times at most", MOST_OVERRIDES);
    }
    options->launch.overrides.items[options->launch.overrides.count++] = value;
    return true;
}

static bool read_other(Options *options, const char *name, const char *value, Problem *problem)
{
    if (same_word(name, "--set")) {
        return add_override(options, value, problem);
    }
    if (same_word(name, "--date")) {
        return day_read(value, &options->launch.overrides.day, problem) ||
               fail_with(problem, "--date: %s", problem->text);
    }
    if (same_word(name, "--size")) {
        return read_size(options, value, problem);
    }
    if (same_word(name, "--to")) {
        return read_choice(value, "export target", export_targets(), &options->target, problem);
    }
    if (same_word(name, "--workload")) {
        return read_choice(value, "workload", workload_names(), &options->workload, problem);
    }
    if (same_word(name, "--show")) {
        int index = 0;
        if (!read_choice(value, "page", NAMES_OF(SHOWINGS), &index, problem)) {
            return false;
        }
        options->launch.shown[index] = true;
        return true;
    }
    long long seed = 0;
    bool ok = number_read_whole(value, name, 0, UINT32_MAX, &seed, problem);
    options->seed = (uint32_t)seed;
    return ok;
}

typedef struct Cursor {
    char **next;
    char **end;
    uint64_t given; /* bit i is set if OPTIONS[i] was given */
} Cursor;

static bool take_option(Options *options, Cursor *cursor, const char *argument, Problem *problem)
{
    Word name;
    string_copy(name.text, sizeof name.text, strcmp(argument, "-h") == 0 ? "--help" : argument);
    name.text[strcspn(name.text, "=")] = '\0';
    const char *value = strchr(argument, '=');
    value = value ? value + 1 : NULL;

    int index = find_name(NAMES_OF(OPTIONS), name.text);
    if (index < 0) {
        Suggestion nearest = {0};
        suggest_among(&nearest, name.text, NAMES_OF(OPTIONS));
        return fail_with(problem, "unknown option %.60s; did you mean %s?", name.text,
                         nearest.name);
    }
    const Option *option = &OPTIONS[index];
    void *field = (char *)options + option->offset;
    cursor->given |= UINT64_C(1) << index;
    if (option->kind == FLAG) {
        *(bool *)field = true;
        return !value || fail_with(problem, "%s takes no value", option->name);
    }
    if (!value && cursor->next < cursor->end && strncmp(*cursor->next, "--", 2) != 0) {
        value = *cursor->next++;
    }
    if (!value || !*value) {
        return fail_with(problem, "%s needs a value: %s %s", option->name, option->name,
                         option->value);
    }
    if (option->kind == STRING) {
        *(const char **)field = value;
        return true;
    }
    if (option->kind == WHOLE) {
        return number_read_int(value, option->name, (int)option->allowed.low,
                               (int)option->allowed.high, field, problem);
    }
    if (option->kind == NUMBER) {
        return number_read_between(value, option->name, option->allowed.low, option->allowed.high,
                                   field, problem);
    }
    return read_other(options, option->name, value, problem);
}

static bool take_operand(Options *options, const char *argument, Problem *problem)
{
    int command = find_name(NAMES_OF(COMMANDS), argument);
    if (command >= 0 && options->command == COMMAND_PLAY && !options->launch.scene) {
        options->command = (Command)command;
        return true;
    }
    if (options->launch.scene && options->command == COMMAND_PLAY) {
        return read_choice(options->launch.scene, "command", NAMES_OF(COMMANDS), &command, problem);
    }
    if (options->launch.scene || options->command == COMMAND_BENCH) {
        return fail_with(problem, "unexpected argument '%.200s'", argument);
    }
    options->launch.scene = argument;
    return true;
}

static bool check_whole(const Options *options, uint64_t given, Problem *problem)
{
    bool plays = options->command == COMMAND_PLAY;
    const char *command = plays ? "the game's window" : COMMANDS[options->command];
    for (int i = 0; i < LENGTH_OF(OPTIONS); i++) {
        if ((given >> i & 1) && !(OPTIONS[i].commands >> options->command & 1)) {
            return fail_with(problem, "%s does not apply to %s", OPTIONS[i].name, command);
        }
    }
    if (!options->launch.scene && !plays && options->command != COMMAND_BENCH) {
        return fail_with(problem, "%s needs a scene: leeway %s SCENE", command, command);
    }
    if (options->command == COMMAND_EXPORT && (options->target < 0 || !options->out)) {
        return fail_with(problem, "export needs --to godot|unity|c and --out DIR");
    }
    if (options->command == COMMAND_BENCH && options->launch.ticks == 0) {
        return fail_with(problem, "bench needs at least one tick to time");
    }
    if (options->launch.demo && (options->launch.scene || options->launch.overrides.count > 0)) {
        return fail_with(problem,
                         "--demo plays its own replays, so it takes no scene and no --set");
    }
    const char *scene = options->launch.scene ? options->launch.scene : "";
    if (options->launch.overrides.day && !is_new_each_day(scene)) {
        return fail_with(
            problem,
            "--date is for daily, endless and horde, as in: leeway daily --date 2027-01-31");
    }
    if (options->launch.overrides.count > 0 && names_a_challenge(scene)) {
        return fail_with(problem, "a challenge is played as it was made, so it takes no --set");
    }
    return !options->launch.frames || options->launch.outputs.screenshot ||
           fail_with(problem, "--frames needs --screenshot FILE");
}

bool options_parse(Options *options, int count, char **arguments, Problem *problem)
{
    *options = (Options){.command = COMMAND_PLAY,
                         .launch = launch_default(),
                         .target = -1,
                         .agents = 10000,
                         .warm_up = -1,
                         .seed = 1};
    Cursor cursor = {arguments, arguments + count, 0};
    bool operands_only = false;
    while (cursor.next < cursor.end) {
        const char *argument = *cursor.next++;
        bool is_option = argument[0] == '-' && !operands_only;
        if (is_option && strcmp(argument, "--") == 0) {
            operands_only = true;
        } else if (is_option ? !take_option(options, &cursor, argument, problem)
                             : !take_operand(options, argument, problem)) {
            return false;
        }
    }
    return options->help || options->version || options->list ||
           check_whole(options, cursor.given, problem);
}
