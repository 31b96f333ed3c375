/* A frame is a list of coloured triangles. A canvas adds to that list in its own units: world
 * pixels for the ground, and layout units for the screen. */
#ifndef VIEW_DRAW_CANVAS_H
#define VIEW_DRAW_CANVAS_H

#include "base/common.h"
#include "view/draw/colour.h"

typedef struct Rect {
    float x, y, width, height;
} Rect;

static inline float rect_right(Rect rect)
{
    return rect.x + rect.width;
}

static inline float rect_bottom(Rect rect)
{
    return rect.y + rect.height;
}

static inline LwVec2 rect_centre(Rect rect)
{
    return lw_vec2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static inline Rect rect_inset(Rect rect, float by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline Rect rect_centred(LwVec2 centre, float width, float height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* The square that holds a disc. */
static inline Rect rect_around(LwVec2 centre, float radius)
{
    return rect_centred(centre, 2 * radius, 2 * radius);
}

static inline Rect rect_between(LwVec2 low, LwVec2 high)
{
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

/* The least that holds both. */
static inline Rect rect_union(Rect a, Rect b)
{
    return rect_between(
        lw_vec2(lw_min(a.x, b.x), lw_min(a.y, b.y)),
        lw_vec2(lw_max(rect_right(a), rect_right(b)), lw_max(rect_bottom(a), rect_bottom(b))));
}

static inline bool rect_contains(Rect rect, LwVec2 point)
{
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

/* Negative when they overlap. */
static inline float rect_gap(Rect a, Rect b)
{
    return lw_max(lw_max(a.x - rect_right(b), b.x - rect_right(a)),
                  lw_max(a.y - rect_bottom(b), b.y - rect_bottom(a)));
}

static inline LwVec2 rect_nearest(Rect rect, LwVec2 point)
{
    return lw_vec2(lw_clamp(point.x, rect.x, rect_right(rect)),
                   lw_clamp(point.y, rect.y, rect_bottom(rect)));
}

typedef struct Vertex {
    LwVec2 position; /* device pixels */
    uint8_t colour[4];
    LwVec2 texel; /* in the glyph atlas, from 0 to 1 */
} Vertex;

/* A run of triangles that one call can draw. Its indices count from its first vertex. */
typedef struct Batch {
    int first_vertex;
    int vertex_count;
    int first_index;
    int index_count;
    bool textured;
} Batch;

typedef struct DrawList {
    Vertex *vertices;
    int *indices;
    Batch *batches;
    int vertex_count, vertex_capacity;
    int index_count, index_capacity;
    int batch_count, batch_capacity;
    int *culled; /* working memory, for listing what is in view */
    int culled_capacity;
} DrawList;

/* Keeps the memory, so that a steady frame allocates nothing. */
void draw_list_clear(DrawList *list);
void draw_list_free(DrawList *list);

typedef struct Fonts Fonts;

typedef struct Canvas {
    DrawList *list;
    const Fonts *fonts;
    float scale;   /* device pixels to one unit */
    LwVec2 origin; /* the point at the top left of the window */
    LwVec2 size;   /* of the window, in units */
    bool crisp;    /* text lands on whole pixels; for things that do not scroll */
} Canvas;

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){canvas->origin.x, canvas->origin.y, canvas->size.x, canvas->size.y};
}

/* The same canvas with other units: below 1, what is drawn on it comes out smaller. */
static inline Canvas canvas_zoomed(const Canvas *canvas, float zoom)
{
    Canvas zoomed = *canvas;
    zoomed.scale *= zoom;
    zoomed.size = lw_scale(canvas->size, 1 / zoom);
    return zoomed;
}

/* A canvas on which `extent` is drawn as large as fits, in the middle of `place` on this one. */
Canvas canvas_showing(const Canvas *canvas, Rect place, Rect extent);

/* Once the frame is full, nothing more is drawn on the ground. Menus and the like still are. */
static inline bool canvas_has_room(const Canvas *canvas)
{
    const int most_vertices = 4000000; /* thousands of huge shapes in a heap would take gigabytes */
    return canvas->crisp || canvas->list->vertex_count < most_vertices;
}

static inline bool canvas_sees(const Canvas *canvas, LwVec2 centre, float radius)
{
    return canvas_has_room(canvas) &&
           rect_contains(rect_inset(canvas_bounds(canvas), -radius), centre);
}

/* Room for one shape. Write exactly as many vertices and indices as were asked for. */
typedef struct Mesh {
    Vertex *vertex;
    int *index;
    int base;
    float scale;
    LwVec2 origin;
} Mesh;

Mesh mesh_begin(const Canvas *canvas, int vertices, int indices, bool textured);

static inline uint8_t colour_byte(float value)
{
    return (uint8_t)(lw_clamp(value, 0, 1) * 255 + 0.5f);
}

static inline LwVec2 mesh_pixel(const Mesh *mesh, LwVec2 point)
{
    return lw_scale(lw_sub(point, mesh->origin), mesh->scale);
}

static inline void mesh_vertex(Mesh *mesh, LwVec2 point, Colour colour)
{
    *mesh->vertex++ = (Vertex){
        .position = mesh_pixel(mesh, point),
        .colour = {colour_byte(colour.r), colour_byte(colour.g), colour_byte(colour.b),
                   colour_byte(colour.a)},
    };
}

/* With another vertex's colour, which saves packing it again. */
static inline void mesh_vertex_like(Mesh *mesh, LwVec2 point, const Vertex *model)
{
    *mesh->vertex = *model;
    mesh->vertex++->position = mesh_pixel(mesh, point);
}

static inline void mesh_triangle(Mesh *mesh, int a, int b, int c)
{
    *mesh->index++ = mesh->base + a;
    *mesh->index++ = mesh->base + b;
    *mesh->index++ = mesh->base + c;
}

/* The corners go round the quad in order. */
static inline void mesh_quad(Mesh *mesh, int a, int b, int c, int d)
{
    mesh_triangle(mesh, a, b, c);
    mesh_triangle(mesh, a, c, d);
}

/* These three act on the vertices from `first_vertex` on. clip_since clamps each vertex into the
 * rectangle. */
void clip_since(const Canvas *canvas, int first_vertex, Rect rect);
void fade_since(DrawList *list, int first_vertex, float opacity);
Rect bounds_since(const Canvas *screen, int first_vertex);

/* The unit normal at a corner, lengthened so that an offset edge stays parallel. */
LwVec2 corner_normal(LwVec2 before, LwVec2 point, LwVec2 after);

#endif
