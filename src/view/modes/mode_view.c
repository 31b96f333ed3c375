#include "view/modes/mode_view.h"

#include "view/modes/parts.h"

static void draw_marks(const Frame *frame)
{
    const Scene *scene = frame->world->scene;
    if (scene->marks[0].kind == MARK_GATE) {
        draw_gates(frame);
    } else if (scene->mode == &HERDING_MODE) {
        draw_pasture(frame);
    } else if (scene->mode == &DOCKING_MODE) {
        draw_pads(frame);
    } else {
        draw_beacons(frame);
    }
}

void mode_view_draw_course(const Frame *frame)
{
    const Mode *mode = frame->world->scene->mode;
    if (mode == &GRAZE_MODE) {
        draw_graze_field(frame);
    } else if (mode_is_trial(mode)) {
        draw_marks(frame);
        draw_trial_player(frame);
    }
}

void mode_view_draw_hud(const Frame *frame)
{
    if (!mode_is_contest(frame->world->scene->mode)) {
        return;
    }
    if (run_is_over(&frame->world->state.run)) {
        draw_scoreboard(frame);
        draw_result(frame);
    } else {
        int start = frame->screen.list->vertex_count;
        draw_course_map(frame);
        give_way_to_player(frame, start);
        draw_pointers(frame);
        start = frame->screen.list->vertex_count;
        draw_scoreboard(frame);
        give_way_to_player(frame, start);
        draw_messages(frame);
    }
}

bool mode_view_boost_available(const Frame *frame)
{
    return frame->world->scene->mode != &GRAZE_MODE || graze_allows_boost(frame->world);
}

float mode_view_player_opacity(const Frame *frame)
{
    const World *world = frame->world;
    if (world->scene->mode == &GRAZE_MODE) {
        const Graze *graze = graze_of(world);
        bool shielded = graze->shield > 0 && world->state.run.phase == RUN_PLAYING;
        if (graze->lives == 0 || shielded) {
            return shielded ? 0.9f : 0.4f;
        }
    }
    return 1;
}

void draw_post(const Canvas *ground, LwVec2 at, Colour colour, float glow)
{
    if (glow > 0) {
        draw_glow(ground, at, 52, light(colour, 0.45f * glow));
    }
    draw_disc(ground, at, 12, GROUND);
    draw_ring(ground, at, 11, 3, colour);
    draw_disc(ground, at, 4.5f, mix(colour, WHITE, 0.7f * glow));
}

Phrase result_text(const Scene *scene, float result, int decimals)
{
    if (scene->mode->scoring == SCORING_TIME) {
        return phrase("%s", number_fixed(result, decimals).text);
    }
    int points = (int)lw_min(result, 1e9f);
    if (points >= 1000000) {
        return phrase("%d,%03d,%03d", points / 1000000, points / 1000 % 1000, points % 1000);
    }
    return points >= 1000 ? phrase("%d,%03d", points / 1000, points % 1000) : phrase("%d", points);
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
