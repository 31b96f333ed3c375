/* A tuning or a scene that travels in a link, as the text of its file. */
#include <string.h>

#include "app/workbench/workbench.h"
#include "sim/scene/scene_file.h"

/* As links spell them. */
static const char *const KINDS[] = {[LINK_TUNING] = "tuning", [LINK_SCENE] = "scene"};
static const char SOURCE_NAME[] = "link";

void workbench_copy_link(Workbench *workbench, LinkKind kind)
{
    Text text =
        kind == LINK_TUNING ? workbench_tuning_text(workbench) : workbench_scene_text(workbench);
    workbench->exchange->copy_link(KINDS[kind], text.chars);
    text_free(&text);
}

/* Replaces a tuning's scene with the playground, whose first body has that movement. */
static bool put_in_playground(Scene *scene, Problem *problem)
{
    const LwSettings movement = scene->groups[0].tuning.body;
    Document playground;
    scene_free(scene);
    if (!document_load_bundled(&playground, "playground", problem)) {
        return false;
    }
    *scene = playground.scene;
    scene->groups[0].tuning.body = movement;
    return true;
}

static bool read_link(Scene *scene, const char *kind_name, const char *text, Problem *problem)
{
    const int kind = find_name(NAMES_OF(KINDS), kind_name);
    if (kind < 0) {
        return fail_with(problem, "it holds a '%.30s', which this version of Leeway does not know",
                         kind_name);
    }
    if (!scene_parse(scene, text, (int)strlen(text), SOURCE_NAME, problem)) {
        return false;
    }
    if (scene->tile_source.file[0]) {
        scene_free(scene);
        return fail_with(problem, "it names a file of tiles, and a link must hold its own");
    }
    return kind == LINK_SCENE || put_in_playground(scene, problem);
}

void workbench_open_link(Workbench *workbench, const char *kind, const char *text)
{
    Document read = {0};
    Problem problem;
    if (!read_link(&read.scene, kind, text, &problem)) {
        messages_warn(workbench->messages, "This link cannot be opened: %s", problem.text);
        return;
    }
    string_copy(read.source.name, sizeof read.source.name, SOURCE_NAME);
    read.source.link = hash_bytes(FIRST_HASH, text, strlen(text));
    workbench_ask_to_open(workbench, &read);
    toasts_dismiss_errors(&workbench->messages->toasts);
    messages_say(workbench->messages,
                 "This is the %s from your link. Your own playground is untouched.", kind);
}
