#include "platform/window.h"

#include <stdlib.h>
#include <string.h>

#include <SDL.h>

#include "platform/process.h"

_Static_assert(sizeof(Vertex) == sizeof(SDL_Vertex) &&
                   offsetof(Vertex, colour) == offsetof(SDL_Vertex, color) &&
                   offsetof(Vertex, texel) == offsetof(SDL_Vertex, tex_coord),
               "a draw list goes to SDL as it is");

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_BlendMode premultiplied;
    bool accelerated;
    bool full_screen;
    bool lost_texture;    /* Direct3D drops them when the display or its driver changes */
    SDL_Texture *texture; /* the glyph atlas, or with no GPU the whole picture */
    Picture picture;      /* with no GPU */
};

/* With no display, SDL quietly falls back on a driver that shows nothing. */
static bool start_video(Problem *problem)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* by name, since SDL 2.0.18 has no macro */
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "";
    bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (started && (!unseen || environment_value("SDL_VIDEODRIVER"))) {
        return true;
    }
    return fail_with(problem,
                     "there is no display to open a window on%s%s. Without one, `leeway sim SCENE` "
                     "prints a run, and `leeway SCENE --screenshot FILE` draws it",
                     started ? "" : ": ", started ? "" : SDL_GetError());
}

static void choose_size(int *width, int *height)
{
    SDL_Rect display = {0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &display);
    /* 1280 by 720, more on a very large desktop, and never more than there is. */
    *width = min_int(max_int(1280, display.w / 2), display.w);
    *height = min_int(*width * 9 / 16, display.h);
}

static int SDLCALL watch_for_reset(void *context, SDL_Event *event)
{
    Window *window = context;
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        window->lost_texture = true;
    }
    return 1;
}

Window *window_open(int width, int height, Problem *problem)
{
    Window *window = allocate(1, sizeof *window);
    if (!start_video(problem)) {
        window_close(window);
        return NULL;
    }
    if (width == 0) {
        choose_size(&width, &height);
    }
    window->handle =
        SDL_CreateWindow("Leeway", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->renderer =
        window->handle ? SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!window->renderer && window->handle) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
    }
    if (!window->renderer) {
        problem_format(problem, "cannot open a window: %s", SDL_GetError());
        window_close(window);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->handle, min_int(width, 320), min_int(height, 320));
    window->premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    /* On SDL3 the software renderer takes this blend mode too, and then ignores it. */
    SDL_RendererInfo renderer = {0};
    SDL_GetRendererInfo(window->renderer, &renderer);
    window->accelerated = !(renderer.flags & SDL_RENDERER_SOFTWARE) &&
                          SDL_SetRenderDrawBlendMode(window->renderer, window->premultiplied) == 0;
    SDL_AddEventWatch(watch_for_reset, window);
    return window;
}

void window_close(Window *window)
{
    if (!window) {
        return;
    }
    SDL_DelEventWatch(watch_for_reset, window);
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    picture_free(&window->picture);
    free(window);
    SDL_Quit();
}

LwVec2 window_size(const Window *window)
{
    int width = 1;
    int height = 1;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    return lw_vec2((float)max_int(width, 1), (float)max_int(height, 1));
}

LwVec2 window_pixel_density(const Window *window)
{
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(window->handle, &width, &height);
    LwVec2 pixels = window_size(window);
    return lw_vec2(pixels.x / (float)max_int(width, 1), pixels.y / (float)max_int(height, 1));
}

bool window_is_hidden(const Window *window)
{
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

double window_refresh_interval(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1.0 / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
}

void window_set_full_screen(Window *window, bool full_screen)
{
    if (full_screen != window->full_screen) {
        window->full_screen = full_screen;
        SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

static void upload_glyphs(Window *window, Typeface *typeface)
{
    const Atlas *atlas = typeface_atlas(typeface);
    SDL_Rect rows = {.w = atlas->size};
    typeface_take_changes(typeface, &rows.y, &rows.h);
    if (window->lost_texture) {
        window->lost_texture = false;
        SDL_DestroyTexture(window->texture);
        window->texture = NULL;
        rows = (SDL_Rect){0, 0, atlas->size, atlas->size};
    }
    if (!window->texture) {
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, atlas->size, atlas->size);
        SDL_SetTextureBlendMode(window->texture, window->premultiplied);
    }
    if (rows.h == 0) {
        return;
    }
    Uint32 *texels = allocate(rows.w * rows.h, sizeof *texels);
    for (int i = 0; i < rows.w * rows.h; i++) {
        texels[i] = atlas->coverage[rows.y * rows.w + i] * 0x01010101u; /* white, premultiplied */
    }
    SDL_UpdateTexture(window->texture, &rows, texels, rows.w * (int)sizeof *texels);
    free(texels);
}

static void paint_with_gpu(Window *window, const DrawList *list, Typeface *typeface)
{
    upload_glyphs(window, typeface);
    SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, 255);
    SDL_RenderClear(window->renderer);
    for (int i = 0; i < list->batch_count; i++) {
        const Batch *batch = &list->batches[i];
        SDL_RenderGeometry(window->renderer, batch->textured ? window->texture : NULL,
                           (const SDL_Vertex *)(list->vertices + batch->first_vertex),
                           batch->vertex_count, list->indices + batch->first_index,
                           batch->index_count);
    }
}

static void paint_in_memory(Window *window, const DrawList *list, const Typeface *typeface)
{
    Picture *picture = &window->picture;
    LwVec2 size = window_size(window);
    if (picture->width != (int)size.x || picture->height != (int)size.y) {
        picture_resize(picture, (int)size.x, (int)size.y);
        if (window->texture) {
            SDL_DestroyTexture(window->texture);
        }
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                              picture->width, picture->height);
        SDL_SetTextureBlendMode(window->texture, SDL_BLENDMODE_NONE);
    }
    raster_paint(picture, list, typeface_atlas(typeface));
    SDL_UpdateTexture(window->texture, NULL, picture->pixels, 4 * picture->width);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
}

void window_present(Window *window, const DrawList *list, Typeface *typeface, Picture *copy)
{
    if (window->accelerated) {
        paint_with_gpu(window, list, typeface);
    } else {
        paint_in_memory(window, list, typeface);
    }
    if (copy) { /* after the present, the pixels are gone */
        LwVec2 size = window_size(window);
        SDL_Rect all = {0, 0, (int)size.x, (int)size.y};
        picture_resize(copy, all.w, all.h);
        SDL_RenderReadPixels(window->renderer, &all, SDL_PIXELFORMAT_RGBA32, copy->pixels,
                             4 * all.w);
    }
    SDL_RenderPresent(window->renderer);
}
