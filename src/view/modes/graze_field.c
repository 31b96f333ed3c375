/* Graze's ground. Amber is worth skimming, cyan is ready to blast, and red is about to hurt. */
#include "sim/modes/graze.h"
#include "view/modes/parts.h"

/* The ring is where the ship's edge must reach. A spent rock's ring grows back. */
static void draw_graze_band(const Frame *frame, int index)
{
    const Canvas *ground = &frame->ground;
    const Obstacle *rock = &frame->world->level.circles[index];
    float reach = rock->radius + GRAZE_BAND;
    float recovery = seconds_left(frame, graze_rock_recovery(graze_of(frame->world), index));
    if (recovery == 0) {
        float gap = lw_distance(player_position(frame), rock->centre) - reach;
        float near = smooth_step(260, 0, gap);
        draw_halo(ground, rock->centre, rock->radius, 1.3f * GRAZE_BAND,
                  light(ORANGE, 0.2f + 0.16f * near));
        draw_dashed_ring(ground, rock->centre, reach, 0.15f * idle_time(frame), 2,
                         fade(AMBER, 0.45f + 0.45f * near));
        return;
    }
    float flash = smooth_step(ROCK_RECOVERY - 0.5f, ROCK_RECOVERY, recovery);
    if (flash > 0 && !run_is_over(&frame->world->state.run)) {
        draw_halo(ground, rock->centre, rock->radius, 1.6f * GRAZE_BAND,
                  light(AMBER, 0.7f * flash));
    }
    draw_dial(ground, rock->centre, reach, 1 - recovery / ROCK_RECOVERY, 1.5f,
              fade(INK_FAINT, 0.35f));
}

static int hunters_within_blast(const World *world, LwVec2 centre)
{
    int count = 0;
    for (int i = 1; i < world_twin(world); i++) {
        const LwBody *body = &world->bodies[i];
        count += hunter_is_harmful(&graze_of(world)->hunters[i]) &&
                 lw_distance(body->position, centre) <= BLAST_RADIUS + body->settings->radius;
    }
    return count;
}

static void draw_beam(const Frame *frame, const Mark *gate, float strength)
{
    const Canvas *ground = &frame->ground;
    LwVec2 across = lw_perp(lw_unit(lw_sub(gate->to, gate->from)));
    Knot glow[] = {{gate->from, 30, light(CYAN, 0.2f * strength)},
                   {mark_centre(gate), 76, light(CYAN, 0.4f * strength)},
                   {gate->to, 30, light(CYAN, 0.2f * strength)}};
    draw_ribbon(ground, glow, LENGTH_OF(glow), true);
    draw_line(ground, gate->from, gate->to, 4, fade(mix(CYAN, WHITE, 0.5f), strength));
    for (int side = -1; side <= 1; side += 2) {
        LwVec2 out = lw_scale(across, (float)side);
        for (int i = 0; i < 2; i++) {
            float travel = fmodf(0.7f * idle_time(frame) + 0.5f * (float)i + 0.25f, 1);
            LwVec2 at = lw_add_scaled(mark_centre(gate), out, lw_mix(70, 16, travel));
            draw_chevron(ground, at, lw_scale(out, -1), 11, 3,
                         light(CYAN, 0.7f * strength * sinf(LW_PI * travel)));
        }
    }
}

static void draw_blast_gate(const Frame *frame, int index)
{
    const Canvas *ground = &frame->ground;
    const Graze *graze = graze_of(frame->world);
    const Mark *gate = &frame->world->scene->marks[index];
    LwVec2 centre = mark_centre(gate);
    float recovery = seconds_left(frame, graze->gate_ticks[index]) / GATE_RECOVERY;
    bool armed = recovery == 0 && (graze->charge >= BOOST_COST || graze->dash > 0);
    if (recovery > 0) {
        /* As the gate recovers, its beam grows from both posts toward the centre. */
        draw_line(ground, gate->from, lw_lerp(centre, gate->from, recovery), 2.5f, INK_FAINT);
        draw_line(ground, gate->to, lw_lerp(centre, gate->to, recovery), 2.5f, INK_FAINT);
    } else {
        draw_beam(frame, gate, armed ? 1 : 0.35f);
    }
    if (armed) {
        float near = smooth_step(1.7f * BLAST_RADIUS, 0.6f * BLAST_RADIUS,
                                 lw_distance(player_position(frame), centre));
        float ripe = lw_min((float)hunters_within_blast(frame->world, centre) / 6, 1);
        float strength = near * (0.4f + 0.6f * ripe);
        draw_halo(ground, centre, BLAST_RADIUS, -70, light(CYAN, 0.07f * strength));
        draw_ring(ground, centre, BLAST_RADIUS, 1.6f, light(CYAN, 0.35f * strength));
    }
    Colour colour = recovery > 0 ? INK_FAINT : CYAN;
    draw_post(ground, gate->from, colour, armed ? 1 : 0);
    draw_post(ground, gate->to, colour, armed ? 1 : 0);
}

/* Draws a spawn warning: the hunter's outline, in a ring that shrinks until it appears. */
static void draw_warning(const Frame *frame, const Hunter *hunter, const LwSettings *settings)
{
    float left = seconds_left(frame, hunter->ticks) / WARNING_TIME;
    LwVec2 facing = lw_unit_or(lw_sub(player_position(frame), hunter->point), lw_vec2(1, 0));
    Figure figure =
        figure_make(hunter->look, settings->mover, hunter->point, facing, settings->radius);
    float strength = smooth_step(1.05f, 0.7f, left);
    figure.opacity = 0.75f * strength;
    draw_glow(&frame->ground, hunter->point, 5 * figure.radius,
              light(figure.colour, 0.3f * strength));
    draw_ring(&frame->ground, hunter->point, figure.radius * (1.5f + 3.5f * left * left), 2,
              fade(figure.colour, 0.7f * strength));
    draw_figure(&frame->ground, &figure);
}

/* Dashed while the heavy takes aim, and a solid lane once the aim is fixed. */
static void draw_aim(const Frame *frame, int index, const Hunter *hunter)
{
    const LwBody *heavy = &frame->world->bodies[index];
    LwVec2 from = frame_position(frame, index);
    LwVec2 run =
        lw_scale(hunter->point, heavy->settings->boost_speed * heavy->settings->boost_time);
    LwHit hit = lw_arena_sweep(frame->world->arena, lw_body_probe(heavy), run);
    LwVec2 to = lw_add_scaled(from, hunter->point, hit.distance);
    float width = 2 * heavy->settings->radius;
    bool locked = hunter->stage == HUNTER_LOCKED;
    Knot lane[] = {{from, width, light(CORAL, locked ? 0.42f : 0.13f)},
                   {to, width, light(CORAL, locked ? 0.1f : 0)}};
    draw_ribbon(&frame->ground, lane, LENGTH_OF(lane), false);
    const float spacing = 60; /* px */
    for (int i = 1; i <= 20 && (float)i * spacing < hit.distance; i++) {
        draw_chevron(&frame->ground, lw_add_scaled(from, hunter->point, (float)i * spacing),
                     hunter->point, 0.2f * width, 3, fade(CORAL, locked ? 1 : 0.45f));
    }
}

static void draw_hunter_signs(const Frame *frame)
{
    const World *world = frame->world;
    for (int i = 1; i < world_twin(world); i++) {
        const Hunter *hunter = &graze_of(world)->hunters[i];
        const LwSettings *settings = world->bodies[i].settings;
        if (hunter->stage == HUNTER_ANNOUNCED) {
            draw_warning(frame, hunter, settings);
        } else if (hunter->stage == HUNTER_AIMING || hunter->stage == HUNTER_LOCKED) {
            draw_aim(frame, i, hunter);
        } else if (hunter->stage == HUNTER_HUNTING && hunter->look == LOOK_PRIZE) {
            float left = seconds_left(frame, hunter->ticks) / PRIZE_TIME;
            draw_dial(&frame->ground, frame_position(frame, i), 1.9f * settings->radius, left, 2.5f,
                      fade(LEMON, 0.7f));
        }
    }
}

/* The charge is shown round the ship too, since that is where the eyes are. */
static void draw_charge(const Frame *frame)
{
    const Graze *graze = graze_of(frame->world);
    const int cells = FULL_CHARGE / BOOST_COST;
    const float gap = 0.5f; /* radians */
    const float sweep = 2 * LW_PI / (float)cells - gap;
    LwVec2 at = player_position(frame);
    float radius = 1.3f * world_player(frame->world)->settings->radius + 12;
    for (int i = 0; i < cells; i++) {
        float share = lw_clamp((float)(graze->charge - i * BOOST_COST) / BOOST_COST, 0, 1);
        float start = UP_ANGLE + gap / 2 + (float)i * (sweep + gap);
        if (share > 0) {
            draw_arc(&frame->ground, at, radius, start, share * sweep, share == 1 ? 3.5f : 2,
                     fade(CYAN, share == 1 ? 0.8f : 0.3f));
        }
    }
    float shield = lw_min(3 * seconds_left(frame, max_int(graze->shield, 2 * graze->dash)), 1);
    if (shield > 0) {
        draw_halo(&frame->ground, at, radius + 9, -18, light(CYAN, 0.4f * shield));
        draw_ring(&frame->ground, at, radius + 9, 2, fade(WHITE, 0.8f * shield));
    }
}

void draw_graze_field(const Frame *frame)
{
    const World *world = frame->world;
    for (int i = 0; i < world->level.circle_count; i++) {
        const Obstacle *rock = &world->level.circles[i];
        if (rock->kind == OBSTACLE_ROCK && rock->radius > 0 &&
            canvas_sees(&frame->ground, rock->centre, rock->radius + 2 * GRAZE_BAND)) {
            draw_graze_band(frame, i);
        }
    }
    for (int i = 0; i < world->scene->mark_count; i++) {
        draw_blast_gate(frame, i);
    }
    if (!run_is_over(&world->state.run)) {
        draw_hunter_signs(frame);
        draw_charge(frame);
    }
}
