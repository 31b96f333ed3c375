/* The horde game's meter and words. */
#include "view/modes/parts.h"

static void point_to_hot_pits(const Frame *frame)
{
    const Scene *scene = frame->world->scene;
    for (int i = 0; i < scene->patch_count; i++) {
        if (horde_of(frame->world)->pits[i].cold == 0) {
            draw_edge_marker(frame, lw_lerp(scene->patches[i].from, scene->patches[i].to, 0.5f), 8,
                             CORAL);
        }
    }
}

/* The time left, and whether a fire has just gone cold. */
static Message horde_message(const Frame *frame)
{
    const World *world = frame->world;
    const float left = HORDE_TIME - seconds_in(world, world->state.run.ticks);
    if (world->state.run.phase != RUN_PLAYING || left > HORDE_TIME - GOAL_TIME) {
        return (Message){0};
    }
    bool went_cold = false;
    for (int i = 0; i < world->scene->patch_count; i++) {
        went_cold |= seconds_in(world, horde_of(world)->pits[i].cold) > COOLING_TIME - SPLIT_TIME;
    }
    const char *news = went_cold ? ". A fire is full, and cold for a while" : "";
    return message_of(phrase("%d s to go%s", (int)ceilf(left), news), INK);
}

static Meter meter(const World *world)
{
    const float health = horde_of(world)->health;
    return (Meter){"HEALTH", phrase("%d%%", (int)ceilf(100 * health)), health,
                   health < 0.35f ? CORAL : MINT, true};
}

static Phrase details(const World *world)
{
    return phrase("of the horde burnt  ·  you %s %d s",
                  horde_of(world)->health > 0 ? "lasted the" : "were crushed after",
                  (int)seconds_in(world, world->state.run.ticks));
}

static const Pit *pits(const World *world)
{
    return horde_of(world)->pits;
}

const ModeArt HORDE_ART = {
    .mode = &HORDE_MODE,
    .draw_pointers = point_to_hot_pits,
    .meter = meter,
    .message = horde_message,
    .details = details,
    .pits = pits,
};
