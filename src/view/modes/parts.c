#include "view/modes/parts.h"

void draw_post(const Canvas *ground, LwVec2 at, Colour colour, float glow)
{
    if (glow > 0) {
        draw_glow(ground, at, 52, light(colour, 0.45f * glow));
    }
    draw_disc(ground, at, 12, GROUND);
    draw_ring(ground, at, 11, 3, colour);
    draw_disc(ground, at, 4.5f, mix(colour, WHITE, 0.7f * glow));
}

Phrase result_text(const Scene *scene, float result)
{
    if (scene->mode->scoring == SCORING_TIME) {
        return phrase("%s", time_text(scene->medals, result, 2).text);
    }
    return phrase("%s", number_grouped((int)lw_min(result, 1e9f)).text);
}

Phrase amount_text(const Scene *scene, float amount)
{
    const char *unit = scene->mode->scoring == SCORING_TIME ? " s" : "";
    return phrase("%s%s", result_text(scene, amount).text, unit);
}

Phrase target_text(const Scene *scene, Medal medal)
{
    const float target = scene->medals[medal];
    if (scene->mode->scoring == SCORING_POINTS) {
        return result_text(scene, ceilf(target));
    }
    return phrase(target == floorf(target) ? "%s.0 s" : "%s s", number_text(target).text);
}

float run_result(const World *world)
{
    const Run *run = &world->state.run;
    bool by_points = world->scene->mode->scoring == SCORING_POINTS;
    return by_points ? (float)run->score : seconds_in(world, run->ticks);
}

const char *run_caveat(const Frame *frame)
{
    const Run *run = &frame->world->state.run;
    if (run->tuned) {
        return run->assisted ? "Tuned and assisted" : "Tuned";
    }
    return run->assisted ? "Rewound or assisted" : NULL;
}

Phrase player_name(const World *world, int seat)
{
    const bool is_person =
        world->scene->seating.bots[seat] == SKILL_NONE || world->state.players[seat].hands_on;
    return phrase("%s %d", is_person ? "Player" : "Bot", seat + 1);
}

Meter objectives_meter(const World *world)
{
    const int done = world->state.run.split_count;
    const int count = trial_objective_count(world);
    return (Meter){world->scene->mode->objectives, phrase("%d/%d", done, count),
                   (float)done / (float)count, MINT, false};
}

/* The medal to aim for. For points, the next one up. For time, the best that is still possible, but
 * no higher than the ghost's. */
static Medal medal_in_reach(const World *world, Medal ghost)
{
    const Scene *scene = world->scene;
    Medal held = medal_earned(scene, run_result(world));
    for (Medal next = held + 1; scene->mode->scoring == SCORING_POINTS && next < MEDAL_COUNT;
         next++) {
        if (scene->medals[next] > 0) {
            return next;
        }
    }
    return ghost != MEDAL_NONE && ghost < held ? ghost : held;
}

void draw_target(const Frame *frame, Rect cell)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    const Scene *scene = world->scene;
    Medal medal = medal_in_reach(world, frame->pacer.medal);
    float top = cell.y + 19;
    if (medal != MEDAL_NONE) {
        const TextStyle style =
            limited(score_style(15, medal_colour(medal), ALIGN_LEFT), cell.width - 22);
        draw_medal(screen, lw_vec2(cell.x + 7.5f, top), 7.5f, medal);
        draw_text(screen, lw_vec2(cell.x + 22, top), target_text(scene, medal).text, style);
    } else {
        draw_text(screen, lw_vec2(cell.x, top), "NO MEDAL", caption_style());
    }
    const Record *best = record_to_beat(frame);
    if (best) {
        const bool theirs = frame->pacer.challenge;
        const Phrase words =
            phrase("%s %s", theirs ? "beat" : "best", amount_text(scene, best->best).text);
        const TextStyle style = tabular(plain_style(11.5f, theirs ? PINK : INK_DIM, ALIGN_LEFT));
        draw_text(screen, lw_vec2(cell.x, cell.y + 39), words.text, limited(style, cell.width));
    } else if (medal != MEDAL_NONE) {
        float share = run_result(world) / scene->medals[medal];
        draw_bar(screen, (Rect){cell.x, cell.y + 37, cell.width, 4},
                 scene->mode->scoring == SCORING_TIME ? 1 - share : share, medal_colour(medal));
    }
}
