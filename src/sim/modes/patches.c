#include "sim/modes/patches.h"
#include "sim/old_rules/old_rules.h"

static const float FALL_DAZE = 0.4f; /* s */

static bool holds(const Patch *patch, LwVec2 point)
{
    return lw_segment_distance(patch->from, patch->to, point) < patch->radius;
}

const Patch *patch_at(const Course *course, LwVec2 point)
{
    for (int i = course->patch_count - 1; i >= 0; i--) {
        if (holds(&course->patches[i], point)) {
            return course->patches[i].kind == PATCH_ISLAND ? NULL : &course->patches[i];
        }
    }
    return NULL;
}

void patch_act(const Patch *patch, LwBody *body, LwInput *input)
{
    if (patch_is(patch, PATCH_GAP)) {
        *input = (LwInput){.force = input->force};
        body->boost_ticks = body->dashing ? body->boost_ticks : min_int(body->boost_ticks, 1);
    } else if (patch_is(patch, PATCH_SLING)) {
        const LwVec2 along = lw_unit(lw_sub(patch->to, patch->from));
        const float lacking = patch->speed - lw_dot(lw_add(body->velocity, body->knock), along);
        lw_body_impulse(body, lw_scale(along, lw_max(lacking, 0)));
    }
}

bool patch_swallows(const Patch *patch, const LwBody *body)
{
    const bool stranded = lw_length(lw_add(body->velocity, body->knock)) < STRANDED_SPEED;
    return patch_is(patch, PATCH_HAZARD) || (patch_is(patch, PATCH_GAP) && stranded);
}

void patches_steer(World *world)
{
    trial_steer(world);
    if (world->state.run.phase != RUN_PLAYING) {
        return;
    }
    const Course course = course_of(world);
    Trial *trial = trial_of(world);
    LwBody *player = world_player(world);
    const Patch *patch = patch_at(&course, player->position);
    patch_act(patch, player, &world->inputs[PLAYER_BODY]);
    if (patch_is(patch, PATCH_SLING) && !trial->slung) {
        const LwVec2 way = lw_unit(player->velocity);
        world_notify(world, (Notice){NOTICE_SLING, PLAYER_BODY, 0, player->position, way, 0});
    }
    trial->slung = patch_is(patch, PATCH_SLING);
}

const Patch *patch_met(const Course *course, LwVec2 from, LwVec2 to)
{
    const float most_looks = 64;
    const float moved = lw_distance(from, to);
    for (int i = 0; i < course->patch_count; i++) {
        const Patch *patch = &course->patches[i];
        const int looks = (int)lw_min(moved / patch->radius, most_looks);
        for (int look = 1; patch->kind == PATCH_HAZARD && look <= looks; look++) {
            if (patch_at(course, lw_lerp(from, to, (float)look / (float)(looks + 1))) == patch) {
                return patch;
            }
        }
    }
    return patch_at(course, to);
}

bool ground_is_safe(const Course *course, LwVec2 point)
{
    const Patch *patch = patch_at(course, point);
    return !patch_is(patch, PATCH_HAZARD) && !patch_is(patch, PATCH_GAP);
}

LwVec2 nearest_safe_ground(const Course *course, const LwArena *arena, LwProbe spot)
{
    const LwVec2 centre = spot.centre;
    for (int i = 0; i < 4000; i++) {
        spot.centre =
            lw_add_scaled(centre, lw_direction(GOLDEN_ANGLE * (float)i), 30 * sqrtf((float)i));
        if (ground_is_safe(course, lw_arena_free_point(arena, spot))) {
            return spot.centre;
        }
    }
    return centre;
}

/* Where a fallen player restarts: the centre of the last mark, or if that is unsafe, the last safe
 * position before that mark. The result is moved to the nearest safe ground. */
static LwVec2 restart_point(const World *world, const Course *course)
{
    const Trial *trial = trial_of(world);
    LwProbe spot = lw_body_probe(world_player(world));
    spot.centre = course->next > 0 ? mark_centre(&course->marks[course->next - 1]) : course->start;
    if (old_rule(world->scene, OLD_RESTART_OVER_PITS)) {
        return spot.centre;
    }
    if (!ground_is_safe(course, spot.centre) && trial->was_safe && course->next > 0) {
        spot.centre = trial->safe_at_mark;
    }
    return nearest_safe_ground(course, world->arena, spot);
}

static void note_safe_ground(Trial *trial, const Course *course, LwVec2 position)
{
    const int marks_done = course->first_number + course->next;
    trial->safe_at_mark = marks_done != trial->marks_done ? trial->last_safe : trial->safe_at_mark;
    trial->marks_done = marks_done;
    if (ground_is_safe(course, position)) {
        trial->safe_at_mark = trial->was_safe ? trial->safe_at_mark : position;
        trial->last_safe = position;
        trial->was_safe = true;
    }
}

bool patches_judge(World *world)
{
    const Course course = course_of(world);
    Trial *trial = trial_of(world);
    LwBody *player = world_player(world);
    const Patch *patch = patch_met(&course, world->previous[PLAYER_BODY], player->position);
    note_safe_ground(trial, &course, player->position);
    if (!patch_swallows(patch, player)) {
        return false;
    }
    trial->shield = 0;
    trial_daze(world, FALL_DAZE, player->position, player->facing);
    trial->fell_at = world->state.run.ticks;
    trial->fell_into = patch->kind;

    const LwVec2 back = restart_point(world, &course);
    world_place(world, PLAYER_BODY, back);
    const LwVec2 onward = lw_sub(mark_centre(&course.marks[course.next]), back);
    player->facing = lw_unit_or(onward, player->facing);
    return true;
}

int patches_burn_swarm(World *world, const Patch *hazard)
{
    const int ticks_between_notices = 6; /* more would be a blur of sparks and chimes */
    const Scene *scene = world->scene;
    int burnt = 0;
    for (int group = 1; group < scene->group_count; group++) {
        const int end = scene->groups[group].look == LOOK_SWARM ? world_group_end(world, group) : 0;
        for (int i = scene->groups[group].first; i < end; i++) {
            LwBody *body = &world->bodies[i];
            if (body->absent || !holds(hazard, body->position)) {
                continue;
            }
            body->absent = true;
            if (burnt++ == 0 && world->state.run.ticks % ticks_between_notices == 0) {
                world_notify_at(world, NOTICE_KILL, i, 0, 0);
            }
        }
    }
    return burnt;
}
