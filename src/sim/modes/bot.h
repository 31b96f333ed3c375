/* Bots have only what a player has: a stick, boost, brake and the gears. The weaker ones
 * decide less often and aim worse. Recordings depend on what they decide. */
#ifndef SIM_MODES_BOT_H
#define SIM_MODES_BOT_H

#include "sim/modes/mode.h"

/* Its input for this tick. `bot->gear` is then the gear that it wants. */
LwInput bot_play(Bot *bot, const World *world, int seat, Skill skill);

/* The nearest unit vector to `way` along which there is ground for `reach` px. */
LwVec2 bot_safe_way(const World *world, int seat, LwVec2 way, float reach, bool minds_gaps);

#endif
