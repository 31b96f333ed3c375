#include "app/profile/opponent.h"

static const int BODY_STEPS_IN_A_FRAME = 50000;

void opponent_start_scene(Opponent *opponent, const Source *source, bool on_ladder,
                          LwCrowdOptions crowd)
{
    Document gold;
    Problem missing; /* the course can be played without its ghost */
    rival_free(&opponent->rival);
    opponent->is_challenger = false;
    if (on_ladder && document_load_bundled(&gold, phrase("%s-gold", source->name).text, &missing)) {
        rival_start(&opponent->rival, &gold.scene, crowd);
    }
}

void opponent_take_challenge(Opponent *opponent, const Scene *replay, LwCrowdOptions crowd)
{
    rival_start(&opponent->rival, replay, crowd);
    opponent->is_challenger = true;
}

bool opponent_advance(Opponent *opponent)
{
    Rival *rival = &opponent->rival;
    const bool in_vain = !rival_advance(rival, BODY_STEPS_IN_A_FRAME) && !rival->has_result &&
                         opponent->is_challenger;
    opponent->is_challenger &= !in_vain;
    return !in_vain;
}

Pacer opponent_pacer(const Opponent *opponent, const Scene *scene, const Record *best)
{
    const Rival *rival = &opponent->rival;
    if (!rival->has_result) {
        return (Pacer){0};
    }
    if (opponent->is_challenger) {
        return (Pacer){.ghost = &rival->ghost, .pace = 1, .challenge = &rival->result};
    }
    /* The gold run, slowed so that it arrives on the medal's time. */
    const Medal next = (best ? best->medal : MEDAL_NONE) + 1;
    if (next > MEDAL_GOLD || scene->medals[next] == 0) {
        return (Pacer){0};
    }
    return (Pacer){
        .ghost = &rival->ghost, .pace = rival->result.best / scene->medals[next], .medal = next};
}
