/* The card at the end of a run. */
#include <stdlib.h>

#include "view/modes/parts.h"

static const LwVec2 CARD_SIZE = {400, 364}; /* layout units */
static const float BUTTON_HEIGHT = 42;
static const float PAUSE = 0.45f; /* s for the last moment to be seen */

/* The run's medal, or none if the run is kept off the standard records. */
static Medal medal_won(const Frame *frame)
{
    return run_caveat(frame) ? MEDAL_NONE : frame->world->state.run.medal;
}

static const char *headline(const Frame *frame)
{
    const World *world = frame->world;
    static const char *const MEDALS[] = {"FINISHED", "BRONZE", "SILVER", "GOLD"};
    const Run *run = &world->state.run;
    if (run->phase == RUN_FINISHED) {
        return MEDALS[medal_won(frame)];
    }
    return world->scene->mode->defeat ? world->scene->mode->defeat : "OUT OF TIME";
}

static Phrase details(const World *world)
{
    const Scene *scene = world->scene;
    const Run *run = &world->state.run;
    if (art_of(scene->mode)->details) {
        return art_of(scene->mode)->details(world);
    }
    if (!mode_is_trial(scene->mode)) {
        return phrase("%s", scene->name);
    }
    if (run->phase == RUN_FAILED) {
        return phrase("%d of %d done", run->split_count, trial_objective_count(world));
    }
    for (Medal next = run->medal + 1; next < MEDAL_COUNT; next++) {
        if (scene->medals[next] > 0) {
            /* Use the rounded time that the card shows, so that the card's numbers add up. */
            float gap =
                strtof(result_text(scene, run_result(world)).text, NULL) - scene->medals[next];
            NumberText hundredths = number_fixed(gap, 2);
            bool shows = strtof(hundredths.text, NULL) > 0;
            return phrase("%s s from %s",
                          shows ? hundredths.text : number_text(number_rounded(gap, 1)).text,
                          medal_name(next));
        }
    }
    return phrase("%s", scene->name);
}

static Phrase summary(const World *world, const Record *challenge)
{
    const Scene *scene = world->scene;
    const float lead =
        (run_result(world) - challenge->best) * (scene->mode->scoring == SCORING_TIME ? -1 : 1);
    const bool lost =
        lead < 0 || (world->state.run.phase == RUN_FAILED && scene->mode->scoring == SCORING_TIME);
    const Phrase theirs = amount_text(scene, challenge->best);
    if (lost) {
        return lead < 0 && world->state.run.phase == RUN_FINISHED
                   ? phrase("The challenger wins by %s", amount_text(scene, -lead).text)
                   : phrase("The challenger wins, with %s", theirs.text);
    }
    return phrase("You %s the challenger's %s", lead > 0 ? "beat" : "matched", theirs.text);
}

static void draw_standing(const Frame *frame, LwVec2 at)
{
    const char *caveat = run_caveat(frame);
    Colour colour = INK_DIM;
    Phrase words = {""};
    if (caveat) {
        words = phrase("No medal: %s", frame->caveat ? frame->caveat : caveat);
        colour = AMBER;
    } else if (frame->pacer.challenge) {
        words = summary(frame->world, frame->pacer.challenge);
        colour = PINK;
    } else if (frame->new_record) {
        words = phrase("New record");
        colour = MINT;
    } else if (frame->best) {
        words = phrase("best %s", amount_text(frame->world->scene, frame->best->best).text);
    }
    if (frame->streak > 0 && !caveat && !frame->pacer.challenge) {
        words = phrase("%s  ·  %d-day streak", words.text, frame->streak);
    }
    draw_fitted_text(&frame->screen, at, words.text, bold_style(14, colour, ALIGN_CENTRE),
                     CARD_SIZE.x - 32);
}

static void draw_thresholds(const Frame *frame, Rect row)
{
    const Canvas *screen = &frame->screen;
    const Scene *scene = frame->world->scene;
    float pitch = row.width / MEDAL_GOLD;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        if (scene->medals[medal] == 0) {
            continue;
        }
        bool earned = medal <= medal_won(frame);
        Rect tile = {row.x + pitch * (float)(medal - 1) + 4, row.y, pitch - 8, row.height};
        Colour colour = medal_colour(medal);
        Phrase words = target_text(scene, medal);
        TextStyle style =
            limited(bold_style(14, earned ? INK : INK_DIM, ALIGN_LEFT), tile.width - 34);
        LwVec2 pen = rect_centre(tile);
        pen.x -= (text_width(screen, words.text, style) + 24) / 2;
        if (earned) {
            draw_plate(screen, tile, 8, fade(colour, 0.13f), fade(colour, 0.5f));
            draw_medal(screen, lw_vec2(pen.x + 8, pen.y), 8, medal);
        } else {
            draw_round_rect(screen, tile, 8, fade(ROCK, 0.5f));
            draw_ring(screen, lw_vec2(pen.x + 8, pen.y), 7, 1.8f, fade(colour, 0.7f));
        }
        draw_text(screen, lw_vec2(pen.x + 24, pen.y), words.text, style);
    }
}

static void draw_star(const Canvas *screen, LwVec2 centre, float radius, Colour colour)
{
    LwVec2 points[10];
    for (int i = 0; i < LENGTH_OF(points); i++) {
        LwVec2 out = heading_of(UP_ANGLE + LW_PI / 5 * (float)i);
        points[i] = lw_add_scaled(centre, out, i % 2 == 0 ? radius : 0.45f * radius);
    }
    draw_polygon(screen, points, LENGTH_OF(points), colour);
}

static void draw_award(const Frame *frame, LwVec2 centre)
{
    const Canvas *screen = &frame->screen;
    const Run *run = &frame->world->state.run;
    const int rays = 16;
    if (medal_won(frame) == MEDAL_NONE) {
        Colour colour = run->phase == RUN_FAILED ? CORAL : INK_DIM;
        draw_ring(screen, centre, 28, 3, colour);
        if (run->phase == RUN_FAILED) {
            draw_cross(screen, centre, 10, 3.5f, colour);
        } else {
            draw_check_mark(screen, centre, 27, 3.5f, colour);
        }
        return;
    }
    Colour colour = medal_colour(run->medal);
    for (int i = 0; i < rays; i++) {
        LwVec2 out = heading_of(2 * LW_PI * (float)i / (float)rays + 0.2f * idle_time(frame));
        Knot ray[] = {{lw_add_scaled(centre, out, 35), 3, light(colour, 0.8f)},
                      {lw_add_scaled(centre, out, i % 2 == 0 ? 54 : 45), 1.5f, CLEAR}};
        draw_ribbon(screen, ray, LENGTH_OF(ray), false);
    }
    draw_glow(screen, centre, 60, light(colour, 0.3f));
    draw_disc(screen, centre, 29, mix(colour, NIGHT, 0.3f));
    draw_disc(screen, centre, 25.5f, colour);
    draw_ring(screen, centre, 28.5f, 1.5f, mix(colour, WHITE, 0.4f));
    draw_star(screen, centre, 18, mix(colour, NIGHT, 0.55f));
}

Rect result_card(Rect area)
{
    return rect_centred(rect_centre(area), CARD_SIZE.x, CARD_SIZE.y);
}

Rect result_button_row(Rect area)
{
    const float margin = 12;
    const Rect card = rect_inset(result_card(area), margin);
    return (Rect){card.x, rect_bottom(card) - BUTTON_HEIGHT, card.width, BUTTON_HEIGHT};
}

void draw_result(const Frame *frame)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    const Run *run = &world->state.run;
    float age = frame->paused || frame->last ? 1 : seconds_since(frame, run->ticks) - PAUSE;
    if (age < 0) {
        return;
    }
    float arrival = frame->effects->reduced_motion ? 1 : smooth_step(-0.2f, 0.2f, age);
    LwVec2 middle = rect_centre(frame->layout.area);
    Rect card = result_card(frame->layout.area);
    card.y += 50 * (1 - arrival);
    card.height -= frame->playback ? BUTTON_HEIGHT + 8 : 0;
    draw_round_rect(screen, card, 11, fade(CARD, 0.7f));
    draw_card(screen, card);
    add_hotspot(frame, card, ACTION_NONE, 0);
    draw_award(frame, lw_vec2(middle.x, card.y + 64));

    const float room = card.width - 32;
    const Colour colour = medal_won(frame) > MEDAL_NONE ? medal_colour(run->medal) : INK_DIM;
    draw_text(screen, lw_vec2(middle.x, card.y + 128), headline(frame),
              limited(tracked(bold_style(17, colour, ALIGN_CENTRE), 0.16f), room));
    draw_text(screen, lw_vec2(middle.x, card.y + 168),
              amount_text(world->scene, run_result(world)).text, bold_style(44, INK, ALIGN_CENTRE));
    draw_text(screen, lw_vec2(middle.x, card.y + 206), details(world).text,
              limited(plain_style(13.5f, INK_DIM, ALIGN_CENTRE), room));
    draw_standing(frame, lw_vec2(middle.x, card.y + 230));
    draw_thresholds(frame, (Rect){card.x + 20, card.y + 254, card.width - 40, 38});
}
