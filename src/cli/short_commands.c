/* The commands that do one short job and print its result. */
#include <stdlib.h>

#include "app/catalogue/catalogue.h"
#include "app/outputs/export_files.h"
#include "cli/commands.h"
#include "platform/process.h"
#include "platform/threads.h"
#include "sim/bench/bench.h"
#include "sim/scene/daily.h"
#include "sim/tuning/feel.h"

/* One line each, starting with the name that opens it. */
bool command_list(Problem *problem)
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

bool command_feel(const Options *options, Problem *problem)
{
    Document read;
    if (!document_load(&read, options->launch.scene, &options->launch.overrides, problem)) {
        return false;
    }
    const LwSettings *settings = &read.scene.groups[0].tuning.body;
    Text out = {0};
    text_printf(&out, "mover: %s\n", mover_name(settings->mover));
    for (FeelFigure figure = 0; figure < FEEL_FIGURE_COUNT; figure++) {
        if (feel_applies(settings, figure)) {
            float value = feel_measure(settings, figure, 1 / (float)read.scene.tick_rate);
            text_printf(&out, "%s: %s\n", feel_info(figure)->name, feel_text(figure, value).text);
        }
    }
    scene_free(&read.scene);
    return print_and_free(&out, problem);
}

bool command_export(const Options *options, Problem *problem)
{
    Document read;
    if (!document_load(&read, options->launch.scene, &options->launch.overrides, problem)) {
        return false;
    }
    const Group *first = &read.scene.groups[0];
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
    scene_free(&read.scene);
    return ok;
}

bool command_bench(const Options *options, Problem *problem)
{
    ThreadPool *pool = thread_pool_create(max_int(options->launch.threads, 1));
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
    bench_run(&bench, &out);
    text_printf(&out, "threads: %d\n", thread_pool_size(pool));
    thread_pool_destroy(pool);
    return print_and_free(&out, problem);
}
