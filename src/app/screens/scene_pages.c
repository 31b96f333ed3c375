/* The home screen's tabs of bundled scenes: Play, with the player's medals, and Lab. */
#include "app/screens/menu.h"
#include "sim/modes/contest.h"

enum {
    ITEM_COURSE = ITEM_OF_PAGE, /* index: in the ladder */
    ITEM_SCENE,                 /* index: in the scenes */
    ITEM_PASTE
};

static Phrase result_of(const Scene *scene, const Record *record)
{
    return phrase("%s", scene->mode->scoring == SCORING_TIME
                            ? time_text(scene->medals, record->best, 2).text
                            : number_fixed(record->best, 0).text);
}

static Widget *add_scene(Menu *menu, const Situation *now, int id, int index)
{
    const Document *entry = &(id == ITEM_COURSE ? now->ladder : now->scenes)->entries[index];
    const Scene *scene = &entry->scene;
    Widget *cell = menu_add_cell(menu, now, id, index, scene->name, scene->about);
    cell->scene = scene;
    cell->has_medal = mode_is_contest(scene->mode);
    if (!cell->has_medal) {
        return cell;
    }
    const RecordName name = bundled_record_name(&entry->source);
    const Record *best = records_find(&now->profile->records, name.text, false);
    const Record *modified = records_find(&now->profile->records, name.text, true);
    if (best) {
        cell->medal = best->medal;
        menu_set_value(cell, result_of(scene, best).text);
    }
    if (modified && menu->widgets.focus == menu->widgets.count - 1) {
        menu->help = phrase("%s Best when tuned or assisted: %s.", scene->about,
                            result_of(scene, modified).text);
        cell->help = menu->help.text;
    }
    return cell;
}

static void add_games_of_the_day(Menu *menu, const Situation *now)
{
    const Streak *streak = &now->profile->streak;
    Phrase heading = phrase("TODAY, %s", day_text(now->ladder->day).text);
    if (streak->longest > 0) {
        const int days = streak_length(streak, now->time);
        heading = phrase("%s   ·   STREAK %d, LONGEST %d", heading.text, days,
                         max_int(days, streak->longest));
    }
    menu_add_heading(menu, heading.text);
    for (int i = 0; i < min_int(GAMES_OF_THE_DAY, now->ladder->count); i++) {
        Widget *cell = add_scene(menu, now, ITEM_COURSE, i);
        string_copy(cell->label, sizeof cell->label, i == 0 ? "Daily course" : cell->scene->name);
    }
}

/* Reduces the cells' height so that all fit without scrolling, unless they would be too short. */
static void fit_cells(Menu *menu, const Situation *now)
{
    const float lowest = 66;
    Widgets *widgets = &menu->widgets;
    const Widget *last = &widgets->items[widgets->count - 1];
    float rows = 0;
    for (int i = 0; i < widgets->count; i++) {
        rows += widgets->items[i].kind == WIDGET_HEADING ? 6 / (float)last->columns : 0;
    }
    const float fitting =
        last->height - (widgets_height(widgets) - home_layout(now->layout.size).view.height) / rows;
    for (int i = 0; fitting >= lowest && i < widgets->count; i++) {
        Widget *cell = &widgets->items[i];
        cell->height = cell->kind == WIDGET_CELL ? lw_min(cell->height, fitting) : cell->height;
    }
}

static Phrase list_play(Menu *menu, const Situation *now)
{
    static const char *const chapters[THEME_COUNT] = {
        "COURSES", "SHALLOWS   ·   the ship", "FOUNDRY   ·   the car", "GLACIER   ·   the runner",
        "HIVE   ·   the horde"};
    const Catalogue *ladder = now->ladder;
    add_games_of_the_day(menu, now);
    for (int i = GAMES_OF_THE_DAY; i < ladder->count; i++) {
        const Theme theme = ladder->entries[i].scene.theme;
        if (i == GAMES_OF_THE_DAY || theme != ladder->entries[i - 1].scene.theme) {
            menu_add_heading(menu, phrase("%s%s", i == GAMES_OF_THE_DAY ? "THE LADDER   ·   " : "",
                                          chapters[theme])
                                       .text);
        }
        add_scene(menu, now, ITEM_COURSE, i);
    }
    menu_add_heading(menu, "GRAZE, THE TRIALS, AND A FRIEND'S CHALLENGE");
    for (int i = 0; i < now->scenes->count; i++) {
        const Document *entry = &now->scenes->entries[i];
        if (mode_is_contest(entry->scene.mode) && !entry->source.day) {
            add_scene(menu, now, ITEM_SCENE, i);
        }
    }
    menu_add_cell(menu, now, ITEM_PASTE, 0, "Paste a challenge",
                  "Race a friend's run from its code. To make your own, finish a course and choose "
                  "Challenge.")
        ->sign = "→→→";
    fit_cells(menu, now);
    return (Phrase){""};
}

static Phrase list_lab(Menu *menu, const Situation *now)
{
    const Rect view = home_layout(now->layout.size).view;
    for (int i = 0; i < now->scenes->count; i++) {
        if (!mode_is_contest(now->scenes->entries[i].scene.mode)) {
            Widget *cell = add_scene(menu, now, ITEM_SCENE, i);
            const float rows = view.width < view.height ? 3 : 2;
            cell->columns = view.width < view.height ? 2 : 3;
            cell->height = lw_min((view.height + 8) / rows - 8, view.width / (float)cell->columns);
        }
    }
    return (Phrase){""};
}

void focus_on_scene(Menu *menu, const Situation *now)
{
    Widgets *widgets = &menu->widgets;
    const Source *source = &now->session->source;
    for (int i = widgets->count - 1; i >= 0; i--) {
        const Widget *cell = &widgets->items[i];
        if (cell->id == ITEM_COURSE && cell->index >= GAMES_OF_THE_DAY &&
            cell->medal == MEDAL_NONE) {
            widgets->focus = i;
        }
    }
    if (!widgets_focus_on(widgets, ITEM_COURSE, catalogue_find(now->ladder, source))) {
        widgets_focus_on(widgets, ITEM_SCENE, catalogue_find(now->scenes, source));
    }
    widgets_show_focus(widgets);
}

static Request answer(Menu *menu, const Situation *now, Widget widget, Intent intent)
{
    (void)intent;
    if (widget.id == ITEM_PASTE) {
        return (Request){.kind = REQUEST_PASTE_CHALLENGE};
    }
    menu_close(menu);
    return widget.id == ITEM_COURSE
               ? request_for(REQUEST_OPEN_COURSE, widget.index)
               : (Request){.kind = REQUEST_OPEN_BUNDLED,
                           .text = now->scenes->entries[widget.index].source.name};
}

const PageKind PLAY_PAGE = {list_play, answer};
const PageKind LAB_PAGE = {list_lab, answer};
