/* [scene] */
#include <string.h>

#include "sim/modes/mode.h"
#include "sim/scene/sections.h"

static bool read_about(const Entry *entry)
{
    return read_prose(entry->scene->about, CAPTION_SIZE, entry->line->prose.text, "text",
                      entry->problem);
}

static bool read_mode(const Entry *entry)
{
    return mode_read(entry->line->value.text, &entry->scene->mode, entry->problem);
}

static bool read_size(const Entry *entry)
{
    Word spaced = entry->line->value;
    char *cross = strpbrk(spaced.text, "xX"); /* 1920x1080, as --size takes it */
    if (cross && cross > spaced.text) {
        *cross = ' ';
    }
    Fields fields = fields_begin(spaced.text, "size", "WIDTH HEIGHT", entry->problem);
    entry->scene->size.x = take_number(&fields, "width", 1, FURTHEST_COORDINATE);
    entry->scene->size.y = take_number(&fields, "height", 1, FURTHEST_COORDINATE);
    return fields_end(&fields);
}

static bool read_seed(const Entry *entry)
{
    long long seed = 0;
    const bool ok =
        number_read_whole(entry->line->value.text, "seed", 0, UINT32_MAX, &seed, entry->problem);
    entry->scene->seed = (uint32_t)seed;
    return ok;
}

_Static_assert(sizeof(Skill) == sizeof(int) && sizeof(Theme) == sizeof(int),
               "a choice is read into an int");

static bool read_by_seat(const Entry *entry)
{
    const char *text = entry->line->value.text;
    const bool of_bots = same_word(entry->line->key.text, "bots");
    int *by_seat = of_bots ? (int *)entry->scene->seating.bots : entry->scene->seating.colours;
    Word word;
    for (int seat = 0; take_word(&text, &word); seat++) {
        if (seat == MOST_PLAYERS) {
            return fail_with(entry->problem,
                             "%s takes one word for each seat, and there are %d at most",
                             entry->line->key.text, MOST_PLAYERS);
        }
        if (!read_choice(word.text, of_bots ? "bot" : "colour",
                         of_bots ? skill_names() : player_colour_names(), &by_seat[seat],
                         entry->problem)) {
            return false;
        }
    }
    return true;
}

bool read_header_line(const Entry *entry)
{
    Scene *scene = entry->scene;
    const Key keys[] = {
        {"format", .whole = &scene->format, .range = {1, SCENE_FORMAT}},
        {"name", .prose = scene->name, .size = sizeof scene->name},
        {"about", .read = read_about},
        {"mode", .read = read_mode},
        {"size", .read = read_size},
        {"zoom", .number = &scene->zoom, .range = {0.01f, 4}},
        {"ticks", .whole = &scene->ticks, .range = {0, MOST_TICKS}},
        {"tick_rate", .whole = &scene->tick_rate, .range = {10, 1000}},
        {"seed", .read = read_seed},
        {"tuned", .on = &scene->tuned},
        {"theme", .choice = (int *)&scene->theme, .names = theme_names()},
        {"players", .whole = &scene->seating.count, .range = {1, MOST_PLAYERS}},
        {"bots", .read = read_by_seat},
        {"colours", .read = read_by_seat},
    };
    int key = 0;
    return find_key(entry, NAMES_OF(keys), &key) && read_value(entry, &keys[key]);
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
        write_vector_line(out, "size", scene->size);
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
