/* --set: one line of a [body] section, given from outside the file. */
#include <string.h>

#include "sim/scene/scene_file.h"
#include "sim/scene/sections.h"
#include "sim/tuning/feel.h"

/* Reads BODY.KEY or KEY from what stands before `equals`. */
static bool read_left_side(const Scene *scene, const char *assignment, const char *equals,
                           int *group, Word *key, Problem *problem)
{
    Word left;
    string_copy(left.text, equals - assignment + 1, assignment);
    char *dot = strrchr(left.text, '.');
    const char *cursor = dot ? dot + 1 : left.text;
    take_rest(&cursor, key);
    normalise_key(key->text);
    *group = 0;
    if (!dot) {
        return true;
    }
    Word name;
    *dot = '\0';
    cursor = left.text;
    take_rest(&cursor, &name);
    return scene_read_group(scene, name.text, group, problem);
}

/* A name on either side may hold an =, so this is the last one with a body's name before it, or
 * else the first. */
static const char *find_equals(const Scene *scene, const char *assignment)
{
    const char *chosen = strchr(assignment, '=');
    for (const char *equals = chosen; equals; equals = strchr(equals + 1, '=')) {
        int group = 0;
        Word key;
        Problem ignored;
        if (read_left_side(scene, assignment, equals, &group, &key, &ignored) &&
            !strchr(key.text, '=')) {
            chosen = equals;
        }
    }
    return chosen;
}

/* Turns a line such as stop_distance=80 into one for the parameter that brings it about. */
static bool solve_for_feel(const Scene *scene, const Tuning *tuning, IniLine *line,
                           Problem *problem)
{
    int index = find_name(feel_names(), line->key.text);
    if (index < 0) {
        return true;
    }
    const FeelFigure figure = (FeelFigure)index;
    const float dt = 1 / (float)scene->tick_rate;
    float wanted = 0;
    if (!number_read_between(line->value.text, line->key.text, 0, 1e6f, &wanted, problem)) {
        return false;
    }
    if (!feel_applies(&tuning->body, figure)) {
        return fail_with(problem, "%s needs %s", feel_info(figure)->name,
                         figure == FEEL_DASH_DISTANCE ? "boost_style = dash" : "mover = vehicle");
    }
    const Parameter *parameter = feel_parameter(&tuning->body, figure);
    Tuning solved = *tuning;
    float value = feel_solve(tuning, figure, wanted, dt);
    if (!parameter_set(parameter, &solved, value, problem) ||
        !feel_check(&solved.body, figure, wanted, dt, problem)) {
        return false;
    }
    string_copy(line->key.text, sizeof line->key.text, parameter->name);
    string_copy(line->value.text, sizeof line->value.text, parameter_text(parameter, value).text);
    return true;
}

static bool apply_override(Scene *scene, const char *assignment, Problem *problem)
{
    const char *equals = strlen(assignment) <= LONGEST_LINE ? find_equals(scene, assignment) : NULL;
    if (!equals) {
        return fail_with(problem, "write KEY=VALUE or BODY.KEY=VALUE, such as drag=0.2");
    }
    IniLine line = {.number = 1};
    int index = 0;
    if (!read_left_side(scene, assignment, equals, &index, &line.key, problem)) {
        return false;
    }
    if (same_word(line.key.text, "count")) {
        return fail_with(problem, "count numbers the bodies, so only the file can set it");
    }
    const char *value = equals + 1;
    take_rest(&value, &line.value);
    line.prose = line.value;

    SeenKeys seen = {0};
    Group changed = scene->groups[index];
    if (!solve_for_feel(scene, &changed.tuning, &line, problem) ||
        !read_body_line(scene, &changed, &seen, &line, problem) || !check_body(&changed, problem)) {
        return false;
    }
    scene->groups[index] = changed;
    scene->tuned = true;
    return true;
}

/* The feel figure that an assignment asks for, or -1. */
static int figure_in(const Scene *scene, const char *assignment, int *group, float *wanted)
{
    const char *equals = strlen(assignment) <= LONGEST_LINE ? find_equals(scene, assignment) : NULL;
    Word word;
    Problem unused; /* applying it says what is wrong */
    if (!equals || !read_left_side(scene, assignment, equals, group, &word, &unused)) {
        return -1;
    }
    const int figure = find_name(feel_names(), word.text);
    const char *value = equals + 1;
    take_rest(&value, &word);
    number_read_between(word.text, "", 0, 1e6f, wanted, &unused);
    return figure;
}

/* Of the figures that a later one has spoilt, names the first. */
static void doubt_figures(const Scene *scene, const char *const *assignments, int count,
                          Problem *doubt)
{
    for (int i = 0; i < count && !doubt->text[0]; i++) {
        int group = 0;
        float wanted = 0;
        const int figure = figure_in(scene, assignments[i], &group, &wanted);
        const char *rival = NULL;
        bool restated = false;
        for (int later = i + 1; figure >= 0 && later < count; later++) {
            int other_group = 0;
            float other_wanted = 0;
            const int other = figure_in(scene, assignments[later], &other_group, &other_wanted);
            rival = other >= 0 && other_group == group ? assignments[later] : rival;
            restated |= other == figure && other_group == group;
        }
        const LwSettings *settings = &scene->groups[group].tuning.body;
        const float dt = 1 / (float)scene->tick_rate;
        Problem unused;
        if (rival && !restated && !feel_check(settings, (FeelFigure)figure, wanted, dt, &unused)) {
            const FeelInfo *info = feel_info((FeelFigure)figure);
            problem_format(
                doubt, "%.80s and %.80s cannot both hold, because %s governs both; %s is now %s %s",
                assignments[i], rival, feel_parameter(settings, (FeelFigure)figure)->name,
                info->name,
                feel_text((FeelFigure)figure, feel_measure(settings, (FeelFigure)figure, dt)).text,
                info->unit);
        }
    }
}

bool scene_override_all(Scene *scene, const char *const *assignments, int count, Problem *doubt,
                        Problem *problem)
{
    for (int figures = 0; figures <= 1; figures++) {
        for (int i = 0; i < count; i++) {
            int group = 0;
            float wanted = 0;
            const bool is_figure = figure_in(scene, assignments[i], &group, &wanted) >= 0;
            if (is_figure == figures && !sets_tiles(scene, assignments[i]) &&
                !scene_override(scene, assignments[i], problem)) {
                return fail_with(problem, "--set %s: %s", assignments[i], problem->text);
            }
        }
    }
    scene->tuned |= count > 0;
    doubt_figures(scene, assignments, count, doubt);
    return true;
}

bool scene_override(Scene *scene, const char *assignment, Problem *problem)
{
    bool applied = apply_override(scene, assignment, problem);
    if (!applied) {
        string_mend(problem->text);
    }
    return applied;
}
