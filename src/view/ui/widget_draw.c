#include <string.h>

#include "view/scenery/plan.h"
#include "view/ui/elements.h"
#include "view/ui/trail.h"
#include "view/ui/widget.h"

static const float INSET = 16;
static const float CELL_LABEL = 22;

/* One widget, as it is to be drawn. */
typedef struct Shown {
    const Widget *widget;
    Rect area;
    bool focused;
    bool pressed;
    bool large;
    const char *typed;
    Colour accent;
} Shown;

static void draw_tabs(const Canvas *screen, Shown shown)
{
    const char *names = shown.widget->value;
    const int count = tab_count(shown.widget);
    const Rect strip = rect_inset(shown.area, 3);
    const float pitch = strip.width / (float)count;
    draw_round_rect(screen, strip, 8, fade(ROCK, 0.7f));
    for (int i = 0; i < count; i++) {
        const Rect tab = {strip.x + pitch * (float)i, strip.y, pitch, strip.height};
        const int length = (int)strcspn(names, "|");
        const bool open = i == shown.widget->index;
        if (open) {
            draw_round_rect(screen, rect_inset(tab, 2), 6,
                            mix(CARD_EDGE, shown.accent, shown.focused ? 0.4f : 0.12f));
        }
        draw_text(screen, rect_centre(tab), phrase("%.*s", length, names).text,
                  (TextStyle){.size = pitch > 90 ? 15.5f : 13,
                              .colour = open ? INK : INK_DIM,
                              .align = ALIGN_CENTRE,
                              .bold = open,
                              .limit = pitch - 4});
        names += length + (names[length] == '|');
    }
}

static void draw_track(const Canvas *screen, Shown shown)
{
    const Rect track = widget_part_area(shown.widget, shown.area, PART_TRACK);
    const LwVec2 knob = {track.x + track.width * lw_clamp(shown.widget->share, 0, 1),
                         rect_centre(track).y};
    draw_bar(screen, track, shown.widget->share, fade(shown.accent, shown.focused ? 1 : 0.6f));
    if (shown.focused) {
        draw_glow(screen, knob, 15, light(shown.accent, 0.5f));
    }
    draw_disc(screen, knob, shown.focused ? 5.5f : 4.2f,
              shown.focused ? WHITE : mix(shown.accent, WHITE, 0.5f));
}

/* Each of these draws the right-hand side of a row, and returns where that starts. */

static float draw_switch(const Canvas *screen, Shown shown, LwVec2 right)
{
    const bool on = shown.widget->selected;
    const Rect slot = {right.x - 34, right.y - 9, 34, 18};
    draw_round_rect(screen, slot, 9, on ? fade(shown.accent, 0.75f) : CARD_EDGE);
    draw_disc(screen, lw_vec2(slot.x + (on ? 25 : 9), right.y), 6.5f, on ? WHITE : INK_DIM);
    return slot.x - 8 -
           draw_text(screen, lw_vec2(slot.x - 8, right.y), shown.widget->value,
                     plain_style(12, INK_DIM, ALIGN_RIGHT));
}

static float draw_choice(const Canvas *screen, Shown shown)
{
    const Rect less = widget_part_area(shown.widget, shown.area, PART_LESS);
    const Rect more = widget_part_area(shown.widget, shown.area, PART_MORE);
    draw_chevron(screen, rect_centre(less), lw_vec2(-1, 0), 5, 1.6f, INK_DIM);
    draw_chevron(screen, rect_centre(more), lw_vec2(1, 0), 5, 1.6f, INK_DIM);
    draw_text(screen, lw_lerp(rect_centre(less), rect_centre(more), 0.5f), shown.widget->value,
              limited(plain_style(13.5f, INK, ALIGN_CENTRE), more.x - less.x - 14));
    return less.x + 8;
}

static float draw_value(const Canvas *screen, Shown shown, LwVec2 right, TextStyle style)
{
    const Widget *widget = shown.widget;
    const bool is_field = widget->typeable;
    const Rect field = {right.x - 90, right.y - 10, 96, 20};
    style.align = ALIGN_RIGHT;
    style.tabular = widget->kind != WIDGET_ROW;
    style.limit = is_field ? field.width - 8 : 0.55f * shown.area.width;
    if (is_field && (shown.focused || shown.large)) {
        draw_round_rect(screen, field, 4, shown.typed ? NIGHT : fade(ROCK, 0.55f));
    }
    if (shown.typed) {
        draw_round_outline(screen, field, 4, 1, INK_DIM);
        draw_line(screen, lw_vec2(right.x + 1, right.y - 7), lw_vec2(right.x + 1, right.y + 7),
                  1.2f, INK);
    }
    const float width = draw_text(screen, right, shown.typed ? shown.typed : widget->value, style);
    return is_field ? field.x : right.x - width;
}

static void draw_row(const Canvas *screen, Shown shown)
{
    const Widget *widget = shown.widget;
    const Rect area = shown.area;
    const LwVec2 right = {rect_right(area) - INSET,
                          rect_centre(widget_part_area(widget, area, PART_VALUE)).y +
                              (widget->kind == WIDGET_SLIDER ? 1 : 0)};
    TextStyle style = plain_style(shown.large ? 15 : 13.5f,
                                  widget->kind == WIDGET_ROW ? INK_DIM : INK, ALIGN_LEFT);
    if (shown.focused) {
        draw_round_rect(screen, rect_inset(area, 1), 7,
                        fade(shown.accent, shown.pressed ? 0.25f : 0.13f));
    }
    float end = 0;
    if (widget->kind == WIDGET_SWITCH) {
        end = draw_switch(screen, shown, right);
    } else if (widget->kind == WIDGET_CHOICE) {
        end = draw_choice(screen, shown);
    } else {
        end = draw_value(screen, shown, right, style);
    }
    if (widget->changed) {
        const LwVec2 at = {rect_centre(widget_part_area(widget, area, PART_RESET)).x, right.y};
        draw_arc(screen, at, 5, -0.75f * LW_PI, 1.55f * LW_PI, 1.4f, AMBER);
        draw_chevron(screen, lw_vec2(at.x - 3.6f, at.y - 3.4f), lw_unit(lw_vec2(-1, 1)), 2.8f, 1.4f,
                     AMBER);
        end = at.x - 4;
    }
    style.colour = shown.focused || widget->kind == WIDGET_ROW ? INK : mix(INK_DIM, INK, 0.3f);
    style.colour = widget->disabled ? INK_FAINT : style.colour;
    draw_fitted_text(screen, lw_vec2(area.x + INSET, right.y), widget->label, style,
                     end - area.x - INSET - 6);
    if (widget->kind == WIDGET_SLIDER) {
        draw_track(screen, shown);
    }
}

static void draw_cell_label(const Canvas *screen, Rect label, const Widget *cell)
{
    const float middle = rect_centre(label).y;
    const TextStyle title = bold_style(12.5f, INK, ALIGN_LEFT);
    const TextStyle value = tabular(plain_style(11, INK_DIM, ALIGN_RIGHT));
    float right = rect_right(label) - 6;
    if (cell->has_medal) {
        draw_medal(screen, lw_vec2(right - 7, middle), 7, cell->medal);
        right -= 19;
    }
    if (text_width(screen, cell->label, title) + text_width(screen, cell->value, value) + 14 <
            right - label.x &&
        !cell->has_options) {
        right -= draw_text(screen, lw_vec2(right, middle), cell->value, value);
    }
    draw_fitted_text(screen, lw_vec2(label.x + 8, middle), cell->label, title, right - label.x - 9);
}

static void draw_cell(const Canvas *screen, Shown shown)
{
    const Widget *cell = shown.widget;
    const Rect area = shown.area;
    const ThemeColours theme = theme_colours(cell->scene ? cell->scene->theme : THEME_NIGHT);
    const float second_line = cell->has_options && !cell->player ? 15 : 0;
    const Rect picture = {area.x, area.y, area.width, area.height - CELL_LABEL - second_line};
    draw_round_rect(
        screen, area, 8,
        brighten(theme.ground, theme.grid, shown.focused || cell->selected ? 0.16f : 0.07f));
    if (cell->trail) {
        draw_trail_picture(screen, rect_inset(picture, 6), cell->trail);
    } else if (cell->scene) {
        draw_plan(screen, rect_inset(picture, 4), cell->scene);
    } else if (cell->player) {
        draw_badge(screen, lw_add(rect_centre(picture), lw_vec2(0, 4)), 17, cell->player - 1,
                   player_colour(cell->colour));
    } else if (cell->sign) {
        draw_text(screen, lw_add(rect_centre(picture), lw_vec2(0, 3)), cell->sign,
                  bold_style(26, PINK, ALIGN_CENTRE));
    }
    draw_cell_label(screen, (Rect){area.x, rect_bottom(picture), area.width, CELL_LABEL}, cell);
    if (cell->has_options) {
        const LwVec2 at =
            lw_add(rect_centre(widget_part_area(cell, area, PART_OPTIONS)), lw_vec2(3, -3));
        draw_text(screen, lw_vec2(area.x + 8, rect_bottom(area) - 11), cell->value,
                  limited(plain_style(11, INK_DIM, ALIGN_LEFT), area.width - 14));
        draw_disc(screen, at, 13, fade(CARD, 0.9f));
        if (cell->player) {
            draw_cross(screen, at, 4, 1.6f, INK);
        }
        for (int i = -1; i <= 1 && !cell->player; i++) {
            draw_disc(screen, lw_vec2(at.x + 5.5f * (float)i, at.y), 1.7f, INK);
        }
    }
    if (cell->selected) {
        draw_disc(screen, lw_vec2(area.x + 13, area.y + 13), 9, MINT);
        draw_check_mark(screen, lw_vec2(area.x + 13, area.y + 13), 12, 2, NIGHT);
    }
    const Colour rim = cell->selected ? MINT : fade(theme.rim, 0.25f);
    draw_round_outline(screen, rect_inset(area, 0.75f), 8, shown.focused ? 2.2f : 1,
                       shown.focused ? LEMON : rim);
}

static void draw_widget(const Canvas *screen, Shown shown)
{
    const Widget *widget = shown.widget;
    const Rect area = shown.area;
    const Colour plain = widget->disabled ? INK_FAINT : INK;
    const TextStyle heading =
        tracked(bold_style(11, widget->index ? INK_DIM : INK_FAINT, ALIGN_LEFT), 0.07f);
    switch (widget->kind) {
    case WIDGET_HEADING:
        draw_fitted_text(screen,
                         lw_vec2(area.x + (widget->index ? 2 : INSET), rect_bottom(area) - 10),
                         widget->label, heading, area.width - INSET);
        break;
    case WIDGET_BUTTON:
        draw_push_button(screen, rect_inset(area, shown.pressed ? 2 : 0.75f), widget->value,
                         widget->label, shown.focused ? LEMON : plain);
        break;
    case WIDGET_TABS:
        draw_tabs(screen, shown);
        break;
    case WIDGET_CELL:
        draw_cell(screen, shown);
        break;
    case WIDGET_TRACK:
    case WIDGET_AREA:
        break;
    default:
        draw_row(screen, shown);
    }
}

/* A bar beside the view, and an arrow while there is more below. */
static void draw_scrolling(const Canvas *screen, const Widgets *widgets)
{
    const Rect view = widgets->view;
    const float shown = view.height / widgets->height;
    const Rect track = {rect_right(view) + 2, view.y, 3, view.height};
    draw_round_rect(screen, track, 1.5f, fade(CARD_EDGE, 0.6f));
    draw_round_rect(screen,
                    (Rect){track.x, track.y + widgets->scroll * shown, 3, shown * view.height},
                    1.5f, widgets->gesture.kind == GESTURE_SCROLL_BAR ? INK : INK_DIM);
    if (widgets_arrow_area(widgets).width > 0) {
        const float bottom = rect_bottom(view);
        draw_gradient(screen, (Rect){view.x, bottom - 26, view.width, 26}, CLEAR,
                      fade(CARD, 0.95f));
        draw_round_rect(screen, (Rect){rect_centre(view).x - 24, bottom - 16, 48, 18}, 9,
                        CARD_EDGE);
        draw_chevron(screen, lw_vec2(rect_centre(view).x, bottom - 7), lw_vec2(0, 1), 6, 2, INK);
    }
}

void draw_widgets(const Canvas *screen, const Widgets *widgets, Colour accent)
{
    for (int i = 0; i < widgets->count; i++) {
        const Widget *widget = &widgets->items[i];
        const int start = screen->list->vertex_count;
        const bool pressed = i == widgets->focus && widgets->gesture.kind == GESTURE_PRESS;
        const Rect area = widget_area(widgets, i);
        const Rect visible = widget_visible_area(widgets, i);
        if (visible.height > 0) {
            draw_widget(screen,
                        (Shown){widget, area, i == widgets->focus, pressed, widgets->for_fingers,
                                i == widgets->focus ? widgets->typed : NULL, accent});
        }
        if (visible.height < area.height) {
            clip_since(screen, start,
                       (Rect){0, widgets->view.y, screen->size.x, widgets->view.height});
        }
    }
    if (widgets->height > widgets->view.height + 1) {
        draw_scrolling(screen, widgets);
    }
}
