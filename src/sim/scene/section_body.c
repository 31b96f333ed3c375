/* [body NAME] */
#include "sim/scene/sections.h"
#include "sim/tuning/feel.h"

typedef enum BodyKey {
    KEY_POSITION,
    KEY_VELOCITY,
    KEY_HEADING,
    KEY_COUNT,
    KEY_SPREAD,
    KEY_LOOK,
    KEY_MIRROR,
    KEY_STEER,
    KEY_TARGET,
    KEY_WARD,
    KEY_PATH,
    KEY_LOOP,
    KEY_CAPTION
} BodyKey;

static const char *const KEYS[] = {"position", "velocity", "heading", "count",  "spread",
                                   "look",     "mirror",   "steer",   "target", "ward",
                                   "path",     "loop",     "caption"};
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

/* A weight after a behaviour sets the same thing as that link's weight_N key. */
static bool read_weight(Group *group, const char *text, SeenKeys *seen, const IniLine *line,
                        Problem *problem)
{
    int link = group->link_count - 1;
    const Parameter *weight = parameter_at(weight_index(link));
    return note_named_key(seen, weight_index(link), weight->name, line->number, problem) &&
           parameter_read(weight, text, &group->tuning.weights[link], problem);
}

/* Weights that came with an earlier chain go with it. */
static void clear_chain(Group *group)
{
    for (int link = 0; link < group->link_count; link++) {
        if (!(group->given >> weight_index(link) & 1)) {
            group->tuning.weights[link] = 1;
        }
    }
    group->link_count = 0;
}

static bool read_chain(Group *group, SeenKeys *seen, const IniLine *line, Problem *problem)
{
    const char *text = same_word(line->value.text, "none") ? "" : line->value.text;
    bool may_weigh = false;
    Word word;
    clear_chain(group);
    while (take_word(&text, &word)) {
        int index = 0;
        if (starts_like_a_number(word.text)) {
            if (!may_weigh) {
                return fail_with(problem,
                                 "the weight %.60s follows no behaviour; write a chain "
                                 "like: seek, avoid 0.5",
                                 word.text);
            }
            if (!read_weight(group, word.text, seen, line, problem)) {
                return false;
            }
            may_weigh = false;
            continue;
        }
        normalise_key(word.text);
        if (!read_choice(word.text, "behaviour", behaviour_names(), &index, problem)) {
            return false;
        }
        if (group->link_count == LW_MAX_LINKS) {
            return fail_with(problem, "the chain is too long; the limit is %d behaviours",
                             LW_MAX_LINKS);
        }
        group->chain[group->link_count++] = behaviour_at(index);
        may_weigh = true;
    }
    return true;
}

static bool opens_with_a_number(const char *text)
{
    Word word;
    Number number;
    Problem ignored;
    return take_word(&text, &word) && number_read(word.text, &number, &ignored);
}

/* A body's name comes first, even one that reads as a point or as `played`. */
static bool read_aim(const Scene *scene, const IniLine *line, Aim *aim, Problem *problem)
{
    *aim = (Aim){.body = scene_find_body(scene, line->prose.text)};
    const char *value = line->value.text;
    if (aim->body >= 0) {
        return true;
    }
    if (same_word(value, PLAYED)) {
        aim->body = THE_PLAYED_BODY;
        return true;
    }
    if (scene_find_body(scene, value) < 0 && opens_with_a_number(value)) {
        Fields fields = fields_begin(value, line->key.text, "a body's name, or X Y", problem);
        aim->is_point = true;
        aim->point = take_point(&fields);
        return fields_end(&fields);
    }
    return scene_read_body(scene, value, &aim->body, problem) ||
           fail_with(problem, "%s: %s", line->key.text, problem->text);
}

static bool read_path(Group *group, const char *value, Problem *problem)
{
    Fields fields = fields_begin(value, "path", "X Y, X Y and so on", problem);
    group->path_count = 0;
    do {
        if (group->path_count == MOST_PATH_POINTS) {
            return fail_with(problem, "the path is too long; the limit is %d points",
                             MOST_PATH_POINTS);
        }
        group->path[group->path_count++] = take_point(&fields);
    } while (fields_more(&fields));
    return fields_end(&fields);
}

static bool read_own_key(const Scene *scene, Group *group, BodyKey key, SeenKeys *seen,
                         const IniLine *line, Problem *problem)
{
    const char *name = KEYS[key];
    const char *value = line->value.text;
    Fields fields = fields_begin(value, name, "X Y", problem);
    int look = 0;
    switch (key) {
    case KEY_POSITION:
        group->position = take_point(&fields);
        group->has_position = true;
        return fields_end(&fields);
    case KEY_VELOCITY:
        group->velocity = take_push(&fields);
        return fields_end(&fields);
    case KEY_HEADING:
        return number_read_between(value, name, -360, 360, &group->heading, problem);
    case KEY_COUNT:
        return true; /* read with the names, since it numbers the bodies */
    case KEY_SPREAD:
        return number_read_between(value, name, 0, LARGEST_OBSTACLE, &group->spread, problem);
    case KEY_MIRROR:
        return read_switch(value, name, &group->mirror, problem);
    case KEY_STEER:
        return read_chain(group, seen, line, problem);
    case KEY_TARGET:
        return read_aim(scene, line, &group->target, problem);
    case KEY_WARD:
        return read_aim(scene, line, &group->ward, problem);
    case KEY_PATH:
        return read_path(group, value, problem);
    case KEY_LOOP:
        return read_switch(value, name, &group->loop, problem);
    case KEY_CAPTION:
        return read_prose(group->caption, sizeof group->caption, line->prose.text, name, problem);
    case KEY_LOOK:
        break;
    }
    bool ok = read_choice(value, name, look_names(), &look, problem);
    group->look = (Look)look;
    return ok;
}

static const char *nearest_key(const char *key)
{
    /* What other tools call things, which no count of letters would find. */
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
    suggest_among(&nearest, key, NAMES_OF(KEYS));
    return nearest.name;
}

bool read_body_line(const Scene *scene, Group *group, SeenKeys *seen, const IniLine *line,
                    Problem *problem)
{
    const char *key = line->key.text;
    int index = find_name(parameter_names(), key);
    if (index >= 0) {
        return note_key(seen, index, line, problem) &&
               group_set(group, parameter_at(index), line->value.text, problem);
    }
    index = find_name(NAMES_OF(KEYS), key);
    if (index >= 0) {
        return note_key(seen, MOST_PARAMETERS + index, line, problem) &&
               read_own_key(scene, group, (BodyKey)index, seen, line, problem);
    }
    if (find_name(feel_names(), key) >= 0) {
        return fail_with(problem,
                         "%s is measured from the tuning, so a file cannot hold it; type "
                         "time_to_90 or stop_distance into the panel, or give it to --set",
                         key);
    }
    return fail_with(problem, "unknown key '%.60s' for a body; did you mean '%s'?", key,
                     nearest_key(key));
}

static bool has_aim(const Aim *aim)
{
    return aim->is_point || aim->body != NO_BODY;
}

bool check_body(const Group *group, Problem *problem)
{
    for (int i = 0; i < group->link_count; i++) {
        const Behaviour *behaviour = group->chain[i];
        if ((behaviour->needs & NEEDS_TARGET) && !has_aim(&group->target)) {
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

static void write_vector_line(Text *out, const char *key, LwVec2 vector)
{
    text_printf(out, "%s =", key);
    write_vector(out, vector);
    text_add(out, "\n");
}

/* In brackets if need be, so that it is not read back as a body with a name like "10 20". */
static void write_point_aim(const Scene *scene, const char *key, LwVec2 point, Text *out)
{
    Text value = {0};
    text_printf(&value, "%s %s", number_text(point.x).text, number_text(point.y).text);
    while (scene_find_body(scene, value.chars) >= 0) {
        Text bracketed = {0};
        text_printf(&bracketed, "(%s)", value.chars);
        text_free(&value);
        value = bracketed;
    }
    text_printf(out, "%s = %s\n", key, value.chars);
    text_free(&value);
}

static void write_aim(const Scene *scene, const char *key, const Aim *aim, Text *out)
{
    if (aim->is_point) {
        write_point_aim(scene, key, aim->point, out);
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
