/* The home screen's multiplayer tab: the seats, and the games that they can play. */
#include "app/screens/menu.h"

enum {
    ITEM_ARENA = ITEM_OF_PAGE, /* index: in the arenas */
    ITEM_RACE,                 /* index: in the ladder */
    ITEM_PLAYGROUND,           /* index: in the scenes */
    ITEM_SEAT
};

static ButtonName half_key(const Situation *now, SeatKind half, Action action)
{
    return controls_label(now->controls, keyboard_half_key(half, action));
}

static Phrase seat_help(const Situation *now, const Seat *seat)
{
    const SeatKind kind = seat->kind;
    if (kind == SEAT_EMPTY && seats_people(now->lobby) == 0) {
        return phrase("Take a seat, or just choose a game to play it against bots.");
    }
    if (kind == SEAT_EMPTY || kind == SEAT_BOT) {
        return phrase("Choose it for a bot, and again for a stronger one.");
    }
    if (kind == SEAT_PAD) {
        return phrase("%s changes your colour. The shoulder buttons glide and grip.",
                      controls_label(now->controls, (Button){DEVICE_PAD, PAD_Y}).text);
    }
    return phrase("%s boosts and %s brakes. %s and %s glide and grip, and here change your colour.",
                  half_key(now, kind, ACTION_BOOST).text, half_key(now, kind, ACTION_BRAKE).text,
                  half_key(now, kind, ACTION_DRAG_DOWN).text,
                  half_key(now, kind, ACTION_DRAG_UP).text);
}

static Phrase seat_label(const Situation *now, const Seat *seat)
{
    static const char *const bots[SKILL_COUNT] = {"", "Easy bot", "Normal bot", "Hard bot"};
    switch (seat->kind) {
    case SEAT_LEFT_KEYS:
        if (controls_by_touch(now->controls)) {
            return phrase("You");
        }
        return phrase("%s %s %s %s", half_key(now, seat->kind, ACTION_UP).text,
                      half_key(now, seat->kind, ACTION_LEFT).text,
                      half_key(now, seat->kind, ACTION_DOWN).text,
                      half_key(now, seat->kind, ACTION_RIGHT).text);
    case SEAT_RIGHT_KEYS:
        return phrase("Arrow keys");
    case SEAT_PAD:
        return seat->is_lost ? phrase("Pad gone") : phrase("Pad %d", seat->pad + 1);
    case SEAT_BOT:
        return phrase("%s", bots[seat->skill]);
    default:
        return phrase(seats_people(now->lobby) > 0 ? "Add a bot" : "Take a seat");
    }
}

static void add_seats(Menu *menu, const Situation *now)
{
    menu_add_heading(menu, phrase("TAKE A SEAT:  %s ON A PAD,  %s  OR  %s",
                                  controls_label(now->controls, (Button){DEVICE_PAD, PAD_A}).text,
                                  half_key(now, SEAT_LEFT_KEYS, ACTION_BOOST).text,
                                  half_key(now, SEAT_RIGHT_KEYS, ACTION_BOOST).text)
                               .text);
    for (int i = 0; i < MOST_PLAYERS; i++) {
        const Seat *seat = &now->lobby->items[i];
        Widget *cell = menu_add(menu, WIDGET_CELL, ITEM_SEAT, i, seat_label(now, seat).text, "");
        cell->columns = MOST_PLAYERS;
        cell->height = 92;
        cell->has_options = seat->kind != SEAT_EMPTY;
        cell->player = seat->kind == SEAT_EMPTY ? 0 : i + 1;
        cell->colour = seat->colour;
        cell->sign = "+";
        if (menu->widgets.focus == menu->widgets.count - 1) {
            menu->help = seat_help(now, seat);
            cell->help = menu->help.text;
        }
    }
}

static void add_scene(Menu *menu, const Situation *now, int id, int index, const Scene *scene,
                      const char *help)
{
    Widget *cell = menu_add_cell(menu, now, id, index, scene->name, help);
    cell->scene = scene;
    cell->height = lw_min(cell->height, 96);
}

static Phrase list(Menu *menu, const Situation *now)
{
    add_seats(menu, now);
    menu_add_heading(menu, "SUMO, AND THE PLAYGROUND");
    for (int i = 0; i < now->arenas->count; i++) {
        const Scene *arena = &now->arenas->entries[i].scene;
        add_scene(menu, now, ITEM_ARENA, i, arena, arena->about);
    }
    if (now->scenes->count > 0) {
        add_scene(menu, now, ITEM_PLAYGROUND, 0, &now->scenes->entries[0].scene,
                  "Each has a body, drag keys, a gauge and vectors of their own.");
    }
    menu_add_heading(menu, "RACE");
    for (int i = GAMES_OF_THE_DAY; i < now->ladder->count; i++) {
        const Scene *course = &now->ladder->entries[i].scene;
        if (scene_suits_a_race(course)) {
            add_scene(menu, now, ITEM_RACE, i, course,
                      "Whoever falls off the screen gives the leader a point. The finish is worth "
                      "three.");
        }
    }
    return (Phrase){""};
}

static Request answer(Menu *menu, const Situation *now, Widget widget, Intent intent)
{
    if (widget.id == ITEM_SEAT) {
        return request_for(intent.kind == INTENT_OPTIONS ? REQUEST_EMPTY_SEAT : REQUEST_CHANGE_SEAT,
                           widget.index);
    }
    const Catalogue *const lists[] = {now->arenas, now->ladder, now->scenes};
    menu_close(menu);
    return (Request){.kind = REQUEST_PLAY_TOGETHER,
                     .index = widget.id != ITEM_PLAYGROUND,
                     .text = lists[widget.id - ITEM_ARENA]->entries[widget.index].source.name};
}

const PageKind TOGETHER_PAGE = {list, answer};
