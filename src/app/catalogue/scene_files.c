#include "app/catalogue/scene_files.h"

#include <string.h>

#include "platform/files.h"
#include "sim/scene/hero.h"
#include "sim/scene/scene_file.h"

/* Leaves the source naming the file as it was opened, so that it can be watched. */
static bool load_tiles(Scene *scene, const char *path, Problem *problem)
{
    TileSource *source = &scene->tile_source;
    Text bytes = {0};
    bool ok = string_copy(source->file, sizeof source->file, path) ||
              fail_with(problem, "the path of the tiles is too long");
    ok = ok && read_file(&bytes, path, LARGEST_SCENE_FILE, problem) &&
         tiles_read_csv(&scene->level.tiles, bytes.chars, bytes.length, source, problem) &&
         scene_settle_tiles(scene, problem);
    scene->file_hash = hash_bytes(scene->file_hash, bytes.chars, bytes.length);
    text_free(&bytes);
    return ok;
}

/* A file that a scene names is found from the scene's folder. */
static Path path_beside(const char *scene_path, const char *name)
{
    const int folder_length =
        path_is_rooted(name) ? 0 : (int)(path_last_part(scene_path) - scene_path);
    return path_of("%.*s%s", folder_length, scene_path, name);
}

bool scene_load(Scene *scene, const char *path, Problem *problem)
{
    static const char tiles_alone[] = "[tiles]\nfile = .\n";
    const char *extension = strrchr(path, '.');
    Text bytes = {0};
    *scene = scene_make();
    bool ok = false;
    if (extension && same_word(extension, ".csv")) {
        ok = scene_parse(scene, tiles_alone, (int)strlen(tiles_alone), path, problem) &&
             load_tiles(scene, path, problem);
    } else {
        ok = read_file(&bytes, path, LARGEST_SCENE_FILE, problem) &&
             scene_parse(scene, bytes.chars, bytes.length, path, problem);
        if (ok && scene->tile_source.file[0] &&
            !load_tiles(scene, path_beside(path, scene->tile_source.file).text, problem)) {
            ok = fail_with(problem, "%s: its tiles: %s", path, problem->text);
        }
    }
    if (!ok) {
        scene_free(scene);
    }
    text_free(&bytes);
    return ok;
}
