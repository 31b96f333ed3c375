/* Runs a scene with no window. */
#include "cli/commands.h"
#include "platform/process.h"
#include "platform/threads.h"
#include "sim/replay/challenge.h"
#include "sim/report/report.h"

static bool simulate(const Options *options, Timeline *timeline, Capture *capture, Problem *problem)
{
    bool warned = false;
    bool ok = capture_tick(capture, timeline->world, problem);
    while (ok && !timeline_at_end(timeline, options->launch.ticks) && !process_interrupted()) {
        if (options->launch.outputs.record && timeline_is_full(timeline)) {
            return fail_with(problem,
                             "%s: the recording ends at tick %d, with as much as a file may hold",
                             options->launch.outputs.record, timeline_tick(timeline));
        }
        timeline_step(timeline);
        ok = capture_tick(capture, timeline->world, problem);
        const Notice *gave_up = world_find_notice(timeline->world, NOTICE_GAVE_UP);
        if (gave_up) {
            complain(phrase("warning: at tick %d a goto gave up, %s", timeline_tick(timeline),
                            gave_up_reason(gave_up->other))
                         .text);
        }
        if (timeline->diverged_tick >= 0 && !warned) {
            complain(divergence_warning(timeline).text);
            warned = true;
        }
    }
    Problem warning;
    if (ok && run_is_over(&timeline->world->state.run) &&
        !challenge_check_result(timeline->world, &warning)) {
        complain(phrase("warning: %.200s", warning.text).text);
    }
    return ok;
}

bool command_sim(const Options *options, Document *read, Problem *problem)
{
    Capture capture;
    for (int seat = 1; mode_is_match(read->scene.mode) && seat < read->source.seating.count;
         seat++) {
        read->scene.seating.bots[seat] = SKILL_NORMAL; /* nobody is at the controls */
    }
    if (read->scene.map && !read->scene.map->is_csv) {
        complain(read->scene.map->taken.text);
    }
    if (!capture_open(&capture, &options->launch.outputs, &read->source,
                      !options->summary && !options->launch.outputs.trace, problem)) {
        return false;
    }
    if (options->launch.outputs.record) {
        process_catch_interrupts();
    }
    ThreadPool *pool = thread_pool_create(options->launch.threads);
    TimelineOptions setup = {.crowd = thread_pool_options(pool),
                             .keep_all = options->launch.outputs.record != NULL};
    setup.crowd.portable = options->portable;
    Timeline *timeline = timeline_create(&read->scene, setup);

    bool ok = simulate(options, timeline, &capture, problem);
    Problem later;
    ok = capture_close(&capture, timeline, ok ? problem : &later) && ok;
    if (ok && process_interrupted()) {
        ok = fail_with(problem, "interrupted at tick %d; the recording is whole up to there",
                       timeline_tick(timeline));
    }
    if (ok && options->summary) {
        Text summary = {0};
        summary_write(timeline->world, &summary);
        ok = print_and_free(&summary, problem);
    }
    timeline_destroy(timeline);
    thread_pool_destroy(pool);

    if (ok && options->launch.outputs.screenshot) {
        Launch picture_only = options->launch;
        picture_only.outputs.record = NULL;
        picture_only.outputs.trace = NULL;
        ok = command_screenshot(&picture_only, problem);
    }
    return ok;
}
