/* How things get in and out on a desktop: by the clipboard alone. */
#include "platform/exchange.h"

#include <SDL.h>

#include "base/text.h"
#include "input/signal.h"
#include "platform/clipboard.h"

/* devices_poll receives it as an SDL_USEREVENT, and frees the copy of the text. */
static void send_signal(SignalKind kind, const char *text)
{
    SDL_Event event = {.user = {.type = SDL_USEREVENT, .code = (Sint32)kind}};
    event.user.data1 = SDL_strdup(text);
    if (SDL_PushEvent(&event) != 1) {
        SDL_free(event.user.data1);
    }
} // NOLINT(clang-analyzer-unix.Malloc): the queue has it

static void copy(const char *code)
{
    if (SDL_SetClipboardText(code) == 0) {
        send_signal(SIGNAL_NEWS,
                    "Copied. Send it to a friend, who pastes it into Leeway to race you.");
    } else {
        send_signal(SIGNAL_WARNING,
                    phrase("The challenge was not copied: %s", SDL_GetError()).text);
    }
}

static void paste(void)
{
    char *text = SDL_GetClipboardText();
    send_signal(SIGNAL_PASTE, text);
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

/* A desktop's user reaches the folders, and a link has no page to open. */
const Exchange *find_exchange(void)
{
    return NULL;
}
