/* Saves pictures. */
#ifndef PLATFORM_PICTURE_FILE_H
#define PLATFORM_PICTURE_FILE_H

#include "view/draw/raster.h"

/* ".png", or ".bmp" in a build without libpng. */
const char *picture_extension(void);

/* As BMP if the path ends in .bmp, and otherwise as PNG. */
bool picture_save(const Picture *picture, const char *path, Problem *problem);

#endif
