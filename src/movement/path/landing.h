/* A place where a route comes on to a disc, and the tangents that lead on from it. */
#ifndef MOVEMENT_PATH_LANDING_H
#define MOVEMENT_PATH_LANDING_H

#include "movement/path/free_space.h"

/* The end of a clear tangent. The start and the target are discs of no radius. */
typedef struct LwLanding {
    LwDisc disc;
    int spin;
    LwPoint normal;    /* of the disc, where the tangent touches it */
    LwPoint departure; /* the normal of the previous disc, where the tangent left it */
    double travelled;  /* px from the start */
    double open_order; /* the lw_turn_order of the clear arc ahead */
    int blocker;       /* the last disc found in the way of a tangent from here */
    int previous;      /* the landing before, or LW_NOTHING at the start */
    int sibling;       /* an earlier landing with the same disc and spin, or LW_NOTHING */
} LwLanding;

typedef struct LwTangent {
    LwPoint departure; /* the normals at its two ends */
    LwPoint arrival;
    double length;
} LwTangent;

/* The tangent from a landing's disc to `to`. False if none exists: one disc contains the other, or
 * they overlap and the spins differ. */
static inline bool lw_landing_tangent(const LwLanding *from, const LwDisc *to, int spin,
                                      LwTangent *tangent)
{
    LwPoint offset = lw_point_sub(to->centre, from->disc.centre);
    double apart_squared = lw_point_dot(offset, offset);
    double aside = spin * to->radius - from->spin * from->disc.radius;
    if (apart_squared <= aside * aside) {
        return false;
    }
    tangent->length = sqrt(apart_squared - aside * aside);
    double scale = 1 / apart_squared;
    LwPoint heading = lw_point_turned(offset, tangent->length * scale, -aside * scale);
    tangent->departure = lw_point_turned(heading, 0, -from->spin);
    tangent->arrival = lw_point_turned(heading, 0, -spin);
    return true;
}

/* px from the start to the point with this normal, by way of the landing and its arc. */
static inline double lw_landing_travelled(const LwLanding *landing, LwPoint normal)
{
    double angle = lw_turn_angle(landing->normal, normal, landing->spin);
    return landing->travelled + landing->disc.radius * angle;
}

/* A wedge that holds every tangent from a landing's open arc. It rules most discs out cheaply. */
typedef struct LwFan {
    LwPoint centre;
    LwPoint first; /* the normals at the arc's two ends; zero when the wedge is the whole plane */
    LwPoint last;
    double most_first; /* px from the centre along each normal */
    double least_last;
} LwFan;

static inline LwFan lw_landing_fan(const LwLanding *landing)
{
    if (landing->open_order >= LW_FULL_TURN / 2) {
        return (LwFan){.centre = landing->disc.centre};
    }
    /* Undoes lw_turn_order. */
    double share = 1 - landing->open_order;
    LwPoint turned = lw_point_turned(landing->normal, share, landing->spin * (1 - fabs(share)));
    LwPoint last = lw_point_towards((LwPoint){0, 0}, turned, landing->normal);
    double radius = landing->disc.radius;
    return (LwFan){landing->disc.centre, landing->normal, last, radius,
                   radius * lw_point_dot(landing->normal, last)};
}

static inline bool lw_fan_meets(const LwFan *fan, const LwDisc *disc)
{
    LwPoint offset = lw_point_sub(disc->centre, fan->centre);
    return lw_point_dot(offset, fan->first) - disc->radius <= fan->most_first &&
           lw_point_dot(offset, fan->last) + disc->radius >= fan->least_last;
}

#endif
