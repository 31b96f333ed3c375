#include "app/store/settings.h"

#include "game/text/ini.h"

/* The first two are in the order of Device. */
static const char *const SECTIONS[] = {"keys", "pad", "settings"};

Settings settings_default(void)
{
    return (Settings){.volume = 0.7f, .dead_zone = 0.2f, .bindings = bindings_default()};
}

typedef struct Reader {
    Settings settings;
    int section;
    bool given[DEVICE_COUNT][ACTION_COUNT];
} Reader;

static bool read_setting(Settings *settings, const IniLine *line, Problem *problem)
{
    static const char *const keys[] = {"format", "volume", "dead_zone", "reduced_motion",
                                       "full_screen"};
    const char *value = line->value.text;
    int key = 0;
    if (!read_choice(line->key.text, "key", NAMES_OF(keys), &key, problem)) {
        return false;
    }
    switch (key) {
    case 0:
        return ini_check_format(value, SETTINGS_FORMAT, problem);
    case 1:
        return number_read_between(value, keys[key], 0, 1, &settings->volume, problem);
    case 2:
        return number_read_between(value, keys[key], 0, WIDEST_DEAD_ZONE, &settings->dead_zone,
                                   problem);
    default:
        return read_switch(value, keys[key],
                           key == 3 ? &settings->reduced_motion : &settings->full_screen, problem);
    }
}

/* A button that the file gives to one action is taken from any that has it only by default. */
static bool claim_button(Reader *reader, Action action, Button button, Problem *problem)
{
    for (Action other = 0; other < ACTION_COUNT; other++) {
        int *slots = reader->settings.bindings.codes[button.device][other];
        bool rivals = other != action &&
                      !((action_info(other)->flags ^ action_info(action)->flags) & CROWD_ONLY);
        for (int slot = BINDING_SLOTS - 1; rivals && slot >= 0; slot--) {
            if (slots[slot] != button.code) {
                continue;
            }
            if (reader->given[button.device][other]) {
                return fail_with(problem, "%s is bound to both %s and %s; keep one",
                                 button_name(button).text, action_info(other)->name,
                                 action_info(action)->name);
            }
            slots[slot] = slots[BINDING_SLOTS - 1];
            slots[BINDING_SLOTS - 1] = 0;
        }
    }
    return true;
}

static bool read_binding(Reader *reader, const IniLine *line, Problem *problem)
{
    Bindings *bindings = &reader->settings.bindings;
    Device device = (Device)reader->section;
    int action = 0;
    if (!read_choice(line->key.text, "action", action_names(), &action, problem) ||
        !bindings_read(bindings, device, (Action)action, line->value.text, problem)) {
        return false;
    }
    reader->given[device][action] = true;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        Button button = {device, bindings->codes[device][action][slot]};
        if (button.code && !claim_button(reader, (Action)action, button, problem)) {
            return false;
        }
    }
    return true;
}

static bool read_line(void *context, const IniLine *line, Problem *problem)
{
    Reader *reader = context;
    if (line->is_section) {
        return read_choice(line->key.text, "section", NAMES_OF(SECTIONS), &reader->section,
                           problem);
    }
    return reader->section < DEVICE_COUNT ? read_binding(reader, line, problem)
                                          : read_setting(&reader->settings, line, problem);
}

bool settings_parse(Settings *settings, const char *text, const char *file, Problem *problem)
{
    Reader reader = {.settings = settings_default(), .section = DEVICE_COUNT};
    if (!ini_read(text, file, read_line, &reader, problem)) {
        return false;
    }
    *settings = reader.settings;
    return true;
}

void settings_write(const Settings *settings, Text *out)
{
    text_printf(out,
                "[settings]\nformat = %d\nvolume = %s\ndead_zone = %s\nreduced_motion = "
                "%s\nfull_screen = %s\n",
                SETTINGS_FORMAT, number_text(settings->volume).text,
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
}
