/* What `leeway sim` prints: the trace and the summary. */
#ifndef SIM_REPORT_REPORT_H
#define SIM_REPORT_REPORT_H

#include "sim/world/world.h"

#define TRACE_HEADER "tick,body,x,y,vx,vy,heading\n"

/* One row for each body that is present. */
void trace_write_rows(const World *world, Text *out);

void summary_write(const World *world, Text *out);

#endif
