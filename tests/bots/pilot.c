/* Flies a course with gears. It imagines each push of the stick in each gear within reach, followed
 * by plain steering and plain shifting along the shortest route, and takes what gets furthest. */
#include "bots/route.h"
#include "sim/modes/patches.h"

enum {
    CHOICES = 16,
    MOST_NEAR = 24,     /* other bodies that it minds */
    STEPS_TO_SHIFT = 3, /* in a dream, from one gear to the next */
    LONGEST_FLIGHT = 90 /* steps that a dream goes on for over a gap, to see whether it lands */
};
static const float STEP = 1.0f / 30;  /* s */
static const float PUSH_TIME = 0.25f; /* s */
static const float MOMENTUM = 0.3f;   /* s of its last velocity that a dream is credited with */

/* In px of the route */
static const float FALL_PRICE = 2500;
static const float BOOST_PRICE = 170;
static const float SHIFT_PRICE = 6;

typedef struct Plan {
    const Outlook *outlook;
    Course course;
    Route route;
    int near[MOST_NEAR];
    int near_count;
} Plan;

typedef struct Dream {
    LwBody body;
    int gear;
    int leg;
    int point;    /* of the leg: the one that it is heading for */
    float docked; /* s */
    float bonus;  /* px */
    bool fell;
} Dream;

static bool is_over(const Plan *plan, LwVec2 point, PatchKind kind)
{
    return patch_is(patch_at(&plan->course, point), kind);
}

static Decision follow(const Plan *plan, Dream *dream)
{
    const Scene *scene = plan->outlook->world->scene;
    const LwBody *body = &dream->body;
    const Leg *leg = &plan->route.legs[min_int(dream->leg, plan->route.count - 1)];
    const float speed = lw_length(body->velocity);
    const LwVec2 way = way_along(leg, &dream->point, body->position, 25 + 0.12f * speed);
    const LwVec2 soon = lw_add_scaled(body->position, body->velocity, 0.2f);
    const bool floats = is_over(plan, soon, PATCH_GAP) || is_over(plan, body->position, PATCH_GAP);
    const LwVec2 sideways = lw_add_scaled(body->velocity, way, -lw_dot(body->velocity, way));
    const float correction = body->settings->mover == LW_VEHICLE ? 0.4f : 1.2f;
    Decision decision = {{.stick = lw_unit(lw_add_scaled(lw_scale(way, lw_body_top_speed(body)),
                                                         sideways, -correction))},
                         floats ? 0 : gear_for(scene, body, way)};
    if (leg->mark.kind == MARK_PAD) {
        const float drag =
            plan->outlook->shifts ? scene->gears[scene->gear_count - 1] / 2 : body->settings->drag;
        const float slowing = body->settings->brake + 0.5f * speed * drag * 60;
        const LwVec2 rest =
            lw_add(body->position, lw_with_length(body->velocity, speed * speed / (2 * slowing)));
        if (lw_segment_distance(body->position, rest, leg->mark.from) < 0.6f * leg->mark.radius) {
            decision = (Decision){{.brake = 1}, scene->gear_count - 1};
        }
    }
    return decision;
}

static bool reaches(Dream *dream, const Mark *mark, LwVec2 from)
{
    const LwBody *body = &dream->body;
    if (mark->kind == MARK_GATE) {
        const float crossing = gate_crossing(mark, from, body->position, 0);
        dream->bonus += crossing >= 0 ? 200 * lw_min(0.5f - fabsf(crossing - 0.5f), 0.2f) : 0;
        return crossing >= 0;
    }
    const bool within = lw_segment_distance(from, body->position, mark->from) < mark->radius;
    dream->docked = within && lw_length(body->velocity) < DOCKING_SPEED ? dream->docked + STEP : 0;
    return mark->kind == MARK_BEACON ? within : dream->docked > DOCKING_TIME + 0.03f;
}

static void note_progress(const Plan *plan, Dream *dream, LwVec2 from)
{
    if (dream->leg < plan->route.count &&
        reaches(dream, &plan->route.legs[dream->leg].mark, from)) {
        dream->leg++;
        dream->point = 0;
        dream->docked = 0;
    }
}

/* px that a moment is worth avoiding by. */
static float danger(const Plan *plan, const LwBody *body, float time)
{
    const World *world = plan->outlook->world;
    const float margin = 8 + plan->outlook->skill->blur;
    float cost = 0;
    for (int i = 0; i < plan->near_count; i++) {
        const LwBody *other = &world->bodies[plan->near[i]];
        const float gap =
            lw_distance(lw_add_scaled(other->position, other->velocity, time), body->position) -
            other->settings->radius - body->settings->radius;
        cost += lw_max(20 - gap, 0) * (body_has_look(world->scene, plan->near[i], LOOK_GUARD)
                                           ? 4
                                           : 0.2f * other->settings->mass / body->settings->mass);
    }
    const LwVec2 aside = lw_with_length(lw_perp(body->velocity), margin);
    for (int side = -1; side <= 1; side += 2) {
        cost +=
            is_over(plan, lw_add_scaled(body->position, aside, (float)side), PATCH_HAZARD) ? 25 : 0;
    }
    return cost;
}

static void rebound(const World *world, LwBody *body)
{
    for (int i = 0; body->report->contact_count > 0 && i < world->level.circle_count; i++) {
        const Obstacle *bumper = &world->level.circles[i];
        const LwVec2 out = lw_sub(body->position, bumper->centre);
        const float outward = lw_dot(body->velocity, lw_unit(out));
        if (bumper->kind == OBSTACLE_BUMPER &&
            lw_length(out) < bumper->radius + body->settings->radius + 3) {
            lw_body_impulse(body, lw_with_length(out, bumper->kick - outward));
        }
    }
}

static void dream_step(const Plan *plan, Dream *dream, Decision decision, int step)
{
    const Outlook *outlook = plan->outlook;
    const LwVec2 from = dream->body.position;
    if (outlook->shifts && step % STEPS_TO_SHIFT == 0) {
        dream->gear = clamp_int(decision.gear, dream->gear - 1, dream->gear + 1);
        dream->body.settings = &outlook->in_gear[dream->gear];
    }
    imagine_step(outlook->world, &dream->body, decision.input, STEP);
    rebound(outlook->world, &dream->body);
    dream->fell = patch_swallows(patch_at(&plan->course, dream->body.position), &dream->body);
    note_progress(plan, dream, from);
}

static bool lands(const Plan *plan, Dream dream)
{
    for (int step = 0;
         step < LONGEST_FLIGHT && !dream.fell && is_over(plan, dream.body.position, PATCH_GAP);
         step++) {
        dream_step(plan, &dream, (Decision){.gear = 0}, step);
    }
    return !dream.fell;
}

/* `steers` is false when the first decision's stick is to be left to plain steering. */
static float worth(const Plan *plan, Dream dream, Decision first, bool steers)
{
    const Route *route = &plan->route;
    const int steps = (int)((0.4f + plan->outlook->skill->foresight) / STEP);
    const float top = dream.body.settings->max_speed;
    int step = 0;
    dream.body.cooldown_ticks = 0;
    dream.body.boost_ticks /= 2; /* a dream's steps are two ticks long */
    for (; step < steps && dream.leg < route->count && !dream.fell; step++) {
        const float time = (float)step * STEP;
        Decision decision = follow(plan, &dream);
        decision.input = steers && time < PUSH_TIME ? first.input : decision.input;
        decision.gear = step < 2 * STEPS_TO_SHIFT ? first.gear : decision.gear;
        decision.input.boost = first.input.boost && step == 0;
        dream_step(plan, &dream, decision, step);
        dream.bonus += 4 * (float)dream.leg;
        dream.bonus -=
            lw_clamp(1.6f - time, 0, 1) * danger(plan, &dream.body, plan->outlook->lead + time);
    }
    float value = dream.bonus + dream.docked * 2 * top;
    if (dream.leg == route->count) {
        return value + ((float)(steps - step) * STEP + 1) * 2 * top;
    }
    const Leg *leg = &route->legs[dream.leg];
    const LwVec2 way = way_along(leg, &dream.point, dream.body.position, 25);
    value += leg->mark.kind == MARK_PAD ? 0 : MOMENTUM * lw_dot(dream.body.velocity, way);
    for (int i = dream.leg; i < route->count; i++) {
        value -= i == dream.leg ? left_of_leg(leg, dream.point, dream.body.position)
                                : route->legs[i].to_go[0];
        value -= (route->legs[i].mark.kind == MARK_PAD ? 1.6f : 0.5f) * top;
    }
    return value - (lands(plan, dream) ? 0 : FALL_PRICE + 20 * (float)(steps - step));
}

/* The guards, and then whoever else is closest to where it is going. */
static void find_near(Plan *plan)
{
    const World *world = plan->outlook->world;
    const LwBody *self = &plan->outlook->self;
    const LwVec2 ahead = lw_add_scaled(self->position, self->velocity, 0.7f);
    for (int i = 1; i < world_twin(world) && plan->near_count < MOST_NEAR; i++) {
        const float reach = body_has_look(world->scene, i, LOOK_GUARD) ? 900 : 110;
        if (!world->bodies[i].absent &&
            lw_segment_distance(self->position, ahead, world->bodies[i].position) < reach) {
            plan->near[plan->near_count++] = i;
        }
    }
}

/* One of the pushes round the compass, or the brake for the one after the last. */
static LwInput push_numbered(int number, int choices)
{
    const LwVec2 way = lw_direction(2 * LW_PI * (float)number / (float)choices);
    return number < choices ? (LwInput){.stick = way} : (LwInput){.brake = 1};
}

Decision pilot(const Outlook *outlook)
{
    const World *world = outlook->world;
    Plan plan = {.outlook = outlook, .course = course_of(world)};
    plan_route(outlook, 20, &plan.route);
    find_near(&plan);
    Dream start = {.body = outlook->self, .gear = outlook->gear};
    start.docked = trial_of(world)->docked > 0
                       ? seconds_in(world, trial_of(world)->docked) + outlook->lead
                       : 0;
    note_progress(&plan, &start, world_player(world)->position);
    start.leg = min_int(start.leg, plan.route.count - 1);

    const LwInput plain = follow(&plan, &start).input;
    const int choices = min_int(outlook->skill->directions, CHOICES);
    const int highest = min_int(outlook->gear + outlook->may_shift, world->scene->gear_count - 1);
    Decision best = {plain, outlook->gear};
    float best_worth = -INFINITY;
    for (int gear = max_int(outlook->gear - outlook->may_shift, 0); gear <= highest; gear++) {
        for (int boost = 0; boost <= outlook->may_boost; boost++) {
            for (int i = -1; i <= choices - (lw_length(start.body.velocity) < DOCKING_SPEED); i++) {
                Decision first = {i < 0 ? plain : push_numbered(i, choices), gear};
                first.input.boost = boost;
                const float value = worth(&plan, start, first, i >= 0) - (boost ? BOOST_PRICE : 0) -
                                    (gear != outlook->gear ? SHIFT_PRICE : 0);
                best = value > best_worth ? first : best;
                best_worth = lw_max(value, best_worth);
            }
        }
    }
    return best;
}
