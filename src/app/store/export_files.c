#include "app/store/export_files.h"

#include "platform/files.h"

bool export_files(const ExportJob *job, Text *written, Problem *problem)
{
    Path assets;
    Export files = {0};
    if (!find_assets(&assets, problem) ||
        !export_generate(&files, job->target, job->settings, job->body_name,
                         (Templates){assets.text, read_file}, problem)) {
        return false;
    }
    bool ok = make_folder(job->folder, problem);
    for (int i = 0; ok && i < files.count; i++) {
        Path path = path_of("%s/%s", job->folder, files.names[i]);
        ok = path_exists(path.text) && !job->force
                 ? fail_with(problem, "%s already exists; pass --force to overwrite it", path.text)
                 : check_writable(path.text, problem);
    }
    for (int i = 0; ok && i < files.count; i++) {
        Path path = path_of("%s/%s", job->folder, files.names[i]);
        ok = write_atomically(path.text, files.texts[i].chars, files.texts[i].length, problem);
        text_printf(written, "%s\n", path.text);
    }
    export_free(&files);
    return ok;
}
