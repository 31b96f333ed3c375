/* Stops light bodies from shoving a heavy body through a medium-weight one. A body that is not
 * driving passes on a push with only the mass of the body that pushes it. */
#include "movement/crowd/workspace.h"

enum {
    LONGEST_CHAIN = 16 /* most passive bodies in a row that a push is traced through */
};

/* Whether a body is dashing, or its stick, force and knock together point along `way`. */
static bool drives_along(const LwCrowd *crowd, int place, LwVec2 way)
{
    const int index = crowd->grid.order[place];
    const LwInput *input = &crowd->inputs[index];
    const LwBody *body = &crowd->bodies[index];
    const bool by_heading =
        lw_mover_info(body->settings->mover)->has_heading && !lw_is_zero(input->stick);
    const LwVec2 drive = by_heading ? body->facing : input->stick;
    return body->dashing || lw_dot(lw_add(drive, lw_add(input->force, body->knock)), way) > 0;
}

/* A contact, seen from one of its bodies. */
typedef struct Push {
    int pusher, pushed;
    LwVec2 way;       /* from the pusher to the pushed */
    float *share;     /* points to the contact's `share` */
    float firm_share; /* the value of *share (0 or 1) that makes `pushed` immovable */
} Push;

typedef bool (*Visitor)(const LwCrowd *crowd, Push push);

static bool visit_contacts(LwCrowd *crowd, Visitor visit)
{
    bool any = false;
    for (int i = 0; i <= crowd->strip_count; i++) {
        LwStrip *strip = &crowd->strips[i];
        for (int block = 0; block < lw_contact_blocks(strip->contact_count); block++) {
            LwPairContacts *contacts = &strip->contacts[block];
            for (int lane = 0; lane < contacts->count; lane++) {
                const LwVec2 normal = lw_contact_normal(contacts, lane);
                const int a = contacts->a[lane];
                const int b = contacts->b[lane];
                any |= visit(crowd, (Push){b, a, normal, &contacts->share[lane], 0});
                any |= visit(crowd, (Push){a, b, lw_scale(normal, -1), &contacts->share[lane], 1});
            }
        }
    }
    return any;
}

/* Propagates the largest driving mass from pusher to pushed. Returns whether that mass grew. */
static bool pass_on(const LwCrowd *crowd, Push push)
{
    float *behind = crowd->mass_behind;
    const float mass = drives_along(crowd, push.pusher, push.way)
                           ? crowd->particles[push.pusher].settings->mass
                           : behind[push.pusher];
    const bool grows = mass > behind[push.pushed] && *push.share != push.firm_share;
    behind[push.pushed] = grows ? mass : behind[push.pushed];
    return grows;
}

static bool stand_firm(const LwCrowd *crowd, Push push)
{
    const float mass = crowd->particles[push.pushed].settings->mass;
    const float behind = crowd->mass_behind[push.pusher];
    if (behind > 0 && mass >= LW_OUTWEIGHS * behind &&
        mass > crowd->particles[push.pusher].settings->mass &&
        !drives_along(crowd, push.pusher, push.way)) {
        *push.share = push.firm_share;
        crowd->roles[push.pushed] |= LW_HEAVY;
    }
    return false;
}

void lw_crowd_limit_relayed_pushes(LwCrowd *crowd)
{
    memset(crowd->mass_behind, 0, lw_crowd_particle_count(crowd) * sizeof(float));
    for (int link = 0; link < LONGEST_CHAIN && visit_contacts(crowd, pass_on); link++) {
    }
    visit_contacts(crowd, stand_firm);
}
