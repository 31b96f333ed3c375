/* The values that several sections of a scene file share, read and written. */
#ifndef SIM_SCENE_VALUES_H
#define SIM_SCENE_VALUES_H

#include "base/encoding.h"
#include "sim/scene/scene.h"

/* Reads a run of numbers in order. After the first failure the rest do nothing, so a caller takes
 * all that it needs and checks once, with fields_end. */
typedef struct Fields {
    const char *text;
    const char *cursor;
    const char *key;
    const char *usage; /* as the message should show it: "X Y RADIUS" */
    Problem *problem;
    bool ok;
} Fields;

Fields fields_begin(const char *text, const char *key, const char *usage, Problem *problem);
bool fields_more(const Fields *fields);
bool take_field(Fields *fields, Word *word);
float take_number(Fields *fields, const char *name, float low, float high);
LwVec2 take_vector(Fields *fields, float limit);
LwVec2 take_point(Fields *fields);
LwVec2 take_push(Fields *fields); /* a velocity, force or impulse */
float take_radius(Fields *fields);

/* Fails if anything failed, or if anything is left over. */
bool fields_end(Fields *fields);

/* Copies a user's text, or says that it is too long. */
bool read_prose(char *destination, size_t size, const char *text, const char *what,
                Problem *problem);

/* Each adds a space and then the value. */
void write_number(Text *out, float value);
void write_vector(Text *out, LwVec2 vector);

/* A whole line, KEY = NUMBER NUMBER and so on, unless there are no numbers. */
void write_numbers(Text *out, const char *key, const float *numbers, int count);
void write_vector_line(Text *out, const char *key, LwVec2 vector);

/* A body's name, in quotes unless it is one plain word. */
void write_name(Text *out, const char *name);
void write_body_name(Text *out, const Scene *scene, int body);

/* A whole line, unless the text is empty. */
void write_prose(Text *out, const char *key, const char *prose);

#endif
