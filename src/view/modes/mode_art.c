#include "view/modes/parts.h"

extern const ModeArt GRAZE_ART;
extern const ModeArt HORDE_ART;
extern const ModeArt HERDING_ART;
extern const ModeArt ENDLESS_ART;
extern const ModeArt SUMO_ART;
extern const ModeArt SHARED_RACE_ART;

static const ModeArt *const ARTS[] = {&GRAZE_ART,   &HORDE_ART, &HERDING_ART,
                                      &ENDLESS_ART, &SUMO_ART,  &SHARED_RACE_ART};

const ModeArt *art_of(const Mode *mode)
{
    static const ModeArt plain = {0};
    static const ModeArt race = {
        .draw_ground = draw_marks, .draw_pointers = point_to_next_mark, .meter = objectives_meter};
    for (size_t i = 0; i < sizeof ARTS / sizeof(const ModeArt *); i++) {
        if (ARTS[i]->mode == mode) {
            return ARTS[i];
        }
    }
    return mode_is_trial(mode) ? &race : &plain;
}
