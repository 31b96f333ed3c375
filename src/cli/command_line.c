/* Runs the command that the arguments name, and returns the exit status. The short commands are
 * also implemented here: list, feel, export and bench. */
#include <string.h>

#include "app/catalogue/catalogue.h"
#include "cli/commands.h"
#include "platform/process.h"
#include "platform/threads.h"
#include "sim/bench/bench.h"
#include "sim/scene/daily.h"
#include "sim/tuning/feel.h"

/* Prints one line per bundled file, starting with the name that opens it. */
static bool command_list(Problem *problem)
{
    static const char line[] = "%-18s %-7s %s\n";
    Text out = {0};
    bool ok = true;
    for (BundledKind kind = 0; ok && kind < BUNDLED_KIND_COUNT; kind++) {
        Catalogue catalogue = {0};
        ok = catalogue_read(&catalogue, kind, problem);
        for (int i = 0; i < catalogue.count; i++) {
            const Document *entry = &catalogue.entries[i];
            text_printf(&out, line, entry->source.name, bundled_noun(kind), entry->scene.about);
        }
        catalogue_free(&catalogue);
    }
    text_printf(&out, line, DAILY_NAME, bundled_noun(BUNDLED_SCENE),
                "A new course each day, the same for everyone.");
    ok = ok && print_and_free(&out, problem);
    text_free(&out);
    return ok;
}

static bool command_feel(const Scene *scene, Problem *problem)
{
    const LwSettings *settings = &scene->groups[0].tuning.body;
    Text out = {0};
    text_printf(&out, "mover: %s\n", mover_name(settings->mover));
    for (FeelFigure figure = 0; figure < FEEL_FIGURE_COUNT; figure++) {
        if (feel_applies(settings, figure)) {
            float value = feel_measure(settings, figure, 1 / (float)scene->tick_rate);
            text_printf(&out, "%s: %s\n", feel_info(figure)->name, feel_text(figure, value).text);
        }
    }
    return print_and_free(&out, problem);
}

static bool command_export(const Options *options, const Group *first, Problem *problem)
{
    ExportJob job = {options->target,
                     &first->tuning.body,
                     first->name,
                     options->out,
                     options->launch.outputs.force,
                     {options->class_prefix, options->pixels_per_unit}};
    Text written = {0};
    bool ok = export_files(&job, &written, problem) && print_and_free(&written, problem);
    Text omitted = {0};
    export_name_omissions(&omitted, job.target, job.settings, first->link_count > 0);
    if (ok && omitted.length > 0) {
        text_printf(&written, "this export leaves out: %s", omitted.chars);
        complain(written.chars);
    }
    text_free(&omitted);
    text_free(&written);
    return ok;
}

static bool command_bench(const Options *options, Problem *problem)
{
    ThreadPool *pool = thread_pool_create(options->launch.threads);
    const Workload *workload = workload_at(options->workload);
    BenchOptions bench = {
        .workload = workload,
        .warm_up = options->warm_up >= 0 ? options->warm_up : workload->warm_up,
        .agents = options->agents,
        .ticks = options->launch.ticks > 0 ? options->launch.ticks : workload->ticks,
        .seed = options->seed,
        .crowd = thread_pool_options(pool),
        .seconds = clock_seconds,
    };
    bench.crowd.portable = options->portable;
    Text out = {0};
    bench_write(&bench, bench_measure(&bench, bench_own_engine()), &out);
    text_printf(&out, "threads: %d\n", thread_pool_size(pool));
    thread_pool_destroy(pool);
    return print_and_free(&out, problem);
}

static bool run_on_scene(const Options *options, Problem *problem)
{
    Document read;
    if (!document_load(&read, options->launch.scene, &options->launch.overrides, problem)) {
        return false;
    }
    bool ok = false;
    if (options->command == COMMAND_SIM) {
        ok = command_sim(options, &read, problem);
    } else if (options->command == COMMAND_FEEL) {
        ok = command_feel(&read.scene, problem);
    } else {
        ok = command_export(options, &read.scene.groups[0], problem);
    }
    scene_free(&read.scene);
    return ok;
}

static bool run(const Options *options, GameRunner play, Problem *problem)
{
    Text text = {0};
    if (options->help) {
        write_help(&text);
        return print_and_free(&text, problem);
    }
    if (options->version) {
        text_add(&text, "leeway " LEEWAY_VERSION "\n");
        return print_and_free(&text, problem);
    }
    if (options->list) {
        return command_list(problem);
    }
    if (options->command != COMMAND_PLAY) {
        return options->command == COMMAND_BENCH ? command_bench(options, problem)
                                                 : run_on_scene(options, problem);
    }
    return options->launch.outputs.screenshot ? command_screenshot(&options->launch, problem)
                                              : play(&options->launch, problem);
}

/* Whether a message starts with FILE:LINE:. Editors look for that at the start of a line. */
static bool names_a_line(const char *message)
{
    const char *end = strstr(message, ": ");
    const char *digits = end;
    while (digits && digits > message && isdigit((unsigned char)digits[-1])) {
        digits--;
    }
    return digits && digits < end && digits > message && digits[-1] == ':';
}

int command_line_run(int count, char **arguments, GameRunner play)
{
    Options options;
    Problem problem;
    if (!options_parse(&options, count, arguments, &problem)) {
        complain(problem.text);
        write_standard_error("Try leeway --help.\n");
        return EXIT_USAGE;
    }
    if (run(&options, play, &problem)) {
        return EXIT_DONE;
    }
    if (names_a_line(problem.text)) {
        write_standard_error(problem.text);
        write_standard_error("\n");
    } else {
        complain(problem.text);
    }
    if (options.command == COMMAND_PLAY) {
        alert_if_unseen(problem.text);
    }
    return EXIT_FAILED;
}
