/* How a steering chain combines its links. */
#include "support/drive.h"

typedef struct Rig {
    LwSettings settings;
    LwSteeringSettings steering;
    LwBody body;
    LwMind mind;
    LwAgent agent;
} Rig;

static LwAgent *rig_up(Rig *rig, LwMover mover)
{
    rig->settings = lw_settings_default(mover);
    rig->steering = lw_steering_default();
    rig->body = lw_body_make(&rig->settings, lw_vec2(0, 0));
    rig->mind = lw_mind_make(rig->body.position, 1, 1);
    rig->agent = lw_agent_make(&rig->body, &rig->steering, &rig->mind, TICK);
    return &rig->agent;
}

/* A user's own link: it asks for a velocity, and notes what it was handed. */
typedef struct Wish {
    LwVec2 velocity;
    LwVec2 handed;
} Wish;

static LwVec2 wish(LwAgent *agent, LwVec2 steering)
{
    Wish *own = agent->user;
    own->handed = steering;
    return lw_want(agent, steering, own->velocity, 1);
}

static LwLink wishing(Wish *own, float weight)
{
    return (LwLink){.behaviour = wish, .weight = weight, .user = own};
}

static void seek_has_a_plain_form_and_a_capped_one(void **state)
{
    (void)state;
    assert_vec2_near(lw_seek_velocity(lw_vec2(-100, 20), lw_vec2(100, 0)), 200, -20, 0);
    const LwVec2 here = {10, 10};
    assert_vec2_near(lw_seek_capped(here, lw_vec2(20, 0), lw_vec2(40, 50), 100), 40, 80, 1e-4);
    assert_vec2_near(lw_seek_capped(here, lw_vec2(-100, 0), lw_vec2(50, 10), 100), 100, 0, 1e-4);
    assert_vec2_near(lw_seek_capped(here, lw_vec2(30, 0), here, 100), -30, 0, 0);
}

static void each_link_gets_the_weighted_sum_of_those_before(void **state)
{
    (void)state;
    Rig rig;
    LwAgent *agent = rig_up(&rig, LW_SHIP);
    Wish wishes[] = {{.velocity = {100, 0}}, {.velocity = {0, 200}}, {.velocity = {40, 0}}};
    const LwLink links[] = {wishing(&wishes[0], 0.5f), wishing(&wishes[1], 0.25f),
                            wishing(&wishes[2], 0.25f)};
    lw_chain_run(agent, links, COUNT(links));
    assert_vec2_near(wishes[0].handed, 0, 0, 0);
    assert_vec2_near(wishes[1].handed, 50, 0, 0);
    assert_vec2_near(wishes[2].handed, 50, 50, 0);
    assert_vec2_near(agent->decision.steering, 60, 50, 0);
}

static void weights_above_1_share_the_vote_and_idle_links_have_none(void **state)
{
    (void)state;
    Rig rig;
    LwAgent *agent = rig_up(&rig, LW_SHIP);
    Wish east = {.velocity = {100, 0}};
    Wish south = {.velocity = {0, 100}};
    const LwLink links[] = {wishing(&east, 3),
                            {.behaviour = lw_seek, .weight = 9},
                            wishing(&south, 1),
                            wishing(&south, LW_OFF)};
    lw_chain_run(agent, links, COUNT(links));
    assert_vec2_near(agent->decision.steering, 75, 25, 1e-4);
}

static void the_result_is_capped(void **state)
{
    (void)state;
    Rig rig;
    LwAgent *agent = rig_up(&rig, LW_WALKER);
    rig.steering.steering_cap = 0.05f;
    agent->target = lw_target_point(lw_vec2(300, 400));
    LwVec2 stick = lw_chain_run(agent, &(LwLink){.behaviour = lw_seek, .weight = 1}, 1);
    assert_vec2_near(agent->decision.steering, 6, 8, 1e-4);
    drive(&rig.body, (LwInput){.stick = stick}, NULL, 1);
    assert_vec2_near(rig.body.velocity, 6, 8, 1e-3);
}

static void a_priority_link_is_never_outvoted(void **state)
{
    (void)state;
    Rig rig;
    LwAgent *agent = rig_up(&rig, LW_SHIP);
    rig.steering.steering_cap = 0.5f;
    Wish urgent = {.velocity = {0, 240}};
    Wish loud = {.velocity = {600, 0}};
    LwLink links[] = {wishing(&urgent, 1), wishing(&loud, 1000), wishing(&loud, 1000)};
    links[0].priority = true;
    lw_chain_run(agent, links, COUNT(links));
    assert_vec2_near(urgent.handed, 300, 0, 1e-3);
    assert_vec2_near(agent->decision.steering, 180, 240, 1e-3);
}

static LwVec2 broken(LwAgent *agent, LwVec2 steering)
{
    (void)agent;
    return lw_scale(steering, NAN);
}

static void with_no_wish_the_stick_is_let_go(void **state)
{
    (void)state;
    Rig rig;
    LwAgent *agent = rig_up(&rig, LW_SHIP);
    rig.body.velocity.x = 300;
    const LwLink links[] = {{.behaviour = lw_arrive, .weight = 1},
                            {.behaviour = broken, .weight = 1},
                            {.behaviour = NULL, .weight = 1},
                            {.behaviour = lw_avoid, .weight = 1}};
    assert_true(lw_is_zero(lw_chain_run(agent, links, COUNT(links))));
    assert_true(lw_is_zero(lw_chain_run(agent, NULL, 0)));
}

static void a_long_chain_is_steady_at_any_drag(void **state)
{
    (void)state;
    const float drags[] = {0.02f, 0.1f, 0.3f, 0.6f, 1};
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        for (int i = 0; i < COUNT(drags); i++) {
            Rig rig;
            LwAgent *agent = rig_up(&rig, mover);
            rig.settings.drag = drags[i];
            Wish wishes[] = {{.velocity = {80, 0}}, {.velocity = {0, 40}}};
            LwLink links[LW_MAX_LINKS];
            for (int link = 0; link < LW_MAX_LINKS; link++) {
                links[link] = wishing(&wishes[link % 2], 5);
            }
            for (int tick = 0; tick < 240; tick++) {
                LwInput input = {.stick = lw_chain_run(agent, links, LW_MAX_LINKS)};
                drive(&rig.body, input, NULL, 1);
                if (tick >= 120) {
                    assert_vec2_near(rig.body.velocity, 40, 20, 0.01);
                }
            }
        }
    }
}

/* Zero is a legal value for every parameter, and any two things may be at one point. */
static void scramble(Rig *rig, LwRandom *random)
{
    LwSteeringSettings *steering = &rig->steering;
    float *values[] = {
        &rig->settings.max_speed,   &rig->settings.drag,        &rig->settings.acceleration,
        &steering->steering_cap,    &steering->prediction,      &steering->wander_distance,
        &steering->wander_radius,   &steering->avoid_time,      &steering->avoid_margin,
        &steering->separation,      &steering->neighbour_range, &steering->hide_range,
        &steering->follow_distance, &steering->home_radius};
    for (int i = 0; i < COUNT(values); i++) {
        *values[i] *= lw_random_below(random, 5) ? lw_random_between(random, 0, 3) : 0;
    }
}

static void the_parts_of_any_chain_add_up_to_its_result(void **state)
{
    (void)state;
    const LwBehaviour stock[] = {lw_seek,      lw_flee,          lw_arrive,      lw_pursue,
                                 lw_evade,     lw_wander,        lw_avoid,       lw_separate,
                                 lw_cohere,    lw_align,         lw_follow_path, lw_hide,
                                 lw_interpose, lw_follow_leader, lw_stay_home};
    const LwVec2 points[] = {{0, 0}, {200, 0}, {200, 0}, {-100, 90}};
    LwArena *arena = arena_of((LwObstacle[]){lw_rock(90, 0, 40), lw_rock(-80, 70, 30)}, 2);
    lw_arena_set_walls(arena, (LwWalls){true, {-300, -300}, {300, 300}});
    for (uint32_t seed = 0; seed < 1500; seed++) {
        LwRandom random = lw_random_seeded(seed, 0);
        Rig rig;
        LwAgent *agent = rig_up(&rig, (LwMover)(LW_SHIP + seed % (LW_MOVER_END - LW_SHIP)));
        scramble(&rig, &random);
        LwBody other = lw_body_make(&rig.settings, lw_random_in_disc(&random, seed % 4 ? 200 : 0));
        LwNeighbour neighbour = {&other, 1, lw_length(other.position) - 2 * rig.settings.radius};
        agent->arena = arena;
        agent->target = seed % 5 ? lw_target_body(&other) : lw_target_point(other.position);
        agent->neighbours = &neighbour;
        agent->neighbour_count = 1;
        agent->path = (LwPath){points, 1 + lw_random_below(&random, COUNT(points)), seed % 2 == 0};
        LwLink links[LW_MAX_LINKS] = {0};
        int count = 1 + lw_random_below(&random, LW_MAX_LINKS);
        for (int i = 0; i < count; i++) {
            links[i].behaviour = stock[lw_random_below(&random, COUNT(stock))];
            links[i].weight = lw_random_between(&random, 0, 3);
        }
        for (int tick = 0; tick < 60; tick++) {
            LwVec2 stick = lw_chain_run(agent, links, count);
            LwVec2 sum = {0, 0};
            for (int i = 0; i < count; i++) {
                sum = lw_add(sum, agent->decision.parts[i]);
            }
            float fastest = fmaxf(rig.settings.max_speed, lw_length(rig.body.velocity));
            assert_at_most(lw_distance(sum, agent->decision.steering), 0.01);
            assert_at_most(lw_length(sum), rig.steering.steering_cap * fastest + 0.5);
            assert_at_most(lw_length(stick), 1.00001);
            drive(&rig.body, (LwInput){.stick = stick}, arena, 1);
        }
    }
    lw_arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seek_has_a_plain_form_and_a_capped_one),
        cmocka_unit_test(each_link_gets_the_weighted_sum_of_those_before),
        cmocka_unit_test(weights_above_1_share_the_vote_and_idle_links_have_none),
        cmocka_unit_test(the_result_is_capped),
        cmocka_unit_test(a_priority_link_is_never_outvoted),
        cmocka_unit_test(with_no_wish_the_stick_is_let_go),
        cmocka_unit_test(a_long_chain_is_steady_at_any_drag),
        cmocka_unit_test(the_parts_of_any_chain_add_up_to_its_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
