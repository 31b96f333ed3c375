/* A new parameter is a field in a Tuning and a row here. */
#include "sim/tuning/tuning.h"

#define BODY(field) offsetof(Tuning, body.field)
#define MIND(field) offsetof(Tuning, steering.field)
#define WEIGHT(link)                                                                      \
    "weight_" #link, offsetof(Tuning, weights[(link)-1]), PARAMETER_NUMBER, FOR_LINK, "", \
        {0, 1000}, {0, 5}, 0.1f, "Weight", "How much link " #link " of the chain counts."

/* Name, place, type, audience, unit, allowed range, slider range, step; then the panel's words for
 * it, and the help. */
/* clang-format off */
static const Parameter PARAMETERS[] = {
    {"mover", BODY(mover), PARAMETER_MOVER, FOR_ALL, "", {LW_SHIP, LW_MOVER_END - 1}, {LW_SHIP, LW_MOVER_END - 1}, 1,
     "Mover", "The law by which the stick changes the velocity."},
    {"drag", BODY(drag), PARAMETER_NUMBER, FOR_ALL, "", {0, 1}, {0, 0.5f}, 0.01f,
     "Drag", "Share of the gap to the wanted velocity closed each 1/60 s. Higher is snappier."},
    {"max_speed", BODY(max_speed), PARAMETER_NUMBER, FOR_ALL, "px/s", {0, 20000}, {20, 1500}, 10,
     "Top speed", "The speed that a full stick asks for."},
    {"acceleration", BODY(acceleration), PARAMETER_NUMBER, FOR_SOME_MOVERS, "px/s²", {0, 1e6f}, {50, 8000}, 50,
     "Acceleration", "How fast the stick changes the velocity."},
    {"idle_brake", BODY(idle_brake), PARAMETER_NUMBER, FOR_SOME_MOVERS, "px/s²", {0, 1e6f}, {0, 6000}, 25,
     "Idle brake", "How fast it slows when there is no direction to go."},
    {"idle_drag", BODY(idle_drag), PARAMETER_NUMBER, FOR_SOME_MOVERS, "", {0, 1}, {0, 0.5f}, 0.01f,
     "Idle drag", "Takes the place of the drag once the stick is let go."},
    {"steering", BODY(steering), PARAMETER_CHOICE, FOR_SOME_MOVERS, "", {0, 1}, {0, 1}, 1,
     "Steering", "With point it turns toward the stick. With tank, left and right turn it and up drives."},
    {"turn_rate", BODY(turn_rate), PARAMETER_NUMBER, FOR_SOME_MOVERS, "°/s", {0, 36000}, {20, 720}, 10,
     "Turns at", "How fast its heading can turn."},
    {"steer_radius", BODY(steer_radius), PARAMETER_NUMBER, FOR_SOME_MOVERS, "px", {0, 100000}, {0, 400}, 10,
     "Tightest turn", "Above 0 it is a car, which turns only as it rolls. At 0 it can turn on the spot."},
    {"grip", BODY(grip), PARAMETER_NUMBER, FOR_SOME_MOVERS, "", {0, 1}, {0, 1}, 0.01f,
     "Grip", "Share of a slide turned along the heading each 1/60 s. 0 is space, and 1 is rails."},
    {"reverse_speed", BODY(reverse_speed), PARAMETER_NUMBER, FOR_SOME_MOVERS, "px/s", {0, 20000}, {0, 600}, 10,
     "Reverse speed", "The top speed going backward."},
    {"nudge", BODY(nudge), PARAMETER_NUMBER, FOR_SOME_MOVERS, "px/s", {0, 20000}, {0, 10}, 0.1f,
     "Nudge", "Speed gained or lost each 1/60 s, so that it reaches top speed and rest exactly."},
    {"boost_style", BODY(boost_style), PARAMETER_CHOICE, FOR_ALL, "", {0, 3}, {0, 3}, 1,
     "Boost style", "Raise lifts the top speed. Surge also drives with no stick. Dash locks the direction. Hold is a sprint."},
    {"boost_speed", BODY(boost_speed), PARAMETER_NUMBER, FOR_ALL, "px/s", {0, 20000}, {100, 3000}, 25,
     "Boost speed", "The top speed while boosting."},
    {"boost_time", BODY(boost_time), PARAMETER_NUMBER, FOR_TIMED_BOOST, "s", {0, 3600}, {0, 3}, 0.05f,
     "Boost lasts", "How long a boost lasts."},
    {"boost_cooldown", BODY(boost_cooldown), PARAMETER_NUMBER, FOR_TIMED_BOOST, "s", {0, 3600}, {0, 5}, 0.1f,
     "Wait between boosts", "The wait after a boost ends. At 0, a press during a boost restarts it."},
    {"boost_exit", BODY(boost_exit), PARAMETER_NUMBER, FOR_DASH, "", {0, 1}, {0, 1}, 0.05f,
     "Speed kept after", "The share of its velocity that a dash ends with."},
    {"boost_buffer", BODY(boost_buffer), PARAMETER_NUMBER, FOR_TIMED_BOOST, "s", {0, 3600}, {0, 0.5f}, 0.02f,
     "Early press kept", "A press made this long before the wait ends still counts."},
    {"brake", BODY(brake), PARAMETER_NUMBER, FOR_ALL, "px/s²", {0, 1e6f}, {0, 8000}, 50,
     "Brake", "How fast it slows while the brake is held, on top of its drag."},
    {"radius", BODY(radius), PARAMETER_NUMBER, FOR_ALL, "px", {1, 10000}, {4, 80}, 1,
     "Radius", "The size of its round collider."},
    {"mass", BODY(mass), PARAMETER_NUMBER, FOR_ALL, "", {0.001f, 1e6f}, {0.1f, 20}, 0.1f,
     "Mass", "Of two solid bodies that meet, the lighter gives way more. With 20 times the mass, a body stands."},
    {"corner_assist", BODY(corner_assist), PARAMETER_NUMBER, FOR_ALL, "px", {0, 1000}, {0, 24}, 1,
     "Corner assist", "It is eased round the corner of a wall, box or tile that it clips by less than this."},
    {"wall_slide", BODY(wall_slide), PARAMETER_NUMBER, FOR_ALL, "", {0, 1}, {0, 1}, 0.05f,
     "Wall slide", "At 0 it keeps only the speed that runs along a wall. At 1 a slanted push slides at full speed."},
    {"knock_time", BODY(knock_time), PARAMETER_NUMBER, FOR_ALL, "s", {0, 3600}, {0, 1}, 0.05f,
     "Knock lasts", "A blow fades evenly over this time, whatever the stick does. At 0 it joins the velocity."},
    {"solid", BODY(solid), PARAMETER_SWITCH, FOR_SOME_MOVERS, "", {0, 1}, {0, 1}, 1,
     "Solid contact", "Off selects soft contact: it overlaps first and is corrected after."},
    {"max_contacts", BODY(max_contacts), PARAMETER_WHOLE, FOR_SOFT_CONTACT, "", {1, LW_MAX_CONTACTS}, {1, LW_MAX_CONTACTS}, 1,
     "Contacts counted", "How many overlaps count, deepest first."},
    {"allowed_penetration", BODY(allowed_penetration), PARAMETER_NUMBER, FOR_SOFT_CONTACT, "px", {0, 10000}, {0, 25}, 0.5f,
     "Overlap allowed", "Overlap that is left alone. Beyond twice this it is undone at once."},
    {"correction_speed", BODY(correction_speed), PARAMETER_NUMBER, FOR_SOFT_CONTACT, "1/s", {0, 1000}, {0, 60}, 1,
     "Overlap undone at", "How fast a moderate overlap is undone."},
    {"layer", BODY(layers), PARAMETER_LAYERS, FOR_ALL, "", {0, EVERY_LAYER}, {0, 0}, 0,
     "Layers", "The layers that it is on."},
    {"mask", BODY(mask), PARAMETER_LAYERS, FOR_ALL, "", {0, EVERY_LAYER}, {0, 0}, 0,
     "Collides with", "The layers that it collides with. Two bodies must each accept the other."},

    {"sight", offsetof(Tuning, sight), PARAMETER_NUMBER, FOR_MINDS, "px", {0, 1e6f}, {0, 1500}, 10,
     "Sees as far as", "It does not notice a target further off than this. 0 is any distance."},
    {"steering_cap", MIND(steering_cap), PARAMETER_NUMBER, FOR_MINDS, "×", {0, 100}, {0.05f, 2}, 0.05f,
     "Steering limit", "The longest steering vector, in top speeds. 2 allows a full reversal."},
    {"panic_distance", MIND(panic_distance), PARAMETER_NUMBER, FOR_BEHAVIOUR, "px", {0, 1e6f}, {0, 1000}, 10,
     "Panics within", "It runs from a target nearer than this. 0 is any distance."},
    {"prediction", MIND(prediction), PARAMETER_NUMBER, FOR_BEHAVIOUR, "s", {0, 60}, {0, 4}, 0.1f,
     "Guesses ahead", "How far ahead it may guess the target's position."},
    {"wander_distance", MIND(wander_distance), PARAMETER_NUMBER, FOR_BEHAVIOUR, "px", {0, 10000}, {20, 400}, 5,
     "Wander circle ahead", "How far ahead the wander circle is held. Further turns more gently."},
    {"wander_radius", MIND(wander_radius), PARAMETER_NUMBER, FOR_BEHAVIOUR, "px", {0, 10000}, {0, 200}, 5,
     "Wander circle size", "The size of the wander circle. Larger turns more sharply."},
    {"wander_jitter", MIND(wander_jitter), PARAMETER_NUMBER, FOR_BEHAVIOUR, "rad", {0, 100}, {0, 8}, 0.1f,
     "Wander jitter", "How far the point on the wander circle drifts in a typical second."},
    {"avoid_time", MIND(avoid_time), PARAMETER_NUMBER, FOR_BEHAVIOUR, "s", {0, 10}, {0, 2}, 0.05f,
     "Looks ahead", "How far ahead it looks, beyond the time that it needs to brake."},
    {"avoid_margin", MIND(avoid_margin), PARAMETER_NUMBER, FOR_BEHAVIOUR, "px", {0, 1000}, {0, 80}, 1,
     "Room left", "The room that it tries to leave."},
    {"separation", MIND(separation), PARAMETER_NUMBER, FOR_BEHAVIOUR, "px", {0, 10000}, {0, 150}, 2,
     "Keeps apart by", "It moves away from bodies whose edge is nearer than this."},
    {"neighbour_range", MIND(neighbour_range), PARAMETER_NUMBER, FOR_BEHAVIOUR, "px", {0, 10000}, {20, 600}, 10,
     "Sees mates within", "How far off it sees a flockmate."},
    {"hide_range", MIND(hide_range), PARAMETER_NUMBER, FOR_BEHAVIOUR, "px", {0, 10000}, {100, 1500}, 20,
     "Seeks cover within", "How far it looks for a rock."},
    {"follow_distance", MIND(follow_distance), PARAMETER_NUMBER, FOR_BEHAVIOUR, "px", {0, 10000}, {0, 300}, 5,
     "Follows at", "The room that it leaves behind its leader."},
    {"home_radius", MIND(home_radius), PARAMETER_NUMBER, FOR_BEHAVIOUR, "px", {0, 1e6f}, {0, 1500}, 10,
     "Strays up to", "How far it may stray from where it started."},
    {WEIGHT(1)}, {WEIGHT(2)}, {WEIGHT(3)}, {WEIGHT(4)},
    {WEIGHT(5)}, {WEIGHT(6)}, {WEIGHT(7)}, {WEIGHT(8)},
};
/* clang-format on */

_Static_assert(LENGTH_OF(PARAMETERS) <= MOST_PARAMETERS, "a set of parameters must fit 64 bits");

Choices parameter_choices(const Parameter *parameter)
{
    if (parameter->offset == BODY(steering)) {
        return (Choices){2, {"point", "tank"}};
    }
    if (parameter->offset == BODY(boost_style)) {
        return (Choices){4, {"raise", "surge", "dash", "hold"}};
    }
    Choices movers = {0};
    for (LwMover mover = LW_SHIP; parameter->type == PARAMETER_MOVER && mover < LW_MOVER_END;
         mover++) {
        movers.names[movers.count++] = lw_mover_info(mover)->name;
    }
    return movers;
}

int parameter_count(void)
{
    return LENGTH_OF(PARAMETERS);
}

const Parameter *parameter_at(int index)
{
    return &PARAMETERS[index];
}

int parameter_index(const Parameter *parameter)
{
    return (int)(parameter - PARAMETERS);
}

Names parameter_names(void)
{
    return NAMES_OF(PARAMETERS);
}
