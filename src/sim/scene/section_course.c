/* [course] */
#include "sim/scene/sections.h"

/* The kinds of mark, then the medals. */
static const char *const KEYS[] = {"gate", "pad", "pen", "bronze", "silver", "gold"};

bool read_course_line(Scene *scene, SeenKeys *seen, const IniLine *line, Problem *problem)
{
    int key = 0;
    if (!read_key(line, NAMES_OF(KEYS), &key, problem)) {
        return false;
    }
    if (key > MARK_PEN) {
        float *medal = &scene->medals[key - MARK_PEN];
        return note_key(seen, key, line, problem) &&
               number_read_between(line->value.text, KEYS[key], 0, 1e9f, medal, problem);
    }
    if (scene->mark_count == MOST_MARKS) {
        return fail_with(problem, "the course is too long; the limit is %d marks", MOST_MARKS);
    }
    const char *shape = key == MARK_GATE ? "X1 Y1 X2 Y2" : "X Y RADIUS";
    Fields fields = fields_begin(line->value.text, KEYS[key], shape, problem);
    Mark *mark = &scene->marks[scene->mark_count++];
    *mark = (Mark){.kind = (MarkKind)key, .from = take_point(&fields)};
    mark->to = key == MARK_GATE ? take_point(&fields) : mark->from;
    mark->radius = key == MARK_GATE ? 0 : take_radius(&fields);
    return fields_end(&fields);
}

void write_course(const Scene *scene, Text *out)
{
    Text lines = {0};
    for (int medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        if (scene->medals[medal] > 0) {
            text_printf(&lines, "%s = %s\n", medal_name((Medal)medal),
                        number_text(scene->medals[medal]).text);
        }
    }
    for (int i = 0; i < scene->mark_count; i++) {
        const Mark *mark = &scene->marks[i];
        text_printf(&lines, "%s =", KEYS[mark->kind]);
        write_vector(&lines, mark->from);
        if (mark->kind == MARK_GATE) {
            write_vector(&lines, mark->to);
        } else {
            write_number(&lines, mark->radius);
        }
        text_add(&lines, "\n");
    }
    if (lines.length > 0) {
        text_printf(out, "\n[course]\n%s", lines.chars);
    }
    text_free(&lines);
}
