#include "platform/background.h"

#include <stdlib.h>

#include <SDL.h>

#include "base/common.h"

struct Background {
    bool (*step)(void *context);
    void *context;
    SDL_Thread *thread;
    SDL_atomic_t done;
};

static int SDLCALL run(void *context)
{
    Background *background = context;
    while (background->step(background->context)) {
    }
    SDL_AtomicSet(&background->done, 1);
    return 0;
}

Background *background_start(bool (*step)(void *context), void *context)
{
    const size_t stack = 2 << 20; /* bytes; paths and lines are passed by value */
    Background *background = allocate(1, sizeof *background);
    *background = (Background){.step = step, .context = context};
    background->thread = SDL_CreateThreadWithStackSize(run, "background", stack, background);
    if (!background->thread) {
        run(background);
    }
    return background;
}

bool background_is_done(Background *background)
{
    return SDL_AtomicGet(&background->done) != 0;
}

void background_finish(Background *background)
{
    SDL_WaitThread(background->thread, NULL);
    free(background);
}
