#include "app/stage/stage.h"

#include "sim/modes/crowd.h"
#include "sim/modes/match.h"
#include "sim/world/gearbox.h"
#include "view/scenery/scenery.h"

void stage_free(Stage *stage)
{
    history_destroy(stage->history);
    draw_list_free(&stage->list);
}

void stage_zoom_by(Stage *stage, const World *world, float factor)
{
    camera_zoom_by(&stage->camera, factor, world_bounds(world), stage->window);
}

void stage_drag(Stage *stage, const World *world, LwVec2 from, LwVec2 to, float zoom)
{
    camera_drag(&stage->camera, from, to, zoom, world_bounds(world), stage->window);
}

void stage_start(Stage *stage, const World *world)
{
    stage->nearest_mind = NO_BODY;
    for (int seat = 0; seat < MOST_PLAYERS; seat++) {
        stage->gauges[seat] = (Gauge){.seat = seat};
    }
    stage->camera = (Camera){.zoom = 1, .wanted_zoom = 1};
    stage->subject = (Subject){0};
    stage_zoom_by(stage, world, world->scene->zoom);
    effects_clear(&stage->effects);
    history_clear(stage->history);
    history_note(stage->history, world);
}

void stage_observe(Stage *stage, const World *world, Happening happening)
{
    if (happening == HAPPENED_TICK || happening == HAPPENED_TICK_AGAIN) {
        history_note(stage->history, world);
    }
    if (happening == HAPPENED_TICK) {
        effects_react(&stage->effects, world);
    } else if (happening == HAPPENED_JUMP) {
        effects_clear(&stage->effects);
    } else if (happening == HAPPENED_SWAP) {
        gauge_show_change(&stage->gauges[0], world, NULL);
        stage->followed = NO_BODY;
    } else if (happening == HAPPENED_RESTART) {
        stage->cuts = scene_has_gears(world->scene); /* no countdown to cover a camera glide */
    }
}

float stage_spend_hit_stop(Stage *stage, float seconds)
{
    float held = lw_min(stage->effects.hit_stop, seconds);
    stage->effects.hit_stop -= held;
    return seconds - held;
}

/* The camera's offset from the player while paused: just below the middle of the last 2 s of trail,
 * so that the trail, which sliders reshape, is shown above the graph. */
static LwVec2 toward_the_trail(const Stage *stage, const World *world)
{
    const LwVec2 player = world_player(world)->position;
    const float lift = 70 / stage->camera.zoom; /* px */
    LwVec2 low = player;
    LwVec2 high = player;
    for (int age = 0; age < 2 * world->scene->tick_rate; age++) {
        const Sample *past =
            history_sample(stage->history, world, world_played(world), world->state.tick - age);
        if (!past || !past->joined) {
            break;
        }
        low = lw_vec2(lw_min(low.x, past->position.x), lw_min(low.y, past->position.y));
        high = lw_vec2(lw_max(high.x, past->position.x), lw_max(high.y, past->position.y));
    }
    return lw_add(lw_sub(lw_lerp(low, high, 0.5f), player), lw_vec2(0, lift));
}

/* The view widens as a crowd outgrows its scene, or the streams would move out of sight. */
static void zoom_with_crowd(Stage *stage, const World *world, Rect bounds)
{
    const float before = stage->subject.bounds.width;
    if (mode_is_crowd(world->scene->mode) && before > 0 && before != bounds.width) {
        float usual = bounds.width / crowd_field_scale(world);
        float factor = lw_max(before, usual) / lw_max(bounds.width, usual);
        camera_zoom_by(&stage->camera, factor, bounds, stage->window);
    }
}

/* A contest in a small arena, where a threat may come from any side. */
static bool is_seen_whole(const Scene *scene)
{
    const Rect largest = {0, 0, 2000, 1200}; /* px */
    return mode_is_contest(scene->mode) && scene->zoom == 1 && rect_contains(largest, scene->size);
}

/* Frames all players. A match gives the view; in free play the camera zooms out to fit them. */
static void hold_everyone(Stage *stage, const World *world, Subject *subject, float blend)
{
    const float room = 230; /* px round each */
    const Mode *mode = world->scene->mode;
    const View view = mode_is_match(mode) ? mode->view(world) : players_view(world);
    LwVec2 drift = {0, 0};
    const bool is_penned =
        mode_is_match(mode) && mode->marks == MARK_PEN; /* a fixed arena: no camera lead */
    for (int seat = 0; !is_penned && seat < world_seats(world); seat++) {
        drift =
            lw_add_scaled(drift, seat_body(world, seat)->velocity, 1 / (float)world_seats(world));
    }
    subject->position = lw_add_scaled(view.centre, drift, CAMERA_LAG + (blend - 1) * world->dt);
    subject->velocity = lw_vec2(0, 0);
    if (mode_is_match(mode)) {
        stage->camera.whole = view.size;
        stage->camera.wanted_zoom = 1;
        subject->bounds = (Rect){0};
        return;
    }
    const Camera plain = {.zoom = 1, .close = stage->camera.close};
    const LwVec2 seen = lw_scale(stage->window, 1 / camera_scale(&plain, stage->window));
    stage->camera.wanted_zoom = lw_min(
        world->scene->zoom, lw_min(seen.x * (1 - subject->cover.x) / (view.size.x + 2 * room),
                                   seen.y * (1 - subject->cover.y) / (view.size.y + 3 * room)));
}

static void find_subject(Stage *stage, const Session *session, Framing framing)
{
    const World *world = session_world(session);
    const LwBody *body = world_player(world);
    const LwVec2 none = {0, 0};
    Subject subject = {
        .position = lw_lerp(world->previous[world_played(world)], body->position, session->blend),
        .velocity = stage->effects.reduced_motion ? none : body->velocity,
        .aside = framing.shows_trail ? toward_the_trail(stage, world) : none,
        .held = framing.held,
        .bounds = world_bounds(world),
        .cover = framing.cover,
    };
    stage->camera.top_cover = framing.top_cover;
    stage->camera.close = framing.close;
    stage->camera.whole = is_seen_whole(world->scene) && !framing.close ? world->scene->size : none;
    zoom_with_crowd(stage, world, subject.bounds);
    if (world_seats(world) > 1) {
        hold_everyone(stage, world, &subject, session->blend);
    }
    stage->subject = subject;
    stage->followed = world_played(world);
}

bool stage_follow(Stage *stage, const Session *session, Framing framing, float seconds)
{
    if (stage->cuts) {
        stage_settle(stage, session, framing);
    }
    const World *world = session_world(session);
    const Subject before = stage->subject;
    const bool same_body = stage->followed == world_played(world) && !stage->camera.detached;
    stage->camera.detached &= framing.may_detach;
    find_subject(stage, session, framing);
    /* A move longer than the body's speed allows is a teleport. */
    float speeds = lw_length(world_player(world)->velocity) + lw_length(before.velocity);
    float could_fly = 60 + 6 * speeds * lw_max(seconds, world->dt);
    stage->subject.jumped = !same_body || world_seats(world) > 1 ||
                            lw_distance(stage->subject.position, before.position) > could_fly;

    bool flashing = false;
    for (Gauge *gauge = stage->gauges; gauge < stage->gauges + MOST_PLAYERS; gauge++) {
        flashing |= gauge->shown_for > 0;
        gauge->shown_for = lw_max(gauge->shown_for - seconds, 0);
    }
    return camera_follow(&stage->camera, &stage->subject, stage->window, seconds) || flashing;
}

void stage_settle(Stage *stage, const Session *session, Framing framing)
{
    find_subject(stage, session, framing);
    camera_settle(&stage->camera, &stage->subject, stage->window);
    stage->cuts = false;
}

static bool follows_player(const World *world, int body)
{
    const Group *group = &world->scene->groups[world_group_of(world, body)];
    return group->count == 1 && group->link_count > 0 && group->chain[0]->run == lw_follow_leader;
}

/* The steered body that the overlay explains when none is selected: the nearest, with hysteresis so
 * that the choice does not flicker in a flock. Followers and very close bodies are skipped, since
 * their arrows would overlap the player's. */
static int nearest_mind(Stage *stage, const World *world, const Canvas *ground)
{
    const float too_close = 150; /* px */
    int nearest = NO_BODY;
    float least = INFINITY;
    for (int i = 0; i < min_int(world_twin(world), MOST_WATCHED); i++) {
        const LwBody *body = &world->bodies[i];
        float distance = lw_distance(body->position, world_player(world)->position);
        bool tangles =
            i != world_played(world) && (distance < too_close || follows_player(world, i));
        distance *= i == stage->nearest_mind ? 0.5f : 1;
        bool thinks = !body->absent && world_watch(world, i)->decision.part_count > 0;
        if (thinks && distance < least && canvas_sees(ground, body->position, 0) && !tangles) {
            least = distance;
            nearest = i;
        }
    }
    stage->nearest_mind = nearest;
    return nearest == NO_BODY ? world_played(world) : nearest;
}

Frame stage_begin_frame(Stage *stage, const Session *session, const Fonts *fonts, int selected)
{
    const World *world = session_world(session);
    float scale = camera_scale(&stage->camera, stage->window);
    LwVec2 size = lw_scale(stage->window, 1 / scale);
    /* Wrapped, because a float could not animate smoothly after hours. */
    float time = ((float)(world->state.tick % (1 << 18)) + session->blend) * world->dt;
    LwVec2 centre = lw_add(stage->camera.centre, effects_shake(&stage->effects, time));
    for (int seat = 0; seat < world_seats(world); seat++) {
        gauge_follow(&stage->gauges[seat], world);
    }
    draw_list_clear(&stage->list);
    Frame frame = {
        .world = world,
        .history = stage->history,
        .effects = &stage->effects,
        .ground = {&stage->list, fonts, scale, lw_add_scaled(centre, size, -0.5f), size, false},
        .blend = session->blend,
        .time = time,
        .selected = selected == NO_BODY ? world_played(world) : selected,
        .overlay = stage->overlay,
        .shows_glide = stage->gauges[0].shown_for > 0,
    };
    if (stage->overlay == OVERLAY_DETAIL && selected == NO_BODY) {
        frame.selected = nearest_mind(stage, world, &frame.ground);
    }
    return frame;
}
