#include "app/store/export_files.h"
#include "app/store/library.h"
#include "cli/commands.h"

bool command_export(const Options *options, Problem *problem)
{
    Scene scene;
    Source source;
    if (!library_load(&scene, &source, options->launch.scene, &options->launch.overrides,
                      problem)) {
        return false;
    }
    const Group *first = &scene.groups[0];
    ExportJob job = {options->target, &first->tuning.body, first->name, options->out,
                     options->force};
    Text written = {0};
    bool ok = export_files(&job, &written, problem) && print_and_free(&written, problem);
    text_free(&written);
    scene_free(&scene);
    return ok;
}
