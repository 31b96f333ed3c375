/* --record and --trace. */
#ifndef APP_SESSION_CAPTURE_H
#define APP_SESSION_CAPTURE_H

#include "app/outputs/outputs.h"
#include "sim/replay/timeline.h"

/* Zeroed, it captures nothing. */
typedef struct Capture {
    const char *record_path;
    Stream *trace;
    bool watchable; /* it goes to a file, and not to standard output */
    Text rows;      /* not yet written */
    int next_tick;  /* that the trace is waiting for */
    bool begun;     /* until then, the trace file holds what it held before */
    bool rewritten; /* the past has changed since it was traced */
} Capture;

/* Fails now, before any play is lost, if a path cannot be written or would destroy the scene. */
bool capture_open(Capture *capture, const Outputs *outputs, const Source *source,
                  bool trace_to_stdout, Problem *problem);

static inline bool capture_is_active(const Capture *capture)
{
    return capture->record_path || capture->trace;
}

/* Call at tick 0 and after every new tick. After a failure the trace is given up. */
bool capture_tick(Capture *capture, const World *world, Problem *problem);

/* Writes the recording, and finishes the trace so that it agrees with it. */
bool capture_close(Capture *capture, const Timeline *timeline, Problem *problem);

/* For a game that never started: leaves the files as they were. */
void capture_abandon(Capture *capture);

Problem divergence_warning(const Timeline *timeline);

#endif
