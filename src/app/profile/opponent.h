/* Whom the player races besides their own best: a challenger, or else the next medal. */
#ifndef APP_PROFILE_OPPONENT_H
#define APP_PROFILE_OPPONENT_H

#include "app/profile/profile.h"
#include "sim/replay/rival.h"
#include "view/frame.h"

/* Zeroed, there is none. */
typedef struct Opponent {
    Rival rival;
    bool is_challenger;
} Opponent;

/* Sets the opponent for a new scene: the gold run for a ladder course, otherwise none. */
void opponent_start_scene(Opponent *opponent, const Source *source, bool on_ladder,
                          LwCrowdOptions crowd);

/* Takes over the replay's memory. */
void opponent_take_challenge(Opponent *opponent, const Scene *replay, LwCrowdOptions crowd);

/* Whether the opponent's replay is still being simulated. The game waits until it is done. */
static inline bool opponent_is_coming(const Opponent *opponent)
{
    return opponent->rival.timeline != NULL;
}

/* Simulates about one frame's share of the replay. False if a challenge gave no result. */
bool opponent_advance(Opponent *opponent);

/* The opponent as a ghost to draw. `best` is the player's record, and may be NULL. */
Pacer opponent_pacer(const Opponent *opponent, const Scene *scene, const Record *best);

#endif
