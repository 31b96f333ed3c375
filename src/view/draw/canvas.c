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
    *list = (DrawList){0};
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
