/* Which body is selected and which is played, the twin, and the size of a crowd. */
#include "app/workbench/workbench.h"
#include "sim/modes/crowd.h"

static const int CROWD_SIZES[] = {500, 1000, 2000, 5000, 10000, 20000, 50000, 100000};
static const float PICK_RADIUS = 16; /* layout units */

int workbench_body(const Workbench *workbench)
{
    const World *world = session_world(workbench->session);
    bool valid = workbench->selected >= 0 && workbench->selected < world_twin(world);
    return valid ? workbench->selected : world_played(world);
}

int workbench_group(const Workbench *workbench)
{
    return world_group_of(session_world(workbench->session), workbench_body(workbench));
}

void workbench_select_at(Workbench *workbench, Spot spot)
{
    const World *world = session_world(workbench->session);
    float nearest = PICK_RADIUS * spot.unit;
    workbench->selected = NO_BODY;
    for (int i = 0; i < world_twin(world); i++) {
        const LwBody *body = &world->bodies[i];
        float gap = lw_distance(spot.point, body->position) - body->settings->radius;
        if (!body->absent && gap < nearest) {
            nearest = gap;
            workbench->selected = i == world_played(world) ? NO_BODY : i;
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

static bool is_meant_to_be_played(const Scene *scene, int group)
{
    return group == 0 || (scene->groups[group].link_count == 0 && scene->groups[group].count == 1);
}

/* The next body to cycle to. A group counts once, so that a flock takes one press to pass. */
static int body_after(const World *world, int body, bool playable_only)
{
    int groups = world->scene->group_count;
    for (int step = 1; step <= groups; step++) {
        const int group = (world_group_of(world, body) + step) % groups;
        int found = nearest_member(world, group, body);
        if (found != NO_BODY && (!playable_only || is_meant_to_be_played(world->scene, group))) {
            return found;
        }
    }
    return body;
}

bool workbench_has_next_body(const Workbench *workbench)
{
    const World *world = session_world(workbench->session);
    const int own = world_played_group(world);
    bool found = workbench_body(workbench) != world_played(world);
    for (int group = 0; group < world->scene->group_count && !found; group++) {
        found = world_seats(world) == 1 && is_meant_to_be_played(world->scene, group) &&
                world->scene->groups[group].count > (group == own ? 1 : 0);
    }
    return found;
}

void workbench_play_next(Workbench *workbench)
{
    const World *world = session_world(workbench->session);
    if (mode_is_contest(world->scene->mode) || world_seats(world) > 1) {
        messages_say(workbench->messages, world_seats(world) > 1
                                              ? "Each player keeps their own body."
                                              : "A timed run is played with one body.");
        return;
    }
    int chosen = workbench_body(workbench);
    if (chosen == world_played(world)) {
        chosen = body_after(world, chosen, true);
    }
    if (chosen == world_played(world)) {
        messages_say(workbench->messages, "To play another body here, select it first.");
        return;
    }
    workbench->selected = NO_BODY;
    session_act(workbench->session, (Event){.kind = EVENT_CONTROL, .index = chosen});
    messages_say(workbench->messages, "Playing %s", world_body_name(world, chosen).text);
}

void workbench_select_next(Workbench *workbench)
{
    const World *world = session_world(workbench->session);
    int next = body_after(world, workbench_body(workbench), false);
    bool back_round = world_group_of(world, next) == world_played_group(world);
    workbench->selected = back_round ? NO_BODY : next;
    messages_say(workbench->messages, "Selected %s",
                 world_body_name(world, workbench_body(workbench)).text);
}

void workbench_toggle_twin(Workbench *workbench)
{
    bool pins = !world_has_twin(session_go_live(workbench->session));
    session_act(workbench->session,
                (Event){.kind = EVENT_TWIN, .index = pins ? TWIN_PIN : TWIN_OFF});
    workbench->edits.changed |= work_has_file(&workbench->work);
    if (pins) {
        messages_say(workbench->messages,
                     "Pinned. The ghost keeps this tuning while you change yours.");
    }
}

void workbench_swap_with_twin(Workbench *workbench)
{
    if (world_has_twin(session_go_live(workbench->session))) {
        edits_swap_with_twin(&workbench->edits, workbench->session);
        messages_say(workbench->messages,
                     "Swapped. You have the ghost's tuning, and it has yours.");
    } else {
        messages_say(workbench->messages,
                     "Pin a twin first, then change the tuning and swap between the two.");
    }
}

void workbench_resize_crowd(Workbench *workbench, int direction)
{
    const World *world = session_world(workbench->session);
    int count = crowd_size(world);
    int wanted = count;
    for (int i = 0; i < LENGTH_OF(CROWD_SIZES) && wanted == count; i++) {
        int size = CROWD_SIZES[direction > 0 ? i : LENGTH_OF(CROWD_SIZES) - 1 - i];
        wanted = (size - count) * direction > 0 ? size : count;
    }
    if (wanted != count) {
        workbench->selected = NO_BODY;
        session_act(workbench->session, (Event){.kind = EVENT_CROWD, .index = wanted});
    }
}
