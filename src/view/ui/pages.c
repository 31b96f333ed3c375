#include "view/ui/pages.h"

#include "view/scenery/looks.h"

static const float PANEL_HEAD = 140; /* the title and the curve */
static const float PANEL_FOOT = 92;  /* the help and the hints */
static const float MENU_WIDTH = 440;
static const float MENU_HEAD = 62;
static const float MENU_FOOT = 92;

static Rect panel_card(LwVec2 screen)
{
    return (Rect){screen.x - PANEL_WIDTH, SCREEN_MARGIN, PANEL_WIDTH - SCREEN_MARGIN,
                  screen.y - 2 * SCREEN_MARGIN};
}

static Rect between(Rect card, float head, float foot)
{
    return (Rect){card.x + 7, card.y + head, card.width - 14, card.height - head - foot};
}

Rect panel_list_area(LwVec2 screen)
{
    return between(panel_card(screen), PANEL_HEAD, PANEL_FOOT);
}

/* Under a list: the focused row's help, and the buttons that work it. */
static void draw_foot(const Frame *frame, const List *list, bool with_help, const Hint *hints,
                      int hint_count)
{
    Rect area = list->area;
    float top = rect_bottom(area) + 6;
    draw_line(&frame->screen, lw_vec2(area.x + 16, top), lw_vec2(rect_right(area) - 16, top), 1,
              CARD_EDGE);
    TextStyle style = {.size = 12, .colour = INK_DIM, .limit = area.width - 32};
    const Row *row = &list->rows[list->focus];
    const Phrase keyed = phrase("%s  ·  %s", row->key ? row->key : "", row->help);
    const char *help = row->key ? keyed.text : row->help;
    help = with_help ? help : "";
    while (paragraph_height(&frame->screen, help, style) > 48 && style.size > 8) {
        style.size -= 0.5f;
    }
    draw_paragraph(&frame->screen, lw_vec2(area.x + 16, top + 15), help, style);
    draw_hint_row(&frame->screen, (Rect){area.x, top + 54, area.width, 26}, hints, hint_count);
}

static bool on_pad(const Frame *frame)
{
    return frame->controls->last_device == DEVICE_PAD;
}

static Hint pad_hint(const Frame *frame, PadButton button, const char *text)
{
    return (Hint){{controls_label(frame->controls, (Button){DEVICE_PAD, (int)button})}, text};
}

void draw_panel(const Frame *frame, const List *list, const Curve *curve, int body)
{
    const Canvas *screen = &frame->screen;
    Rect card = panel_card(screen->size);
    Colour colour = body_colour(frame->world, body);
    draw_card(screen, card);
    const Group *group = &frame->world->scene->groups[world_group_of(frame->world, body)];
    TextStyle title = {.size = 16, .colour = colour, .bold = true, .limit = card.width - 46};
    draw_text(screen, lw_vec2(card.x + 23, card.y + 24), phrase("Tuning %s", group->name).text,
              title);
    draw_curve(screen, (Rect){card.x + 23, card.y + 42, card.width - 46, PANEL_HEAD - 44}, curve,
               colour);
    draw_list_rows(screen, list, colour);

    bool slider = list->rows[list->focus].kind == ROW_SLIDER;
    Hint hints[] = {
        on_pad(frame) ? (Hint){{{"D-pad"}}, "adjust"} : (Hint){{{"←"}, {"→"}}, "adjust"},
        on_pad(frame) ? (Hint){{{""}}, ""} : (Hint){{{"Enter"}}, "type"},
        hint_for(frame, ACTION_RESET, "reset"),
    };
    Hint choose[] = {{{{"↑"}, {"↓"}}, "move"},
                     on_pad(frame) ? pad_hint(frame, PAD_A, "choose")
                                   : (Hint){{{"Enter"}}, "choose"}};
    Hint typing[] = {{{{"Enter"}}, "set"}, {{{"Esc"}}, "cancel"}};
    if (list->typed) {
        draw_foot(frame, list, true, typing, LENGTH_OF(typing));
    } else if (slider) {
        draw_foot(frame, list, true, hints, LENGTH_OF(hints));
    } else {
        draw_foot(frame, list, true, choose,
                  list->rows[list->focus].kind == ROW_READOUT ? 1 : LENGTH_OF(choose));
    }
}

static Rect menu_card(LwVec2 screen, const List *list)
{
    float height = lw_min(MENU_HEAD + list_height(list) + MENU_FOOT, screen.y - 2 * SCREEN_MARGIN);
    return (Rect){(screen.x - MENU_WIDTH) / 2, (screen.y - height) / 2, MENU_WIDTH, height};
}

Rect menu_list_area(LwVec2 screen, const List *list)
{
    return between(menu_card(screen, list), MENU_HEAD, MENU_FOOT);
}

void draw_sheet(const Canvas *screen, Rect card, const char *title)
{
    draw_rect(screen, canvas_bounds(screen), fade(NIGHT, 0.62f));
    draw_card(screen, card);
    Figure emblem =
        figure_make(LOOK_AUTO, LW_SHIP, lw_vec2(card.x + 42, card.y + 32), heading_of(-0.6f), 11);
    emblem.posture.thrust = lw_scale(emblem.posture.facing, 0.6f);
    draw_figure(screen, &emblem);
    TextStyle style = {.size = 24, .colour = INK, .bold = true, .limit = card.width - 90};
    draw_text(screen, lw_vec2(card.x + 68, card.y + 33), title, style);
}

void draw_menu(const Frame *frame, const List *list, const char *title, bool with_help)
{
    draw_sheet(&frame->screen, menu_card(frame->screen.size, list), title);
    draw_list_rows(&frame->screen, list, CYAN);
    Hint keys[] = {{{{"↑"}, {"↓"}}, "move"}, {{{"Enter"}}, "choose"}, {{{"Esc"}}, "back"}};
    Hint pad[] = {
        {{{"D-pad"}}, "move"}, pad_hint(frame, PAD_A, "choose"), pad_hint(frame, PAD_B, "back")};
    draw_foot(frame, list, with_help, on_pad(frame) ? pad : keys, LENGTH_OF(keys));
}
