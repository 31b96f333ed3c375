/* The marks of the trials that take them in order. The next is bright, the one after it is plain,
 * the rest are faint, and those that are done are grey. */
#include "view/modes/parts.h"

/* One mark, as it is to be drawn. */
typedef struct ShownMark {
    const Mark *mark;
    int number; /* counted from 1 */
    int place;  /* in line: 0 for the next mark, and negative for one that is done */
    bool is_finish;
    Colour colour;
} ShownMark;

static Colour mark_colour(int place)
{
    if (place < 0) {
        return fade(INK_FAINT, 0.55f);
    }
    return place == 0 ? LEMON : fade(INK, place == 1 ? 0.7f : 0.36f);
}

static void draw_number(const Canvas *ground, LwVec2 at, ShownMark shown, float size)
{
    if (shown.place >= 0) {
        draw_text(ground, at, phrase("%d", shown.number).text,
                  bold_style(size, shown.colour, ALIGN_CENTRE));
    } else {
        draw_check_mark(ground, at, size, 0.13f * size, shown.colour);
    }
}

/* The start, and then each mark. */
static LwVec2 waypoint(const Course *course, int mark)
{
    return mark < 0 ? course->start
                    : mark_centre(&course->marks[min_int(mark, course->mark_count - 1)]);
}

/* A point on a smooth curve through the marks, on its way to this one. */
static LwVec2 along_course(const Course *course, int mark, float share)
{
    LwVec2 from = waypoint(course, mark - 1);
    LwVec2 to = waypoint(course, mark);
    float reach = lw_distance(from, to) / 3;
    LwVec2 leave = lw_add(from, lw_with_length(lw_sub(to, waypoint(course, mark - 2)), reach));
    LwVec2 enter = lw_sub(to, lw_with_length(lw_sub(waypoint(course, mark + 1), from), reach));
    LwVec2 middle = lw_lerp(leave, enter, share);
    return lw_lerp(lw_lerp(lw_lerp(from, leave, share), middle, share),
                   lw_lerp(middle, lw_lerp(enter, to, share), share), share);
}

/* The lane that leads to a gate shows the coming bend before that gate is in view. */
static void draw_lane(const Frame *frame, int mark)
{
    enum {
        KNOTS = 17,
        MOST_CHEVRONS = 16
    };
    const Course course = course_of(frame->world);
    int place = mark - course.next;
    const Colour glow = frame->world->scene->theme == THEME_NIGHT
                            ? fade(BLUE, 0.16f)
                            : fade(frame_colours(frame).grid, 0.07f);
    Knot lane[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        float share = (float)i / (KNOTS - 1);
        float ahead = (float)place + share;
        float strength = smooth_step(-2, 0, ahead) * smooth_step(4, 1, ahead);
        lane[i] = (Knot){along_course(&course, mark, share), 230, light(glow, strength)};
    }
    draw_ribbon(&frame->ground, lane, KNOTS, true);

    float length = lw_distance(lane[0].point, lane[KNOTS - 1].point);
    int count = place < 0 ? 0 : (int)lw_min(length / 85, MOST_CHEVRONS);
    for (int i = 0; i < count; i++) {
        float share = ((float)i + fmodf(1.5f * idle_time(frame) + 0.5f, 1)) / (float)count;
        LwVec2 at = along_course(&course, mark, share);
        LwVec2 way = lw_unit(lw_sub(along_course(&course, mark, share + 0.01f), at));
        float strength = smooth_step(0.5f, 0.3f, fabsf(share - 0.5f));
        draw_chevron(&frame->ground, at, way, 10, 3, fade(mark_colour(place), 0.5f * strength));
    }
}

static void draw_chequers(const Canvas *ground, const Mark *gate, Colour colour)
{
    const int columns = 14;
    LwVec2 step = lw_scale(lw_sub(gate->to, gate->from), 1 / (float)columns);
    for (int i = 1; i < columns - 1; i++) {
        LwVec2 corner = lw_add_scaled(gate->from, step, (float)i);
        LwVec2 side = lw_scale(lw_perp(step), i % 2 == 0 ? 1 : -1);
        LwVec2 square[] = {corner, lw_add(corner, step), lw_add(lw_add(corner, step), side),
                           lw_add(corner, side)};
        draw_polygon(ground, square, LENGTH_OF(square), colour);
    }
}

/* Marks the middle part of a gate, where a crossing recharges the boost. */
static void draw_clean_middle(const Canvas *ground, const Mark *gate, Colour colour)
{
    LwVec2 left = lw_lerp(gate->from, gate->to, 0.5f - CLEAN_SHARE / 2);
    LwVec2 right = lw_lerp(gate->from, gate->to, 0.5f + CLEAN_SHARE / 2);
    LwVec2 across = lw_with_length(lw_perp(lw_sub(right, left)), 11);
    draw_line(ground, left, right, 8, colour);
    draw_line(ground, lw_sub(left, across), lw_add(left, across), 3, colour);
    draw_line(ground, lw_sub(right, across), lw_add(right, across), 3, colour);
}

static void draw_gate(const Frame *frame, ShownMark shown)
{
    const Canvas *ground = &frame->ground;
    const Mark *gate = shown.mark;
    const int place = shown.place;
    const Colour colour = shown.colour;
    if (place == 0) {
        Knot glow[] = {{gate->from, 40, light(colour, 0.15f)},
                       {mark_centre(gate), 90, light(colour, 0.22f + 0.1f * pulse(frame, 6))},
                       {gate->to, 40, light(colour, 0.15f)}};
        draw_ribbon(ground, glow, LENGTH_OF(glow), true);
    }
    if (shown.is_finish) {
        draw_chequers(ground, gate, fade(colour, 0.85f));
    } else if (place >= 0) {
        draw_line(ground, gate->from, gate->to, place == 0 ? 3.5f : 2, colour);
        if (frame->world->scene->mode->race.clean_gates_refund) {
            draw_clean_middle(ground, gate, fade(PINK, colour.a));
        }
    }
    draw_post(ground, gate->from, colour, place == 0 ? 1 : 0);
    draw_post(ground, gate->to, colour, place == 0 ? 1 : 0);

    /* The number goes by whichever post has more room. */
    LwVec2 out = lw_with_length(lw_sub(gate->to, gate->from), 40);
    LwProbe spots[] = {{lw_sub(gate->from, out), 0, 1}, {lw_add(gate->to, out), 0, 1}};
    const LwArena *arena = frame->world->arena;
    bool second = lw_arena_clearance(arena, spots[1], 40) > lw_arena_clearance(arena, spots[0], 40);
    draw_number(ground, spots[second].centre, shown, 26);
}

static void draw_pad(const Frame *frame, ShownMark shown)
{
    const Canvas *ground = &frame->ground;
    const Mark *pad = shown.mark;
    const int place = shown.place;
    const Colour colour = shown.colour;
    float docked =
        seconds_in(frame->world, trial_of(frame->world)[frame->seat].docked) / DOCKING_TIME;
    draw_disc(ground, pad->from, pad->radius, fade(colour, 0.06f));
    draw_ring(ground, pad->from, pad->radius, place == 0 ? 3 : 2, colour);
    draw_dashed_ring(ground, pad->from, 0.72f * pad->radius, 0, 1.5f, fade(colour, 0.4f));
    for (int i = 0; i < 4 && place >= 0; i++) { /* clamps, which close as the ship settles */
        float angle = LW_PI / 2 * (float)i + LW_PI / 4;
        float out = place == 0 ? (10 + 5 * pulse(frame, 4)) * (1 - docked) + 4 : 9;
        draw_arc(ground, pad->from, pad->radius + out, angle - 0.28f, 0.56f, 5, colour);
    }
    if (place == 0) {
        draw_halo(ground, pad->from, pad->radius, -0.5f * pad->radius, light(colour, 0.16f));
        draw_halo(ground, pad->from, pad->radius, 50, light(colour, 0.14f));
        if (docked > 0) {
            draw_dial(ground, pad->from, pad->radius - 7, docked, 9, MINT);
        }
    }
    if (lw_distance(player_position(frame), pad->from) > pad->radius) {
        draw_number(ground, pad->from, shown, 34);
    }
}

/* Where the ship would come to rest if it braked now. */
static void draw_stopping_point(const Frame *frame, const Mark *pad)
{
    const World *world = frame->world;
    const int most_ticks = 600;
    LwBody body = *frame_player(frame);
    body.report = NULL;
    body.position = player_position(frame);
    for (int i = 0; i < most_ticks && !lw_is_zero(body.velocity); i++) {
        require_ok(lw_body_step(&body, (LwInput){.brake = 1}, NULL, world->dt));
    }
    LwVec2 from = player_position(frame);
    float distance = lw_distance(from, body.position);
    float strength = smooth_step(30, 60, distance);
    if (strength > 0 && lw_is_zero(body.velocity)) {
        bool on_pad = lw_distance(body.position, pad->from) <= pad->radius;
        Colour colour = fade(on_pad ? MINT : CYAN, strength);
        LwVec2 end = lw_lerp(from, body.position, 1 - 18 / distance);
        draw_dashed_line(&frame->ground, from, end, 2, fade(colour, 0.5f));
        draw_ring(&frame->ground, body.position, 13, 2.5f, colour);
        draw_disc(&frame->ground, body.position, on_pad ? 8 : 3, colour);
    }
}

static void draw_patrol(const Frame *frame, const Group *guard)
{
    Colour colour = fade(ORANGE, 0.4f);
    int count = guard->path_count;
    int stretches = guard->loop && count > 2 ? count : count - 1;
    for (int i = 0; i < stretches; i++) {
        LwVec2 from = guard->path[i];
        LwVec2 to = guard->path[(i + 1) % count];
        float width = 3.5f * guard->tuning.body.radius;
        Knot lane[] = {{from, width, CLEAR},
                       {lw_lerp(from, to, 0.12f), width, light(ORANGE, 0.12f)},
                       {lw_lerp(from, to, 0.88f), width, light(ORANGE, 0.12f)},
                       {to, width, CLEAR}};
        draw_ribbon(&frame->ground, lane, LENGTH_OF(lane), true);
        draw_dashed_line(&frame->ground, from, to, 2, colour);
    }
    for (int i = 0; i < count; i++) {
        draw_disc(&frame->ground, guard->path[i], 4, colour);
    }
}

static void draw_beacon(const Frame *frame, ShownMark shown)
{
    const Canvas *ground = &frame->ground;
    const Mark *pad = shown.mark;
    const int place = shown.place;
    const Colour colour = shown.colour;
    if (place == 0) {
        draw_glow(ground, pad->from, 4 * pad->radius, light(colour, 0.28f));
        for (int i = 0; i < 2; i++) {
            float age = fmodf(0.6f * idle_time(frame) + 0.5f * (float)i + 0.2f, 1);
            draw_ring(ground, pad->from, pad->radius * (1 + 2.2f * age), 2.5f,
                      light(colour, 0.5f * (1 - age) * (1 - age)));
        }
    }
    draw_disc(ground, pad->from, pad->radius, fade(GROUND, 0.6f));
    draw_ring(ground, pad->from, pad->radius, place == 0 ? 4 : 2, colour);
    draw_dashed_ring(ground, pad->from, 0.76f * pad->radius, place == 0 ? idle_time(frame) : 0, 2,
                     fade(colour, 0.5f));
    draw_number(ground, pad->from, shown, 30);
}

/* Whether another mark at the same spot is drawn instead: the one nearest in order to the next. */
static bool is_hidden(const Course *course, int index)
{
    bool hidden = false;
    for (int i = 0; i < course->mark_count; i++) {
        const bool sooner = index < course->next ? i > index : i >= course->next && i < index;
        hidden |= sooner && lw_distance(mark_centre(&course->marks[i]),
                                        mark_centre(&course->marks[index])) < 1;
    }
    return hidden;
}

static void draw_mark(const Frame *frame, const Course *course, int index)
{
    const Mark *mark = &course->marks[index];
    const int place = index - course->next;
    const ShownMark shown = {mark, course->first_number + index + 1, place,
                             course->ends && index == course->mark_count - 1, mark_colour(place)};
    const float reach = lw_distance(mark->from, mark->to) + 4 * mark->radius + 90;
    if (!canvas_sees(&frame->ground, mark->from, reach) || is_hidden(course, index)) {
        return;
    }
    if (mark->kind == MARK_GATE) {
        draw_gate(frame, shown);
    } else if (mark_kind_in(frame->world->scene->mode, mark) == MARK_PAD) {
        draw_pad(frame, shown);
    } else {
        draw_beacon(frame, shown);
    }
}

void draw_marks(const Frame *frame)
{
    const World *world = frame->world;
    const Scene *scene = world->scene;
    const Course course = course_of(world);
    for (int i = 1; i < scene->group_count; i++) {
        if (scene->groups[i].look == LOOK_GUARD) {
            draw_patrol(frame, &scene->groups[i]);
        }
    }
    for (int i = max_int(course.next - 2, 0); i < min_int(course.next + 4, course.mark_count);
         i++) {
        if (course.marks[i].kind == MARK_GATE) {
            draw_lane(frame, i);
        }
    }
    for (int i = 0; i < course.mark_count; i++) {
        draw_mark(frame, &course, i);
    }
    const Mark *next = trial_next_mark(world);
    if (world->state.run.phase == RUN_PLAYING && mark_kind_in(scene->mode, next) == MARK_PAD) {
        draw_stopping_point(frame, next);
    }
}
