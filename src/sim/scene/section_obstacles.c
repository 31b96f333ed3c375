/* [obstacles] */
#include "sim/scene/polygons.h"
#include "sim/scene/sections.h"

enum {
    KIND_WALL = OBSTACLE_BUMPER + 1,
    KIND_BOX,
    KIND_POLYGON
};

static const struct {
    const char *name;
    const char *usage;
} KINDS[] = {
    [OBSTACLE_ROCK] = {"circle", "X Y RADIUS"},
    [OBSTACLE_TRIGGER] = {"trigger", "X Y RADIUS"},
    [OBSTACLE_CURRENT] = {"current", "X Y RADIUS FORCE_X FORCE_Y"},
    [OBSTACLE_BUMPER] = {"bumper", "X Y RADIUS SPEED"},
    [KIND_WALL] = {"wall", "X1 Y1 X2 Y2, and an optional THICKNESS"},
    [KIND_BOX] = {"box", "X Y WIDTH HEIGHT, and an optional ANGLE and CORNER_RADIUS"},
    [KIND_POLYGON] = {"polygon", "X Y for each of three or more corners"},
};

/* An obstacle may end with "layer 2 3". */
static void take_layers(Fields *fields, uint32_t *bits)
{
    const char *cursor = fields->cursor;
    Word word;
    if (!fields->ok || !take_word(&cursor, &word) || !same_word(word.text, "layer")) {
        return;
    }
    float layers = 1;
    take_rest(&cursor, &word);
    fields->ok = parameter_read(parameter_named("layer"), word.text, &layers, fields->problem);
    fields->cursor = cursor;
    *bits = (uint32_t)layers;
}

static bool has_another_number(const Fields *fields)
{
    const char *cursor = fields->cursor;
    Word word;
    return fields->ok && take_word(&cursor, &word) && !same_word(word.text, "layer");
}

static float take_optional(Fields *fields, const char *name, float low, float high)
{
    return has_another_number(fields) ? take_number(fields, name, low, high) : 0;
}

/* The shape points into `corners`, which has room for `most`. */
static bool read_polygon(const char *text, LwVec2 *corners, int most, LwShape *shape,
                         Problem *problem)
{
    Fields fields = fields_begin(text, "polygon", KINDS[KIND_POLYGON].usage, problem);
    *shape = lw_polygon(corners, 0);
    while (has_another_number(&fields)) {
        if (shape->point_count == most) {
            return fail_with(problem, "the polygon has too many corners; the limit here is %d",
                             most);
        }
        corners[shape->point_count++] = take_point(&fields);
    }
    take_layers(&fields, &shape->layers);
    return fields_end(&fields) && check_polygon(corners, shape->point_count, problem);
}

bool is_shape_key(const char *key)
{
    return find_name(NAMES_OF(KINDS), key) >= KIND_WALL;
}

const char *shape_key(LwShapeKind kind)
{
    return KINDS[min_int(KIND_WALL + (int)kind - LW_SHAPE_WALL, KIND_POLYGON)].name;
}

bool read_shape(const char *key, const char *text, LwShape *shape, Problem *problem)
{
    const int kind = find_name(NAMES_OF(KINDS), key);
    if (kind == KIND_POLYGON) {
        LwVec2 corners[MOST_PIECE_CORNERS];
        LwShape read;
        const bool ok = read_polygon(text, corners, MOST_PIECE_CORNERS, &read, problem);
        *shape = ok ? shape_polygon(corners, read.point_count) : (LwShape){0};
        shape->layers = read.layers;
        return ok;
    }
    Fields fields = fields_begin(text, key, KINDS[kind].usage, problem);
    const LwVec2 first = take_point(&fields);
    if (kind == KIND_WALL) {
        const LwVec2 second = take_point(&fields);
        *shape = lw_wall(first, second, take_optional(&fields, "thickness", 0, LARGEST_OBSTACLE));
    } else {
        const float width = take_number(&fields, "width", 0, FURTHEST_COORDINATE);
        const float height = take_number(&fields, "height", 0, FURTHEST_COORDINATE);
        const float angle = take_optional(&fields, "angle", -360, 360);
        const float corner = take_optional(&fields, "corner radius", 0, lw_min(width, height) / 2);
        *shape = lw_box(first, lw_vec2(width, height), angle, corner);
    }
    take_layers(&fields, &shape->layers);
    return fields_end(&fields);
}

static void write_layers(uint32_t bits, Text *out)
{
    if (bits != 1) {
        text_printf(out, " layer %s", parameter_text(parameter_named("layer"), (float)bits).text);
    }
}

void write_shape_values(LwShape shape, Text *out)
{
    for (int i = 0; i < shape.point_count; i++) {
        text_add(out, i > 0 ? "," : "");
        write_vector(out, shape.points[i]);
    }
    if (shape.kind == LW_SHAPE_WALL) {
        write_vector(out, shape.from);
        write_vector(out, shape.to);
        write_number(out, 2 * shape.rounding);
    } else if (shape.kind == LW_SHAPE_BOX) {
        write_vector(out, shape.centre);
        write_vector(out, shape.size);
        write_number(out, shape.angle);
        write_number(out, shape.rounding);
    }
    write_layers(shape.layers, out);
}

bool read_obstacle_line(const Entry *entry)
{
    Level *level = &entry->scene->level;
    const char *text = entry->line->value.text;
    int kind = 0;
    LwShape shape;
    if (!find_key(entry, NAMES_OF(KINDS), &kind)) {
        return false;
    }
    if (kind == KIND_POLYGON) {
        LwVec2 corners[MOST_CORNERS];
        const bool ok = read_polygon(text, corners, MOST_CORNERS, &shape, entry->problem);
        if (ok) {
            level_add_polygon(level, corners, shape.point_count, shape.layers);
        }
        return ok;
    }
    if (kind >= KIND_WALL) {
        const bool ok = read_shape(KINDS[kind].name, text, &shape, entry->problem);
        level_add_shape(level, shape);
        return ok;
    }
    Fields fields = entry_fields(entry, KINDS[kind].usage);
    Obstacle obstacle = {.kind = (ObstacleKind)kind, .layers = 1};
    obstacle.centre = take_point(&fields);
    obstacle.radius = take_radius(&fields);
    if (kind == OBSTACLE_CURRENT) {
        obstacle.force = take_push(&fields);
    } else if (kind == OBSTACLE_BUMPER) {
        obstacle.kick = take_number(&fields, "speed", 0, FASTEST_PUSH);
    }
    take_layers(&fields, &obstacle.layers);
    level_add_circle(level, obstacle);
    return fields_end(&fields);
}

void write_obstacle(const Level *level, int index, Text *out)
{
    text_add(out, index == 0 ? "\n[obstacles]\n" : "");
    if (index >= level->circle_count) {
        const LwShape shape = level->shapes[index - level->circle_count];
        if (shape.kind != 0) {
            text_printf(out, "%s =", shape_key(shape.kind));
            write_shape_values(shape, out);
            text_add(out, "\n");
        }
        return;
    }
    const Obstacle *obstacle = &level->circles[index];
    if (obstacle->radius == 0) {
        return;
    }
    text_printf(out, "%s =", KINDS[obstacle->kind].name);
    write_vector(out, obstacle->centre);
    write_number(out, obstacle->radius);
    if (obstacle->kind == OBSTACLE_CURRENT) {
        write_vector(out, obstacle->force);
    } else if (obstacle->kind == OBSTACLE_BUMPER) {
        write_number(out, obstacle->kick);
    }
    write_layers(obstacle->layers, out);
    text_add(out, "\n");
}
