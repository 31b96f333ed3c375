/* Reads files into the game, and reads them again when they are edited or the Level page chooses
 * otherwise. Tunings and rocks then change in flight, as edits that can be undone and recorded; any
 * other change opens the scene afresh. */
#include <stdlib.h>
#include <string.h>

#include "app/workbench/workbench.h"
#include "maps/maps.h"
#include "sim/modes/crowd.h"
#include "sim/scene/scene_file.h"

static const float POLL_INTERVAL = 0.15f; /* s */
static const int MOST_LIVE_CHANGES = 2000;

/* The scene as text, less the tunings, the obstacles and the level. */
static Text outline_of(const Scene *scene, bool moves_hero)
{
    Scene outline = *scene;
    outline.groups = allocate(scene->group_count, sizeof(Group));
    for (int i = 0; i < scene->group_count; i++) {
        outline.groups[i] = scene->groups[i];
        outline.groups[i].tuning = tuning_default(LW_SHIP);
    }
    outline.level = (Level){0};
    if (moves_hero) { /* its place follows from the tiles */
        outline.groups[0].position = lw_vec2(0, 0);
    }
    outline.tuned = false;
    Text text = {0};
    scene_write(&outline, &text);
    free(outline.groups);
    return text;
}

static bool same_outline(const Scene *a, const Scene *b)
{
    Text first = outline_of(a, b->has_stand_in);
    Text second = outline_of(b, b->has_stand_in);
    bool same = strcmp(first.chars, second.chars) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}

bool workbench_change_in_flight(Workbench *workbench, const Scene *before, const Scene *after)
{
    Session *session = workbench->session;
    if (after->has_input || !same_outline(before, after) ||
        !same_grid(&before->level.tiles, &after->level.tiles)) {
        return false;
    }
    const World *world = session_go_live(session);
    EventList changes = {0};
    bool possible = true;
    if (!levels_act_alike(&before->level, &after->level)) {
        Level wanted = level_copy(&after->level);
        possible = !mode_is_crowd(after->mode) && renumber_circles(&wanted, &world->level);
        add_level_changes(&changes, world, &wanted);
        level_free(&wanted);
    }
    for (int group = 0; group < after->group_count; group++) {
        add_tuning_changes(&changes, group, &before->groups[group].tuning,
                           &after->groups[group].tuning, false);
    }
    /* A changed course is a new course, and a run on it should be a standard one. */
    const bool is_new_course = mode_is_contest(after->mode) && after != &session->scene;
    possible &= changes.count <= (is_new_course ? 0 : MOST_LIVE_CHANGES);
    if (possible) {
        edits_apply_list(&workbench->edits, session, &changes);
    }
    events_free(&changes);
    return possible;
}

static bool is_tuning(const Scene *scene)
{
    return scene->body_count == 1 && scene->level.circle_count == 0 &&
           !level_has_edges(&scene->level) && !scene->has_input && !scene->mode &&
           lw_is_zero(scene->size);
}

/* Either of `overrides` and `kept` may be NULL. */
static bool read_document(Workbench *workbench, const char *path, const Overrides *overrides,
                          const KeptChoice *kept, Document *document)
{
    Overrides asking = overrides ? *overrides : (Overrides){0};
    asking.kept = kept;
    asking.may_ask = true;
    Problem problem;
    const bool ok = document_load(document, path, &asking, &problem);
    if (ok || document->lacks_files) {
        workbench->waiting = path_of("%s", ok ? "" : path);
        workbench->waits_for = ok ? (Problem){""} : problem;
        toasts_dismiss_errors(&workbench->messages->toasts);
    }
    if (!ok) {
        messages_warn(workbench->messages, "%s", problem.text);
    }
    return ok;
}

void workbench_ask_to_open(Workbench *workbench, const Document *document)
{
    scene_free(&workbench->wanted.scene);
    workbench->wanted = *document;
}

/* The file that the open scene came from, as it now is. */
static bool read_source(Workbench *workbench, const KeptChoice *kept, Document *read)
{
    const Source *source = &workbench->session->source;
    const Phrase dated = source_full_name(source);
    const char *path = source->day ? dated.text : source->path.text;
    Overrides overrides = source->overridden ? *workbench->overrides : (Overrides){0};
    overrides.seating = source->seating;
    if (!read_document(workbench, path, &overrides, kept, read)) {
        return false;
    }
    if (kept == &workbench->work.piece.header.kept) {
        messages_say(workbench->messages, "Reloaded %s",
                     *read->source.warning.text ? read->source.warning.text : path);
    }
    read->source.bundled = source->bundled; /* so that it keeps its records */
    read->source.stands_alone = source->stands_alone;
    string_copy(read->source.name, sizeof read->source.name, source->name);
    return true;
}

static void reload_source(Workbench *workbench)
{
    Document read;
    if (!read_source(workbench, &workbench->work.piece.header.kept, &read)) {
        return;
    }
    workbench->watches.level = watch_level(read.scene.map);
    read.keeps_place = read.scene.map && !read.scene.has_input && !mode_is_contest(read.scene.mode);
    workbench_save_now(workbench);
    Scene present = session_present_scene(workbench->session);
    Scene merged = scene_make();
    const Continuation continuation = work_follow_source(&workbench->work, &read.scene, &merged);
    const bool asks = read.scene.map && read.scene.map->question.text[0];
    if (!asks &&
        workbench_change_in_flight(workbench, &present,
                                   continuation == CONTINUED_NOTHING ? &read.scene : &merged)) {
        watch_learn(&workbench->watches.opened, &read.scene);
        if (continuation == CONTINUED_IN_PART) {
            messages_say(workbench->messages, "Reloaded %s. What you had before is in Your work.",
                         read.source.name);
        }
    } else {
        workbench->work.due = 0; /* skip the save: reopening merges the saved piece again */
        workbench_ask_to_open(workbench, &read);
    }
    scene_free(&present);
    scene_free(&merged);
}

/* Reloads the scene file that the user last saved explicitly. */
static void reload_copy(Workbench *workbench)
{
    WatchedScene *copy = &workbench->watches.copy;
    Document read;
    if (!read_document(workbench, copy->file.path.text, NULL, NULL, &read)) {
        return;
    }
    messages_say(workbench->messages, "Reloaded %s", copy->file.path.text);
    workbench_save_now(workbench);
    if (!levels_act_alike(&copy->known.level, &read.scene.level)) {
        work_keep_as_version(&workbench->work);
    }
    if (workbench_change_in_flight(workbench, &copy->known, &read.scene)) {
        watch_learn(copy, &read.scene);
    } else {
        workbench_ask_to_open(workbench, &read);
    }
}

void workbench_reopen(Workbench *workbench)
{
    Document read;
    if (read_source(workbench, &workbench->work.piece.header.kept, &read)) {
        workbench_ask_to_open(workbench, &read);
    }
}

bool workbench_reopen_as_chosen(Workbench *workbench, KeptChoice kept, bool keeps_place)
{
    Document read;
    if (!read_source(workbench, &kept, &read)) {
        return false;
    }
    read.keeps_place = keeps_place;
    read.is_chosen = kept.over != 0;
    read.afresh = kept.over == 0;
    workbench_ask_to_open(workbench, &read);
    return true;
}

static KeptChoice choice_so_far(const Workbench *workbench)
{
    const KeptChoice *kept = &workbench->work.piece.header.kept;
    const uint64_t over = workbench_source(workbench)->map->own_choice;
    return kept->over == over ? *kept : (KeptChoice){.over = over};
}

void workbench_turn_switch(Workbench *workbench, int index)
{
    MapSummary *map = duplicate(workbench_source(workbench)->map, 1, sizeof *map);
    const bool solid = !map->switches[index].solid;
    for (int i = index; i < map->switch_count; i++) {
        if (i == index || map->switches[i].follows == index) {
            map->switches[i].solid = solid;
        }
    }
    KeptChoice kept = choice_so_far(workbench);
    if (summary_choice(map, &kept.choice)) {
        workbench_reopen_as_chosen(workbench, kept,
                                   session_world(workbench->session)->state.players[0].hands_on);
    } else {
        messages_warn(workbench->messages, "That is more layers than a choice can name. In the "
                                           "map, give those that block a group.");
    }
    free(map);
}

void workbench_choose_level(Workbench *workbench, int index)
{
    KeptChoice kept = choice_so_far(workbench);
    string_copy(kept.choice.level, sizeof kept.choice.level,
                workbench_source(workbench)->map->levels[index]);
    workbench_reopen_as_chosen(workbench, kept, false);
}

/* Whether it is one of the files that the open map names, and so is followed already. */
static bool is_part_of_map(const MapSummary *map, const char *path)
{
    const char *file = map ? map->files + strlen(map->files) + 1 : "";
    while (*file && strcmp(path_last_part(file), path_last_part(path)) != 0) {
        file += strlen(file) + 1;
    }
    return *file != '\0';
}

/* Opens a piece of work, which may be held in memory after a failed write. */
static void load_piece(Workbench *workbench, const char *path)
{
    Piece piece;
    Problem problem;
    workbench_save_now(workbench);
    if (work_read_piece(&workbench->work.folder, path, &piece, &problem)) {
        workbench_ask_to_open(
            workbench, &(Document){.scene = piece.scene, .source = {.path = path_of("%s", path)}});
        free(piece.source_tunings);
    } else {
        messages_warn(workbench->messages, "%s", problem.text);
    }
}

void workbench_load(Workbench *workbench, const char *path, int group)
{
    if (work_is_piece(&workbench->work.folder, path)) {
        load_piece(workbench, path);
        return;
    }
    const Path waiting = workbench->waiting;
    const bool is_awaited = waiting.text[0] && strstr(workbench->waits_for.text,
                                                      path_of("%s:", path_last_part(path)).text);
    if (!is_awaited && is_part_of_map(workbench_source(workbench)->map, path)) {
        return;
    }
    /* If a map or a scene was waiting for this file, open that again. */
    const bool retries =
        is_awaited && strcmp(path_last_part(path), path_last_part(waiting.text)) != 0;
    Document read;
    if (!read_document(workbench, retries ? waiting.text : path, NULL, NULL, &read)) {
        return;
    }
    if (!is_tuning(&read.scene)) {
        workbench_ask_to_open(workbench, &read);
        return;
    }
    const World *world = session_go_live(workbench->session);
    Tuning wanted = world->tunings[group];
    wanted.body = read.scene.groups[0].tuning.body;
    if (level_has_edges(&world->level)) { /* the body has to fit the level's doors */
        wanted.body.radius = world->tunings[group].body.radius;
        wanted.body.corner_assist = world->tunings[group].body.corner_assist;
    }
    workbench_adopt(workbench, group, &wanted, false);
    workbench->watches.tuning = watch_file(read.source.path.text);
    workbench->watches.tuning_group = group;
    messages_say(workbench->messages, "Loaded the tuning %s onto %s", read.source.name,
                 world->scene->groups[group].name);
    scene_free(&read.scene);
}

void workbench_poll(Workbench *workbench, float seconds)
{
    Watches *watches = &workbench->watches;
    watches->wait -= seconds;
    if (watches->wait > 0) {
        return;
    }
    watches->wait = POLL_INTERVAL;
    if (watch_has_changed(&watches->tuning)) {
        workbench_load(workbench, watches->tuning.path.text, watches->tuning_group);
    }
    const bool tiles_changed =
        watch_level_has_changed(&watches->level, workbench_source(workbench)->map);
    if (watch_has_changed(&watches->opened.file) || tiles_changed) {
        reload_source(workbench);
    } else if (watch_has_changed(&watches->copy.file)) {
        reload_copy(workbench);
    }
}
