/* The menu and its pages. The world stands still while it is open. */
#ifndef APP_GAME_MENU_H
#define APP_GAME_MENU_H

#include "platform/files.h"
#include "view/ui/list.h"

typedef struct App App;

typedef enum MenuPage {
    MENU_CLOSED,
    MENU_MAIN,
    MENU_TIME,
    MENU_SETTINGS,
    MENU_KEYS, /* these two are in the order of Device */
    MENU_PAD,
    MENU_HELP
} MenuPage;

/* What a row stands for. Its index says which one. */
typedef enum MenuRow {
    MENU_ROW_NOTHING,
    MENU_ROW_RESUME,
    MENU_ROW_ACTION,
    MENU_ROW_SCENE,
    MENU_ROW_PAGE,
    MENU_ROW_QUIT,
    MENU_ROW_VOLUME,
    MENU_ROW_DEAD_ZONE,
    MENU_ROW_REDUCED_MOTION,
    MENU_ROW_FULL_SCREEN,
    MENU_ROW_BINDING,
    MENU_ROW_DEFAULT_BINDINGS
} MenuRow;

typedef struct Menu {
    MenuPage page;
    List list;
    bool from_main; /* so that leaving the help goes back to where it was opened */
    bool rebinding; /* the next press is the focused action's new button */
    bool unsaved;   /* a setting has changed */
    Phrase helps[MOST_LISTED];
} Menu;

/* menu.c */
void menu_open(App *app, MenuPage page);
void menu_close(App *app);
void menu_press(App *app, Button button, Action action, bool repeat);
void menu_point(App *app, const Signal *signal);

/* menu_rows.c */
void menu_refresh(App *app);
const char *menu_title(MenuPage page);

#endif
