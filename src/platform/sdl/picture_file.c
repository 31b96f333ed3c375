#include "platform/picture_file.h"

#include <stdlib.h>
#include <string.h>

#include <SDL.h>
#include <png.h>

#include "platform/files.h"

static uint8_t *packed_rgb(const Picture *picture)
{
    uint8_t *packed = allocate(picture->width * picture->height, 3);
    for (size_t i = 0; i < (size_t)picture->width * picture->height; i++) {
        memcpy(packed + 3 * i, picture->pixels + 4 * i, 3);
    }
    return packed;
}

static bool save_bmp(const Picture *picture, uint8_t *pixels, const char *path, Problem *problem)
{
    const int header_room = 1024;
    int capacity = (3 * picture->width + 3) * picture->height + header_room;
    void *encoded = allocate(capacity, 1);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, picture->width, picture->height, 24, 3 * picture->width, SDL_PIXELFORMAT_RGB24);
    SDL_RWops *stream = SDL_RWFromMem(encoded, capacity);
    bool ok = surface && stream && SDL_SaveBMP_RW(surface, stream, 0) == 0
                  ? write_atomically(path, encoded, (size_t)SDL_RWtell(stream), problem)
                  : fail_with(problem, "%s: cannot encode it: %s", path, SDL_GetError());
    if (stream) {
        SDL_RWclose(stream);
    }
    SDL_FreeSurface(surface);
    free(encoded);
    return ok;
}

static bool save_png(const Picture *picture, const uint8_t *pixels, const char *path,
                     Problem *problem)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = picture->width,
        .height = picture->height,
        .format = PNG_FORMAT_RGB,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *encoded = allocate(1, size);
    bool ok = png_image_write_to_memory(&image, encoded, &size, 0, pixels, 0, NULL)
                  ? write_atomically(path, encoded, size, problem)
                  : fail_with(problem, "%s: cannot encode it: %s", path, image.message);
    free(encoded);
    return ok;
}

bool picture_save(const Picture *picture, const char *path, Problem *problem)
{
    const char *extension = strrchr(path, '.');
    uint8_t *pixels = packed_rgb(picture);
    bool ok = extension && same_word(extension, ".bmp") ? save_bmp(picture, pixels, path, problem)
                                                        : save_png(picture, pixels, path, problem);
    free(pixels);
    return ok;
}
