/* A new mode is a file that defines a Mode, and a row here. */
#include "sim/modes/mode.h"

#define EACH_MODE(row)                                                                         \
    row(FREE_MODE) row(CROWD_MODE) row(GRAZE_MODE) row(SLALOM_MODE) row(DOCKING_MODE)          \
        row(HERDING_MODE) row(THICKET_MODE) row(COURSE_MODE) row(ENDLESS_MODE) row(HORDE_MODE) \
            row(SUMO_MODE) row(RACE_MODE)

#define DECLARE(mode) extern const Mode mode;
#define ADDRESS(mode) &(mode),

EACH_MODE(DECLARE)
static const Mode *const MODES[] = {EACH_MODE(ADDRESS)};

/* Plays as no mode does. It also marks a file with one body as a scene, and not a tuning. */
const Mode FREE_MODE = {.name = "free"};

enum {
    MODE_COUNT = sizeof MODES / sizeof(const Mode *)
};

int mode_count(void)
{
    return MODE_COUNT;
}

const Mode *mode_at(int index)
{
    return MODES[index];
}

bool mode_read(const char *name, const Mode **mode, Problem *problem)
{
    const char *names[MODE_COUNT];
    for (int i = 0; i < MODE_COUNT; i++) {
        names[i] = MODES[i]->name;
    }
    int index = 0;
    const bool ok = read_choice(name, "mode", NAMES_OF(names), &index, problem);
    *mode = MODES[index];
    return ok;
}
