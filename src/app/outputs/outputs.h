/* The files that a run or an export is asked to write, and that none of them destroys something
 * else. */
#ifndef APP_OUTPUTS_OUTPUTS_H
#define APP_OUTPUTS_OUTPUTS_H

#include "app/catalogue/document.h"
#include "sim/export/export.h"

/* Paths, each NULL when it is not wanted. */
typedef struct Outputs {
    const char *record;
    const char *trace;
    const char *screenshot;
    bool force; /* they may replace files of another kind */
} Outputs;

/* Fails if one would replace the scene, another output, or a file of another kind. */
bool outputs_check(const Outputs *outputs, const Source *source, Problem *problem);

/* The same for one more picture. */
bool outputs_check_picture(const Outputs *outputs, const char *path, Problem *problem);

typedef struct ExportJob {
    int target;
    const LwSettings *settings;
    const char *body_name;
    const char *folder;
    bool force; /* without it, nothing is written if any of the files is already there */
    ExportStyle style;
} ExportJob;

/* Puts exported source code into a folder. Adds the files for the user's own project to `written`,
 * one path to a line. A demo's are left out. */
bool export_files(const ExportJob *job, Text *written, Problem *problem);

#endif
