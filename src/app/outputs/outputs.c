#include "app/outputs/outputs.h"

#include <string.h>

#include "sim/report/report.h"
#include "sim/scene/scene_file.h"

static bool is_picture(const char *path)
{
    const int bmp_reserved = 6; /* the place of four bytes that are zero, as no text's are */
    char start[16] = "";
    read_file_start(path, start, sizeof start - 1);
    return starts_with(start, "\x89PNG") ||
           (starts_with(start, "BM") && memcmp(start + bmp_reserved, "\0\0\0\0", 4) == 0);
}

static bool opens_with(const char *path, const char *words)
{
    char start[64] = "";
    read_file_start(path, start, sizeof start - 1);
    return starts_with(start, words);
}

static bool is_trace(const char *path)
{
    return opens_with(path, TRACE_HEADER);
}

/* Whether the file is a recording that nobody has edited: it has no comments and, in the current
 * format, writes back to the same bytes. */
static bool is_recording(const char *path)
{
    Scene scene = scene_make();
    Text text = {0};
    Text again = {0};
    Problem unused;
    bool recorded = opens_with(path, "[scene]\nformat = ") &&
                    read_file(&text, path, LARGEST_SCENE_FILE, &unused) &&
                    scene_parse(&scene, text.chars, text.length, path, &unused) &&
                    scene.has_input && scene.ticks >= 0 &&
                    (scene.format == SCENE_FORMAT || scene_is_recording(&scene)) &&
                    strstr(text.chars, "\nseed = ") && !scene_text_has_comment(text.chars);
    if (recorded && scene.format == SCENE_FORMAT) {
        scene_write(&scene, &again);
        recorded = strcmp(again.chars, text.chars) == 0;
    }
    scene_free(&scene);
    text_free(&text);
    text_free(&again);
    return recorded;
}

static bool check_kind(const char *path, const char *kind, bool (*is_kind)(const char *),
                       Problem *problem)
{
    char first;
    return !path || read_file_start(path, &first, 1) == 0 || is_kind(path) ||
           fail_with(
               problem,
               "%s: this file is not %s, and would be lost; choose another name, or pass --force",
               path, kind);
}

bool outputs_check_picture(const Outputs *outputs, const char *path, Problem *problem)
{
    return outputs->force || check_kind(path, "a picture", is_picture, problem);
}

static bool check_outputs_differ(const Outputs *outputs, const Source *source, Problem *problem)
{
    const struct {
        const char *option;
        const char *path;
    } named[] = {{"--record", outputs->record},
                 {"--trace", outputs->trace},
                 {"--screenshot", outputs->screenshot}};
    for (int i = 0; i < LENGTH_OF(named); i++) {
        const char *path = named[i].path;
        if (path && same_file(path, source->path.text)) {
            return fail_with(problem, "%s: that would overwrite the scene; choose another name",
                             path);
        }
        for (int j = 0; path && j < i; j++) {
            if (named[j].path && same_file(named[j].path, path)) {
                return fail_with(problem, "%s: %s and %s need a file each", path, named[j].option,
                                 named[i].option);
            }
        }
    }
    return true;
}

bool outputs_check(const Outputs *outputs, const Source *source, Problem *problem)
{
    return check_outputs_differ(outputs, source, problem) &&
           outputs_check_picture(outputs, outputs->screenshot, problem) &&
           (outputs->force || (check_kind(outputs->trace, "a trace", is_trace, problem) &&
                               check_kind(outputs->record, "a recording as the game wrote it",
                                          is_recording, problem)));
}

bool export_files(const ExportJob *job, Text *written, Problem *problem)
{
    Path assets;
    Export files = {0};
    if (!find_assets(&assets, problem) ||
        !export_generate(&files, job->target, job->settings, job->body_name, job->style,
                         (Templates){assets.text, read_file}, problem)) {
        return false;
    }
    bool ok = make_folder(job->folder, problem);
    for (int i = 0; ok && i < files.count; i++) {
        Path path = path_of("%s/%s", job->folder, files.names[i]);
        ok = job->force || !path_exists(path.text) ||
             fail_with(problem, "%s already exists; pass --force to overwrite it", path.text);
    }
    for (int i = 0; ok && i < files.count; i++) {
        const char *name = files.names[i];
        const char *slash = strrchr(name, '/');
        ok = (!slash || make_folder(path_of("%s/%.*s", job->folder, (int)(slash - name), name).text,
                                    problem)) &&
             check_writable(path_of("%s/%s", job->folder, name).text, problem);
    }
    for (int i = 0; ok && i < files.count; i++) {
        Path path = path_of("%s/%s", job->folder, files.names[i]);
        ok = write_atomically(path.text, files.texts[i].chars, files.texts[i].length, problem);
        if (!strchr(files.names[i], '/')) {
            text_printf(written, "%s\n", path.text);
        }
    }
    export_free(&files);
    return ok;
}
