#include "app/catalogue/scene_files.h"

#include <string.h>

#include "maps/maps.h"
#include "platform/files.h"

static void lay_over(char *own, const char *kept)
{
    if (*kept) {
        memcpy(own, kept, strlen(kept) + 1);
    }
}

/* Reads the scene's level from `bytes`, and stores `path` in scene->tile_source. */
static bool read_level(Scene *scene, const char *path, const Text *bytes, LoadOptions *options,
                       Problem *problem)
{
    TileSource *source = &scene->tile_source;
    const uint64_t own_choice = hash_choice(FIRST_HASH, &source->choice);
    MapRequest request = {read_file, options->may_ask,
                          options->kept && options->kept->over == own_choice, false};
    if (request.is_lenient) {
        lay_over(source->choice.solid, options->kept->choice.solid);
        lay_over(source->choice.open, options->kept->choice.open);
        lay_over(source->choice.level, options->kept->choice.level);
    }
    if (!string_copy(source->file, sizeof source->file, path)) {
        return fail_with(problem, "the path of the tiles is too long");
    }
    const bool ok = scene_read_map(scene, bytes, &request, problem);
    scene->map->own_choice = own_choice;
    options->lacks_files = request.lacks_files;
    return ok;
}

/* A file that a scene names is found from the scene's folder. */
static bool read_named_level(Scene *scene, const char *scene_path, LoadOptions *options,
                             Problem *problem)
{
    const char *name = scene->tile_source.file;
    const int folder_length =
        path_is_rooted(name) ? 0 : (int)(path_last_part(scene_path) - scene_path);
    const Path path = path_of("%.*s%s", folder_length, scene_path, name);
    Text bytes = {0};
    options->lacks_files = !is_file(path.text);
    const bool ok = read_file(&bytes, path.text, LARGEST_SCENE_FILE, problem) &&
                    read_level(scene, path.text, &bytes, options, problem);
    text_free(&bytes);
    return ok || fail_with(problem, "%s: its tiles: %s", scene_path, problem->text);
}

bool scene_load(Scene *scene, const char *path, LoadOptions *options, Problem *problem)
{
    static const char tiles_alone[] = "[tiles]\nfile = .\n";
    static const char *const of_tables[] = {".csv", ".tsv"};
    const char *extension = strrchr(path, '.');
    Text bytes = {0};
    *scene = scene_make();
    bool ok = read_file(&bytes, path, LARGEST_SCENE_FILE, problem) &&
              check_kind_of_file(&bytes, path, problem);
    if (ok && (looks_like_a_map(&bytes) ||
               (extension && find_name(NAMES_OF(of_tables), extension) >= 0))) {
        ok = scene_parse_with(scene, tiles_alone, (int)strlen(tiles_alone), path,
                              options->assignments, problem) &&
             read_level(scene, path, &bytes, options, problem);
    } else if (ok) {
        ok = scene_parse_with(scene, bytes.chars, bytes.length, path, options->assignments,
                              problem) &&
             (!scene->tile_source.file[0] || read_named_level(scene, path, options, problem));
    }
    if (!ok) {
        scene_free(scene);
    }
    text_free(&bytes);
    return ok;
}
