/* A body in a crowd is a dart with a wake, or from afar one triangle of light. */
#include "view/scenery/scenery.h"

#include "sim/modes/crowd.h"

static const float SPECK_BELOW = 3.5f;    /* pixels of radius */
static const float SMALLEST_SPECK = 1.5f; /* pixels of radius */
static const float FAINTEST_SPECK = 0.1f; /* of the full light */
static const float WAKE_TIME = 0.25f;     /* s of travel */
static const float LONGEST_WAKE = 10;     /* radii */

typedef struct Dart {
    LwVec2 position;
    LwVec2 ahead; /* px from the centre to the front */
    LwVec2 wake;  /* px from the centre to the end of it */
    Colour colour;
} Dart;

static Colour heading_colour(LwVec2 facing)
{
    Colour across = facing.x > 0 ? CYAN : PINK;
    Colour down = facing.y > 0 ? AMBER : VIOLET;
    return mix(across, down, facing.y * facing.y);
}

/* A point of the dart, in radii ahead and to the right. */
static LwVec2 point_on(const Dart *dart, float ahead, float right)
{
    return lw_add(dart->position, lw_rotate(dart->ahead, lw_vec2(ahead, right)));
}

/* Draws a distant body as one additive triangle. A tiny one is enlarged and dimmed to match. */
static void draw_speck(const Canvas *ground, Dart dart, float pixels)
{
    float enlargement = lw_max(SMALLEST_SPECK / pixels, 1);
    Colour colour = light(dart.colour, lw_clamp(1.2f / enlargement - 0.05f, FAINTEST_SPECK, 1));
    dart.ahead = lw_scale(dart.ahead, enlargement);
    Mesh mesh = mesh_begin(ground, 3, 3, false);
    mesh_vertex(&mesh, point_on(&dart, -4, 0), CLEAR);
    mesh_vertex(&mesh, point_on(&dart, 1, 0.7f), colour);
    mesh_vertex(&mesh, point_on(&dart, 1, -0.7f), colour);
    mesh_triangle(&mesh, 0, 1, 2);
}

static void draw_dart(const Canvas *ground, const Dart *dart)
{
    Mesh mesh = mesh_begin(ground, 4, 6, false);
    mesh_vertex(&mesh, dart->position, light(dart->colour, 0.55f));
    mesh_vertex(&mesh, point_on(dart, -0.3f, 0.6f), CLEAR);
    mesh_vertex(&mesh, lw_add(dart->position, dart->wake), CLEAR);
    mesh_vertex(&mesh, point_on(dart, -0.3f, -0.6f), CLEAR);
    mesh_quad(&mesh, 0, 1, 2, 3);

    LwVec2 points[] = {point_on(dart, 1.1f, 0), point_on(dart, -0.7f, 0.72f),
                       point_on(dart, -0.3f, 0), point_on(dart, -0.7f, -0.72f)};
    draw_polygon(ground, points, LENGTH_OF(points), dart->colour);
}

void draw_darts(const Frame *frame, int group)
{
    const World *world = frame->world;
    const Colour streams[CROWD_STREAMS] = {BLUE, PINK, MINT, VIOLET, ORANGE};
    const bool in_streams =
        mode_is_crowd(world->scene->mode) && group == world->scene->group_count - 1;
    const int first = world->scene->groups[group].first;
    const int end = world_group_end(world, group);
    for (int i = first; i < end; i++) {
        const LwBody *body = &world->bodies[i];
        const float radius = body->settings->radius;
        if (body->absent || i == world_played(world) ||
            !canvas_sees(&frame->ground, body->position, LONGEST_WAKE * radius + 60)) {
            continue;
        }
        Dart dart = {
            .position = frame_position(frame, i),
            .ahead = lw_scale(body->facing, radius),
            .colour =
                in_streams ? streams[(i - first) % CROWD_STREAMS] : heading_colour(body->facing),
        };
        if (mode_is_contest(world->scene->mode)) { /* one colour, so that the player stands out */
            dart.colour = mix(rgb(0x8A50E0), PINK, (float)(i % 7) / 9);
        }
        if (body->boost_ticks > 0) {
            dart.colour = mix(dart.colour, WHITE, 0.7f);
        }
        const float pixels = radius * frame->ground.scale;
        if (pixels < SPECK_BELOW) {
            draw_speck(&frame->ground, dart, pixels);
        } else {
            dart.wake = lw_limit(lw_scale(body->velocity, -WAKE_TIME), LONGEST_WAKE * radius);
            draw_dart(&frame->ground, &dart);
        }
    }
}
