/* Puts a frame together: the world, then the HUD, then the panel or the menu. */
#include "app/game/app.h"
#include "sim/modes/crowd.h"
#include "view/modes/mode_view.h"
#include "view/scenery/scenery.h"
#include "view/ui/pages.h"

static bool follows_player(const World *world, int body)
{
    const Group *group = &world->scene->groups[world_group_of(world, body)];
    return group->count == 1 && group->link_count > 0 && group->chain[0]->run == lw_follow_leader;
}

/* With nothing selected, the overlay explains the nearest mind. It keeps to one until another is
 * much nearer, or it would flit about a flock. It passes over a follower and anything very close,
 * whose arrows would tangle with the player's. */
static int nearest_mind(App *app, const Canvas *ground)
{
    const World *world = app_world(app);
    const float elbow_room = 150; /* px */
    int nearest = NO_BODY;
    float least = INFINITY;
    for (int i = 0; i < min_int(world_twin(world), MOST_WATCHED); i++) {
        const LwBody *body = &world->bodies[i];
        float distance = lw_distance(body->position, world_player(world)->position);
        bool tangles =
            i != world->state.played && (distance < elbow_room || follows_player(world, i));
        distance *= i == app->view.nearest_mind ? 0.5f : 1;
        bool thinks = !body->absent && world_watch(world, i)->decision.part_count > 0;
        if (thinks && distance < least && canvas_sees(ground, body->position, 0) && !tangles) {
            least = distance;
            nearest = i;
        }
    }
    app->view.nearest_mind = nearest;
    return nearest == NO_BODY ? world->state.played : nearest;
}

static Frame frame_of(App *app, const Fonts *fonts)
{
    const Session *session = &app->session;
    const World *world = app_world(app);
    View *view = &app->view;
    float scale = camera_scale(&view->camera, app->window);
    LwVec2 size = lw_scale(app->window, 1 / scale);
    /* Wrapped, because a float could not animate smoothly after hours. */
    float time = ((float)(world->state.tick % (1 << 18)) + session->blend) * world->dt;
    LwVec2 centre = lw_add(view->camera.centre, effects_shake(&view->effects, time));
    Frame frame = {
        .world = world,
        .history = view->history,
        .effects = &view->effects,
        .controls = &app->controls,
        .label_of = app->host.label_of,
        .ground = {&view->list, fonts, scale, lw_add_scaled(centre, size, -0.5f), size, false},
        .screen = {&view->list, fonts, app_screen_scale(app), {0, 0}, app_screen_size(app), true},
        .area = app_free_area(app),
        .blend = session->blend,
        .time = time,
        .selected = app_tuned_body(app),
        .paused = session->paused || session->rewinding || app->pointer.scrubbing,
        .last = app->host.unattended && app->options->frames == 0,
        .overlay = view->overlay,
        .playback = session->timeline->playback && !app->host.unattended,
        .best = app->progress.has_best ? &app->progress.best : NULL,
        .ghost = app->progress.best_ghost.count > 0 ? &app->progress.best_ghost : NULL,
        .new_record = app->progress.new_record,
    };
    frame.long_trail = frame.paused;
    frame.raw_stick = session->timeline->playback ? lw_limit(world->state.input.stick, 1.5f)
                                                  : controls_raw_stick(&app->controls);
    if (view->overlay && app->selected == NO_BODY) {
        frame.selected = nearest_mind(app, &frame.ground);
    }
    return frame;
}

static Hint pair_hint(const Frame *frame, Action first, Action second, const char *text)
{
    return (Hint){{action_label(frame, first), action_label(frame, second)}, text};
}

static Hint move_hint(const Frame *frame)
{
    if (frame->controls->last_device == DEVICE_PAD) {
        return (Hint){{{"LS"}}, "move"};
    }
    return (Hint){{action_label(frame, ACTION_UP), action_label(frame, ACTION_LEFT),
                   action_label(frame, ACTION_DOWN), action_label(frame, ACTION_RIGHT)},
                  "move"};
}

/* Most useful first, since a narrow window drops them from the end. */
static int choose_hints(const App *app, const Frame *frame, Hint *hints)
{
    const Mode *mode = frame->world->scene->mode;
    int count = 0;
    if (frame->playback) {
        hints[count++] =
            hint_for(frame, ACTION_BOOST,
                     app->session.demo_number == NO_DEMO ? "take over" : "play this yourself");
        hints[count++] = pair_hint(frame, ACTION_LEFT, ACTION_RIGHT, "scrub");
        hints[count++] = hint_for(frame, ACTION_PAUSE, app->session.paused ? "play" : "pause");
        hints[count++] = hint_for(frame, ACTION_OVERLAY, "vectors");
    } else if (app->editor.active) {
        hints[count++] = hint_for(frame, ACTION_EDIT, "done");
        hints[count++] = (Hint){{{"Click"}}, "add"};
        hints[count++] = (Hint){{{"Drag"}}, "move, or resize by the rim"};
        hints[count++] = (Hint){{{"Right click"}}, "delete"};
        hints[count++] = hint_for(frame, ACTION_UNDO, "undo");
    } else if (app->panel.open || app->session.paused) {
        hints[count++] = hint_for(frame, ACTION_PANEL, app->panel.open ? "close" : "tune");
        hints[count++] = hint_for(frame, ACTION_PAUSE, app->session.paused ? "play on" : "pause");
        hints[count++] = hint_for(frame, ACTION_REWIND, "rewind");
        hints[count++] = world_has_twin(frame->world) ? hint_for(frame, ACTION_SWAP, "swap")
                                                      : hint_for(frame, ACTION_TWIN, "pin a twin");
        hints[count++] = hint_for(frame, ACTION_UNDO, "undo");
    } else {
        hints[count++] = move_hint(frame);
        hints[count++] = hint_for(frame, ACTION_BOOST, "boost");
        hints[count++] = hint_for(frame, ACTION_BRAKE, "brake");
        if (mode_is_crowd(mode)) {
            hints[count++] = pair_hint(frame, ACTION_FEWER, ACTION_MORE, "fewer, more");
            hints[count++] = pair_hint(frame, ACTION_ZOOM_OUT, ACTION_ZOOM_IN, "zoom");
        } else if (mode_is_contest(mode)) {
            hints[count++] = hint_for(frame, ACTION_RESTART, "restart");
        } else {
            hints[count++] = pair_hint(frame, ACTION_DRAG_DOWN, ACTION_DRAG_UP, "drag");
            hints[count++] = hint_for(frame, ACTION_PANEL, "tune");
            hints[count++] = hint_for(frame, ACTION_OVERLAY, "vectors");
            hints[count++] = hint_for(frame, ACTION_NEXT_BODY, "body");
            hints[count++] = hint_for(frame, ACTION_HELP, "help");
        }
    }
    hints[count++] =
        hint_for(frame, ACTION_MENU, mode_is_contest(mode) || app->panel.open ? "menu" : "games");
    return count;
}

static void draw_bottom(const App *app, const Frame *frame)
{
    Hint hints[12];
    int count = choose_hints(app, frame, hints);
    Rect lane = app_bottom_lane(app, 0);
    Rect shade = {0, lane.y - 40, frame->screen.size.x, frame->screen.size.y - lane.y + 40};
    draw_gradient(&frame->screen, shade, CLEAR, fade(NIGHT, 0.85f));
    draw_hint_row(&frame->screen, lane, hints, count);
    int start = app->view.list.vertex_count;
    draw_body_card(frame, app->view.drag_flash);
    give_way_to_player(frame, start);

    Rect bar = app_timeline_area(app);
    const Timeline *timeline = app->session.timeline;
    if (bar.width > 0) {
        draw_timeline(frame, bar, timeline_earliest_tick(timeline), timeline_tick(timeline),
                      session_last_tick(app));
    }
    if (app->panel.open) {
        start = app->view.list.vertex_count;
        draw_speed_graph(frame, app_bottom_lane(app, 2), app_tuned_body(app));
        give_way_to_player(frame, start);
    }
}

/* Returns the height below them. */
static float draw_statuses(const App *app, const Frame *frame, Rect lane)
{
    const Session *session = &app->session;
    const World *world = frame->world;
    if (mode_is_crowd(world->scene->mode)) {
        int count = crowd_size(world);
        Phrase thousands =
            count < 1000 ? phrase("%d", count) : phrase("%d,%03d", count / 1000, count % 1000);
        lane.y = draw_status(frame, lane, phrase("%s characters", thousands.text).text, INK);
    }
    if (session->rewinding || app->pointer.scrubbing) {
        lane.y = draw_status(frame, lane, "Rewinding", AMBER);
    } else if (session->paused) {
        bool retunes = app->panel.open && timeline_can_rewind(session->timeline);
        lane.y = draw_status(frame, lane, retunes ? "Paused: sliders bend the last 5 s" : "Paused",
                             AMBER);
    } else if (frame->playback) {
        lane.y =
            draw_status(frame, lane, session->demo_number == NO_DEMO ? "Replay" : "Demo", MINT);
    }
    if (session->slow) {
        lane.y = draw_status(frame, lane, "Slow motion", VIOLET);
    }
    if (app->editor.active) {
        lane.y = draw_status(frame, lane, "Editing rocks", AMBER);
    }
    return lane.y;
}

/* Returns the lane that is left for messages. */
static Rect draw_hud(const App *app, const Frame *frame)
{
    bool contest = mode_is_contest(frame->world->scene->mode);
    Rect lane = rect_inset(frame->area, SCREEN_MARGIN);
    lane.y = contest ? MODE_HUD_HEIGHT : lane.y;
    draw_bottom(app, frame);
    if (!contest && !app->panel.open) {
        int start = app->view.list.vertex_count;
        draw_map(frame);
        give_way_to_player(frame, start);
        lane = (Rect){lane.x + 190, lane.y, lane.width - 380, lane.height};
    }
    if (frame->overlay) {
        Rect room = {SCREEN_MARGIN, lane.y, 0, body_card_area(frame->area).y - 8 - lane.y};
        float right = rect_right(lane);
        int start = app->view.list.vertex_count;
        lane.x = rect_right(draw_legend(frame, room, app->view.timings)) + 10;
        lane.width = right - lane.x;
        give_way_to_player(frame, start);
    }
    mode_view_draw_hud(frame);
    lane.y = draw_statuses(app, frame, lane);
    return lane;
}

const DrawList *app_draw(App *app, const Fonts *fonts)
{
    draw_list_clear(&app->view.list);
    Frame frame = frame_of(app, fonts);
    draw_world(&frame);
    Rect messages = rect_inset(canvas_bounds(&frame.screen), SCREEN_MARGIN);
    if (app->menu.page == MENU_HELP) {
        draw_help(&frame);
    } else if (app->menu.page != MENU_CLOSED) {
        menu_refresh(app);
        List *list = &app->menu.list;
        if (toasts_showing(&app->view.toasts)) { /* a message takes the place of the help */
            list->rows[list->focus].help = "";
            messages.y = rect_bottom(list->area) + 12;
        }
        draw_menu(&frame, list, menu_title(app->menu.page));
    } else {
        if (app->editor.active) {
            rock_editor_draw(app, &frame);
        }
        messages = draw_hud(app, &frame);
        if (app->panel.open) {
            panel_refresh(app);
            draw_panel(&frame, &app->panel.list, &app->panel.measured.curve, app_tuned_body(app));
        }
    }
    draw_toasts(&frame.screen, messages, &app->view.toasts);
    return &app->view.list;
}
