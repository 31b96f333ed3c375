/* Which layers of a map are solid, and which of its levels is open. */
#include "app/screens/menu.h"

enum {
    ITEM_LEVEL = ITEM_OF_PAGE,
    ITEM_SWITCH, /* index: of the map */
    ITEM_PLAY
};

static Phrase list(Menu *menu, const Situation *now)
{
    const MapSummary *map = workbench_source(now->workbench)->map;
    const bool asks = map && map->question.text[0];
    const char *help =
        asks ? "The file does not make plain what blocks the way. Switch on what does."
             : "What is switched on is solid. Your choice is kept with your work.";
    if (map && map->level_count > 1) {
        Widget *level = menu_add(menu, WIDGET_CHOICE, ITEM_LEVEL, 0, map->levels[map->level],
                                 "The levels of this project.");
        menu_set_value(level, phrase("%d of %d", map->level + 1, map->level_count).text);
    }
    menu_add(menu, WIDGET_HEADING, ITEM_NOTHING, 0,
             map && map->is_csv ? "SOLID VALUES" : "SOLID LAYERS", "");
    for (int i = 0; map && i < map->switch_count; i++) {
        const MapSwitch *each = &map->switches[i];
        if (each->count > 0) {
            const Phrase label =
                phrase("%s  ·  %s %s%s", each->name, number_grouped(each->count).text, each->noun,
                       each->count == 1 ? "" : "s");
            menu_add(menu, WIDGET_SWITCH, ITEM_SWITCH, i, label.text, help)->selected = each->solid;
        }
    }
    menu_add_button(menu, 1, ITEM_PLAY, 0, "Play", "Back to the game.");
    return phrase(asks ? "What is solid in %s?" : "Level: %s", now->session->source.name);
}

static Request answer(Menu *menu, const Situation *now, Widget widget, Intent intent)
{
    const MapSummary *map = workbench_source(now->workbench)->map;
    if (widget.id == ITEM_PLAY) {
        menu_close(menu);
        return (Request){.kind = REQUEST_RESUME};
    }
    const int step = intent.amount < 0 ? map->level_count - 1 : 1;
    return widget.id == ITEM_LEVEL
               ? request_for(REQUEST_CHOOSE_LEVEL, (map->level + step) % map->level_count)
               : request_for(REQUEST_TURN_SWITCH, widget.index);
}

const PageKind LEVEL_PAGE = {list, answer};
