/* Which buttons a touch screen has just now, and where. */
#include "app/screens/touch.h"
#include "sim/world/gearbox.h"

/* The places under the right thumb. */
typedef enum ButtonSlot {
    SLOT_MAIN,
    SLOT_BESIDE,
    SLOT_ABOVE_LEFT,
    SLOT_ABOVE_RIGHT
} ButtonSlot;

static void seat(ScreenButtons *buttons, const Layout *layout, ButtonSlot place,
                 ScreenButton button)
{
    static const struct {
        LwVec2 from_corner; /* layout units */
        float radius;
    } seats[] = {{{62, 68}, 46}, {{158, 50}, 35}, {{124, 150}, 28}, {{52, 162}, 28}};
    const LwVec2 corner = {rect_right(layout->thumbs), rect_bottom(layout->thumbs)};
    button.centre = lw_sub(corner, seats[place].from_corner);
    button.radius = seats[place].radius;
    buttons->items[buttons->count++] = button;
}

static ScreenButton named(Action action, const char *label, const char *caption)
{
    return (ScreenButton){.action = action, .label = label, .caption = caption};
}

static void add_thumb_buttons(ScreenButtons *buttons, const Situation *now)
{
    static const char *const tools[TOOL_COUNT] = {"rocks", "walls", "boxes", "polygons", "tiles"};
    const Layout *layout = &now->layout;
    const Session *session = now->session;
    const Editor *editor = &now->workbench->editor;
    if (session->timeline->playback) {
        seat(buttons, layout, SLOT_MAIN, named(ACTION_BOOST, "take", "over"));
        seat(buttons, layout, SLOT_BESIDE,
             named(ACTION_PAUSE, session->paused ? "play" : "pause", NULL));
    } else if (editor->active) {
        seat(buttons, layout, SLOT_MAIN, named(ACTION_EDIT, "done", NULL));
        seat(buttons, layout, SLOT_BESIDE, named(ACTION_NEXT_BODY, tools[editor->tool], "tool"));
        seat(buttons, layout, SLOT_ABOVE_LEFT, named(ACTION_UNDO, "undo", NULL));
        seat(buttons, layout, SLOT_ABOVE_RIGHT, named(ACTION_RESET, "delete", NULL));
    } else if (session->paused) {
        seat(buttons, layout, SLOT_MAIN, named(ACTION_PAUSE, "play on", NULL));
    } else if (!run_is_over(&session_world(session)->state.run)) {
        seat(buttons, layout, SLOT_MAIN, named(ACTION_BOOST, "boost", NULL));
        seat(buttons, layout, SLOT_BESIDE, named(ACTION_BRAKE, "brake", NULL));
        if (scene_has_gears(&session->scene)) {
            const float gear =
                gearbox_share(&session->scene, session_world(session)->state.players[0].gear);
            seat(buttons, layout, SLOT_ABOVE_LEFT,
                 (ScreenButton){ACTION_DRAG_DOWN, "glide", .lit = gear == 0,
                                .half_lit = gear > 0 && gear < 1});
            seat(buttons, layout, SLOT_ABOVE_RIGHT,
                 (ScreenButton){ACTION_DRAG_UP, "grip", .lit = gear == 1,
                                .half_lit = gear > 0 && gear < 1});
        }
        /* In any other contest, a stray thumb on these would cost the run its place in the records.
         */
        if (!mode_is_contest(session->scene.mode) && !now->panel_open) {
            seat(buttons, layout, SLOT_ABOVE_LEFT, named(ACTION_DRAG_DOWN, "less", "drag"));
            seat(buttons, layout, SLOT_ABOVE_RIGHT, named(ACTION_DRAG_UP, "more", "drag"));
        }
    }
}

static void add_tools(ScreenButtons *buttons, const Situation *now)
{
    const ScreenButton restart = {.action = ACTION_RESTART, .label = "restart"};
    const ScreenButton vectors = {
        .action = ACTION_OVERLAY, .label = "vectors", .lit = now->stage->overlay != OVERLAY_OFF};
    const ScreenButton tools[] = {mode_is_contest(now->session->scene.mode) ? restart : vectors,
                                  {.action = ACTION_PANEL, .label = "tune", .lit = now->panel_open},
                                  {.action = ACTION_MENU, .label = "menu"}};
    const Rect lane = now->layout.tools;
    for (int i = 0; i < LENGTH_OF(tools); i++) {
        ScreenButton *tool = &buttons->items[buttons->count++];
        *tool = tools[i];
        tool->is_tool = true;
        tool->radius = lane.height / 2;
        tool->centre = lw_vec2(lane.x + lane.height * ((float)i + 0.5f), rect_centre(lane).y);
    }
}

ScreenButtons screen_buttons(const Situation *now)
{
    ScreenButtons buttons = {0};
    if (controls_by_touch(now->controls)) {
        add_thumb_buttons(&buttons, now);
        add_tools(&buttons, now);
    }
    return buttons;
}

Rect thumb_buttons_area(const Situation *now)
{
    const float side = THUMB_ROOM;
    const Rect room = now->layout.thumbs;
    return controls_by_touch(now->controls)
               ? (Rect){rect_right(room) - side, rect_bottom(room) - side, side, side}
               : (Rect){0};
}
