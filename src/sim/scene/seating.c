#include "sim/scene/seating.h"

#include "sim/modes/match.h"

Names skill_names(void)
{
    static const char *const names[SKILL_COUNT] = {"none", "easy", "normal", "hard"};
    return NAMES_OF(names);
}

Names player_colour_names(void)
{
    static const char *const names[PLAYER_COLOURS] = {"cyan", "amber",  "pink",
                                                      "mint", "violet", "white"};
    return NAMES_OF(names);
}

bool scene_suits_a_race(const Scene *scene)
{
    const Mode *mode = scene->mode;
    return mode_has_order(mode) && mode->scoring == SCORING_TIME && !mode->course &&
           !mode->race.pads_are_beacons && scene->body_count == 1;
}

static bool takes_several(const Mode *mode)
{
    return !mode || mode->is_match || (!mode_is_contest(mode) && !mode->resize);
}

bool scene_check_seating(const Scene *scene, Problem *problem)
{
    const int count = scene->seating.count;
    if (count > 1 && mode_has_order(scene->mode) && !scene->mode->is_match &&
        !scene->mode->course && scene->body_count <= count) {
        return fail_with(problem, "for several players, write mode = race, and a [body] for each");
    }
    if (count > 1 && !takes_several(scene->mode)) {
        return fail_with(problem,
                         "%s is for one player here. Several can play sumo, a free scene, "
                         "or a race on a course that has no other bodies",
                         scene->mode->name);
    }
    if (count > scene->group_count) {
        return fail_with(problem, "%d players need %d [body] sections, and there %s %d", count,
                         count, scene->group_count == 1 ? "is" : "are", scene->group_count);
    }
    for (int seat = 0; count > 1 && seat < count; seat++) {
        if (scene->groups[seat].count > 1) {
            return fail_with(problem, "player %d has the body '%s'; remove its count", seat + 1,
                             scene->groups[seat].name);
        }
    }
    return true;
}

static void add_player(Scene *scene, int seat)
{
    Group copy = scene->groups[0];
    const float side = seat % 2 == 1 ? 1 : -1;
    const int rank = (seat + 1) / 2;
    const LwVec2 across = lw_perp(lw_direction(copy.heading * (LW_PI / 180)));
    copy.position = whole_point(lw_add_scaled(
        copy.position, across, side * (float)rank * (2.5f * copy.tuning.body.radius + 1)));
    copy.count = 1;
    int number = seat + 1;
    do {
        string_copy(copy.name, sizeof copy.name, phrase("player%d", number++).text);
    } while (scene_find_group(scene, copy.name) >= 0);
    scene_insert_group(scene, seat, &copy);
}

static bool check_events(const Scene *scene, Problem *problem)
{
    for (int i = 0; i < scene->events.count; i++) {
        const Event *event = &scene->events.items[i];
        if (event->player >= scene->seating.count) {
            return fail_with(problem, "tick %d names player %d; add players = %d to [scene]",
                             event->tick, event->player + 1, event->player + 1);
        }
    }
    return true;
}

bool scene_seat(Scene *scene, Seating seating, Problem *problem)
{
    const int seated = scene->seating.count;
    seating = seating.count > 0 ? seating : scene->seating;
    if (mode_is_match(scene->mode) && seating.count == 1) {
        seating.count = MOST_PLAYERS;
        for (int seat = 1; seat < MOST_PLAYERS; seat++) {
            seating.bots[seat] =
                seating.bots[seat] == SKILL_NONE ? SKILL_NORMAL : seating.bots[seat];
        }
    }
    if (seating.count > 1 && scene_suits_a_race(scene)) {
        scene->mode = &RACE_MODE;
        scene->medals[MEDAL_GOLD] = scene->medals[MEDAL_SILVER] = scene->medals[MEDAL_BRONZE] = 0;
    }
    for (int seat = seated; seat < seating.count && takes_several(scene->mode); seat++) {
        const Group *next = seat < scene->group_count ? &scene->groups[seat] : NULL;
        if (!next || next->count > 1 || next->link_count > 0) {
            add_player(scene, seat);
        }
    }
    scene->seating = seating;
    return scene_check_seating(scene, problem) && check_events(scene, problem);
}
