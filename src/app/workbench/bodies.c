/* Which body is selected and which is played, the twin, and the size of a crowd. */
#include "app/workbench/workbench.h"
#include "sim/modes/crowd.h"

static const int CROWD_SIZES[] = {500, 1000, 2000, 5000, 10000, 20000, 50000, 100000};
static const float PICK_RADIUS = 16; /* layout units */

int workbench_body(const Workbench *bench)
{
    const World *world = session_world(bench->session);
    bool valid = bench->selected >= 0 && bench->selected < world_twin(world);
    return valid ? bench->selected : world->state.played;
}

int workbench_group(const Workbench *bench)
{
    return world_group_of(session_world(bench->session), workbench_body(bench));
}

void workbench_select_at(Workbench *bench, Spot spot)
{
    const World *world = session_world(bench->session);
    float nearest = PICK_RADIUS * spot.unit;
    bench->selected = NO_BODY;
    for (int i = 0; i < world_twin(world); i++) {
        const LwBody *body = &world->bodies[i];
        float gap = lw_distance(spot.point, body->position) - body->settings->radius;
        if (!body->absent && gap < nearest) {
            nearest = gap;
            bench->selected = i == world->state.played ? NO_BODY : i;
        }
    }
}

static int nearest_member(const World *world, int group, int other_than)
{
    int nearest = NO_BODY;
    float least = INFINITY;
    for (int i = world->scene->groups[group].first; i < world_group_end(world, group); i++) {
        float distance = lw_distance(world->bodies[i].position, world_player(world)->position);
        if (!world->bodies[i].absent && i != other_than && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* A flock counts as one stop, or getting past it would take a press for every bird. */
static int body_after(const World *world, int body)
{
    int groups = world->scene->group_count;
    for (int step = 1; step <= groups; step++) {
        int found = nearest_member(world, (world_group_of(world, body) + step) % groups, body);
        if (found != NO_BODY) {
            return found;
        }
    }
    return body;
}

void workbench_play_next(Workbench *bench)
{
    const World *world = session_world(bench->session);
    if (mode_is_contest(world->scene->mode)) {
        messages_say(bench->messages, "A timed run is played with one body.");
        return;
    }
    int chosen = workbench_body(bench);
    if (chosen == world->state.played) {
        chosen = body_after(world, chosen);
    }
    bench->selected = NO_BODY;
    session_act(bench->session, (Event){.kind = EVENT_CONTROL, .index = chosen});
}

void workbench_select_next(Workbench *bench)
{
    const World *world = session_world(bench->session);
    int next = body_after(world, workbench_body(bench));
    bool back_round = world_group_of(world, next) == world_group_of(world, world->state.played);
    bench->selected = back_round ? NO_BODY : next;
    messages_say(bench->messages, "Selected %s",
                 world_body_name(world, workbench_body(bench)).text);
}

void workbench_toggle_twin(Workbench *bench)
{
    bool pins = !world_has_twin(session_go_live(bench->session));
    session_act(bench->session, (Event){.kind = EVENT_TWIN, .index = pins ? TWIN_PIN : TWIN_OFF});
    if (pins) {
        messages_say(bench->messages,
                     "Pinned. The ghost keeps this tuning while you change yours.");
    }
}

void workbench_swap_with_twin(Workbench *bench)
{
    if (world_has_twin(session_go_live(bench->session))) {
        edits_swap_with_twin(&bench->edits, bench->session);
        messages_say(bench->messages, "Swapped. You have the ghost's tuning, and it has yours.");
    } else {
        messages_say(bench->messages,
                     "Pin a twin first, then change the tuning and swap between the two.");
    }
}

void workbench_resize_crowd(Workbench *bench, int direction)
{
    const World *world = session_world(bench->session);
    int count = crowd_size(world);
    int wanted = count;
    for (int i = 0; i < LENGTH_OF(CROWD_SIZES) && wanted == count; i++) {
        int size = CROWD_SIZES[direction > 0 ? i : LENGTH_OF(CROWD_SIZES) - 1 - i];
        wanted = (size - count) * direction > 0 ? size : count;
    }
    if (wanted != count) {
        bench->selected = NO_BODY;
        session_act(bench->session, (Event){.kind = EVENT_CROWD, .index = wanted});
    }
}
