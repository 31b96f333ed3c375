#include "view/ui/pages.h"

#include "view/scenery/looks.h"

/* Layout units */
static const float PANEL_WIDTH = 332; /* with its margin */
static const float CARD_WIDTH = 440;
static const float WIDEST_HOME = 1220;
static const float CLOSE_SIZE = 50;
static const float UNDO_WIDTH = 58;
static const float CARD_HEAD = 60;
static const float CURVE_HEIGHT = 92;

static float margin_of(LwVec2 screen)
{
    return screen_is_compact(screen) ? 8 : SCREEN_MARGIN;
}

/* The footer's height in layout units: the help text, plus the hints on a large screen. */
static float foot_of(LwVec2 screen)
{
    return screen_is_compact(screen) ? 48 : 88;
}

Rect area_beside_panel(LwVec2 screen)
{
    const float upright_share = 0.44f;
    if (screen_is_compact(screen) && screen.x < screen.y) {
        return (Rect){0, 0, screen.x, roundf(upright_share * screen.y)};
    }
    return (Rect){0, 0, screen.x - PANEL_WIDTH, screen.y};
}

static Rect close_button(Rect card)
{
    return (Rect){rect_right(card) - CLOSE_SIZE - 4, card.y + 4, CLOSE_SIZE, CLOSE_SIZE};
}

PageLayout panel_layout(LwVec2 screen)
{
    const Rect beside = area_beside_panel(screen);
    const float margin = margin_of(screen);
    const bool compact = screen_is_compact(screen);
    const LwVec2 corner =
        beside.width < screen.x ? lw_vec2(beside.width, margin) : lw_vec2(margin, beside.height);
    const Rect card = {corner.x, corner.y, screen.x - margin - corner.x,
                       screen.y - margin - corner.y};
    const Rect tabs = {card.x + 10, card.y + 54 + (compact ? 0 : CURVE_HEIGHT), card.width - 20,
                       compact ? 44 : 36};
    const float top = rect_bottom(tabs) + 2;
    const Rect view = {card.x + 8, top, card.width - 16, rect_bottom(card) - foot_of(screen) - top};
    return (PageLayout){card, tabs, close_button(card), view};
}

Rect panel_undo_button(LwVec2 screen)
{
    const Rect close = panel_layout(screen).close;
    return (Rect){close.x - UNDO_WIDTH, close.y + 3, UNDO_WIDTH, CLOSE_SIZE - 6};
}

/* In the middle of the screen, and as near to this size as fits. */
static PageLayout centred_layout(LwVec2 screen, float width, float height)
{
    const float margin = margin_of(screen);
    const Rect card = rect_centred(lw_scale(screen, 0.5f), lw_min(width, screen.x - 2 * margin),
                                   lw_min(height, screen.y - 2 * margin));
    const Rect view = {card.x + 12, card.y + CARD_HEAD, card.width - 24,
                       card.height - CARD_HEAD - foot_of(screen) - 4};
    return (PageLayout){.card = card, .close = close_button(card), .view = view};
}

PageLayout card_layout(LwVec2 screen, float content_height)
{
    return centred_layout(screen, CARD_WIDTH, CARD_HEAD + content_height + foot_of(screen) + 4);
}

PageLayout picture_card_layout(LwVec2 screen, Rect *picture)
{
    PageLayout layout = centred_layout(screen, 980, 620);
    const Rect all = layout.view;
    if (layout.card.width > layout.card.height) {
        layout.view.width = lw_min(0.55f * all.width, 380);
        *picture = (Rect){rect_right(layout.view) + 12, all.y, all.width - layout.view.width - 18,
                          all.height};
    } else {
        *picture = (Rect){all.x + 6, all.y, all.width - 12, 0.4f * all.height};
        layout.view.y += picture->height + 8;
        layout.view.height -= picture->height + 8;
    }
    return layout;
}

PageLayout home_layout(LwVec2 screen)
{
    const float head = 52;
    const float foot = screen_is_compact(screen) ? 48 : 62;
    const float width = lw_min(screen.x - 2 * margin_of(screen) - 8, WIDEST_HOME);
    const Rect view = {(screen.x - width) / 2, head, width, screen.y - head - foot};
    const Rect close = {rect_right(view) - CLOSE_SIZE + 6, 2, CLOSE_SIZE, CLOSE_SIZE};
    const Rect tabs = {view.x - 3, 4, lw_min(width - CLOSE_SIZE, 480), 46};
    return (PageLayout){{0, 0, screen.x, screen.y}, tabs, close, view};
}

static void draw_close_mark(const Canvas *screen, Rect button)
{
    draw_disc(screen, rect_centre(button), 15, ROCK);
    draw_cross(screen, rect_centre(button), 5, 1.8f, INK);
}

/* Under the widgets: the focused one's help, and the buttons that work it. */
static void draw_foot(const Frame *frame, const Widgets *widgets, const PageWords *words,
                      TextStyle style)
{
    const Canvas *screen = &frame->screen;
    const bool has_hints =
        !screen_is_compact(screen->size) && !widgets->for_fingers && words->hint_count > 0;
    const Rect view = widgets->view;
    const float top = rect_bottom(view) + 5;
    const float bottom = rect_bottom(widgets->surface) - (has_hints ? 33 : 2);
    const Widget *widget = focused_widget(widgets);
    const Phrase keyed = phrase("%s  ·  %s", widget->key ? widget->key : "", widget->help);
    const char *help = widget->key ? keyed.text : widget->help;
    style.limit = view.width - 20;
    while (paragraph_height(screen, help, style) > bottom - top && style.size > 8) {
        style.size -= 0.5f;
    }
    draw_paragraph(
        screen, lw_vec2(style.align == ALIGN_CENTRE ? rect_centre(view).x : view.x + 12, top + 11),
        words->with_help ? help : "", style);
    if (has_hints) {
        draw_hint_row(frame, (Rect){view.x, bottom, view.width, 28}, words->hints,
                      words->hint_count);
    }
}

static void draw_card_foot(const Frame *frame, const Widgets *widgets, const PageWords *words)
{
    const float y = rect_bottom(widgets->view) + 4;
    draw_line(&frame->screen, lw_vec2(widgets->view.x + 12, y),
              lw_vec2(rect_right(widgets->view) - 12, y), 1, CARD_EDGE);
    draw_foot(frame, widgets, words, plain_style(12, INK_DIM, ALIGN_LEFT));
}

void draw_panel(const Frame *frame, const Widgets *widgets, const PageWords *words,
                const Curve *curve, Colour colour)
{
    const Canvas *screen = &frame->screen;
    const PageLayout layout = panel_layout(screen->size);
    const Rect card = layout.card;
    const float room = panel_undo_button(screen->size).x - card.x - 27;
    draw_card(screen, card);
    draw_fitted_text(screen, lw_vec2(card.x + 23, card.y + 22), words->title.text,
                     bold_style(16, colour, ALIGN_LEFT), room);
    draw_fitted_text(screen, lw_vec2(card.x + 23, card.y + 41), words->subtitle.text,
                     plain_style(11.5f, INK_DIM, ALIGN_LEFT), room);
    draw_close_mark(screen, layout.close);
    if (!screen_is_compact(screen->size)) {
        draw_curve(screen, (Rect){card.x + 23, card.y + 54, card.width - 46, CURVE_HEIGHT - 2},
                   curve, colour);
    }
    draw_widgets(screen, widgets, colour);
    draw_card_foot(frame, widgets, words);
}

void draw_sheet(const Frame *frame, Rect card, const char *title)
{
    const Canvas *screen = &frame->screen;
    draw_rect(screen, canvas_bounds(screen), fade(NIGHT, 0.62f));
    draw_card(screen, card);
    Figure emblem =
        figure_make(LOOK_AUTO, LW_SHIP, lw_vec2(card.x + 42, card.y + 32), heading_of(-0.6f), 11);
    emblem.posture.thrust = lw_scale(emblem.posture.facing, 0.6f);
    draw_figure(screen, &emblem);
    draw_fitted_text(screen, lw_vec2(card.x + 68, card.y + 32), title,
                     bold_style(22, INK, ALIGN_LEFT), card.width - 120);
    draw_close_mark(screen, close_button(card));
}

/* Draws a text box in place of a card's title, showing the end of text that is too long. */
static void draw_typed(const Canvas *screen, Rect card, const char *text)
{
    const Rect box = {card.x + 66, card.y + 13, card.width - 122, 38};
    const TextStyle style = plain_style(17, INK, ALIGN_LEFT);
    while (text_width(screen, text, style) > box.width - 22 || (*text & 0xC0) == 0x80) {
        text++;
    }
    draw_plate(screen, box, 7, NIGHT, INK_FAINT);
    const LwVec2 left = {box.x + 9, rect_centre(box).y};
    const float caret = left.x + draw_text(screen, left, text, style) + 2;
    draw_line(screen, lw_vec2(caret, left.y - 10), lw_vec2(caret, left.y + 10), 1.5f, CYAN);
}

void draw_menu_card(const Frame *frame, const Widgets *widgets, const PageWords *words)
{
    draw_sheet(frame, widgets->surface, words->is_typed ? "" : words->title.text);
    if (words->is_typed) {
        draw_typed(&frame->screen, widgets->surface, words->title.text);
    }
    draw_widgets(&frame->screen, widgets, CYAN);
    draw_card_foot(frame, widgets, words);
}

void draw_home(const Frame *frame, const Widgets *widgets, const PageWords *words)
{
    const Canvas *screen = &frame->screen;
    draw_rect(screen, canvas_bounds(screen), NIGHT);
    draw_widgets(screen, widgets, CYAN);
    draw_close_mark(screen, home_layout(screen->size).close);
    draw_foot(frame, widgets, words, plain_style(14, INK, ALIGN_CENTRE));
}
