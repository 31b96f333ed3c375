/* Counts what the game was really made to do, as against what the monkey meant to do. */
#include "sim/export/export.h"
#include "soak/soak.h"

enum {
    ITEMS_A_PAGE = 32,
    MOST_KINDS = MENU_PAGE_COUNT * ITEMS_A_PAGE /* of anything that is counted */
};

typedef enum Topic {
    ACTIONS,
    EVENTS,
    MENU_PAGES,
    MENU_ROWS,
    PANEL_TABS_SEEN,
    PANEL_ROWS,
    EXPORTS,
    MODES,
    RESULTS,
    STATES,
    TOPIC_COUNT
} Topic;

static const char *const STATE_NAMES[] = {"paused",         "slow",
                                          "rewinding",      "scrubbing",
                                          "playback",       "twin",
                                          "typing",         "rebinding",
                                          "overlay",        "selection",
                                          "editing",        "steering by pointer",
                                          "racing a medal", "racing a challenge"};

static App *watched;
static bool reached[TOPIC_COUNT][MOST_KINDS];
static bool offered[MOST_KINDS]; /* the menu's own widgets, by page and id */

static void note(Topic topic, int kind, bool happened)
{
    insist(kind >= 0 && kind < MOST_KINDS, "%d is too many to count", kind);
    reached[topic][kind] |= happened;
}

static Intent note_intent(const Widgets *list, Intent intent)
{
    const Widget *row = &list->items[list->focus];
    bool worked = intent.kind != INTENT_NONE && intent.kind != INTENT_FOCUS;
    bool in_menu = list == &watched->menu.widgets;
    for (int i = 0; in_menu && i < list->count; i++) {
        offered[(int)watched->menu.page * ITEMS_A_PAGE + list->items[i].id] |=
            list->items[i].id >= ITEM_OF_PAGE;
    }
    if (list == &watched->hotspots) {
        return intent;
    }
    note(in_menu ? MENU_ROWS : PANEL_ROWS,
         row->id + (in_menu ? (int)watched->menu.page * ITEMS_A_PAGE : 0), worked);
    if (!in_menu && row->id == PANEL_EXPORT) {
        note(EXPORTS, row->index, intent.kind == INTENT_ACTIVATE);
    }
    return intent;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void __real_app_do(App *app, Action action);
void __real_world_apply(World *world, const Event *event);
Intent __real_widgets_navigate(Widgets *list, Navigation navigation);
Intent __real_widgets_point(Widgets *list, PointerEvent event);

void __wrap_app_do(App *app, Action action)
{
    note(ACTIONS, (int)action, true);
    __real_app_do(app, action);
}

void __wrap_world_apply(World *world, const Event *event)
{
    note(EVENTS, (int)event->kind, true);
    __real_world_apply(world, event);
}

Intent __wrap_widgets_navigate(Widgets *list, Navigation navigation)
{
    return note_intent(list, __real_widgets_navigate(list, navigation));
}

Intent __wrap_widgets_point(Widgets *list, PointerEvent event)
{
    return note_intent(list, __real_widgets_point(list, event));
}
/* NOLINTEND(bugprone-reserved-identifier) */

void tally_start(App *app)
{
    watched = app;
}

void tally_frame(void)
{
    const App *app = watched;
    const Session *session = &app->session;
    const World *world = app_world(app);
    note(MENU_PAGES, (int)app->menu.page, true);
    note(PANEL_TABS_SEEN, (int)app->panel.tab, app->panel.open);
    for (int i = 0; i < mode_count(); i++) {
        bool playing = world->scene->mode ? world->scene->mode == mode_at(i)
                                          : same_word(mode_at(i)->name, "free");
        note(MODES, i, playing && !session->timeline->playback);
        note(RESULTS, i, playing && run_is_over(&world->state.run));
    }
    const bool states[LENGTH_OF(STATE_NAMES)] = {
        session->paused,
        session->slow,
        session->rewinding,
        is_scrubbing(&app->hotspots),
        session->timeline->playback,
        world_has_twin(world),
        app->panel.field.active,
        app->menu.rebinding,
        app->stage.overlay == OVERLAY_DETAIL,
        app->workbench.selected >= 0,
        app->workbench.editor.active,
        app->pointer.steering,
        app->opponent.rival.has_result && !app->opponent.is_challenger,
        app->opponent.rival.has_result && app->opponent.is_challenger};
    for (int i = 0; i < LENGTH_OF(states); i++) {
        note(STATES, i, states[i]);
    }
}

static bool can_be_reached(Topic topic, int kind)
{
    if (topic == EVENTS) { /* no control makes these */
        return kind != EVENT_FORCE && kind != EVENT_PLACE && kind != EVENT_IMPULSE &&
               kind != EVENT_CHECK;
    }
    if (topic == MENU_ROWS) {
        return offered[kind];
    }
    return topic != RESULTS || mode_is_contest(mode_at(kind));
}

int tally_missing(Text *missing)
{
    const struct {
        const char *name;
        int first, last;
    } topics[TOPIC_COUNT] = {
        [ACTIONS] = {"Action", 0, ACTION_COUNT - 1},
        [EVENTS] = {"EventKind", 0, EVENT_SHIFT},
        [MENU_PAGES] = {"MenuPage", MENU_PLAY, MENU_PAGE_COUNT - 1},
        [MENU_ROWS] = {"32 x page + item", 0, MOST_KINDS - 1},
        [PANEL_TABS_SEEN] = {"PanelTab", 0, TAB_COUNT - 1},
        [PANEL_ROWS] = {"PanelRow", PANEL_TABS, PANEL_EXPORT},
        [EXPORTS] = {"export target", 0, export_targets().count - 1},
        [MODES] = {"live play of mode", 0, mode_count() - 1},
        [RESULTS] = {"result of mode", 0, mode_count() - 1},
        [STATES] = {"state", 0, LENGTH_OF(STATE_NAMES) - 1},
    };
    int total = 0;
    text_clear(missing);
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        for (int kind = topics[topic].first; kind <= topics[topic].last; kind++) {
            total += can_be_reached(topic, kind);
            if (can_be_reached(topic, kind) && !reached[topic][kind]) {
                text_printf(missing, "%s %d %s\n", topics[topic].name, kind,
                            topic == STATES ? STATE_NAMES[kind] : "");
            }
        }
    }
    return total;
}
