#include "bots/bot.h"

#include "sim/modes/graze.h"
#include "sim/modes/horde.h"
#include "sim/modes/patches.h"
#include "sim/replay/input_log.h"
#include "sim/world/gearbox.h"
#include "sim/world/phases.h"

enum {
    KEYBOARD = 8,   /* directions */
    QUEUE_SIZE = 32 /* ticks; more than any delay */
};

/* Name, delay, period, directions, wobble, blur, foresight, boost rate, shift rate. */
const Ability ABILITIES[4] = {
    {"novice", 18, 15, 8, 0.55f, 50, 0.5f, 0.12f, 0.5f},
    {"casual", 15, 11, 8, 0.4f, 32, 0.6f, 0.35f, 0.7f},
    {"skilled", 12, 8, 8, 0.2f, 16, 0.8f, 0.8f, 0.9f},
    {"expert", 8, 4, 32, 0.04f, 4, 1, 1, 1},
};

typedef struct TrialBot {
    const Ability *skill;
    LwRandom random;
    LwInput meant[QUEUE_SIZE]; /* by tick */
    LwInput made[QUEUE_SIZE];  /* the same, with the wobble */
    int gears[QUEUE_SIZE];     /* by tick */
    bool shifts;
    int memory;
    World *chart;
} TrialBot;

void imagine_step(const World *world, LwBody *body, LwInput input, float dt)
{
    if (world->has_features) {
        input.force = features_current(world, body);
    }
    if (world->scene->mode->has_patches) {
        const Course course = course_of(world);
        patch_act(patch_at(&course, body->position), body, &input);
    }
    require_ok(lw_body_step(body, input, world->arena, dt));
}

/* Keys are on or off, and a stick has a few notches. Hundredths keep a recording short. */
static LwVec2 quantised(LwVec2 stick, int directions, float error)
{
    float notches = directions > KEYBOARD ? 4 : 1;
    float push = roundf(notches * lw_min(lw_length(stick), 1)) / notches;
    float step = 2 * LW_PI / (float)directions;
    LwVec2 way = lw_scale(lw_direction(step * roundf((lw_angle(stick) + error) / step)), push);
    return lw_vec2(roundf(100 * way.x) / 100 + 0.0f, roundf(100 * way.y) / 100 + 0.0f);
}

int gear_for(const Scene *scene, const LwBody *body, LwVec2 way)
{
    const float speed = lw_length(body->velocity);
    const bool has_spare = speed > 1.05f * body->settings->max_speed &&
                           lw_dot(body->velocity, lw_unit(way)) > 0.93f * speed;
    return has_spare && (body->boost_ticks <= 1 || body->dashing) ? 0 : scene->gear_count - 1;
}

static Decision choose(const Outlook *outlook)
{
    const Scene *scene = outlook->world->scene;
    if (scene->mode == &GRAZE_MODE) {
        return (Decision){graze(outlook), NO_GEAR};
    }
    if (scene->mode == &HERDING_MODE || scene->mode == &HORDE_MODE) {
        const LwInput input = scene->mode == &HORDE_MODE ? survive(outlook) : herd(outlook);
        return (Decision){input, outlook->may_shift ? gear_for(scene, &outlook->self, input.stick)
                                                    : outlook->gear};
    }
    return scene->mode->has_patches ? pilot(outlook) : (Decision){race(outlook), NO_GEAR};
}

static Decision decide(TrialBot *bot, World *world)
{
    const Ability *skill = bot->skill;
    LwReport report = {0};
    Outlook outlook = {
        .world = world,
        .skill = skill,
        .self = *world_player(world),
        .lead = (float)skill->delay * world->dt,
        .may_boost = lw_random_between(&bot->random, 0, 1) <= skill->boost_rate,
        .memory = &bot->memory,
        .chart = bot->chart->arena,
        .gear = world->state.players[0].gear,
        .shifts = bot->shifts,
    };
    const bool geared = scene_has_gears(world->scene);
    outlook.may_shift = bot->shifts && lw_random_between(&bot->random, 0, 1) <= skill->shift_rate;
    for (int gear = 0; geared && gear < world->scene->gear_count; gear++) {
        outlook.in_gear[gear] = settings_in_gear(world->tunings[0].body, world->scene->gears[gear]);
    }
    outlook.self.report = &report;
    for (int i = 0; i < skill->delay; i++) {
        LwInput pending = bot->meant[(world->state.tick + i) % QUEUE_SIZE];
        outlook.may_boost &= !pending.boost;
        if (geared) {
            outlook.gear = bot->gears[(world->state.tick + i) % QUEUE_SIZE];
            outlook.self.settings = &outlook.in_gear[outlook.gear];
        }
        if (geared || i >= world->state.run.countdown) {
            imagine_step(world, &outlook.self, pending, world->dt);
        }
    }
    outlook.may_boost &= outlook.self.boost_ticks == 0 && outlook.self.cooldown_ticks == 0;

    /* It judges better when it goes slowly. */
    float pace = lw_length(outlook.self.velocity) / outlook.self.settings->max_speed;
    LwVec2 blur = lw_random_in_disc(&bot->random, skill->blur * lw_clamp(pace, 0.3f, 1));
    outlook.self.position = lw_add(outlook.self.position, blur);
    outlook.self.position = lw_arena_free_point(world->arena, lw_body_probe(&outlook.self));

    Decision decision = choose(&outlook);
    decision.gear = clamp_int(decision.gear, outlook.gear - 1, outlook.gear + 1); /* one press */
    return decision;
}

/* The chart is a world that is never stepped, with walls where the course now has hazards. An
 * island may be a way across a hazard, and then the marks show that way, so it gets no walls. */
static void update_chart(World *chart, const World *world)
{
    const Course course = course_of(world);
    int shape = world->level.shape_count;
    for (int i = 0; i < course.patch_count; i++) {
        if (course.patches[i].kind == PATCH_ISLAND) {
            return;
        }
    }
    for (int i = 0; i < course.patch_count; i++) {
        const Patch *patch = &course.patches[i];
        if (patch->kind == PATCH_HAZARD) {
            const LwVec2 end = lw_add(patch->to, lw_vec2(0.1f, 0));
            world_set_shape(chart, ++shape, lw_wall(patch->from, end, 2 * patch->radius));
        }
    }
}

static void play(Timeline *timeline, TrialBot *bot, int first_gear)
{
    const Ability *skill = bot->skill;
    World *world = timeline->world;
    const bool geared = scene_has_gears(world->scene);
    Decision meant = {.gear = first_gear};
    LwInput made = {0};
    bot->chart = world_create(world->scene, (LwCrowdOptions){0});
    int charted = -1; /* the number of the first mark then; endless lays mines as it moves on */
    for (int i = 0; i < QUEUE_SIZE; i++) {
        bot->gears[i] = first_gear;
    }
    while (!run_is_over(&world->state.run)) {
        int tick = world->state.tick;
        if (tick % skill->period == 0 &&
            (geared ? tick >= 15 : world->state.run.countdown <= skill->delay)) {
            if (charted != course_of(world).first_number) {
                charted = course_of(world).first_number;
                update_chart(bot->chart, world);
            }
            meant = decide(bot, world);
            made = meant.input;
            float error = lw_random_between(&bot->random, -skill->wobble, skill->wobble);
            made.stick = quantised(made.stick, skill->directions, error);
            meant.input.stick = quantised(meant.input.stick, skill->directions, 0);
        }
        bot->meant[(tick + skill->delay) % QUEUE_SIZE] = meant.input;
        bot->made[(tick + skill->delay) % QUEUE_SIZE] = geared ? input_notched(made) : made;
        bot->gears[(tick + skill->delay) % QUEUE_SIZE] = meant.gear;
        meant.input.boost = false;
        made.boost = false;
        const int gear = bot->gears[tick % QUEUE_SIZE];
        if (gear != world->state.players[0].gear) {
            timeline_act(timeline,
                         (Event){.kind = EVENT_SHIFT, .amount = world->scene->gears[gear]});
        }
        timeline_hold(timeline, 0, bot->made[tick % QUEUE_SIZE]);
        timeline_step(timeline);
    }
    world_destroy(bot->chart);
}

void trial_bot_play(Timeline *timeline, const Ability *skill, uint32_t seed)
{
    const World *world = timeline->world;
    play(timeline,
         &(TrialBot){.skill = skill,
                     .random = lw_random_seeded(seed, 0),
                     .shifts = scene_has_gears(world->scene)},
         world->state.players[0].gear);
}

void bot_play_in_gear(Timeline *timeline, const Ability *skill, uint32_t seed, int gear)
{
    play(timeline, &(TrialBot){.skill = skill, .random = lw_random_seeded(seed, 0)}, gear);
}
