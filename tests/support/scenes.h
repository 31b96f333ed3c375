/* Reads scenes from text in a test, and compares them. */
#ifndef TESTS_SCENES_H
#define TESTS_SCENES_H

#include "support/play.h"

/* Every section, key and event. */
static const char FULL_SCENE[] = "[scene]\n"
                                 "format = 1\n"
                                 "name = Two rocks\n"
                                 "about = A guard and a flock\n"
                                 "size = 1920 1080\n"
                                 "ticks = 200\n"
                                 "tick_rate = 120\n"
                                 "seed = 4294967295\n"
                                 "[body player]\n"
                                 "mover = ship\n"
                                 "position = 200 300\n"
                                 "velocity = 10 -0.5\n"
                                 "drag = 0.05\n"
                                 "[body guard]\n"
                                 "max_speed = 140\n"
                                 "mover = controller\n"
                                 "solid = off\n"
                                 "position = 900 300\n"
                                 "heading = 90\n"
                                 "look = guard\n"
                                 "steer = interpose, avoid 2\n"
                                 "target = player\n"
                                 "ward = flock.2\n"
                                 "[body flock]\n"
                                 "count = 3\n"
                                 "spread = 90\n"
                                 "mask = 1 3\n"
                                 "position = 900 800\n"
                                 "steer = follow_path\n"
                                 "path = 100 900, 1800 900\n"
                                 "loop = on\n"
                                 "[body echo]\n"
                                 "mirror = on\n"
                                 "position = 200 500\n"
                                 "[obstacles]\n"
                                 "circle = 500 300 75\n"
                                 "circle = 700 420 40 layer 2 3\n"
                                 "trigger = 1200 300 60\n"
                                 "current = 300 500 80 0 -50\n"
                                 "bumper = 400 100 30 700\n"
                                 "[labels]\n"
                                 "label = 10 20 \"Title\" \"Caption\"\n"
                                 "zone = 30 40 50 \"Ring\"\n"
                                 "[course]\n"
                                 "gold = 20.5\n"
                                 "silver = 30\n"
                                 "bronze = 40\n"
                                 "gate = 1 2 3 4\n"
                                 "pad = 5 6 7\n"
                                 "pen = 8 9 10\n"
                                 "[input]\n"
                                 "0 = move 1 0\n"
                                 "10 = restart\n"
                                 "20 = twin pin\n"
                                 "30 = boost\n"
                                 "45 = set drag 0.3\n"
                                 "46 = set guard.solid on\n"
                                 "60 = brake on\n"
                                 "70 = brake 0.25\n"
                                 "75 = brake off\n"
                                 "90 = force -600 0\n"
                                 "100 = impulse 0 400\n"
                                 "110 = rock 1 520 310 60\n"
                                 "120 = control guard\n"
                                 "120 = goto 300 800\n"
                                 "130 = crowd 5\n"
                                 "140 = assist\n"
                                 "500 = check 00000000deadbeef\n";

static inline Scene scene_from(const char *text)
{
    Scene scene;
    Problem problem;
    require(scene_parse(&scene, text, (int)strlen(text), "test.ini", &problem), "%s\nin:\n%.600s",
            problem.text, text);
    return scene;
}

/* Reading must fail and leave the scene empty. */
static inline Problem refusal_of(const char *bytes, int size)
{
    Scene scene;
    Problem problem;
    require(!scene_parse(&scene, bytes, size, "test.ini", &problem), "accepted:\n%.600s", bytes);
    assert_int_equal(scene.group_count, 0);
    return problem;
}

static inline void assert_same_aim(Aim a, Aim b)
{
    assert_int_equal(a.body, b.body);
    assert_int_equal(a.is_point, b.is_point);
    assert_vec2_near(a.point, b.point.x, b.point.y, 0);
}

static inline void assert_same_group(const Group *a, const Group *b)
{
    assert_string_equal(a->name, b->name);
    assert_true(tunings_equal(&a->tuning, &b->tuning));
    assert_true(a->count == b->count && a->spread == b->spread && a->heading == b->heading);
    assert_true(a->look == b->look && a->mirror == b->mirror && a->loop == b->loop);
    assert_vec2_near(a->position, b->position.x, b->position.y, 0);
    assert_vec2_near(a->velocity, b->velocity.x, b->velocity.y, 0);
    assert_same_aim(a->target, b->target);
    assert_same_aim(a->ward, b->ward);
    assert_true(a->link_count == b->link_count && a->path_count == b->path_count);
    assert_memory_equal(a->chain, b->chain, a->link_count * sizeof(const Behaviour *));
    assert_memory_equal(a->path, b->path, a->path_count * sizeof(LwVec2));
}

static inline void assert_same_event(const Event *a, const Event *b)
{
    assert_true(a->tick == b->tick && a->kind == b->kind && a->index == b->index);
    assert_true(a->amount == b->amount && a->parameter == b->parameter && a->hash == b->hash);
    assert_vec2_near(a->vector, b->vector.x, b->vector.y, 0);
}

/* Field by field, so that a fault in the writer cannot hide one in the reader. */
static inline void assert_same_scene(const Scene *a, const Scene *b)
{
    assert_string_equal(a->name, b->name);
    assert_string_equal(a->about, b->about);
    assert_true(a->mode == b->mode && a->ticks == b->ticks && a->tick_rate == b->tick_rate);
    assert_true(a->seed == b->seed && a->tuned == b->tuned && a->has_input == b->has_input);
    assert_vec2_near(a->size, b->size.x, b->size.y, 0);
    assert_true(a->group_count == b->group_count && a->events.count == b->events.count);
    assert_true(a->level.circle_count == b->level.circle_count && a->label_count == b->label_count);
    assert_int_equal(a->mark_count, b->mark_count);
    for (int i = 0; i < a->group_count; i++) {
        assert_same_group(&a->groups[i], &b->groups[i]);
    }
    for (int i = 0; i < a->events.count; i++) {
        assert_same_event(&a->events.items[i], &b->events.items[i]);
    }
    assert_memory_equal(a->level.circles, b->level.circles,
                        a->level.circle_count * sizeof(Obstacle));
    assert_memory_equal(a->labels, b->labels, a->label_count * sizeof(Label));
    assert_memory_equal(a->marks, b->marks, a->mark_count * sizeof(Mark));
    assert_memory_equal(a->medals, b->medals, sizeof a->medals);
}

#endif
