#include "app/store/settings.h"

#include <string.h>

#include "base/encoding.h"
#include "base/ini.h"

typedef enum SettingKey {
    SETTING_FORMAT,
    SETTING_VOLUME,
    SETTING_MUSIC,
    SETTING_DEAD_ZONE,
    SETTING_REDUCED_MOTION,
    SETTING_FULL_SCREEN
} SettingKey;

static const char *const KEYS[] = {"format",    "volume",         "music",
                                   "dead_zone", "reduced_motion", "full_screen"};

/* The first two are in the order of Device. */
static const char *const SECTIONS[] = {"keys", "pad", "settings"};

_Static_assert(ACTION_COUNT <= 64, "a set of actions must fit 64 bits");

Settings settings_default(void)
{
    return (Settings){
        .volume = 0.7f, .music = 0.6f, .dead_zone = 0.2f, .bindings = bindings_default()};
}

typedef struct Reader {
    Settings settings;
    Word section;
    uint64_t given[LENGTH_OF(SECTIONS)]; /* bits by key */
    Problem warning;
    int warning_line;
} Reader;

/* A volume, or on or off. */
static bool read_music(float *music, const char *value, Problem *problem)
{
    bool on = false;
    if (number_read_between(value, KEYS[SETTING_MUSIC], 0, 1, music, problem)) {
        return true;
    }
    const bool is_switch = read_switch(value, KEYS[SETTING_MUSIC], &on, &(Problem){""});
    *music = on ? settings_default().music : 0;
    return is_switch;
}

static bool read_setting(Settings *settings, SettingKey key, const char *value, Problem *problem)
{
    switch (key) {
    case SETTING_FORMAT:
        return ini_check_format(value, SETTINGS_FORMAT, problem);
    case SETTING_VOLUME:
        return number_read_between(value, KEYS[key], 0, 1, &settings->volume, problem);
    case SETTING_MUSIC:
        return read_music(&settings->music, value, problem);
    case SETTING_DEAD_ZONE:
        return number_read_between(value, KEYS[key], 0, WIDEST_DEAD_ZONE, &settings->dead_zone,
                                   problem);
    case SETTING_REDUCED_MOTION:
        return read_switch(value, KEYS[key], &settings->reduced_motion, problem);
    case SETTING_FULL_SCREEN:
        break;
    }
    return read_switch(value, KEYS[key], &settings->full_screen, problem);
}

/* A button that the file gives to one action is taken from any that has it only by default. */
static bool claim_button(Reader *reader, Action action, Button button, Problem *problem)
{
    const Action other = bindings_take_from_others(&reader->settings.bindings, action, button);
    return other == ACTION_NONE || !(reader->given[button.device] >> other & 1) ||
           fail_with(problem, "%s is bound to both %s and %s; keep one", button_name(button).text,
                     action_info(other)->name, action_info(action)->name);
}

static bool read_binding(Reader *reader, Device device, Action action, const char *value,
                         Problem *problem)
{
    Bindings *bindings = &reader->settings.bindings;
    if (!bindings_read(bindings, device, action, value, problem)) {
        return false;
    }
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        Button button = {device, bindings->codes[device][action][slot]};
        if (button.code && !claim_button(reader, action, button, problem)) {
            return false;
        }
    }
    return true;
}

static bool is_plain_name(const char *name)
{
    return *name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

/* Keeps an unknown key to be written back, since it may belong to a later version. On entry,
 * `problem` says what is unknown. */
static bool keep_unknown(Reader *reader, const IniLine *line, Problem *problem)
{
    if (!is_plain_name(reader->section.text) || !is_plain_name(line->key.text)) {
        return false;
    }
    if (!reader->warning_line) {
        reader->warning = *problem;
        reader->warning_line = line->number;
    }
    Text lines = {0};
    text_printf(&lines, "%s\n[%s]\n%s = ", reader->settings.unknown, reader->section.text,
                line->key.text);
    encode_quoted(&lines, line->value.text);
    text_add(&lines, "\n");
    bool fits = string_copy(reader->settings.unknown, sizeof reader->settings.unknown, lines.chars);
    text_free(&lines);
    return fits || fail_with(problem, "too much of this file is not understood");
}

static bool read_line(void *context, const IniLine *line, Problem *problem)
{
    Reader *reader = context;
    if (line->is_section) {
        reader->section = line->key;
        return true;
    }
    int section = 0;
    int key = 0;
    if (!read_choice(reader->section.text, "section", NAMES_OF(SECTIONS), &section, problem)) {
        return keep_unknown(reader, line, problem);
    }
    bool binds = section < DEVICE_COUNT;
    if (!read_choice(line->key.text, binds ? "action" : "key",
                     binds ? action_names() : NAMES_OF(KEYS), &key, problem)) {
        return keep_unknown(reader, line, problem);
    }
    if (!ini_note_once(&reader->given[section], key, line, problem)) {
        return false;
    }
    return binds ? read_binding(reader, (Device)section, (Action)key, line->value.text, problem)
                 : read_setting(&reader->settings, (SettingKey)key, line->value.text, problem);
}

bool settings_parse(Settings *settings, const char *text, const char *file, Problem *problem)
{
    Reader reader = {.settings = settings_default(), .section = {"settings"}};
    if (!ini_read(text, file, read_line, &reader, problem)) {
        return false;
    }
    *settings = reader.settings;
    *problem = (Problem){""};
    if (reader.warning_line) {
        problem_format(problem, "%s:%d: this line is ignored: %s", file, reader.warning_line,
                       reader.warning.text);
        string_mend(problem->text);
    }
    return true;
}

static void merge_bindings(Bindings *bindings, const Bindings *base, const Bindings *changed,
                           Device device)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const int *codes = changed->codes[device][action];
        if (memcmp(codes, base->codes[device][action], sizeof(int[BINDING_SLOTS])) == 0) {
            continue;
        }
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            bindings_take_from_others(bindings, action, (Button){device, codes[slot]});
            bindings->codes[device][action][slot] = codes[slot];
        }
    }
}

void settings_merge(Settings *settings, const Settings *base, const Settings *changed)
{
#define MERGE(key) (settings->key = changed->key != base->key ? changed->key : settings->key)
    MERGE(volume);
    MERGE(music);
    MERGE(dead_zone);
    MERGE(reduced_motion);
    MERGE(full_screen);
#undef MERGE
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        merge_bindings(&settings->bindings, &base->bindings, &changed->bindings, device);
    }
}

void settings_write(const Settings *settings, Text *out)
{
    text_printf(
        out,
        "[settings]\nformat = %d\nvolume = %s\nmusic = %s\ndead_zone = %s\nreduced_motion = "
        "%s\nfull_screen = %s\n",
        SETTINGS_FORMAT, number_text(settings->volume).text, number_text(settings->music).text,
        number_text(settings->dead_zone).text, settings->reduced_motion ? "on" : "off",
        settings->full_screen ? "on" : "off");
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        text_printf(out, "\n[%s]\n", SECTIONS[device]);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            const int *codes = settings->bindings.codes[device][action];
            text_printf(out, "%s =%s", action_info(action)->name, codes[0] ? "" : " none");
            for (int slot = 0; slot < BINDING_SLOTS && codes[slot]; slot++) {
                text_printf(out, " %s", button_name((Button){device, codes[slot]}).text);
            }
            text_add(out, "\n");
        }
    }
    text_add(out, settings->unknown);
}
