/* Warnings about a scene that can be played, but probably does not say what was meant. */
#include "sim/modes/mode.h"
#include "sim/scene/scene_file.h"

/* The first parameter that has no effect on the group and is not at its default, or NULL. */
static const Parameter *idle_parameter(const Group *group)
{
    const Tuning defaults = tuning_default(group->tuning.body.mover);
    for (int i = 0; i < parameter_count(); i++) {
        const Parameter *parameter = parameter_at(i);
        if (!group_uses(group, &group->tuning, parameter) &&
            parameter_get(parameter, &group->tuning) != parameter_get(parameter, &defaults)) {
            return parameter;
        }
    }
    return NULL;
}

void group_forget_idle(Group *group)
{
    const Tuning defaults = tuning_default(group->tuning.body.mover);
    for (const Parameter *idle; (idle = idle_parameter(group));) {
        parameter_put(idle, &group->tuning, parameter_get(idle, &defaults));
    }
}

static bool may_be_retuned(const Scene *scene)
{
    return (scene->has_input && scene->ticks >= 0) ||
           events_include(&scene->events, EVENT_SET, 0, scene->events.count);
}

static const char *why_idle(const Parameter *parameter)
{
    if (parameter->audience == FOR_TIMED_BOOST) {
        return "its boost_style is hold";
    }
    if (parameter->audience == FOR_DASH) {
        return "its boost_style is not dash";
    }
    return parameter_is_movement(parameter) ? "its mover does not use it"
                                            : "no behaviour in its chain uses it";
}

/* Whether a body starts in a solid tile, tested at its centre and four points near its rim. */
static bool starts_in_tiles(const Tiles *tiles, const Group *group)
{
    const float reach = group->tuning.body.radius - 0.25f;
    const LwVec2 offsets[] = {{0, 0}, {reach, 0}, {-reach, 0}, {0, reach}, {0, -reach}};
    for (int i = 0; i < LENGTH_OF(offsets); i++) {
        const int tile = tile_under(tiles, lw_add(group->position, offsets[i]));
        if (tile >= 0 && *tile_numbered(tiles, tile)) {
            return true;
        }
    }
    return false;
}

static bool body_has_no_warning(const Scene *scene, const Group *group, Problem *warning)
{
    const LwVec2 at = group->position;
    const Parameter *idle = idle_parameter(group);
    bool outside = at.x < 0 || at.y < 0 || at.x > scene->size.x || at.y > scene->size.y;
    if (outside && !lw_is_zero(scene->size)) {
        return fail_with(warning, "'%s' starts outside the walls, and will be moved inside",
                         group->name);
    }
    if (starts_in_tiles(&scene->level.tiles, group)) {
        return fail_with(warning,
                         "'%s' starts in a solid tile, and will be moved to where it fits; check "
                         "its position and its radius",
                         group->name);
    }
    if (group->link_count == 0 && aim_is_set(&group->target)) {
        return fail_with(warning,
                         "'%s' has a target and no behaviour; add a line such as steer = seek",
                         group->name);
    }
    if (idle && !may_be_retuned(scene)) {
        return fail_with(warning, "%s has no effect on '%s', because %s", idle->name, group->name,
                         why_idle(idle));
    }
    return true;
}

bool scene_has_no_warning(const Scene *scene, Problem *warning)
{
    const bool has_course = scene->mark_count + scene->patch_count + scene->gear_count > 0;
    if (has_course && !mode_is_contest(scene->mode)) {
        return fail_with(
            warning,
            "[course] is ignored without a game mode; add a line such as mode = slalom to [scene]");
    }
    for (int i = 0; i < scene->group_count; i++) {
        if (!body_has_no_warning(scene, &scene->groups[i], warning)) {
            return false;
        }
    }
    return true;
}
