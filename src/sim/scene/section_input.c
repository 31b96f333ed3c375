/* [input]: events as text. */
#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "sim/scene/sections.h"

enum {
    ROCK_LINE = EVENT_SHIFT + 1 /* how a file writes an EVENT_SHAPE for a circle */
};

static const struct {
    const char *name;
    const char *usage;
} EVENTS[] = {
    [EVENT_MOVE] = {"move", "X Y"},
    [EVENT_BOOST] = {"boost", "nothing, on or off"},
    [EVENT_BRAKE] = {"brake", "on, off, or an amount from 0 to 1"},
    [EVENT_SET] = {"set", "KEY VALUE, or BODY.KEY VALUE"},
    [EVENT_FORCE] = {"force", "X Y"},
    [EVENT_IMPULSE] = {"impulse", "X Y"},
    [EVENT_CONTROL] = {"control", "a body's name"},
    [EVENT_GOTO] = {"goto", "X Y"},
    [EVENT_CHECK] = {"check", "a hash of up to 16 hexadecimal digits"},
    [EVENT_TWIN] = {"twin", "pin, swap, recall or off"},
    [EVENT_RESTART] = {"restart", "nothing"},
    [EVENT_CROWD] = {"crowd", "a number of characters"},
    [EVENT_ASSIST] = {"assist", "nothing"},
    [EVENT_SHAPE] = {"shape", "NUMBER, and then none, or wall, box or polygon with its values"},
    [EVENT_TILE] = {"tile", "COLUMN ROW, and solid or open"},
    [EVENT_PLACE] = {"place", "X Y VELOCITY_X VELOCITY_Y"},
    [EVENT_SHIFT] = {"shift", "the word drag, and one of the gears in [course]"},
    [ROCK_LINE] = {"rock", "NUMBER X Y RADIUS"},
};
static const char *const SHAPE_KINDS[] = {"none", "wall", "box", "polygon"};
static const char *const HELD_STATES[] = {"on", "off"};
static const char *const TILE_STATES[] = {"open", "solid"};
static const char *const SHIFTED[] = {"drag"};
static const char *const TWIN_ORDERS[] = {"pin", "swap", "recall", "off"};

/* Any finite stick will do. One too long for a float keeps its direction. */
static LwVec2 take_stick(Fields *fields)
{
    Number parts[2] = {{0, 0}, {0, 0}};
    Word word;
    for (int i = 0; i < 2 && take_field(fields, &word); i++) {
        fields->ok = number_read(word.text, &parts[i], fields->problem);
    }
    double longest = fmax(fabs(parts[0].exact), fabs(parts[1].exact));
    if (longest > FLT_MAX) {
        return lw_vec2((float)(parts[0].exact / longest), (float)(parts[1].exact / longest));
    }
    return lw_vec2(parts[0].value, parts[1].value);
}

static bool read_brake(const char *text, Event *event, Problem *problem)
{
    bool on = true;
    if (!*text || read_switch(text, "brake", &on, problem)) {
        event->amount = on ? 1 : 0;
        return true;
    }
    return number_read_between(text, "brake", 0, 1, &event->amount, problem) ||
           fail_with(problem, "%s (or on, or off)", problem->text);
}

/* Takes KEY or BODY.KEY, with quotes round the body, the whole or neither. Returns what follows. */
static const char *take_set_key(const char *text, Word *key)
{
    text += strspn(text, " ,");
    const char *after_quotes = read_quoted(text, key);
    size_t quoted = after_quotes ? strlen(key->text) : 0;
    const char *plain = after_quotes ? after_quotes : text;
    size_t length = strcspn(plain, " ,=:");
    memcpy(key->text + quoted, plain, length); /* both parts came from one line, so they fit */
    key->text[quoted + length] = '\0';
    const char *rest = plain + length + (plain[length] == ',');
    return rest + strspn(rest, " =:");
}

static bool read_set(const Scene *scene, const char *text, Event *event, Problem *problem)
{
    Word key;
    const char *rest = take_set_key(text, &key);
    event->index = THE_PLAYED_BODY;
    char *name = key.text;
    char *dot = strrchr(key.text, '.');
    if (dot) {
        *dot = '\0';
        name = dot + 1;
        if (!scene_read_group(scene, key.text, &event->index, problem)) {
            return false;
        }
    }
    int index = 0;
    normalise_key(name);
    if (!read_choice(name, "parameter", parameter_names(), &index, problem)) {
        return false;
    }
    Word value;
    take_rest(&rest, &value);
    event->parameter = parameter_at(index);
    return parameter_read(event->parameter, value.text, &event->amount, problem);
}

static bool read_hash(const char *text, Event *event, Problem *problem)
{
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (digits == 0 || digits > 16 || text[digits]) {
        return fail_with(problem, "check takes %s, not '%.60s'", EVENTS[EVENT_CHECK].usage, text);
    }
    event->hash = strtoull(text, NULL, 16);
    return true;
}

/* Files count from 1, and events from 0. */
static int take_index(Fields *fields, const char *name, int most)
{
    Word word;
    int number = 1;
    if (take_field(fields, &word)) {
        fields->ok = number_read_int(word.text, name, 1, most, &number, fields->problem);
    }
    return number - 1;
}

static bool read_rock(const char *text, Event *event, Problem *problem)
{
    Fields fields = fields_begin(text, EVENTS[ROCK_LINE].name, EVENTS[ROCK_LINE].usage, problem);
    event->kind = EVENT_SHAPE;
    event->index = LW_FIRST_CIRCLE + take_index(&fields, "rock number", MOST_CIRCLES);
    const LwVec2 centre = take_point(&fields);
    const float radius = take_number(&fields, "radius", 0, LARGEST_OBSTACLE);
    event->shape = lw_circle(centre, radius);
    return fields_end(&fields) &&
           (radius == 0 || number_check_range(radius, "rock radius", 1, LARGEST_OBSTACLE, problem));
}

static int take_choice(Fields *fields, const char *what, Names names)
{
    Word word;
    int choice = 0;
    if (take_field(fields, &word)) {
        fields->ok = read_choice(word.text, what, names, &choice, fields->problem);
    }
    return choice;
}

static bool take_shape(Fields *fields, Event *event)
{
    event->index = take_index(fields, "shape number", MOST_SHAPES) + 1;
    const int kind = take_choice(fields, "shape", NAMES_OF(SHAPE_KINDS));
    return fields->ok && kind > 0
               ? read_shape(SHAPE_KINDS[kind], fields->cursor, &event->shape, fields->problem)
               : fields_end(fields);
}

static bool read_arguments(const Scene *scene, const char *text, Event *event, Problem *problem)
{
    Word whole;
    const char *cursor = text;
    take_rest(&cursor, &whole);
    Fields fields =
        fields_begin(whole.text, EVENTS[event->kind].name, EVENTS[event->kind].usage, problem);
    switch (event->kind) {
    case EVENT_MOVE:
        event->vector = take_stick(&fields);
        break;
    case EVENT_FORCE:
    case EVENT_IMPULSE:
        event->vector = take_push(&fields);
        break;
    case EVENT_GOTO:
        event->vector = take_point(&fields);
        break;
    case EVENT_PLACE:
        event->vector = take_point(&fields);
        event->velocity = take_push(&fields);
        break;
    case EVENT_SHAPE:
        return take_shape(&fields, event);
    case EVENT_TILE:
        event->index = tile_number(take_index(&fields, "column", LONGEST_SIDE), 0);
        event->index += tile_number(0, take_index(&fields, "row", LONGEST_SIDE));
        event->amount = (float)take_choice(&fields, "tile", NAMES_OF(TILE_STATES));
        break;
    case EVENT_SHIFT:
        take_choice(&fields, "thing to shift", NAMES_OF(SHIFTED));
        event->amount = take_number(&fields, "drag", 0, 1);
        break;
    case EVENT_BOOST:
        event->index = whole.text[0]
                           ? BOOST_ON + take_choice(&fields, "boost", NAMES_OF(HELD_STATES))
                           : BOOST_TAP;
        break;
    case EVENT_BRAKE:
        return read_brake(whole.text, event, problem);
    case EVENT_SET:
        return read_set(scene, text, event, problem);
    case EVENT_CONTROL:
        return scene_read_body(scene, whole.text, &event->index, problem);
    case EVENT_CHECK:
        return read_hash(whole.text, event, problem);
    case EVENT_TWIN:
        return read_choice(whole.text, "twin order", NAMES_OF(TWIN_ORDERS), &event->index, problem);
    case EVENT_CROWD:
        return number_read_int(whole.text, "crowd", 1, MOST_BODIES, &event->index, problem);
    case EVENT_RESTART:
    case EVENT_ASSIST:
        break;
    }
    return fields_end(&fields);
}

static bool may_name_a_player(EventKind kind)
{
    return kind <= EVENT_IMPULSE || kind == EVENT_PLACE || kind == EVENT_SHIFT;
}

bool read_input_line(const Entry *entry)
{
    Scene *scene = entry->scene;
    Problem *problem = entry->problem;
    Event event = {0};
    if (!number_read_int(entry->line->key.text, "tick", 0, MOST_TICKS, &event.tick, problem)) {
        return fail_with(problem,
                         "%s. An event starts with a whole number of ticks, like: 30 = move 1 0",
                         problem->text);
    }
    Word name;
    int kind = 0;
    const char *cursor = entry->line->value.text;
    take_word(&cursor, &name);
    if (same_word(name.text, "player")) {
        take_word(&cursor, &name);
        if (!number_read_int(name.text, "player", 1, MOST_PLAYERS, &event.player, problem)) {
            return false;
        }
        event.player--;
        take_word(&cursor, &name);
    }
    if (!read_choice(name.text, "event", NAMES_OF(EVENTS), &kind, problem)) {
        return false;
    }
    event.kind = (EventKind)kind;
    if (event.player > 0 && !may_name_a_player(event.kind)) {
        return fail_with(problem, "%s is not for any one player but the first; leave out player %d",
                         EVENTS[kind].name, event.player + 1);
    }
    const bool ok = kind == ROCK_LINE ? read_rock(cursor, &event, problem)
                                      : read_arguments(scene, cursor, &event, problem);
    events_add(&scene->events, event);
    return ok;
}

static void write_set(const Scene *scene, const Event *event, Text *out)
{
    const char *key = event->parameter->name;
    write_name(out, event->index == THE_PLAYED_BODY
                        ? key
                        : phrase("%s.%s", scene->groups[event->index].name, key).text);
    text_printf(out, " %s", parameter_text(event->parameter, event->amount).text);
}

static bool is_rock_line(const Event *event)
{
    return event->kind == EVENT_SHAPE && event->index >= LW_FIRST_CIRCLE;
}

static void write_shape_event(const Event *event, Text *out)
{
    if (is_rock_line(event)) {
        text_printf(out, " %d", event->index - LW_FIRST_CIRCLE + 1);
        write_vector(out, event->shape.centre);
        write_number(out, event->shape.rounding);
        return;
    }
    text_printf(out, " %d %s", event->index,
                event->shape.kind != 0 ? shape_key(event->shape.kind) : "none");
    if (event->shape.kind != 0) {
        write_shape_values(event->shape, out);
    }
}

static void write_arguments(const Scene *scene, const Event *event, Text *out)
{
    switch (event->kind) {
    case EVENT_MOVE:
    case EVENT_FORCE:
    case EVENT_IMPULSE:
    case EVENT_GOTO:
        write_vector(out, event->vector);
        break;
    case EVENT_BOOST:
        if (event->index != BOOST_TAP) {
            text_printf(out, " %s", HELD_STATES[event->index - BOOST_ON]);
        }
        break;
    case EVENT_BRAKE:
        if (event->amount == 0 || event->amount == 1) {
            text_add(out, event->amount == 1 ? " on" : " off");
        } else {
            write_number(out, event->amount);
        }
        break;
    case EVENT_SET:
        write_set(scene, event, out);
        break;
    case EVENT_CONTROL:
        write_body_name(out, scene, event->index);
        break;
    case EVENT_PLACE:
        write_vector(out, event->vector);
        write_vector(out, event->velocity);
        break;
    case EVENT_CHECK:
        text_printf(out, " %016llx", (unsigned long long)event->hash);
        break;
    case EVENT_SHAPE:
        write_shape_event(event, out);
        break;
    case EVENT_TILE:
        text_printf(out, " %d %d %s", event->index % LONGEST_SIDE + 1,
                    event->index / LONGEST_SIDE + 1, TILE_STATES[event->amount != 0]);
        break;
    case EVENT_SHIFT:
        text_add(out, " drag");
        write_number(out, event->amount);
        break;
    case EVENT_TWIN:
        text_printf(out, " %s", TWIN_ORDERS[event->index]);
        break;
    case EVENT_CROWD:
        text_printf(out, " %d", event->index);
        break;
    case EVENT_RESTART:
    case EVENT_ASSIST:
        break;
    }
}

void write_input(const Scene *scene, Text *out)
{
    text_add(out, scene->has_input || scene->events.count > 0 ? "\n[input]\n" : "");
    for (int i = 0; i < scene->events.count; i++) {
        const Event *event = &scene->events.items[i];
        text_printf(out, "%d = %s%s", event->tick,
                    event->player > 0 ? phrase("player %d ", event->player + 1).text : "",
                    EVENTS[is_rock_line(event) ? ROCK_LINE : (int)event->kind].name);
        write_arguments(scene, event, out);
        text_add(out, "\n");
    }
}
