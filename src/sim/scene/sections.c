#include "sim/scene/sections.h"

int line_of_key(const SeenKeys *seen, const char *name)
{
    const int index = find_name(FIRST_NAMES_OF(seen->names, seen->count), name);
    return index < 0 ? 0 : seen->lines[index];
}

bool note_key(const Entry *entry, const char *name)
{
    SeenKeys *seen = entry->seen;
    if (line_of_key(seen, name) > 0) {
        return fail_with(entry->problem, "%s is set twice, here and on line %d; keep one of them",
                         name, line_of_key(seen, name));
    }
    seen->names[seen->count] = name;
    seen->lines[seen->count++] = entry->line->number;
    return true;
}

bool read_value(const Entry *entry, const Key *key)
{
    const char *text = entry->line->value.text;
    const Range range = key->range;
    Problem *problem = entry->problem;
    if (!key->repeats && !note_key(entry, key->name)) {
        return false;
    }
    if (key->number) {
        return number_read_between(text, key->name, range.low, range.high, key->number, problem);
    }
    if (key->whole) {
        return number_read_int(text, key->name, (int)range.low, (int)range.high, key->whole,
                               problem);
    }
    if (key->vector) {
        Fields fields = entry_fields(entry, "X Y");
        *key->vector = take_vector(&fields, key->limit);
        return fields_end(&fields);
    }
    if (key->on) {
        return read_switch(text, key->name, key->on, problem);
    }
    if (key->choice) {
        return read_choice(text, key->name, key->names, key->choice, problem);
    }
    return key->prose
               ? read_prose(key->prose, key->size, entry->line->prose.text, key->name, problem)
               : key->read(entry);
}

bool find_key(const Entry *entry, Names keys, int *index)
{
    return read_choice(entry->line->key.text, "key", keys, index, entry->problem);
}

Fields entry_fields(const Entry *entry, const char *usage)
{
    return fields_begin(entry->line->value.text, entry->line->key.text, usage, entry->problem);
}
