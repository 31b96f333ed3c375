/* Each section of a scene file has a source file that both reads and writes it. */
#ifndef SIM_SCENE_SECTIONS_H
#define SIM_SCENE_SECTIONS_H

#include "base/ini.h"
#include "sim/scene/values.h"

/* The keys that a section has set and their lines, to catch a key that is set twice. */
typedef struct SeenKeys {
    const char *names[2 * MOST_PARAMETERS];
    int lines[2 * MOST_PARAMETERS];
    int count;
} SeenKeys;

/* A line of a section, and what it is read into. */
typedef struct Entry {
    const IniLine *line;
    Scene *scene;
    Group *group; /* in a [body] section */
    SeenKeys *seen;
    Problem *problem;
} Entry;

/* A key of a section. It has either one pointer to store its value through, or its own reader. */
typedef struct Key {
    const char *name;
    float *number;
    int *whole;
    Range range; /* of `number` or `whole` */
    LwVec2 *vector;
    float limit;  /* of each part of `vector`, either way */
    bool repeats; /* any other key may be set only once */
    bool *on;
    int *choice; /* an enum */
    Names names;
    char *prose;
    size_t size;
    bool (*read)(const Entry *entry);
} Key;

/* 0 if it has not been set. */
int line_of_key(const SeenKeys *seen, const char *name);

/* Fails if the key has been set before. The name must outlive the entry. */
bool note_key(const Entry *entry, const char *name);

bool read_value(const Entry *entry, const Key *key);

/* Finds the line's key in a table, or suggests the nearest. */
bool find_key(const Entry *entry, Names keys, int *index);

Fields entry_fields(const Entry *entry, const char *usage);

bool read_header_line(const Entry *entry);
bool read_body_line(const Entry *entry);
bool read_obstacle_line(const Entry *entry);
bool read_tiles_line(const Entry *entry);
bool read_label_line(const Entry *entry);
bool read_course_line(const Entry *entry);
bool read_input_line(const Entry *entry);

void write_header(const Scene *scene, Text *out);
void write_body(const Scene *scene, const Group *group, Text *out);
void write_obstacle(const Level *level, int index, Text *out); /* the circles come first */
void write_tile_row(const Tiles *tiles, int row, Text *out);
void write_labels(const Scene *scene, Text *out);
void write_course(const Scene *scene, Text *out);
void write_input(const Scene *scene, Text *out);

/* Whether each behaviour in its chain has the target or the path that it needs. */
bool check_body(const Group *group, Problem *problem);

/* Walls, boxes and polygons, as a line of [obstacles] or an event has them. */
bool is_shape_key(const char *key);
const char *shape_key(LwShapeKind kind);
bool read_shape(const char *key, const char *text, LwShape *shape, Problem *problem);
void write_shape_values(LwShape shape, Text *out);

enum {
    MOST_OPEN_RANGES = 256
};

typedef struct OpenValues {
    long long ranges[MOST_OPEN_RANGES][2]; /* the lowest and the highest of each */
    int count;
} OpenValues;

bool read_open_values(const char *text, OpenValues *values, Problem *problem);

/* The number of a line that looks like a row of tiles but would be taken for a comment, or 0. */
int find_bare_row(const char *text, int columns);

#endif
