/* [labels] */
#include <string.h>

#include "sim/scene/sections.h"

static const struct {
    const char *name;
    const char *usage;
} KINDS[] = {
    {"label", "X Y \"TITLE\" \"CAPTION\""},
    {"zone", "X Y RADIUS \"TITLE\" \"CAPTION\""},
};

static const char *skip_separators(const char *text)
{
    return text + strspn(text, " ,)");
}

static bool read_words(const char *text, Label *label, Problem *problem)
{
    Word title;
    Word caption;
    text = skip_separators(text);
    if (skip_quoted(text)) {
        take_word(&text, &title);
    } else { /* with no quotes, it is all title */
        take_rest(&text, &title);
    }
    text = skip_separators(text);
    take_rest(&text, &caption);
    return read_prose(label->title, sizeof label->title, title.text, "title", problem) &&
           read_prose(label->caption, sizeof label->caption, caption.text, "caption", problem);
}

bool read_label_line(const Entry *entry)
{
    Scene *scene = entry->scene;
    int kind = 0;
    if (!find_key(entry, NAMES_OF(KINDS), &kind)) {
        return false;
    }
    Fields fields =
        fields_begin(entry->line->prose.text, KINDS[kind].name, KINDS[kind].usage, entry->problem);
    Label label = {.position = take_point(&fields)};
    label.radius = kind == 1 ? take_radius(&fields) : 0;
    if (!fields.ok || !read_words(fields.cursor, &label, entry->problem)) {
        return false;
    }
    scene->labels =
        grow(scene->labels, &scene->label_capacity, scene->label_count + 1, sizeof label);
    scene->labels[scene->label_count++] = label;
    return true;
}

void write_labels(const Scene *scene, Text *out)
{
    text_add(out, scene->label_count > 0 ? "\n[labels]\n" : "");
    for (int i = 0; i < scene->label_count; i++) {
        const Label *label = &scene->labels[i];
        text_printf(out, "%s =", KINDS[label->radius > 0].name);
        write_vector(out, label->position);
        if (label->radius > 0) {
            write_number(out, label->radius);
        }
        text_add(out, " ");
        encode_quoted(out, label->title);
        if (label->caption[0]) {
            text_add(out, " ");
            encode_quoted(out, label->caption);
        }
        text_add(out, "\n");
    }
}
