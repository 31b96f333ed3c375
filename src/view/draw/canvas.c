#include "view/draw/canvas.h"

#include <stdlib.h>

void draw_list_clear(DrawList *list)
{
    list->vertex_count = 0;
    list->index_count = 0;
    list->batch_count = 0;
}

void draw_list_free(DrawList *list)
{
    free(list->vertices);
    free(list->indices);
    free(list->batches);
    free(list->culled);
    *list = (DrawList){0};
}

Canvas canvas_showing(const Canvas *canvas, Rect place, Rect extent)
{
    const float zoom = lw_min(place.width / extent.width, place.height / extent.height);
    Canvas small = canvas_zoomed(canvas, zoom);
    small.origin = lw_add_scaled(rect_centre(extent), rect_centre(place), -1 / zoom);
    small.size = lw_sub(lw_vec2(rect_right(extent), rect_bottom(extent)), small.origin);
    return small;
}

static Batch *current_batch(DrawList *list, bool textured)
{
    if (list->batch_count == 0 || list->batches[list->batch_count - 1].textured != textured) {
        list->batches =
            grow(list->batches, &list->batch_capacity, list->batch_count + 1, sizeof(Batch));
        list->batches[list->batch_count++] = (Batch){
            .first_vertex = list->vertex_count,
            .first_index = list->index_count,
            .textured = textured,
        };
    }
    return &list->batches[list->batch_count - 1];
}

Mesh mesh_begin(const Canvas *canvas, int vertices, int indices, bool textured)
{
    DrawList *list = canvas->list;
    list->vertices =
        grow(list->vertices, &list->vertex_capacity, list->vertex_count + vertices, sizeof(Vertex));
    list->indices =
        grow(list->indices, &list->index_capacity, list->index_count + indices, sizeof(int));
    Batch *batch = current_batch(list, textured);
    Mesh mesh = {
        .vertex = list->vertices + list->vertex_count,
        .index = list->indices + list->index_count,
        .base = batch->vertex_count,
        .scale = canvas->scale,
        .origin = canvas->origin,
    };
    batch->vertex_count += vertices;
    batch->index_count += indices;
    list->vertex_count += vertices;
    list->index_count += indices;
    return mesh;
}

LwVec2 corner_normal(LwVec2 before, LwVec2 point, LwVec2 after)
{
    const float shortest_squared = 0.2f; /* limits the spike at a sharp corner */
    LwVec2 in = lw_unit(lw_sub(point, before));
    LwVec2 out = lw_unit_or(lw_sub(after, point), in);
    LwVec2 mean = lw_lerp(lw_is_zero(in) ? out : in, out, 0.5f);
    return lw_scale(lw_perp(mean), 1 / lw_max(lw_length_squared(mean), shortest_squared));
}

/* Clips a glyph's texels to top..bottom. Its four vertices run clockwise from the top left. */
static void cut_glyph(Vertex *corners, float top, float bottom)
{
    const Vertex first = corners[0];
    const float slope = (corners[2].texel.y - first.texel.y) /
                        lw_max(corners[2].position.y - first.position.y, 1e-3f);
    for (int i = 0; i < 4; i++) {
        corners[i].texel.y = first.texel.y + slope * (lw_clamp(corners[i].position.y, top, bottom) -
                                                      first.position.y);
    }
}

void clip_since(const Canvas *canvas, int first_vertex, Rect rect)
{
    const DrawList *list = canvas->list;
    const LwVec2 corner = lw_scale(lw_sub(lw_vec2(rect.x, rect.y), canvas->origin), canvas->scale);
    const Rect pixels = {corner.x, corner.y, rect.width * canvas->scale,
                         rect.height * canvas->scale};
    for (int i = list->batch_count - 1; i >= 0; i--) {
        const Batch *batch = &list->batches[i];
        const int end = batch->first_vertex + batch->vertex_count;
        for (int at = max_int(batch->first_vertex, first_vertex); batch->textured && at < end;
             at += 4) {
            cut_glyph(list->vertices + at, pixels.y, rect_bottom(pixels));
        }
        if (batch->first_vertex <= first_vertex) {
            break;
        }
    }
    for (int i = first_vertex; i < list->vertex_count; i++) {
        list->vertices[i].position = rect_nearest(pixels, list->vertices[i].position);
    }
}

void fade_since(DrawList *list, int first_vertex, float opacity)
{
    for (int i = first_vertex; i < list->vertex_count && opacity < 1; i++) {
        for (int channel = 0; channel < 4; channel++) {
            uint8_t *value = &list->vertices[i].colour[channel];
            *value = (uint8_t)(opacity * (float)*value);
        }
    }
}

Rect bounds_since(const Canvas *screen, int first_vertex)
{
    const DrawList *list = screen->list;
    LwVec2 low = {INFINITY, INFINITY};
    LwVec2 high = {-INFINITY, -INFINITY};
    for (int i = first_vertex; i < list->vertex_count; i++) {
        LwVec2 point = lw_scale(list->vertices[i].position, 1 / screen->scale);
        low = lw_vec2(lw_min(low.x, point.x), lw_min(low.y, point.y));
        high = lw_vec2(lw_max(high.x, point.x), lw_max(high.y, point.y));
    }
    return first_vertex < list->vertex_count ? rect_between(low, high) : (Rect){0};
}
