/* What is written reads back the same, whatever it is called; overrides; and the trace. */
#include "sim/report/report.h"
#include "support/scenes.h"

static uint64_t hash_after_playing(const char *text)
{
    Play *play = play_text_with(text, (TimelineOptions){0});
    play_ticks(play, 200);
    uint64_t hash = world_hash(play->world);
    play_free(play);
    return hash;
}

static void assert_round_trip(const char *text)
{
    Scene first = scene_from(text);
    Text written = {0};
    scene_write(&first, &written);
    Scene second = scene_from(written.chars);
    assert_same_scene(&first, &second);
    assert_true(hash_after_playing(text) == hash_after_playing(written.chars));
    text_free(&written);
    scene_free(&first);
    scene_free(&second);
}

static void scenes_survive_writing(void **state)
{
    (void)state;
    assert_round_trip(FULL_SCENE);
    assert_round_trip("[body]");
    assert_round_trip("[body a]\nspread = 40\nweight_3 = 2\nnudge = 3\n[input]");
    assert_round_trip("[body a]\nmask = none\n[obstacles]\ncircle = 1e-9 0.1 1 layer all");
    assert_round_trip("[body a]\n[input]\n0 = move 1e300 -1e299\n1 = set mover walker\n"
                      "2 = set mask 2 4\n3 = rock 2 0 0 0");
    assert_round_trip("[body a]\n[body b]\nsteer = seek\ntarget = played");
    assert_round_trip("[body \"10 20\"]\n[body \"(10 20)\"]\nsteer = seek\ntarget = 10, 20");
}

static void awkward_names_survive_writing(void **state)
{
    (void)state;
    static const char *const names[] = {
        "played",   "10 20",  "10",     "-1",    "none",     "say \"hi\"", "\"",   "'",
        "'a'",      "“a”",    "a # b",  "#",     ";a",       "a]b",        "[a]",  "a.b",
        "a.1",      "a.drag", ".",      "a = b", "a:b",      ":",          "a, b", "(a)",
        " padded ", "a  b",   "back\\", "%s%n",  "宇宙船 🚀", "שלום",       "=1+1",
    };
    for (int i = 0; i < COUNT(names); i++) {
        Text quoted = {0};
        text_add_quoted(&quoted, names[i]);
        const char *name = quoted.chars;
        Text text = {0};
        text_printf(&text, "[scene]\nname = %s\nabout = %s\n[body first]\n", name, name);
        text_printf(&text, "steer = seek\ntarget = %s\n[body %s]\n", name, name);
        text_printf(&text, "position = 400 50\ncount = %d\n", 1 + i % 2);
        text_printf(&text, "[labels]\nlabel = 1,2,%s,%s # end\n", name, name);
        text_printf(&text, "[input]\n5 = control %s\n6 = set %s.drag 0.5\n", name, name);

        Scene scene = scene_from(text.chars);
        assert_string_equal(scene.name, names[i]);
        assert_string_equal(scene.groups[1].name, names[i]);
        assert_string_equal(scene.labels[0].caption, names[i]);
        assert_int_equal(scene.groups[0].target.body, 1);
        assert_true(scene.events.items[0].index == 1 && scene.events.items[1].index == 1);
        assert_round_trip(text.chars);
        scene_free(&scene);
        text_free(&text);
        text_free(&quoted);
    }
}

static void a_tuning_keeps_its_bits_and_its_name_adds_no_lines(void **state)
{
    (void)state;
    Tuning tuning = tuning_default(LW_WALKER);
    tuning.body.drag = nextafterf(0.1f, 1);
    Text text = {0};
    tuning_write(&tuning, "a\"]\n[body b]\r\x01\xE2\x80\xA8", &text);
    Scene scene = scene_from(text.chars);
    assert_int_equal(scene.group_count, 1);
    assert_true(tunings_equal(&scene.groups[0].tuning, &tuning));
    scene_free(&scene);
    text_free(&text);
}

static void events_added_in_code_are_written_as_input(void **state)
{
    (void)state;
    Scene scene = scene_from("[body a]");
    events_add(&scene.events, (Event){.kind = EVENT_BOOST});
    Text text = {0};
    scene_write(&scene, &text);
    assert_contains(text.chars, "[input]\n0 = boost\n");
    scene_free(&scene);
    text_free(&text);
}

static void override(Scene *scene, const char *assignment)
{
    Problem problem;
    require(scene_override(scene, assignment, &problem), "%s: %s", assignment, problem.text);
}

static void an_override_acts_like_a_line_of_the_file(void **state)
{
    (void)state;
    Scene scene = scene_from("[body a]\ndrag = 0.3\n[body \"x.y=z\"]\nsteer = avoid 5, wander");
    const Group *first = &scene.groups[0];
    const Group *second = &scene.groups[1];
    override(&scene, "mover=walker");
    assert_near(first->tuning.body.max_speed, 200, 0);
    assert_near(first->tuning.body.drag, 0.3f, 0);
    override(&scene, " A.Max speed = 250,5 ");
    assert_near(first->tuning.body.max_speed, 250.5, 0);
    override(&scene, "x.y=z.position=10, 20");
    assert_vec2_near(second->position, 10, 20, 0);
    override(&scene, "target=x.y=z");
    assert_int_equal(first->target.body, 1);
    override(&scene, "\"x.y=z\".steer=wander");
    assert_int_equal(second->link_count, 1);
    assert_near(second->tuning.weights[0], 1, 0); /* the 5 went with the old chain */
    scene_free(&scene);
}

static void a_bad_override_changes_nothing(void **state)
{
    (void)state;
    static const char *const errors[][2] = {
        {"drag", "KEY=VALUE"},
        {"drag=2", "from 0 to 1"},
        {"darg=0.2", "did you mean 'drag'"},
        {"gaurd.drag=0.2", "did you mean 'guard'"},
        {"position=5 nan", "finite"},
        {"steer=seek", "needs a target"},
        {"guard.target=nobody", "no body named"},
        {"guard.look=plaid", "unknown look"},
        {"count=2", "only the file"},
    };
    Scene clean = scene_from(FULL_SCENE);
    Scene scene = scene_from(FULL_SCENE);
    for (int i = 0; i < COUNT(errors); i++) {
        Problem problem;
        assert_false(scene_override(&scene, errors[i][0], &problem));
        assert_contains(problem.text, errors[i][1]);
        assert_same_scene(&clean, &scene);
    }
    scene_free(&clean);
    scene_free(&scene);
}

static void names_in_the_trace_stay_text(void **state)
{
    (void)state;
    static const char *const cells[][2] = {
        {"Корабль", "Корабль"}, {"a,b", "\"a,b\""}, {"a\"b", "\"a\"\"b\""},
        {"=1+1", "'=1+1"},      {" @a", "' @a"},    {"-a,b", "\"'-a,b\""},
    };
    for (int i = 0; i < COUNT(cells); i++) {
        Play *play = play_text("[body '%s']\nposition = 0.1 -0\nheading = 90", cells[i][0]);
        Text trace = {0};
        Text expected = {0};
        text_add(&trace, TRACE_HEADER);
        trace_write_rows(play->world, &trace);
        text_printf(&expected, "tick,body,x,y,vx,vy,heading\n0,%s,0.1,0,0,0,90\n", cells[i][1]);
        assert_string_equal(trace.chars, expected.chars);
        text_free(&trace);
        text_free(&expected);
        play_free(play);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenes_survive_writing),
        cmocka_unit_test(awkward_names_survive_writing),
        cmocka_unit_test(a_tuning_keeps_its_bits_and_its_name_adds_no_lines),
        cmocka_unit_test(events_added_in_code_are_written_as_input),
        cmocka_unit_test(an_override_acts_like_a_line_of_the_file),
        cmocka_unit_test(a_bad_override_changes_nothing),
        cmocka_unit_test(names_in_the_trace_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
