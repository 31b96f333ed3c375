/* Random play for a long time: monkey.c plays, tally.c counts what it reached, and soak.c judges.
 */
#ifndef TESTS_SOAK_H
#define TESTS_SOAK_H

#include "support/headless.h"

typedef struct Monkey {
    App *app;
    LwRandom random;
    const char *folder; /* for the files that it drops on the window */
    bool calm;          /* it only steers, so that a run can reach its end */
} Monkey;

/* What a person might do between two frames. */
void monkey_act(Monkey *monkey);

/* Lets go of everything, and closes the menu. */
void monkey_rest(Monkey *monkey);

/* One act on a page of the menu, or on one that it has led to. */
void monkey_work_page(Monkey *monkey, MenuPage page);
void monkey_work_tab(Monkey *monkey, PanelTab tab);

void tally_start(App *app);

/* Call after each frame that is drawn. */
void tally_frame(void);

/* Lists what has not been reached, one to a line. Returns how many things there are in all. */
int tally_missing(Text *missing);

/* page.c. Call it with the menu closed. */
void put_in_page(App *app, bool in_page);

#endif
