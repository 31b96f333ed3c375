/* What a touch screen shows just now, and where: its buttons and its stick. */
#include "app/screens/touch.h"
#include "sim/world/gearbox.h"

/* Adds a button in the next slot under the right thumb: the main one, one beside it, two above. */
static void add(ScreenButtons *buttons, const Layout *layout, ScreenButton button)
{
    static const struct {
        LwVec2 from_corner; /* layout units */
        float radius;
    } places[] = {{{62, 68}, 46}, {{158, 50}, 35}, {{124, 150}, 28}, {{52, 162}, 28}};
    if (buttons->count == LENGTH_OF(places)) {
        give_up("there is no place for a fifth button under the thumb");
    }
    const LwVec2 corner = {rect_right(layout->thumbs), rect_bottom(layout->thumbs)};
    button.centre = lw_sub(corner, places[buttons->count].from_corner);
    button.radius = places[buttons->count].radius;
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
        add(buttons, layout, named(ACTION_BOOST, "take", "over"));
        add(buttons, layout, named(ACTION_PAUSE, session->paused ? "play" : "pause", NULL));
    } else if (editor->active) {
        add(buttons, layout, named(ACTION_EDIT, "done", NULL));
        add(buttons, layout, named(ACTION_NEXT_BODY, tools[editor->tool], "tool"));
        add(buttons, layout, named(ACTION_UNDO, "undo", NULL));
        add(buttons, layout, named(ACTION_RESET, "delete", NULL));
    } else if (session->paused) {
        add(buttons, layout, named(ACTION_PAUSE, "play on", NULL));
    } else if (!run_is_over(&session_world(session)->state.run)) {
        add(buttons, layout, named(ACTION_BOOST, "boost", NULL));
        add(buttons, layout, named(ACTION_BRAKE, "brake", NULL));
        if (scene_has_gears(&session->scene)) {
            const Player *player = &session_world(session)->state.players[touched_seat(now)];
            const float gear = gearbox_share(&session->scene, player->gear);
            const bool between = gear > 0 && gear < 1;
            add(buttons, layout,
                (ScreenButton){ACTION_DRAG_DOWN, "glide", .lit = gear == 0, .half_lit = between});
            add(buttons, layout,
                (ScreenButton){ACTION_DRAG_UP, "grip", .lit = gear == 1, .half_lit = between});
        } else if (!mode_is_contest(session->scene.mode) && !now->panel_open) {
            /* No drag buttons in a contest: a stray tap would mark the run as tuned. */
            add(buttons, layout, named(ACTION_DRAG_DOWN, "less", "drag"));
            add(buttons, layout, named(ACTION_DRAG_UP, "more", "drag"));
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

static bool can_steer(const Situation *now)
{
    const Session *session = now->session;
    return !session->timeline->playback && !session->paused && !now->workbench->editor.active &&
           !run_is_over(&session_world(session)->state.run);
}

Rect resting_stick_area(const Situation *now)
{
    const Rect room = now->layout.thumbs;
    const LwVec2 centre = {room.x + 84, rect_bottom(room) - 80};
    return controls_by_touch(now->controls) && can_steer(now)
               ? rect_around(centre, THUMB_STICK_RADIUS)
               : (Rect){0};
}

void touch_draw(const Touch *touch, const Situation *now, const Frame *frame)
{
    const int stick = find_role(touch, ROLE_STICK);
    if (stick >= 0) {
        draw_thumb_stick(&frame->screen, touch->fingers[stick].centre, now->controls->thumbs.stick,
                         true);
    } else if (frame->stick.width > 0) {
        draw_thumb_stick(&frame->screen, rect_centre(frame->stick), lw_vec2(0, 0), false);
    }
    const ScreenButtons buttons = screen_buttons(now);
    for (int i = 0; i < buttons.count; i++) {
        const ScreenButton *button = &buttons.items[i];
        draw_screen_button(frame, button);
        if (button->is_tool) {
            add_hotspot(frame, rect_around(button->centre, button->radius), button->action, 1);
        }
    }
}
