#include "view/draw/raster.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHANNELS = 4,
    TEXEL_X = 4,
    TEXEL_Y = 5,
    ATTRIBUTES = 6
};

void picture_resize(Picture *picture, int width, int height)
{
    if (!picture->pixels || picture->width != width || picture->height != height) {
        free(picture->pixels);
        *picture = (Picture){allocate(width * height, CHANNELS), width, height};
    }
}

void picture_free(Picture *picture)
{
    free(picture->pixels);
    *picture = (Picture){0};
}

/* Each attribute as a plane over the triangle. */
typedef struct Planes {
    LwVec2 origin;
    float value[ATTRIBUTES];
    float per_x[ATTRIBUTES];
    float per_y[ATTRIBUTES];
} Planes;

static float attribute(const Vertex *vertex, int index)
{
    if (index < CHANNELS) {
        return vertex->colour[index];
    }
    return index == TEXEL_X ? vertex->texel.x : vertex->texel.y;
}

static bool fit_planes(Planes *planes, const Vertex *const corners[3])
{
    LwVec2 first = lw_sub(corners[1]->position, corners[0]->position);
    LwVec2 second = lw_sub(corners[2]->position, corners[0]->position);
    float area = lw_cross(first, second);
    if (!(fabsf(area) > 1e-4f) || !isfinite(area)) {
        return false;
    }
    planes->origin = corners[0]->position;
    for (int i = 0; i < ATTRIBUTES; i++) {
        planes->value[i] = attribute(corners[0], i);
        float along_first = attribute(corners[1], i) - planes->value[i];
        float along_second = attribute(corners[2], i) - planes->value[i];
        planes->per_x[i] = (along_first * second.y - along_second * first.y) / area;
        planes->per_y[i] = (along_second * first.x - along_first * second.x) / area;
    }
    return true;
}

static float sample(const Atlas *atlas, float u, float v)
{
    float x = lw_clamp(u * (float)atlas->size - 0.5f, 0, (float)atlas->size - 2);
    float y = lw_clamp(v * (float)atlas->size - 0.5f, 0, (float)atlas->size - 2);
    const uint8_t *upper = atlas->coverage + (int)y * atlas->size + (int)x;
    const uint8_t *lower = upper + atlas->size;
    float across = x - (float)(int)x;
    float down = y - (float)(int)y;
    return lw_mix(lw_mix(upper[0], upper[1], across), lw_mix(lower[0], lower[1], across), down) /
           255;
}

static void paint_span(uint8_t *pixel, int length, LwVec2 start, const Planes *planes,
                       const Atlas *atlas)
{
    LwVec2 offset = lw_sub(start, planes->origin);
    float value[ATTRIBUTES];
    for (int i = 0; i < ATTRIBUTES; i++) {
        value[i] = planes->value[i] + planes->per_x[i] * offset.x + planes->per_y[i] * offset.y;
    }
    for (; length > 0; length--, pixel += CHANNELS) {
        float coverage = atlas ? sample(atlas, value[TEXEL_X], value[TEXEL_Y]) : 1;
        float kept = 1 - value[3] * coverage * (1.0f / 255);
        for (int i = 0; i < 3; i++) {
            pixel[i] =
                (uint8_t)lw_clamp(value[i] * coverage + (float)pixel[i] * kept + 0.5f, 0, 255);
        }
        for (int i = 0; i < ATTRIBUTES; i++) {
            value[i] += planes->per_x[i];
        }
    }
}

/* The first pixel whose centre is at or after a coordinate. Triangles that share an edge compute
 * it from the same numbers, so they leave no gap and paint nothing twice. */
static int first_pixel(float coordinate, int limit)
{
    return (int)ceilf(lw_clamp(coordinate - 0.5f, 0, (float)limit));
}

static float edge_x(LwVec2 top, LwVec2 bottom, float y)
{
    return top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y));
}

static void order_by_height(LwVec2 *upper, LwVec2 *lower)
{
    if (upper->y > lower->y) {
        LwVec2 swapped = *upper;
        *upper = *lower;
        *lower = swapped;
    }
}

static void paint_triangle(Picture *picture, const Vertex *const corners[3], const Atlas *atlas)
{
    Planes planes;
    if (!fit_planes(&planes, corners)) {
        return;
    }
    LwVec2 top = corners[0]->position;
    LwVec2 middle = corners[1]->position;
    LwVec2 bottom = corners[2]->position;
    order_by_height(&top, &middle);
    order_by_height(&middle, &bottom);
    order_by_height(&top, &middle);

    int end_row = first_pixel(bottom.y, picture->height);
    for (int row = first_pixel(top.y, picture->height); row < end_row; row++) {
        float y = (float)row + 0.5f;
        float long_side = edge_x(top, bottom, y);
        float short_side = y < middle.y ? edge_x(top, middle, y) : edge_x(middle, bottom, y);
        int left = first_pixel(lw_min(long_side, short_side), picture->width);
        int right = first_pixel(lw_max(long_side, short_side), picture->width);
        if (right > left) {
            uint8_t *pixel = picture->pixels + ((size_t)row * picture->width + left) * CHANNELS;
            paint_span(pixel, right - left, lw_vec2((float)left + 0.5f, y), &planes, atlas);
        }
    }
}

void raster_paint(Picture *picture, const DrawList *list, const Atlas *atlas)
{
    memset(picture->pixels, 0, (size_t)picture->width * picture->height * CHANNELS);
    for (int i = 0; i < list->batch_count; i++) {
        const Batch *batch = &list->batches[i];
        const Vertex *vertices = list->vertices + batch->first_vertex;
        const int *index = list->indices + batch->first_index;
        for (int left = batch->index_count; left > 0; left -= 3, index += 3) {
            const Vertex *corners[3] = {&vertices[index[0]], &vertices[index[1]],
                                        &vertices[index[2]]};
            paint_triangle(picture, corners, batch->textured ? atlas : NULL);
        }
    }
}
