/* The menu and its pages. The world stands still while it is open. */
#ifndef APP_SCREENS_MENU_H
#define APP_SCREENS_MENU_H

#include "app/screens/ladder_page.h"
#include "app/screens/screen.h"
#include "view/ui/list.h"

typedef enum MenuPage {
    MENU_CLOSED,
    MENU_MAIN,
    MENU_TIME,
    MENU_SETTINGS,
    MENU_KEYS,
    MENU_PAD,
    MENU_HELP,
    MENU_SHARE,
    MENU_LADDER
} MenuPage;

/* What a row stands for. Its index says which one. */
typedef enum MenuRow {
    MENU_ROW_NOTHING,
    MENU_ROW_RESUME,
    MENU_ROW_ACTION,
    MENU_ROW_DEFAULTS,
    MENU_ROW_SCENE,
    MENU_ROW_PAGE,
    MENU_ROW_QUIT,
    MENU_ROW_SHARING,
    MENU_ROW_FILES,
    MENU_ROW_VOLUME,
    MENU_ROW_MUSIC,
    MENU_ROW_DEAD_ZONE,
    MENU_ROW_REDUCED_MOTION,
    MENU_ROW_FULL_SCREEN,
    MENU_ROW_BINDING,
    MENU_ROW_DEFAULT_BINDINGS
} MenuRow;

typedef struct Menu {
    MenuPage page;
    List list;
    Grid grid;      /* the ladder has this in place of the list */
    bool from_main; /* so that leaving the help goes back to where it was opened */
    bool rebinding; /* the next press is the focused action's new button */
    Phrase helps[MOST_ENTRIES];
    Settings wanted;
} Menu;

/* menu.c */
void menu_open(Menu *menu, const Situation *now, MenuPage page);
Request menu_press(Menu *menu, const Situation *now, Press press);
Request menu_point(Menu *menu, const Situation *now, const Signal *signal, LwVec2 point);

/* Returns the lane for messages. While there is one, it takes the place of the row's help. */
Rect menu_draw(Menu *menu, const Situation *now, const Frame *frame, bool has_message);

/* menu_rows.c */
void menu_refresh(Menu *menu, const Situation *now);

/* Whose buttons a page of bindings lists. */
static inline Device menu_device(const Menu *menu)
{
    return menu->page == MENU_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
}

#endif
