/* Reads a scene from its file, with the level that it names. */
#ifndef APP_CATALOGUE_SCENE_FILES_H
#define APP_CATALOGUE_SCENE_FILES_H

#include "sim/scene/scene_file.h"

/* What the user chose on the Level page. It lapses when the scene's own choice is edited. */
typedef struct KeptChoice {
    LevelChoice choice;
    uint64_t over; /* MapSummary.own_choice at the time; 0 when nothing is kept */
} KeptChoice;

typedef struct LoadOptions {
    Assignments assignments; /* from --set */
    const KeptChoice *kept;  /* may be NULL */
    bool may_ask;            /* a level that is not plain opens all the same, with its question */
    bool lacks_files;        /* set on failure: it names files that could not be read */
} LoadOptions;

/* A map or a .csv file is a level by itself. On failure the scene is empty. */
bool scene_load(Scene *scene, const char *path, LoadOptions *options, Problem *problem);

#endif
