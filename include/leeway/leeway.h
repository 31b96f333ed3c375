/* Leeway's movement library: top-down movers, swept collision, crowds, steering and paths.
 * It needs only the C library and libm, and has no global state. docs/library.md is the manual. */
#ifndef LW_LEEWAY_H
#define LW_LEEWAY_H

#include "leeway/arena.h"
#include "leeway/behaviours.h"
#include "leeway/body.h"
#include "leeway/controller.h"
#include "leeway/crowd.h"
#include "leeway/flow.h"
#include "leeway/maths.h"
#include "leeway/path.h"
#include "leeway/settings.h"
#include "leeway/shapes.h"
#include "leeway/status.h"
#include "leeway/steering.h"
#include "leeway/vec2.h"
#include "leeway/version.h"

#endif
