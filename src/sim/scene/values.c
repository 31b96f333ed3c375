#include "sim/scene/values.h"

#include <string.h>

Fields fields_begin(const char *text, const char *key, const char *usage, Problem *problem)
{
    return (Fields){text, text, key, usage, problem, true};
}

bool fields_more(const Fields *fields)
{
    const char *cursor = fields->cursor;
    Word word;
    return fields->ok && take_word(&cursor, &word);
}

static bool spaces_separate_numbers(const char *text)
{
    for (; *text; text++) {
        size_t spaces = isdigit((unsigned char)*text) ? strspn(text + 1, " ") : 0;
        const char *next = text + 1 + spaces;
        if (spaces > 0 && (isdigit((unsigned char)*next) || *next == '-')) {
            return true;
        }
    }
    return false;
}

/* In "1,200 300" the comma may as well mark thousands. In "1,200" and "1,200,300" it cannot. */
static bool may_be_thousands(const Fields *fields, const char *taken)
{
    const char *digit = taken + (*taken == '-');
    const char *rest = fields->cursor;
    return *digit >= '1' && *digit <= '9' && !digit[1] && *rest == ',' &&
           strspn(rest + 1, "0123456789") == 3 && spaces_separate_numbers(fields->text);
}

bool take_field(Fields *fields, Word *word)
{
    if (fields->ok && !take_word(&fields->cursor, word)) {
        fields->ok = fail_with(fields->problem, "%s has too few values; it takes %s", fields->key,
                               fields->usage);
    }
    if (fields->ok && may_be_thousands(fields, word->text)) {
        const char *first = word->text;
        const char *second = fields->cursor + 1;
        fields->ok =
            fail_with(fields->problem,
                      "%s: '%s,%.3s' is ambiguous; write %s%.3s for one number, or %s %.3s for two",
                      fields->key, first, second, first, second, first, second);
    }
    return fields->ok;
}

float take_number(Fields *fields, const char *name, float low, float high)
{
    Word word;
    float value = 0;
    if (take_field(fields, &word) &&
        !number_read_between(word.text, name, low, high, &value, fields->problem)) {
        fields->ok = fail_with(fields->problem, "%s %s", fields->key, fields->problem->text);
    }
    return value;
}

LwVec2 take_vector(Fields *fields, float limit)
{
    LwVec2 vector;
    vector.x = take_number(fields, "x", -limit, limit);
    vector.y = take_number(fields, "y", -limit, limit);
    return vector;
}

LwVec2 take_point(Fields *fields)
{
    return take_vector(fields, FURTHEST_COORDINATE);
}

LwVec2 take_push(Fields *fields)
{
    return take_vector(fields, FASTEST_PUSH);
}

float take_radius(Fields *fields)
{
    return take_number(fields, "radius", 1, LARGEST_OBSTACLE);
}

bool fields_end(Fields *fields)
{
    if (fields_more(fields)) {
        const char *hint = *fields->cursor == ',' || strchr(fields->cursor, ',')
                               ? ". In a list a comma separates numbers, so write 0.5 and not 0,5"
                               : "";
        fields->ok = fail_with(fields->problem, "%s has too many values; it takes %s%s",
                               fields->key, fields->usage, hint);
    }
    return fields->ok;
}

bool read_prose(char *destination, size_t size, const char *text, const char *what,
                Problem *problem)
{
    return string_copy(destination, size, text) ||
           fail_with(problem, "the %s is too long; the limit is %d bytes", what, (int)size - 1);
}

void write_number(Text *out, float value)
{
    text_add(out, " ");
    text_add(out, number_text(value).text);
}

void write_vector(Text *out, LwVec2 vector)
{
    write_number(out, vector.x);
    write_number(out, vector.y);
}

void write_numbers(Text *out, const char *key, const float *numbers, int count)
{
    if (count > 0) {
        text_printf(out, "%s =", key);
        for (int i = 0; i < count; i++) {
            write_number(out, numbers[i]);
        }
        text_add(out, "\n");
    }
}

void write_vector_line(Text *out, const char *key, LwVec2 vector)
{
    write_numbers(out, key, (float[]){vector.x, vector.y}, 2);
}

void write_name(Text *out, const char *name)
{
    bool plain = *name != '\0';
    for (const char *letter = name; *letter; letter++) {
        plain &= isalnum((unsigned char)*letter) || strchr("_-.", *letter) != NULL;
    }
    text_add(out, " ");
    if (plain) {
        text_add(out, name);
    } else {
        encode_quoted(out, name);
    }
}

void write_body_name(Text *out, const Scene *scene, int body)
{
    const Group *group = &scene->groups[scene_group_of(scene, body)];
    write_name(out, group_member_name(group, body - group->first).text);
}

void write_prose(Text *out, const char *key, const char *prose)
{
    if (*prose) {
        text_printf(out, "%s = ", key);
        encode_quoted(out, prose);
        text_add(out, "\n");
    }
}
