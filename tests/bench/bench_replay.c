/* Whether the cost of a replay follows its length. Each replay has a move on every tick, as a
 * stick gives, and is ten times as long as the last. */
#include <stdio.h>
#include <time.h>

#include "sim/replay/timeline.h"
#include "sim/scene/scene_file.h"

enum {
    USUAL_TICKS = 90 * 60,
    PASSES = 5
};

static Text replay_of(int ticks)
{
    Text text = {0};
    text_printf(&text,
                "[scene]\nsize = 1920 1080\nticks = %d\n[body player]\nposition = 200 300\n"
                "[body guard]\nmover = controller\nposition = 900 300\nsteer = pursue, "
                "avoid\ntarget = player\n"
                "[obstacles]\ncircle = 500 300 75\ncircle = 700 420 40\n[input]\n",
                ticks);
    for (int tick = 0; tick < ticks; tick++) {
        LwVec2 stick = lw_direction((float)(tick % 360) * LW_PI / 180);
        text_printf(&text, "%d = move %s %s\n", tick, number_text(stick.x).text,
                    number_text(stick.y).text);
    }
    return text;
}

/* Processor time to read it, play it, and write any recording. */
static double time_once(const Text *replay, TimelineOptions options)
{
    const clock_t began = clock();
    Scene scene;
    Problem problem;
    if (!scene_parse(&scene, replay->chars, replay->length, "replay", &problem)) {
        give_up(problem.text);
    }
    Timeline *timeline = timeline_create(&scene, options);
    while (!timeline_at_end(timeline, -1)) {
        timeline_step(timeline);
    }
    Text recording = {0};
    if (options.keep_all) {
        timeline_write_recording(timeline, &recording);
    }
    text_free(&recording);
    timeline_destroy(timeline);
    scene_free(&scene);
    return (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
}

static void bench(const char *name, TimelineOptions options)
{
    double before = 0;
    for (int ticks = USUAL_TICKS; ticks <= 100 * USUAL_TICKS; ticks *= 10) {
        Text replay = replay_of(ticks);
        double least = INFINITY;
        for (int pass = 0; pass < PASSES; pass++) {
            least = fmin(least, time_once(&replay, options));
        }
        printf("%s_%d_ms: %.1f\n", name, ticks, least);
        if (before > 0) {
            printf("%s_%d_ratio: %.1f\n", name, ticks, least / before);
        }
        before = least;
        text_free(&replay);
    }
}

int main(void)
{
    bench("plain", (TimelineOptions){0});
    bench("rewindable", (TimelineOptions){.rewindable = true});
    bench("recorded", (TimelineOptions){.keep_all = true});
    return 0;
}
