#include "view/scenery/looks.h"

enum {
    MOST_CORNERS = 32
};

typedef enum Face {
    FACE_SPOT,
    FACE_EYES, /* it also has feet */
    FACE_CHEVRON,
    FACE_NONE /* it is filled more brightly instead */
} Face;

/* Corners are in radii, facing +x. They give the half with y >= 0, from nose to tail. A shape with
 * `spikes` is a star instead, with `corners[0]` holding its outer and inner radius. */
typedef struct Silhouette {
    int corner_count;
    LwVec2 corners[8];
    int spikes;
    float spin;  /* radians a second */
    float flame; /* how far behind the centre the thruster is; 0 for none */
    float eye;   /* how far ahead of it the face is */
    Face face;
    bool has_wheels;
} Silhouette;

/* clang-format off */
static const Silhouette SHIP = {5, {{1.3f, 0}, {0.1f, 0.5f}, {-0.85f, 0.98f}, {-0.62f, 0.34f}, {-0.5f, 0}}, .flame = 0.55f, .eye = 0.2f};
static const Silhouette WALKER = {0, {{0.92f, 0.92f}}, .spikes = 12, .eye = 0.4f, .face = FACE_EYES};
static const Silhouette CONTROLLER = {0, {{1.02f, 0.883f}}, .spikes = 6, .eye = 0.1f, .face = FACE_CHEVRON};
static const Silhouette RUNNER = {6, {{1.15f, 0}, {0.6f, 0.5f}, {0.1f, 0.92f}, {-0.4f, 0.88f}, {-0.68f, 0.45f}, {-0.72f, 0}}, .eye = 0.4f, .face = FACE_EYES};
static const Silhouette VEHICLE = {6, {{1.25f, 0}, {1.15f, 0.36f}, {0.3f, 0.52f}, {-0.85f, 0.58f}, {-1.05f, 0.4f}, {-1.05f, 0}}, .flame = 1.05f, .eye = 0.1f, .face = FACE_CHEVRON, .has_wheels = true};
static const Silhouette LOOKS[LOOK_COUNT] = {
    [LOOK_BIRD] = {4, {{1.3f, 0}, {0.25f, 0.35f}, {-0.75f, 1.05f}, {-0.3f, 0}}, .face = FACE_NONE},
    [LOOK_DRONE] = {3, {{1.15f, 0}, {-0.1f, 0.95f}, {-0.95f, 0}}, .flame = 0.85f, .eye = 0.15f},
    [LOOK_GUARD] = {4, {{1.1f, 0}, {0.4f, 0.9f}, {-0.8f, 0.85f}, {-0.65f, 0}}, .eye = 0.3f},
    [LOOK_SEEKER] = {3, {{1.25f, 0}, {-0.75f, 0.95f}, {-0.75f, 0}}, .flame = 0.75f},
    [LOOK_INTERCEPTOR] = {5, {{1.6f, 0}, {0.1f, 0.3f}, {0.3f, 1.05f}, {-0.8f, 0.5f}, {-0.6f, 0}}, .flame = 0.6f, .eye = -0.1f},
    [LOOK_SWARM] = {3, {{1.35f, 0}, {-0.9f, 0.85f}, {-0.35f, 0}}, .face = FACE_NONE},
    [LOOK_WANDERER] = {0, {{1.25f, 0.5f}}, .spikes = 4, .spin = 3},
    [LOOK_HEAVY] = {0, {{1.18f, 0.8f}}, .spikes = 8, .spin = 0.8f, .eye = 0.3f},
    [LOOK_PRIZE] = {0, {{1.3f, 0.6f}}, .spikes = 5, .spin = -1.6f},
    [LOOK_FREIGHTER] = {7, {{1.1f, 0}, {0.9f, 0.36f}, {0.4f, 0.46f}, {0.3f, 0.76f}, {-0.75f, 0.76f}, {-0.9f, 0.4f}, {-0.9f, 0}}, .flame = 0.9f, .eye = 0.55f},
    };
/* clang-format on */

static const Silhouette *silhouette_of(Look look, LwMover mover)
{
    /* A mover with no look of its own borrows one. */
    const Silhouette *const by_mover[] = {&SHIP, &WALKER, &CONTROLLER, &RUNNER, &VEHICLE};
    return look == LOOK_AUTO ? by_mover[((int)mover - LW_SHIP) % LENGTH_OF(by_mover)]
                             : &LOOKS[look];
}

Colour look_colour(Look look, LwMover mover)
{
    const Colour by_mover[] = {CYAN, AMBER, VIOLET, MINT, ORANGE};
    const Colour by_look[LOOK_COUNT] = {
        [LOOK_BIRD] = MINT,       [LOOK_DRONE] = LEMON,        [LOOK_GUARD] = ORANGE,
        [LOOK_SEEKER] = CORAL,    [LOOK_INTERCEPTOR] = ORANGE, [LOOK_SWARM] = PINK,
        [LOOK_WANDERER] = VIOLET, [LOOK_HEAVY] = CORAL,        [LOOK_PRIZE] = LEMON,
        [LOOK_FREIGHTER] = CYAN,  [LOOK_SHEEP] = INK,
    };
    return look == LOOK_AUTO ? by_mover[((int)mover - LW_SHIP) % LENGTH_OF(by_mover)]
                             : by_look[look];
}

Colour body_colour(const World *world, int body)
{
    if (body < 0 || body >= world_twin(world)) {
        return INK;
    }
    if (world_seats(world) > 1 && seat_of(world, body) >= 0) {
        return player_colour(world->scene->seating.colours[body]);
    }
    Look look = world->scene->groups[world_group_of(world, body)].look;
    return look_colour(look, world->bodies[body].settings->mover);
}

Figure figure_make(Look look, LwMover mover, LwVec2 position, LwVec2 facing, float radius)
{
    return (Figure){
        .look = look,
        .mover = mover,
        .position = position,
        .radius = radius,
        .posture.facing = facing,
        .colour = look_colour(look, mover),
        .opacity = 1,
    };
}

/* From radii in the figure's own frame to the ground: banked, turned, and squashed. */
static LwVec2 place(const Figure *figure, LwVec2 local)
{
    const Posture *posture = &figure->posture;
    const Silhouette *shape = silhouette_of(figure->look, figure->mover);
    if (shape->flame > 0 && !shape->has_wheels) {
        float dipping = local.y * posture->bank > 0 ? 0.42f : 0.12f;
        local.y *= 1 - dipping * fabsf(posture->bank);
    }
    local.x *= 1 + 0.15f * posture->boost;
    LwVec2 offset = lw_rotate(lw_scale(local, figure->radius), posture->facing);
    LwVec2 axis = posture->squash_axis;
    offset = lw_add_scaled(offset, axis, -posture->squash * lw_dot(offset, axis));
    offset = lw_add_scaled(offset, lw_perp(axis), 0.7f * posture->squash * lw_cross(axis, offset));
    return lw_add(figure->position, offset);
}

static int trace_outline(const Figure *figure, const Silhouette *shape, LwVec2 *points)
{
    int count = 0;
    LwVec2 spoke = heading_of(shape->spin * figure->time);
    LwVec2 step = heading_of(LW_PI / (float)max_int(shape->spikes, 1));
    for (int i = 0; i < 2 * shape->spikes; i++) {
        float reach = i % 2 == 0 ? shape->corners[0].x : shape->corners[0].y;
        points[count++] = place(figure, lw_scale(spoke, reach));
        spoke = lw_rotate(spoke, step);
    }
    for (int i = 0; i < shape->corner_count; i++) {
        points[count++] = place(figure, shape->corners[i]);
    }
    for (int i = shape->corner_count - 2; i > 0; i--) {
        points[count++] = place(figure, lw_vec2(shape->corners[i].x, -shape->corners[i].y));
    }
    return count;
}

static void draw_flame(const Canvas *canvas, const Figure *figure, float setback)
{
    const Posture *posture = &figure->posture;
    float power = lw_length(posture->thrust) * (1 + 1.3f * posture->boost);
    if (power < 0.05f) {
        return;
    }
    /* The flame points mostly backward, and swings away from the stick's direction. */
    LwVec2 jet = lw_unit_or(lw_add_scaled(posture->thrust, posture->facing, 1.3f), posture->facing);
    float flicker = 1 + 0.12f * sinf(61 * figure->time) + 0.07f * sinf(97 * figure->time);
    LwVec2 root = place(figure, lw_vec2(-setback, 0));
    LwVec2 tip = lw_add_scaled(root, jet, -figure->radius * 2.1f * power * flicker);
    Colour heat = mix(ORANGE, PINK, posture->boost);
    float width = figure->radius * (0.7f + 0.2f * posture->boost);
    draw_glow(canvas, lw_lerp(root, tip, 0.25f), figure->radius * (1 + power), light(heat, 0.45f));
    Knot outer[] = {{root, 0.7f * width, light(heat, 1)},
                    {lw_lerp(root, tip, 0.22f), width, light(heat, 0.9f)},
                    {tip, 0, light(heat, 0.2f)}};
    Knot core[] = {{root, 0.5f * width, light(WHITE, 1)},
                   {lw_lerp(root, tip, 0.55f), 0, light(LEMON, 0.5f)}};
    draw_ribbon(canvas, outer, LENGTH_OF(outer), false);
    draw_ribbon(canvas, core, LENGTH_OF(core), false);
}

static void draw_feet(const Canvas *canvas, const Figure *figure, Colour colour)
{
    const float stride_length = 130; /* px */
    float phase = sinf(2 * LW_PI * figure->posture.stride / stride_length);
    float swing = 0.62f * phase * lw_min(lw_length(figure->posture.thrust) + 0.1f, 1);
    for (int side = -1; side <= 1; side += 2) {
        LwVec2 foot = place(figure, lw_vec2(swing * (float)side, 0.92f * (float)side));
        draw_disc(canvas, foot, 0.3f * figure->radius, colour);
    }
}

/* The front pair turns with the steering. */
static void draw_wheels(const Canvas *canvas, const Figure *figure, Colour colour)
{
    for (int i = 0; i < 4; i++) {
        const bool front = i < 2;
        const LwVec2 hub = {front ? 0.66f : -0.6f, i % 2 == 0 ? -0.72f : 0.72f};
        const LwVec2 half = lw_scale(heading_of(front ? 0.5f * figure->posture.bank : 0), 0.3f);
        draw_line(canvas, place(figure, lw_sub(hub, half)), place(figure, lw_add(hub, half)),
                  0.32f * figure->radius, colour);
    }
}

static void draw_face(const Canvas *canvas, const Figure *figure, const Silhouette *shape)
{
    float radius = figure->radius;
    Colour bright = fade(mix(figure->colour, WHITE, 0.75f), figure->opacity);
    if (shape->face == FACE_CHEVRON) {
        LwVec2 centre = place(figure, lw_vec2(shape->eye, 0));
        draw_chevron(canvas, centre, figure->posture.facing, 0.36f * radius, 0.15f * radius,
                     bright);
    } else if (shape->face == FACE_EYES) {
        draw_disc(canvas, place(figure, lw_vec2(shape->eye, 0.3f)), 0.16f * radius, bright);
        draw_disc(canvas, place(figure, lw_vec2(shape->eye, -0.3f)), 0.16f * radius, bright);
    } else if (shape->face == FACE_SPOT) {
        draw_disc(canvas, place(figure, lw_vec2(shape->eye, 0)), 0.19f * radius, bright);
    }
}

/* A cloud of wool, with a dark head and ears to show which way it faces. */
static void draw_sheep(const Canvas *canvas, const Figure *figure)
{
    const int tufts = 7;
    float radius = figure->radius;
    Colour wool = fade(figure->colour, figure->opacity);
    Colour skin = fade(INK_FAINT, figure->opacity);
    draw_glow(canvas, figure->position, 2.4f * radius, light(wool, 0.16f));
    for (int i = 0; i < tufts; i++) {
        LwVec2 out = heading_of(2 * LW_PI * (float)i / (float)tufts);
        LwVec2 tuft = place(figure, lw_vec2(0.62f * out.x - 0.08f, 0.52f * out.y));
        draw_disc(canvas, tuft, 0.42f * radius, mix(wool, skin, 0.2f));
    }
    draw_disc(canvas, place(figure, lw_vec2(-0.1f, 0)), 0.62f * radius, wool);
    for (int side = -1; side <= 1; side += 2) {
        LwVec2 ear = place(figure, lw_vec2(0.68f, 0.46f * (float)side));
        draw_disc(canvas, ear, 0.17f * radius, skin);
    }
    draw_disc(canvas, place(figure, lw_vec2(0.8f, 0)), 0.38f * radius, skin);
    draw_disc(canvas, place(figure, lw_vec2(1.05f, 0)), 0.26f * radius, skin);
}

static void draw_cargo(const Canvas *canvas, const Figure *figure)
{
    for (int i = 0; i < 4; i++) {
        float x = i < 2 ? -0.64f : -0.18f;
        float y = i % 2 == 0 ? -0.52f : 0.08f;
        LwVec2 crate[] = {place(figure, lw_vec2(x, y)), place(figure, lw_vec2(x + 0.34f, y)),
                          place(figure, lw_vec2(x + 0.34f, y + 0.44f)),
                          place(figure, lw_vec2(x, y + 0.44f))};
        draw_polygon(canvas, crate, LENGTH_OF(crate),
                     fade(i == 1 ? AMBER : figure->colour, 0.7f * figure->opacity));
    }
}

void draw_figure(const Canvas *canvas, const Figure *figure)
{
    if (figure->look == LOOK_SHEEP) {
        draw_sheep(canvas, figure);
        return;
    }
    const Silhouette *shape = silhouette_of(figure->look, figure->mover);
    LwVec2 points[MOST_CORNERS];
    int count = trace_outline(figure, shape, points);
    Colour edge = fade(figure->colour, figure->opacity);
    float line = lw_clamp(0.13f * figure->radius, 1.2f, 3);

    if (figure->opacity < 1) {
        draw_polygon(canvas, points, count, fade(edge, 0.14f));
    } else {
        draw_glow(canvas, figure->position, 2.8f * figure->radius, light(edge, 0.26f));
        if (shape->flame > 0) {
            draw_flame(canvas, figure, shape->flame);
        }
        if (shape->face == FACE_EYES) {
            draw_feet(canvas, figure, edge);
        } else if (shape->has_wheels) {
            draw_wheels(canvas, figure, edge);
        }
        draw_polygon(canvas, points, count,
                     mix(GROUND, figure->colour, shape->face == FACE_NONE ? 0.75f : 0.38f));
    }
    draw_outline(canvas, points, count, line, edge);
    draw_face(canvas, figure, shape);
    if (figure->look == LOOK_FREIGHTER) {
        draw_cargo(canvas, figure);
    }
}
