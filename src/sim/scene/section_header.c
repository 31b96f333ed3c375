/* [scene] */
#include <string.h>

#include "sim/modes/mode.h"
#include "sim/scene/sections.h"

typedef enum HeaderKey {
    KEY_FORMAT,
    KEY_NAME,
    KEY_ABOUT,
    KEY_MODE,
    KEY_SIZE,
    KEY_ZOOM,
    KEY_TICKS,
    KEY_TICK_RATE,
    KEY_SEED,
    KEY_TUNED,
    KEY_THEME,
    KEY_PLAYERS,
    KEY_BOTS,
    KEY_COLOURS
} HeaderKey;

static const char *const KEYS[] = {"format", "name",    "about",     "mode",   "size",
                                   "zoom",   "ticks",   "tick_rate", "seed",   "tuned",
                                   "theme",  "players", "bots",      "colours"};

static bool read_size(Scene *scene, const char *value, Problem *problem)
{
    Word spaced; /* 1920x1080, as --size takes it */
    string_copy(spaced.text, sizeof spaced.text, value);
    char *cross = strpbrk(spaced.text, "xX");
    if (cross && cross > spaced.text) {
        *cross = ' ';
    }
    Fields fields = fields_begin(spaced.text, "size", "WIDTH HEIGHT", problem);
    scene->size.x = take_number(&fields, "width", 1, FURTHEST_COORDINATE);
    scene->size.y = take_number(&fields, "height", 1, FURTHEST_COORDINATE);
    return fields_end(&fields);
}

static bool read_by_seat(Seating *seating, HeaderKey key, const char *value, Problem *problem)
{
    Word word;
    for (int seat = 0; take_word(&value, &word); seat++) {
        int choice = 0;
        if (seat == MOST_PLAYERS) {
            return fail_with(problem, "%s takes one word for each seat, and there are %d at most",
                             KEYS[key], MOST_PLAYERS);
        }
        if (!read_choice(word.text, key == KEY_BOTS ? "bot" : "colour",
                         key == KEY_BOTS ? skill_names() : player_colour_names(), &choice,
                         problem)) {
            return false;
        }
        seating->bots[seat] = key == KEY_BOTS ? (Skill)choice : seating->bots[seat];
        seating->colours[seat] = key == KEY_BOTS ? seating->colours[seat] : choice;
    }
    return true;
}

static void write_seating(const Seating *seating, Text *out)
{
    text_printf(out, "players = %d\nbots =", seating->count);
    for (int seat = 0; seat < seating->count; seat++) {
        text_printf(out, " %s", name_at(skill_names(), (int)seating->bots[seat]));
    }
    text_add(out, "\ncolours =");
    for (int seat = 0; seat < seating->count; seat++) {
        text_printf(out, " %s", name_at(player_colour_names(), seating->colours[seat]));
    }
    text_add(out, "\n");
}

bool read_header_line(Scene *scene, SeenKeys *seen, const IniLine *line, Problem *problem)
{
    int key = 0;
    if (!read_key(line, NAMES_OF(KEYS), &key, problem) || !note_key(seen, key, line, problem)) {
        return false;
    }
    const char *value = line->value.text;
    long long seed = 0;
    int theme = 0;
    switch ((HeaderKey)key) {
    case KEY_FORMAT:
        /* Its range is checked before anything else is read. */
        return number_read_int(value, "format", 1, SCENE_FORMAT, &scene->format, problem);
    case KEY_NAME:
        return read_prose(scene->name, sizeof scene->name, line->prose.text, "name", problem);
    case KEY_ABOUT:
        return read_prose(scene->about, sizeof scene->about, line->prose.text, "text", problem);
    case KEY_MODE:
        return mode_read(value, &scene->mode, problem);
    case KEY_SIZE:
        return read_size(scene, value, problem);
    case KEY_ZOOM:
        return number_read_between(value, "zoom", 0.01f, 4, &scene->zoom, problem);
    case KEY_TICKS:
        return number_read_int(value, "ticks", 0, MOST_TICKS, &scene->ticks, problem);
    case KEY_TICK_RATE:
        return number_read_int(value, "tick_rate", 10, 1000, &scene->tick_rate, problem);
    case KEY_TUNED:
        return read_switch(value, "tuned", &scene->tuned, problem);
    case KEY_THEME:
        if (!read_choice(value, "theme", theme_names(), &theme, problem)) {
            return false;
        }
        scene->theme = (Theme)theme;
        return true;
    case KEY_PLAYERS:
        return number_read_int(value, "players", 1, MOST_PLAYERS, &scene->seating.count, problem);
    case KEY_BOTS:
    case KEY_COLOURS:
        return read_by_seat(&scene->seating, (HeaderKey)key, value, problem);
    case KEY_SEED:
        break;
    }
    bool ok = number_read_whole(value, "seed", 0, UINT32_MAX, &seed, problem);
    scene->seed = (uint32_t)seed;
    return ok;
}

void write_header(const Scene *scene, Text *out)
{
    text_printf(out, "[scene]\nformat = %d\n", scene->has_input ? scene->rules : SCENE_FORMAT);
    write_prose(out, "name", scene->name);
    write_prose(out, "about", scene->about);
    if (scene->mode) {
        text_printf(out, "mode = %s\n", scene->mode->name);
    }
    if (scene->seating.count > 1 || scene->seating.bots[0] != SKILL_NONE) {
        write_seating(&scene->seating, out);
    }
    if (!lw_is_zero(scene->size)) {
        text_add(out, "size =");
        write_vector(out, scene->size);
        text_add(out, "\n");
    }
    if (scene->zoom != 1) {
        text_printf(out, "zoom = %s\n", number_text(scene->zoom).text);
    }
    if (scene->theme != THEME_NIGHT) {
        text_printf(out, "theme = %s\n", name_at(theme_names(), (int)scene->theme));
    }
    if (scene->ticks >= 0) {
        text_printf(out, "ticks = %d\n", scene->ticks);
    }
    text_printf(out, "tick_rate = %d\nseed = %lu\n", scene->tick_rate, (unsigned long)scene->seed);
    text_add(out, scene->tuned ? "tuned = yes\n" : "");
}
