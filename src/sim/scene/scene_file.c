/* A file is read twice. The first pass checks the format and the limits, and learns the bodies'
 * names, so that the second can meet a name before its section. */
#include "sim/scene/scene_file.h"

#include <stdlib.h>
#include <string.h>

#include "sim/modes/mode.h"
#include "sim/scene/hero.h"
#include "sim/scene/sections.h"

typedef enum Section {
    SECTION_SCENE,
    SECTION_BODY,
    SECTION_OBSTACLES,
    SECTION_LABELS,
    SECTION_COURSE,
    SECTION_INPUT,
    SECTION_TILES,
    SECTION_WORK, /* where a piece of work came from, which is no part of the scene */
    SECTION_NONE
} Section;

static const struct {
    const char *name;
    bool (*read)(const Entry *entry);
    const char *things; /* plural noun for its lines, if they are limited to `most` */
    int most;
} SECTIONS[] = {
    [SECTION_SCENE] = {"scene", .read = read_header_line},
    [SECTION_BODY] = {"body", .read = read_body_line},
    [SECTION_OBSTACLES] = {"obstacles", read_obstacle_line, "obstacles", MOST_CIRCLES},
    [SECTION_LABELS] = {"labels", read_label_line, "labels", MOST_LABELS},
    [SECTION_COURSE] = {"course", .read = read_course_line},
    [SECTION_INPUT] = {"input", read_input_line, "events", MOST_EVENTS},
    [SECTION_TILES] = {"tiles", .read = read_tiles_line},
    [SECTION_WORK] = {"work", .read = NULL},
};

static const char TILES_PREFIX[] = "tiles.";

typedef struct Reader {
    Scene *scene;
    int section;
    int group; /* that of the last [body] section, or -1 */
    int body_total;
    int shape_total;
    int line_totals[SECTION_NONE];
    int headings[SECTION_NONE]; /* the line of each section's heading, or 0 */
    SeenKeys seen[SECTION_NONE];
    int *steer_lines; /* by group */
} Reader;

static bool enter_section(Reader *reader, const IniLine *line, Problem *problem)
{
    if (!read_choice(line->key.text, "section", NAMES_OF(SECTIONS), &reader->section, problem)) {
        return false;
    }
    reader->headings[reader->section] = line->number;
    if (reader->section == SECTION_BODY) {
        reader->group++;
        reader->seen[SECTION_BODY].count = 0;
    } else if (line->value.text[0]) {
        return fail_with(problem, "this section takes no name; write [%s]", line->key.text);
    }
    return true;
}

static bool count_bodies(Reader *reader, int more, Problem *problem)
{
    reader->body_total += more;
    return reader->body_total <= MOST_BODIES ||
           fail_with(problem, "too many bodies; the limit is %d", MOST_BODIES);
}

static bool name_group(Reader *reader, const char *given_name, Problem *problem)
{
    Scene *scene = reader->scene;
    char name[NAME_SIZE];
    if (!read_prose(name, sizeof name, *given_name ? given_name : "player", "name", problem)) {
        return false;
    }
    if (same_word(name, TWIN_NAME)) {
        return fail_with(problem, "%s is the ghost twin's name in a trace; give this body another",
                         TWIN_NAME);
    }
    if (scene_find_group(scene, name) >= 0) {
        return fail_with(problem, "there are two bodies named '%s'; give this one its own name",
                         name);
    }
    if (scene->group_count == MOST_GROUPS) {
        return fail_with(problem,
                         "too many [body] sections; the limit is %d. One section can "
                         "hold many bodies, with count",
                         MOST_GROUPS);
    }
    scene_add_group(scene, name, LW_SHIP);
    return count_bodies(reader, 1, problem);
}

/* For the sections in which each line is one more thing. */
static bool count_line(Reader *reader, const IniLine *line, Problem *problem)
{
    if (reader->section == SECTION_OBSTACLES && is_shape_key(line->key.text)) {
        return ++reader->shape_total <= MOST_SHAPES ||
               fail_with(problem, "too many walls, boxes and polygons; the limit is %d",
                         MOST_SHAPES);
    }
    const int section = reader->section;
    return section == SECTION_NONE || !SECTIONS[section].things ||
           ++reader->line_totals[section] <= SECTIONS[section].most ||
           fail_with(problem, "too many %s; the limit is %d", SECTIONS[section].things,
                     SECTIONS[section].most);
}

typedef struct FormatSearch {
    bool in_header;
    bool refused;
} FormatSearch;

/* Finds and checks the `format` line, so that a newer file is reported as too new. */
static bool seek_format(void *context, const IniLine *line, Problem *problem)
{
    FormatSearch *search = context;
    if (line->is_section) {
        search->in_header = same_word(line->key.text, "scene");
    } else if (search->in_header && same_word(line->key.text, "format")) {
        search->refused = !ini_check_format(line->value.text, SCENE_FORMAT, problem);
        return false;
    }
    return true;
}

static bool check_format(const char *text, const char *file, Problem *problem)
{
    FormatSearch search = {0};
    Problem found = {""};
    ini_read(text, file, seek_format, &search, &found);
    return !search.refused || fail_with(problem, "%s", found.text);
}

static bool survey_line(void *context, const IniLine *line, Problem *problem)
{
    Reader *reader = context;
    if (line->is_section) {
        return enter_section(reader, line, problem) &&
               (reader->section != SECTION_BODY || name_group(reader, line->value.text, problem));
    }
    if (reader->section == SECTION_BODY && same_word(line->key.text, "count")) {
        int *count = &reader->scene->groups[reader->group].count;
        int before = *count;
        return number_read_int(line->value.text, "count", 1, MOST_BODIES, count, problem) &&
               count_bodies(reader, *count - before, problem);
    }
    return count_line(reader, line, problem);
}

/* [body a.2] beside a [body a] of several would make that name mean two bodies. */
static bool check_own_name(const Scene *scene, const char *name, Problem *problem)
{
    int member = scene_find_member(scene, name);
    const Group *group = member >= 0 ? &scene->groups[scene_group_of(scene, member)] : NULL;
    if (group && same_word(group_member_name(group, member - group->first).text, name)) {
        return fail_with(problem,
                         "there are two bodies named '%s': this one and a member of '%s'; give "
                         "this one its own name",
                         name, group->name);
    }
    return true;
}

static bool read_line(void *context, const IniLine *line, Problem *problem)
{
    Reader *reader = context;
    Scene *scene = reader->scene;
    if (line->is_section) {
        return enter_section(reader, line, problem) &&
               (reader->section != SECTION_BODY ||
                check_own_name(scene, scene->groups[reader->group].name, problem));
    }
    if (reader->section == SECTION_NONE) {
        return fail_with(problem, "'%.60s' is in no section; put [scene] or [body player] above it",
                         line->key.text);
    }
    Entry entry = {line, scene, NULL, &reader->seen[reader->section], problem};
    if (reader->section == SECTION_BODY) {
        entry.group = &scene->groups[reader->group];
        if (same_word(line->key.text, "steer")) {
            reader->steer_lines[reader->group] = line->number;
        }
    }
    return reader->section == SECTION_WORK || SECTIONS[reader->section].read(&entry);
}

/* Each shift must be to one of the gears, or it would retune without marking the run as tuned. */
static bool check_shifts(const Scene *scene, Problem *problem)
{
    for (int i = 0; i < scene->events.count; i++) {
        const Event *event = &scene->events.items[i];
        if (event->kind == EVENT_SHIFT && scene_find_gear(scene, event->amount) == NO_GEAR) {
            return fail_with(problem,
                             "the shift at tick %d is to drag %s, which is not among the gears in "
                             "[course]; for any other value, write set drag",
                             event->tick, number_text(event->amount).text);
        }
    }
    return true;
}

/* What can only be judged once everything has been read. `*line` is the one to blame. */
static bool check_whole(const Reader *reader, int *line, Problem *problem)
{
    Scene *scene = reader->scene;
    *line = reader->headings[SECTION_TILES];
    if (*line > 0 && !scene->tile_source.file[0] &&
        !scene_settle_tiles(scene, &(LevelHints){0}, problem)) {
        return false;
    }
    *line = 1;
    if (scene->group_count == 0) {
        return fail_with(problem, "the file has no body; add a section such as [body player]");
    }
    for (int i = 0; i < scene->group_count; i++) {
        *line = reader->steer_lines[i];
        if (!check_body(&scene->groups[i], problem)) {
            return false;
        }
    }
    *line = line_of_key(&reader->seen[SECTION_SCENE], "players");
    if (!scene_check_seating(scene, problem)) {
        return false;
    }
    *line = line_of_key(&reader->seen[SECTION_SCENE], "mode");
    if (scene->mode && scene->mode->check && !scene->mode->check(scene, problem)) {
        return false;
    }
    *line = reader->headings[SECTION_INPUT];
    return check_shifts(scene, problem);
}

bool sets_tiles(const Scene *scene, const char *assignment)
{
    return starts_with(assignment, TILES_PREFIX) && scene_find_group(scene, "tiles") < 0;
}

/* Reads a tiles.KEY=VALUE override. Sections are refused, since the first pass did not see them. */
static bool read_tile_setting(void *context, const IniLine *line, Problem *problem)
{
    return line->is_section
               ? fail_with(problem, "a section belongs in the file; write tiles.KEY=VALUE")
               : read_line(context, line, problem);
}

/* Applies the tiles.KEY=VALUE overrides. Each replaces the file's own line. */
static bool read_tile_settings(Reader *reader, Assignments assignments, Problem *problem)
{
    for (int i = 0; i < assignments.count; i++) {
        const char *assignment = assignments.items[i];
        if (!sets_tiles(reader->scene, assignment)) {
            continue;
        }
        reader->section = SECTION_TILES;
        reader->seen[SECTION_TILES].count = 0;
        reader->headings[SECTION_TILES] = max_int(reader->headings[SECTION_TILES], 1);
        Text line = {0};
        decode_text(assignment, (int)strlen(assignment), &line);
        const bool ok =
            ini_read(line.chars + strlen(TILES_PREFIX), "", read_tile_setting, reader, problem);
        text_free(&line);
        if (!ok) {
            return fail_with(problem, "--set %.200s:%s", assignment, strchr(problem->text, ' '));
        }
    }
    return true;
}

static bool check_rows(const Scene *scene, const char *text, const char *file, Problem *problem)
{
    const int line =
        scene->level.tiles.rows > 0 ? find_bare_row(text, scene->level.tiles.columns) : 0;
    return line == 0 || fail_with(problem,
                                  "%s:%d: this looks like a row of tiles, and would be taken for a "
                                  "comment; put row = before it",
                                  file, line);
}

bool scene_parse(Scene *scene, const char *bytes, int size, const char *file, Problem *problem)
{
    return scene_parse_with(scene, bytes, size, file, (Assignments){0}, problem);
}

bool scene_parse_with(Scene *scene, const char *bytes, int size, const char *file,
                      Assignments assignments, Problem *problem)
{
    Text text = {0};
    decode_text(bytes, size, &text);
    *scene = scene_make();
    const Reader start = {.scene = scene, .section = SECTION_NONE, .group = -1};

    Reader reader = start;
    bool ok = check_format(text.chars, file, problem) &&
              ini_read(text.chars, file, survey_line, &reader, problem);
    bool has_tiles = reader.headings[SECTION_TILES] > 0;
    for (int i = 0; i < assignments.count; i++) {
        has_tiles |= sets_tiles(scene, assignments.items[i]);
    }
    if (ok && has_tiles) {
        scene->level.tiles.size = USUAL_TILE_SIZE;
        scene->has_stand_in = scene->group_count == 0;
        if (scene->has_stand_in) {
            scene_add_group(scene, "hero", LW_RUNNER);
        }
    }
    if (ok) {
        scene_number_bodies(scene);
        scene->has_input = reader.headings[SECTION_INPUT] > 0;
        int line = 0;
        reader = start;
        reader.steer_lines = allocate(scene->group_count, sizeof(int));
        ok = ini_read(text.chars, file, read_line, &reader, problem) &&
             check_rows(scene, text.chars, file, problem) &&
             read_tile_settings(&reader, assignments, problem) &&
             (check_whole(&reader, &line, problem) ||
              fail_with(problem, "%s:%d: %s", file, line, problem->text));
        free(reader.steer_lines);
    }
    if (ok) {
        events_sort(&scene->events);
        scene->file_hash = hash_bytes(FIRST_HASH, bytes, size);
        scene->rules =
            scene->format > 0 && scene_is_recording(scene) ? scene->format : SCENE_FORMAT;
    } else {
        scene_free(scene);
    }
    text_free(&text);
    return ok;
}

bool scene_write_part(const Scene *scene, int part, Text *out)
{
    const int first_obstacle = 1 + scene->group_count;
    const int first_row = first_obstacle + scene->level.circle_count + scene->level.shape_count;
    const int last = first_row + scene->level.tiles.rows;
    if (part == 0) {
        write_header(scene, out);
    } else if (part < first_obstacle) {
        write_body(scene, &scene->groups[part - 1], out);
    } else if (part < first_row) {
        write_obstacle(&scene->level, part - first_obstacle, out);
    } else if (part < last) {
        write_tile_row(&scene->level.tiles, part - first_row, out);
    } else {
        write_labels(scene, out);
        write_course(scene, out);
        write_input(scene, out);
    }
    return part < last;
}

void scene_write(const Scene *scene, Text *out)
{
    for (int part = 0; scene_write_part(scene, part, out); part++) {
    }
}

void tuning_write(const Tuning *tuning, const char *name, Text *out)
{
    Scene scene = scene_make();
    Group *group = scene_add_group(&scene, name, tuning->body.mover);
    group->tuning.body = tuning->body;
    group_forget_idle(group);
    scene_number_bodies(&scene);
    scene_write(&scene, out);
    scene_free(&scene);
}

bool scene_text_has_comment(const char *text)
{
    static const char row[] = "\nrow = ";
    bool quoted = false;
    for (; *text && (quoted || (*text != '#' && *text != ';')); text++) {
        quoted = *text == '"' ? !quoted : quoted && *text != '\n';
        if (strncmp(text, row, strlen(row)) == 0) { /* in a row, # is a tile */
            text += strlen(row) - 1;
            text += strspn(text + 1, "#.");
        }
    }
    return *text != '\0';
}
