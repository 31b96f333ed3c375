/* [body NAME] */
#include "sim/scene/sections.h"
#include "sim/tuning/feel.h"

static const char PLAYED[] = "played"; /* as a target: whichever body the player has */

static bool starts_like_a_number(const char *text)
{
    return isdigit((unsigned char)*text) || *text == '.' || *text == '-' || *text == '+';
}

/* The parameter that holds the weight of a link, counted from 0. */
static int weight_index(int link)
{
    return parameter_index(parameter_named("weight_1")) + link;
}

/* Empties the chain, and resets each link's weight unless a weight_N key set it. */
static void clear_chain(Group *group)
{
    for (int link = 0; link < group->link_count; link++) {
        if (!(group->given >> weight_index(link) & 1)) {
            group->tuning.weights[link] = 1;
        }
    }
    group->link_count = 0;
}

/* A weight after a behaviour sets the same thing as that link's weight_N key. */
static bool read_weight(const Entry *entry, const char *text)
{
    const int link = entry->group->link_count - 1;
    const Parameter *weight = parameter_at(weight_index(link));
    return note_key(entry, weight->name) &&
           parameter_read(weight, text, &entry->group->tuning.weights[link], entry->problem);
}

static bool read_link(Group *group, char *name, Problem *problem)
{
    int index = 0;
    normalise_key(name);
    if (!read_choice(name, "behaviour", behaviour_names(), &index, problem)) {
        return false;
    }
    if (group->link_count == LW_MAX_LINKS) {
        return fail_with(problem, "the chain is too long; the limit is %d behaviours",
                         LW_MAX_LINKS);
    }
    group->chain[group->link_count++] = behaviour_at(index);
    return true;
}

static bool read_chain(const Entry *entry)
{
    const char *text = same_word(entry->line->value.text, "none") ? "" : entry->line->value.text;
    bool ok = true;
    bool follows_link = false;
    clear_chain(entry->group);
    for (Word word; ok && take_word(&text, &word);) {
        const bool is_weight = starts_like_a_number(word.text);
        if (is_weight && !follows_link) {
            return fail_with(
                entry->problem,
                "the weight %.60s follows no behaviour; write a chain like: seek, avoid 0.5",
                word.text);
        }
        ok = is_weight ? read_weight(entry, word.text)
                       : read_link(entry->group, word.text, entry->problem);
        follows_link = !is_weight;
    }
    return ok;
}

static bool opens_with_a_number(const char *text)
{
    Word word;
    Number number;
    Problem ignored;
    return take_word(&text, &word) && number_read(word.text, &number, &ignored);
}

/* Reads a `target` or `ward`. A body's name has priority over a point and over `played`. */
static bool read_aim(const Entry *entry)
{
    const IniLine *line = entry->line;
    const char *value = line->value.text;
    Aim *aim = same_word(line->key.text, "ward") ? &entry->group->ward : &entry->group->target;
    *aim = (Aim){.body = scene_find_body(entry->scene, line->prose.text)};
    if (aim->body >= 0) {
        return true;
    }
    if (same_word(value, PLAYED)) {
        aim->body = THE_PLAYED_BODY;
        return true;
    }
    if (scene_find_body(entry->scene, value) < 0 && opens_with_a_number(value)) {
        Fields fields = entry_fields(entry, "a body's name, or X Y");
        aim->is_point = true;
        aim->point = take_point(&fields);
        return fields_end(&fields);
    }
    return scene_read_body(entry->scene, value, &aim->body, entry->problem) ||
           fail_with(entry->problem, "%s: %s", line->key.text, entry->problem->text);
}

static bool read_path(const Entry *entry)
{
    Group *group = entry->group;
    Fields fields = entry_fields(entry, "X Y, X Y and so on");
    group->path_count = 0;
    do {
        if (group->path_count == MOST_PATH_POINTS) {
            return fail_with(entry->problem, "the path is too long; the limit is %d points",
                             MOST_PATH_POINTS);
        }
        group->path[group->path_count++] = take_point(&fields);
    } while (fields_more(&fields));
    return fields_end(&fields);
}

/* Choosing a mover also resets whatever was not given. */
static bool read_parameter(Group *group, const Parameter *parameter, const char *text,
                           Problem *problem)
{
    float value = 0;
    if (!parameter_read(parameter, text, &value, problem)) {
        return false;
    }
    parameter_put(parameter, &group->tuning, value);
    group->given |= UINT64_C(1) << parameter_index(parameter);
    const Tuning defaults = tuning_default(group->tuning.body.mover);
    for (int i = 0; parameter->type == PARAMETER_MOVER && i < parameter_count(); i++) {
        const Parameter *other = parameter_at(i);
        if (!(group->given >> i & 1) && parameter_is_movement(other)) {
            parameter_put(other, &group->tuning, parameter_get(other, &defaults));
        }
    }
    return true;
}

static const char *nearest_key(const char *key, Names keys)
{
    /* Other tools' names for our keys, which edit distance would not find. */
    static const struct {
        const char *theirs;
        const char *ours;
    } synonyms[] = {
        {"friction", "drag"}, {"damping", "drag"}, {"behaviour", "steer"}, {"behavior", "steer"},
        {"ai", "steer"},      {"x", "position"},   {"y", "position"},      {"pos", "position"},
        {"colour", "look"},   {"color", "look"},   {"size", "radius"},     {"type", "mover"},
        {"traction", "grip"}, {"preset", "mover"}, {"angle", "heading"},   {"rotation", "heading"},
    };
    int index = find_name(NAMES_OF(synonyms), key);
    if (index >= 0) {
        return synonyms[index].ours;
    }
    Suggestion nearest = {0};
    suggest_among(&nearest, key, parameter_names());
    suggest_among(&nearest, key, keys);
    return nearest.name;
}

_Static_assert(sizeof(Look) == sizeof(int), "a choice is read into an int");

bool read_body_line(const Entry *entry)
{
    Group *group = entry->group;
    Problem *problem = entry->problem;
    const char *key = entry->line->key.text;
    const Key keys[] = {
        {"position", .vector = &group->position, .limit = FURTHEST_COORDINATE},
        {"velocity", .vector = &group->velocity, .limit = FASTEST_PUSH},
        {"heading", .number = &group->heading, .range = {-360, 360}},
        {"count", .whole = &(int){0}, .range = {1, MOST_BODIES}}, /* kept by the first pass */
        {"spread", .number = &group->spread, .range = {0, LARGEST_OBSTACLE}},
        {"look", .choice = (int *)&group->look, .names = look_names()},
        {"mirror", .on = &group->mirror},
        {"steer", .read = read_chain},
        {"target", .read = read_aim},
        {"ward", .read = read_aim},
        {"path", .read = read_path},
        {"loop", .on = &group->loop},
        {"caption", .prose = group->caption, .size = sizeof group->caption},
    };
    int index = find_name(parameter_names(), key);
    if (index >= 0) {
        return note_key(entry, parameter_at(index)->name) &&
               read_parameter(group, parameter_at(index), entry->line->value.text, problem);
    }
    index = find_name(NAMES_OF(keys), key);
    if (index >= 0) {
        group->has_position |= keys[index].vector == &group->position;
        return read_value(entry, &keys[index]);
    }
    if (find_name(feel_names(), key) >= 0) {
        return fail_with(problem,
                         "%s is measured from the tuning, so a file cannot hold it; type "
                         "time_to_90 or stop_distance into the panel, or give it to --set",
                         key);
    }
    return fail_with(problem, "unknown key '%.60s' for a body; did you mean '%s'?", key,
                     nearest_key(key, NAMES_OF(keys)));
}

bool check_body(const Group *group, Problem *problem)
{
    for (int i = 0; i < group->link_count; i++) {
        const Behaviour *behaviour = group->chain[i];
        if ((behaviour->needs & NEEDS_TARGET) && !aim_is_set(&group->target)) {
            return fail_with(problem, "%s needs a target; add target = NAME or target = X Y",
                             behaviour->name);
        }
        if ((behaviour->needs & NEEDS_PATH) && group->path_count == 0) {
            return fail_with(problem, "%s needs a path; add path = X Y, X Y and so on",
                             behaviour->name);
        }
    }
    return true;
}

static void write_aim(const Scene *scene, const char *key, const Aim *aim, Text *out)
{
    if (aim->is_point) {
        /* In brackets if need be, or it would read back as a body with a name like "10 20". */
        Phrase point =
            phrase("%s %s", number_text(aim->point.x).text, number_text(aim->point.y).text);
        while (scene_find_body(scene, point.text) >= 0) {
            point = phrase("(%s)", point.text);
        }
        text_printf(out, "%s = %s\n", key, point.text);
    } else if (aim->body == THE_PLAYED_BODY) {
        text_printf(out, "%s = %s\n", key, PLAYED);
    } else if (aim->body != NO_BODY) {
        text_printf(out, "%s =", key);
        write_body_name(out, scene, aim->body);
        text_add(out, "\n");
    }
}

static void write_mind(const Scene *scene, const Group *group, Text *out)
{
    for (int i = 0; i < group->link_count; i++) {
        text_printf(out, i == 0 ? "steer = %s" : ", %s", group->chain[i]->name);
        if (group->tuning.weights[i] != 1) {
            write_number(out, group->tuning.weights[i]);
        }
        text_add(out, i == group->link_count - 1 ? "\n" : "");
    }
    write_aim(scene, "target", &group->target, out);
    write_aim(scene, "ward", &group->ward, out);
    for (int i = 0; i < group->path_count; i++) {
        text_add(out, i == 0 ? "path =" : ",");
        write_vector(out, group->path[i]);
        text_add(out, i == group->path_count - 1 ? "\n" : "");
    }
    text_add(out, group->loop ? "loop = on\n" : "");
}

/* Every parameter in use is written, so that the file means the same if a default changes. */
static void write_parameters(const Group *group, Text *out)
{
    Tuning defaults = tuning_default(group->tuning.body.mover);
    for (int i = 0; i < parameter_count(); i++) {
        const Parameter *parameter = parameter_at(i);
        float value = parameter_get(parameter, &group->tuning);
        bool changed = value != parameter_get(parameter, &defaults);
        bool in_use =
            group_uses(group, &group->tuning, parameter) && parameter->type != PARAMETER_LAYERS;
        bool is_in_chain = in_use && parameter->audience == FOR_LINK;
        if ((in_use || changed) && !is_in_chain) {
            text_printf(out, "%s = %s\n", parameter->name, parameter_text(parameter, value).text);
        }
    }
}

void write_body(const Scene *scene, const Group *group, Text *out)
{
    text_add(out, "\n[body");
    write_name(out, group->name);
    text_add(out, "]\n");
    write_parameters(group, out);
    if (!lw_is_zero(group->position) || scene->level.tiles.rows > 0) {
        write_vector_line(out, "position", group->position);
    }
    if (!lw_is_zero(group->velocity)) {
        write_vector_line(out, "velocity", group->velocity);
    }
    if (group->heading != 0) {
        text_printf(out, "heading = %s\n", number_text(group->heading).text);
    }
    if (group->count != 1 || group->spread != 0) {
        text_printf(out, "count = %d\nspread = %s\n", group->count,
                    number_text(group->spread).text);
    }
    if (group->look != LOOK_AUTO) {
        text_printf(out, "look = %s\n", name_at(look_names(), group->look));
    }
    text_add(out, group->mirror ? "mirror = on\n" : "");
    write_prose(out, "caption", group->caption);
    write_mind(scene, group, out);
}
