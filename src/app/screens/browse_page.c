/* Choosing a file on a desktop, where SDL has no dialog for it. */
#include <stdlib.h>
#include <string.h>

#include "app/screens/menu.h"

enum {
    ITEM_UP = ITEM_OF_PAGE,
    ITEM_ENTRY /* index: in the listing */
};

static bool may_open(const ListedFile *file)
{
    static const char *const extensions[] = {".ini", ".csv",  ".tsv", ".tmx",
                                             ".tmj", ".json", ".ldtk"};
    const char *extension = strrchr(file->stem, '.');
    return file->is_folder || starts_with(file->stem, "leeway-backup") ||
           (extension && find_name(NAMES_OF(extensions), extension) >= 0);
}

static void enter(Menu *menu, Path folder)
{
    free(menu->listing.files);
    menu->folder = folder;
    menu->listed = true;
    menu->listing = list_folder(path_of("%s/", folder.text).text);
    menu->widgets.focus = 0;
    menu->widgets.scroll = 0;
}

static Path parent_of(const Path *folder)
{
    return path_of("%.*s", max_int((int)(path_last_part(folder->text) - folder->text) - 1, 0),
                   folder->text);
}

static Phrase list(Menu *menu, const Situation *now)
{
    if (!menu->listed) {
        enter(menu, menu->folder.text[0] ? menu->folder : *now->home_folder);
    }
    menu_add(menu, WIDGET_ROW, ITEM_UP, 0, "Up one folder", menu->folder.text)->disabled =
        path_last_part(menu->folder.text) == menu->folder.text ||
        !*path_last_part(menu->folder.text);
    for (int i = 0; i < menu->listing.count; i++) {
        const ListedFile *file = &menu->listing.files[i];
        if (may_open(file)) {
            Widget *row = menu_add(menu, WIDGET_ROW, ITEM_ENTRY, i, file->stem, menu->folder.text);
            menu_set_value(row, file->is_folder ? "folder" : "");
        }
    }
    return phrase("Open a file");
}

static Request answer(Menu *menu, const Situation *now, Widget widget, Intent intent)
{
    (void)now;
    (void)intent;
    const ListedFile *file = widget.id == ITEM_ENTRY ? &menu->listing.files[widget.index] : NULL;
    menu->chosen =
        file ? path_of("%s/%s", menu->folder.text, file->stem) : parent_of(&menu->folder);
    if (!file || file->is_folder) {
        enter(menu, menu->chosen);
        return (Request){0};
    }
    menu_close(menu);
    return (Request){.kind = REQUEST_LOAD, .text = menu->chosen.text};
}

const PageKind BROWSE_PAGE = {list, answer};
