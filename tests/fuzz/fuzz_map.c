/* A level that is accepted, of any kind, must make a scene that reads back and can be played. */
#include "fuzz/fuzz.h"
#include "maps/maps.h"
#include "platform/files.h"
#include "sim/scene/scene_file.h"
#include "sim/world/world.h"

int accepted_inputs;
static Text input;

/* A map gets the samples by their names. Any other name gives it its own bytes again. */
static bool read_named(Text *bytes, const char *path, int limit, Problem *problem)
{
    static const char *const samples[] = {"props.tsx", "props.tsj", "crate.tx", "cellar.ldtkl"};
    if (find_name(NAMES_OF(samples), path) >= 0) {
        return read_file(bytes, path_of("%s/%s", MAP_SAMPLES, path).text, limit, problem);
    }
    text_add_bytes(bytes, input.chars, input.length);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char tiles_alone[] = "[tiles]\nfile = fuzz.ini\n";
    Scene scene;
    Problem problem;
    text_add_bytes(&input, (const char *)bytes, (int)size);
    insist(scene_parse(&scene, tiles_alone, (int)strlen(tiles_alone), "a.ini", &problem), "%s",
           problem.text);
    if (scene_read_map(&scene, &input, &(MapRequest){.read = read_named, .may_ask = size % 2},
                       &problem)) {
        accepted_inputs++;
        Scene again;
        Text text = {0};
        scene_write(&scene, &text);
        insist(scene_parse(&again, text.chars, text.length, "written.ini", &problem), "%s",
               problem.text);
        insist(levels_equal(&scene.level, &again.level), "it reads back as another level");
        World *world = world_create(&again, (LwCrowdOptions){0});
        world_step(world);
        world_destroy(world);
        scene_free(&again);
        text_free(&text);
    } else {
        insist_names_file(&problem);
    }
    text_free(&input);
    scene_free(&scene);
    return 0;
}
