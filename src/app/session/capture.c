#include "app/session/capture.h"

#include "sim/report/report.h"
#include "sim/scene/scene_file.h"

enum {
    FLUSH_SIZE = 1 << 15 /* bytes */
};

bool capture_open(Capture *capture, const Outputs *outputs, const Source *source,
                  bool trace_to_stdout, Problem *problem)
{
    *capture = (Capture){0};
    if (!outputs_check(outputs, source, problem)) {
        return false;
    }
    if (outputs->record && !check_writable(outputs->record, problem)) {
        return false;
    }
    if (outputs->trace || trace_to_stdout) {
        capture->trace = stream_open(outputs->trace, problem);
        if (!capture->trace) {
            return false;
        }
    }
    capture->watchable = outputs->trace != NULL;
    capture->record_path = outputs->record;
    return true;
}

static void drop_trace(Capture *capture)
{
    stream_close(capture->trace);
    capture->trace = NULL;
    text_free(&capture->rows);
}

static bool flush_rows(Capture *capture, Problem *problem)
{
    bool ready = capture->begun || stream_empty(capture->trace, problem);
    capture->begun = true;
    if (!ready || !stream_write(capture->trace, &capture->rows, problem)) {
        drop_trace(capture);
        return false;
    }
    text_clear(&capture->rows);
    return true;
}

bool capture_tick(Capture *capture, const World *world, Problem *problem)
{
    int tick = world->state.tick;
    capture->rewritten |= tick != capture->next_tick;
    if (!capture->trace || capture->rewritten) {
        return true;
    }
    if (tick == 0) {
        text_add(&capture->rows, TRACE_HEADER);
    }
    trace_write_rows(world, &capture->rows);
    capture->next_tick++;
    /* Flush a trace file five times a second, for any program that is following it. */
    bool due = capture->watchable && tick % (world->scene->tick_rate / 5) == 0;
    due |= capture->rows.length >= FLUSH_SIZE;
    return tick == 0 || !due || flush_rows(capture, problem);
}

/* A rewind invalidates the rows already traced, so rewrite the trace by replaying the log. */
static bool trace_again(Capture *capture, const Timeline *timeline, Problem *problem)
{
    capture->begun = false;
    text_clear(&capture->rows);
    capture->next_tick = 0;
    capture->rewritten = false;

    Scene recording = timeline_recording(timeline);
    Timeline *again =
        timeline_create(&recording, (TimelineOptions){.crowd = timeline->options.crowd});
    bool ok = capture_tick(capture, again->world, problem);
    while (ok && timeline_tick(again) < recording.ticks) {
        timeline_step(again);
        ok = capture_tick(capture, again->world, problem);
    }
    timeline_destroy(again);
    return ok;
}

bool capture_close(Capture *capture, const Timeline *timeline, Problem *problem)
{
    bool ok = true;
    if (capture->record_path) {
        Text text = {0};
        timeline_write_recording(timeline, &text);
        ok = write_atomically(capture->record_path, text.chars, text.length, problem);
        text_free(&text);
    }
    Problem later;
    Problem *first = ok ? problem : &later;
    if (capture->trace &&
        (capture->rewritten || capture->next_tick != timeline_tick(timeline) + 1)) {
        ok &= trace_again(capture, timeline, first);
    }
    if (capture->trace) {
        ok &= flush_rows(capture, first);
    }
    capture_abandon(capture);
    return ok;
}

void capture_abandon(Capture *capture)
{
    drop_trace(capture);
    *capture = (Capture){0};
}

Problem divergence_warning(const Timeline *timeline)
{
    Problem warning;
    problem_format(&warning,
                   "warning: playback disagrees with the recording's check at tick %d; "
                   "the scene or the physics has changed since it was made%s",
                   timeline->diverged_tick,
                   timeline->world->scene->rules == SCENE_FORMAT
                       ? ""
                       : ". It plays by an earlier release's rules until you delete its checks");
    return warning;
}
