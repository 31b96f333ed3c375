/* What the pages of the menu use: adding widgets, and going from page to page. */
#include "app/screens/menu.h"

Widget *menu_add(Menu *menu, WidgetKind kind, int id, int index, const char *label,
                 const char *help)
{
    Widget *widget = widgets_add(&menu->widgets, kind, id, index, label, "");
    widget->help = help;
    return widget;
}

Widget *menu_add_button(Menu *menu, int columns, int id, int index, const char *label,
                        const char *help)
{
    Widget *button = menu_add(menu, WIDGET_BUTTON, id, index, label, help);
    button->columns = columns;
    return button;
}

Widget *menu_add_cell(Menu *menu, const Situation *now, int id, int index, const char *label,
                      const char *help)
{
    const float width = home_layout(now->layout.size).view.width;
    Widget *cell = menu_add(menu, WIDGET_CELL, id, index, label, help);
    cell->columns = width < 700 ? 3 : 6;
    cell->height = lw_clamp(0.72f * width / (float)cell->columns, 92, 150);
    return cell;
}

void menu_add_heading(Menu *menu, const char *label)
{
    menu_add(menu, WIDGET_HEADING, ITEM_NOTHING, 1, label, "");
}

void menu_set_value(Widget *widget, const char *value)
{
    string_copy(widget->value, sizeof widget->value, value);
}

void menu_close(Menu *menu)
{
    menu->page = MENU_CLOSED;
    menu->depth = 0;
    menu->field.active = false;
}

static void show(Menu *menu, MenuStep step)
{
    menu->page = step.page;
    menu->rebinding = false;
    menu->field.active &= step.page == MENU_TYPING;
    menu->widgets.focus = step.focus;
    menu->widgets.scroll = step.scroll;
    menu->widgets.gesture = (Gesture){0};
}

/* Leaving home goes back to play, and not to the pause card. */
void menu_step_to(Menu *menu, MenuPage page)
{
    const bool to_home = page >= MENU_PLAY && page <= MENU_TOGETHER;
    if (to_home) {
        menu->depth = 0;
    } else if (menu->page != MENU_CLOSED && menu->page != page &&
               menu->depth < LENGTH_OF(menu->steps)) {
        menu->steps[menu->depth++] =
            (MenuStep){menu->page, menu->widgets.focus, menu->widgets.scroll};
    }
    menu->work.stale |= page == MENU_WORK;
    menu->listed = false;
    show(menu, (MenuStep){.page = page, .focus = to_home});
}

void menu_step_back(Menu *menu)
{
    show(menu, menu->depth > 0 ? menu->steps[--menu->depth] : (MenuStep){0});
}

void menu_return_to_work(Menu *menu)
{
    while (menu->page != MENU_WORK && menu->page != MENU_CLOSED) {
        menu_step_back(menu);
    }
    menu->work.stale = true;
}
