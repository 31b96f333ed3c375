#include "sim/scene/sections.h"

bool note_named_key(SeenKeys *seen, int place, const char *key, int line, Problem *problem)
{
    if (seen->lines[place]) {
        return fail_with(problem, "%s is set twice, here and on line %d; keep one of them", key,
                         seen->lines[place]);
    }
    seen->lines[place] = line;
    return true;
}

bool note_key(SeenKeys *seen, int place, const IniLine *line, Problem *problem)
{
    return note_named_key(seen, place, line->key.text, line->number, problem);
}

bool read_key(const IniLine *line, Names keys, int *index, Problem *problem)
{
    return read_choice(line->key.text, "key", keys, index, problem);
}
