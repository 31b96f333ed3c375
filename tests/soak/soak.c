/* Usage: soak [MINUTES [SEED]]. Plays at random for that much simulated time, and then until every
 * action, page, kind of row and mode has been reached. It stops at the first fault. */
#include "soak/soak.h"

#include <malloc.h>

#include "sim/modes/crowd.h"
#include "sim/scene/daily.h"
#include "sim/scene/scene_file.h"
#include "support/scratch.h"

enum {
    USUAL_MINUTES = 3,
    COURSES_IN_A_ROUND = 3,
    FEWEST_ROUNDS = 2,  /* of every scene, so that there are two heaps to compare */
    SEARCH_ROUNDS = 20, /* one in so many plays every scene again */

    LONGEST_SEARCH = 120,     /* minutes in which everything must have been reached */
    LARGEST_CROWD = 500,      /* that is kept for more than a frame */
    ALLOWED_GROWTH = 64 << 10 /* bytes */
};

typedef struct Totals {
    double seconds;
    long frames;
    long drawn;
    int recordings;
    int messages;
} Totals;

static Totals totals;
static Path data_folder;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker and the sanitizer choose these names. */
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));
bool __real_capture_close(Capture *capture, const Timeline *timeline, Problem *problem);

static long heap_in_use(void)
{
    if (__sanitizer_get_current_allocated_bytes) {
        return (long)__sanitizer_get_current_allocated_bytes();
    }
    struct mallinfo2 heap = mallinfo2();
    return (long)(heap.uordblks + heap.hblkhd);
}

static void insist_replays_to(const char *path, const World *live)
{
    Scene scene;
    Problem problem;
    insist(scene_load(&scene, path, &(LoadOptions){0}, &problem), "%s", problem.text);
    Timeline *again = timeline_create(&scene, (TimelineOptions){0});
    while (!timeline_at_end(again, -1)) {
        timeline_step(again);
    }
    for (int i = again->cursor; i < again->log.count; i++) { /* done after the last step */
        world_apply(again->world, &again->log.items[i]);
    }
    insist(again->diverged_tick < 0, "%s disagrees with its check at tick %d", path,
           again->diverged_tick);
    insist(world_hash(again->world) == world_hash(live), "%s ends elsewhere than the game did",
           path);
    timeline_destroy(again);
    scene_free(&scene);
}

bool __wrap_capture_close(Capture *capture, const Timeline *timeline, Problem *problem)
{
    const char *path = capture->record_path;
    insist(__real_capture_close(capture, timeline, problem), "%s", problem->text);
    if (path) {
        insist_replays_to(path, timeline->world);
        totals.recordings++;
    }
    return true;
}

/* The monkey may grow a body until it overlaps tiles, and save that. The arena must bear it out. */
static bool is_true_warning_of_tiles(const char *message)
{
    const char *warning = strstr(message, ": warning: ");
    Scene scene;
    Problem problem;
    if (!warning || !scene_load(&scene, path_of("%.*s", (int)(warning - message), message).text,
                                &(LoadOptions){0}, &problem)) {
        return false;
    }
    Timeline *timeline = timeline_create(&scene, (TimelineOptions){0});
    bool is_true = false;
    for (int i = 0; i < scene.group_count; i++) {
        const Group *group = &scene.groups[i];
        LwProbe probe = lw_body_probe(&timeline->world->bodies[group->first]);
        probe.centre = group->position;
        is_true |= strstr(warning, phrase("'%s' starts in a solid tile", group->name).text) &&
                   lw_arena_clearance(timeline->world->arena, probe, 1) < 0;
    }
    timeline_destroy(timeline);
    scene_free(&scene);
    return is_true;
}

/* The monkey earns many complaints, but no other about what the game saved, and none of a replay.
 */
void __wrap_complain(const char *message)
{
    insist(!strstr(message, data_folder.text) || is_true_warning_of_tiles(message), "%s", message);
    insist(!strstr(message, "disagrees"), "%s", message);
    totals.messages++;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Does the window's part. */
static void pass_frame(Monkey *monkey)
{
    static const float uneven[] = {0, 1 / 240.0f, 1 / 144.0f, 1 / 30.0f, 0.1f};
    App *app = monkey->app;
    const int choice = lw_random_below(&monkey->random, 10 * LENGTH_OF(uneven));
    const float seconds = choice < LENGTH_OF(uneven) ? uneven[choice] : 1 / 60.0f;
    app_update(app, seconds);
    totals.seconds += seconds;
    insist_world_is_sound(app_world(app));
    if (++totals.frames % 4 == 0) {
        headless_draw(app);
        tally_frame();
        totals.drawn++;
    }
    if (app->wants_screenshot) {
        uint8_t pixel[4] = {0};
        workbench_save_picture(&app->workbench, &(Picture){pixel, 1, 1});
    }
    app->wants_screenshot = false;
    app->quitting = false;
}

static void play_for(Monkey *monkey, double seconds)
{
    App *app = monkey->app;
    for (double end = totals.seconds + seconds; totals.seconds < end;) {
        monkey_act(monkey);
        pass_frame(monkey);
        if (mode_is_crowd(app->session.scene.mode) && crowd_size(app_world(app)) > LARGEST_CROWD) {
            session_act(&app->session, (Event){.kind = EVENT_CROWD, .index = LARGEST_CROWD});
        }
    }
}

static void open_scene(Monkey *monkey, const char *name, const char *record_path)
{
    Document document;
    Problem problem;
    monkey_rest(monkey);
    insist(document_load_bundled(&document, name, &problem), "%s", problem.text);
    app_open(monkey->app, document, (Capture){.record_path = record_path});
}

static void play_to_result(App *app)
{
    while (mode_is_contest(app->session.scene.mode) && !run_is_over(&app_world(app)->state.run)) {
        session_tick(&app->session, app_play_input(app));
    }
}

/* Random play seldom goes deep into a menu, so this stays in each for a while. */
static void work_pages(Monkey *monkey)
{
    static const MenuPage pages[] = {MENU_LEVEL,    MENU_PLAY,     MENU_WORK, MENU_WORK, MENU_WORK,
                                     MENU_TOGETHER, MENU_SETTINGS, MENU_KEYS, MENU_PAD};
    monkey_rest(monkey);
    app_signal(monkey->app, &(Signal){.kind = SIGNAL_DROP, .text = LEEWAY_MAP});
    for (int i = 0; i < LENGTH_OF(pages); i++) {
        put_in_page(monkey->app, lw_random_below(&monkey->random, 2) == 0);
        for (int act = 0; act < 150; act++) {
            monkey_work_page(monkey, pages[i]);
            pass_frame(monkey);
        }
    }
}

/* The same for the panel, in the scene that gives it the most kinds of row. */
static void work_tabs(Monkey *monkey)
{
    open_scene(monkey, "crowd", NULL);
    for (int act = 0; act < 30 * TAB_COUNT; act++) {
        monkey_work_tab(monkey, (PanelTab)(act % TAB_COUNT));
        play_for(monkey, 0.01);
    }
}

/* Random play seldom finishes a course, so this takes over a gold run at its end. */
static void visit_result(Monkey *monkey, const char *name)
{
    App *app = monkey->app;
    open_scene(monkey, phrase("%s-gold", name).text, NULL);
    session_seek(&app->session, session_last_tick(&app->session));
    session_go_live(&app->session);
    play_to_result(app);
    for (int i = 0; i < 60; i++) {
        pass_frame(monkey);
    }
    play_for(monkey, 1);
}

static void play_scene(Monkey *monkey, const char *name, const char *record_path)
{
    const int choice = lw_random_below(&monkey->random, 40);
    open_scene(monkey, name, choice % 4 == 0 ? NULL : record_path);
    put_in_page(monkey->app, choice % 3 == 0);
    monkey->calm = true;
    play_for(monkey, choice < 2 ? 105 : 1); /* a trial fails at 100 s */
    monkey->calm = false;
    play_for(monkey, 9);
}

/* Two people and two bots. A match is first run to its end, and then played again. */
static void play_together(Monkey *monkey, const char *name, const char *record_path)
{
    App *app = monkey->app;
    Seating seating = seating_for(MOST_PLAYERS);
    Document document;
    Problem problem;
    seating.bots[2] = seating.bots[3] = SKILL_HARD;
    monkey_rest(monkey);
    insist(document_load_seated(&document, name, seating, &problem), "%s", problem.text);
    app_open(app, document, (Capture){.record_path = record_path});
    play_to_result(app);
    for (int i = 0; i < 8; i++) {
        pass_frame(monkey);
    }
    app_restart(app);
    play_for(monkey, 9);
}

/* And a few of the ladder's courses. */
static void play_every_scene(Monkey *monkey, const char *record_path)
{
    const Catalogue *scenes = &monkey->app->scenes;
    for (int i = 0; i < scenes->count; i++) {
        const Document *entry = &scenes->entries[i];
        play_scene(monkey, entry->source.name, record_path);
        if (mode_is_contest(entry->scene.mode)) {
            visit_result(monkey, entry->source.name);
        }
    }
    play_scene(monkey, DAILY_NAME, record_path);
    work_pages(monkey);
    play_together(monkey, "sumo", record_path);
    play_together(monkey, "glide", record_path);
    play_together(monkey, "playground", record_path);
    for (int i = 0; i < COURSES_IN_A_ROUND; i++) {
        const Catalogue *ladder = &monkey->app->ladder;
        const int course = lw_random_below(&monkey->random, ladder->count - GAMES_OF_THE_DAY);
        const Source source = ladder->entries[GAMES_OF_THE_DAY + course].source;
        play_scene(monkey, source.name, record_path);
        visit_result(monkey, source.name);
    }
}

/* In the same state each time: a fresh playground, less the buffers that keep their largest size.
 */
static long heap_at_rest(Monkey *monkey)
{
    App *app = monkey->app;
    Document document;
    Problem problem;
    monkey_rest(monkey);
    insist(document_load_bundled(&document, "playground", &problem), "%s", problem.text);
    document.source.stands_alone = true; /* or it would have whatever has been done to it */
    app_open(app, document, (Capture){0});
    app_update(app, 0);
    draw_list_free(&app->stage.list);
    ghost_free(&app->profile.trace);
    widgets_free(&app->menu.widgets);
    widgets_free(&app->panel.widgets);
    return heap_in_use();
}

int main(int argc, char **argv)
{
    int minutes = USUAL_MINUTES;
    int seed = 1;
    Problem problem;
    insist(argc < 2 || number_read_int(argv[1], "MINUTES", 1, 100000, &minutes, &problem), "%s",
           problem.text);
    insist(argc < 3 || number_read_int(argv[2], "SEED", 0, 1 << 30, &seed, &problem), "%s",
           problem.text);
    Scratch scratch = scratch_create();
    const Path recording = path_of("%s/recording.ini", scratch.folder);
    data_folder = path_of("%s/data", scratch.folder);
    Launch launch = launch_default();
    launch.threads = 1;
    Monkey monkey = {.app = headless_app(&launch, data_folder.text, lw_vec2(1280, 720)),
                     .random = lw_random_seeded(seed, 0),
                     .folder = scratch.folder};
    tally_start(monkey.app);

    Text missing = {0};
    long first_heap = 0;
    long last_heap = 0;
    int goals = 0;
    int round = 0;
    do {
        /* What is still missing by now is nearly always a row of a menu or of the panel. */
        if (round >= FEWEST_ROUNDS && totals.seconds >= 60.0 * minutes &&
            round % SEARCH_ROUNDS != 0) {
            work_tabs(&monkey);
            play_scene(&monkey, "playground", recording.text);

            work_pages(&monkey);
        } else {
            play_every_scene(&monkey, recording.text);
        }

        goals = tally_missing(&missing);
        last_heap = heap_at_rest(&monkey);
        first_heap = first_heap ? first_heap : last_heap;
        insist(last_heap - first_heap <= ALLOWED_GROWTH, "the heap grew from %ld to %ld bytes",
               first_heap, last_heap);
        insist(missing.length == 0 || totals.seconds < 60 * LONGEST_SEARCH, "never reached:\n%s",
               missing.chars);
    } while (++round < FEWEST_ROUNDS || totals.seconds < 60.0 * minutes || missing.length > 0);

    insist(totals.recordings > 0, "no recording was checked");
    printf("minutes: %.1f\nframes: %ld\ndrawn: %ld\n", totals.seconds / 60, totals.frames,
           totals.drawn);
    printf("reached: %d\nrecordings: %d\nmessages: %d\n", goals, totals.recordings,
           totals.messages);
    printf("first_heap_bytes: %ld\nlast_heap_bytes: %ld\n", first_heap, last_heap);
    insist(app_destroy(monkey.app, &problem), "%s", problem.text);
    text_free(&missing);
    scratch_destroy(&scratch);
    return 0;
}
