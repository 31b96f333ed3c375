/* Solid contact: swept move-and-slide against rocks and walls. */
#include "movement/arena/sweep.h"
#include "movement/arena/touches.h"
#include "movement/arena/walls.h"
#include "movement/body/step.h"

enum {
    MOST_SLIDES = 6 /* in one tick; motion that is left after them is dropped */
};
static const float SAME_PLACE = 0.01f; /* px between two touches that make one corner */

void lw_report_contact(const LwBody *body, LwContact contact)
{
    LwReport *report = body->report;
    if (!report) {
        return;
    }
    for (int i = 0; i < report->contact_count; i++) {
        LwContact *known = &report->contacts[i];
        bool same_side = contact.obstacle != LW_WALL || lw_dot(known->normal, contact.normal) > 0;
        if (known->obstacle == contact.obstacle && known->shape == contact.shape &&
            known->body == contact.body && same_side) {
            known->impact = lw_max(known->impact, contact.impact);
            return;
        }
    }
    if (report->contact_count < LW_MAX_CONTACTS) {
        report->contacts[report->contact_count++] = contact;
    }
}

static void note_touch(LwBody *body, int shape, LwVec2 normal, LwVec2 slide)
{
    if (body->settings->wall_slide > 0) {
        body->surface = normal;
    }
    if (body->report) {
        lw_report_contact(body, lw_contact_on(body, normal, 0, shape));
        body->report->slide = lw_unit(slide);
    }
}

/* Projects v onto a surface. Returns zero if the result leads into the previous surface
 * (`corner_normal`) or against `original`: either would cause jitter in a corner. */
static LwVec2 deflect(LwVec2 v, LwVec2 normal, LwVec2 corner_normal, LwVec2 original)
{
    if (lw_dot(v, normal) >= 0) {
        return v;
    }
    LwVec2 along = lw_perp(normal);
    LwVec2 slid = lw_scale(along, lw_dot(v, along));
    bool blocked = lw_dot(slid, corner_normal) < 0 || lw_dot(slid, original) <= 0;
    return blocked ? lw_vec2(0, 0) : slid;
}

/* Pushes the body out of a slanted edge. Rounding sinks it a little in each tick, and it would
 * otherwise catch on seams. */
static void stay_on_the_surface(LwBody *body, const LwArena *arena)
{
    const float scale = lw_tolerance_scale(arena, body->settings->radius);
    const float noticeable = 0.008f * scale; /* px */
    const LwTouches touches = lw_edges_touches(arena, lw_body_probe(body), 0.05f * scale);
    if (touches.count == 1 && touches.items[0].gap < -noticeable &&
        touches.items[0].gap > -0.25f * scale) {
        body->position =
            lw_add_scaled(body->position, touches.items[0].normal, -touches.items[0].gap);
    }
}

static void slide_among(LwBody *body, const LwArena *arena, LwVec2 motion, bool rocks)
{
    const LwVec2 first_motion = motion;
    const LwVec2 first_velocity = body->velocity;
    LwHit last = {.obstacle = LW_NOTHING};

    for (int slide = 0; slide < MOST_SLIDES && !lw_is_zero(motion); slide++) {
        LwHit hit = lw_arena_sweep_past(arena, lw_body_probe(body), motion,
                                        rocks ? last.obstacle : LW_EVERY_ROCK);
        if (hit.obstacle == LW_NOTHING) {
            body->position = lw_add(body->position, motion);
            return;
        }
        body->position = lw_add_scaled(body->position, lw_unit(motion), hit.distance);

        if (lw_id_has_edges(hit.shape) && hit.distance == 0) {
            stay_on_the_surface(body, arena);
        }
        bool in_corner =
            hit.distance < SAME_PLACE * lw_tolerance_scale(arena, body->settings->radius) &&
            lw_dot(hit.normal, last.normal) < 0.9999f;
        LwVec2 corner = in_corner ? last.normal : lw_vec2(0, 0);
        motion = deflect(lw_shorten(motion, hit.distance), hit.normal, corner, first_motion);
        note_touch(body, hit.shape, hit.normal, motion);
        body->velocity = deflect(body->velocity, hit.normal, corner, first_velocity);
        last = hit;
    }
}

void lw_slide(LwBody *body, const LwArena *arena, LwVec2 motion)
{
    slide_among(body, arena, motion, true);
}

void lw_slide_between_walls(LwBody *body, const LwArena *arena, LwVec2 motion)
{
    const LwWalls walls = lw_arena_walls(arena);
    if (lw_arena_has_edges(arena)) {
        slide_among(body, arena, motion, false);
    } else {
        body->position = lw_add(body->position, motion);
    }
    LwProbe unconfined = lw_body_probe(body);
    body->position = lw_walls_confine(walls, unconfined);
    for (int side = 0; walls.present && side < LW_WALL_SIDES; side++) {
        if (lw_wall_gap(walls, side, unconfined) < 0) {
            LwVec2 normal = lw_wall_normal(side);
            note_touch(body, 0, normal, lw_clip(motion, normal));
            body->velocity = lw_clip(body->velocity, normal);
        }
    }
}
