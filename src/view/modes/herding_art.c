/* Herding's ground: the grass, the pens, how far the dog frightens sheep, and its bark. */
#include "view/modes/parts.h"

static void draw_pen(const Frame *frame, const Mark *pen)
{
    const Canvas *ground = &frame->ground;
    const World *world = frame->world;
    draw_glow(ground, pen->from, 2.1f * pen->radius, light(MINT, 0.14f));
    draw_halo(ground, pen->from, pen->radius, -0.45f * pen->radius, light(MINT, 0.16f));

    /* The rim has a stretch for each sheep, which fills when one comes in. */
    int count = trial_objective_count(world);
    float sweep = 2 * LW_PI / (float)count;
    for (int i = 0; i < count; i++) {
        bool filled = i < world->state.run.split_count;
        draw_arc(ground, pen->from, pen->radius, UP_ANGLE + sweep * ((float)i + 0.12f),
                 0.76f * sweep, filled ? 8 : 3, fade(MINT, filled ? 1 : 0.6f));
    }
    TextStyle style = tracked(bold_style(30, fade(MINT, 0.5f), ALIGN_CENTRE), 0.15f);
    if (world->state.run.split_count == 0) {
        draw_text(ground, pen->from, "PEN", style);
    }
}

static void draw_bark(const Frame *frame)
{
    const Trial *trial = trial_of(frame->world);
    float left = seconds_left(frame, trial->bark) / BARK_TIME;
    for (int i = 0; left > 0 && i < 3; i++) {
        float radius = BARK_RADIUS * (1 - left * left * left) * (1 - 0.1f * (float)i);
        draw_ring(&frame->ground, trial->barked_at, radius + 1, 4 - (float)i,
                  light(AMBER, left * (0.8f - 0.25f * (float)i)));
    }
}

static void draw_tuft(const Frame *frame, LwVec2 root, LwRandom *random)
{
    float height = lw_random_between(random, 9, 16);
    Colour colour = light(MINT, lw_random_between(random, 0.1f, 0.26f));
    float sway = 0.15f * sinf(1.5f * idle_time(frame) + 0.01f * root.x);
    for (int blade = -1; blade <= 1; blade++) {
        LwVec2 foot = {root.x + 3 * (float)blade, root.y};
        LwVec2 way = heading_of(UP_ANGLE + 0.45f * (float)blade + sway);
        Knot knots[] = {{foot, 2.2f, colour},
                        {lw_add_scaled(foot, way, blade ? 0.75f * height : height), 1, colour}};
        draw_ribbon(&frame->ground, knots, LENGTH_OF(knots), false);
    }
}

/* A tuft somewhere in each square of the field. */
static void draw_grass(const Frame *frame)
{
    const float square = 120; /* px */
    const int most_across = 40;
    LwVec2 size = frame->world->scene->size;
    int columns = (int)lw_min(size.x / square, (float)most_across);
    int rows = (int)lw_min(size.y / square, (float)most_across);
    for (int i = 0; i < columns * rows; i++) {
        LwRandom random = lw_random_seeded((uint32_t)i, 3);
        int row = i / columns;
        LwVec2 middle = {((float)(i % columns) + 0.5f) * square, ((float)row + 0.5f) * square};
        LwVec2 root = lw_add(middle, lw_random_in_disc(&random, 0.42f * square));
        if (canvas_sees(&frame->ground, root, 20)) {
            draw_tuft(frame, root, &random);
        }
    }
}

static void draw_pasture(const Frame *frame)
{
    const World *world = frame->world;
    draw_grass(frame);
    for (int i = 0; i < world->scene->mark_count; i++) {
        draw_pen(frame, &world->scene->marks[i]);
    }
    float reach = 0;
    for (int i = 1; i < world_twin(world); i++) {
        if (trial_of(world)->pen_of[i] > 0) {
            float radius = world->bodies[i].settings->radius;
            draw_glow(&frame->ground, frame_position(frame, i), 2.6f * radius, light(MINT, 0.4f));
        } else if (body_has_look(world->scene, i, LOOK_SHEEP)) {
            reach = world->tunings[world_group_of(world, i)].steering.panic_distance;
        }
    }
    if (reach > 0 && !run_is_over(&world->state.run)) {
        draw_halo(&frame->ground, player_position(frame), reach, -0.35f * reach,
                  light(AMBER, 0.05f));
        draw_ring(&frame->ground, player_position(frame), reach, 1.5f, light(AMBER, 0.16f));
    }
    draw_bark(frame);
}

/* The compass leads to the nearest loose sheep, and from there to the pen. */
static void point_to_sheep(const Frame *frame)
{
    const World *world = frame->world;
    const float driving_range = 300; /* px */
    LwVec2 pen = world->scene->marks[0].from;
    LwVec2 nearest = pen;
    float least = INFINITY;
    for (int i = 1; i < world_twin(world); i++) {
        if (trial_of(world)->pen_of[i] == 0 && body_has_look(world->scene, i, LOOK_SHEEP)) {
            float distance = lw_distance(frame_position(frame, i), player_position(frame));
            nearest = distance < least ? frame_position(frame, i) : nearest;
            least = lw_min(least, distance);
            draw_edge_marker(frame, frame_position(frame, i), 6, INK);
        }
    }
    draw_edge_marker(frame, pen, 9, MINT);
    draw_compass(frame, least < driving_range ? pen : nearest, least < driving_range ? MINT : INK);
}

const ModeArt HERDING_ART = {
    .mode = &HERDING_MODE,
    .draw_ground = draw_pasture,
    .draw_pointers = point_to_sheep,
    .meter = objectives_meter,
};
