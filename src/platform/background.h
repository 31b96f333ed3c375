/* Long work that must not hold up a frame. */
#ifndef PLATFORM_BACKGROUND_H
#define PLATFORM_BACKGROUND_H

#include <stdbool.h>

typedef struct Background Background;

/* Calls `step` until it returns false: on a thread of its own, or in a page for a few ms at each
 * background_is_done. Until then the context is the step's alone. */
Background *background_start(bool (*step)(void *context), void *context);
bool background_is_done(Background *background);

/* Waits for the end, and frees it. */
void background_finish(Background *background);

#endif
