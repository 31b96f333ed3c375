#include "view/ui/thumbs.h"

#include "view/modes/mode_view.h"

static const float STROKE = 1.8f;

static void draw_icon(const Canvas *screen, Action action, LwVec2 at, Colour colour)
{
    if (action == ACTION_OVERLAY) {
        const LwVec2 tail = {at.x - 8, at.y + 6};
        draw_arrow(screen, tail, lw_vec2(at.x + 10, at.y + 4), STROKE, colour);
        draw_arrow(screen, tail, lw_vec2(at.x + 2, at.y - 9), STROKE, colour);
    } else if (action == ACTION_RESTART) {
        draw_arc(screen, at, 7, 0, 1.6f * LW_PI, STROKE, colour);
        draw_chevron(screen, lw_vec2(at.x + 2.5f, at.y - 6.6f), lw_vec2(1, 0), 3.5f, STROKE,
                     colour);
    } else {
        const float knobs[] = {3, -4, 1};
        for (int i = 0; i < LENGTH_OF(knobs); i++) {
            const float y = at.y + 6 * (float)(i - 1);
            draw_line(screen, lw_vec2(at.x - 9, y), lw_vec2(at.x + 9, y), STROKE, colour);
            if (action == ACTION_PANEL) {
                draw_disc(screen, lw_vec2(at.x + knobs[i], y), 2.8f, colour);
            }
        }
    }
}

static void draw_tool(const Canvas *screen, const ScreenButton *button, bool held)
{
    const LwVec2 at = button->centre;
    const Rect plate = rect_around(at, button->radius - 1.5f);
    const Colour ink = button->lit || held ? CYAN : INK_DIM;
    draw_plate(screen, plate, 11, fade(CARD, 0.85f), button->lit ? fade(CYAN, 0.6f) : CARD_EDGE);
    draw_icon(screen, button->action, lw_vec2(at.x, at.y - 6), ink);
    draw_text(screen, lw_vec2(at.x, at.y + 13), button->label, plain_style(10, ink, ALIGN_CENTRE));
}

/* From 0 to 1, as the boost recharges. */
static float boost_readiness(const Frame *frame)
{
    const LwBody *body = world_player(frame->world);
    const float wait = (float)body->cooldown_ticks * frame->world->dt;
    if (frame->playback || run_is_over(&frame->world->state.run)) {
        return 1;
    }
    return mode_view_boost_available(frame) ? boost_recharge(body, wait) : 0;
}

void draw_screen_button(const Frame *frame, const ScreenButton *button)
{
    const Canvas *screen = &frame->screen;
    const bool held = frame->controls->thumbs.held[button->action];
    if (button->is_tool) {
        draw_tool(screen, button, held);
        return;
    }
    const LwVec2 at = button->centre;
    const bool boosts = button->action == ACTION_BOOST;
    const float readiness = boosts ? boost_readiness(frame) : 1;
    Colour colour = button->action == ACTION_BRAKE ? AMBER : CYAN;
    colour = boosts ? PINK : colour;
    const int backing = screen->list->vertex_count;
    draw_disc(screen, at, button->radius, fade(CARD, 0.7f));
    give_way_to_contest(frame, backing);
    draw_disc(screen, at, button->radius, fade(colour, held || button->lit ? 0.45f : 0.09f));
    if (button->half_lit) { /* on the side that faces the other gear */
        draw_arc(screen, at, button->radius,
                 button->action == ACTION_DRAG_UP ? LW_PI / 2 : -LW_PI / 2, LW_PI, 4, colour);
    }
    draw_ring(screen, at, button->radius, button->lit ? 3 : 1.5f,
              fade(colour, readiness < 1 ? 0.2f : (button->lit ? 1 : 0.6f)));
    if (readiness > 0 && readiness < 1) {
        draw_dial(screen, at, button->radius, readiness, 3, colour);
    }
    TextStyle style =
        bold_style(button->radius > 40 ? 16 : 13.5f,
                   fade(mix(colour, WHITE, 0.55f), readiness < 1 ? 0.5f : 1), ALIGN_CENTRE);
    draw_text(screen, lw_vec2(at.x, at.y - (button->caption ? 6 : 0)), button->label, style);
    if (button->caption) {
        draw_text(screen, lw_vec2(at.x, at.y + 9), button->caption,
                  plain_style(11, INK_DIM, ALIGN_CENTRE));
    }
}

void draw_thumb_stick(const Canvas *screen, LwVec2 centre, LwVec2 push, bool held)
{
    const float strength = held ? 1 : 0.35f;
    const LwVec2 knob = lw_add_scaled(centre, push, THUMB_STICK_RADIUS);
    draw_disc(screen, centre, THUMB_STICK_RADIUS, fade(CARD, 0.45f * strength));
    draw_ring(screen, centre, THUMB_STICK_RADIUS, 1.5f, fade(CYAN, 0.45f * strength));
    draw_disc(screen, knob, 24, fade(CYAN, 0.3f * strength));
    draw_ring(screen, knob, 24, 1.5f, fade(CYAN, 0.9f * strength));
}
