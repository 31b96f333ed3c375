/* A program that uses the names for hordes and flow fields. It must always build, and exit with 0.
 */
#include <leeway/leeway.h>
#include <stdio.h>

static int failures;

static void expect(bool holds, const char *what)
{
    if (!holds) {
        printf("no longer so: %s\n", what);
        failures++;
    }
}

/* px that a light body moves a heavy one which it overlaps. */
static float shove(void)
{
    const LwSettings light = lw_settings_default(LW_SHIP);
    LwSettings heavy = light;
    heavy.mass = LW_OUTWEIGHS * light.mass;
    LwBody bodies[] = {lw_body_make(&light, lw_vec2(-light.radius, 0)),
                       lw_body_make(&heavy, lw_vec2(0, 0))};
    const LwInput inputs[2] = {{.boost = false}, {.boost = false}};
    LwCrowdOptions options = {0};

    LwCrowd *crowd = lw_crowd_create(options);
    expect(lw_crowd_step(crowd, bodies, inputs, 2, NULL, 1.0f / 60) == LW_OK, "a step");
    lw_crowd_destroy(crowd);
    return bodies[1].position.x;
}

static void use_flow(void)
{
    LwArena *arena = lw_arena_create();
    int id = 0;
    lw_arena_add_shape(arena, lw_wall(lw_vec2(100, -500), lw_vec2(100, 100), 0), &id);
    const LwSettings settings = lw_settings_default(LW_SHIP);
    const LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    const LwTarget target = lw_target_point(lw_vec2(400, 0));

    LwFlow *flow = lw_flow_create(arena);
    expect(lw_flow_update(flow, target, &body, 1) == LW_OK, "an update");
    const LwWay way = lw_flow_way(flow, body.position);
    expect(way.found && !way.direct && way.direction.y > 0.5f && way.distance > 400, "a way round");
    expect(!lw_flow_narrows(flow, body.position), "no door");

    const LwSteeringSettings steering = lw_steering_default();
    LwMind mind = lw_mind_make(body.position, 1, 1);
    LwAgent agent = lw_agent_make(&body, &steering, &mind, 1.0f / 60);
    agent.target = target;
    agent.flow = flow;
    const LwLink link = {.behaviour = lw_hunt, .weight = 1};
    expect(lw_chain_run(&agent, &link, 1).y > 0.5f, "a hunter's stick");
    lw_flow_destroy(flow);
    lw_arena_destroy(arena);
}

int main(void)
{
    expect(shove() == 0, "the heavy stand");

    use_flow();
    return failures > 0;
}
