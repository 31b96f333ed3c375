/* The mouse: on the menu, the panel, the timeline bar, and the ground. */
#include "app/game/app.h"
#include "view/scenery/scenery.h"
#include "view/ui/plots.h"

static const float CLICK_TIME = 0.2f; /* s; held for longer, the button steers */
static const float AIM_SLACK = 5;     /* px that the pointer must move for a new route */
static const float PICK_RADIUS = 16;  /* layout units */

static void go_to_pointer(App *app)
{
    LwVec2 point = app_pointer_in_world(app);
    point.x = lw_clamp(roundf(point.x), -FURTHEST_COORDINATE, FURTHEST_COORDINATE);
    point.y = lw_clamp(roundf(point.y), -FURTHEST_COORDINATE, FURTHEST_COORDINATE);
    session_act(app, (Event){.kind = EVENT_GOTO, .vector = point});
}

void app_steer_to_pointer(App *app)
{
    const World *world = app_world(app);
    Pointer *pointer = &app->pointer;
    if (!pointer->steering || !lw_is_zero(world->state.input.stick)) {
        return;
    }
    pointer->steered_for += world->dt;
    /* Among thousands of rocks a route may take many frames to find, so ask less often. */
    float routes_per_second = world->obstacle_count > 1000 ? 2 : 20;
    int interval = max_int((int)(1 / (routes_per_second * world->dt)), 1);
    bool moved = lw_distance(app_pointer_in_world(app), world->state.autopilot.goal) > AIM_SLACK;
    if (pointer->steered_for > CLICK_TIME && moved && world->state.tick % interval == 0) {
        go_to_pointer(app);
    }
}

static void select_under_pointer(App *app)
{
    const World *world = app_world(app);
    LwVec2 point = app_pointer_in_world(app);
    float nearest =
        PICK_RADIUS * app_screen_scale(app) / camera_scale(&app->view.camera, app->window);
    app->selected = NO_BODY;
    for (int i = 0; i < world_twin(world); i++) {
        const LwBody *body = &world->bodies[i];
        float gap = lw_distance(point, body->position) - body->settings->radius;
        if (!body->absent && gap < nearest) {
            nearest = gap;
            app->selected = i == world->state.played ? NO_BODY : i;
        }
    }
}

static bool scrub(App *app, const Signal *signal)
{
    Rect bar = app_timeline_area(app);
    LwVec2 point = app_pointer_on_screen(app);
    if (signal->kind == SIGNAL_CLICK && !signal->secondary) {
        app->pointer.scrubbing = signal->down && rect_contains(bar, point);
    }
    if (app->pointer.scrubbing && bar.width > 0) {
        Rect track = timeline_track(bar);
        float share = lw_clamp((point.x - track.x) / track.width, 0, 1);
        int first = timeline_earliest_tick(app->session.timeline);
        session_seek(app, first + (int)roundf(share * (float)(session_last_tick(app) - first)));
    }
    return app->pointer.scrubbing;
}

static void point_at_ground(App *app, const Signal *signal)
{
    if (signal->kind == SIGNAL_WHEEL) {
        camera_zoom_by(&app->view.camera, powf(1.15f, signal->value), world_bounds(app_world(app)),
                       app->window);
    } else if (signal->kind == SIGNAL_CLICK && signal->down && !signal->secondary) {
        select_under_pointer(app);
    } else if (signal->kind == SIGNAL_CLICK && signal->down && !app->session.timeline->playback) {
        app->pointer.steering = true;
        app->pointer.steered_for = 0;
        go_to_pointer(app);
    }
}

void app_point(App *app, const Signal *signal)
{
    Pointer *pointer = &app->pointer;
    if (signal->kind != SIGNAL_WHEEL) {
        pointer->pixel = signal->point;
    }
    if (signal->kind == SIGNAL_CLICK && !signal->down) {
        pointer->steering &= !signal->secondary;
        pointer->scrubbing = false;
        app->editor.grip = GRIP_NONE;
    }
    bool busy = pointer->scrubbing || app->editor.grip != GRIP_NONE;
    bool on_panel =
        app->panel.open && !busy &&
        (app->panel.list.dragging || app_pointer_on_screen(app).x >= app_free_area(app).width);
    if (app->menu.page != MENU_CLOSED) {
        menu_point(app, signal);
    } else if (on_panel) {
        panel_point(app, signal);
    } else if (!scrub(app, signal) && !(app->editor.active && rock_editor_point(app, signal))) {
        point_at_ground(app, signal);
    }
}
