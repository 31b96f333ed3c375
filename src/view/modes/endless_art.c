/* Endless's clock and words. */
#include "sim/modes/endless.h"
#include "view/modes/parts.h"

/* Draws a figure of eight as Endless's thumbnail, since it has no marks until it is played. */
static void draw_loop(const Canvas *plan, LwVec2 size, float unit)
{
    LwVec2 points[48];
    for (int i = 0; i < LENGTH_OF(points); i++) {
        const float angle = 2 * LW_PI * (float)i / (float)LENGTH_OF(points);
        points[i] = lw_vec2(size.x * (0.5f + 0.4f * cosf(angle)),
                            size.y * (0.5f + 0.28f * sinf(2 * angle)));
    }
    draw_outline(plan, points, LENGTH_OF(points), 1.6f * unit, fade(LEMON, 0.8f));
}

static Meter meter(const World *world)
{
    const float left = seconds_in(world, endless_of(world)->clock);
    return (Meter){"CLOCK", phrase("%s s", number_fixed(left, 1).text), left / FULL_CLOCK,
                   left < 3 ? CORAL : MINT, true};
}

static Phrase details(const World *world)
{
    const Run *run = &world->state.run;
    return phrase("%s in %d s", run->score == 1 ? "gate" : "gates",
                  (int)seconds_in(world, run->ticks));
}

const ModeArt ENDLESS_ART = {
    .mode = &ENDLESS_MODE,
    .draw_ground = draw_marks,
    .draw_pointers = point_to_next_mark,
    .draw_plan = draw_loop,
    .meter = meter,
    .details = details,
};
