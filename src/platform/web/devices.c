#include "platform/devices.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "platform/web/page.h"

struct Devices {
    Text strings; /* what the last signal points to */
    bool wants_text;
};

/* The names are those of src/web/page/events.ts. */
static const struct {
    const char *name;
    SignalKind kind;
    Device device;
} EVENTS[] = {
    {"key", SIGNAL_BUTTON, DEVICE_KEYBOARD},
    {"pad button", SIGNAL_BUTTON, DEVICE_PAD},
    {"axis", SIGNAL_AXIS, DEVICE_PAD},
    {"pad found", SIGNAL_PAD_FOUND, DEVICE_PAD},
    {"pad lost", SIGNAL_PAD_LOST, DEVICE_PAD},
    {.name = "pointer", SIGNAL_POINTER},
    {.name = "click", SIGNAL_CLICK},
    {.name = "wheel", SIGNAL_WHEEL},
    {.name = "finger", SIGNAL_FINGER},
    {.name = "finger move", SIGNAL_FINGER_MOVE},
    {.name = "finger lost", SIGNAL_FINGER_LOST},
    {.name = "touch screen", SIGNAL_TOUCH_SCREEN},
    {.name = "text", SIGNAL_TEXT},
    {.name = "answer", SIGNAL_ANSWER},
    {.name = "drop", SIGNAL_DROP},
    {.name = "paste", SIGNAL_PASTE},
    {.name = "link", SIGNAL_LINK},
    {.name = "news", SIGNAL_NEWS},
    {.name = "warning", SIGNAL_WARNING},
    {.name = "stored", SIGNAL_STORED},
    {.name = "back", SIGNAL_BACK},
    {.name = "windowed", SIGNAL_WINDOWED},
    {.name = "focus lost", SIGNAL_FOCUS_LOST},
    {.name = "exposed", SIGNAL_EXPOSED},
};
static const char *const STYLES[] = {
    [STYLE_XBOX] = "xbox", [STYLE_PLAYSTATION] = "playstation", [STYLE_NINTENDO] = "nintendo"};

/* The browser has its own mappings. */
Devices *devices_open(const char *mappings)
{
    (void)mappings;
    return allocate(1, sizeof(Devices));
}

void devices_close(Devices *devices)
{
    if (devices) {
        text_free(&devices->strings);
        free(devices);
    }
}

/* False for a key that the game has no name for. */
static bool translate(const char *name, const float *numbers, LwVec2 density, Signal *signal)
{
    const char *text = name + strlen(name) + 1;
    const char *detail = text + strlen(text) + 1;
    const int event = find_name(NAMES_OF(EVENTS), name);
    const int which = (int)numbers[0];
    const float value = numbers[1];
    if (event < 0) {
        give_up(phrase("the page sent an event named '%s'", name).text);
    }
    const Device device = EVENTS[event].device;
    *signal = (Signal){
        .kind = EVENTS[event].kind,
        .value = value,
        .point = {numbers[2] * density.x, numbers[3] * density.y},
        .text = text,
        .link = detail,
    };
    if (device == DEVICE_PAD) {
        signal->pad = which;
        signal->style = (PadStyle)max_int(find_name(NAMES_OF(STYLES), detail), 0);
        signal->axis = (PadAxis)numbers[2];
    } else {
        signal->finger = which;
        signal->secondary = signal->kind == SIGNAL_CLICK && which != 0;
    }
    signal->down = value > 0 && signal->kind != SIGNAL_WHEEL && signal->kind != SIGNAL_AXIS;
    if (signal->kind == SIGNAL_BUTTON) {
        signal->button = (Button){device, button_code(device, text)};
        signal->is_shortcut = device == DEVICE_KEYBOARD && which != 0;
        signal->shifted = which == 2; /* a shortcut with Shift */
        signal->letter = *detail;
        return signal->button.code != 0;
    }
    return true;
}

bool devices_poll(Devices *devices, LwVec2 density, Signal *signal)
{
    float numbers[4];
    while (page_receive(&devices->strings, page_next_event(numbers))) {
        if (translate(devices->strings.chars, numbers, density, signal)) {
            return true;
        }
    }
    return false;
}

void devices_rumble(Devices *devices, int pad, float strength)
{
    (void)devices;
    page_rumble(pad, strength);
}

void devices_want_text(Devices *devices, const TextWanted *wanted)
{
    if (wanted && !devices->wants_text) {
        page_want_text(wanted->prompt, wanted->value, wanted->numeric);
    } else if (!wanted && devices->wants_text) {
        page_want_text(NULL, NULL, false);
    }
    devices->wants_text = wanted != NULL;
}

ButtonName devices_label(Button button)
{
    ButtonName label = button_label(button);
    Text own = {0};
    if (button.device == DEVICE_KEYBOARD &&
        page_receive(&own, page_key_label(button_name(button).text))) {
        string_copy(label.text, sizeof label.text, own.chars);
    }
    text_free(&own);
    return label;
}
