/* What each event does. */
#include "sim/modes/mode.h"
#include "sim/world/gearbox.h"

/* Gives one body the motion of another, and leaves it its own tuning. */
static void copy_motion(World *world, int to, LwBody from)
{
    from.settings = world->bodies[to].settings;
    from.report = world->bodies[to].report;
    world->bodies[to] = from;
    world->previous[to] = from.position;
}

static void order_twin(World *world, TwinOrder order)
{
    int played = world_played(world);
    int twin = world_twin(world);
    int group = world_group_of(world, played);
    LwSettings *mine = &world->tunings[group].body;
    LwSettings *its = &world->state.twin_tuning.body;
    LwSettings pinned = *its;
    LwBody ghost = world->bodies[twin];
    if (ghost.absent && order != TWIN_PIN) {
        return;
    }
    copy_motion(world, twin, world->bodies[played]);
    if (order == TWIN_PIN || order == TWIN_SWAP) {
        world->state.twin_group = group;
        *its = *mine;
        its->layers = 0; /* no body meets it, and it still meets rocks */
    }
    if (order == TWIN_SWAP) {
        pinned.layers = mine->layers;
        *mine = pinned;
        copy_motion(world, played, ghost);
        world->state.run.tuned = true;
        gearbox_reset(world, 0);
    }
    world->bodies[twin].absent = order == TWIN_OFF;
    gearbox_engage(world, 0);
}

int world_group_set_by(const World *world, const Event *set)
{
    const int played = world->state.players[set->player].body;
    return set->index == THE_PLAYED_BODY ? world_group_of(world, played) : set->index;
}

static void set_parameter(World *world, const Event *event)
{
    const int group = world_group_set_by(world, event);
    Problem problem;
    if (!parameter_set(event->parameter, &world->tunings[group], event->amount, &problem)) {
        give_up(problem.text); /* whoever makes an event checks its value */
    }
    const int seat = group < world_seats(world) ? group : 0;
    if (group == seat && event->parameter == parameter_named("drag")) {
        gearbox_reset(world, seat);
    }
    gearbox_engage(world, seat);
    world->state.autopilot.stale = true;
}

static void take_control(World *world, int body)
{
    if (body < world_twin(world) && !mode_is_contest(world->scene->mode) &&
        world_seats(world) == 1) {
        world->state.players[0].body = body;
        world->state.autopilot.active = false;
        world_attach_reports(world);
        order_twin(world, TWIN_RECALL);
    }
}

void world_apply(World *world, const Event *event)
{
    WorldState *state = &world->state;
    const Mode *mode = world->scene->mode;
    EventKind kind = event->kind;
    Player *player = &state->players[event->player];
    if (event->player >= world_seats(world)) {
        return;
    }
    player->hands_on |= kind == EVENT_MOVE || kind == EVENT_CONTROL || kind == EVENT_GOTO;
    state->run.tuned |= kind == EVENT_SET || kind == EVENT_SHAPE || kind == EVENT_TILE ||
                        kind == EVENT_FORCE || kind == EVENT_IMPULSE || kind == EVENT_PLACE;

    switch (kind) {
    case EVENT_MOVE:
        player->input.stick = event->vector;
        state->autopilot.active &= event->player > 0 || lw_is_zero(event->vector);
        break;
    case EVENT_BOOST:
        player->input.boost |= event->index != BOOST_OFF;
        player->boost_held =
            event->index == BOOST_TAP ? player->boost_held : event->index == BOOST_ON;
        break;
    case EVENT_BRAKE:
        player->input.brake = event->amount;
        break;
    case EVENT_SET:
        set_parameter(world, event);
        break;
    case EVENT_FORCE:
        player->input.force = lw_add(player->input.force, event->vector);
        break;
    case EVENT_IMPULSE:
        lw_body_impulse(seat_body(world, event->player), event->vector);
        break;
    case EVENT_PLACE:
        seat_body(world, event->player)->position = event->vector;
        seat_body(world, event->player)->velocity = event->velocity;
        state->autopilot.stale = true;
        break;
    case EVENT_CONTROL:
        take_control(world, event->index);
        break;
    case EVENT_GOTO:
        if (!mode_is_match(mode)) {
            player->input.stick = lw_vec2(0, 0);
            autopilot_engage(world, event->vector);
        }
        break;
    case EVENT_SHAPE:
        world_set_shape(world, event->index, event->shape);
        state->autopilot.stale = true;
        break;
    case EVENT_TILE:
        world_set_tile(world, event->index, event->amount != 0);
        state->autopilot.stale = true;
        break;
    case EVENT_TWIN:
        order_twin(world, (TwinOrder)event->index);
        break;
    case EVENT_RESTART:
        world_restart(world);
        order_twin(world, TWIN_RECALL);
        world_notify(world, (Notice){.kind = NOTICE_RESTART, .body = player->body});
        break;
    case EVENT_CROWD:
        if (mode && mode->resize) {
            mode->resize(world, event->index);
        }
        break;
    case EVENT_SHIFT:
        gearbox_shift(world, event->player, event->amount);
        break;
    case EVENT_ASSIST:
        state->run.assisted = true;
        break;
    case EVENT_CHECK:
        break;
    }
}
