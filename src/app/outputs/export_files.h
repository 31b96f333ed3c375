/* Puts exported source code into a folder. */
#ifndef APP_OUTPUTS_EXPORT_FILES_H
#define APP_OUTPUTS_EXPORT_FILES_H

#include "sim/export/export.h"

typedef struct ExportJob {
    int target;
    const LwSettings *settings;
    const char *body_name;
    const char *folder;
    bool force; /* without it, nothing is written if any of the files is already there */
    ExportStyle style;
} ExportJob;

/* Adds the files for the user's own project to `written`, one path to a line. A demo's are left
 * out. */
bool export_files(const ExportJob *job, Text *written, Problem *problem);

#endif
