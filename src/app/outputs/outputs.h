/* The files that a run is asked to write, and that none of them destroys something else. */
#ifndef APP_OUTPUTS_OUTPUTS_H
#define APP_OUTPUTS_OUTPUTS_H

#include "app/catalogue/document.h"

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

#endif
