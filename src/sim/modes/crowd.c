/* The crowd: the scene's last group runs in five rings, which overlap like the petals of a rosette.
 *
 * Every ring goes the same way round the middle of the field. So wherever two streams cross, both
 * gain by moving on, and no knot of bodies can hold itself still. */
#include "sim/modes/crowd.h"

enum {
    SMALLEST_FIELD = 400, /* characters; fewer get the same room */
    DENSEST_FIELD = 10000 /* characters; more get extra room each */
};
static const float RING_OFFSET = 0.5f;     /* ring radii from the field's centre to a ring's */
static const float STREAM_WIDTH = 0.16f;   /* ring radii */
static const float COVERED_SHARE = 0.24f;  /* of a stream, by its characters */
static const float PACE_SPREAD = 0.08f;    /* of the top speed, either way */
static const float LANE_PULL = 2;          /* px/s back to its lane, for each px astray */
static const float STEEPEST_RETURN = 1.2f; /* largest ratio of return speed to forward speed */
static const float WARNING_TIME = 0.6f;    /* s ahead of a boosting player that is cleared */
static const float CLEARANCE = 150;        /* px cleared on each side of the player's path */

static const Group *characters(const World *world)
{
    return &world->scene->groups[world->scene->group_count - 1];
}

/* The field's area, in units of one character's area in a small crowd. It grows faster than the
 * count above DENSEST_FIELD, since wide streams would otherwise jam at the crossings. */
static float room_for(int count)
{
    float excess = lw_max((float)count / DENSEST_FIELD, 1);
    return (float)max_int(count, SMALLEST_FIELD) * sqrtf(sqrtf(excess));
}

static float ring_radius(const World *world)
{
    float body = characters(world)->tuning.body.radius;
    float room = room_for(crowd_size(world));
    return body * sqrtf(room / (2 * CROWD_STREAMS * STREAM_WIDTH * COVERED_SHARE));
}

LwVec2 crowd_field_centre(const World *world)
{
    return characters(world)->position;
}

float crowd_field_radius(const World *world)
{
    return ring_radius(world) * (RING_OFFSET + 1 + STREAM_WIDTH / 2);
}

/* How far from its ring's centre a character runs, in ring radii. Stepping by the golden ratio
 * spreads those that follow one another evenly across the stream. */
static float lane_of(int member)
{
    uint32_t golden_steps = (uint32_t)(member / CROWD_STREAMS) * 0x9E3779B9u;
    return 1 + STREAM_WIDTH * ((float)(golden_steps >> 8) * 0x1p-24f - 0.5f);
}

/* A character's home is the centre of its ring. */
static void line_up(World *world)
{
    const int first = characters(world)->first;
    const int count = crowd_size(world);
    const float radius = ring_radius(world);
    for (int member = 0; member < count; member++) {
        float ring_turn = (float)(member % CROWD_STREAMS) / CROWD_STREAMS - 0.25f;
        LwVec2 home = lw_add_scaled(crowd_field_centre(world), lw_direction(2 * LW_PI * ring_turn),
                                    RING_OFFSET * radius);
        LwVec2 outward = lw_direction(2 * LW_PI * (float)member / (float)count);
        world_place(world, first + member, lw_add_scaled(home, outward, lane_of(member) * radius));
        world->minds[first + member].home = home;

        LwBody *body = &world->bodies[first + member];
        body->speed_scale = lw_random_between(&world->minds[first + member].random, 1 - PACE_SPREAD,
                                              1 + PACE_SPREAD);
        body->facing = lw_perp(outward);
        body->velocity = lw_scale(body->facing, lw_body_top_speed(body));
    }
}

/* The unit direction that follows a lane of this radius round `home`. */
static LwVec2 along_lane(const LwBody *body, LwVec2 home, float lane, float speed)
{
    LwVec2 offset = lw_sub(body->position, home);
    LwVec2 outward = lw_unit_or(offset, lw_vec2(1, 0));
    float pull = (lane - lw_length(offset)) * LANE_PULL / lw_max(speed, 1);
    float slope = lw_clamp(pull, -STEEPEST_RETURN, STEEPEST_RETURN);
    return lw_unit(lw_add_scaled(lw_perp(outward), outward, slope));
}

/* The way out of a boost's path: 1 long on the path, and shrinking to zero at CLEARANCE. */
static LwVec2 escape_from(const LwBody *player, const LwBody *body)
{
    LwVec2 end = lw_add_scaled(player->position, player->velocity, WARNING_TIME);
    float share = lw_segment_share(player->position, end, body->position);
    LwVec2 away = lw_sub(body->position, lw_lerp(player->position, end, share));
    float alarm = lw_max(1 - lw_length(away) / (player->settings->radius + CLEARANCE), 0);
    return lw_scale(lw_unit_or(away, lw_perp(player->facing)), alarm);
}

static void steer_range(void *context, int begin, int end)
{
    const float urgency = 6;       /* weight of escaping, relative to following the lane */
    const float startling = 0.35f; /* alarm at which a character boosts too */
    World *world = context;
    const LwBody *player = world_player(world);
    const int first = characters(world)->first;
    const float radius = ring_radius(world);
    for (int i = first + begin; i < first + end; i++) {
        const LwBody *body = &world->bodies[i];
        if (body == player) {
            continue;
        }
        float speed = lw_body_top_speed(body);
        LwVec2 way = along_lane(body, world->minds[i].home, lane_of(i - first) * radius, speed);
        if (player->boost_ticks > 0) {
            LwVec2 escape = escape_from(player, body);
            way = lw_unit(lw_add_scaled(way, escape, urgency));
            world->inputs[i].boost = lw_length_squared(escape) > startling * startling;
        }
        world->inputs[i].stick = lw_body_stick_for(body, lw_scale(way, speed), world->dt);
    }
}

static void steer(World *world)
{
    lw_crowd_for_each(world->crowd, crowd_size(world), steer_range, world);
}

static LwVec2 scaled_about(LwVec2 centre, LwVec2 point, float scale)
{
    return lw_add_scaled(centre, lw_sub(point, centre), scale);
}

/* Everyone who is not in the crowd keeps their place in the field as it grows or shrinks. */
static void scale_others(World *world, float scale)
{
    for (int i = 0; i < characters(world)->first; i++) {
        LwBody *body = &world->bodies[i];
        body->position = scaled_about(crowd_field_centre(world), body->position, scale);
        world->previous[i] = body->position;
    }
}

float crowd_field_scale(const World *world)
{
    return sqrtf(room_for(crowd_size(world)) / room_for(characters(world)->count));
}

static void start(World *world)
{
    scale_others(world, crowd_field_scale(world)); /* a restart keeps the size of the crowd */
    line_up(world);
}

/* Scales an obstacle about the field's centre, clamped to what a scene file can hold. */
static Obstacle scaled_obstacle(const World *world, Obstacle obstacle, float scale)
{
    obstacle.centre =
        storable_point(scaled_about(crowd_field_centre(world), obstacle.centre, scale));
    if (obstacle.radius > 0) {
        obstacle.radius = lw_clamp(obstacle.radius * scale, 1, LARGEST_OBSTACLE);
    }
    return obstacle;
}

Obstacle crowd_obstacle_for_scene(const World *world, Obstacle obstacle)
{
    return scaled_obstacle(world, obstacle, 1 / crowd_field_scale(world));
}

static void resize(World *world, int count)
{
    float before = crowd_field_scale(world);
    world_resize_last_group(world, count);
    float scale = crowd_field_scale(world) / before;
    for (int i = 0; i < world->level.circle_count; i++) {
        const Obstacle scaled = scaled_obstacle(world, world->level.circles[i], scale);
        world_set_shape(world, LW_FIRST_CIRCLE + i, lw_circle(scaled.centre, scaled.radius));
    }

    world->state.autopilot.active = false;
    scale_others(world, scale);
    line_up(world);
}

static bool check(const Scene *scene, Problem *problem)
{
    if (scene->group_count < 2) {
        return fail_with(problem, "the crowd mode needs a [body] for the player, and after it a "
                                  "[body] with a count for the crowd");
    }
    if (!lw_is_zero(scene->size)) {
        return fail_with(problem, "the crowd's field grows with the crowd; leave out the size");
    }
    return true;
}

const Mode CROWD_MODE = {
    .name = "crowd",
    .scoring = SCORING_NONE,
    .check = check,
    .start = start,
    .steer = steer,
    .resize = resize,
};
