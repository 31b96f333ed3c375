/* What each notice and each cue sounds like. Every tune is in one pentatonic scale, so that any
 * two agree when they overlap. */
#ifndef VIEW_SOUND_SOUNDS_H
#define VIEW_SOUND_SOUNDS_H

#include "view/sound/synth.h"
#include "view/sound/voices.h"

/* The last tick's notices, as heard from the played body. */
void play_notices(Voices *voices, const World *world);

void play_cue(Voices *voices, Cue cue);

#endif
