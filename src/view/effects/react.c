/* Which effects each notice sets off. */
#include "view/scenery/looks.h"

static const float HARD_IMPACT = 900; /* px/s */

/* `spread` is 0 for a jet along the velocity, and 1 or more for a burst. */
static void spray(Effects *effects, Spark model, float spread, int count)
{
    LwRandom *random = &effects->random;
    float speed = lw_length(model.velocity);
    LwVec2 base = lw_scale(model.velocity, lw_max(1 - spread, 0));
    for (int i = 0; i < (effects->reduced_motion ? (count + 2) / 3 : count); i++) {
        Spark spark = model;
        spark.velocity = lw_add(base, lw_random_in_disc(random, speed * spread));
        spark.life *= lw_random_between(random, 0.5f, 1);
        effects->sparks[effects->next_spark] = spark;
        effects->next_spark = (effects->next_spark + 1) % MOST_SPARKS;
    }
}

static void wave(Effects *effects, LwVec2 centre, float reach, float ripple, Colour colour,
                 float life)
{
    effects->waves[effects->next_wave] =
        (Wave){centre, reach, effects->reduced_motion ? 0 : ripple, colour, 0, life};
    effects->next_wave = (effects->next_wave + 1) % MOST_WAVES;
}

/* Adds a score popup, moved up until it is clear of the others. */
static void show_points(Effects *effects, LwVec2 position, float points, Colour colour)
{
    const LwVec2 size = {70, 24};
    for (int pass = 0; pass < MOST_POPUPS * MOST_POPUPS; pass++) {
        const Popup *other = &effects->popups[pass % MOST_POPUPS];
        LwVec2 gap = lw_sub(other->position, position);
        if (other->age < other->life && fabsf(gap.x) < size.x && fabsf(gap.y) < size.y) {
            position.y = other->position.y - size.y - 0.1f;
        }
    }
    effects->popups[effects->next_popup] = (Popup){position, (int)points, colour, 0, 0.9f};
    effects->next_popup = (effects->next_popup + 1) % MOST_POPUPS;
}

/* A body that nobody plays rumbles the first player's pad. */
static void rumble(Effects *effects, const World *world, int body, float strength)
{
    float *own = &effects->rumbles[max_int(seat_of(world, body), 0)];
    *own = lw_max(*own, strength);
}

static void jolt(Effects *effects, const World *world, int body, float strength, float hit_stop)
{
    effects->shake = lw_max(effects->shake, strength);
    rumble(effects, world, body, strength);
    effects->hit_stop = lw_max(effects->hit_stop, effects->reduced_motion ? 0 : hit_stop);
}

static void squash(Effects *effects, const World *world, const Notice *notice, float amount)
{
    const Posture *posture = effects_posture(effects, world, notice->body);
    if (posture && !effects->reduced_motion) {
        Posture *own = &effects->postures[posture - effects->postures];
        own->squash = amount;
        own->squash_axis = notice->direction;
    }
}

static void burst(Effects *effects, LwVec2 position, Colour colour, float speed, int count)
{
    spray(effects, (Spark){position, {speed, 0}, colour, 0, 0.7f}, 1, count);
}

static void react_to_impact(Effects *effects, const World *world, const Notice *notice,
                            Colour colour)
{
    float force = lw_min(notice->amount / HARD_IMPACT, 1);
    squash(effects, world, notice, 0.1f + 0.3f * force);
    if (seat_of(world, notice->body) < 0 && notice->other == LW_NOTHING) {
        return; /* no sparks for contact between unplayed bodies */
    }
    for (int side = -1; side <= 1; side += 2) {
        LwVec2 along = lw_add_scaled(lw_scale(notice->direction, 0.35f), lw_perp(notice->direction),
                                     (float)side);
        Spark model = {notice->position, lw_scale(along, 200 + 500 * force), colour, 0, 0.45f};
        spray(effects, model, 0.4f, 2 + (int)(8 * force));
    }
    if (seat_of(world, notice->body) >= 0 && notice->other != LW_NOTHING) {
        wave(effects, notice->position, 30 + 120 * force, 9 * force,
             fade(colour, 0.3f + 0.4f * force), 0.5f);
        jolt(effects, world, notice->body, 0.75f * force, force >= 1 ? 0.04f : 0);
    }
}

static void react_to_mode(Effects *effects, const World *world, const Notice *notice, Colour colour)
{
    LwVec2 at = notice->position;
    switch (notice->kind) {
    case NOTICE_CHECKPOINT:
        wave(effects, at, 190, 10, MINT, 0.6f);
        burst(effects, at, MINT, 520, 18);
        rumble(effects, world, notice->body, 0.25f);
        break;
    case NOTICE_FINISH:
        colour = notice->other > MEDAL_NONE ? medal_colour((Medal)notice->other) : INK_DIM;
        at = world->bodies[notice->body].position;
        wave(effects, at, 700, 22, colour, 1.2f);
        burst(effects, at, colour, 1300, 30 * notice->other);
        break;
    case NOTICE_GRAZE: {
        LwVec2 back = lw_scale(world_player(world)->velocity, 0.45f);
        spray(effects, (Spark){at, lw_add_scaled(back, notice->direction, 120), AMBER, 0, 0.6f},
              0.5f, 16);
        show_points(effects, lw_add_scaled(at, notice->direction, -26), notice->amount, AMBER);
        rumble(effects, world, notice->body, 0.2f);
        break;
    }
    case NOTICE_BLAST:
        wave(effects, at, notice->amount, 0, WHITE, 0.45f);
        wave(effects, at, 2 * notice->amount, 34, CYAN, 0.9f);
        burst(effects, at, CYAN, 3 * notice->amount, 50);
        jolt(effects, world, notice->body, 0.85f, 0.06f);
        break;
    case NOTICE_KILL:
    case NOTICE_PRIZE:
        wave(effects, at, 70, 0, colour, 0.4f);
        burst(effects, at, colour, 560, 16);
        if (notice->amount > 0) {
            show_points(effects, at, notice->amount, mix(colour, WHITE, 0.5f));
        }
        break;
    case NOTICE_SHOVE: {
        const float force = lw_min(notice->amount / HARD_IMPACT, 1);
        wave(effects, at, 60 + 200 * force, 16 * force, fade(WHITE, 0.7f), 0.45f);
        jolt(effects, world, notice->body, 0.2f + 0.6f * force, force >= 1 ? 0.05f : 0);
        rumble(effects, world, notice->other, 0.2f + 0.6f * force);
        break;
    }
    case NOTICE_FALL:
        wave(effects, at, 240, 18, colour, 0.7f);
        burst(effects, at, colour, 700, 30);
        rumble(effects, world, notice->body, 1);
        break;
    case NOTICE_HURT:
        wave(effects, at, 380, 26, CORAL, 0.8f);
        burst(effects, at, CORAL, 900, 40);
        jolt(effects, world, notice->body, 1, 0.11f);
        effects->hurt = 1;
        break;
    default:
        break;
    }
}

static void react(Effects *effects, const World *world, const Notice *notice)
{
    bool played = seat_of(world, notice->body) >= 0;
    Colour colour = body_colour(world, notice->body);
    switch (notice->kind) {
    case NOTICE_BOOST:
        wave(effects, notice->position, 170, 14, fade(colour, 0.6f), 0.6f);
        squash(effects, world, notice, -0.25f);
        jolt(effects, world, notice->body, played ? 0.35f : 0, 0);
        break;
    case NOTICE_IMPACT:
        react_to_impact(effects, world, notice, colour);
        break;
    case NOTICE_BUMP: {
        const Obstacle *bumper = &world->level.circles[notice->other];
        wave(effects, bumper->centre, bumper->radius + 130, 16, PINK, 0.55f);
        Spark model = {notice->position, lw_scale(notice->direction, 800), PINK, 0, 0.5f};
        spray(effects, model, 0.55f, 16);
        squash(effects, world, notice, 0.35f);
        jolt(effects, world, notice->body, played ? 0.6f : 0, played ? 0.03f : 0);
        break;
    }
    case NOTICE_TRIGGER_ENTER:
    case NOTICE_TRIGGER_LEAVE:
        if (played) {
            wave(effects, notice->position, 50, 0, fade(MINT, 0.4f), 0.4f);
        }
        break;
    case NOTICE_SHIFT:
        wave(effects, notice->position, 60, 0, fade(gear_colour(notice->amount), 0.7f), 0.3f);
        rumble(effects, world, notice->body, 0.12f + 0.15f * notice->amount);
        break;
    case NOTICE_SLING:
        wave(effects, notice->position, 170, 14, fade(PINK, 0.6f), 0.5f);
        squash(effects, world, notice, -0.25f);
        jolt(effects, world, notice->body, 0.3f, 0);
        break;
    case NOTICE_RESTART:
        effects_clear(effects);
        break;
    default:
        react_to_mode(effects, world, notice, colour);
    }
}

/* Emits the continuous particles: boost exhaust, and sparks from a slide. */
static void shed_sparks(Effects *effects, const World *world)
{
    const float per_second = 60;
    const LwBody *body = world_player(world);
    const LwReport *report = body->report;
    if (body->absent || lw_random_between(&effects->random, 0, 1) > per_second * world->dt) {
        return;
    }
    if (report->boosting && !lw_is_zero(report->stick)) {
        LwVec2 tail = lw_add_scaled(body->position, body->facing, -body->settings->radius);
        Spark model = {tail, lw_scale(body->facing, -260), PINK, 0, 0.55f};
        spray(effects, model, 0.5f, 1);
    }
    if (report->contact_count > 0 && !lw_is_zero(report->slide) &&
        lw_length(body->velocity) > 150) {
        const LwContact *contact = &report->contacts[0];
        LwVec2 velocity = lw_add_scaled(lw_scale(body->velocity, -0.3f), contact->normal, 110);
        spray(effects, (Spark){contact->point, velocity, AMBER, 0, 0.45f}, 0.45f, 2);
    }
}

void effects_react(Effects *effects, const World *world)
{
    skids_lay(&effects->skids, world);
    for (int i = 0; i < world->notice_count; i++) {
        react(effects, world, &world->notices[i]);
    }
    shed_sparks(effects, world);
}
