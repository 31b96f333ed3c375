#include "app/workbench/workbench.h"

#include <string.h>

static const float OFFER_TIME = 12; /* s */

void workbench_free(Workbench *workbench)
{
    work_free(&workbench->work);
    edits_free(&workbench->edits);
    watches_free(&workbench->watches);
}

static void say_continued(Workbench *workbench, Continuation continuation)
{
    const PieceHeader *header = &workbench->work.piece.header;
    if (continuation == CONTINUED_WHOLE) {
        messages_say(workbench->messages, "Your work on %s, from %s.", header->name,
                     moment_text(header->changed, workbench->work.now()).text);
    } else if (continuation != CONTINUED_NOTHING) {
        messages_say(
            workbench->messages, "%s has changed. This is the new one, with your tuning.%s",
            workbench->session->source.name,
            continuation == CONTINUED_IN_PART ? " The version before is in Your work." : "");
    }
}

void workbench_open(Workbench *workbench, Document document, Capture capture)
{
    Session *session = workbench->session;
    Work *work = &workbench->work;
    Event place = {.kind = EVENT_PLACE};
    if (session->timeline) {
        place.vector = world_player(session_world(session))->position;
        place.velocity = lw_limit(world_player(session_world(session))->velocity, FASTEST_PUSH / 2);
        session_finish_capture(session);
        workbench_save_now(workbench);
        if (work_has_file(work) && !work->is_continued) {
            messages_say(workbench->messages, "Your changes to %s are in Your work.",
                         work->piece.header.name);
        }
    }
    workbench->selected = NO_BODY;
    workbench->wanted = (Document){0};
    workbench->editor = (Editor){0};
    workbench->preset = NULL;
    edits_free(&workbench->edits);
    watches_free(&workbench->watches);

    Scene piece;
    const Continuation continuation = work_begin(work, &document, &piece);
    const bool continued = continuation != CONTINUED_NOTHING;
    session_start(session, continued ? &piece : &document.scene, document.source, capture);
    workbench->watches.opened.file = watch_file(document.source.path.text);
    if (continued) {
        watch_learn(&workbench->watches.opened, &document.scene);
        restore_twin(session->timeline, work->piece.has_twin ? &work->piece.twin : NULL);
    }
    workbench->watches.level = watch_level(workbench_source(workbench)->map);
    if (document.keeps_place && tile_under(&session->scene.level.tiles, place.vector) >= 0) {
        session_act(session, place);
    }
    const bool goes_on = document.is_chosen || document.keeps_place;
    workbench->offers_original =
        continued && !goes_on && workbench_has_changes(workbench) ? OFFER_TIME : 0;
    workbench->edits.changed = document.resumes || document.is_chosen;
    if (!goes_on || continuation == CONTINUED_IN_PART) {
        say_continued(workbench, continuation);
    }
    const bool is_standard_game = !continued && !work->is_continued && document.source.bundled &&
                                  !document.source.stands_alone && !session->scene.has_input;
    if (is_standard_game && work_has_piece(work)) {
        messages_say(workbench->messages,
                     "This is the standard %s. Your changed one is in Your work.", work->title);
    }
    workbench_note_place(workbench);
}

bool workbench_has_original(const Workbench *workbench)
{
    const Source *source = &workbench->session->source;
    return source->path.text[0] || source->bundled || source->link;
}

bool workbench_has_changes(const Workbench *workbench)
{
    const Work *work = &workbench->work;
    return workbench_has_original(workbench) &&
           (work_has_file(work) || work->due > 0 || work->save || workbench->edits.changed);
}

static void ask_for_original(Workbench *workbench)
{
    workbench_ask_to_open(workbench, &(Document){scene_copy(workbench_source(workbench)),
                                                 workbench->session->source, .afresh = true});
}

void workbench_back_to_original(Workbench *workbench)
{
    Session *session = workbench->session;
    const Scene *original = workbench_source(workbench);
    workbench_save_now(workbench);
    workbench->messages->toasts = (Toasts){0};
    const bool reads_again = workbench->work.piece.header.kept.over != 0;
    if (reads_again && !workbench_reopen_as_chosen(workbench, (KeptChoice){0}, false)) {
        return; /* the error has been reported */
    }
    workbench->preset = NULL;
    if (work_has_file(&workbench->work)) {
        messages_say(workbench->messages, "Back to the original. Your version is in Your work.");
    }
    if (reads_again) {
        work_start_again(&workbench->work, &workbench->wanted.scene);
        return;
    }
    Scene present = session_present_scene(session);
    const bool in_flight =
        !session->scene.tuned && workbench_change_in_flight(workbench, &present, original);
    scene_free(&present);
    work_start_again(&workbench->work, original);
    workbench->edits.changed = false;
    workbench->offers_original = 0;
    if (!in_flight) {
        ask_for_original(workbench);
    } else if (world_has_twin(session_world(session))) {
        session_act(session, (Event){.kind = EVENT_TWIN, .index = TWIN_OFF});
    }
}

void workbench_undo(Workbench *workbench, int direction)
{
    const Path *set_aside = work_last_set_aside(&workbench->work);
    if (direction < 0 && workbench->edits.count == 0 && set_aside &&
        !work_has_file(&workbench->work)) {
        workbench_load(workbench, set_aside->text, 0);
        workbench->wanted.resumes = true;
    } else {
        messages_say(workbench->messages, "%s",
                     edits_undo_or_redo(&workbench->edits, workbench->session, direction).text);
    }
}

static bool is_open(const Workbench *workbench, const WorkFile *file)
{
    return strcmp(file->path.text, workbench->work.file.path.text) == 0;
}

void workbench_rename(Workbench *workbench, const WorkFile *file, const char *name)
{
    Work *work = &workbench->work;
    Problem problem;
    workbench_save_now(workbench);
    const bool is_ours =
        is_open(workbench, file) && file_stamp(file->path.text) == work->file.stamp;
    if (!work_rename(&work->folder, file, name, &problem)) {
        messages_warn(workbench->messages, "%s", problem.text);
    }
    if (is_ours) {
        string_copy(work->piece.header.name, sizeof work->piece.header.name, name);
        work->piece.header.renamed = true;
        work->file.stamp = file_stamp(file->path.text);
    }
}

void workbench_delete(Workbench *workbench, const WorkFile *file)
{
    Problem problem;
    workbench_save_now(workbench);
    if (!work_delete(&workbench->work.folder, file->path.text, &problem)) {
        messages_warn(workbench->messages, "%s", problem.text);
        return;
    }
    messages_say(workbench->messages, "Deleted %s.", file->name);
    if (is_open(workbench, file)) {
        const bool has_original = workbench_has_changes(workbench);
        workbench->work.file = (PieceFile){.series = workbench->work.file.series};
        if (has_original) {
            ask_for_original(workbench);
        }
    }
}
