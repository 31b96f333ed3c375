#include "platform/devices.h"

#include <stdlib.h>
#include <string.h>

#include <SDL.h>
#ifdef _WIN32
#include <SDL_syswm.h>
#endif

#include "base/text.h"
#include "platform/clipboard.h"

_Static_assert((int)KEY_A == (int)SDL_SCANCODE_A && (int)KEY_UP == (int)SDL_SCANCODE_UP &&
                   (int)KEY_COUNT == (int)SDL_NUM_SCANCODES,
               "keys are numbered as SDL's scancodes");
_Static_assert(PAD_TOUCHPAD - PAD_A == (int)SDL_CONTROLLER_BUTTON_TOUCHPAD &&
                   (int)AXIS_COUNT == (int)SDL_CONTROLLER_AXIS_MAX,
               "pad buttons and axes are in SDL's order");

struct Devices {
    SDL_GameController *pads[MOST_PADS];
    SDL_JoystickID ids[MOST_PADS];
    PadStyle styles[MOST_PADS];
    int early_keys; /* presses that were waiting when text was turned on, which bring no text */
    bool guards_sticky_keys;
    Text text; /* what the last signal points to */
};

/* SDL passes over a line that names no platform, as one copied from a pad's own tool may not. */
static void add_mappings(const char *path)
{
    char *lines = SDL_LoadFile(path, NULL);
    char *rest = NULL;
    SDL_GameControllerAddMappingsFromFile(path);
    for (char *line = lines ? SDL_strtokr(lines, "\r\n", &rest) : NULL; line;
         line = SDL_strtokr(NULL, "\r\n", &rest)) {
        if (*line != '#' && !strstr(line, "platform:")) {
            SDL_GameControllerAddMapping(line);
        }
    }
    SDL_free(lines);
}

/* Shift is the brake, and on Windows five taps of it would bring up the dialog for Sticky Keys. The
 * shortcut is off while the game has the focus, unless the user has Sticky Keys on. */
static void guard_sticky_keys(Devices *devices, bool has_focus)
{
#ifdef _WIN32
    STICKYKEYS keys = {.cbSize = sizeof keys};
    SystemParametersInfoW(SPI_GETSTICKYKEYS, sizeof keys, &keys, 0);
    const bool is_armed = keys.dwFlags & SKF_HOTKEYACTIVE && !(keys.dwFlags & SKF_STICKYKEYSON);
    if (has_focus ? is_armed : devices->guards_sticky_keys) {
        keys.dwFlags =
            has_focus ? keys.dwFlags & ~(DWORD)SKF_HOTKEYACTIVE : keys.dwFlags | SKF_HOTKEYACTIVE;
        SystemParametersInfoW(SPI_SETSTICKYKEYS, sizeof keys, &keys, 0);
        devices->guards_sticky_keys = has_focus;
    }
#else
    (void)devices;
    (void)has_focus;
#endif
}

Devices *devices_open(const char *mappings)
{
    /* A machine with no pad support still has a keyboard, so failure here is no error. */
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
        add_mappings(mappings);
    }
#ifdef _WIN32
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
#endif
    SDL_StopTextInput();
    return allocate(1, sizeof(Devices));
}

void devices_close(Devices *devices)
{
    if (!devices) {
        return;
    }
    for (int i = 0; i < MOST_PADS; i++) {
        SDL_GameControllerClose(devices->pads[i]);
    }
    guard_sticky_keys(devices, false);
    text_free(&devices->text);
    free(devices);
}

static int find_pad(const Devices *devices, SDL_JoystickID id)
{
    for (int i = 0; i < MOST_PADS; i++) {
        if (devices->pads[i] && devices->ids[i] == id) {
            return i;
        }
    }
    return -1;
}

int devices_pad_count(const Devices *devices)
{
    int count = 0;
    for (int i = 0; i < MOST_PADS; i++) {
        count += devices->pads[i] != NULL;
    }
    return count;
}

static PadStyle style_of(SDL_GameController *pad)
{
    enum {
        SONY = 0x054C, /* USB vendors, for models that are newer than this SDL */
        NINTENDO = 0x057E
    };
    const SDL_GameControllerType type = SDL_GameControllerGetType(pad);
    const Uint16 vendor = SDL_GameControllerGetVendor(pad);
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5 || vendor == SONY) {
        return STYLE_PLAYSTATION;
    }
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO || vendor == NINTENDO ? STYLE_NINTENDO
                                                                                 : STYLE_XBOX;
}

/* SDL may announce one pad more than once. Returns its place if it is new, or -1. */
static int add_pad(Devices *devices, int device_index)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (find_pad(devices, id) >= 0 || !SDL_IsGameController(device_index)) {
        return -1;
    }
    for (int i = 0; i < MOST_PADS; i++) {
        if (!devices->pads[i]) {
            devices->pads[i] = SDL_GameControllerOpen(device_index);
            devices->ids[i] = id;
            devices->styles[i] = style_of(devices->pads[i]);
            return i;
        }
    }
    return -1;
}

static bool translate_pad(Devices *devices, const SDL_Event *event, Signal *signal)
{
    switch (event->type) {
    case SDL_JOYDEVICEADDED: /* a pad that only the user's own mappings know arrives as this */
    case SDL_CONTROLLERDEVICEADDED:
        *signal = (Signal){.kind = SIGNAL_PAD_FOUND, .pad = add_pad(devices, event->cdevice.which)};
        return signal->pad >= 0;
    case SDL_CONTROLLERDEVICEREMOVED:
        *signal = (Signal){.kind = SIGNAL_PAD_LOST, .pad = find_pad(devices, event->cdevice.which)};
        if (signal->pad >= 0) {
            SDL_GameControllerClose(devices->pads[signal->pad]);
            devices->pads[signal->pad] = NULL;
        }
        return signal->pad >= 0;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *signal = (Signal){
            .kind = SIGNAL_BUTTON,
            .button = {DEVICE_PAD, PAD_A + event->cbutton.button},
            .down = event->type == SDL_CONTROLLERBUTTONDOWN,
            .pad = find_pad(devices, event->cbutton.which),
        };
        return signal->pad >= 0 && signal->button.code <= PAD_TOUCHPAD;
    case SDL_CONTROLLERAXISMOTION:
        *signal = (Signal){
            .kind = SIGNAL_AXIS,
            .axis = (PadAxis)event->caxis.axis,
            .value = lw_max((float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX, -1),
            .pad = find_pad(devices, event->caxis.which),
        };
        return signal->pad >= 0 && event->caxis.axis < AXIS_COUNT;
    default:
        return false;
    }
}

static LwVec2 to_pixels(int x, int y, LwVec2 density)
{
    return lw_vec2(((float)x + 0.5f) * density.x, ((float)y + 0.5f) * density.y);
}

/* Of a run of pointer movements only the last matters, and each may cost a re-simulation. */
static bool more_motion_follows(void)
{
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

static const char *keep_text(Devices *devices, const char *text)
{
    text_clear(&devices->text);
    text_add(&devices->text, text);
    return devices->text.chars;
}

/* Makes text for a key that was queued before text input was turned on; enough for numbers. Digits
 * go by scancode, since AZERTY needs Shift for them. */
static bool translate_early_key(Devices *devices, SDL_Keysym key, Signal *signal)
{
    static const char digits[] = "1234567890";
    char typed[2] = {(char)(key.sym > ' ' && key.sym < SDLK_DELETE ? key.sym : 0), '\0'};
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        typed[0] = digits[key.scancode - SDL_SCANCODE_1];
    } else if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_0) {
        typed[0] = digits[key.scancode - SDL_SCANCODE_KP_1];
    } else if (key.scancode == SDL_SCANCODE_KP_PERIOD) {
        typed[0] = '.';
    }
    devices->early_keys--;
    *signal = (Signal){.kind = SIGNAL_TEXT, .text = keep_text(devices, typed)};
    return typed[0] != '\0';
}

/* A trackpad has fingers too, but they move the pointer. */
static bool translate_finger(const SDL_TouchFingerEvent *event, LwVec2 density, Signal *signal)
{
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event->touchId);
    SDL_Window *window = SDL_GetWindowFromID(event->windowID);
    if (!window || type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
        type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return false;
    }
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    *signal = (Signal){
        .kind = event->type == SDL_FINGERMOTION ? SIGNAL_FINGER_MOVE : SIGNAL_FINGER,
        .down = event->type == SDL_FINGERDOWN,
        .finger = (int)event->fingerId,
        .point = {event->x * (float)width * density.x, event->y * (float)height * density.y},
    };
    return true;
}

#ifdef _WIN32
/* Windows keeps the program waiting for as long as its window is dragged or its menu is open, and
 * keeps the releases of keys too. To the game that is the same as being away. */
static bool translate_window_message(const SDL_SysWMmsg *message, Signal *signal)
{
    const UINT kind = message->msg.win.msg;
    if (kind != WM_ENTERSIZEMOVE && kind != WM_ENTERMENULOOP) {
        return false;
    }
    SDL_ResetKeyboard();
    *signal = (Signal){.kind = SIGNAL_FOCUS_LOST};
    return true;
}
#endif

/* A key's letter in the user's layout, or by its US position in a non-Latin layout; or 0. */
static char letter_of(SDL_Keysym key)
{
    const bool by_place =
        key.sym > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    const int letter = by_place ? 'a' + (int)(key.scancode - SDL_SCANCODE_A) : key.sym;
    return (char)(letter >= 'a' && letter <= 'z' ? letter : 0);
}

static bool is_paste(const SDL_KeyboardEvent *key)
{
    return key->type == SDL_KEYDOWN && !key->repeat && letter_of(key->keysym) == 'v' &&
           key->keysym.mod & (KMOD_CTRL | KMOD_GUI);
}

static bool translate(Devices *devices, const SDL_Event *event, LwVec2 density, Signal *signal)
{
    switch (event->type) {
    case SDL_QUIT:
        *signal = (Signal){.kind = SIGNAL_QUIT};
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (is_paste(&event->key)) {
            find_clipboard()->paste();
            return false;
        }
        if (event->type == SDL_KEYDOWN && devices->early_keys > 0 &&
            translate_early_key(devices, event->key.keysym, signal)) {
            return true;
        }
        *signal = (Signal){
            .kind = SIGNAL_BUTTON,
            .button = {DEVICE_KEYBOARD, (int)event->key.keysym.scancode},
            .down = event->type == SDL_KEYDOWN,
            .is_shortcut = event->key.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI),
            .shifted = event->key.keysym.mod & KMOD_SHIFT,
            .letter = letter_of(event->key.keysym),
        };
        return !event->key.repeat && signal->button.code < KEY_COUNT;
    case SDL_TEXTINPUT:
        *signal = (Signal){.kind = SIGNAL_TEXT, .text = keep_text(devices, event->text.text)};
        return true;
    case SDL_MOUSEMOTION:
        *signal = (Signal){.kind = SIGNAL_POINTER,
                           .point = to_pixels(event->motion.x, event->motion.y, density)};
        return !more_motion_follows();
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *signal = (Signal){
            .kind = SIGNAL_CLICK,
            .point = to_pixels(event->button.x, event->button.y, density),
            .down = event->type == SDL_MOUSEBUTTONDOWN,
            .secondary = event->button.button == SDL_BUTTON_RIGHT,
        };
        return signal->secondary || event->button.button == SDL_BUTTON_LEFT;
    case SDL_MOUSEWHEEL:
        *signal = (Signal){.kind = SIGNAL_WHEEL, .value = (float)event->wheel.y};
        return event->wheel.y != 0;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return translate_finger(&event->tfinger, density, signal);
#ifdef _WIN32
    case SDL_SYSWMEVENT:
        return translate_window_message(event->syswm.msg, signal);
#endif
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        *signal = (Signal){.kind = event->type == SDL_DROPFILE ? SIGNAL_DROP : SIGNAL_PASTE,
                           .text = keep_text(devices, event->drop.file)};
        SDL_free(event->drop.file);
        return true;
    case SDL_USEREVENT: /* from exchange.c */
        *signal = (Signal){.kind = (SignalKind)event->user.code,
                           .text = keep_text(devices, event->user.data1)};
        SDL_free(event->user.data1);
        return true;
    case SDL_WINDOWEVENT:
        guard_sticky_keys(devices, SDL_GetKeyboardFocus() != NULL);
        *signal =
            (Signal){.kind = event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? SIGNAL_FOCUS_LOST
                                                                               : SIGNAL_EXPOSED};
        return true;
    default:
        if (!translate_pad(devices, event, signal)) {
            return false;
        }
        signal->style = devices->styles[signal->pad];
        return true;
    }
}

bool devices_poll(Devices *devices, LwVec2 density, Signal *signal)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (translate(devices, &event, density, signal)) {
            return true;
        }
    }
    return false;
}

void devices_rumble(Devices *devices, int pad, float strength)
{
    if (devices->pads[pad]) {
        float heavy = strength * strength;
        SDL_GameControllerRumble(devices->pads[pad], (Uint16)(0xFFFF * heavy),
                                 (Uint16)(0xC000 * strength), (Uint32)(50 + 150 * strength));
    }
}

void devices_want_text(Devices *devices, const TextWanted *wanted)
{
    if (wanted && !SDL_IsTextInputActive()) {
        devices->early_keys = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
        SDL_StartTextInput();
    } else if (!wanted && SDL_IsTextInputActive()) {
        devices->early_keys = 0;
        SDL_StopTextInput();
    }
}

/* Key caps show capitals: Latin-1, Greek and Cyrillic have theirs at a fixed distance. */
static uint32_t capital_of(uint32_t letter)
{
    bool latin =
        (letter >= 'a' && letter <= 'z') || (letter >= 0xE0 && letter <= 0xFE && letter != 0xF7);
    bool greek = letter >= 0x3B1 && letter <= 0x3C9 && letter != 0x3C2;
    bool cyrillic = letter >= 0x430 && letter <= 0x44F;
    return latin || greek || cyrillic ? letter - 0x20 : letter;
}

ButtonName devices_label(Button button)
{
    SDL_Keycode key =
        button.device == DEVICE_KEYBOARD ? SDL_GetKeyFromScancode((SDL_Scancode)button.code) : 0;
    ButtonName label = button_label(button);
    if (key == SDLK_SCANCODE_MASK && strlen(label.text) == 1) {
        /* A dead key, as the French ^ is. SDL has no name for it, and the US one would mislead. */
        string_copy(label.text, sizeof label.text, "Accent");
    } else if (key > ' ' && key != SDLK_DELETE && !(key & SDLK_SCANCODE_MASK)) {
        string_copy(label.text, sizeof label.text,
                    SDL_GetKeyName((SDL_Keycode)capital_of((uint32_t)key)));
    }
    return label;
}
