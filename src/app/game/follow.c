/* What the camera is pointed at. */
#include "app/game/app.h"
#include "sim/modes/crowd.h"
#include "view/scenery/scenery.h"

/* While paused the trail is what matters, since sliders bend it. Returns the way from the player
 * to a point under its middle, which lifts it clear of the graph. */
static LwVec2 toward_the_trail(const App *app)
{
    const World *world = app_world(app);
    const LwVec2 player = world_player(world)->position;
    const float lift = 70 / app->view.camera.zoom; /* px */
    LwVec2 low = player;
    LwVec2 high = player;
    for (int age = 0; age < 2 * world->scene->tick_rate; age++) {
        const Sample *past =
            history_sample(app->view.history, world, world->state.played, world->state.tick - age);
        if (!past || !past->joined) {
            break;
        }
        low = lw_vec2(lw_min(low.x, past->position.x), lw_min(low.y, past->position.y));
        high = lw_vec2(lw_max(high.x, past->position.x), lw_max(high.y, past->position.y));
    }
    return lw_add(lw_sub(lw_lerp(low, high, 0.5f), player), lw_vec2(0, lift));
}

/* The view widens as a crowd outgrows its scene, or the streams would move out of sight. */
static void zoom_with_crowd(App *app, Rect bounds)
{
    const World *world = app_world(app);
    const float before = app->view.subject.bounds.width;
    if (mode_is_crowd(world->scene->mode) && before > 0 && before != bounds.width) {
        float usual = bounds.width / crowd_field_scale(world);
        float factor = lw_max(before, usual) / lw_max(bounds.width, usual);
        camera_zoom_by(&app->view.camera, factor, bounds, app->window);
    }
}

bool app_move_camera(App *app, float seconds)
{
    View *view = &app->view;
    const World *world = app_world(app);
    const int played = world->state.played;
    const LwBody *body = world_player(world);
    Subject subject = {
        .position = lw_lerp(world->previous[played], body->position, app->session.blend),
        .velocity = app->settings.reduced_motion ? lw_vec2(0, 0) : body->velocity,
        .aside = app->session.paused && app->panel.open ? toward_the_trail(app) : lw_vec2(0, 0),
        .held = app->editor.grip != GRIP_NONE,
        .bounds = world_bounds(world),
        .cover = 1 - app_free_area(app).width / app_screen_size(app).x,
    };
    /* Further than it could have flown means that it was put there. */
    float could_fly = 60 + 6 * (lw_length(body->velocity) + lw_length(view->subject.velocity)) *
                               lw_max(seconds, world->dt);
    subject.jumped = played != view->followed ||
                     lw_distance(subject.position, view->subject.position) > could_fly;
    zoom_with_crowd(app, subject.bounds);
    view->subject = subject;
    view->followed = played;
    return camera_follow(&view->camera, &subject, app->window, seconds);
}
