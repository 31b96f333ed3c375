#include <stddef.h>

#include "movement/laws/law.h"

/* In the order of LwMover. */
/* clang-format off */
#define EACH_LAW(row) \
    row(LW_SHIP_LAW) \
    row(LW_WALKER_LAW) \
    row(LW_CONTROLLER_LAW) \
    row(LW_RUNNER_LAW) \
    row(LW_VEHICLE_LAW) \
    /* A new law goes above this line. */
/* clang-format on */

#define DECLARE(law) extern const LwLaw law;
#define LIST(law) &(law),

EACH_LAW(DECLARE)

const LwLaw *const LW_LAWS[LW_MOVER_END - LW_SHIP] = {EACH_LAW(LIST)};

const LwMoverInfo *lw_mover_info(LwMover mover)
{
    return mover >= LW_SHIP && mover < LW_MOVER_END ? &LW_LAWS[mover - LW_SHIP]->info : NULL;
}
