/* Keeping a place beside other bodies: interpose and follow_leader. */
#include "movement/geometry.h"
#include "movement/steering/shared.h"

LwVec2 lw_interpose(LwAgent *agent, LwVec2 steering)
{
    const LwTarget *threat = &agent->target;
    if (!threat->present) {
        return steering;
    }
    LwTarget ward = agent->ward.present ? agent->ward : lw_target_point(agent->mind->home);
    LwVec2 middle = lw_lerp(threat->position, ward.position, 0.5f);
    LwVec2 drift = lw_lerp(threat->velocity, ward.velocity, 0.5f);
    return lw_want_slot(agent, steering, middle, drift);
}

/* How much the body is in the way of an oncoming leader, from 0 to 1. */
static float obstruction(const LwAgent *agent, LwVec2 offset, float room)
{
    const float warning_time = 1; /* s */
    const LwTarget *leader = &agent->target;
    float speed = lw_length(leader->velocity);
    float ahead = lw_dot(offset, leader->facing);
    float aside = fabsf(lw_cross(leader->facing, offset));
    if (ahead <= 0) {
        return 0;
    }
    float in_line = lw_clamp(3 * (1 - aside / room), 0, 1);
    float soon = lw_clamp(3 * (1 - ahead / (room + speed * warning_time)), 0, 1);
    float moving = lw_min(speed * warning_time / room, 1);
    return in_line * soon * moving;
}

/* A clear point `room` px from the leader, a limited angle round toward the leader's back. Heading
 * straight for the back would lead through the leader. */
static LwVec2 place_behind(const LwAgent *agent, LwVec2 offset, float room)
{
    const float widest_swing = 0.9f; /* radians */
    const int tries = 4;
    const LwTarget *leader = &agent->target;
    LwVec2 back = lw_scale(leader->facing, -1);
    LwVec2 bearing = lw_unit_or(offset, lw_vec2(1, 0));
    float to_back = lw_signed_angle(bearing, back);
    float swing = lw_clamp(to_back, -widest_swing, widest_swing);

    LwProbe spot = lw_body_probe(agent->body);
    for (int i = 0; i < tries; i++) {
        LwVec2 spoke = lw_rotate(bearing, lw_direction(swing));
        spot.centre = lw_add_scaled(leader->position, spoke, room);
        if (lw_arena_clearance(agent->arena, spot, 1) > 0) {
            return spot.centre;
        }
        swing /= 2;
    }
    spot.centre = lw_add_scaled(leader->position, bearing, room);
    return lw_arena_free_point(agent->arena, spot);
}

LwVec2 lw_follow_leader(LwAgent *agent, LwVec2 steering)
{
    const LwTarget *leader = &agent->target;
    if (!leader->present) {
        return steering;
    }
    const LwBody *body = agent->body;
    float room = leader->radius + body->settings->radius + agent->settings->follow_distance;
    LwVec2 offset = lw_sub(body->position, leader->position);
    LwVec2 place = place_behind(agent, offset, room);
    LwVec2 following = lw_want_slot(agent, steering, place, leader->velocity);

    float side = lw_cross(leader->facing, offset) < 0 ? -1 : 1;
    LwVec2 dodging = lw_want_heading(agent, steering, lw_scale(lw_perp(leader->facing), side), 1);
    return lw_lerp(following, dodging, obstruction(agent, offset, room));
}
