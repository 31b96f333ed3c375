#include "platform/clipboard.h"

#include "base/text.h"
#include "platform/sdl/own_events.h"

static void copy(const char *code)
{
    if (SDL_SetClipboardText(code) == 0) {
        send_own_event(SIGNAL_NEWS,
                       "Copied. Send it to a friend, who pastes it into Leeway to race you.");
    } else {
        send_own_event(SIGNAL_WARNING,
                       phrase("The challenge was not copied: %s", SDL_GetError()).text);
    }
}

static void paste(void)
{
    char *text = SDL_GetClipboardText();
    send_own_event(SIGNAL_PASTE, text);
    SDL_free(text);
}

static void copy_text(const char *text)
{
    SDL_SetClipboardText(text);
}

const Clipboard *find_clipboard(void)
{
    static const Clipboard desktop = {copy, paste, copy_text};
    return &desktop;
}
