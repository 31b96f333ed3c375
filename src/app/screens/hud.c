/* What is drawn over the world in play. */
#include "app/screens/play.h"
#include "sim/modes/crowd.h"
#include "sim/world/gearbox.h"
#include "view/modes/mode_view.h"
#include "view/overlay/overlay.h"
#include "view/ui/plots.h"
#include "view/ui/thumbs.h"

static const char *const OVERLAY_WORDS[OVERLAY_COUNT] = {"vectors", "detail", "hide"};

static int choose_editor_hints(const Situation *now, const Frame *frame, Hint *hints)
{
    static const char *const tools[TOOL_COUNT] = {"tool: rocks", "tool: walls", "tool: boxes",
                                                  "tool: polygons", "tool: tiles"};
    static const char *const uses[TOOL_COUNT] = {"add, move or resize", "draw", "draw",
                                                 "add a corner, or close", "paint"};
    const Tool tool = now->workbench->editor.tool;
    const bool on_pad = pad_is_editing(now);
    int count = 0;
    hints[count++] =
        on_pad ? fixed_hint(now->controls, 0, PAD_B, "done") : hint_for(frame, ACTION_EDIT, "done");
    hints[count++] = hint_for(frame, ACTION_NEXT_BODY, tools[tool]);
    hints[count++] = on_pad ? fixed_hint(now->controls, 0, PAD_A, uses[tool])
                            : key_hint(tool == TOOL_POLYGONS ? "Click" : "Drag", uses[tool]);
    hints[count++] =
        on_pad ? hint_for(frame, ACTION_RESET, "delete") : key_hint("Right click", "delete");
    hints[count++] = hint_for(frame, undo_action(now), "undo");
    return count;
}

static int choose_flying_hints(const Situation *now, const Frame *frame, Hint *hints)
{
    const Mode *mode = frame->world->scene->mode;
    int count = 0;
    /* On a narrow screen the panel's hint comes first: a mouse has no other way to open it. */
    const bool narrow = now->layout.hints.width < 700 && !mode_is_contest(mode);
    hints[count++] = narrow ? hint_for(frame, ACTION_PANEL, "tune") : move_hint(frame);
    if (narrow) {
        hints[count++] = move_hint(frame);
    }
    if (!mode_is_contest(mode) && now->controls->last_device == DEVICE_KEYBOARD) {
        hints[count++] = key_hint("Right click", "fly there"); /* in a race it costs the medal */
    }
    if (scene_has_gears(frame->world->scene)) {
        hints[count++] = pair_hint(frame, ACTION_DRAG_DOWN, ACTION_DRAG_UP, "glide, grip");
    }
    hints[count++] = hint_for(frame, ACTION_BOOST, "boost");
    hints[count++] = hint_for(frame, ACTION_BRAKE, "brake");
    if (mode_is_crowd(mode)) {
        hints[count++] = pair_hint(frame, ACTION_FEWER, ACTION_MORE, "fewer, more");
        hints[count++] = pair_hint(frame, ACTION_ZOOM_OUT, ACTION_ZOOM_IN, "zoom");
    } else if (mode_is_contest(mode)) {
        hints[count++] = hint_for(frame, ACTION_RESTART, "restart");
    } else {
        hints[count++] = pair_hint(frame, ACTION_DRAG_DOWN, ACTION_DRAG_UP, "drag");
        hints[count++] = narrow ? (Hint){0} : hint_for(frame, ACTION_PANEL, "tune");
        hints[count++] = hint_for(frame, ACTION_OVERLAY, OVERLAY_WORDS[frame->overlay]);
        hints[count++] = workbench_has_next_body(now->workbench)
                             ? hint_for(frame, ACTION_NEXT_BODY, "body")
                             : (Hint){0};
        hints[count++] = hint_for(frame, ACTION_HELP, "help");
    }
    return count;
}

static bool shows_result(const Frame *frame)
{
    return frame->layout.band.height > 0 && run_is_over(&frame->world->state.run);
}

/* Hints for several players: one set for each half of the keyboard in use, and one for all pads. */
static int choose_shared_hints(const Situation *now, Hint *hints)
{
    static const char *const boosts[MOST_PLAYERS] = {"boost 1", "boost 2", "boost 3", "boost 4"};
    const char *drag = scene_has_gears(&now->session->scene) ? "glide, grip" : "drag";
    int count = 0;
    bool has_shown_pad = false;
    for (int i = 0; i < MOST_PLAYERS; i++) {
        const Seat *seat = &now->seats->items[i];
        const Frame own = {.controls = &seat->controls};
        if (seat->controls.key_label && !(seat->kind == SEAT_PAD && has_shown_pad)) {
            hints[count++] = pair_hint(&own, ACTION_DRAG_DOWN, ACTION_DRAG_UP, drag);
            hints[count++] =
                hint_for(&own, ACTION_BOOST, seat->kind == SEAT_PAD ? "boost" : boosts[i]);
            hints[count - 1].action_count = hints[count - 2].action_count = 0;
            has_shown_pad |= seat->kind == SEAT_PAD;
        }
    }
    return count;
}

/* Most useful first, since a narrow window drops them from the end. */
static int choose_hints(const Situation *now, const Frame *frame, Hint *hints)
{
    int count = 0;
    if (frame->playback) {
        hints[count++] =
            hint_for(frame, ACTION_BOOST,
                     now->session->demo_number == NO_DEMO ? "take over" : "play this yourself");
        hints[count++] = pair_hint(frame, ACTION_LEFT, ACTION_RIGHT, "scrub");
        hints[count++] = hint_for(frame, ACTION_PAUSE, now->session->paused ? "play" : "pause");
        hints[count++] = hint_for(frame, ACTION_OVERLAY, OVERLAY_WORDS[frame->overlay]);
    } else if (now->workbench->editor.active) {
        count = choose_editor_hints(now, frame, hints);
    } else if (now->panel_open || now->session->paused) {
        hints[count++] = hint_for(frame, ACTION_PANEL, now->panel_open ? "close" : "tune");
        hints[count++] = hint_for(frame, ACTION_PAUSE, now->session->paused ? "play on" : "pause");
        hints[count++] = hint_for(frame, undo_action(now), "undo");
        hints[count++] = hint_for(frame, ACTION_REWIND, "rewind");
        hints[count++] = world_has_twin(frame->world) ? hint_for(frame, ACTION_SWAP, "swap")
                                                      : hint_for(frame, ACTION_TWIN, "pin a twin");
    } else if (now->seats && !run_is_over(&frame->world->state.run)) {
        count = choose_shared_hints(now, hints);
    } else if (run_is_over(&frame->world->state.run)) {
        hints[count++] = hint_for(frame, ladder_action(now), "more games");
    } else {
        count = choose_flying_hints(now, frame, hints);
    }
    hints[count++] = hint_for(frame, ACTION_MENU, "menu");
    return count;
}

static void draw_card_with_gauge(const Situation *now, const Frame *frame)
{
    const int start = frame->screen.list->vertex_count;
    draw_body_card(frame, &now->stage->gauges[frame->seat]);
    if (frame->layout.card.width > 0) {
        widgets_place(frame->hotspots, WIDGET_TRACK, HOTSPOT_GAUGE, frame->seat,
                      gauge_slider(body_card_gauge(frame->layout.card)));
    }
    give_way_to_player(frame, start);
}

/* Draws each player's card, in rows above the timeline and the hints. */
static void draw_players_cards(const Situation *now, const Frame *frame)
{
    const float gap = 8;
    const Layout *layout = &now->layout;
    const int count = world_seats(frame->world);
    const float room = layout->area.width - 2 * SCREEN_MARGIN + gap;
    const int columns = room / (float)count < 170 ? 2 : count;
    const int rows = (count + columns - 1) / columns;
    const float pitch = lw_min(room / (float)columns, BODY_CARD.x + gap);
    const float bottom = layout->timeline.width > 0 ? layout->timeline.y : layout->hints.y;
    for (int seat = 0; seat < count && !now->panel_open; seat++) {
        const int row = seat / columns;
        Frame own = frame_for_seat(frame, seat);
        own.layout.card = (Rect){
            (layout->area.width + gap) / 2 + pitch * ((float)(seat % columns) - (float)columns / 2),
            bottom - (float)(rows - row) * (SHORT_BODY_CARD + gap), pitch - gap, SHORT_BODY_CARD};
        draw_card_with_gauge(now, &own);
    }
}

static void draw_bottom(const Situation *now, const Frame *frame, bool mouse_moves)
{
    Hint hints[14];
    int count = choose_hints(now, frame, hints);
    Rect lane = now->layout.hints;
    const bool has_card =
        !mode_is_contest(frame->world->scene->mode) || now->panel_open || frame->shows_glide;
    if (!has_card || world_seats(frame->world) > 1) {
        lane = (Rect){SCREEN_MARGIN, lane.y, rect_right(lane) - SCREEN_MARGIN, lane.height};
    }
    Rect shade = {0, lane.y - 40, frame->screen.size.x, frame->screen.size.y - lane.y + 40};
    /* Hints are hidden during a run, unless the mouse moves. */
    const bool racing = frame->world->state.run.phase == RUN_PLAYING && !frame->paused &&
                        !now->panel_open && !now->workbench->editor.active && !mouse_moves;
    int start = frame->screen.list->vertex_count;
    const bool covered = shows_result(frame) && rect_gap(result_card(frame->layout.area), lane) < 2;
    if (now->controls->touch == TOUCH_OFF && (!racing || frame->playback) && !covered) {
        if (frame->layout.band.height == 0) {
            draw_gradient(&frame->screen, shade, CLEAR, fade(NIGHT, 0.85f));
        }
        draw_hint_row(frame, lane, hints, count);
    } else if (now->controls->touch == TOUCH_EXPECTED && frame->stick.width > 0 &&
               !now->panel_open && frame->layout.band.height == 0) {
        const bool upright = frame->layout.area.width < frame->layout.area.height;
        lane.y -= upright ? THUMB_ROOM + 20 : 12;
        draw_status(frame, lane, "Put a thumb down anywhere, and push", CYAN);
    }
    give_way_to_contest(frame, start);
    if (has_card && world_seats(frame->world) > 1 && !controls_by_touch(now->controls)) {
        draw_players_cards(now, frame);
    } else if (has_card) {
        draw_card_with_gauge(now, frame);
    }

    Rect bar = now->layout.timeline;
    const Timeline *timeline = now->session->timeline;
    if (bar.width > 0) {
        start = frame->screen.list->vertex_count;
        draw_timeline(frame, bar, timeline_earliest_tick(timeline), timeline_tick(timeline),
                      session_last_tick(now->session));
        const Rect track = timeline_track(bar);
        const float reach = controls_by_touch(now->controls) ? 10 : 0;
        add_hotspot(frame, bar, ACTION_NONE, 0);
        widgets_place(frame->hotspots, WIDGET_TRACK, HOTSPOT_TIMELINE, 0,
                      (Rect){track.x - TRACK_MARGIN, bar.y - reach, track.width + 2 * TRACK_MARGIN,
                             bar.height + 2 * reach});
        give_way_to_contest(frame, start);
    }
    if (now->panel_open && now->layout.graph.width > 0) {
        start = frame->screen.list->vertex_count;
        draw_speed_graph(frame, now->layout.graph, workbench_body(now->workbench));
        add_hotspot(frame, now->layout.graph, ACTION_NONE, 0);
        give_way_to_player(frame, start);
    }
}

/* Draws status lines such as "Paused". Returns the y below them. */
static float draw_statuses(const Situation *now, const Frame *frame, Rect lane)
{
    const Session *session = now->session;
    const World *world = frame->world;
    if (mode_is_crowd(world->scene->mode)) {
        lane.y = draw_status(
            frame, lane, phrase("%s characters", number_grouped(crowd_size(world)).text).text, INK);
    }
    if (session->rewinding || is_scrubbing(frame->hotspots)) {
        lane.y = draw_status(frame, lane, "Rewinding", AMBER);
    } else if (session->paused) {
        bool retunes = now->panel_open && timeline_can_rewind(session->timeline);
        lane.y = draw_status(frame, lane, retunes ? "Paused: sliders bend the last 5 s" : "Paused",
                             AMBER);
    } else if (frame->playback) {
        lane.y =
            draw_status(frame, lane, session->demo_number == NO_DEMO ? "Replay" : "Demo", MINT);
    }
    if (opponent_is_coming(now->opponent) && now->opponent->is_challenger) {
        const int percent = (int)(100 * rival_progress(&now->opponent->rival));
        lane.y = draw_status(frame, lane, phrase("Playing the challenge again: %d%%", percent).text,
                             PINK);
    }
    for (int seat = 0; now->seats && !session->timeline->playback && seat < world_seats(world);
         seat++) {
        const Seat *own = &now->seats->items[seat];
        if (own->is_lost ||
            (own->kind == SEAT_EMPTY && world->scene->seating.bots[seat] == SKILL_NONE)) {
            lane.y =
                draw_status(frame, lane, phrase("Player %d needs a pad", seat + 1).text, AMBER);
        }
    }
    if (session->slow) {
        lane.y = draw_status(frame, lane, "Slow motion", VIOLET);
    }
    if (now->workbench->editor.active) {
        lane.y = draw_status(frame, lane,
                             controls_by_touch(now->controls) ? "Editing. Two fingers move the view"
                                                              : "Editing the level",
                             AMBER);
    }
    if (work_is_at_risk(&now->workbench->work) &&
        (!mode_is_contest(world->scene->mode) || now->panel_open)) {
        lane.y = draw_status(frame, lane, "Not saved. Back up, in Your work", CORAL);
    }
    return lane.y;
}

static void draw_editor(const Editor *editor, const Frame *frame, Spot spot)
{
    const Canvas *ground = &frame->ground;
    const float unit = frame_unit(frame);
    if (frame->controls->last_device == DEVICE_PAD) { /* a pad has no system cursor */
        draw_disc(ground, spot.point, 7 * unit, fade(NIGHT, 0.8f));
        draw_ring(ground, spot.point, 7 * unit, 1.8f * unit, WHITE);
        draw_disc(ground, spot.point, 2 * unit, WHITE);
    }
    if (editor->draft_count > 0) {
        draw_polyline(ground, editor->draft, editor->draft_count, 1.8f * unit, AMBER);
        draw_dashed_line(ground, editor->draft[editor->draft_count - 1], spot.point, 1.3f * unit,
                         AMBER);
        draw_ring(ground, editor->draft[0], 7 * unit, 1.8f * unit, AMBER);
    }
    if (editor->tool != TOOL_ROCKS) {
        const Tiles *tiles = &frame->world->level.tiles;
        const int tile = editor->tool == TOOL_TILES ? tile_under(tiles, spot.point) : -1;
        if (tile >= 0) {
            const LwVec2 corner = tile_corner(tiles, tile % LONGEST_SIDE, tile / LONGEST_SIDE);
            draw_round_outline(ground, (Rect){corner.x, corner.y, tiles->size, tiles->size}, unit,
                               1.8f * unit, AMBER);
        } else {
            draw_cross(ground, spot.point, 5 * unit, 1.8f * unit, AMBER);
        }
        return;
    }
    int index = 0;
    const Grip grip = editor_rock_target(editor, frame->world, spot, &index);
    if (grip == GRIP_NONE) {
        draw_dashed_ring(ground, spot.point, NEW_ROCK_RADIUS, 0, 1.3f * unit, fade(AMBER, 0.5f));
        return;
    }
    const Obstacle *rock = &frame->world->level.circles[index];
    const bool resizing = grip != GRIP_MOVE;
    draw_disc(ground, rock->centre, rock->radius, light(AMBER, resizing ? 0.03f : 0.1f));
    draw_ring(ground, rock->centre, rock->radius, (resizing ? 4 : 1.8f) * unit, AMBER);
    TextStyle style = {.size = 13 * unit, .colour = AMBER, .align = ALIGN_CENTRE, .bold = true};
    LwVec2 above = {rock->centre.x, rock->centre.y - rock->radius - 14 * unit};
    draw_text(ground, above, phrase("radius %s", number_text(rock->radius).text).text, style);
}

/* Draws the overlay's legend at the left edge. Returns the part of `lane` to its right. */
static Rect draw_legend_beside(const Situation *now, const Frame *frame, Rect lane)
{
    const Layout *layout = &now->layout;
    const bool compact = layout->thumbs.width > 0;
    const float top = compact ? lw_max(lane.y, rect_bottom(layout->card) + 8) : lane.y;
    const float bottom = compact ? lw_mix(top, layout->hints.y, 0.8f) : layout->card.y - 8;
    const Rect room = {compact ? layout->hints.x : SCREEN_MARGIN, top, 0, bottom - top};
    const int start = frame->screen.list->vertex_count;
    const Rect legend =
        draw_legend(frame, room, (Timings){now->stage->frame_time, now->session->tick_time});
    give_way_to_player(frame, start);
    const float left = compact ? lw_max(lane.x, rect_right(legend) + 10) : rect_right(legend) + 10;
    return (Rect){left, lane.y, rect_right(lane) - left, lane.height};
}

static Rect clear_of_title(const Frame *frame, Rect lane)
{
    const float two_notices = 84; /* layout units */
    const Rect title = title_area(frame);
    if (title.width > 0 && rect_gap(title, (Rect){lane.x, lane.y, lane.width, two_notices}) < 0) {
        lane.y = rect_bottom(title) + 8;
    }
    return lane;
}

/* A free area below the result card, or beside the card on a short screen. */
static Rect clear_of_result(const Layout *layout)
{
    const float two_lines = 100; /* layout units, with the hints below */
    const float narrowest = 120;
    const Rect card = result_card(layout->area);
    const Rect room = rect_inset(layout->area, 8);
    const Rect beside = {room.x, lw_max(card.y, rect_bottom(layout->band) + 8), card.x - 8 - room.x,
                         card.height};
    const Rect under = {room.x, rect_bottom(card) + 8, room.width,
                        rect_bottom(room) - rect_bottom(card) - 8};
    return under.height < two_lines && beside.width >= narrowest ? beside : under;
}

Rect play_draw(const Pointer *pointer, const Situation *now, const Frame *frame)
{
    if (now->workbench->editor.active) {
        draw_editor(&now->workbench->editor, frame, pointer_spot(pointer, now));
    }
    bool contest = mode_is_contest(frame->world->scene->mode);
    const bool compact = screen_is_compact(now->layout.size);
    Rect lane = now->layout.notices;
    for (int seat = 0; seat < world_seats(frame->world); seat++) {
        const Frame own = frame_for_seat(frame, seat);
        draw_glide_change(&own, &now->stage->gauges[seat]);
    }
    draw_bottom(now, frame, pointer->still_for < 2);
    if (!contest && !now->panel_open && !compact) {
        int start = frame->screen.list->vertex_count;
        draw_map(frame);
        give_way_to_player(frame, start);
    }
    if (frame->overlay == OVERLAY_DETAIL && !compact) {
        lane = draw_legend_beside(now, frame, lane);
    }
    if (frame->layout.band.height > 0) {
        mode_view_draw_hud(frame);
    }
    draw_buttons(now, frame);
    lane = frame->layout.band.height > 0 ? clear_of_title(frame, lane) : lane;
    lane = shows_result(frame) ? clear_of_result(&now->layout) : lane;
    const int statuses = frame->screen.list->vertex_count;
    if (!compact || !run_is_over(&frame->world->state.run)) { /* the result needs their place */
        lane.y = draw_statuses(now, frame, lane);
    }
    give_way_to_contest(frame, statuses);
    return lane;
}
