/* [obstacles] */
#include "sim/scene/sections.h"

static const struct {
    const char *name;
    const char *shape;
} KINDS[] = {
    [OBSTACLE_ROCK] = {"circle", "X Y RADIUS"},
    [OBSTACLE_TRIGGER] = {"trigger", "X Y RADIUS"},
    [OBSTACLE_CURRENT] = {"current", "X Y RADIUS FORCE_X FORCE_Y"},
    [OBSTACLE_BUMPER] = {"bumper", "X Y RADIUS SPEED"},
};

/* An obstacle may end with "layer 2 3". */
static void take_layers(Fields *fields, Obstacle *obstacle)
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
    obstacle->layers = (uint32_t)layers;
}

bool read_obstacle_line(Scene *scene, const IniLine *line, Problem *problem)
{
    int kind = 0;
    if (!read_key(line, NAMES_OF(KINDS), &kind, problem)) {
        return false;
    }
    Fields fields = fields_begin(line->value.text, KINDS[kind].name, KINDS[kind].shape, problem);
    Obstacle obstacle = {.kind = (ObstacleKind)kind, .layers = 1};
    obstacle.centre = take_point(&fields);
    obstacle.radius = take_radius(&fields);
    if (kind == OBSTACLE_CURRENT) {
        obstacle.force = take_push(&fields);
    } else if (kind == OBSTACLE_BUMPER) {
        obstacle.kick = take_number(&fields, "speed", 0, FASTEST_PUSH);
    }
    take_layers(&fields, &obstacle);
    scene_add_obstacle(scene, obstacle);
    return fields_end(&fields);
}

void write_obstacles(const Scene *scene, Text *out)
{
    text_add(out, scene->obstacle_count > 0 ? "\n[obstacles]\n" : "");
    for (int i = 0; i < scene->obstacle_count; i++) {
        const Obstacle *obstacle = &scene->obstacles[i];
        if (obstacle->radius == 0) {
            continue;
        }
        text_printf(out, "%s =", KINDS[obstacle->kind].name);
        write_vector(out, obstacle->centre);
        write_number(out, obstacle->radius);
        if (obstacle->kind == OBSTACLE_CURRENT) {
            write_vector(out, obstacle->force);
        } else if (obstacle->kind == OBSTACLE_BUMPER) {
            write_number(out, obstacle->kick);
        }
        if (obstacle->layers != 1) {
            ValueText layers = parameter_text(parameter_named("layer"), (float)obstacle->layers);
            text_printf(out, " layer %s", layers.text);
        }
        text_add(out, "\n");
    }
}
