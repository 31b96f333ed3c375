/* Builds the views of the app's state that are passed to its parts. */
#include "app/app.h"
#include "sim/world/gearbox.h"

static Layout layout_of(const App *app)
{
    const Session *session = &app->session;
    bool watching =
        session->timeline->playback && session->demo_number == NO_DEMO && !app->host.unattended;
    const bool fingers = controls_by_touch(&app->controls);
    bool wants_timeline = watching || session->paused || session->rewinding ||
                          is_scrubbing(&app->hotspots) || (app->panel.open && !fingers);
    /* The ladder button is offered only in solo free play of a bundled or linked scene. */
    const bool invites = (session->source.bundled || session->source.link) &&
                         !session->scene.mode && !session->scene.has_input &&
                         session->scene.seating.count == 1;
    /* A pad has only one spare button, and the ladder has priority for it. */
    const bool lacks_button = invites && action_lacks_pad_button(&app->controls, ACTION_ORIGINAL);
    const bool goes_back = app->workbench.offers_original > 0 &&
                           !mode_is_contest(session->scene.mode) && !lacks_button;
    const bool has_room =
        !app->panel.open && !app->workbench.editor.active && app->stage.overlay != OVERLAY_DETAIL;
    return layout_make((LayoutNeeds){
        .window = app->stage.window,
        .reading_scale = app->stage.reading_scale,
        .fingers = fingers,
        .panel = app->panel.open,
        .timeline = wants_timeline && timeline_can_rewind(session->timeline),
        .contest = mode_is_contest(session->scene.mode),
        .gears = scene_has_gears(&session->scene) && !mode_is_match(session->scene.mode),
        .offer = invites && has_room,
        .original = goes_back && has_room});
}

Situation app_situation(const App *app)
{
    return (Situation){
        .session = &app->session,
        .workbench = &app->workbench,
        .profile = &app->profile,
        .stage = &app->stage,
        .controls = &app->controls,
        .scenes = &app->scenes,
        .presets = &app->presets,
        .ladder = &app->ladder,
        .arenas = &app->arenas,
        .lobby = &app->lobby,
        .seats = seats_are_shared(&app->seats) ? &app->seats : NULL,
        .opponent = &app->opponent,
        .home_folder = &app->host.user_folders.folders[1],
        .time = app->host.now(),
        .layout = layout_of(app),
        .panel_open = app->panel.open,
        .lacks_sound = !app->audio && !app->host.unattended,
        .in_page = app->host.exchange != NULL,
    };
}

PlayInput app_play_input(App *app)
{
    const Situation now = app_situation(app);
    return (PlayInput){&app->controls, now.seats ? &app->seats : NULL, app->pointer.steering,
                       pointer_spot(&app->pointer, &now).point, pad_is_editing(&now)};
}

Framing app_framing(const App *app)
{
    const Layout layout = layout_of(app);
    return (Framing){
        .cover = {1 - layout.area.width / layout.size.x, 1 - layout.area.height / layout.size.y},
        .top_cover = layout.band.height / layout.size.y,
        .close = screen_is_compact(layout.size),
        .shows_trail = app->session.paused && app->panel.open,
        .held = app->workbench.editor.grip != GRIP_NONE,
        .may_detach = app->workbench.editor.active && (app->controls.last_device == DEVICE_PAD ||
                                                       controls_by_touch(&app->controls))};
}

bool app_is_running(const App *app)
{
    return !app->session.paused && !app->session.rewinding && !app->hidden &&
           !is_scrubbing(&app->hotspots) && app->menu.page == MENU_CLOSED &&
           !opponent_is_coming(&app->opponent);
}

void app_use_settings(App *app)
{
    const Settings *settings = &app->profile.settings;
    app->controls.bindings = settings->bindings;
    app->controls.dead_zone = settings->dead_zone;
    app->stage.effects.reduced_motion = settings->reduced_motion;
}
