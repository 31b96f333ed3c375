#include "platform/window.h"

#include <stdlib.h>

#include "platform/web/page.h"

_Static_assert(sizeof(Vertex) == 20 && offsetof(Vertex, colour) == 8 &&
                   offsetof(Vertex, texel) == 12,
               "a draw list goes to WebGL as it is");

struct Window {
    bool full_screen;
    Picture picture; /* with no WebGL */
};

/* It is as large as the page. */
Window *window_open(int width, int height, Problem *problem)
{
    (void)width;
    (void)height;
    (void)problem;
    return allocate(1, sizeof(Window));
}

void window_close(Window *window)
{
    if (window) {
        picture_free(&window->picture);
        free(window);
    }
}

LwVec2 window_size(const Window *window)
{
    (void)window;
    return lw_vec2((float)page_width(), (float)page_height());
}

LwVec2 window_pixel_density(const Window *window)
{
    (void)window;
    return lw_vec2(page_density(), page_density());
}

bool window_is_hidden(const Window *window)
{
    (void)window;
    return page_is_hidden();
}

void window_set_full_screen(Window *window, bool full_screen)
{
    if (full_screen != window->full_screen) {
        window->full_screen = full_screen;
        page_set_full_screen(full_screen);
    }
}

static void paint(Picture *picture, const DrawList *list, const Atlas *atlas)
{
    if (picture->width != page_width() || picture->height != page_height()) {
        picture_resize(picture, page_width(), page_height());
    }
    raster_paint(picture, list, atlas);
}

void window_present(Window *window, const DrawList *list, Typeface *typeface, Picture *copy)
{
    const Atlas *atlas = typeface_atlas(typeface);
    int first_row = 0;
    int row_count = 0;
    typeface_take_changes(typeface, &first_row, &row_count);
    if (page_begin_frame(atlas->coverage, atlas->size, first_row, row_count)) {
        for (int i = 0; i < list->batch_count; i++) {
            const Batch *batch = &list->batches[i];
            page_draw(list->vertices + batch->first_vertex, batch->vertex_count,
                      list->indices + batch->first_index, batch->index_count, batch->textured);
        }
    } else {
        paint(&window->picture, list, atlas);
        page_show_picture(window->picture.pixels, window->picture.width, window->picture.height);
    }
    if (copy) {
        paint(copy, list, atlas);
    }
}
