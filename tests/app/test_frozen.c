/* Released files must always read as they do here. Never edit a sample in tests/frozen: add
 * another beside it. */
#include "app/catalogue/document.h"
#include "app/store/settings.h"
#include "platform/files.h"
#include "sim/progress/ghost.h"
#include "sim/progress/records.h"
#include "sim/progress/streak.h"
#include "sim/report/report.h"
#include "support/scenes.h"

static Text sample(const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "tests/frozen/%s", name);
    Text text = {0};
    Problem problem;
    require(read_file(&text, path, 1 << 16, &problem), "%s", problem.text);
    return text;
}

static void assert_settings(const LwSettings *got, LwSettings wanted)
{
    assert_true(got->mover == wanted.mover && got->drag == wanted.drag);
    assert_true(got->max_speed == wanted.max_speed && got->nudge == wanted.nudge);
    assert_true(got->boost_speed == wanted.boost_speed && got->boost_time == wanted.boost_time);
    assert_true(got->boost_cooldown == wanted.boost_cooldown && got->brake == wanted.brake);
    assert_true(got->radius == wanted.radius && got->mass == wanted.mass);
}

static void assert_chain(const Group *group, const char *names)
{
    Text chain = {0};
    for (int i = 0; i < group->link_count; i++) {
        text_printf(&chain, "%s%s", i > 0 ? " " : "", group->chain[i]->name);
    }
    assert_string_equal(text_string(&chain), names);
    text_free(&chain);
}

static void check_tuning(const Tuning *tuning)
{
    const LwSettings *body = &tuning->body;
    assert_settings(body, (LwSettings){.mover = LW_CONTROLLER,
                                       .drag = 0.02f,
                                       .max_speed = 310,
                                       .nudge = 1.5f,
                                       .boost_speed = 910,
                                       .boost_time = 0.45f,
                                       .boost_cooldown = 1.25f,
                                       .brake = 2050,
                                       .radius = 21,
                                       .mass = 2.5f});
    assert_true(body->acceleration == 1250 && body->idle_brake == 825 && !body->solid);
    assert_true(body->max_contacts == 3 && body->allowed_penetration == 4.5f);
    assert_true(body->correction_speed == 17 && body->layers == 0x3 && body->mask == 0x8005);

    const LwSteeringSettings *mind = &tuning->steering;
    assert_true(tuning->sight == 640 && mind->steering_cap == 1.75f);
    assert_true(mind->panic_distance == 230 && mind->prediction == 1.4f);
    assert_true(mind->wander_distance == 135 && mind->wander_radius == 65);
    assert_true(mind->wander_jitter == 2.25f && mind->avoid_time == 0.85f);
    assert_true(mind->avoid_margin == 13 && mind->separation == 38);
    assert_true(mind->neighbour_range == 170 && mind->hide_range == 520);
    assert_true(mind->follow_distance == 95 && mind->home_radius == 410);
    for (int i = 0; i < 8; i++) {
        assert_near(tuning->weights[i], i + 1.125, 0);
    }
}

static void check_bodies(const Scene *scene)
{
    assert_true(scene->group_count == 3 && scene->body_count == 5);
    const Group *red = &scene->groups[0];
    assert_string_equal(red->name, "Red Ship");
    check_tuning(&red->tuning);
    assert_vec2_near(red->position, 200, 300, 0);
    assert_vec2_near(red->velocity, 10, -0.5, 0);
    assert_chain(red, "seek flee arrive pursue evade wander avoid separate");
    assert_true(red->target.is_point && !red->mirror && !red->loop && red->look == LOOK_AUTO);
    assert_vec2_near(red->target.point, 900.5, 100, 0);

    const Group *flock = &scene->groups[1];
    assert_string_equal(flock->name, "flock");
    assert_true(flock->tuning.body.mover == LW_WALKER && flock->count == 3 && flock->spread == 90);
    assert_vec2_near(flock->position, 900, 800, 0);
    assert_true(flock->heading == -45 && flock->look == LOOK_BIRD && flock->loop);
    assert_chain(flock, "cohere align follow_path hide interpose follow_leader stay_home");
    assert_true(flock->tuning.weights[0] == 1 && flock->tuning.weights[1] == 2);
    assert_true(flock->target.body == THE_PLAYED_BODY && flock->ward.body == 2);
    assert_int_equal(flock->path_count, 2);
    assert_vec2_near(flock->path[0], 100, 900, 0);
    assert_vec2_near(flock->path[1], 1800, 950, 0);

    const Group *echo = &scene->groups[2];
    assert_string_equal(echo->name, "echo");
    assert_true(echo->tuning.body.mover == LW_SHIP && echo->mirror && echo->link_count == 0);
    assert_vec2_near(echo->position, 200, 500, 0);
}

static void check_ground(const Scene *scene)
{
    const Obstacle obstacles[] = {
        {.kind = OBSTACLE_ROCK, .centre = {700, 420}, .radius = 40, .layers = 0x6},
        {.kind = OBSTACLE_TRIGGER, .centre = {1200, 300}, .radius = 60, .layers = 1},
        {.kind = OBSTACLE_CURRENT,
         .centre = {300, 500},
         .radius = 80,
         .layers = 1,
         .force = {0, -50}},
        {.kind = OBSTACLE_BUMPER, .centre = {400, 100}, .radius = 30, .layers = 1, .kick = 700},
    };
    const Label labels[] = {{{10, 20}, 0, "Title", "Caption"}, {{30, 40}, 50, "Ring", ""}};
    const Mark marks[] = {{.kind = MARK_GATE, .from = {1, 2}, .to = {3, 4}},
                          {.kind = MARK_PAD, .from = {5, 6}, .to = {5, 6}, .radius = 7},
                          {.kind = MARK_PEN, .from = {8, 9}, .to = {8, 9}, .radius = 10}};
    assert_true(scene->level.circle_count == 4 && scene->label_count == 2 &&
                scene->mark_count == 3);
    assert_memory_equal(scene->level.circles, obstacles, sizeof obstacles);
    assert_memory_equal(scene->labels, labels, sizeof labels);
    assert_memory_equal(scene->marks, marks, sizeof marks);
    assert_true(scene->medals[MEDAL_GOLD] == 20.5f && scene->medals[MEDAL_SILVER] == 30);
    assert_true(scene->medals[MEDAL_BRONZE] == 40);
}

static void check_events(const Scene *scene)
{
    const Event events[] = {
        {0, EVENT_MOVE, .vector = {0.5f, -0.25f}},
        {1, EVENT_BOOST, .index = 0},
        {2, EVENT_BRAKE, .amount = 0.25f},
        {3, EVENT_SET, THE_PLAYED_BODY, 0.3f, .parameter = parameter_named("drag")},
        {4, EVENT_SET, 1, LW_SHIP, .parameter = parameter_named("mover")},
        {5, EVENT_FORCE, .vector = {-600, 0}},
        {6, EVENT_IMPULSE, .vector = {0, 400}},
        {7, EVENT_CONTROL, .index = 3},
        {8, EVENT_GOTO, .vector = {300, 800}},
        {9, EVENT_SHAPE, LW_FIRST_CIRCLE + 4, .shape = lw_circle(lw_vec2(520, 310), 60)},
        {10, EVENT_TWIN, .index = TWIN_PIN},
        {11, EVENT_TWIN, .index = TWIN_SWAP},
        {12, EVENT_TWIN, .index = TWIN_RECALL},
        {13, EVENT_TWIN, .index = TWIN_OFF},
        {14, EVENT_RESTART, .index = 0},
        {15, EVENT_CROWD, .index = 5},
        {16, EVENT_ASSIST, .index = 0},
        {500, EVENT_CHECK, .hash = 0x0123456789abcdef},
    };
    assert_int_equal(scene->events.count, COUNT(events));
    for (int i = 0; i < COUNT(events); i++) {
        assert_same_event(&scene->events.items[i], &events[i]);
    }
}

static void the_scene(void **state)
{
    (void)state;
    Play *play = play_file("tests/frozen/scene.ini");
    const Scene *scene = &play->scene;
    assert_string_equal(scene->name, "Zwei Brücken");
    assert_string_equal(scene->about, "Every key; \"every\" event");
    assert_string_equal(scene->mode->name, "free");
    assert_vec2_near(scene->size, 1920, 1080, 0);
    assert_true(scene->ticks == 240 && scene->tick_rate == 120 && scene->seed == 4294967295u);
    assert_true(scene->tuned && scene->has_input);
    check_bodies(scene);
    check_ground(scene);
    check_events(scene);
    play_free(play);
}

static void the_tuning(void **state)
{
    (void)state;
    Play *play = play_file("tests/frozen/tuning.ini");
    assert_true(play->scene.body_count == 1 && !play->scene.has_input);
    assert_string_equal(play->scene.groups[0].name, "glider");
    assert_settings(&play->scene.groups[0].tuning.body, (LwSettings){.mover = LW_WALKER,
                                                                     .drag = 0.075f,
                                                                     .max_speed = 345,
                                                                     .nudge = 0.6f,
                                                                     .boost_speed = 1200,
                                                                     .boost_time = 0.25f,
                                                                     .boost_cooldown = 2,
                                                                     .brake = 1500,
                                                                     .radius = 18,
                                                                     .mass = 0.5f});
    play_free(play);
}

/* This holds the three laws, contact and the hash itself to what recordings were made with. */
static void the_replay(void **state)
{
    (void)state;
    Play *play = play_file("tests/frozen/replay.ini");
    play_to_end(play);
    assert_int_equal(play->scene.events.count, 12);
    assert_int_equal(play->timeline->diverged_tick, -1);
    assert_int_equal(play->world->state.tick, 240);
    assert_int_equal(world_hash(play->world), 0x43f6663b03eabd05);
    assert_vec2_near(play->world->bodies[0].position, 321.10004f, 350.81924f, 0);
    assert_vec2_near(play->world->bodies[1].position, 336.4564f, 320.48474f, 0);
    assert_vec2_near(play->world->bodies[2].position, 135.8917f, 474.445f, 0);
    play_free(play);
}

static void the_settings(void **state)
{
    (void)state;
    /* USB usage numbers. */
    static const struct {
        Action action;
        int codes[BINDING_SLOTS];
    } keys[] =
        {
            {ACTION_UP, {12, 82}},      {ACTION_LEFT, {13, 80}},      {ACTION_DOWN, {14, 81}},
            {ACTION_RIGHT, {15, 79}},   {ACTION_BOOST, {44}},         {ACTION_BRAKE, {225, 229}},
            {ACTION_NEXT_BODY, {43}},   {ACTION_DRAG_DOWN, {20, 47}}, {ACTION_DRAG_UP, {8, 48}},
            {ACTION_PANEL, {23}},       {ACTION_OVERLAY, {10, 60}},   {ACTION_INSPECT, {26}},
            {ACTION_TWIN, {6}},         {ACTION_SWAP, {25}},          {ACTION_EDIT, {5}},
            {ACTION_RESET, {76}},       {ACTION_UNDO, {29}},          {ACTION_REDO, {27, 28}},
            {ACTION_SAVE_TUNING, {62}}, {ACTION_SAVE_SCENE, {63}},    {ACTION_REWIND, {42}},
            {ACTION_PAUSE, {19}},       {ACTION_STEP, {55}},          {ACTION_SLOW, {54}},
            {ACTION_RESTART, {21}},     {ACTION_ZOOM_OUT, {45}},      {ACTION_ZOOM_IN, {46}},
            {ACTION_FEWER, {17, 78}},   {ACTION_MORE, {16, 75}},      {ACTION_MENU, {41}},
            {ACTION_HELP, {11, 58}},    {ACTION_FULL_SCREEN, {68}},   {ACTION_SCREENSHOT, {0}},
        },
      pad[] = {
          {ACTION_BOOST, {PAD_B, PAD_RIGHT_TRIGGER}},
          {ACTION_BRAKE, {PAD_A, PAD_LEFT_TRIGGER}},
          {ACTION_REWIND, {PAD_RIGHT_STICK_LEFT}},
          {ACTION_FEWER, {PAD_RIGHT_STICK_LEFT}},
          {ACTION_MENU, {PAD_START}},
      };
    Text text = sample("settings.ini");
    Settings settings;
    Problem problem;
    require(settings_parse(&settings, text.chars, "settings.ini", &problem), "%s", problem.text);
    assert_string_equal(problem.text, "");
    assert_true(settings.volume == 0.35f && settings.dead_zone == 0.12f);
    assert_true(settings.reduced_motion && settings.full_screen);
    for (int i = 0; i < COUNT(keys); i++) {
        assert_memory_equal(settings.bindings.codes[DEVICE_KEYBOARD][keys[i].action], keys[i].codes,
                            sizeof keys[i].codes);
    }
    for (int i = 0; i < COUNT(pad); i++) {
        assert_memory_equal(settings.bindings.codes[DEVICE_PAD][pad[i].action], pad[i].codes,
                            sizeof pad[i].codes);
    }
    text_free(&text);
}

/* Writing is held too: an older game would take any new key under format 1 for damage. */
static void the_records(void **state)
{
    (void)state;
    static const Record wanted[] = {
        {"graze", false, SCORING_POINTS, 48250, MEDAL_GOLD, {0}, 0},
        {"slalom", false, SCORING_TIME, 24.35f, MEDAL_SILVER, {3.5f, 11.25f, 24.35f}, 3},
        {"slalom", true, SCORING_TIME, 19.5f, MEDAL_NONE, {0}, 0},
        {"file/mein Kurs", false, SCORING_TIME, 61, MEDAL_BRONZE, {0}, 0},
    };
    Text text = sample("records.ini");
    Text written = {0};
    Records records = {0};
    Problem problem;
    require(records_parse(&records, text.chars, "records.ini", &problem), "%s", problem.text);
    assert_int_equal(records.count, COUNT(wanted));
    for (int i = 0; i < COUNT(wanted); i++) {
        const Record *got = records_find(&records, wanted[i].scene, wanted[i].modified);
        require(got, "record %d is missing", i);
        assert_true(got->scoring == wanted[i].scoring && got->best == wanted[i].best);
        assert_true(got->medal == wanted[i].medal && got->split_count == wanted[i].split_count);
        assert_memory_equal(got->splits, wanted[i].splits, sizeof got->splits);
    }
    records_write(&records, &written);
    assert_string_equal(written.chars, text.chars);
    records_free(&records);
    text_free(&written);
    text_free(&text);
}

static void the_ghost(void **state)
{
    (void)state;
    static const Pose wanted[] = {{0, {200, 300}, 0, NO_GEAR},
                                  {0.033f, {201.5f, 299.5f}, -12, NO_GEAR},
                                  {0.067f, {204, -8.5f}, 180, NO_GEAR}};
    Text text = sample("ghost.ini");
    Text written = {0};
    Ghost ghost = {0};
    Problem problem;
    require(ghost_parse(&ghost, text.chars, "ghost.ini", &problem), "%s", problem.text);
    assert_int_equal(ghost.count, COUNT(wanted));
    assert_memory_equal(ghost.poses, wanted, sizeof wanted);
    ghost_write(&ghost, &written);
    assert_string_equal(written.chars, text.chars);
    ghost_free(&ghost);
    text_free(&written);
    text_free(&text);
}

static void the_settings_of_1_1(void **state)
{
    (void)state;
    Text text = sample("settings-1-1.ini");
    Settings settings;
    Problem problem;
    require(settings_parse(&settings, text.chars, "settings.ini", &problem), "%s", problem.text);
    assert_string_equal(problem.text, "");
    assert_true(settings.volume == 0.5f && settings.music == 0.25f);
    assert_int_equal(settings.bindings.codes[DEVICE_KEYBOARD][ACTION_LADDER][0], 14);
    text_free(&text);
}

static void the_streak(void **state)
{
    (void)state;
    Text text = sample("streak.ini");
    Text written = {0};
    Streak streak = {0};
    Problem problem;
    require(streak_parse(&streak, text.chars, "streak.ini", &problem), "%s", problem.text);
    for (int pass = 0; pass < 2; pass++) { /* as it was stored, and as it is stored again */
        const int64_t day = 86400000;
        const int64_t last = 21185 * day; /* 2028-01-02 */
        assert_int_equal(streak_length(&streak, (Moment){last + day, 0}), 4);
        assert_int_equal(streak_length(&streak, (Moment){last + 2 * day, 0}), 0);
        assert_int_equal(streak_length(&streak, (Moment){last, -8 * 60}), 4);
        assert_int_equal(streak_length(&streak, (Moment){last + 2 * day - 1, 9 * 60}), 4);
        assert_int_equal(streak.longest, 11);
        text_clear(&written);
        streak_write(&streak, &written);
        assert_true(streak_parse(&streak, written.chars, "streak.ini", &problem));
    }
    text_free(&text);
    streak_free(&streak);
    text = sample("streak-2.ini");
    require(streak_parse(&streak, text.chars, "streak-2.ini", &problem), "%s", problem.text);
    assert_int_equal(streak_length(&streak, (Moment){21185 * (int64_t)86400000, 0}), 4);
    assert_int_equal(streak.longest, 11);
    streak_free(&streak);
    text_free(&written);
    text_free(&text);
}

/* A line of results.txt is the file, and then the ticks, hash, result and medal of its summary. */
static void check_challenge(const char *line)
{
    Word name;
    take_word(&line, &name);
    Text code = sample(phrase("challenges/%s", name.text).text);
    Document run;
    Problem problem;
    require(document_load_challenge(&run, code.chars, true, &problem), "%s", problem.text);
    Play *play = allocate(1, sizeof *play);
    play->scene = run.scene;
    play_to_end(play_start(play, (TimelineOptions){0}));
    Text summary = {0};
    summary_write(play->world, &summary);
    for (Word value; take_word(&line, &value);) {
        assert_contains(summary.chars, phrase(": %s\n", value.text).text);
    }
    play_free(play);
    text_free(&summary);
    text_free(&code);
}

static void the_challenges(void **state)
{
    (void)state;
    Text results = sample("results.txt");
    int count = 0;
    for (char *line = strtok(results.chars, "\n"); line; line = strtok(NULL, "\n"), count++) {
        check_challenge(line);
    }
    assert_int_equal(count, 15);
    text_free(&results);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scene),           cmocka_unit_test(the_tuning),
        cmocka_unit_test(the_replay),          cmocka_unit_test(the_settings),
        cmocka_unit_test(the_records),         cmocka_unit_test(the_ghost),
        cmocka_unit_test(the_settings_of_1_1), cmocka_unit_test(the_streak),
        cmocka_unit_test(the_challenges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
