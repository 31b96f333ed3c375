#include "view/ui/gauge.h"

#include "sim/tuning/glide.h"
#include "view/overlay/overlay.h"
#include "view/scenery/looks.h"
#include "view/ui/widget.h"

static const float SHOWING_TIME = 1.8f; /* s */
static const float FLASH_TIME = 0.4f;   /* s */
static const Range TRACK = {0.015f, 5}; /* s of glide at top speed; equal ratios are equal steps */

void gauge_follow(Gauge *gauge, const World *world)
{
    const Tuning *tuning =
        &world->tunings[world_group_of(world, world->state.players[gauge->seat].body)];
    if (!gauge->parameter || !tunings_equal(tuning, &gauge->tuning)) {
        *gauge = (Gauge){.seat = gauge->seat,
                         .tuning = *tuning,
                         .parameter = glide_parameter(tuning, world->dt),
                         .glide = feel_measure(&tuning->body, FEEL_STOP_DISTANCE, world->dt)};
    }
}

void gauge_show_change(Gauge *gauge, const World *world, const Parameter *moved)
{
    const float old_glide = gauge->glide;
    gauge_follow(gauge, world);
    gauge->parameter = moved ? moved : gauge->parameter;
    gauge->old_glide = old_glide;
    gauge->shown_for = SHOWING_TIME;
}

static Phrase setting_text(const Gauge *gauge)
{
    const float value = number_rounded(parameter_get(gauge->parameter, &gauge->tuning), 3);
    Phrase words = phrase("%s %s", gauge->parameter->label, number_text(value).text);
    words.text[0] = (char)tolower((unsigned char)words.text[0]);
    return words;
}

float gauge_glide_at(const Gauge *gauge, float share)
{
    return gauge->tuning.body.max_speed * TRACK.high * powf(TRACK.low / TRACK.high, share);
}

Rect gauge_slider(Rect row)
{
    const float margin = TRACK_MARGIN - 4; /* the knob stops short of the ends */
    return (Rect){row.x - margin, row.y - 6, row.width + 2 * margin, 40};
}

void draw_gauge(const Frame *frame, const Gauge *gauge, Rect row)
{
    const Canvas *screen = &frame->screen;
    const Colour own = body_colour(frame->world, frame_played(frame));
    const float flash = smooth_step(SHOWING_TIME - FLASH_TIME, SHOWING_TIME, gauge->shown_for);
    TextStyle value = tabular(bold_style(12.5f, mix(INK, own, flash), ALIGN_CENTRE));
    const float width =
        draw_text(screen, lw_vec2(rect_centre(row).x, row.y), setting_text(gauge).text, value);
    const TextStyle end = plain_style(11.5f, INK_FAINT, ALIGN_RIGHT);
    if (width + 2 * text_width(screen, "snappy ", end) <= row.width) {
        draw_text(screen, lw_vec2(row.x, row.y), "floaty",
                  plain_style(11.5f, INK_FAINT, ALIGN_LEFT));
        draw_text(screen, lw_vec2(rect_right(row), row.y), "snappy", end);
    }
    const float seconds =
        lw_clamp(gauge->glide / lw_max(gauge->tuning.body.max_speed, 1), TRACK.low, TRACK.high);
    const float share = logf(TRACK.high / seconds) / logf(TRACK.high / TRACK.low);
    Rect track = {row.x, row.y + 14, row.width, 4};
    LwVec2 knob = {track.x + 4 + (track.width - 8) * share, rect_centre(track).y};
    draw_bar(screen, track, share, fade(own, 0.55f));
    draw_glow(screen, knob, 12 + 16 * flash, light(own, 0.4f + 0.5f * flash));
    draw_disc(screen, knob, 5 + 1.5f * flash, mix(own, WHITE, 0.6f));
}

static Phrase distance_text(float glide)
{
    return isfinite(glide) ? phrase("%s px", number_fixed(glide, glide < 10 ? 1 : 0).text)
                           : phrase("never");
}

static Phrase change_text(const Gauge *gauge)
{
    if (!isfinite(gauge->glide)) {
        return phrase("never stops  ·  %s", setting_text(gauge).text);
    }
    return phrase("from top speed, stops in %s  ·  was %s", distance_text(gauge->glide).text,
                  distance_text(gauge->old_glide).text);
}

void draw_glide_change(const Frame *frame, const Gauge *gauge)
{
    const float opacity = smooth_step(0, 0.4f, gauge->shown_for);
    if (opacity == 0) {
        return;
    }
    const Canvas *ground = &frame->ground;
    const LwBody *body = frame_player(frame);
    const float unit = frame_unit(frame);
    const float radius = body->settings->radius;
    const float furthest = lw_length(ground->size); /* px; any further is out of view too */
    const LwVec2 from = player_position(frame);
    const LwVec2 way = lw_unit_or(body->velocity, body->facing);
    const LwVec2 now = lw_add_scaled(from, way, lw_min(gauge->glide, furthest));
    const LwVec2 before = lw_add_scaled(from, way, lw_min(gauge->old_glide, furthest));
    draw_dashed_line(ground, from, now, 1.5f * unit, fade(STOP_COLOUR, 0.6f * opacity));
    draw_dashed_ring(ground, before, radius, 0, 1.5f * unit, fade(INK_DIM, 0.9f * opacity));
    draw_disc(ground, now, radius, light(STOP_COLOUR, 0.14f * opacity));
    draw_ring(ground, now, radius, 2.5f * unit, fade(STOP_COLOUR, opacity));

    const LwVec2 beside = lw_add_scaled(from, way, lw_min(gauge->glide, 200 * unit));
    const float clear = radius / unit + (frame->overlay ? 36 : 6);
    Tag tag = {beside, upper_side(way), clear, fade(STOP_COLOUR, opacity)};
    if (screen_is_compact(frame->screen.size)) { /* the overlay's labels use the space ahead */
        tag = (Tag){from, {0, way.y < 0 ? 1 : -1}, clear + 30, tag.colour};
    }
    draw_tag(frame, &(Tags){0}, tag, change_text(gauge).text);
}
