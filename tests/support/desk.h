/* A person at the game, with no window: keys, a pad and a mouse, and a data folder of their own. */
#ifndef TESTS_DESK_H
#define TESTS_DESK_H

#include "support/headless.h"
#include "support/play.h"
#include "support/scratch.h"

typedef struct Desk {
    Scratch scratch;
    Launch launch;
    Path scene_path;
    Path record_path;
    App *app;
    Device device; /* that press() and tap() use */
} Desk;

static inline void desk_launch(Desk *desk)
{
    desk->app = headless_app(&desk->launch, desk->scratch.folder, lw_vec2(1280, 720));
}

/* `scene` is a bundled name, or the text of a file. The run is recorded. */
static inline Desk *desk_open(const char *scene)
{
    Desk *desk = allocate(1, sizeof *desk);
    desk->scratch = scratch_create();
    desk->launch = launch_default();
    desk->launch.scene = scene;
    if (strchr(scene, '[')) {
        scratch_write(&desk->scratch, "scene.ini", scene);
        desk->scene_path = path_of("%s", desk->scratch.path);
        desk->launch.scene = desk->scene_path.text;
    }
    desk->record_path = path_of("%s/recording.ini", desk->scratch.folder);
    desk->launch.outputs.record = desk->record_path.text;
    desk_launch(desk);
    return desk;
}

static inline void desk_quit(Desk *desk)
{
    Problem problem;
    require(app_destroy(desk->app, &problem), "%s", problem.text);
    desk->app = NULL;
}

static inline void desk_close(Desk *desk)
{
    desk_quit(desk);
    scratch_destroy(&desk->scratch);
    free(desk);
}

/* Closes, and requires that the recording plays back to the very state that the game ended in. */
static inline void desk_close_and_replay(Desk *desk)
{
    const uint64_t hash = world_hash(app_world(desk->app));
    desk_quit(desk);
    Play *play = play_file(desk->record_path.text);
    play_to_end(play);
    assert_int_equal(play->timeline->diverged_tick, -1);
    assert_int_equal(world_hash(play->world), hash);
    play_free(play);
    desk_close(desk);
}

static inline World *world_at(const Desk *desk)
{
    return app_world(desk->app);
}

static inline const LwBody *player_at(const Desk *desk)
{
    return world_player(world_at(desk));
}

static inline int tick_at(const Desk *desk)
{
    return world_at(desk)->state.tick;
}

/* At 60 a second. The last is drawn, which checks its triangles. */
static inline void frames(Desk *desk, int count)
{
    for (int i = 0; i < count; i++) {
        app_update(desk->app, 1.0f / 60);
    }
    headless_draw(desk->app);
}

static inline void signal_button(Desk *desk, const char *name, bool down)
{
    Button button = {desk->device, button_code(desk->device, name)};
    require(button.code, "there is no button named %s", name);
    app_signal(desk->app, &(Signal){.kind = SIGNAL_BUTTON, .button = button, .down = down});
}

static inline void press(Desk *desk, const char *name)
{
    signal_button(desk, name, true);
}

static inline void release(Desk *desk, const char *name)
{
    signal_button(desk, name, false);
}

static inline void tap(Desk *desk, const char *name)
{
    press(desk, name);
    release(desk, name);
}

static inline void hold(Desk *desk, const char *name, int frame_count)
{
    press(desk, name);
    frames(desk, frame_count);
    release(desk, name);
}

static inline void tilt(Desk *desk, int pad, PadAxis axis, float value)
{
    app_signal(desk->app, &(Signal){.kind = SIGNAL_AXIS, .pad = pad, .axis = axis, .value = value});
}

static inline void mouse_move(Desk *desk, LwVec2 pixel)
{
    app_signal(desk->app, &(Signal){.kind = SIGNAL_POINTER, .point = pixel});
}

static inline void mouse_button(Desk *desk, LwVec2 pixel, bool secondary, bool down)
{
    if (down) { /* it lands on what is drawn, and is never half of a double click */
        headless_draw(desk->app);
        desk->app->pointer.guard = 0;
    }
    Signal signal = {.kind = SIGNAL_CLICK, .point = pixel, .secondary = secondary, .down = down};
    app_signal(desk->app, &signal);
}

static inline void click(Desk *desk, LwVec2 pixel, bool secondary)
{
    mouse_button(desk, pixel, secondary, true);
    mouse_button(desk, pixel, secondary, false);
}

static inline void mouse_drag(Desk *desk, LwVec2 from, LwVec2 to)
{
    mouse_button(desk, from, false, true);
    mouse_move(desk, lw_lerp(from, to, 0.5f));
    mouse_move(desk, to);
    mouse_button(desk, to, false, false);
}

static inline void drop_path(Desk *desk, const char *path)
{
    app_signal(desk->app, &(Signal){.kind = SIGNAL_DROP, .text = path});
}

static inline void drop(Desk *desk, const char *name)
{
    drop_path(desk, scratch_path(&desk->scratch, name));
}

/* Where a point of the world is drawn. */
static inline LwVec2 pixel_of(const App *app, LwVec2 point)
{
    const Camera *camera = &app->stage.camera;
    LwVec2 offset =
        lw_scale(lw_sub(point, camera->centre), camera_scale(camera, app->stage.window));
    return lw_add_scaled(offset, app->stage.window, 0.5f);
}

/* The widgets of the menu if it is open, and otherwise the panel's, as they now stand. */
static inline Widgets *open_list(App *app)
{
    const Situation now = app_situation(app);
    if (app->menu.page != MENU_CLOSED) {
        menu_refresh(&app->menu, &now);
        return &app->menu.widgets;
    }
    require(app->panel.open, "neither the menu nor the panel is open");
    panel_refresh(&app->panel, &now);
    return &app->panel.widgets;
}

static inline int row_labelled(App *app, const char *label)
{
    const Widgets *list = open_list(app);
    int row = 0;
    while (row < list->count && strcmp(list->items[row].label, label) != 0) {
        row++;
    }
    require(row < list->count, "no row is labelled \"%s\"", label);
    return row;
}

static inline const Widget *widget_labelled(App *app, const char *label)
{
    const int row = row_labelled(app, label);
    return &open_list(app)->items[row];
}

static inline LwVec2 pixel_in_part(App *app, const char *label, Part part, float share)
{
    const int row = row_labelled(app, label);
    const Widgets *list = open_list(app);
    const Rect area = widget_part_area(&list->items[row], widget_area(list, row), part);
    const LwVec2 point = {area.x + share * area.width, rect_centre(area).y};
    require(widget_at(list, point) == row, "\"%s\" is out of view", label);
    return lw_scale(point, app_situation(app).layout.scale);
}

/* A point some share of the way along a row; on its track if it is a slider. */
static inline LwVec2 pixel_in_row(App *app, const char *label, float share)
{
    return pixel_in_part(
        app, label, widget_labelled(app, label)->kind == WIDGET_SLIDER ? PART_TRACK : PART_BODY,
        share);
}

/* Of a hotspot over play, as it would now be drawn. An index of -1 is any. */
static inline LwVec2 pixel_in_hotspot(App *app, int id, int index, float share)
{
    headless_draw(app);
    for (int i = app->hotspots.count - 1; i >= 0; i--) {
        const Widget *hotspot = &app->hotspots.items[i];
        if (hotspot->id == id && (index < 0 || hotspot->index == index)) {
            const Rect area = widget_part_area(
                hotspot, hotspot->area, hotspot->kind == WIDGET_TRACK ? PART_TRACK : PART_BODY);
            return lw_scale(lw_vec2(area.x + share * area.width, rect_centre(area).y),
                            app_situation(app).layout.scale);
        }
    }
    require(false, "there is no hotspot %d with the index %d", id, index);
}

/* The arrow that leads toward a widget. */
static inline const char *way_to(const Widgets *list, int row)
{
    const Rect from = focused_widget(list)->area;
    const Rect to = list->items[row].area;
    if (from.y != to.y) {
        return from.y < to.y ? "Down" : "Up";
    }
    return from.x < to.x ? "Right" : "Left";
}

static inline void focus_row(Desk *desk, const char *label)
{
    const int row = row_labelled(desk->app, label);
    for (int presses = 0; open_list(desk->app)->focus != row; presses++) {
        require(presses < 100, "\"%s\" cannot be reached", label);
        tap(desk, way_to(open_list(desk->app), row));
    }
}

static inline void choose_row(Desk *desk, const char *label)
{
    focus_row(desk, label);
    tap(desk, desk->device == DEVICE_PAD ? "A" : "Enter");
}

static inline void open_tab(Desk *desk, PanelTab tab)
{
    focus_row(desk, "");
    while (desk->app->panel.tab != tab) {
        tap(desk, "Right");
    }
}

/* From play, by way of the pause card. */
static inline void choose_at_home(Desk *desk, const char *place, const char *label)
{
    tap(desk, desk->device == DEVICE_PAD ? "Start" : "Esc");
    choose_row(desk, place);
    choose_row(desk, label);
}

/* Whether a message on screen contains these words. */
static inline bool is_saying(const App *app, const char *words)
{
    const Toasts *toasts = &app->messages.toasts;
    for (int i = 0; i < MOST_TOASTS; i++) {
        if (toasts->items[i].seconds_left > 0 && strstr(toasts->items[i].text, words)) {
            return true;
        }
    }
    return false;
}

#endif
