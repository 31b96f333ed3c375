/* --record and --trace. */
#ifndef APP_SESSION_CAPTURE_H
#define APP_SESSION_CAPTURE_H

#include "app/outputs/outputs.h"
#include "sim/replay/timeline.h"

/* Zeroed, it captures nothing. */
typedef struct Capture {
    const char *record_path;
    Stream *trace;
    bool watchable; /* the trace goes to a file, not to standard output */
    Text rows;      /* not yet written */
    int next_tick;  /* the next tick to trace */
    bool begun;     /* the trace file has been truncated for this run */
    bool rewritten; /* ticks that were traced have since been resimulated */
} Capture;

/* Fails before play starts if a path cannot be written or would overwrite the scene. */
bool capture_open(Capture *capture, const Outputs *outputs, const Source *source,
                  bool trace_to_stdout, Problem *problem);

static inline bool capture_is_active(const Capture *capture)
{
    return capture->record_path || capture->trace;
}

/* Call at tick 0 and after every new tick. After a failure the trace is given up. */
bool capture_tick(Capture *capture, const World *world, Problem *problem);

/* Writes the recording, and finishes the trace so that the two agree. */
bool capture_close(Capture *capture, const Timeline *timeline, Problem *problem);

/* For a game that never started: leaves the files as they were. */
void capture_abandon(Capture *capture);

Problem divergence_warning(const Timeline *timeline);

#endif
