/* A file as a person types it reads as the clean one does, and a wrong one says what is wrong. */
#include "base/ini.h"
#include "support/scenes.h"

static void assert_reads_as_clean(const char *bytes, int size, const char *form)
{
    Scene clean = scene_from(FULL_SCENE);
    Scene scene;
    Problem problem;
    require(scene_parse(&scene, bytes, size, "test.ini", &problem), "%s: %s", form, problem.text);
    assert_same_scene(&clean, &scene);
    scene_free(&clean);
    scene_free(&scene);
}

static Text replaced(const char *from, const char *to)
{
    Text text = {0};
    const char *rest = FULL_SCENE;
    require(strstr(rest, from), "the scene has no '%s'", from);
    for (const char *found = strstr(rest, from); found; found = strstr(rest, from)) {
        text_add_bytes(&text, rest, (int)(found - rest));
        text_add(&text, to);
        rest = found + strlen(from);
    }
    text_add(&text, rest);
    return text;
}

static void the_clean_file_means_what_it_says(void **state)
{
    (void)state;
    Scene scene = scene_from(FULL_SCENE);
    assert_string_equal(scene.name, "Two rocks");
    assert_vec2_near(scene.size, 1920, 1080, 0);
    assert_true(scene.ticks == 200 && scene.tick_rate == 120 && scene.seed == UINT32_MAX);
    assert_int_equal(scene.body_count, 6);
    assert_vec2_near(scene.groups[0].velocity, 10, -0.5, 0);

    const Group *guard = &scene.groups[1];
    assert_near(guard->tuning.body.max_speed, 140, 0); /* kept, though the mover came after it */
    assert_near(guard->tuning.body.radius, 25, 0);
    assert_string_equal(guard->chain[1]->name, "avoid");
    assert_near(guard->tuning.weights[1], 2, 0);
    assert_true(guard->target.body == 0 && guard->ward.body == 3);
    assert_int_equal(scene.groups[2].tuning.body.mask, 5);
    assert_vec2_near(scene.groups[2].path[1], 1800, 900, 0);

    assert_int_equal(scene.level.circles[1].layers, 6);
    assert_vec2_near(scene.level.circles[3].force, 0, -50, 0);
    assert_near(scene.level.circles[4].kick, 700, 0);
    assert_string_equal(scene.labels[0].caption, "Caption");
    assert_near(scene.medals[MEDAL_GOLD], 20.5, 0);
    assert_vec2_near(scene.marks[0].to, 3, 4, 0);
    assert_int_equal(scene.events.count, 17);
    assert_near(scene.events.items[7].amount, 0.25, 0);
    assert_true(scene.events.items[16].hash == 0xdeadbeef);
    scene_free(&scene);
}

static void other_spellings_read_the_same(void **state)
{
    (void)state;
    static const char *const forms[][2] = {
        {"[scene]", "\xEF\xBB\xBF[scene]"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"beef\n", "beef"},
        {"beef\n", "beef\n\x1A"},
        {"\n", " \t\n\n\t \n  "},
        {"\n", " # a = [comment] isn't \"read\"\n"},
        {"\n", "\t; so\n; is\n# this\n"},
        {"0.05\n", "0.05# close\n"},
        {" = ", "="},
        {" = ", ": "},
        {" = ", "\t=\t"},
        {" = ", "\xC2\xA0=\xC2\xA0"},
        {"0 ", "0 \t "},
        {"[body guard]", "[ BODY \t guard ]"},
        {"[body guard]", "[Body: 'guard']"},
        {"[obstacles]", "[Obstacles]"},
        {"mover = controller", "MOVER = Controller"},
        {"max_speed", "Max speed"},
        {"max_speed", "max-speed"},
        {"interpose, avoid 2", "Interpose AVOID 2"},
        {"interpose, avoid 2", "\"interpose\",\"avoid\",2"},
        {"interpose, avoid 2", "interpose, avoid\nweight_2 = 2"},
        {"steer = interpose, avoid 2", "weight_2 = 2\nsteer = interpose, avoid"},
        {"follow_path", "Follow-Path"},
        {"target = player", "target = \"PLAYER\""},
        {"Two rocks", "\"Two rocks\""},
        {"Two rocks", "“Two rocks”"},
        {"= 200 300", "= '200 300'"},
        {"= 200 300", "= 200, 300"},
        {"= 200 300", "= 200,300"},
        {"= 200 300", "= (+200.0, 3e2)"},
        {"100 900, 1800 900", "100,900 1800,900"},
        {"impulse 0 400", "impulse 0,400"},
        {"1 520 310 60", "1,520,310,60"},
        {"500 300 75", "500, 300, 75,"},
        {"20 \"Title\" \"Caption\"", "20,\"Title\",\"Caption\""},
        {"20 \"Title\" \"Caption\"", "20, 'Title', 'Caption'"},
        {"50 \"Ring\"", "50 Ring"},
        {"10 20 \"Title\"", "(10, 20) \"Title\""},
        {"0.05", "\"0.05\""},
        {"0.05", ".05"},
        {"0.05", "+5E-2"},
        {"0.05", "0,05"},
        {"0.05", "0,050"},
        {"-0.5", "−.5"},
        {"20.5", "20,5"},
        {"rate = 120", "rate = 120.0"},
        {"= off", "= False"},
        {"= off", "= no"},
        {"= on", "= TRUE"},
        {"= on", "= yes"},
        {"move 1 0", "\"Move 1, 0\""},
        {"brake on", "BRAKE Yes"},
        {"brake 0.25", "brake 0,25"},
        {"set drag 0.3", "Set Drag = 0,3"},
        {"set drag 0.3", "set drag, 0.3"},
        {"set guard.solid on", "set \"guard\".solid on"},
        {"set guard.solid on", "set \"Guard.solid\" \"true\""},
        {"00000000deadbeef", "DEADBEEF"},
        {"30 = boost\n45 = set drag 0.3\n", "45 = set drag 0.3\n30 = boost\n"},
        {"120 = goto 300 800\n130 = crowd 5\n", "130 = crowd 5\n[input]\n120 = goto 300 800\n"},
    };
    for (int i = 0; i < COUNT(forms); i++) {
        Text text = replaced(forms[i][0], forms[i][1]);
        assert_reads_as_clean(text.chars, text.length, forms[i][1]);
        text_free(&text);
    }
}

static void assert_body_is_named(const char *bytes, int size, const char *name)
{
    Scene scene;
    Problem problem;
    require(scene_parse(&scene, bytes, size, "test.ini", &problem), "%s", problem.text);
    assert_string_equal(scene.groups[0].name, name);
    scene_free(&scene);
}

static void errors_give_the_line_and_the_remedy(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int line;
        const char *remedy;
    } errors[] = {
        {"[body a]\ndarg = 0.1", 2, "did you mean 'drag'"},
        {"[body a]\r\n\r\nspeed = 1", 3, "did you mean 'max_speed'"},
        {"[scene]\rtickrate = 1\r[body a]", 2, "did you mean 'tick_rate'"},
        {"[body a]\n[obstacles]\nrock = 1 2 3", 3, "use one of: circle"},
        {"[boyd a]", 1, "did you mean 'body'"},
        {"[body a]\nmover = shpi", 2, "did you mean 'ship'"},
        {"[body a]\nsteer = wnader", 2, "did you mean 'wander'"},
        {"[body a]\nmax_speed = 1,500", 2, "ambiguous; write 1500 or 1.500"},
        {"[body a]\nheading = -1,500", 2, "write -1500 or -1.500"},
        {"[scene]\nticks = 1.000\n[body a]", 2, "write 1 or 1000"},
        {"[body a]\npath = 1,200 300, 1,500 400", 2, "write 1200 for one number, or 1 200 for two"},
        {"[body a]\n[input]\n0 =", 3, "the event is missing; use one of: move"},
        {"[body a]\ndrag = nan", 2, "not a finite number"},
        {"[body a]\nposition = 0 -Inf", 2, "not a finite number"},
        {"[body a]\n[input]\n0 = move 1e999 0", 3, "finite"},
        {"[body a]\ndrag = 1.5", 2, "from 0 to 1"},
        {"[body a]\n[input]\n0 = set drag -1", 3, "from 0 to 1"},
        {"[scene]\ntick_rate = 5\n[body a]", 2, "from 10 to 1000"},
        {"[body a]\nmax_speed = 600px", 2, "with no unit"},
        {"[body a]\ndrag =", 2, "a number is missing"},
        {"[body a]\nsolid = maybe", 2, "on or off"},
        {"[body a]\ndrag = 0.1\nDRAG = 0.1", 3, "set twice, here and on line 2"},
        {"[scene]\nseed = 1\n[body a]\n[scene]\nseed = 2", 5, "set twice, here and on line 2"},
        {"[body a]\nsteer = avoid 2\nweight_1 = 3", 3, "set twice, here and on line 2"},
        {"[body a]\nweight_1 = 3\nsteer = avoid 2", 3, "set twice, here and on line 2"},
        {"[body player]\n[body b]\ntarget = palyer", 3, "did you mean 'player'"},
        {"[body 2nd]\n[body b]\ntarget = 2dn", 3, "did you mean '2nd'"},
        {"[body a]\ncount = 2\ntarget = a.3", 3, "no body named 'a.3'"},
        {"[body a]\n[input]\n0 = control b", 3, "no body named 'b'"},
        {"[body a]\nsteer = seek\ndrag = 0.2", 2, "add target ="},
        {"[body a]\nsteer = follow_path", 2, "add path ="},
        {"[body a]\nsteer = avoid 0,5", 2, "avoid 0.5"},
        {"[body a]\nnew_key = 1\n[scene]\nformat = 6", 4, "update Leeway"},
        {"[body a]\n[body A]", 2, "two bodies named"},
        {"[body a.2]\n[body a]\ncount = 2", 1, "two bodies named"},
        {"[body a]\nposition = 1,5 2,5", 2, "write 0.5 and not 0,5"},
        {"[body a]\n[obstacles]\ncircle = 1 2", 3, "X Y RADIUS"},
        {"[body a]\n[input]\nmove = 1 0", 3, "30 = move 1 0"},
        {"[body a]\n[input]\n1.5 = boost", 3, "whole number"},
        {"[body a]\n[input]\n0 = brake 2", 3, "from 0 to 1"},
        {"[body a]\n[input]\n0 = check xyz", 3, "hexadecimal"},
        {"drag = 0.1", 1, "[body player] above it"},
        {"[body a]\ndrag 0.1", 2, "key = value"},
        {"[body a", 1, "no closing ]"},
        {"[body a]\n\x02\x03", 2, "as UTF-8"},
        {"", 1, "add a section such as [body player]"},
    };
    for (int i = 0; i < COUNT(errors); i++) {
        Problem problem = refusal_of(errors[i].text, (int)strlen(errors[i].text));
        char place[32];
        int length = snprintf(place, sizeof place, "test.ini:%d: ", errors[i].line);
        require(strncmp(problem.text, place, length) == 0, "not at %s%s", place, problem.text);
        assert_contains(problem.text, errors[i].remedy);
    }
}

static void a_message_never_holds_half_a_character(void **state)
{
    (void)state;
    static const char text[] = "[body a]\nxЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ = 1";
    Problem problem = refusal_of(text, sizeof text - 1);
    for (const char *cursor = problem.text; *cursor;) {
        assert_int_not_equal(utf8_next(&cursor), BAD_CODEPOINT);
    }
}

static void names_keep_their_script(void **state)
{
    (void)state;
    (void)state;
    static const char plain[] = "[body Ж🚀]";
    static const char marked[] = "\xEF\xBB\xBF[body café €]";
    assert_body_is_named(plain, sizeof plain - 1, "Ж🚀");
    assert_body_is_named(marked, sizeof marked - 1, "café €");
}

static void any_other_encoding_is_refused_with_the_remedy(void **state)
{
    (void)state;
    (void)state;
    static const struct {
        const char *bytes;
        int size;
    } others[] = {{"[body \xC8\xE3\xF0\xEE\xEA]", 12}, /* Windows-1251 */
                  {"[body caf\xE9]", 11},              /* Windows-1252 */
                  {"\xFF\xFE[\0b\0o\0d\0y\0]\0", 14},
                  {"\xFE\xFF\0[\0b\0o\0d\0y\0]", 14},
                  {"[\0b\0o\0d\0y\0]\0", 12}};
    for (int i = 0; i < COUNT(others); i++) {
        assert_contains(refusal_of(others[i].bytes, others[i].size).text, "Save the file as UTF-8");
    }
}

static bool stop_at_once(void *context, const IniLine *line, Problem *problem)
{
    (void)context;
    (void)line;
    (void)problem;
    return false;
}

static void a_reader_that_stops_early_takes_nothing_from_an_unset_problem(void **state)
{
    (void)state;
    Problem problem;
    memset(problem.text, 'x', sizeof problem.text - 1);
    problem.text[sizeof problem.text - 1] = '\0';
    assert_false(ini_read("[work]\n", "mine.ini", stop_at_once, NULL, &problem));
    assert_string_equal(problem.text, "mine.ini:1: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clean_file_means_what_it_says),
        cmocka_unit_test(other_spellings_read_the_same),
        cmocka_unit_test(errors_give_the_line_and_the_remedy),
        cmocka_unit_test(a_message_never_holds_half_a_character),
        cmocka_unit_test(a_reader_that_stops_early_takes_nothing_from_an_unset_problem),
        cmocka_unit_test(names_keep_their_script),
        cmocka_unit_test(any_other_encoding_is_refused_with_the_remedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
