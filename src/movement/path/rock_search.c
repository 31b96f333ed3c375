/* A* over the tangents between discs and the arcs that join them.
 *
 * No route of a given length leaves the ellipse with the start and the target as its foci. So
 * each round looks only at a window of the discs that reach into one, and the next round takes a
 * larger one. A tangent is tested for obstruction only when it comes to the head of the queue. */
#include "movement/path/planner.h"

enum {
    TARGET = 0, /* its place in the window */
    MOST_ROUNDS = 32,
    MOST_LEADS = 1 << 19,
    MOST_LANDINGS = 1 << 16,
    GLANCES_PER_WORK = 4, /* quick disc rejections per unit of work */
    TANGENT_WORK = 2,
    LEAD_WORK = 16
};
static const double FIRST_DETOUR = 16; /* px more than the straight line */
static const double DETOUR_GROWTH = 2.5;
static const double TIE = 1e-4; /* px; ways that differ by less are as good as each other */

typedef struct Candidate {
    LwDisc disc;
    double to_target;    /* px from its centre */
    int blocker;         /* the last disc found in the way of a tangent to here */
    int last_landing[2]; /* anticlockwise, clockwise */
} Candidate;

typedef struct Search {
    LwPlanner *planner;
    LwFreeSpace *space;
    LwPoint start;
    LwPoint target;
    double longest; /* px; the bound on a route in this round */
    int nearest;    /* the landing nearest the target, from any round */
    double nearest_distance;
} Search;

static LwLanding *landing_at(const Search *search, int index)
{
    return (LwLanding *)search->planner->landings.items + index;
}

static Candidate *candidate_at(const Search *search, int place)
{
    return (Candidate *)search->planner->window.items + place;
}

static bool is_blocked_by(const Search *search, int blocker, const LwDisc *from, const LwDisc *to,
                          const LwTangent *tangent)
{
    if (blocker < 0 || blocker == from->surface || blocker == to->surface) {
        return false;
    }
    LwDisc disc = lw_space_disc(search->space, blocker);
    return lw_disc_blocks(&disc, lw_disc_point(from, tangent->departure),
                          lw_disc_point(to, tangent->arrival));
}

/* What blocked the last tangent from this landing, or to this disc, often blocks the next. */
static bool is_blocked(const Search *search, LwLanding *from, Candidate *to,
                       const LwTangent *tangent)
{
    if (is_blocked_by(search, to->blocker, &from->disc, &to->disc, tangent) ||
        is_blocked_by(search, from->blocker, &from->disc, &to->disc, tangent)) {
        return true;
    }
    LwSpaceHit hit = lw_space_cast_line(
        search->space, lw_disc_point(&from->disc, tangent->departure),
        lw_disc_point(&to->disc, tangent->arrival), from->disc.surface, to->disc.surface);
    if (hit.surface != LW_NOTHING) {
        from->blocker = hit.surface;
        to->blocker = hit.surface;
    }
    return hit.surface != LW_NOTHING;
}

static void offer_tangent(Search *search, int index, int place, int spin)
{
    const LwLanding *from = landing_at(search, index);
    const Candidate *candidate = candidate_at(search, place);
    const LwDisc *to = &candidate->disc;
    LwTangent tangent;
    search->space->work_left -= TANGENT_WORK;
    if (!lw_landing_tangent(from, to, spin, &tangent) ||
        lw_turn_order(from->normal, tangent.departure, from->spin) > from->open_order) {
        return;
    }
    double onward = lw_point_distance(lw_disc_point(to, tangent.arrival), search->target);
    double chord = from->disc.radius * lw_point_distance(from->normal, tangent.departure);
    if (from->travelled + chord + tangent.length + onward > search->longest ||
        is_blocked_by(search, candidate->blocker, &from->disc, to, &tangent)) {
        return; /* without the cost of measuring the arc */
    }
    double estimate = lw_landing_travelled(from, tangent.departure) + tangent.length + onward;
    if (estimate > search->longest) {
        return;
    }
    search->space->work_left -= LEAD_WORK;
    if (search->planner->queue.count == MOST_LEADS) {
        search->space->work_left = 0;
    } else if (!lw_queue_push(&search->planner->queue, (LwLead){estimate, index, place, spin})) {
        search->space->out_of_memory = true;
    }
}

static void offer_tangents(Search *search, int index)
{
    const LwLanding *from = landing_at(search, index);
    const LwPoint point = lw_disc_point(&from->disc, from->normal);
    const double spare = search->longest - from->travelled;
    const LwFan fan = lw_landing_fan(from);
    search->space->work_left -= search->planner->window.count / GLANCES_PER_WORK;
    offer_tangent(search, index, TARGET, LW_CLOCKWISE);
    for (int place = TARGET + 1; place < search->planner->window.count; place++) {
        const Candidate *candidate = candidate_at(search, place);
        double reach = spare - candidate->to_target + 2 * candidate->disc.radius;
        LwPoint offset = lw_point_sub(candidate->disc.centre, point);
        if (lw_fan_meets(&fan, &candidate->disc) && reach > 0 &&
            lw_point_dot(offset, offset) < reach * reach) {
            offer_tangent(search, index, place, LW_ANTICLOCKWISE);
            offer_tangent(search, index, place, LW_CLOCKWISE);
        }
    }
}

/* Whether an earlier landing on the same disc reaches this point by a path no longer. */
static bool is_overtaken(const Search *search, const LwLanding *landing)
{
    for (int i = landing->sibling; i != LW_NOTHING; i = landing_at(search, i)->sibling) {
        const LwLanding *earlier = landing_at(search, i);
        search->space->work_left -= TANGENT_WORK;
        if (lw_turn_order(earlier->normal, landing->normal, landing->spin) <= earlier->open_order &&
            lw_landing_travelled(earlier, landing->normal) <= landing->travelled + TIE) {
            return true;
        }
    }
    return false;
}

/* How far round its disc a landing is worth following: to the first thing in the way, or to an
 * earlier landing, which A* has already reached by the shortest way. */
static double open_order(const Search *search, const LwLanding *landing)
{
    double order =
        lw_space_cast_arc(search->space, &landing->disc, landing->normal, landing->spin).order;
    for (int i = landing->sibling; i != LW_NOTHING; i = landing_at(search, i)->sibling) {
        LwPoint earlier = landing_at(search, i)->normal;
        order = fmin(order, lw_turn_order(landing->normal, earlier, landing->spin));
    }
    return order;
}

/* Appends a landing. Returns its index, or LW_NOTHING at the limit or when memory runs out. */
static int add_landing(Search *search, const LwLanding *landing)
{
    LwList *landings = &search->planner->landings;
    if (landings->count == MOST_LANDINGS) {
        search->space->work_left = 0;
        return LW_NOTHING;
    }
    if (!lw_list_push(landings, landing, sizeof *landing)) {
        search->space->out_of_memory = true;
        return LW_NOTHING;
    }
    double distance =
        lw_point_distance(lw_disc_point(&landing->disc, landing->normal), search->target);
    if (distance < search->nearest_distance) {
        search->nearest = landings->count - 1;
        search->nearest_distance = distance;
    }
    return landings->count - 1;
}

/* The new landing, or LW_NOTHING when the tangent is blocked or gains nothing. */
static int follow_lead(Search *search, LwLead lead)
{
    LwLanding *from = landing_at(search, lead.from);
    Candidate *candidate = candidate_at(search, lead.disc);
    int *last_landing = &candidate->last_landing[lead.spin == LW_CLOCKWISE];
    LwTangent tangent;
    if (!lw_landing_tangent(from, &candidate->disc, lead.spin, &tangent)) {
        return LW_NOTHING;
    }
    LwPoint lands = lw_disc_point(&candidate->disc, tangent.arrival);
    LwLanding landing = {
        .disc = candidate->disc,
        .spin = lead.spin,
        .normal = tangent.arrival,
        .departure = tangent.departure,
        .travelled = lead.estimate - lw_point_distance(lands, search->target),
        .blocker = LW_NOTHING,
        .previous = lead.from,
        .sibling = *last_landing,
    };
    if (is_overtaken(search, &landing) || is_blocked(search, from, candidate, &tangent)) {
        return LW_NOTHING;
    }
    if (lead.disc != TARGET) {
        landing.open_order = open_order(search, &landing);
    }
    *last_landing = add_landing(search, &landing);
    return *last_landing;
}

static void add_candidate(void *context, const LwDisc *disc)
{
    Search *search = context;
    double from_start = lw_point_distance(disc->centre, search->start);
    double to_target = lw_point_distance(disc->centre, search->target);
    if (from_start + to_target - 2 * disc->radius > search->longest) {
        return;
    }
    const Candidate candidate = {*disc, to_target, LW_NOTHING, {LW_NOTHING, LW_NOTHING}};
    search->space->out_of_memory |=
        !lw_list_push(&search->planner->window, &candidate, sizeof candidate);
}

/* Whether there is a route within this round's bound. */
static bool run_round(Search *search)
{
    search->planner->window.count = 0;
    search->planner->queue.count = 0;
    add_candidate(search, &(LwDisc){search->target, 0, LW_NOTHING});
    LwPoint middle =
        lw_point_along(search->start, lw_point_sub(search->target, search->start), 0.5);
    lw_space_visit(search->space, middle, search->longest / 2, add_candidate, search);
    if (lw_space_spent(search->space)) {
        return false;
    }
    offer_tangents(search, 0);
    while (search->planner->queue.count > 0 && !lw_space_spent(search->space)) {
        LwLead lead = lw_queue_pop(&search->planner->queue);
        int landing = follow_lead(search, lead);
        if (landing == LW_NOTHING) {
            continue;
        }
        if (lead.disc == TARGET) {
            search->nearest = landing;
            return true;
        }
        offer_tangents(search, landing);
    }
    return false;
}

bool lw_path_search(LwPlanner *planner, LwFreeSpace *space, LwPoint start, LwPoint target,
                    int *last)
{
    space->give = LW_GIVE_SEARCH;
    planner->landings.count = 0;
    Search search = {planner, space, start, target, .nearest_distance = INFINITY};
    const LwLanding origin = {
        .disc = {start, 0, LW_NOTHING},
        .spin = LW_CLOCKWISE,
        .normal = {1, 0},
        .open_order = LW_FULL_TURN,
        .blocker = LW_NOTHING,
        .previous = LW_NOTHING,
        .sibling = LW_NOTHING,
    };
    add_landing(&search, &origin);

    const double straight = lw_point_distance(start, target);
    bool found = straight < TIE;
    double detour = FIRST_DETOUR;
    for (int round = 0; round < MOST_ROUNDS && !found && !lw_space_spent(space); round++) {
        search.longest = straight + detour;
        found = run_round(&search);
        detour *= DETOUR_GROWTH;
    }
    *last = search.nearest;
    return found;
}
