/* How a challenge gets in and out. Each call is answered by a signal. */
#ifndef PLATFORM_CLIPBOARD_H
#define PLATFORM_CLIPBOARD_H

typedef struct Clipboard {
    /* In a web page it goes as a link. News or a warning follows. */
    void (*copy)(const char *code);

    /* Requests the clipboard's text, which arrives as SIGNAL_PASTE. */
    void (*paste)(void);

    /* Copies plain text, with no signal in reply. Unused in a web page, where downloads cannot
     * fail. */
    void (*copy_text)(const char *text);
} Clipboard;

const Clipboard *find_clipboard(void);

#endif
