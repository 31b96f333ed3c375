/* How a challenge gets in and out. Each call is answered by a signal. */
#ifndef PLATFORM_CLIPBOARD_H
#define PLATFORM_CLIPBOARD_H

typedef struct Clipboard {
    /* In a web page it goes as a link. News or a warning follows. */
    void (*copy)(const char *code);

    /* What the user has copied follows as a paste. */
    void (*paste)(void);

    /* As it is, and with no answer. A page never needs it, since a download cannot fail. */
    void (*copy_text)(const char *text);
} Clipboard;

const Clipboard *find_clipboard(void);

#endif
