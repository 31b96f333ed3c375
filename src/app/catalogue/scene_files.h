/* Reads a scene from a file, with the file of tiles that it may name. */
#ifndef APP_CATALOGUE_SCENE_FILES_H
#define APP_CATALOGUE_SCENE_FILES_H

#include "sim/scene/scene.h"

/* A .csv file is a level by itself. On failure the scene is empty. */
bool scene_load(Scene *scene, const char *path, Problem *problem);

#endif
