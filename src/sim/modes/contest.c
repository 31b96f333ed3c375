#include "sim/modes/contest.h"

#include "sim/world/gearbox.h"

static const float TOUCHING = 0.5f;       /* px: solid bodies meet without overlapping */
static const float SHORTEST_WAIT = 0.25f; /* s, to let go of the keys of the run before */
static const float LONGEST_WAIT = 20;     /* s to wait for input, so that every run ends */

static bool at_least_as_good(const Scene *scene, float result, float target)
{
    return scene->mode->scoring == SCORING_POINTS ? result >= target : result <= target;
}

static bool check_medals(const Scene *scene, Problem *problem)
{
    Medal lesser = MEDAL_NONE;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        if (scene->medals[medal] == 0) {
            continue;
        }
        if (lesser != MEDAL_NONE &&
            !at_least_as_good(scene, scene->medals[medal], scene->medals[lesser])) {
            return fail_with(
                problem, "%s is easier than %s; give it %s", medal_name(medal), medal_name(lesser),
                scene->mode->scoring == SCORING_POINTS ? "more points" : "fewer seconds");
        }
        lesser = medal;
    }
    return true;
}

bool contest_check_rules(const Scene *scene, Problem *problem)
{
    if (scene->patch_count > 0 && !scene->mode->has_patches) {
        return fail_with(problem,
                         "%s has no use for gaps, islands, hazards or slings; write mode = course",
                         scene->mode->name);
    }
    if (scene->gear_count > 0 && scene->groups[0].count > 1) {
        return fail_with(problem,
                         "with gears the first body is the player alone; remove its count");
    }
    return check_medals(scene, problem);
}

bool contest_check(const Scene *scene, Problem *problem)
{
    static const char *const LINES[] = {
        [MARK_GATE] = "gate = X1 Y1 X2 Y2",
        [MARK_PAD] = "pad = X Y RADIUS",
        [MARK_PEN] = "pen = X Y RADIUS",
    };
    const char *name = scene->mode->name;
    const MarkKind kind = scene->mode->marks;
    if (scene->body_count > MOST_CONTEST_BODIES) {
        return fail_with(problem, "%s takes at most %d bodies, and this scene has %d", name,
                         MOST_CONTEST_BODIES, scene->body_count);
    }
    if (scene->mark_count == 0) {
        return fail_with(problem, "%s needs a course; add [course] with a line %s", name,
                         LINES[kind]);
    }
    for (int i = 0; i < scene->mark_count; i++) {
        const Mark *mark = &scene->marks[i];
        const bool mixes_in = scene->mode->mixes_marks && mark->kind != MARK_PEN;
        if (mark->kind != kind && !mixes_in) {
            return fail_with(problem, "%s has no use for mark %d of the course; each must be %s",
                             name, i + 1,
                             scene->mode->mixes_marks ? "a gate, a pad or a beacon" : LINES[kind]);
        }
        if (mark->kind == MARK_GATE && lw_distance(mark->from, mark->to) < 1) {
            return fail_with(problem, "gate %d has no width; move its two ends apart", i + 1);
        }
    }
    return contest_check_rules(scene, problem);
}

Course scene_course(const Scene *scene, int next)
{
    return (Course){.marks = scene->marks,
                    .mark_count = scene->mark_count,
                    .next = next,
                    .start = scene->groups[0].position,
                    .ends = true,
                    .patches = scene->patches,
                    .patch_count = scene->patch_count};
}

Course course_of(const World *world)
{
    const Scene *scene = world->scene;
    if (scene->mode && scene->mode->course) {
        return scene->mode->course(world);
    }
    return scene_course(scene, min_int(world->state.run.split_count, scene->mark_count));
}

static bool waits_for_stick(const Scene *scene)
{
    return scene_has_gears(scene) && !scene->mode->is_match;
}

void contest_start(World *world)
{
    world->state.run.phase = RUN_COUNTDOWN;
    world->state.run.countdown = waits_for_stick(world->scene)
                                     ? ticks_in(world, LONGEST_WAIT)
                                     : COUNTDOWN_BEATS * ticks_in(world, COUNTDOWN_BEAT);
}

bool contest_steer(World *world)
{
    Run *run = &world->state.run;
    if (run->phase == RUN_PLAYING) {
        run->assisted |= world->state.autopilot.active;
        return true;
    }
    if (run->phase == RUN_COUNTDOWN) {
        for (int i = 0; i < world->body_count; i++) {
            world->inputs[i] = (LwInput){0};
        }
    } else {
        for (int seat = 0; seat < world_seats(world); seat++) {
            world->inputs[seat] = (LwInput){.brake = 0.3f};
        }
    }
    return false;
}

/* Undoes the tick, since a current or a starting velocity moves a body with no input. */
static void hold_at_start(World *world)
{
    for (int i = 0; i < world->body_count; i++) {
        world->bodies[i].position = world->previous[i];
        world->bodies[i].velocity = world->scene->groups[world_group_of(world, i)].velocity;
    }
}

static void run_countdown(World *world)
{
    Run *run = &world->state.run;
    int beat = ticks_in(world, COUNTDOWN_BEAT);
    hold_at_start(world);
    if (waits_for_stick(world->scene)) {
        const bool settled = run->countdown <= ticks_in(world, LONGEST_WAIT - SHORTEST_WAIT);
        const bool moves =
            !lw_is_zero(world->state.players[0].input.stick) || world->state.autopilot.active;
        run->countdown = settled && moves ? 1 : run->countdown;
    } else if (run->countdown % beat == 0) {
        int beats_left = run->countdown / beat;
        world_notify_at(world, NOTICE_COUNTDOWN, PLAYER_BODY, 0, (float)beats_left);
    }
    if (--run->countdown == 0) {
        run->phase = RUN_PLAYING;
        world_notify_at(world, NOTICE_COUNTDOWN, PLAYER_BODY, 0, 0);
    }
}

bool contest_judge(World *world)
{
    Run *run = &world->state.run;
    if (run->phase == RUN_PLAYING) {
        run->ticks++;
        return true;
    }
    if (run->phase == RUN_COUNTDOWN) {
        run_countdown(world);
    } else if (run->since_end < MOST_TICKS) {
        run->since_end++;
    }
    return false;
}

Medal medal_earned(const Scene *scene, float result)
{
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        if (scene->medals[medal] > 0 && at_least_as_good(scene, result, scene->medals[medal])) {
            return medal;
        }
    }
    return MEDAL_NONE;
}

NumberText time_text(const float medals[MEDAL_COUNT], float seconds, int decimals)
{
    const double scale = pow(10, decimals);
    double shown = round(seconds * scale);
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const bool earned = seconds <= medals[medal];
        if (medals[medal] > 0 && earned != ((float)(shown / scale) <= medals[medal])) {
            shown += earned ? -1 : 1;
        }
    }
    return number_fixed((float)(shown / scale), decimals);
}

void contest_end(World *world, RunPhase phase)
{
    Run *run = &world->state.run;
    bool by_points = world->scene->mode->scoring == SCORING_POINTS;
    float result = by_points ? (float)run->score : seconds_in(world, run->ticks);
    run->phase = phase;
    run->medal = phase == RUN_FINISHED ? medal_earned(world->scene, result) : MEDAL_NONE;
    world_notify_at(world, NOTICE_FINISH, PLAYER_BODY, (int)run->medal, 0);
}

void contest_end_keeping_medal(World *world)
{
    const bool earned = medal_earned(world->scene, (float)world->state.run.score) != MEDAL_NONE;
    contest_end(world, earned ? RUN_FINISHED : RUN_FAILED);
}

float gate_moment(const Mark *gate, LwVec2 from, LwVec2 to)
{
    LwVec2 line = lw_sub(gate->to, gate->from);
    float before = lw_cross(line, lw_sub(from, gate->from));
    float after = lw_cross(line, lw_sub(to, gate->from));
    return (before < 0) == (after < 0) ? -1 : before / (before - after);
}

float gate_crossing(const Mark *gate, LwVec2 from, LwVec2 to, float radius)
{
    const float moment = gate_moment(gate, from, to);
    const LwVec2 point = lw_lerp(from, to, moment);
    if (moment < 0 || lw_segment_distance(gate->from, gate->to, point) > radius) {
        return -1;
    }
    return lw_segment_share(gate->from, gate->to, point);
}

bool touched_player(const World *world, int body)
{
    const LwBody *player = world_player(world);
    const LwBody *other = &world->bodies[body];
    LwVec2 before = lw_sub(world->previous[body], world->previous[PLAYER_BODY]);
    LwVec2 after = lw_sub(other->position, player->position);
    float reach = player->settings->radius + other->settings->radius + TOUCHING;
    return !other->absent && lw_segment_distance(before, after, lw_vec2(0, 0)) < reach;
}

LwContact hardest_knock(const World *world, int body, bool walls)
{
    const LwReport *report = world->bodies[body].report;
    LwContact hardest = {.obstacle = LW_NOTHING};
    for (int i = 0; i < report->contact_count; i++) {
        const LwContact *contact = &report->contacts[i];
        bool counts = contact->obstacle >= 0
                          ? world->level.circles[contact->obstacle].kind == OBSTACLE_ROCK
                          : walls && contact->obstacle == LW_WALL;
        if (counts && contact->impact > hardest.impact) {
            hardest = *contact;
        }
    }
    return hardest;
}
