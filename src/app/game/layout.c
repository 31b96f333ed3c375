/* Where things are on the screen. Drawing and the pointer both ask here, so they cannot disagree.
 */
#include "app/game/app.h"
#include "view/ui/pages.h"

float app_screen_scale(const App *app)
{
    /* It grows with a large window, and shrinks only as far as a small one forces it to. */
    float roomy = lw_min(app->window.x / 1280, app->window.y / 720);
    float tight = lw_min(app->window.x / 940, app->window.y / 640);
    return lw_max(roomy, lw_min(tight, 1));
}

LwVec2 app_screen_size(const App *app)
{
    return lw_scale(app->window, 1 / app_screen_scale(app));
}

Rect app_free_area(const App *app)
{
    LwVec2 size = app_screen_size(app);
    return (Rect){0, 0, size.x - (app->panel.open ? PANEL_WIDTH : 0), size.y};
}

Rect app_bottom_lane(const App *app, int row)
{
    const float heights[] = {28, 28, 70}; /* the hints, the timeline, the speed graph */
    const float gap = 6;
    Rect area = app_free_area(app);
    Rect card = body_card_area(area);
    Rect lane = {rect_right(card) + 10, rect_bottom(card) + gap, 0, heights[row]};
    lane.width = rect_right(area) - SCREEN_MARGIN - lane.x;
    for (int i = 0; i <= row; i++) {
        lane.y -= heights[i] + gap;
    }
    return lane;
}

Rect app_timeline_area(const App *app)
{
    const Session *session = &app->session;
    bool watching =
        session->timeline->playback && session->demo_number == NO_DEMO && !app->host.unattended;
    bool wanted = watching || session->paused || session->rewinding || app->pointer.scrubbing ||
                  app->panel.open;
    return wanted && timeline_can_rewind(session->timeline) ? app_bottom_lane(app, 1) : (Rect){0};
}

LwVec2 app_pointer_on_screen(const App *app)
{
    return lw_scale(app->pointer.pixel, 1 / app_screen_scale(app));
}

LwVec2 app_pointer_in_world(const App *app)
{
    return camera_to_world(&app->view.camera, app->window, app->pointer.pixel);
}
