#include "app/outputs/outputs.h"

#include <string.h>

#include "sim/report/report.h"
#include "sim/scene/scene_file.h"

typedef struct Opening {
    char bytes[64];
} Opening;

static bool opens_with(const Opening *opening, const char *words)
{
    return strncmp(opening->bytes, words, strlen(words)) == 0;
}

static bool is_picture(const char *path, const Opening *opening)
{
    (void)path;
    const int bmp_reserved = 6; /* the place of four bytes that are zero, as no text's are */
    return opens_with(opening, "\x89PNG") ||
           (opens_with(opening, "BM") && memcmp(opening->bytes + bmp_reserved, "\0\0\0\0", 4) == 0);
}

static bool is_trace(const char *path, const Opening *opening)
{
    (void)path;
    return opens_with(opening, TRACE_HEADER);
}

/* Only one that nobody has edited. That is known exactly for today's format, which must write back
 * to the same bytes, and for an older one by its having no comments. */
static bool is_recording(const char *path, const Opening *opening)
{
    Scene scene = scene_make();
    Text text = {0};
    Text again = {0};
    Problem unused;
    bool recorded = opens_with(opening, "[scene]\nformat = ") &&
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

static bool check_kind(const char *path, const char *kind,
                       bool (*is_kind)(const char *, const Opening *), Problem *problem)
{
    Opening opening = {{0}};
    return !path || read_file_start(path, opening.bytes, sizeof opening.bytes - 1) == 0 ||
           is_kind(path, &opening) ||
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
