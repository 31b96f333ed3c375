/* Saves pictures. */
#ifndef PLATFORM_PICTURE_FILE_H
#define PLATFORM_PICTURE_FILE_H

#include "view/draw/raster.h"

/* As BMP if the path ends in .bmp, and otherwise as PNG. */
bool picture_save(const Picture *picture, const char *path, Problem *problem);

#endif
