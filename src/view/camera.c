#include "view/camera.h"

static const float LEAD_TIME = 0.22f;      /* s of travel that the view leans ahead */
static const float LONGEST_LEAD = 0.2f;    /* of the view's shorter side */
static const float FURTHEST_ASIDE = 0.38f; /* of the view */
static const float GLIDE_RATE = 5.5f;      /* 1/s */
static const float ZOOM_RATE = 10;         /* 1/s */
static const float EDGE_MARGIN = 110;      /* px at zoom 1 shown beyond a wall, to clear the HUD */
static const float WHOLE_MARGIN = 16;      /* px shown round an arena that is seen whole */
static const float CLOSENESS = 1.25f;
static const float NEAREST_ZOOM = 4;
static const float FURTHEST_ZOOM = 0.3f; /* lower if needed to show the whole level */

/* A window shows at least this much of the world each way, whatever its size and shape. A small
 * screen shows less, and turns the long side whichever way it is held. */
static float natural_scale(const Camera *camera, LwVec2 window)
{
    const LwVec2 shown = {1500, 843.75f}; /* px */
    if (camera->whole.x > 0) {
        return lw_min(window.x / (camera->whole.x + 2 * WHOLE_MARGIN),
                      window.y * (1 - camera->top_cover) / (camera->whole.y + 2 * WHOLE_MARGIN));
    }
    if (camera->close) {
        return CLOSENESS *
               lw_min(lw_max(window.x, window.y) / shown.x, lw_min(window.x, window.y) / shown.y);
    }
    return lw_min(window.x / shown.x, window.y / shown.y);
}

float camera_scale(const Camera *camera, LwVec2 window)
{
    return natural_scale(camera, window) * camera->zoom;
}

void camera_zoom_by(Camera *camera, float factor, Rect bounds, LwVec2 window)
{
    float furthest = FURTHEST_ZOOM;
    if (bounds.width > 0) {
        float whole = lw_min(window.x / bounds.width, window.y / bounds.height);
        furthest = lw_min(furthest, 0.85f * whole / natural_scale(camera, window));
    }
    camera->wanted_zoom = lw_clamp(camera->wanted_zoom * factor, furthest, NEAREST_ZOOM);
}

LwVec2 camera_to_world(const Camera *camera, LwVec2 window, LwVec2 pixel)
{
    LwVec2 from_middle = lw_add_scaled(pixel, window, -0.5f);
    return lw_add_scaled(camera->centre, from_middle, 1 / camera_scale(camera, window));
}

void camera_drag(Camera *camera, LwVec2 from, LwVec2 to, float zoom, Rect bounds, LwVec2 window)
{
    const LwVec2 held = camera_to_world(camera, window, from);
    if (zoom != 1) {
        camera_zoom_by(camera, zoom, bounds, window);
        camera->zoom = camera->wanted_zoom;
    }
    const LwVec2 centre = lw_add(camera->centre, lw_sub(held, camera_to_world(camera, window, to)));
    camera->centre = bounds.width > 0 ? rect_nearest(bounds, centre) : centre;
    camera->detached = true;
}

/* Keeps a view within a range, rounding the stop so that the camera does not jolt. */
static float keep_within(float centre, float half_view, float low, float high, float softness)
{
    float middle = (low + high) / 2;
    float play = lw_max((high - low) / 2 - half_view, 0);
    softness = lw_min(softness, play);
    float distance = fabsf(centre - middle);
    float into_stop = lw_clamp(distance - (play - softness), 0, 2 * softness);
    float eased = lw_min(distance, play + softness);
    if (softness > 0) {
        eased -= into_stop * into_stop / (4 * softness);
    }
    return middle + copysignf(eased, centre - middle);
}

/* A critically damped spring, solved exactly so that any frame rate gives the same glide. */
static void glide(Camera *camera, LwVec2 target, float seconds)
{
    float decay = expf(-GLIDE_RATE * seconds);
    LwVec2 error = lw_sub(camera->offset, target);
    LwVec2 push = lw_scale(lw_add_scaled(camera->offset_velocity, error, GLIDE_RATE), seconds);
    camera->offset = lw_add_scaled(target, lw_add(error, push), decay);
    camera->offset_velocity =
        lw_scale(lw_add_scaled(camera->offset_velocity, push, -GLIDE_RATE), decay);
}

bool camera_follow(Camera *camera, const Subject *subject, LwVec2 window, float seconds)
{
    float ease = 1 - expf(-ZOOM_RATE * seconds);
    camera->zoom *= powf(camera->wanted_zoom / camera->zoom, ease);
    camera->cover = lw_lerp(camera->cover, subject->cover, ease);
    const bool zooming = fabsf(camera->zoom / camera->wanted_zoom - 1) > 0.001f;
    if (camera->detached) {
        return zooming;
    }

    LwVec2 view = lw_scale(window, 1 / camera_scale(camera, window));
    const float above = view.y * camera->top_cover;
    LwVec2 hidden = {view.x * camera->cover.x, view.y * camera->cover.y};
    view = lw_sub(view, lw_vec2(hidden.x, hidden.y + above));
    hidden.y -= above; /* now the bottom cover minus the top cover */
    LwVec2 lead =
        lw_limit(lw_scale(subject->velocity, LEAD_TIME), LONGEST_LEAD * lw_min(view.x, view.y));
    if (!lw_is_zero(subject->aside)) {
        lead.x = lw_clamp(subject->aside.x, -FURTHEST_ASIDE * view.x, FURTHEST_ASIDE * view.x);
        lead.y = lw_clamp(subject->aside.y, -LONGEST_LEAD * view.y, FURTHEST_ASIDE * view.y);
    }
    if (subject->jumped) {
        camera->offset = lw_sub(camera->centre, subject->position);
        camera->offset = lw_add_scaled(camera->offset, hidden, -0.5f);
    }
    if (!subject->held) {
        glide(camera, lead, seconds);
    }

    LwVec2 centre = lw_add(subject->position, camera->offset);
    if (subject->bounds.width > 0) {
        float margin = camera->whole.x > 0 ? WHOLE_MARGIN : EDGE_MARGIN / camera->zoom;
        Rect bounds = rect_inset(subject->bounds, -margin);
        centre.x = keep_within(centre.x, view.x / 2, bounds.x, rect_right(bounds), margin);
        centre.y = keep_within(centre.y, view.y / 2, bounds.y, rect_bottom(bounds), margin);
    }
    centre = lw_add_scaled(centre, hidden, 0.5f);
    float moved = lw_distance(centre, camera->centre) * camera_scale(camera, window);
    camera->centre = centre;
    return moved > 0.02f || zooming;
}

void camera_settle(Camera *camera, const Subject *subject, LwVec2 window)
{
    const float settling_time = 100; /* s, after which less of a glide is left than a float shows */
    camera_follow(camera, subject, window, settling_time);
}
