/* How effects move and are drawn. */
#include "view/effects/effects.h"

#include "view/draw/shapes.h"
#include "view/draw/type.h"
#include "view/palette.h"

static const float SPARK_DRAG = 3.5f;  /* 1/s */
static const float LARGEST_SHAKE = 12; /* px */
static const float SKID_LIFE = 3;      /* s */

void effects_clear(Effects *effects)
{
    *effects = (Effects){.reduced_motion = effects->reduced_motion};
}

const Posture *effects_posture(const Effects *effects, const World *world, int body)
{
    const Watch *watch = world_watch(world, body);
    return watch ? &effects->postures[watch - world->watches] : NULL;
}

LwVec2 thrust_of(const LwBody *body)
{
    if (!lw_mover_info(body->settings->mover)->has_heading) {
        return body->report->stick;
    }
    const float throttle =
        lw_dot(body->report->wanted, body->facing) / lw_max(lw_body_top_speed(body), 1);
    return lw_scale(body->facing, lw_clamp(throttle, 0, 1));
}

static void advance_posture(Posture *posture, const LwBody *body, float seconds)
{
    const float stiffness = 520; /* 1/s^2 of the squash */
    const float damping = 16;    /* 1/s */
    if (body->absent || lw_is_zero(posture->facing)) {
        *posture = (Posture){.facing = body->facing};
    }
    float quick = 1 - expf(-28 * seconds);
    float gentle = 1 - expf(-11 * seconds);
    float turn =
        atan2f(lw_cross(posture->facing, body->facing), lw_dot(posture->facing, body->facing));
    posture->facing = lw_unit(lw_rotate(posture->facing, heading_of(turn * quick)));
    const bool has_heading = lw_mover_info(body->settings->mover)->has_heading;
    const float full_lock = 0.1f; /* radians that the drawing lags by in a brisk turn */
    const float lean = has_heading ? lw_clamp(turn / full_lock, -1, 1)
                                   : lw_cross(body->facing, body->report->stick);
    posture->bank = lw_mix(posture->bank, lean, gentle);
    posture->thrust = lw_lerp(posture->thrust, thrust_of(body), quick);
    posture->boost = lw_mix(posture->boost, body->report->boosting ? 1 : 0, gentle);
    posture->stride = fmodf(posture->stride + lw_length(body->velocity) * seconds, 1e4f);

    float step = lw_min(seconds, 1.0f / 30); /* a longer one would make the spring explode */
    posture->squash_speed -= (stiffness * posture->squash + damping * posture->squash_speed) * step;
    posture->squash += posture->squash_speed * step;
}

void effects_advance(Effects *effects, const World *world, float seconds)
{
    float kept = expf(-SPARK_DRAG * seconds);
    for (int i = 0; i < MOST_SPARKS; i++) {
        Spark *spark = &effects->sparks[i];
        if (spark->age < spark->life) {
            spark->age += seconds;
            spark->velocity = lw_scale(spark->velocity, kept);
            spark->position = lw_add_scaled(spark->position, spark->velocity, seconds);
        }
    }
    for (int i = 0; i < MOST_WAVES; i++) {
        effects->waves[i].age += seconds;
    }
    for (int i = 0; i < MOST_POPUPS; i++) {
        effects->popups[i].age += seconds;
        effects->popups[i].position.y -= 45 * seconds;
    }
    for (int i = 0; i < min_int(world->body_count, MOST_WATCHED); i++) {
        advance_posture(&effects->postures[i], &world->bodies[i], seconds);
    }
    if (world_played(world) >= MOST_WATCHED) {
        advance_posture(&effects->postures[MOST_WATCHED], world_player(world), seconds);
    }
    for (int i = 0; i < MOST_SKIDS; i++) {
        Skid *skid = &effects->skids.marks[i];
        skid->strength = lw_max(skid->strength - seconds / SKID_LIFE, 0);
    }
    effects->shake = lw_max(effects->shake - 2.8f * seconds, 0);
    effects->hurt = lw_max(effects->hurt - 1.8f * seconds, 0);
}

LwVec2 effects_shake(const Effects *effects, float time)
{
    float size = effects->reduced_motion ? 0 : LARGEST_SHAKE * effects->shake * effects->shake;
    return lw_scale(lw_vec2(sinf(71 * time), sinf(89 * time + 1)), size);
}

float wave_radius(const Wave *wave)
{
    float left = 1 - wave->age / wave->life;
    return wave->reach * (1 - left * left * left);
}

static void draw_spark(const Canvas *ground, const Spark *spark)
{
    float left = 1 - spark->age / spark->life;
    LwVec2 streak = lw_scale(spark->velocity, 0.035f);
    LwVec2 tail = lw_sub(spark->position, lw_add(streak, lw_with_length(streak, 3)));
    Colour hot = mix(spark->colour, WHITE, 0.6f * left * left);
    Knot knots[] = {{tail, 0.6f, CLEAR}, {spark->position, 1 + 2 * left, light(hot, left)}};
    draw_ribbon(ground, knots, 2, false);
}

void effects_draw(const Effects *effects, const Canvas *ground)
{
    for (int i = 0; i < MOST_WAVES; i++) {
        const Wave *wave = &effects->waves[i];
        if (wave->age < wave->life) {
            float left = 1 - wave->age / wave->life;
            float radius = wave_radius(wave);
            Colour colour = light(wave->colour, left * left);
            draw_halo(ground, wave->centre, radius, -0.4f * radius, fade(colour, 0.3f));
            draw_ring(ground, wave->centre, radius, 1 + 3 * left, colour);
        }
    }
    for (int i = 0; i < MOST_SPARKS; i++) {
        const Spark *spark = &effects->sparks[i];
        if (spark->age < spark->life && canvas_sees(ground, spark->position, 60)) {
            draw_spark(ground, spark);
        }
    }
    for (int i = 0; i < MOST_POPUPS; i++) {
        const Popup *popup = &effects->popups[i];
        if (popup->age < popup->life) {
            Colour colour =
                fade(popup->colour, smooth_step(popup->life, 0.6f * popup->life, popup->age));
            draw_text(ground, popup->position, phrase("+%d", popup->points).text,
                      bold_style(20, colour, ALIGN_CENTRE));
        }
    }
}
