/* Plays herding as a sheepdog does: it picks a bunch, swings wide to get behind it, and walks it
 * toward the pen. */
#include "bots/bot.h"
#include "sim/modes/trial.h"

static const float BUNCH = 230; /* px between sheep that are driven together */

static bool is_loose(const World *world, int body)
{
    return body_has_look(world->scene, body, LOOK_SHEEP) && trial_of(world)->pen_of[body] == 0;
}

/* Starting far from the pen lets one drive gather others on its way. */
static int choose_sheep(const World *world, LwVec2 pen)
{
    int best = 0;
    float best_appeal = -INFINITY;
    for (int i = 1; i < world_twin(world); i++) {
        LwVec2 position = world->bodies[i].position;
        float appeal = 0.8f * lw_distance(position, pen) -
                       lw_distance(position, world_player(world)->position);
        if (is_loose(world, i) && appeal > best_appeal) {
            best_appeal = appeal;
            best = i;
        }
    }
    return best;
}

/* The first stretch of the shortest route. */
static LwVec2 way_to(World *world, LwProbe probe, LwVec2 goal)
{
    LwRoute route;
    require_ok(lw_planner_find(world->planner, world->arena, probe, goal, &route));
    int next = 0;
    while (next + 1 < route.path.count && lw_distance(route.path.points[next], probe.centre) < 50) {
        next++;
    }
    return lw_unit(lw_sub(route.path.points[next], probe.centre));
}

LwInput herd(const Outlook *outlook)
{
    World *world = outlook->world;
    LwVec2 pen = world->scene->marks[0].from;
    if (!is_loose(world, *outlook->memory)) {
        *outlook->memory = choose_sheep(world, pen);
    }
    LwVec2 chosen = world->bodies[*outlook->memory].position;
    LwVec2 sum = {0, 0};
    float count = 0;
    float spread = 0;
    for (int i = 1; i < world_twin(world); i++) {
        const LwBody *sheep = &world->bodies[i];
        if (is_loose(world, i) && lw_distance(sheep->position, chosen) < BUNCH) {
            sum = lw_add(sum, lw_add_scaled(sheep->position, sheep->velocity, outlook->lead));
            spread = lw_max(spread, lw_distance(sheep->position, chosen) / 2);
            count++;
        }
    }
    LwVec2 bunch = lw_scale(sum, 1 / count);
    LwVec2 behind = lw_scale(way_to(world, (LwProbe){bunch, 45, 1}, pen), -1);

    /* The further round it has to go, the wider it keeps. */
    LwVec2 side = lw_unit(lw_sub(outlook->self.position, bunch));
    float turn = lw_angle(lw_vec2(lw_dot(side, behind), lw_cross(side, behind)));
    float distance = spread + lw_mix(70, 240, lw_clamp((fabsf(turn) - 0.4f) / 1.1f, 0, 1));
    LwVec2 bearing = lw_rotate(side, lw_direction(lw_clamp(1.5f * turn, -0.7f, 0.7f)));
    LwVec2 goal = lw_add_scaled(bunch, bearing, distance);

    LwInput input = {.stick = way_to(world, lw_body_probe(&outlook->self), goal)};
    /* Near its place it keeps pace with the bunch, and so does not dart from side to side. */
    float urge = lw_min(lw_distance(outlook->self.position, goal) / 110, 1);
    LwVec2 pace = lw_scale(behind, fabsf(turn) < 0.6f ? -0.6f : 0);
    input.stick = lw_add_scaled(lw_scale(input.stick, 0.15f + urge), pace, 1 - urge);
    float gap = lw_distance(outlook->self.position, bunch);
    bool driving = fabsf(turn) < 0.25f && gap > spread + 110;
    input.boost = outlook->may_boost && (driving || gap > BARK_RADIUS + 200);
    return input;
}
