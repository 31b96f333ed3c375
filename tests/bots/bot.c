#include "bots/bot.h"

#include "sim/modes/graze.h"
#include "sim/modes/trial.h"
#include "sim/world/phases.h"

enum {
    KEYBOARD = 8,   /* directions */
    QUEUE_SIZE = 32 /* ticks; more than any delay */
};

/* Name, delay, period, directions, wobble, blur, foresight, boost rate. */
const Skill SKILLS[4] = {
    {"novice", 18, 15, 8, 0.55f, 50, 0.5f, 0.12f},
    {"casual", 15, 11, 8, 0.4f, 32, 0.6f, 0.35f},
    {"skilled", 12, 8, 8, 0.2f, 16, 0.8f, 0.8f},
    {"expert", 8, 4, 32, 0.04f, 4, 1, 1},
};

typedef struct Bot {
    const Skill *skill;
    LwRandom random;
    LwInput meant[QUEUE_SIZE]; /* by tick */
    LwInput made[QUEUE_SIZE];  /* the same, with the wobble */
    int memory;
} Bot;

void imagine_step(const World *world, LwBody *body, LwInput input, float dt)
{
    if (world->has_features) {
        input.force = features_current(world, body);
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

static LwInput decide(Bot *bot, World *world)
{
    const Skill *skill = bot->skill;
    LwReport report = {0};
    Outlook outlook = {
        .world = world,
        .skill = skill,
        .self = *world_player(world),
        .lead = (float)skill->delay * world->dt,
        .may_boost = lw_random_between(&bot->random, 0, 1) <= skill->boost_rate,
        .memory = &bot->memory,
    };
    outlook.self.report = &report;
    for (int i = 0; i < skill->delay; i++) {
        LwInput pending = bot->meant[(world->state.tick + i) % QUEUE_SIZE];
        outlook.may_boost &= !pending.boost;
        if (i >= world->state.run.countdown) {
            imagine_step(world, &outlook.self, pending, world->dt);
        }
    }
    outlook.may_boost &= outlook.self.boost_ticks == 0 && outlook.self.cooldown_ticks == 0;

    /* It judges better when it goes slowly. */
    float pace = lw_length(outlook.self.velocity) / outlook.self.settings->max_speed;
    LwVec2 blur = lw_random_in_disc(&bot->random, skill->blur * lw_clamp(pace, 0.3f, 1));
    outlook.self.position = lw_add(outlook.self.position, blur);
    outlook.self.position = lw_arena_free_point(world->arena, lw_body_probe(&outlook.self));

    const Mode *mode = world->scene->mode;
    if (mode == &GRAZE_MODE) {
        return graze(&outlook);
    }
    return mode == &HERDING_MODE ? herd(&outlook) : race(&outlook);
}

void bot_play(Timeline *timeline, const Skill *skill, uint32_t seed)
{
    World *world = timeline->world;
    Bot bot = {.skill = skill, .random = lw_random_seeded(seed, 0)};
    LwInput meant = {0};
    LwInput made = {0};
    while (!run_is_over(&world->state.run)) {
        int tick = world->state.tick;
        if (tick % skill->period == 0 && world->state.run.countdown <= skill->delay) {
            meant = decide(&bot, world);
            made = meant;
            float error = lw_random_between(&bot.random, -skill->wobble, skill->wobble);
            made.stick = quantised(meant.stick, skill->directions, error);
            meant.stick = quantised(meant.stick, skill->directions, 0);
        }
        bot.meant[(tick + skill->delay) % QUEUE_SIZE] = meant;
        bot.made[(tick + skill->delay) % QUEUE_SIZE] = made;
        meant.boost = false;
        made.boost = false;
        timeline_hold(timeline, bot.made[tick % QUEUE_SIZE]);
        timeline_step(timeline);
    }
}
