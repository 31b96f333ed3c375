/* Listing widgets and laying them out. */
#include "view/ui/widget.h"

#include <stdlib.h>
#include <string.h>

static const float GAP = 8; /* between cells and between buttons */

void widgets_free(Widgets *widgets)
{
    free(widgets->items);
    *widgets = (Widgets){0};
}

static float usual_height(WidgetKind kind, bool for_fingers)
{
    switch (kind) {
    case WIDGET_HEADING:
        return 26;
    case WIDGET_SLIDER:
        return for_fingers ? 56 : 40;
    case WIDGET_BUTTON:
        return 46;
    default:
        return for_fingers ? 46 : 30;
    }
}

Widget *widgets_add(Widgets *widgets, WidgetKind kind, int id, int index, const char *label,
                    const char *value)
{
    widgets->items = grow(widgets->items, &widgets->capacity, widgets->count + 1, sizeof(Widget));
    Widget *widget = &widgets->items[widgets->count++];
    *widget = (Widget){.kind = kind,
                       .id = id,
                       .index = index,
                       .help = "",
                       .columns = 1,
                       .height = usual_height(kind, widgets->for_fingers)};
    string_copy(widget->label, sizeof widget->label, label);
    string_copy(widget->value, sizeof widget->value, value);
    return widget;
}

Widget *widgets_place(Widgets *widgets, WidgetKind kind, int id, int index, Rect area)
{
    Widget *widget = widgets_add(widgets, kind, id, index, "", "");
    widget->fixed = true;
    widget->area = area;
    return widget;
}

/* Lays out the scrolling widgets, writing their areas to `placed` unless it is NULL. Returns their
 * total height. */
static float flow(const Widgets *widgets, Rect view, Widget *placed)
{
    const Widget *last = NULL;
    float top = 0;
    float bottom = 0;
    int column = 0;
    for (int i = 0; i < widgets->count; i++) {
        const Widget *widget = &widgets->items[i];
        if (widget->fixed) {
            continue;
        }
        const bool is_plate = widget->kind == WIDGET_CELL || widget->kind == WIDGET_BUTTON;
        const bool follows = last && last->kind == widget->kind && last->columns == widget->columns;
        column = follows ? (column + 1) % widget->columns : 0;
        if (column == 0) {
            top = bottom + (last && is_plate && last->kind != WIDGET_HEADING ? GAP : 0);
        }
        const float pitch = (view.width + GAP) / (float)widget->columns;
        if (placed) {
            placed[i].area =
                (Rect){view.x + pitch * (float)column, view.y + top, pitch - GAP, widget->height};
        }
        bottom = top + widget->height;
        last = widget;
    }
    return bottom;
}

float widgets_height(const Widgets *widgets)
{
    return flow(widgets, (Rect){0}, NULL);
}

void widgets_scroll_to(Widgets *widgets, float scroll)
{
    widgets->scroll = lw_clamp(scroll, 0, lw_max(widgets->height - widgets->view.height, 0));
}

Rect widgets_arrow_area(const Widgets *widgets)
{
    const Rect view = widgets->view;
    const bool has_more = widgets->scroll + view.height < widgets->height - 4;
    return has_more ? (Rect){rect_centre(view).x - 30, rect_bottom(view) - 18, 60, 44} : (Rect){0};
}

void widgets_lay_out(Widgets *widgets, Rect view)
{
    widgets->view = view;
    widgets->height = flow(widgets, view, widgets->items);
    widgets_scroll_to(widgets, widgets->scroll);
    widgets->focus = clamp_int(widgets->focus, 0, widgets->count - 1);
    for (int i = 0; i < widgets->count && focused_widget(widgets)->kind == WIDGET_HEADING; i++) {
        widgets->focus = (widgets->focus + 1) % widgets->count;
    }
}

void widgets_show_focus(Widgets *widgets)
{
    const float margin = 30; /* so that its heading, or some of the next, is in view too */
    const Widget *widget = focused_widget(widgets);
    const float least = rect_bottom(widget->area) + margin - rect_bottom(widgets->view);
    const float most = widget->area.y - margin - widgets->view.y;
    widgets_scroll_to(widgets, widget->fixed ? 0 : lw_min(lw_max(widgets->scroll, least), most));
    widgets->gesture.speed = 0;
}

bool widgets_focus_on(Widgets *widgets, int id, int index)
{
    for (int step = 0; step < widgets->count; step++) {
        const int i = (widgets->focus + step) % widgets->count; /* start at the focus */
        if (widgets->items[i].id == id && widgets->items[i].index == index) {
            widgets->focus = i;
            return true;
        }
    }
    return false;
}

Rect widget_area(const Widgets *widgets, int widget)
{
    Rect area = widgets->items[widget].area;
    area.y -= widgets->items[widget].fixed ? 0 : widgets->scroll;
    return area;
}

Rect widget_visible_area(const Widgets *widgets, int widget)
{
    const Rect area = widget_area(widgets, widget);
    const float top = lw_max(area.y, widgets->view.y);
    const float height = lw_min(rect_bottom(area), rect_bottom(widgets->view)) - top;
    return widgets->items[widget].fixed ? area : (Rect){area.x, top, area.width, lw_max(height, 0)};
}

Rect widget_part_area(const Widget *widget, Rect area, Part part)
{
    const float right = rect_right(area);
    const float line = widget->kind == WIDGET_SLIDER ? area.height - 16 : area.height;
    switch (part) {
    case PART_TRACK:
        return widget->kind == WIDGET_TRACK
                   ? (Rect){area.x + TRACK_MARGIN, rect_centre(area).y - 2,
                            area.width - 2 * TRACK_MARGIN, 4}
                   : (Rect){area.x + 16, rect_bottom(area) - 12, area.width - 32, 3};
    case PART_LESS:
        return (Rect){right - 126, area.y, 34, line};
    case PART_MORE:
        return (Rect){right - 34, area.y, 34, line};
    case PART_VALUE:
        return (Rect){right - 108, area.y, 108, line};
    case PART_RESET:
        return (Rect){right - (widget->kind == WIDGET_CHOICE ? 154 : 138), area.y, 28, line};
    case PART_OPTIONS:
        return (Rect){right - 44, area.y, 44, 44};
    default:
        return area;
    }
}

int tab_count(const Widget *tabs)
{
    int count = 1;
    for (const char *bar = strchr(tabs->value, '|'); bar; bar = strchr(bar + 1, '|')) {
        count++;
    }
    return count;
}
