/* Words during a run: the countdown, and one line beside or under the scoreboard for the goal, a
 * split or a new kind of hunter. */
#include "view/modes/parts.h"

static const float FALL_TIME = 3;
static const float LINE_HEIGHT = 28; /* layout units */

static Message split_message(const Frame *frame)
{
    const Run *run = &frame->world->state.run;
    int last = run->split_count - 1;
    const Record *best = record_to_beat(frame);
    if (last < 0 || !best || last >= best->split_count) {
        return (Message){0};
    }
    float gap = seconds_in(frame->world, run->splits[last]) - best->splits[last];
    bool behind = gap >= 0.005f;
    return (Message){
        phrase("%s s %s", number_fixed(fabsf(gap), 2).text, behind ? "behind" : "ahead"),
        behind ? CORAL : MINT, lasting(seconds_since(frame, run->splits[last]), SPLIT_TIME),
        LOOK_AUTO};
}

/* The player is beyond the next gate, and is making for the mark after it. */
static bool has_missed_gate(const World *world)
{
    const Course course = course_of(world);
    if (!mode_has_order(world->scene->mode) || course.next + 1 >= course.mark_count ||
        course.marks[course.next].kind != MARK_GATE) {
        return false;
    }
    const Mark *gate = &course.marks[course.next];
    const LwBody *player = world_player(world);
    const LwVec2 before = course.next > 0 ? mark_centre(gate - 1) : course.start;
    const LwVec2 span = lw_sub(gate->to, gate->from);
    const LwVec2 out = lw_sub(player->position, mark_centre(gate));
    const bool beyond = lw_cross(span, out) * lw_cross(span, lw_sub(before, gate->from)) < 0;
    const float leg = lw_distance(mark_centre(gate), mark_centre(gate + 1));
    return beyond && lw_dot(out, player->velocity) > 0 &&
           lw_distance(player->position, mark_centre(gate + 1)) < leg;
}

/* The most pressing one. */
static Message current_message(const Frame *frame)
{
    const World *world = frame->world;
    const Scene *scene = world->scene;
    const Trial *trial = trial_of(world);
    if (mode_is_trial(scene->mode) && trial->fell_at > 0 &&
        seconds_since(frame, trial->fell_at) < FALL_TIME) {
        return message_of(trial->fell_into == PATCH_GAP
                              ? phrase("No thrust over a gap: enter fast, in glide")
                              : phrase("Keep out of the red"),
                          CORAL);
    }
    if (scene->mode->race.knocks_stall && trial->dazed > 0) {
        return message_of(phrase("Engine stalled"), CORAL);
    }
    if (has_missed_gate(world)) {
        const Course course = course_of(world);
        return message_of(phrase("Go back for gate %d", course.first_number + course.next + 1),
                          CORAL);
    }
    const Message own =
        (frame_art(frame)->message ? frame_art(frame)->message : split_message)(frame);
    const bool has_title = scene_has_gears(scene) && world->state.run.phase == RUN_COUNTDOWN;
    if (own.opacity > 0 || !scene->about[0] || has_title) {
        return own;
    }
    return (Message){phrase("%s", scene->about), INK, lasting(seconds_since(frame, 0), GOAL_TIME),
                     LOOK_AUTO};
}

static void draw_icon(const Canvas *screen, LwVec2 centre, const Message *message)
{
    if (message->icon != LOOK_AUTO) {
        Figure icon = figure_make(message->icon, LW_SHIP, centre, lw_vec2(1, 0), 7);
        icon.opacity = message->opacity;
        draw_figure(screen, &icon);
    }
}

static void draw_in_band(const Canvas *screen, Rect side, const Message *message)
{
    const float indent = message->icon == LOOK_AUTO ? 0 : 24;
    const TextStyle style =
        limited(bold_style(13.5f, fade(message->colour, message->opacity), ALIGN_LEFT),
                side.width - indent);
    const float more_lines =
        paragraph_height(screen, message->words.text, style) - paragraph_height(screen, "A", style);
    const float middle = rect_centre(side).y;
    draw_icon(screen, lw_vec2(side.x + 6, middle), message);
    draw_paragraph(screen, lw_vec2(side.x + indent, lw_max(middle - more_lines / 2, side.y + 6)),
                   message->words.text, style);
}

static void draw_pill(const Frame *frame, const Message *message)
{
    const Canvas *screen = &frame->screen;
    float indent = message->icon == LOOK_AUTO ? 0 : 24;
    TextStyle style = bold_style(14, fade(message->colour, message->opacity), ALIGN_LEFT);
    style.limit = frame->layout.area.width - 2 * SCREEN_MARGIN - LINE_HEIGHT - indent;
    float width = text_width(screen, message->words.text, style) + LINE_HEIGHT + indent;
    /* A compact screen wraps what a large one has room for. */
    const bool wraps = screen_is_compact(screen->size);
    const float more_lines =
        paragraph_height(screen, message->words.text, style) - paragraph_height(screen, "A", style);
    Rect pill = {rect_centre(frame->layout.area).x - width / 2, rect_bottom(frame->layout.band) + 4,
                 width, LINE_HEIGHT + (wraps ? more_lines : 0)};
    LwVec2 pen = {pill.x + LINE_HEIGHT / 2, pill.y + LINE_HEIGHT / 2};
    draw_plate(screen, pill, LINE_HEIGHT / 2, fade(CARD, 0.85f * message->opacity),
               fade(CARD_EDGE, message->opacity));
    draw_icon(screen, lw_vec2(pen.x + 6, pen.y), message);
    (wraps ? draw_paragraph : draw_text)(screen, lw_vec2(pen.x + indent, pen.y),
                                         message->words.text, style);
}

static void draw_countdown(const Frame *frame)
{
    const Canvas *screen = &frame->screen;
    const Run *run = &frame->world->state.run;
    const float radius = 38;
    const float below_hud = frame->layout.area.height < ROOMY_HEIGHT ? 28 : 76;
    LwVec2 centre = {rect_centre(frame->layout.area).x,
                     frame->layout.board.y + mode_hud_height(frame->layout.area) + below_hud};
    bool counting = run->phase == RUN_COUNTDOWN;
    float opacity = counting ? 1 : smooth_step(0.5f, 0.2f, seconds_since(frame, 0));
    if (opacity == 0) {
        return;
    }
    float beats = seconds_left(frame, run->countdown + 1) / COUNTDOWN_BEAT;
    int beat = clamp_int((int)ceilf(beats), 1, COUNTDOWN_BEATS);
    float share = counting ? lw_clamp(beats - (float)(beat - 1), 0, 1) : 1;
    float swell = counting || frame->effects->reduced_motion ? 0 : 60 * seconds_since(frame, 0);
    Colour colour = fade(counting ? CYAN : MINT, opacity);
    draw_glow(screen, centre, 2.6f * radius, light(colour, 0.22f));
    const int start = screen->list->vertex_count;
    draw_disc(screen, centre, radius, fade(CARD, 0.92f * opacity));
    draw_ring(screen, centre, radius, 4, fade(CARD_EDGE, opacity));
    draw_dial(screen, centre, radius + swell, share, 4, colour);
    TextStyle style = bold_style(counting ? 46 : 31, counting ? INK : colour, ALIGN_CENTRE);
    draw_text(screen, centre, counting ? phrase("%d", beat).text : "GO", style);
    give_way_to_contest(frame, start);
}

void draw_messages(const Frame *frame)
{
    const Message message = current_message(frame);
    const Rect side = band_side(frame, ALIGN_LEFT);
    const int start = frame->screen.list->vertex_count;
    if (message.opacity > 0 && side.width > 0) {
        draw_in_band(&frame->screen, side, &message);
    } else if (message.opacity > 0) {
        draw_pill(frame, &message);
        give_way_to_contest(frame, start);
    }
    if (!scene_has_gears(frame->world->scene)) {
        draw_countdown(frame);
    } else if (frame->world->state.run.phase == RUN_COUNTDOWN) {
        draw_title(frame);
    }
}
