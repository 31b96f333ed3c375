/* The marks that a sliding vehicle leaves on the ground. */
#include "view/frame.h"

static const float FAINTEST_SLIDE = 45;   /* px/s sideways */
static const float STRONGEST_SLIDE = 180; /* px/s */

void skids_lay(Skids *skids, const World *world)
{
    for (int i = 0; i < min_int(world_twin(world), MOST_WATCHED); i++) {
        const LwBody *body = &world->bodies[i];
        const LwSettings *settings = body->settings;
        const float slide = fabsf(lw_cross(body->facing, body->velocity));
        /* With no grip at all, nothing touches the ground. */
        const bool has_tyres = lw_mover_info(settings->mover)->has_heading && settings->grip > 0;
        if (body->absent || !has_tyres || slide < FAINTEST_SLIDE) {
            continue;
        }
        const LwVec2 axle = lw_add_scaled(body->position, body->facing, -0.6f * settings->radius);
        skids->marks[skids->next] = (Skid){
            .from = lw_add_scaled(axle, body->velocity, -world->dt),
            .to = axle,
            .half_axle = lw_scale(lw_perp(body->facing), 0.72f * settings->radius),
            .strength = lw_min(slide / STRONGEST_SLIDE, 1),
        };
        skids->next = (skids->next + 1) % MOST_SKIDS;
    }
}

void skids_draw(const Skids *skids, const Canvas *ground)
{
    for (int i = 0; i < MOST_SKIDS; i++) {
        const Skid *skid = &skids->marks[i];
        if (skid->strength <= 0 || !canvas_sees(ground, skid->to, 60)) {
            continue;
        }
        const Colour colour = fade(INK_DIM, 0.5f * skid->strength);
        const float width = 0.35f * lw_length(skid->half_axle);
        for (int side = -1; side <= 1; side += 2) {
            const LwVec2 wheel = lw_scale(skid->half_axle, (float)side);
            draw_line(ground, lw_add(skid->from, wheel), lw_add(skid->to, wheel), width, colour);
        }
    }
}
