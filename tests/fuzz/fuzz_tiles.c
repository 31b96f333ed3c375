/* A CSV level that is accepted must make a scene that reads back and can be played. */
#include "fuzz/fuzz.h"
#include "sim/scene/hero.h"
#include "sim/scene/scene_file.h"

int accepted_inputs;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char tiles_alone[] = "[tiles]\nfile = fuzz.ini\n";
    Scene scene;
    Problem problem;
    insist(scene_parse(&scene, tiles_alone, (int)strlen(tiles_alone), "a.ini", &problem), "%s",
           problem.text);
    if (tiles_read_csv(&scene.level.tiles, (const char *)bytes, (int)size, &scene.tile_source,
                       &problem)) {
        accepted_inputs++;
        insist(scene_settle_tiles(&scene, &problem), "%s", problem.text);
        const int start = tile_under(&scene.level.tiles, scene.groups[0].position);
        insist(start >= 0 && !*tile_numbered(&scene.level.tiles, start),
               "the hero starts in a wall");
        Text text = {0};
        Scene again;
        scene_write(&scene, &text);
        insist(scene_parse(&again, text.chars, text.length, "written.ini", &problem), "%s",
               problem.text);
        insist(levels_equal(&scene.level, &again.level), "it reads back as another level");
        scene_free(&again);
        text_free(&text);
    } else {
        insist_names_file(&problem);
    }
    scene_free(&scene);
    return 0;
}
