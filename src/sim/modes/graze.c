/* Graze: skim rocks for charge and a combo, then spend the charge boosting through a gate to
 * blast the hunters that have gathered behind. */
#include "sim/modes/graze.h"

#include "sim/modes/graze_enemies.h"

static const int GRAZE_POINTS = 10;
static const float AFTERGLOW = 0.2f;   /* s after a boost, while the ship is still fast */
static const float SHIELD_TIME = 2.5f; /* s */
static const float MERCY_RADIUS = 200; /* px cleared round a lost life */

static bool check(const Scene *scene, Problem *problem)
{
    for (int i = 1; i < scene->group_count; i++) {
        const Look look = scene->groups[i].look;
        if (hunter_worth(look) > 0 && look != LOOK_PRIZE) {
            return contest_check(scene, problem);
        }
    }
    return fail_with(problem, "graze needs hunters; after the player, add a body whose look is "
                              "seeker, interceptor, swarm, wanderer or heavy");
}

static void start(World *world)
{
    contest_start(world);
    graze_of(world)->lives = GRAZE_LIVES;
    graze_of(world)->charge = BOOST_COST;
    hunters_start(world);
}

/* A second press during a boost would waste a charge. */
bool graze_allows_boost(const World *world)
{
    return graze_of(world)->charge >= BOOST_COST && world_player(world)->boost_ticks == 0;
}

static void steer(World *world)
{
    if (contest_steer(world)) {
        world->inputs[PLAYER_BODY].boost &= graze_allows_boost(world);
        hunters_steer(world);
    } else {
        for (int i = 1; i < world_twin(world); i++) {
            world->inputs[i] = (LwInput){0};
        }
    }
}

int graze_rock_recovery(const Graze *graze, int obstacle)
{
    for (int i = 0; i < MOST_SPENT_ROCKS; i++) {
        if (graze->spent[i].obstacle == obstacle && graze->spent[i].ticks > 0) {
            return graze->spent[i].ticks;
        }
    }
    return 0;
}

/* Starts a rock's recovery timer, in its existing slot or else the slot with least time left. */
static void spend_rock(World *world, int obstacle)
{
    SpentRock *spent = graze_of(world)->spent;
    int slot = 0;
    for (int i = 0; i < MOST_SPENT_ROCKS; i++) {
        if (spent[i].obstacle == obstacle) {
            slot = i;
            break;
        }
        slot = spent[i].ticks < spent[slot].ticks ? i : slot;
    }
    spent[slot] = (SpentRock){obstacle, ticks_in(world, ROCK_RECOVERY)};
}

/* Cuts the combo down to `kept`. */
static void lose_combo(World *world, int kept)
{
    Graze *graze = graze_of(world);
    if (graze_multiplier(graze) > 1) {
        world_notify_at(world, NOTICE_COMBO_LOST, PLAYER_BODY, graze->combo, 0);
    }
    graze->combo = kept;
    graze->combo_ticks = ticks_in(world, COMBO_TIME);
}

/* Scores a graze once the player is moving away from the rock, and so can no longer crash. */
static void skim(void *context, int index, const LwObstacle *rock)
{
    World *world = context;
    Graze *graze = graze_of(world);
    const LwBody *player = world_player(world);
    LwVec2 normal = lw_unit(lw_sub(player->position, rock->centre));
    bool fast = lw_length(player->velocity) >= GRAZE_PACE * player->settings->max_speed;
    bool past = lw_dot(player->velocity, normal) > 0;
    if (world->level.circles[index].kind != OBSTACLE_ROCK || !fast || !past ||
        graze_rock_recovery(graze, index) > 0) {
        return;
    }
    spend_rock(world, index);
    graze->combo++;
    graze->best_combo = max_int(graze->best_combo, graze->combo);
    graze->charge = min_int(graze->charge + 1, FULL_CHARGE);
    float points = (float)graze_award(world, GRAZE_POINTS);
    LwVec2 point = lw_add_scaled(rock->centre, normal, rock->radius);
    world_notify(world, (Notice){NOTICE_GRAZE, PLAYER_BODY, graze->combo, point, normal, points});
}

static void meet_rocks(World *world)
{
    const Graze *graze = graze_of(world);
    const LwBody *player = world_player(world);
    LwContact knock = hardest_knock(world, PLAYER_BODY, false);
    /* The crash threshold scales with boost speed, so that it stands for the same impact angle. */
    float speed = graze->dash > 0 ? player->settings->boost_speed : 0;
    if (knock.impact > CRASH_PACE * lw_max(speed, player->settings->max_speed)) {
        spend_rock(world, knock.obstacle);
        lose_combo(world, 0);
    }
    LwProbe band = lw_body_probe(player);
    band.radius += GRAZE_BAND;
    lw_arena_visit(world->arena, band, skim, world);
}

static void meet_gates(World *world)
{
    Graze *graze = graze_of(world);
    const LwBody *player = world_player(world);
    for (int i = 0; graze->dash > 0 && i < world->scene->mark_count; i++) {
        const Mark *gate = &world->scene->marks[i];
        float crossing = gate_crossing(gate, world->previous[PLAYER_BODY], player->position,
                                       player->settings->radius);
        if (graze->gate_ticks[i] == 0 && crossing >= 0) {
            graze->gate_ticks[i] = ticks_in(world, GATE_RECOVERY);
            hunters_blast(world, mark_centre(gate), BLAST_RADIUS, true);
            /* Notify after the kills, so that their effects do not displace the blast's. */
            world_notify(world, (Notice){NOTICE_BLAST, PLAYER_BODY, i, mark_centre(gate),
                                         player->facing, BLAST_RADIUS});
        }
    }
}

static void catch_prize(World *world, int index)
{
    float points = (float)graze_award(world, hunter_worth(LOOK_PRIZE));
    graze_of(world)->charge = FULL_CHARGE;
    world_notify_at(world, NOTICE_PRIZE, index, 0, points);
    hunter_remove(world, index);
}

static void lose_life(World *world, int hunter)
{
    Graze *graze = graze_of(world);
    LwVec2 position = world_player(world)->position;
    LwVec2 away = lw_unit(lw_sub(position, world->bodies[hunter].position));
    graze->lives--;
    graze->shield = ticks_in(world, SHIELD_TIME);
    graze->charge = max_int(graze->charge, BOOST_COST);
    world_notify(world, (Notice){NOTICE_HURT, PLAYER_BODY, graze->lives, position, away, 0});
    lose_combo(world, 0);
    hunters_blast(world, position, MERCY_RADIUS, false);
}

static void meet_hunters(World *world)
{
    const Graze *graze = graze_of(world);
    for (int i = 1; i < world_twin(world); i++) {
        const Hunter *hunter = &graze->hunters[i];
        if (!touched_player(world, i)) {
            continue;
        }
        if (hunter->look == LOOK_PRIZE) {
            catch_prize(world, i);
        } else if (hunter_is_harmful(hunter) && graze->shield == 0 && graze->dash == 0) {
            lose_life(world, i);
        }
    }
}

static void run_timers(World *world)
{
    Graze *graze = graze_of(world);
    count_down(&graze->shield);
    count_down(&graze->dash);
    count_down(&graze->combo_ticks);
    for (int i = 0; i < world->scene->mark_count; i++) {
        count_down(&graze->gate_ticks[i]);
    }
    for (int i = 0; i < MOST_SPENT_ROCKS; i++) {
        count_down(&graze->spent[i].ticks);
    }
    if (graze->combo_ticks == 0) {
        lose_combo(world, max_int(graze_multiplier(graze) - 2, 0) * COMBO_STEP);
    }
    const LwReport *report = world_player(world)->report;
    graze->charge -= report->boost_started ? BOOST_COST : 0;
    if (report->boosting) {
        graze->dash = ticks_in(world, AFTERGLOW);
    }
}

static void judge(World *world)
{
    if (!contest_judge(world)) {
        return;
    }
    run_timers(world);
    meet_rocks(world);
    meet_gates(world);
    meet_hunters(world);
    hunters_advance(world);
    waves_advance(world);

    Run *run = &world->state.run;
    int lives = graze_of(world)->lives;
    if (lives == 0) {
        contest_end_keeping_medal(world);
    } else if (run->ticks >= ticks_in(world, GRAZE_TIME)) {
        run->score += (int)((long long)run->score * lives * LIFE_BONUS / 100);
        contest_end(world, RUN_FINISHED);
    }
}

const Mode GRAZE_MODE = {
    .name = "graze",
    .defeat = "OUT OF LIVES",
    .scoring = SCORING_POINTS,
    .state_size = sizeof(Graze),
    .marks = MARK_GATE,
    .check = check,
    .start = start,
    .steer = steer,
    .judge = judge,
};
