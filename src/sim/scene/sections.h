/* Each section of a scene file has a source file that both reads and writes it. */
#ifndef SIM_SCENE_SECTIONS_H
#define SIM_SCENE_SECTIONS_H

#include "base/ini.h"
#include "sim/scene/values.h"

/* The line on which each key of a section was set, to catch a key that is set twice. */
typedef struct SeenKeys {
    int lines[2 * MOST_PARAMETERS];
} SeenKeys;

/* Fails if the key at this place has been seen. */
bool note_key(SeenKeys *seen, int place, const IniLine *line, Problem *problem);
bool note_named_key(SeenKeys *seen, int place, const char *key, int line, Problem *problem);

/* Finds the line's key in a table, or suggests the nearest. */
bool read_key(const IniLine *line, Names keys, int *index, Problem *problem);

bool read_header_line(Scene *scene, SeenKeys *seen, const IniLine *line, Problem *problem);
void write_header(const Scene *scene, Text *out);

bool read_body_line(const Scene *scene, Group *group, SeenKeys *seen, const IniLine *line,
                    Problem *problem);
bool check_body(const Group *group, Problem *problem);
void write_body(const Scene *scene, const Group *group, Text *out);

bool read_obstacle_line(Scene *scene, const IniLine *line, Problem *problem);
void write_obstacle(const Scene *scene, int index, Text *out); /* the shapes come last */

bool is_shape_key(const char *key); /* and not a circle's */

/* A wall, a box or a polygon, as a line of [obstacles] or an event has it. */
bool read_shape(LwShapeKind kind, const char *text, LwShape *shape, Problem *problem);
void write_shape_values(LwShape shape, Text *out);

bool read_tiles_line(Scene *scene, SeenKeys *seen, const IniLine *line, Problem *problem);
enum {
    MOST_OPEN_RANGES = 256
};

typedef struct OpenValues {
    long long ranges[MOST_OPEN_RANGES][2]; /* the lowest and the highest of each */
    int count;
} OpenValues;

bool read_open_values(const char *text, OpenValues *values, Problem *problem);

/* The number of a line beside the rows that looks like one, but would be taken for a comment; or 0.
 */
int find_bare_row(const char *text, int columns);
void write_tile_row(const Tiles *tiles, int row, Text *out);

bool read_label_line(Scene *scene, const IniLine *line, Problem *problem);
void write_labels(const Scene *scene, Text *out);

bool read_course_line(Scene *scene, SeenKeys *seen, const IniLine *line, Problem *problem);
void write_course(const Scene *scene, Text *out);

bool read_input_line(Scene *scene, const IniLine *line, Problem *problem);
void write_input(const Scene *scene, Text *out);

#endif
