/* bots table SCENE...       how each skill fares, as rows of a table
 * bots gears SCENE...       the expert's best with shifts, and held in each gear
 * bots record SCENE FILE    writes the expert's best run, and fails unless it is gold
 * A SCENE is a file, or the date of a daily course. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bots/bot.h"
#include "sim/modes/contest.h"
#include "sim/scene/scene_file.h"
#include "support/samples.h"

enum {
    RUNS = 9
};

static Scene load(const char *path)
{
    Scene scene;
    Problem problem;
    Day day = 0;
    if (day_read(path, &day, &problem)) {
        return daily_scene(day);
    }
    if (!load_sample_scene(&scene, path, &problem)) {
        give_up(problem.text);
    }
    if (!mode_is_contest(scene.mode)) {
        give_up("that scene is not played for a medal");
    }
    return scene;
}

static Timeline *play(const Scene *scene, const Ability *skill, int seed)
{
    Timeline *timeline = timeline_create(scene, (TimelineOptions){.keep_all = true});
    trial_bot_play(timeline, skill, (uint32_t)seed);
    return timeline;
}

/* Less is better. */
static float cost_of(const World *world)
{
    const Run *run = &world->state.run;
    bool by_points = world->scene->mode->scoring == SCORING_POINTS;
    return by_points ? -(float)run->score : seconds_in(world, run->ticks);
}

static int by_cost(const void *a, const void *b)
{
    float first = *(const float *)a;
    float second = *(const float *)b;
    return (first > second) - (first < second);
}

static void print_row(const Scene *scene, const Ability *skill)
{
    float costs[RUNS];
    float seconds[RUNS];
    int medals[MEDAL_COUNT] = {0};
    for (int i = 0; i < RUNS; i++) {
        Timeline *timeline = play(scene, skill, i + 1);
        costs[i] = cost_of(timeline->world);
        seconds[i] = seconds_in(timeline->world, timeline->world->state.run.ticks);
        medals[timeline->world->state.run.medal]++;
        timeline_destroy(timeline);
    }
    qsort(costs, RUNS, sizeof *costs, by_cost);
    qsort(seconds, RUNS, sizeof *seconds, by_cost);
    printf("| %s | %s | ", scene->name, skill->name);
    if (scene->mode->scoring == SCORING_POINTS) {
        printf("%.0f | %.0f, lasting %.0f s | %.0f", -costs[0], -costs[RUNS / 2], seconds[RUNS / 2],
               -costs[RUNS - 1]);
    } else {
        printf("%.1f s | %.1f s | %.1f s", costs[0], costs[RUNS / 2], costs[RUNS - 1]);
    }
    printf(" | %d | %d | %d | %d |\n", medals[MEDAL_GOLD], medals[MEDAL_SILVER],
           medals[MEDAL_BRONZE], medals[MEDAL_NONE]);
}

static void print_gears(const Scene *scene)
{
    printf("| %s | %g ", scene->name, scene->medals[MEDAL_GOLD]);
    for (int gear = NO_GEAR; gear < scene->gear_count; gear++) {
        float least = INFINITY;
        for (int seed = 1; seed <= RUNS; seed++) {
            Timeline *timeline = timeline_create(scene, (TimelineOptions){0});
            if (gear == NO_GEAR) {
                trial_bot_play(timeline, EXPERT, (uint32_t)seed);
            } else {
                bot_play_in_gear(timeline, EXPERT, (uint32_t)seed, gear);
            }
            least = lw_min(least, cost_of(timeline->world));
            timeline_destroy(timeline);
        }
        printf("| %.1f ", fabsf(least));
    }
    puts("|");
}

static void write_replay(const Timeline *timeline, const char *path)
{
    Text text = {0};
    text_add(&text, "# A bot's run. scripts/make-replays writes this file.\n");
    timeline_write_recording(timeline, &text);
    FILE *file = fopen(path, "wb");
    if (!file || fputs(text.chars, file) < 0 || fclose(file) != 0) {
        perror(path);
        give_up("the replay was not written");
    }
    text_free(&text);
}

static bool record(const char *scene_path, const char *path)
{
    Scene scene = load(scene_path);
    Timeline *best = NULL;
    for (int seed = 1; seed <= RUNS; seed++) {
        Timeline *next = play(&scene, EXPERT, seed);
        bool better = !best || cost_of(next->world) < cost_of(best->world);
        timeline_destroy(better ? best : next);
        best = better ? next : best;
    }
    Medal medal = best->world->state.run.medal;
    if (medal == MEDAL_GOLD) {
        write_replay(best, path);
    }
    fprintf(medal == MEDAL_GOLD ? stdout : stderr, "%s: %g, medal: %s\n", scene.name,
            fabsf(cost_of(best->world)), medal_name(medal));
    timeline_destroy(best);
    scene_free(&scene);
    return medal == MEDAL_GOLD;
}

int main(int count, char **words)
{
    if (count == 4 && strcmp(words[1], "record") == 0) {
        return record(words[2], words[3]) ? 0 : 1;
    }
    const bool gears = count >= 3 && strcmp(words[1], "gears") == 0;
    if (count < 3 || (!gears && strcmp(words[1], "table") != 0)) {
        fputs("usage: bots table|gears SCENE...\n       bots record SCENE FILE\n", stderr);
        return 2;
    }
    for (int i = 2; i < count; i++) {
        Scene scene = load(words[i]);
        if (gears) {
            print_gears(&scene);
        }
        for (int skill = 0; !gears && skill < LENGTH_OF(ABILITIES); skill++) {
            print_row(&scene, &ABILITIES[skill]);
        }
        scene_free(&scene);
    }
    return 0;
}
