/* Stands in for the web page, so that the soak reaches the rows that only a page has. */
#include <string.h>

#include "sim/scene/scene_file.h"
#include "soak/soak.h"

static void download(const char *path)
{
    insist(path_exists(path), "%s was handed over, and is not there", path);
}

/* As a user who closes the picker. The monkey drops its own files. */
static void pick_file(void)
{
}

static void copy_link(const char *kind, const char *text)
{
    Scene scene;
    Problem problem;
    insist(scene_parse(&scene, text, (int)strlen(text), kind, &problem), "%s", problem.text);
    insist(!scene.tile_source.file[0], "a link names the file %s", scene.tile_source.file);
    scene_free(&scene);
}

static void note_place(const char *place)
{
    insist(strlen(place) < 1000, "a reload would open %s", place);
}

void put_in_page(App *app, bool in_page)
{
    static const Exchange page = {download, pick_file, copy_link, note_place, NULL};
    app->host.exchange = in_page ? &page : NULL;
    app->workbench.exchange = app->host.exchange;
}
