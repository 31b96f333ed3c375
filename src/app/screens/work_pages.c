/* Your work, and the pages about one of its files. */
#include <stdlib.h>
#include <string.h>

#include "app/screens/menu.h"
#include "view/scenery/plan.h"

enum {
    ITEM_FILE = ITEM_OF_PAGE, /* index: in the list */
    ITEM_PICK,
    ITEM_BACK_UP,
    ITEM_LINK, /* index: its kind */
    ITEM_OPEN,
    ITEM_RENAME,
    ITEM_SHARE,
    ITEM_DELETE
};

void work_page_free(WorkPage *page)
{
    for (int i = 0; i < page->list.count; i++) {
        if (page->thumbnails[i].scene) {
            scene_free(page->thumbnails[i].scene);
            free(page->thumbnails[i].scene);
        }
    }
    free(page->thumbnails);
    free(page->list.files);
    page->thumbnails = NULL;
    page->list = (WorkList){0};
}

void work_page_list(WorkPage *page, const WorkFolder *folder)
{
    work_page_free(page);
    page->list = work_list(folder, NULL);
    page->thumbnails = allocate(page->list.count, sizeof(Thumbnail));
    page->stale = false;
}

bool work_page_load_picture(Menu *menu, const WorkFolder *folder)
{
    for (int i = 0; menu->page == MENU_WORK && i < menu->widgets.count; i++) {
        const Widget *cell = &menu->widgets.items[i];
        Thumbnail *thumbnail = cell->id == ITEM_FILE ? &menu->work.thumbnails[cell->index] : NULL;
        if (!thumbnail || thumbnail->loaded || widget_visible_area(&menu->widgets, i).height == 0) {
            continue;
        }
        Piece piece;
        Problem told_on_opening;
        thumbnail->loaded = true;
        if (work_read_piece(folder, menu->work.list.files[cell->index].path.text, &piece,
                            &told_on_opening)) {
            plan_reduce(&piece.scene);
            thumbnail->scene = duplicate(&piece.scene, 1, sizeof(Scene));
            thumbnail->trail = trail_measure(&piece.scene.groups[0].tuning.body);
            free(piece.source_tunings);
        }
        return true;
    }
    return false;
}

/* Whether the list has another file of the same kind and series. */
static bool has_sibling(const WorkList *list, const WorkFile *file)
{
    const Phrase series = work_series_of(file->path.text);
    bool found = false;
    for (const WorkFile *other = list->files; other < list->files + list->count && !found;
         other++) {
        found = other != file && other->kind == file->kind &&
                strcmp(work_series_of(other->path.text).text, series.text) == 0;
    }
    return found;
}

/* A note that tells a file from others with the same name, such as "copy 2, ". */
static Phrase note_on(const WorkList *list, const WorkFile *file)
{
    if (file->kind == FILE_SCENE || file->kind == FILE_TUNING) {
        return phrase(file->kind == FILE_SCENE ? "scene, " : "tuning, ");
    }
    return has_sibling(list, file) ? phrase(file->kind == FILE_PIECE ? "copy %d, " : "v%d, ",
                                            work_number_of(file->path.text))
                                   : (Phrase){""};
}

static void add_file(Menu *menu, const Situation *now, int index)
{
    static const char *const helps[] = {
        "Every change is saved as you make it.",
        "A copy that you saved. Changing it makes a new piece of work.",
        "Gives this movement to the body that you are tuning.",
        "A version that was set aside. Changing it makes it the current one."};
    const WorkFile *file = &menu->work.list.files[index];
    const Thumbnail *thumbnail = &menu->work.thumbnails[index];
    Widget *cell = menu_add_cell(menu, now, ITEM_FILE, index, file->name, helps[file->kind]);
    menu_set_value(cell, phrase("%s%s", note_on(&menu->work.list, file).text,
                                moment_text(file->changed, now->time).text)
                             .text);
    if (file->kind == FILE_PIECE && work_is_at_risk(&now->workbench->work)) {
        cell->help = "Saving has failed, so your latest changes last only until you leave. Back up "
                     "has them all.";
    } else if (file->kind == FILE_PIECE && has_sibling(&menu->work.list, file)) {
        cell->help =
            "Two games or tabs changed this, and each kept a copy. The newer is continued.";
    }
    cell->has_options = true;
    cell->height += 15;
    cell->selected = strcmp(file->path.text, now->workbench->work.file.path.text) == 0;
    cell->scene = thumbnail->scene;
    cell->trail = thumbnail->scene && file->kind == FILE_TUNING ? &thumbnail->trail : NULL;
    cell->sign = thumbnail->loaded ? "?" : NULL;
}

/* The current files or the earlier versions, under a heading if there are any. */
static void add_files(Menu *menu, const Situation *now, bool earlier, const char *heading)
{
    for (int i = 0, added = 0; i < menu->work.list.count; i++) {
        if ((menu->work.list.files[i].kind == FILE_EARLIER) == earlier) {
            if (added++ == 0) {
                menu_add_heading(menu, heading);
            }
            add_file(menu, now, i);
        }
    }
}

static Phrase list_work(Menu *menu, const Situation *now)
{
    const int buttons = now->in_page ? 6 : 4;
    const int columns = home_layout(now->layout.size).view.width < 700 ? buttons / 2 : buttons;
    menu_add_button(menu, columns, ITEM_PICK, 0, "Open a file…",
                    "A scene, a tuning, a replay or a level. You can also drop one here.");
    menu_add_button(menu, columns, ITEM_BACK_UP, 0, "Back up",
                    "All of your work, settings, records, ghosts and the streak, as one file.");
    menu_add_button(menu, columns, ITEM_PICK, 1, "Restore a backup…",
                    "Adds what it has to what is here. None of your work is replaced.");
    menu_add_button(menu, columns, ITEM_ACTION, ACTION_SCREENSHOT, "Take a picture",
                    "Of the game, without this menu.");
    if (now->in_page) {
        menu_add_button(menu, columns, ITEM_LINK, LINK_TUNING, "Link to this tuning",
                        "Copies a link. Whoever opens it flies this feel in the playground.");
        menu_add_button(menu, columns, ITEM_LINK, LINK_SCENE, "Link to this scene",
                        "Copies a link, with every tuning and obstacle as they are now.");
    }
    const WorkList *list = &menu->work.list;
    const char *heading = work_is_at_risk(&now->workbench->work)
                              ? "NOT SAVED. BACK UP BEFORE YOU LEAVE"
                              : "NEWEST FIRST   ·   THE DOTS SHARE OR RENAME ONE";
    if (list->count == 0) {
        menu_add_heading(menu, "Nothing yet. Change anything, and it is kept here.");
    }
    add_files(menu, now, false, heading);
    add_files(menu, now, true, "EARLIER VERSIONS");
    return (Phrase){""};
}

static Phrase list_file(Menu *menu, const Situation *now)
{
    (void)now;
    menu_add_button(menu, 2, ITEM_OPEN, 0, "Open", "");
    menu_add_button(menu, 2, ITEM_RENAME, 0, "Rename", "");
    menu_add_button(menu, 2, ITEM_SHARE, 0, "Share as a file",
                    "Puts a copy in your downloads, which anyone can open in Leeway.");
    menu_add_button(menu, 2, ITEM_PAGE, MENU_DELETE, "Delete…", "");
    return phrase("%s", menu->work.chosen.name);
}

static Phrase list_delete(Menu *menu, const Situation *now)
{
    (void)now;
    menu_add_button(menu, 2, ITEM_BACK, 1, "Keep it", "Deleting cannot be undone.");
    menu_add_button(menu, 2, ITEM_DELETE, 0, "Delete for good", "Deleting cannot be undone.");
    return phrase("Delete %s?", menu->work.chosen.name);
}

static Request answer(Menu *menu, const Situation *now, Widget widget, Intent intent)
{
    WorkFile *chosen = &menu->work.chosen;
    *chosen = widget.id == ITEM_FILE ? menu->work.list.files[widget.index] : *chosen;
    if (intent.kind == INTENT_OPTIONS) {
        menu_step_to(menu, MENU_FILE);
    }
    switch (intent.kind == INTENT_ACTIVATE ? widget.id : ITEM_NOTHING) {
    case ITEM_FILE:
    case ITEM_OPEN:
        menu_close(menu);
        return (Request){.kind = REQUEST_LOAD, .text = chosen->path.text};
    case ITEM_PICK:
        if (!now->in_page) {
            menu_step_to(menu, MENU_BROWSE);
        }
        return (Request){.kind = now->in_page ? REQUEST_PICK_FILE : REQUEST_NOTHING};
    case ITEM_BACK_UP:
        return (Request){.kind = REQUEST_BACK_UP};
    case ITEM_LINK:
        return request_for(REQUEST_COPY_LINK, widget.index);
    case ITEM_RENAME:
        menu->field = field_start("Name", chosen->name, false);
        menu_step_to(menu, MENU_TYPING);
        break;
    case ITEM_SHARE:
    case ITEM_DELETE:
        menu_return_to_work(menu);
        return (Request){.kind = widget.id == ITEM_SHARE ? REQUEST_SHARE_FILE : REQUEST_DELETE_FILE,
                         .file = chosen};
    default:
        break;
    }
    return (Request){0};
}

const PageKind WORK_PAGE = {list_work, answer};
const PageKind FILE_PAGE = {list_file, answer};
const PageKind DELETE_PAGE = {list_delete, answer};
