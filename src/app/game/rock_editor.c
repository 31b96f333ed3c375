#include "app/game/app.h"

static const float RIM_WIDTH = 9;   /* layout units either side of the edge */
static const float NEW_RADIUS = 50; /* px */
static const float SMALLEST = 4;    /* px */

static float rim_width(const App *app)
{
    return RIM_WIDTH * app_screen_scale(app) / camera_scale(&app->view.camera, app->window);
}

/* The smallest under the pointer, so that one inside another can be reached; or -1. */
static int hovered_rock(const App *app)
{
    const World *world = app_world(app);
    LwVec2 point = app_pointer_in_world(app);
    float rim = rim_width(app);
    int found = -1;
    for (int i = 0; i < world->obstacle_count; i++) {
        const Obstacle *rock = &world->obstacles[i];
        if (rock->radius > 0 && lw_distance(point, rock->centre) < rock->radius + rim &&
            (found < 0 || rock->radius < world->obstacles[found].radius)) {
            found = i;
        }
    }
    return found;
}

static bool is_on_rim(const App *app, const Obstacle *rock)
{
    float inner = lw_max(rock->radius - rim_width(app), 0.6f * rock->radius);
    return lw_distance(app_pointer_in_world(app), rock->centre) > inner;
}

static float whole_coordinate(float value)
{
    return lw_clamp(roundf(value), -FURTHEST_COORDINATE, FURTHEST_COORDINATE);
}

static void set_rock(App *app, int index, LwVec2 centre, float radius)
{
    Event change = {
        .kind = EVENT_ROCK,
        .index = index,
        .vector = {whole_coordinate(centre.x), whole_coordinate(centre.y)},
        .amount = radius > 0 ? lw_clamp(roundf(radius), SMALLEST, LARGEST_OBSTACLE) : 0,
    };
    edits_apply(app, &change, 1);
}

void rock_editor_delete(App *app)
{
    int index = hovered_rock(app);
    if (index >= 0) {
        edits_begin_gesture(app);
        set_rock(app, index, app_world(app)->obstacles[index].centre, 0);
        app->editor.grip = GRIP_NONE;
    }
}

static void take_hold(App *app)
{
    RockEditor *editor = &app->editor;
    session_go_live(app);
    edits_begin_gesture(app);
    const World *world = app_world(app);
    editor->rock = hovered_rock(app);
    if (editor->rock >= 0) {
        const Obstacle *rock = &world->obstacles[editor->rock];
        editor->grip = is_on_rim(app, rock) ? GRIP_RIM : GRIP_MOVE;
        editor->offset = lw_sub(rock->centre, app_pointer_in_world(app));
    } else if (world->obstacle_count < MOST_OBSTACLES) {
        editor->rock = world->obstacle_count;
        editor->grip = GRIP_NEW;
        set_rock(app, editor->rock, app_pointer_in_world(app), NEW_RADIUS);
    } else {
        app_say(app, "A scene holds %d obstacles at most.", MOST_OBSTACLES);
    }
}

static void drag(App *app)
{
    RockEditor *editor = &app->editor;
    if (editor->rock >= app_world(app)->obstacle_count) {
        return; /* rewound to before it was made */
    }
    Obstacle rock = app_world(app)->obstacles[editor->rock];
    LwVec2 point = app_pointer_in_world(app);
    float reach = lw_distance(point, rock.centre);
    if (editor->grip == GRIP_NEW && reach > rim_width(app)) {
        editor->grip = GRIP_RIM;
    }
    if (editor->grip == GRIP_MOVE) {
        set_rock(app, editor->rock, lw_add(point, editor->offset), rock.radius);
    } else if (editor->grip == GRIP_RIM) {
        set_rock(app, editor->rock, rock.centre, lw_max(reach, SMALLEST));
    }
}

bool rock_editor_point(App *app, const Signal *signal)
{
    RockEditor *editor = &app->editor;
    if (signal->kind == SIGNAL_WHEEL) {
        int index = hovered_rock(app);
        if (index >= 0) {
            Obstacle rock = app_world(app)->obstacles[index];
            edits_begin_gesture(app);
            float change = signal->value * lw_max(0.08f * rock.radius, 1);
            set_rock(app, index, rock.centre, lw_max(rock.radius + change, SMALLEST));
        }
        return index >= 0;
    }
    if (signal->kind == SIGNAL_POINTER && editor->grip != GRIP_NONE) {
        drag(app);
    } else if (signal->kind == SIGNAL_CLICK && !signal->down) {
        editor->grip = GRIP_NONE;
    } else if (signal->kind == SIGNAL_CLICK && signal->secondary) {
        rock_editor_delete(app);
    } else if (signal->kind == SIGNAL_CLICK) {
        take_hold(app);
    }
    return true;
}

void rock_editor_draw(const App *app, const Frame *frame)
{
    const Canvas *ground = &frame->ground;
    const float unit = frame_unit(frame);
    const RockEditor *editor = &app->editor;
    int index = editor->grip != GRIP_NONE ? editor->rock : hovered_rock(app);
    LwVec2 pointer = app_pointer_in_world(app);
    if (index < 0 || index >= frame->world->obstacle_count) {
        draw_dashed_ring(ground, pointer, NEW_RADIUS, 0, 1.3f * unit, fade(AMBER, 0.5f));
        return;
    }
    const Obstacle *rock = &frame->world->obstacles[index];
    bool resizing = editor->grip == GRIP_NONE ? is_on_rim(app, rock) : editor->grip != GRIP_MOVE;
    draw_disc(ground, rock->centre, rock->radius, light(AMBER, resizing ? 0.03f : 0.1f));
    draw_ring(ground, rock->centre, rock->radius, (resizing ? 4 : 1.8f) * unit, AMBER);
    TextStyle style = {.size = 13 * unit, .colour = AMBER, .align = ALIGN_CENTRE, .bold = true};
    LwVec2 above = {rock->centre.x, rock->centre.y - rock->radius - 14 * unit};
    draw_text(ground, above, phrase("radius %s", number_text(rock->radius).text).text, style);
}
