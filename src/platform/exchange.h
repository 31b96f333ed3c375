/* How things get in and out of a game that lives in a web page, where the user sees no folders. */
#ifndef PLATFORM_EXCHANGE_H
#define PLATFORM_EXCHANGE_H

#include <stdbool.h>

typedef struct Exchange {
    /* Hands the user a file, or a folder as a zip. */
    void (*download)(const char *path);

    /* What is picked arrives as a drop. */
    void (*pick_file)(void);

    /* `kind` is a lower-case word. Opening the link gives a signal with that kind and text. The
     * page says how it went, by a signal too. */
    void (*copy_link)(const char *kind, const char *text);
    /* What a reload should open: a bundled name or a path, which comes back as a drop. Until this
     * is called, it is whatever link the page's address holds. */
    void (*note_place)(const char *place);

    /* While one is open, the browser's Back comes as a signal, and does not leave the page. */
    void (*note_menu)(bool open);
} Exchange;

/* NULL on a desktop. */
const Exchange *find_exchange(void);

#endif
