/* One tick, from the top. */
#include "sim/modes/bot.h"
#include "sim/modes/mode.h"
#include "sim/world/gearbox.h"
#include "sim/world/phases.h"

static const float QUIETEST_IMPACT = 60; /* px/s */

static void clear_inputs(void *context, int begin, int end)
{
    World *world = context;
    for (int i = begin; i < end; i++) {
        world->previous[i] = world->bodies[i].position;
        world->inputs[i] = (LwInput){0};
    }
}

/* A player's input as one body reads it: only a sprint reads a held boost. */
static LwInput input_for(const Player *player, const LwBody *body, LwInput input)
{
    input.boost |= player->boost_held && body_sprints(body);
    return input;
}

/* Copies the player's input, as the mode left it, to the twin, adapted to its boost style. */
static void give_twin_input(World *world, bool boost_pressed)
{
    const int twin = world_twin(world);
    const bool sprints = body_sprints(&world->bodies[twin]);
    world->inputs[twin] = world->inputs[world_played(world)];
    if (sprints != body_sprints(world_player(world))) {
        world->inputs[twin].boost =
            boost_pressed || (sprints && world->state.players[0].boost_held);
    }
}

static void give_player_input(World *world, int seat)
{
    const Scene *scene = world->scene;
    Player *player = &world->state.players[seat];
    LwInput input = player->input;
    if (seat == 0 && world->state.autopilot.active) {
        input.stick = autopilot_stick(world);
        input.brake = lw_max(input.brake, autopilot_brake(world));
    } else if (!player->hands_on && scene->seating.bots[seat] != SKILL_NONE) {
        input = bot_play(&player->bot, world, seat, scene->seating.bots[seat]);
        if (player->bot.gear != NO_GEAR) {
            gearbox_shift(world, seat, scene->gears[player->bot.gear]);
        }
    } else if (!player->hands_on) {
        input.stick = world->inputs[player->body].stick;
    }
    player->input.boost = false;
    player->input.force = lw_vec2(0, 0);

    for (int group = 0; seat == 0 && group < scene->group_count; group++) {
        int end = scene->groups[group].mirror ? world_group_end(world, group) : 0;
        for (int i = scene->groups[group].first; i < end; i++) {
            world->inputs[i] = input_for(player, &world->bodies[i], input);
        }
    }
    world->inputs[player->body] = input_for(player, seat_body(world, seat), input);
}

static void notice_motion(World *world, int index)
{
    const LwBody *body = &world->bodies[index];
    if (body->absent) {
        return;
    }
    const LwReport *report = body->report;
    if (report->boost_started) {
        world_notify_at(world, NOTICE_BOOST, index, 0, 0);
    }
    /* Skip resting contact, whose impact is only the speed that a body gains in one tick. */
    for (int i = 0; i < report->contact_count; i++) {
        const LwContact *contact = &report->contacts[i];
        if (contact->impact > QUIETEST_IMPACT &&
            contact->impact > QUIETEST_IMPACT + lw_body_agility(body, world->dt) * world->dt) {
            world_notify(world, (Notice){NOTICE_IMPACT, index, contact->obstacle, contact->point,
                                         contact->normal, contact->impact});
        }
    }
}

/* The player first, and others only while there is room left for a mode's notices. */
static void notice_all_motion(World *world)
{
    notice_motion(world, world_played(world));
    int watched = min_int(world_twin(world), MOST_WATCHED);
    for (int i = 0; i < watched && world->notice_count < MOST_NOTICES / 4; i++) {
        if (i != world_played(world)) {
            notice_motion(world, i);
        }
    }
}

void world_step(World *world)
{
    const Mode *mode = world->scene->mode;
    world_forget_stale_notices(world);
    lw_crowd_for_each(world->crowd, world->body_count, clear_inputs, world);
    minds_think(world);
    const bool boost_pressed = world->state.players[0].input.boost;
    for (int seat = 0; seat < world_seats(world); seat++) {
        give_player_input(world, seat);
    }
    if (mode && mode->steer) {
        mode->steer(world);
    }
    give_twin_input(world, boost_pressed);
    features_push(world);

    require_ok(lw_crowd_step(world->crowd, world->bodies, world->inputs, world->body_count,
                             world->arena, world->dt));
    notice_all_motion(world);
    features_react(world);
    world->state.tick++;
    if (mode && mode->judge) {
        mode->judge(world);
    }
    world->notices_stale = true;
}
