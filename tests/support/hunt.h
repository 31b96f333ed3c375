/* Hunters that follow a flow field from one room to another. */
#ifndef TESTS_HUNT_H
#define TESTS_HUNT_H

#include "support/pack.h"

static inline LwVec2 hunting_stick(LwAgent agent, const LwArena *arena, const LwFlow *flow,
                                   LwTarget target)
{
    const LwSteeringSettings settings = lw_steering_default();
    agent.settings = &settings;
    agent.arena = arena;
    agent.target = target;
    agent.flow = flow;
    return lw_chain_run(&agent, &(LwLink){.behaviour = lw_hunt, .weight = 1}, 1);
}

typedef struct Hunt {
    Pack *pack;
    LwFlow *flow;
    LwMind *minds;
    LwFlow *brute_flow; /* if the last hunter is of another size */
} Hunt;

/* Two rooms 1,000 px wide, with a door between them at the origin. The hunters are on the left. */
static inline Hunt hunt_through_door(int count, LwMover mover, float door, float thickness)
{
    Pack *pack = pack_make(count, mover, 12, lw_vec2(-500, 0), (LwCrowdOptions){0});
    lw_arena_set_walls(pack->arena, (LwWalls){true, {-1000, -500}, {1000, 500}});
    for (int side = -1; side <= 1; side += 2) {
        int id = 0;
        const LwShape post =
            lw_box(lw_vec2(0, (float)side * (300 + door / 2)), lw_vec2(thickness, 600), 0, 0);
        assert_int_equal(lw_arena_add_shape(pack->arena, post, &id), LW_OK);
    }
    pack->bodies[0].position = lw_vec2(700, 300);
    pack->quarry.mass = 1000;
    Hunt hunt = {pack, lw_flow_create(pack->arena), calloc(count + 1, sizeof(LwMind)), NULL};
    for (int i = 0; i <= count; i++) {
        hunt.minds[i] = lw_mind_make(pack->bodies[i].position, 1, i);
    }
    return hunt;
}

static inline float hunt_step(Hunt *hunt)
{
    Pack *pack = hunt->pack;
    const LwTarget target = lw_target_body(&pack->bodies[0]);
    const int alike = pack->count - 1 - (hunt->brute_flow != NULL);
    assert_int_equal(lw_flow_update(hunt->flow, target, pack->bodies + 1, alike), LW_OK);
    if (hunt->brute_flow) {
        assert_int_equal(lw_flow_update(hunt->brute_flow, target, pack->bodies + alike + 1, 1),
                         LW_OK);
    }
    assert_int_equal(lw_crowd_survey(pack->crowd, pack->bodies, pack->count), LW_OK);
    for (int i = 1; i < pack->count; i++) {
        LwNeighbour neighbours[8];
        LwAgent agent = lw_agent_make(&pack->bodies[i], NULL, &hunt->minds[i], PACK_DT);
        agent.neighbours = neighbours;
        const LwFlow *flow = i <= alike ? hunt->flow : hunt->brute_flow;
        if (lw_flow_narrows(flow, agent.body->position)) {
            agent.neighbour_count = lw_crowd_neighbours(
                pack->crowd, i, agent.body->settings->radius, neighbours, COUNT(neighbours));
        }
        pack->inputs[i].stick = hunting_stick(agent, pack->arena, flow, target);
    }
    return pack_step(pack);
}

static inline void hunt_free(Hunt *hunt)
{
    lw_flow_destroy(hunt->flow);
    lw_flow_destroy(hunt->brute_flow);
    pack_free(hunt->pack);
    free(hunt->minds);
}

#endif
