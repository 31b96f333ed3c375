/* The gearbox in the band, and the coach who says when to shift. */
#include <stdlib.h>

#include "view/modes/parts.h"

static const float NO_ADVICE = -1;

void draw_gearbox(const Frame *frame)
{
    const Canvas *screen = &frame->screen;
    const Scene *scene = frame->world->scene;
    Rect side = band_side(frame, ALIGN_RIGHT);
    if (!scene_has_gears(scene) || side.width == 0) {
        return;
    }
    const float middle = rect_centre(side).y;
    const ButtonName down = controls_action_label(frame->controls, ACTION_DRAG_DOWN);
    const ButtonName up = controls_action_label(frame->controls, ACTION_DRAG_UP);
    side.width = GEARBOX_WIDTH;
    if (down.text[0] && up.text[0]) {
        const float right = key_cap_width(screen, up.text);
        const float left = draw_key_cap(screen, lw_vec2(side.x, middle), down.text) + 5;
        draw_key_cap(screen, lw_vec2(rect_right(side) - right, middle), up.text);
        side = (Rect){side.x + left, side.y, side.width - left - right - 5, side.height};
    }
    const int current = frame->world->state.players[0].gear;
    const float pitch = side.width / (float)scene->gear_count;
    for (int gear = 0; gear < scene->gear_count; gear++) {
        const float share = gearbox_share(scene, gear);
        const bool engaged = gear == current;
        const Rect slot = {side.x + pitch * (float)gear + 1.5f, middle - 15, pitch - 3, 30};
        const TextStyle style =
            bold_style(12.5f, engaged ? NIGHT : fade(gear_colour(share), 0.75f), ALIGN_CENTRE);
        add_hotspot(frame, slot, gear < current ? ACTION_DRAG_DOWN : ACTION_DRAG_UP,
                    abs(gear - current));
        draw_round_rect(screen, slot, 7, fade(gear_colour(share), engaged ? 1 : 0.1f));
        draw_text(screen, rect_centre(slot),
                  scene->gear_count > 3 ? phrase("%d", gear + 1).text : gear_name(share), style);
    }
}

/* The gear to advise for the next half second, from 0 (glide) to 1 (grip), or NO_ADVICE. */
static float advice(const World *world)
{
    const float notice = 0.55f; /* s */
    const Course course = course_of(world);
    const LwBody *player = world_player(world);
    const Mark *next = trial_next_mark(world);
    const float speed = lw_length(player->velocity);
    for (int step = 0; step <= 4; step++) {
        const Patch *patch = patch_at(
            &course, lw_add_scaled(player->position, player->velocity, notice * (float)step / 4));
        if (patch_is(patch, PATCH_GAP) || patch_is(patch, PATCH_SLING)) {
            return 0;
        }
    }
    const LwVec2 way = lw_sub(mark_centre(next), player->position);
    const LwVec2 onward = course.next + 1 < course.mark_count
                              ? lw_sub(mark_centre(next + 1), mark_centre(next))
                              : way;
    const bool must_bite = next->kind == MARK_PAD || lw_dot(way, onward) < 0;
    const bool astray = lw_dot(lw_unit(way), player->velocity) < 0.5f * speed;
    if (astray || speed < 0.6f * player->settings->max_speed ||
        (must_bite && lw_length(way) < notice * speed + next->radius)) {
        return 1;
    }
    return speed > 1.3f * player->settings->max_speed && player->boost_ticks == 0 ? 0 : NO_ADVICE;
}

void draw_coach(const Frame *frame)
{
    const World *world = frame->world;
    const LwBody *player = world_player(world);
    const bool coaches = world->scene->coach && scene_has_gears(world->scene) &&
                         mode_has_order(world->scene->mode) && !frame->playback &&
                         world->state.run.phase == RUN_PLAYING;
    const float wanted = coaches ? advice(world) : NO_ADVICE;
    const float gear = gearbox_share(world->scene, world->state.players[0].gear);
    /* A middle gear grips well enough, except at great speed. */
    const bool will_do =
        wanted == 1 && gear > 0 && lw_length(player->velocity) < 0.8f * player->settings->max_speed;
    if (wanted == NO_ADVICE || wanted == gear || will_do) {
        return;
    }
    const ButtonName key =
        controls_action_label(frame->controls, wanted == 0 ? ACTION_DRAG_DOWN : ACTION_DRAG_UP);
    const LwVec2 behind = lw_unit_or(player->velocity, player->facing);
    const LwVec2 at = lw_add(frame_to_screen(frame, player_position(frame)),
                             lw_vec2(-74 * behind.x, -52 * behind.y));
    const Phrase words = key.text[0] ? phrase("%s to %s", key.text, gear_name(wanted))
                                     : phrase("%s now", gear_name(wanted));
    draw_glow(&frame->screen, at, 54, fade(NIGHT, 0.8f));
    draw_text(&frame->screen, at, words.text, bold_style(16, gear_colour(wanted), ALIGN_CENTRE));
}
