#include "app/outputs/export_files.h"

#include <string.h>

#include "platform/files.h"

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
