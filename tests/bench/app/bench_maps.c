/* How the time to open a map, and to play and draw a frame of it, grow with its size. Every tile
 * has a triangle of its own. Usage: bench_maps EMPTY_FOLDER */
#include <stdio.h>
#include <sys/resource.h>

#include "platform/process.h"
#include "support/headless.h"

static void write_map(const char *path, int side)
{
    Text text = {0};
    Problem problem;
    text_printf(&text,
                "{\"width\":%d,\"height\":%d,\"tilewidth\":32,\"tileheight\":32,\"tilesets\":[{"
                "\"firstgid\":1,\"tiles\":[{\"id\":0,\"objectgroup\":{\"objects\":[{\"x\":13,\"y\":"
                "13,\"polygon\":[{\"x\":0,\"y\":0},{\"x\":6,\"y\":1},{\"x\":2,\"y\":6}]}]}}]}],"
                "\"layers\":[{\"type\":\"tilelayer\",\"width\":%d,\"height\":%d,\"data\":[1",
                side, side, side, side);
    for (uint32_t i = 1; i < (uint32_t)(side * side); i++) {
        text_printf(&text, ",%u", 1 | i << 29);
    }
    text_add(&text, "]}]}");
    insist(write_atomically(path, text.chars, text.length, &problem), "%s", problem.text);
    text_free(&text);
}

int main(int count, char **arguments)
{
    insist(count == 2, "usage: bench_maps EMPTY_FOLDER");
    const int sides[] = {50, 158, 500};
    const int frames = 120;
    for (int i = 0; i < LENGTH_OF(sides); i++) {
        const Path map = path_of("%s/%d.tmj", arguments[1], sides[i]);
        write_map(map.text, sides[i]);
        Launch launch = launch_default();
        launch.scene = map.text;
        const double began = clock_seconds();
        App *app = headless_app(&launch, arguments[1], lw_vec2(1280, 720));
        const double opened = clock_seconds();
        for (int frame = 0; frame < frames; frame++) {
            app_signal(app, &(Signal){.kind = SIGNAL_BUTTON,
                                      .button = {DEVICE_KEYBOARD, KEY_RIGHT},
                                      .down = true});
            app_update(app, 1.0f / 60);
            app_draw(app, &BLOCK_FONTS);
        }
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf("%d by %d tiles: opens in %.0f ms; a frame takes %.2f ms; %ld MB\n", sides[i],
               sides[i], 1e3 * (opened - began), 1e3 * (clock_seconds() - opened) / frames,
               usage.ru_maxrss / 1000);
        Problem problem;
        insist(app_destroy(app, &problem), "%s", problem.text);
    }
    return 0;
}
