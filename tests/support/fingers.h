/* A person at the game with a phone in their hands. */
#ifndef TESTS_FINGERS_H
#define TESTS_FINGERS_H

#include "support/desk.h"

/* Points are in layout units. */
static inline void finger_signal(Desk *desk, SignalKind kind, int finger, LwVec2 point, bool down)
{
    const LwVec2 pixel = lw_scale(point, app_situation(desk->app).layout.scale);
    app_signal(desk->app, &(Signal){.kind = kind, .finger = finger, .point = pixel, .down = down});
}

static inline void land(Desk *desk, int finger, LwVec2 point)
{
    headless_draw(desk->app);
    desk->app->pointer.guard = 0;
    finger_signal(desk, SIGNAL_FINGER, finger, point, true);
}

static inline void slide(Desk *desk, int finger, LwVec2 point)
{
    finger_signal(desk, SIGNAL_FINGER_MOVE, finger, point, false);
}

static inline void lift(Desk *desk, int finger, LwVec2 point)
{
    finger_signal(desk, SIGNAL_FINGER, finger, point, false);
}

static inline void touch(Desk *desk, LwVec2 point)
{
    land(desk, 9, point);
    lift(desk, 9, point);
}

/* `size` is in CSS pixels, of which each is two of the display's. It has been touched once. */
static inline Desk *phone_open(const char *scene, LwVec2 size)
{
    Desk *desk = desk_open(scene);
    desk->app->stage.reading_scale = 2;
    desk->app->stage.window = lw_scale(size, 2);
    touch(desk, lw_vec2(100, 200));
    return desk;
}

static inline LwVec2 button_labelled(Desk *desk, const char *label)
{
    const Situation now = app_situation(desk->app);
    const ScreenButtons buttons = screen_buttons(&now);
    int found = 0;
    while (found < buttons.count && strcmp(buttons.items[found].label, label) != 0) {
        found++;
    }
    require(found < buttons.count, "no button is labelled \"%s\"", label);
    return buttons.items[found].centre;
}

static inline void touch_button(Desk *desk, const char *label)
{
    touch(desk, button_labelled(desk, label));
}

static inline Rect row_area(Desk *desk, const char *label)
{
    return widget_visible_area(open_list(desk->app), row_labelled(desk->app, label));
}

#endif
