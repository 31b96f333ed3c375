#include "sim/progress/ghost.h"

#include <stdlib.h>

#include "base/ini.h"
#include "sim/scene/values.h"

enum {
    POSES_PER_SECOND = 30
};
static const float LONGEST_GHOST = 3600; /* s; a float holds milliseconds well past this */

void ghost_free(Ghost *ghost)
{
    free(ghost->poses);
    *ghost = (Ghost){0};
}

static void add_pose(Ghost *ghost, Pose pose)
{
    ghost->poses = grow(ghost->poses, &ghost->capacity, ghost->count + 1, sizeof pose);
    ghost->poses[ghost->count++] = pose;
}

void ghost_follow(Ghost *ghost, const World *world)
{
    const Run *run = &world->state.run;
    float time = (float)run->ticks * world->dt;
    while (ghost->count > 0 && ghost->poses[ghost->count - 1].time >= time) {
        ghost->count--;
    }
    int interval = max_int(world->scene->tick_rate / POSES_PER_SECOND, 1);
    if ((run->ticks % interval == 0 || run_is_over(run)) && ghost->count < MOST_POSES) {
        const LwBody *body = world_player(world);
        add_pose(ghost, (Pose){time, body->position, lw_degrees(body->facing),
                               world->state.players[0].gear});
    }
}

/* The pose that starts the segment holding `time`. The ghost must have at least two poses. */
static const Pose *pose_before(const Ghost *ghost, float time)
{
    int low = 0;
    int high = ghost->count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (ghost->poses[middle].time <= time) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return &ghost->poses[low];
}

bool ghost_ends_at(const Ghost *ghost, float time)
{
    return ghost->count > 0 && fabsf(ghost->poses[ghost->count - 1].time - time) <= 0.005f;
}

int ghost_gear_at(const Ghost *ghost, float time)
{
    return ghost->count < 2 ? NO_GEAR : pose_before(ghost, time)->gear;
}

bool ghost_at(const Ghost *ghost, float time, LwVec2 *position, LwVec2 *facing)
{
    if (ghost->count < 2 || time > ghost->poses[ghost->count - 1].time) {
        return false;
    }
    const Pose *before = pose_before(ghost, time);
    const Pose *after = before + 1;
    float share = lw_clamp((time - before->time) / (after->time - before->time), 0, 1);
    LwVec2 from = lw_direction(before->heading * (LW_PI / 180));
    LwVec2 to = lw_direction(after->heading * (LW_PI / 180));
    *position = lw_lerp(before->position, after->position, share);
    *facing = lw_unit_or(lw_lerp(from, to, share), to);
    return true;
}

static bool read_line(void *context, const IniLine *line, Problem *problem)
{
    static const char *const sections[] = {"ghost", "poses"};
    Ghost *ghost = context;
    int section = 0;
    if (line->is_section) {
        return read_choice(line->key.text, "section", NAMES_OF(sections), &section, problem);
    }
    if (same_word(line->key.text, "format")) {
        return ini_check_format(line->value.text, GHOST_FORMAT, problem);
    }
    Pose pose = {.gear = NO_GEAR};
    if (!number_read_between(line->key.text, "time", 0, LONGEST_GHOST, &pose.time, problem)) {
        return false;
    }
    pose.time = roundf(1000 * pose.time) / 1000;
    if (ghost->count > 0 && pose.time <= ghost->poses[ghost->count - 1].time) {
        return fail_with(problem, "each time must be at least 0.001 s after the last");
    }
    if (ghost->count == MOST_POSES) {
        return fail_with(problem, "too many poses; the limit is %d", MOST_POSES);
    }
    Fields fields = fields_begin(line->value.text, "a pose", "X Y HEADING", problem);
    pose.position = take_point(&fields);
    pose.heading = take_number(&fields, "heading", -360, 360);
    add_pose(ghost, pose);
    return fields_end(&fields);
}

bool ghost_parse(Ghost *ghost, const char *text, const char *file, Problem *problem)
{
    ghost_free(ghost);
    bool ok = ini_read(text, file, read_line, ghost, problem) &&
              (ghost->count > 0 || fail_with(problem, "%s:1: it has no poses", file));
    if (!ok) {
        ghost_free(ghost);
    }
    return ok;
}

void ghost_write(const Ghost *ghost, Text *out)
{
    text_printf(out, "[ghost]\nformat = %d\n\n[poses]\n# SECONDS = X Y HEADING\n", GHOST_FORMAT);
    for (int i = 0; i < ghost->count; i++) {
        const Pose *pose = &ghost->poses[i];
        /* On a plane with no edge, a body can fly further out than a file may say. */
        const LwVec2 at = storable_point(pose->position);
        text_printf(out, "%s = %s %s %s\n", number_fixed(pose->time, 3).text,
                    number_fixed(at.x, 1).text, number_fixed(at.y, 1).text,
                    number_fixed(pose->heading, 0).text);
    }
}
