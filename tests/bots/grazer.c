/* Plays Graze. It imagines a fan of curves, with and without a boost, and takes the one with the
 * most grazes and blasts and the least danger. */
#include "bots/bot.h"
#include "sim/modes/graze.h"

enum {
    MOST_THREATS = 24,
    CHOICES = 16
};
static const float STEP = 1.0f / 30; /* s */
static const float NOTICED = 600;    /* px within which it watches a hunter */

typedef struct Threat {
    LwVec2 position;
    LwVec2 velocity;
    float radius;
    float chase; /* px/s at which it is expected to turn on the player, or 0 */
} Threat;

typedef struct Field {
    Threat threats[MOST_THREATS];
    int threat_count;
    int prey[MOST_MARKS]; /* by gate: hunters that its blast would reach */
    int wanted_prey;      /* for a blast to be worth its charge */
    const LwBody *prize;
} Field;

static Threat threat_of(const Outlook *outlook, const LwBody *body, const Hunter *hunter)
{
    Threat threat = {body->position, body->velocity, body->settings->radius, 0};
    if (hunter->stage == HUNTER_ANNOUNCED) {
        return (Threat){hunter->point, {0, 0}, 60, 0};
    }
    if (hunter->stage == HUNTER_LOCKED) {
        threat.velocity = lw_scale(hunter->point, 0.7f * body->settings->boost_speed);
        threat.radius *= 2;
        return threat;
    }
    if (hunter->stage == HUNTER_HUNTING && hunter->look != LOOK_WANDERER) {
        threat.chase = lw_body_top_speed(body);
    }
    threat.position = lw_add_scaled(threat.position, threat.velocity, outlook->lead);
    return threat;
}

/* Watches the nearest when there are too many. */
static void watch(Field *field, Threat threat, LwVec2 self)
{
    int slot = field->threat_count;
    float furthest = lw_distance(threat.position, self);
    if (furthest > NOTICED) {
        return;
    }
    for (int i = 0; field->threat_count == MOST_THREATS && i < MOST_THREATS; i++) {
        float distance = lw_distance(field->threats[i].position, self);
        slot = distance > furthest ? i : slot;
        furthest = lw_max(furthest, distance);
    }
    if (slot < MOST_THREATS) {
        field->threats[slot] = threat;
        field->threat_count = max_int(field->threat_count, slot + 1);
    }
}

static Field survey(const Outlook *outlook)
{
    const World *world = outlook->world;
    const Graze *state = graze_of(world);
    Field field = {.wanted_prey = outlook->skill->boost_rate > 0.5f ? 4 : 1};
    for (int i = 1; i < world_twin(world); i++) {
        const Hunter *hunter = &state->hunters[i];
        const LwBody *body = &world->bodies[i];
        if (hunter->look == LOOK_PRIZE) {
            field.prize = body->absent ? field.prize : body;
        } else if (hunter->stage != HUNTER_AWAY) {
            Threat threat = threat_of(outlook, body, hunter);
            watch(&field, threat, outlook->self.position);
            for (int gate = 0; !body->absent && gate < world->scene->mark_count; gate++) {
                LwVec2 centre = mark_centre(&world->scene->marks[gate]);
                LwVec2 soon = lw_add_scaled(threat.position, threat.velocity, 0.25f);
                field.prey[gate] +=
                    state->gate_ticks[gate] == 0 && lw_distance(soon, centre) < BLAST_RADIUS;
            }
        }
    }
    return field;
}

/* Moves the threats on by a step, and returns how near they press. */
static float pressure(Field *field, const LwBody *body, float caution)
{
    float sum = 0;
    for (int i = 0; i < field->threat_count; i++) {
        Threat *threat = &field->threats[i];
        LwVec2 way = lw_sub(body->position, threat->position);
        float distance = lw_max(lw_length(way), 1);
        if (threat->chase > 0) {
            threat->velocity =
                lw_lerp(threat->velocity, lw_scale(way, threat->chase / distance), 0.08f);
        }
        threat->position = lw_add_scaled(threat->position, threat->velocity, STEP);
        float near = lw_max(1 - (distance - threat->radius - body->settings->radius) / caution, 0);
        sum += near * near;
    }
    return sum;
}

/* `fresh` has a bit for each rock that can still be grazed. */
static float skim(const World *world, const LwBody *body, uint64_t *fresh)
{
    float value = 0;
    bool fast = lw_length(body->velocity) > 1.1f * GRAZE_PACE * body->settings->max_speed;
    for (int i = 0; fast && i < min_int(world->level.circle_count, 64); i++) {
        LwVec2 offset = lw_sub(body->position, world->level.circles[i].centre);
        float reach = world->level.circles[i].radius + body->settings->radius + 0.7f * GRAZE_BAND;
        if ((*fresh >> i & 1) && lw_length_squared(offset) < reach * reach &&
            lw_dot(offset, body->velocity) > 0) {
            *fresh &= ~((uint64_t)1 << i);
            value += 100;
        }
    }
    return value - (body->report->contact_count > 0 ? 0.7f * body->report->contacts[0].impact : 0);
}

static float blast(const World *world, Field *field, LwVec2 from, LwVec2 to)
{
    for (int i = 0; i < world->scene->mark_count; i++) {
        if (field->prey[i] >= field->wanted_prey &&
            gate_crossing(&world->scene->marks[i], from, to, 1) >= 0) {
            float value = 150 + 50 * (float)field->prey[i];
            field->prey[i] = 0;
            field->threat_count = 0;
            return value;
        }
    }
    return 0;
}

/* What lies beyond the end of a curve: the next rock, a ripe gate, the prize. */
static float prospect(const World *world, const Field *field, const LwBody *body, uint64_t fresh)
{
    LwVec2 ahead = lw_add_scaled(body->position, body->velocity, 0.2f);
    float best = -INFINITY;
    for (int i = 0; i < min_int(world->level.circle_count, 64); i++) {
        float distance = lw_distance(ahead, world->level.circles[i].centre);
        best = lw_max(best, (fresh >> i & 1) ? -0.15f * distance : -200);
    }
    for (int i = 0; graze_of(world)->charge >= BOOST_COST && i < world->scene->mark_count; i++) {
        float distance = lw_distance(ahead, mark_centre(&world->scene->marks[i]));
        if (field->prey[i] >= field->wanted_prey) {
            best = lw_max(best, 10 * (float)field->prey[i] - 0.15f * distance);
        }
    }
    if (field->prize) {
        best = lw_max(best, 50 - 0.2f * lw_distance(ahead, field->prize->position));
    }
    return best;
}

static float worth(const Outlook *outlook, Field field, LwInput input, float turn, uint64_t fresh)
{
    const World *world = outlook->world;
    const LwVec2 bend = lw_direction(turn * STEP);
    LwBody body = outlook->self;
    float value = 25 * lw_dot(input.stick, body.facing) - (input.boost ? 200 : 0);
    float weight = 1;
    body.boost_ticks /= 2; /* these steps are two ticks long */
    for (int step = 0; (float)step * STEP < 0.8f * outlook->skill->foresight + 0.1f; step++) {
        LwVec2 from = body.position;
        imagine_step(world, &body, input, STEP);
        bool dashing = body.report->boosting;
        float pace = lw_min(lw_length(body.velocity) / body.settings->max_speed, 1);
        float gain = skim(world, &body, &fresh) + 14 * pace;
        gain += dashing ? blast(world, &field, from, body.position) : 0;
        gain -= (dashing ? 0 : 160) * pressure(&field, &body, 55 + outlook->skill->blur);
        if (field.prize) {
            float time = outlook->lead + (float)step * STEP;
            LwVec2 prize = lw_add_scaled(field.prize->position, field.prize->velocity, time);
            if (lw_distance(prize, body.position) < 25) {
                gain += 400;
                field.prize = NULL;
            }
        }
        value += weight * gain;
        weight *= 0.975f;
        input.boost = false;
        input.stick = (float)step * STEP > 0.1f ? lw_rotate(input.stick, bend) : input.stick;
    }
    return value + prospect(world, &field, &body, fresh);
}

LwInput graze(const Outlook *outlook)
{
    const World *world = outlook->world;
    const float turns[] = {0, -2.6f, 2.6f}; /* radians a second */
    Field field = survey(outlook);
    uint64_t fresh = 0;
    for (int i = 0; i < min_int(world->level.circle_count, 64); i++) {
        const Obstacle *rock = &world->level.circles[i];
        LwVec2 now = world_player(world)->position;
        bool passing =
            lw_segment_distance(now, outlook->self.position, rock->centre) <
                rock->radius + outlook->self.settings->radius + GRAZE_BAND &&
            lw_dot(lw_sub(outlook->self.position, rock->centre), outlook->self.velocity) > 0;
        fresh |= (uint64_t)(!passing && graze_rock_recovery(graze_of(world), i) == 0) << i;
    }
    bool may_boost = outlook->may_boost && graze_of(world)->charge >= BOOST_COST;
    int choices = min_int(outlook->skill->directions, CHOICES);
    LwInput best = {0};
    float best_worth = -INFINITY;
    for (int i = 0; i < choices * (may_boost ? 2 : 1); i++) {
        LwInput input = {.stick = lw_direction(2 * LW_PI * (float)i / (float)choices),
                         .boost = i >= choices};
        for (int turn = 0; turn < LENGTH_OF(turns); turn++) {
            float value = worth(outlook, field, input, turns[turn], fresh);
            if (value > best_worth) {
                best_worth = value;
                best = input;
            }
        }
    }
    return best;
}
