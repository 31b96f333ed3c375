/* Walls, boxes, polygons and tiles, as one mass. Every shadow is drawn first, then every rim and
 * then every face, so that a face covers the rims of whatever it joins. */

#include "sim/scene/polygons.h"
#include "view/scenery/scenery.h"

enum {
    CORNER_POINTS = 7,
    OUTLINE_POINTS = 4 * CORNER_POINTS,
    MOST_LIT_SHAPES = 1500, /* in view. Beyond that they are flat, */
    MOST_FLAT_SHAPES = 8000 /* and then only some are drawn, as squares */
};
static const float SMALLEST_LIT_TILE = 5; /* device pixels */
static const float FACE_LIGHT = 0.11f;    /* more than a rock's, to stand out from the floor */
static const float LIGHT_REACH = 150;     /* layout units round the player */

static int tile_index(float offset, float size, int count)
{
    return (int)lw_clamp(offset / size, 0, (float)count);
}

/* Draws each run of solid tiles as one rectangle. Tiles under a pixel wide are subsampled. */
static void fill_tiles(const Canvas *canvas, const Tiles *tiles, Colour colour)
{
    if (tiles->rows == 0) {
        return;
    }
    const LwVec2 near = lw_sub(canvas->origin, tiles->origin);
    const LwVec2 far = lw_add(lw_add(near, canvas->size), lw_vec2(tiles->size, tiles->size));
    const int stride = (int)lw_clamp(1.5f / (tiles->size * canvas->scale), 1, LONGEST_SIDE);
    const int left = tile_index(near.x, tiles->size, tiles->columns) / stride * stride;
    const int right = tile_index(far.x, tiles->size, tiles->columns);
    const int bottom = tile_index(far.y, tiles->size, tiles->rows);
    for (int row = tile_index(near.y, tiles->size, tiles->rows) / stride * stride; row < bottom;
         row += stride) {
        const uint8_t *solid = tiles->solid + (size_t)row * tiles->columns;
        for (int column = left; column < right; column += stride) {
            const int start = column;
            while (column < right && solid[column]) {
                column += stride;
            }
            if (column > start) {
                const LwVec2 from = tile_corner(tiles, start, row);
                const LwVec2 to =
                    tile_corner(tiles, min_int(column, right), min_int(row + stride, bottom));
                draw_rect(canvas, rect_between(from, to), colour);
            }
        }
    }
}

/* The shape, grown by `margin` and moved by `shift`. A wall is a box of no height. */
static void fill_box(const Canvas *canvas, LwShape shape, float margin, LwVec2 shift, Colour colour)
{
    const bool wall = shape.kind == LW_SHAPE_WALL;
    const LwVec2 span = lw_sub(shape.to, shape.from);
    const LwVec2 centre = lw_add(wall ? lw_lerp(shape.from, shape.to, 0.5f) : shape.centre, shift);
    const LwVec2 half =
        wall ? lw_vec2(lw_length(span) / 2, 0)
             : lw_vec2(shape.size.x / 2 - shape.rounding, shape.size.y / 2 - shape.rounding);
    const float radius = shape.rounding + margin;

    const LwVec2 turn =
        wall ? lw_unit_or(span, lw_vec2(1, 0)) : heading_of(shape.angle * LW_PI / 180);
    const LwVec2 corners[] = {half, {-half.x, half.y}, {-half.x, -half.y}, {half.x, -half.y}};
    const int steps = shape.rounding * canvas->scale > 0.5f ? CORNER_POINTS : margin > 0 ? 2 : 1;
    LwVec2 points[OUTLINE_POINTS];
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        for (int i = 0; i < steps; i++) {
            const float angle = ((float)corner + ((float)i + 0.5f) / (float)steps) * LW_PI / 2;
            points[count++] = lw_add(
                centre, lw_rotate(lw_add_scaled(corners[corner], heading_of(angle), radius), turn));
        }
    }
    draw_polygon(canvas, points, count, colour);
}

/* The fill is not anti-aliased, so that no seam shows between triangles or adjacent shapes. */
static void fill_polygon(const Canvas *canvas, const LwShape *polygon, float margin, LwVec2 shift,
                         Colour colour)
{
    const int count = polygon->point_count;
    if (margin > 0) {
        for (int i = 0; i < count; i++) {
            draw_line(canvas, lw_add(polygon->points[i], shift),
                      lw_add(polygon->points[(i + 1) % count], shift), 2 * margin, colour);
        }
        return;
    }
    const uint8_t *corners = polygon_triangles(polygon);
    Mesh mesh = mesh_begin(canvas, count, 3 * (count - 2), false);
    for (int i = 0; i < count; i++) {
        mesh_vertex(&mesh, polygon->points[i], colour);
    }
    for (int i = 0; i < 3 * (count - 2); i += 3) {
        mesh_triangle(&mesh, corners[i], corners[i + 1], corners[i + 2]);
    }
}

typedef struct InView {
    const LwShape *shapes;
    const int *places; /* indices into `shapes`, valid until the next call on this canvas */
    int count;
} InView;

static InView shapes_in_view(const Canvas *canvas, const Level *level, float margin)
{
    DrawList *list = canvas->list;
    int count = 0;
    for (int i = 0; i < level->shape_count; i++) {
        LwVec2 centre;
        const float reach = shape_reach(&level->shapes[i], &centre);
        if (canvas_sees(canvas, centre, reach + margin) && level->shapes[i].kind != 0) {
            list->culled = grow(list->culled, &list->culled_capacity, count + 1, sizeof(int));
            list->culled[count++] = i;
        }
    }
    return (InView){level->shapes, list->culled, count};
}

static void fill_shapes(const Canvas *canvas, InView seen, float margin, LwVec2 shift,
                        Colour colour)
{
    const int stride = seen.count / MOST_FLAT_SHAPES + 1;
    const float speck = 6 / canvas->scale; /* px; anything larger is always drawn */
    for (int i = 0; i < seen.count; i++) {
        const LwShape *shape = &seen.shapes[seen.places[i]];
        LwVec2 centre;
        const float reach = shape_reach(shape, &centre);
        if (stride > 1 && reach < speck) {
            const float side = reach * sqrtf((float)stride);
            if ((uint32_t)i * 0x9E3779B1u <= UINT32_MAX / stride) {
                draw_rect(canvas, rect_centred(centre, side, side), colour);
            }
        } else if (shape->kind == LW_SHAPE_POLYGON) {
            fill_polygon(canvas, shape, margin, shift, colour);
        } else {
            const float least =
                shape->kind == LW_SHAPE_WALL ? 0.6f / canvas->scale - shape->rounding : 0;
            fill_box(canvas, *shape, lw_max(margin, least), shift, colour);
        }
    }
}

void draw_level_plan(const Canvas *canvas, const Level *level, Colour stone)
{
    const Colour by_kind[] = {stone, fade(LEMON, 0.2f), fade(MINT, 0.22f), PINK};
    for (int i = 0; i < level->circle_count; i++) {
        const Obstacle *circle = &level->circles[i];
        if (circle->radius > 0) {
            draw_disc(canvas, circle->centre, circle->radius, by_kind[circle->kind]);
        }
    }
    fill_tiles(canvas, &level->tiles, stone);
    fill_shapes(canvas, shapes_in_view(canvas, level, 0), 0, lw_vec2(0, 0), stone);
}

/* A soft band along an edge. The face that is drawn next hides the half of it that is inside. */
static void shade_tile_edge(const Frame *frame, const LwEdge *edge)
{
    const bool lit = lw_dot(edge->outward, TO_SKY) > 0;
    const float width = frame->world->level.tiles.size * (lit ? 0.7f : 1.3f);
    const Colour colour = lit ? light(frame_colours(frame).grid, 0.13f) : fade(SHADOW, 0.6f);
    const Knot band[] = {{edge->from, width, colour}, {edge->to, width, colour}};
    draw_ribbon(&frame->ground, band, LENGTH_OF(band), true);
}

static void rim_tile_edge(const Frame *frame, const LwEdge *edge)
{
    const ThemeColours theme = frame_colours(frame);
    const float width = 1.8f * frame_unit(frame);
    const float lit = 0.65f + 0.4f * lw_dot(edge->outward, TO_SKY);
    const LwVec2 mitre = lw_with_length(lw_sub(edge->to, edge->from), width / 2);
    draw_line(&frame->ground, lw_sub(edge->from, mitre), lw_add(edge->to, mitre), width,
              mix(theme.rock, theme.rim, lit));
}

/* The edges that face the player catch its light, as rocks do. */
static void light_tile_edge(const Frame *frame, const LwEdge *edge)
{
    enum {
        KNOTS = 12
    };
    const LwVec2 player = player_position(frame);
    const float reach = LIGHT_REACH * frame_unit(frame);
    if (lw_dot(lw_sub(player, edge->from), edge->outward) <= 0) {
        return;
    }
    const Colour colour = body_colour(frame->world, world_played(frame->world));
    Knot knots[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        const LwVec2 point = lw_lerp(edge->from, edge->to, (float)i / (KNOTS - 1));
        knots[i] = (Knot){point, 2.2f * frame_unit(frame),
                          fade(colour, smooth_step(reach, 0, lw_distance(point, player)))};
    }
    draw_ribbon(&frame->ground, knots, KNOTS, false);
}

typedef struct EdgePass {
    const Frame *frame;
    void (*draw)(const Frame *frame, const LwEdge *edge);
} EdgePass;

static void visit_edge(void *context, const LwEdge *edge)
{
    const EdgePass *pass = context;
    if (edge->shape == LW_TILES && canvas_has_room(&pass->frame->ground)) {
        pass->draw(pass->frame, edge);
    }
}

static void draw_tile_edges(Rect area, EdgePass pass)
{
    const World *world = pass.frame->world;
    if (world->level.tiles.size * pass.frame->ground.scale >= SMALLEST_LIT_TILE) {
        lw_arena_visit_edges(world->arena, lw_vec2(area.x, area.y),
                             lw_vec2(rect_right(area), rect_bottom(area)), LW_ALL_LAYERS,
                             visit_edge, &pass);
    }
}

void draw_static_shapes(const Frame *frame)
{
    const ThemeColours theme = frame_colours(frame);
    const Canvas *ground = &frame->ground;
    const Level *level = &frame->world->level;
    const float unit = frame_unit(frame);
    const Rect view = rect_inset(canvas_bounds(ground), -level->tiles.size);
    const LwVec2 still = {0, 0};
    const bool plain = level->tiles.size * ground->scale < SMALLEST_LIT_TILE;

    draw_tile_edges(view, (EdgePass){frame, shade_tile_edge});
    const InView seen = shapes_in_view(ground, level, 13 * unit);
    const bool lit = seen.count <= MOST_LIT_SHAPES;
    for (int ring = 1; lit && ring <= 3; ring++) {
        fill_shapes(ground, seen, 2.5f * (float)ring * unit, lw_scale(TO_SKY, -5 * unit),
                    fade(SHADOW, 0.16f));
    }
    if (lit) {
        fill_shapes(ground, seen, 1.4f * unit, still, mix(theme.rock, theme.rim, 0.35f));
        fill_shapes(ground, seen, 0.9f * unit, lw_scale(TO_SKY, 0.9f * unit), theme.rim);
    }
    fill_tiles(ground, &level->tiles, mix(theme.rock, theme.rim, plain ? 0.3f : FACE_LIGHT));
    draw_tile_edges(view, (EdgePass){frame, rim_tile_edge});
    fill_shapes(ground, seen, 0, still, mix(theme.rock, theme.rim, lit ? FACE_LIGHT : 0.3f));
    draw_tile_edges(rect_around(player_position(frame), LIGHT_REACH * unit),
                    (EdgePass){frame, light_tile_edge});
}
