/* The pause card, home and their pages. The world stands still while any is open. */
#ifndef APP_SCREENS_MENU_H
#define APP_SCREENS_MENU_H

#include "app/screens/screen.h"
#include "app/screens/text_field.h"
#include "view/ui/pages.h"
#include "view/ui/trail.h"

typedef enum MenuPage {
    MENU_CLOSED,
    MENU_PLAY, /* these four are the tabs of the home screen */
    MENU_LAB,
    MENU_WORK,
    MENU_TOGETHER,
    MENU_PAUSE,
    MENU_FILE, /* these two are about one file of Your work */
    MENU_DELETE,
    MENU_TYPING,
    MENU_BROWSE,
    MENU_LEVEL,
    MENU_SETTINGS,
    MENU_KEYS,
    MENU_PAD,
    MENU_HELP,
    MENU_PAGE_COUNT
} MenuPage;

/* Any page may have these widgets. The ids of its own start from ITEM_OF_PAGE. */
typedef enum MenuItem {
    ITEM_NOTHING,
    ITEM_BACK,
    ITEM_PLACES,
    ITEM_PAGE,   /* index: the page that it opens */
    ITEM_ACTION, /* index: an action, which closes the menu */
    ITEM_OF_PAGE
} MenuItem;

/* A file of Your work, as it is shown. */
typedef struct Thumbnail {
    bool loaded;
    Scene *scene; /* NULL for one that cannot be read */
    Trail trail;
} Thumbnail;

typedef struct WorkPage {
    bool stale; /* the app lists the files again */
    WorkList list;
    Thumbnail *thumbnails;
    WorkFile chosen;
} WorkPage;

/* A page that another was opened from. */
typedef struct MenuStep {
    MenuPage page;
    int focus;
    float scroll;
} MenuStep;

typedef struct Menu {
    MenuPage page;
    Widgets widgets;
    MenuStep steps[4];
    int depth;

    Path chosen; /* what a request's text points to */
    Phrase help;
    Rect picture;   /* of the Level page */
    bool rebinding; /* the next press is the focused action's new button */
    Settings wanted;
    TextField field;
    bool capitals; /* on the keys for typing it */
    WorkPage work;
    Path folder; /* that is being browsed */
    Listing listing;
    bool listed;
} Menu;

/* What one kind of page does. */
typedef struct PageKind {
    /* Adds its widgets, and returns its title. */
    Phrase (*list)(Menu *menu, const Situation *now);
    /* Handles one of the page's own widgets being activated, stepped, slid or asked for its
     * options. */
    Request (*answer)(Menu *menu, const Situation *now, Widget widget, Intent intent);
} PageKind;

extern const PageKind PAUSE_PAGE;                        /* pause_page.c */
extern const PageKind PLAY_PAGE, LAB_PAGE;               /* scene_pages.c */
extern const PageKind WORK_PAGE, FILE_PAGE, DELETE_PAGE; /* work_pages.c */
extern const PageKind TYPING_PAGE;                       /* typing_page.c */
extern const PageKind TOGETHER_PAGE;                     /* together_page.c */
extern const PageKind BROWSE_PAGE;                       /* browse_page.c */
extern const PageKind LEVEL_PAGE;                        /* level_page.c */
extern const PageKind SETTINGS_PAGE, BINDINGS_PAGE;      /* settings_pages.c */

static inline bool menu_is_home(const Menu *menu)
{
    return menu->page >= MENU_PLAY && menu->page <= MENU_TOGETHER;
}

/* menu.c */
void menu_free(Menu *menu);
void menu_free_lists(Menu *menu); /* of files, which are made again when their page opens */
void menu_open(Menu *menu, const Situation *now, MenuPage page);
Request menu_go_back(Menu *menu, const Situation *now);
Phrase menu_refresh(Menu *menu, const Situation *now); /* returns the title */
Request menu_press(Menu *menu, const Situation *now, Press press);
Request menu_point(Menu *menu, const Situation *now, PointerEvent event);

/* Returns the lane for messages. While there is one, it takes the place of the help. */
Rect menu_draw(Menu *menu, const Situation *now, const Frame *frame, bool has_message);

/* menu_parts.c, for the pages. A new page's widgets are listed after the current page's `answer`
 * has returned. */
void menu_close(Menu *menu);
void menu_step_to(Menu *menu, MenuPage page);
void menu_step_back(Menu *menu);
void menu_return_to_work(Menu *menu); /* from a page about one file */
Widget *menu_add(Menu *menu, WidgetKind kind, int id, int index, const char *label,
                 const char *help);
Widget *menu_add_button(Menu *menu, int columns, int id, int index, const char *label,
                        const char *help);
Widget *menu_add_cell(Menu *menu, const Situation *now, int id, int index, const char *label,
                      const char *help);
void menu_add_heading(Menu *menu, const char *label);
void menu_set_value(Widget *widget, const char *value);

/* pause_page.c: the home tab that a button opens from the pause card, or MENU_CLOSED. */
MenuPage pause_shortcut(Button button);

/* scene_pages.c: focuses the open scene's cell, or else the first course with no medal. */
void focus_on_scene(Menu *menu, const Situation *now);

/* work_pages.c */
void work_page_free(WorkPage *page);
void work_page_list(WorkPage *page, const WorkFolder *folder);

/* Reads one picture that is in view and still missing. Returns whether there was one. */
bool work_page_load_picture(Menu *menu, const WorkFolder *folder);

/* typing_page.c: leaves the page, and returns a request with the typed name or number. */
Request menu_finish_typing(Menu *menu);

/* settings_pages.c */
Request menu_rebind(Menu *menu, const Situation *now, Button button);

#endif
