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

/* Splits BODY.KEY=VALUE. Body names may contain =, so the split is at the last = that has a valid
 * left side, or else at the first. */
static bool read_assignment(const Scene *scene, const char *assignment, int *group, IniLine *line,
                            Problem *problem)
{
    const char *chosen = strchr(assignment, '=');
    if (!chosen || strlen(assignment) > LONGEST_LINE) {
        return fail_with(problem, "write KEY=VALUE or BODY.KEY=VALUE, such as drag=0.2");
    }
    for (const char *equals = chosen; equals; equals = strchr(equals + 1, '=')) {
        Problem ignored;
        if (read_left_side(scene, assignment, equals, group, &line->key, &ignored) &&
            !strchr(line->key.text, '=')) {
            chosen = equals;
        }
    }
    const char *value = chosen + 1;
    take_rest(&value, &line->value);
    line->prose = line->value;
    line->number = 1;
    return read_left_side(scene, assignment, chosen, group, &line->key, problem);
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

bool scene_override(Scene *scene, const char *assignment, Problem *problem)
{
    IniLine line;
    int index = 0;
    if (!read_assignment(scene, assignment, &index, &line, problem)) {
        return false;
    }
    if (same_word(line.key.text, "count")) {
        return fail_with(problem, "count numbers the bodies, so only the file can set it");
    }
    Group changed = scene->groups[index];
    const Entry entry = {&line, scene, &changed, &(SeenKeys){.count = 0}, problem};
    if (!solve_for_feel(scene, &changed.tuning, &line, problem) || !read_body_line(&entry) ||
        !check_body(&changed, problem)) {
        return false;
    }
    scene->groups[index] = changed;
    scene->tuned = true;
    return true;
}

typedef struct WantedFigure {
    int figure; /* a FeelFigure, or -1 if the assignment is of anything else */
    int group;
    float value;
} WantedFigure;

static WantedFigure wanted_by(const Scene *scene, const char *assignment)
{
    WantedFigure wanted = {.figure = -1};
    IniLine line;
    Problem unused; /* applying it says what is wrong */
    if (read_assignment(scene, assignment, &wanted.group, &line, &unused)) {
        wanted.figure = find_name(feel_names(), line.key.text);
        number_read_between(line.value.text, "", 0, 1e6f, &wanted.value, &unused);
    }
    return wanted;
}

/* Warns if the figure that the first assignment asks for has been undone by a later one. */
static void warn_if_undone(const Scene *scene, const char *const *assignments, int count,
                           Problem *warning)
{
    const WantedFigure wanted = wanted_by(scene, assignments[0]);
    const char *culprit = NULL;
    for (int later = 1; wanted.figure >= 0 && later < count; later++) {
        const WantedFigure other = wanted_by(scene, assignments[later]);
        if (other.figure == wanted.figure && other.group == wanted.group) {
            return;
        }
        culprit = other.figure >= 0 && other.group == wanted.group ? assignments[later] : culprit;
    }
    if (!culprit) {
        return;
    }
    const LwSettings *settings = &scene->groups[wanted.group].tuning.body;
    const FeelFigure figure = (FeelFigure)wanted.figure;
    const float dt = 1 / (float)scene->tick_rate;
    Problem unused;
    if (!feel_check(settings, figure, wanted.value, dt, &unused)) {
        problem_format(
            warning, "%.80s and %.80s cannot both hold, because %s governs both; %s is now %s %s",
            assignments[0], culprit, feel_parameter(settings, figure)->name,
            feel_info(figure)->name, feel_text(figure, feel_measure(settings, figure, dt)).text,
            feel_info(figure)->unit);
    }
}

bool scene_override_all(Scene *scene, const char *const *assignments, int count, Problem *warning,
                        Problem *problem)
{
    for (int figures = 0; figures <= 1; figures++) {
        for (int i = 0; i < count; i++) {
            const bool is_figure = wanted_by(scene, assignments[i]).figure >= 0;
            if (is_figure == figures && !sets_tiles(scene, assignments[i]) &&
                !scene_override(scene, assignments[i], problem)) {
                string_mend(problem->text);
                return fail_with(problem, "--set %s: %s", assignments[i], problem->text);
            }
        }
    }
    scene->tuned |= count > 0;
    for (int i = 0; i < count && !warning->text[0]; i++) {
        warn_if_undone(scene, assignments + i, count - i, warning);
    }
    return true;
}
