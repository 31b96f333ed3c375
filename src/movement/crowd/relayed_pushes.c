/* Keeps a mob from shoving a body that outweighs each of them by way of one that it does not. A
 * body that is not driving itself passes on a push with only the mass of whoever pushes it. */
#include "movement/crowd/workspace.h"

enum {
    LONGEST_CHAIN = 16 /* bodies that are not driving, one behind another */
};

/* Whether its stick leads along `way`. */
static bool drives_along(const LwCrowd *crowd, int place, LwVec2 way)
{
    const int index = crowd->grid.order[place];
    const LwInput *input = &crowd->inputs[index];
    const LwBody *body = &crowd->bodies[index];
    const bool by_heading =
        lw_mover_info(body->settings->mover)->has_heading && !lw_is_zero(input->stick);
    return body->dashing || lw_dot(lw_add(by_heading ? body->facing : input->stick,
                                          lw_add(input->force, body->knock)),
                                   way) > 0;
}

/* One side of a contact. `way` leads from the pusher to the pushed. */
typedef bool (*Visitor)(const LwCrowd *crowd, int pusher, int pushed, LwVec2 way,
                        float *pushed_share, float if_none);

static bool visit_contacts(LwCrowd *crowd, Visitor visit)
{
    bool any = false;
    for (int i = 0; i <= crowd->strip_count; i++) {
        LwStrip *strip = i < crowd->strip_count ? &crowd->strips[i] : &crowd->oversize;

        for (int block = 0; block < lw_contact_blocks(strip->contact_count); block++) {
            LwPairContacts *contacts = &strip->contacts[block];
            for (int lane = 0; lane < contacts->count; lane++) {
                const LwVec2 normal = lw_contact_normal(contacts, lane);
                any |= visit(crowd, contacts->b[lane], contacts->a[lane], normal,
                             &contacts->share[lane], 0);
                any |= visit(crowd, contacts->a[lane], contacts->b[lane], lw_scale(normal, -1),
                             &contacts->share[lane], 1);
            }
        }
    }
    return any;
}

/* Notes the greatest mass that is behind each body. */
/* NOLINTNEXTLINE(readability-non-const-parameter): it shares its type with stand_firm. */
static bool pass_on(const LwCrowd *crowd, int pusher, int pushed, LwVec2 way, float *share,
                    float if_none)
{
    float *behind = crowd->mass_behind;
    const float mass =
        drives_along(crowd, pusher, way) ? crowd->particles[pusher].settings->mass : behind[pusher];
    const bool grows = mass > behind[pushed] && *share != if_none;
    behind[pushed] = grows ? mass : behind[pushed];
    return grows;
}

static bool stand_firm(const LwCrowd *crowd, int pusher, int pushed, LwVec2 way, float *share,
                       float if_none)
{
    const float mass = crowd->particles[pushed].settings->mass;
    const float behind = crowd->mass_behind[pusher];
    if (behind > 0 && mass >= LW_OUTWEIGHS * behind &&
        mass > crowd->particles[pusher].settings->mass && !drives_along(crowd, pusher, way)) {
        *share = if_none;
        crowd->roles[pushed] |= LW_HEAVY;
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
