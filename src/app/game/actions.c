/* What each action does, whether a button, the panel or the menu asked for it. */
#include "app/game/app.h"
#include "sim/modes/crowd.h"
#include "view/scenery/scenery.h"

static const int CROWD_SIZES[] = {500, 1000, 2000, 5000, 10000, 20000, 50000, 100000};
static const float ZOOM_STEP = 1.2f;

static void change_drag(App *app, float direction, bool repeat)
{
    const Parameter *drag = parameter_named("drag");
    if (!repeat) {
        edits_begin_gesture(app);
    }
    session_go_live(app);
    const World *world = app_world(app);
    const LwSettings *settings = world_player(world)->settings;
    /* At 0 a ship or a walker would ignore the stick. */
    float least = settings->mover == LW_CONTROLLER ? 0 : lw_min(drag->step, settings->drag);
    float value = roundf((settings->drag + direction * drag->step) * 1e4f) / 1e4f;
    edits_set(app, world_group_of(world, world->state.played), drag, lw_max(value, least));
    app->view.drag_flash = 1;
}

static int nearest_member(const World *world, int group, int other_than)
{
    int nearest = NO_BODY;
    float least = INFINITY;
    for (int i = world->scene->groups[group].first; i < world_group_end(world, group); i++) {
        float distance = lw_distance(world->bodies[i].position, world_player(world)->position);
        if (!world->bodies[i].absent && i != other_than && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* A flock counts as one stop, or getting past it would take a press for every bird. */
static int body_after(const World *world, int body)
{
    int groups = world->scene->group_count;
    for (int step = 1; step <= groups; step++) {
        int found = nearest_member(world, (world_group_of(world, body) + step) % groups, body);
        if (found != NO_BODY) {
            return found;
        }
    }
    return body;
}

static void play_next_body(App *app)
{
    const World *world = app_world(app);
    if (mode_is_contest(world->scene->mode)) {
        app_say(app, "A timed run is played with one body.");
        return;
    }
    int chosen = app_tuned_body(app);
    if (chosen == world->state.played) {
        chosen = body_after(world, chosen);
    }
    app->selected = NO_BODY;
    session_act(app, (Event){.kind = EVENT_CONTROL, .index = chosen});
}

static void select_next(App *app)
{
    const World *world = app_world(app);
    int next = body_after(world, app_tuned_body(app));
    bool back_round = world_group_of(world, next) == world_group_of(world, world->state.played);
    app->selected = back_round ? NO_BODY : next;
    app_say(app, "Selected %s", world_body_name(world, app_tuned_body(app)).text);
}

static void toggle_twin(App *app)
{
    session_go_live(app);
    bool pins = !world_has_twin(app_world(app));
    session_act(app, (Event){.kind = EVENT_TWIN, .index = pins ? TWIN_PIN : TWIN_OFF});
    if (pins) {
        app_say(app, "Pinned. The ghost keeps this tuning while you change yours.");
    }
}

static void swap_with_twin(App *app)
{
    session_go_live(app);
    if (world_has_twin(app_world(app))) {
        edits_swap_with_twin(app);
        app_say(app, "Swapped. You have the ghost's tuning, and it has yours.");
    } else {
        app_say(app, "Pin a twin first, then change the tuning and swap between the two.");
    }
}

static void resize_crowd(App *app, int direction)
{
    const World *world = app_world(app);
    int count = crowd_size(world);
    int wanted = count;
    for (int i = 0; i < LENGTH_OF(CROWD_SIZES) && wanted == count; i++) {
        int size = CROWD_SIZES[direction > 0 ? i : LENGTH_OF(CROWD_SIZES) - 1 - i];
        wanted = (size - count) * direction > 0 ? size : count;
    }
    if (wanted != count) {
        app->selected = NO_BODY;
        session_act(app, (Event){.kind = EVENT_CROWD, .index = wanted});
    }
}

static void do_lab_action(App *app, Action action, bool repeat)
{
    switch (action) {
    case ACTION_DRAG_DOWN:
    case ACTION_DRAG_UP:
        change_drag(app, action == ACTION_DRAG_UP ? 1 : -1, repeat);
        break;
    case ACTION_PANEL:
        app->panel.open ? panel_close(app) : panel_open(app, app->panel.tab);
        break;
    case ACTION_OVERLAY:
        app->view.overlay = !app->view.overlay;
        break;
    case ACTION_INSPECT:
        select_next(app);
        break;
    case ACTION_TWIN:
        toggle_twin(app);
        break;
    case ACTION_SWAP:
        swap_with_twin(app);
        break;
    case ACTION_EDIT:
        app->editor = (RockEditor){.active = !app->editor.active};
        break;
    case ACTION_RESET:
        if (app->editor.active) {
            rock_editor_delete(app);
        }
        break;
    case ACTION_UNDO:
        edits_undo(app);
        break;
    case ACTION_REDO:
        edits_redo(app);
        break;
    case ACTION_SAVE_TUNING:
        saving_save_tuning(app);
        break;
    case ACTION_SAVE_SCENE:
        saving_save_scene(app);
        break;
    default: /* steering is read from what is held, at each tick */
        break;
    }
}

void app_do(App *app, Action action, bool repeat)
{
    Session *session = &app->session;
    switch (action) {
    case ACTION_NEXT_BODY:
        play_next_body(app);
        break;
    case ACTION_REWIND:
        session->rewinding = session_check_rewindable(app);
        session->rewound_for = 0;
        break;
    case ACTION_PAUSE:
        session_toggle_pause(app);
        break;
    case ACTION_STEP:
        session_step(app);
        break;
    case ACTION_SLOW:
        session->slow = !session->slow;
        break;
    case ACTION_RESTART:
        session_restart(app);
        break;
    case ACTION_ZOOM_OUT:
    case ACTION_ZOOM_IN:
        camera_zoom_by(&app->view.camera, action == ACTION_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP,
                       world_bounds(app_world(app)), app->window);
        break;
    case ACTION_FEWER:
    case ACTION_MORE:
        resize_crowd(app, action == ACTION_MORE ? 1 : -1);
        break;
    case ACTION_MENU:
    case ACTION_HELP:
        menu_open(app, action == ACTION_MENU ? MENU_MAIN : MENU_HELP);
        break;
    case ACTION_FULL_SCREEN:
        app->settings.full_screen = !app->settings.full_screen;
        app_save_settings(app);
        break;
    case ACTION_SCREENSHOT:
        app->wants_screenshot = true;
        break;
    default:
        do_lab_action(app, action, repeat);
    }
}
