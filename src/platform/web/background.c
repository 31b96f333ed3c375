#include "platform/background.h"

#include <stdlib.h>

#include "platform/process.h"

static const double SLICE = 0.005; /* s in each frame */

struct Background {
    bool (*step)(void *context);
    void *context;
    bool done;
};

Background *background_start(bool (*step)(void *context), void *context)
{
    Background *background = allocate(1, sizeof *background);
    *background = (Background){step, context, false};
    return background;
}

bool background_is_done(Background *background)
{
    const double end = clock_seconds() + SLICE;
    while (!background->done && clock_seconds() < end) {
        background->done = !background->step(background->context);
    }
    return background->done;
}

void background_finish(Background *background)
{
    while (!background_is_done(background)) {
    }
    free(background);
}
