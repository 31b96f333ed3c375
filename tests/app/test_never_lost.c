/* Two games at once do random things to one data folder. After each, every edit that is two seconds
 * old must be in some scene file there, unless the user has since undone or replaced it. */
#include "support/desk.h"

enum {
    GAMES = 2,
    STEPS = 150,
    SEEDS = 12
};

static const char *const SCENES[] = {"playground", "dungeon", "slalom", "level.csv", "own.ini"};

/* A rock or a top speed that no other edit has. */
typedef struct Made {
    bool is_rock;
    int game;  /* while it can be undone there; otherwise -1 */
    float age; /* s */
    bool wanted;
} Made;

typedef struct Trial {
    Scratch scratch;
    Launch launch;
    Desk desks[GAMES];
    Made made[STEPS];
    int count;
    LwRandom random;
} Trial;

static float mark_of(int edit)
{
    return 1001 + (float)edit;
}

static void find_edits(const Scene *scene, bool *found)
{
    for (int edit = 0; edit < STEPS; edit++) {
        found[edit] |= scene->groups[0].tuning.body.max_speed == mark_of(edit);
        for (int i = 0; i < scene->level.circle_count; i++) {
            found[edit] |= scene->level.circles[i].centre.x == mark_of(edit) &&
                           scene->level.circles[i].radius == 7;
        }
    }
}

static void require_all_reachable(Trial *trial, int seed, int step)
{
    bool found[STEPS] = {false};
    scratch_run(&trial->scratch, "find data -name '*.ini'");
    for (char *name = strtok(trial->scratch.output.chars, "\n"); name; name = strtok(NULL, "\n")) {
        Scene scene;
        Problem not_a_scene;
        if (scene_load(&scene, scratch_path(&trial->scratch, name), &(LoadOptions){0},
                       &not_a_scene)) {
            find_edits(&scene, found);
            scene_free(&scene);
        }
    }
    for (int i = 0; i < trial->count; i++) {
        const Made *made = &trial->made[i];
        require(found[i] || !made->wanted || made->age < 2, "seed %d, step %d: %s %d is lost", seed,
                step, made->is_rock ? "rock" : "tuning", i);
    }
}

static void edit(Trial *trial, int game, bool is_rock)
{
    App *app = trial->desks[game].app;
    const World *world = app_world(app);
    const float mark = mark_of(trial->count);
    const Event rock = {.kind = EVENT_SHAPE,
                        .index = LW_FIRST_CIRCLE + world->level.circle_count,
                        .shape = lw_circle(lw_vec2(mark, 9), 7)};
    const Event set = event_set(0, parameter_named("max_speed"), mark);
    for (int i = 0; !is_rock && i < trial->count; i++) {
        trial->made[i].wanted &= world->tunings[0].body.max_speed != mark_of(i);
    }
    edits_begin_gesture(&app->workbench.edits);
    edits_apply(&app->workbench.edits, &app->session, is_rock ? &rock : &set, 1);
    trial->made[trial->count++] = (Made){is_rock, game, 0, true};
}

static void undo(Trial *trial, int game)
{
    for (int i = trial->count - 1; i >= 0; i--) {
        if (trial->made[i].game == game) {
            trial->made[i] = (Made){.game = -1};
            tap(&trial->desks[game], "Z");
            return;
        }
    }
}

/* Only a kill may lose what is under two seconds old. */
static void leave(Trial *trial, int game, bool killed)
{
    for (int i = 0; i < trial->count; i++) {
        Made *made = &trial->made[i];
        if (made->game == game) {
            *made = (Made){made->is_rock, -1, 2, made->wanted && (!killed || made->age >= 2)};
        }
    }
}

static void launch(Trial *trial, int game)
{
    trial->desks[game].app =
        headless_app(&trial->launch, scratch_path(&trial->scratch, "data"), lw_vec2(640, 400));
}

static void relaunch(Trial *trial, int game, bool killed)
{
    leave(trial, game, killed);
    scratch_run(&trial->scratch, killed ? "mv data safe && mkdir data" : "true");
    desk_quit(&trial->desks[game]);
    scratch_run(&trial->scratch, killed ? "rm -r data && mv safe data" : "true");
    launch(trial, game);
}

static void open_scene(Trial *trial, int game)
{
    const char *name = SCENES[lw_random_below(&trial->random, COUNT(SCENES))];
    leave(trial, game, false);
    app_signal(trial->desks[game].app,
               &(Signal){.kind = SIGNAL_DROP,
                         .text = strchr(name, '.') ? scratch_path(&trial->scratch, name) : name});
}

static void let_pass(Trial *trial, float seconds)
{
    for (int game = 0; game < GAMES; game++) {
        for (int frame = 0; frame < (int)(10 * seconds); frame++) {
            trial->desks[game].app->session.paused = true;
            app_update(trial->desks[game].app, 0.1f);
        }
    }
    for (int i = 0; i < trial->count; i++) {
        trial->made[i].age += seconds;
    }
}

static void take_step(Trial *trial)
{
    const int game = lw_random_below(&trial->random, GAMES);
    const int roll = lw_random_below(&trial->random, 20);
    if (roll < 8) {
        edit(trial, game, roll < 5);
    } else if (roll < 10) {
        undo(trial, game);
    } else if (roll < 12) {
        open_scene(trial, game);
    } else if (roll < 14) {
        relaunch(trial, game, roll == 12);
    } else if (roll == 14) {
        leave(trial, game, false);
        app_carry_out(trial->desks[game].app,
                      (Request){.kind = REQUEST_ACTION, .index = ACTION_ORIGINAL});
    } else if (roll == 15) { /* its editor saves the level with another tile */
        scratch_write(&trial->scratch, "level.csv",
                      phrase("0,0,0\n0,%d,0\n", trial->count % 2).text);
        for (int other = 0; other < GAMES; other++) {
            leave(trial, other, false);
            app_save_all(trial->desks[other].app);
        }
        let_pass(trial, 0.5f);
    } else {
        let_pass(trial, roll == 16 ? 2 : 0.5f);
    }
}

static void no_edit_that_is_two_seconds_old_is_ever_lost(void **state)
{
    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) {
        Trial *trial = allocate(1, sizeof *trial);
        *trial = (Trial){scratch_create(), launch_default(), .random = lw_random_seeded(seed, 0)};
        scratch_run(&trial->scratch, "mkdir data");
        scratch_write(&trial->scratch, "level.csv", "0,0,0\n0,0,1\n");
        scratch_write(&trial->scratch, "own.ini", "[body a]\n[obstacles]\ncircle = 90 0 9\n");
        for (int game = 0; game < GAMES; game++) {
            launch(trial, game);
        }
        for (int step = 0; step < STEPS; step++) {
            test_second++;
            take_step(trial);
            require_all_reachable(trial, seed, step);
        }
        for (int game = 0; game < GAMES; game++) {
            desk_quit(&trial->desks[game]);
        }
        scratch_destroy(&trial->scratch);
        free(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_edit_that_is_two_seconds_old_is_ever_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
