/* Hands each change to the piece of work, to be saved. */
#include "app/workbench/workbench.h"

static void start_saving(Workbench *workbench)
{
    const Scene scene = session_present_scene(workbench->session);
    const Tuning *twin =
        mode_is_contest(scene.mode) ? NULL : session_present_twin(workbench->session);
    work_save(&workbench->work, &scene, twin);
}

static void take_changes(Workbench *workbench)
{
    if (workbench->edits.changed) {
        workbench->edits.changed = false;
        work_note_change(&workbench->work);
    }
}

/* A piece is named before its first save, since a reload may come sooner. */
void workbench_note_place(const Workbench *workbench)
{
    const Work *work = &workbench->work;
    const Source *source = &workbench->session->source;
    const Scene *scene = &workbench->session->scene;
    if (!workbench->exchange || source->link) {
        return;
    }
    Path place = path_of("%s", source->bundled && !scene->has_input ? source->name : "");
    if (work_has_file(work) && (!source->bundled || work->is_continued)) {
        place = work->file.path;
    } else if (!source->bundled && (work->due > 0 || work->save)) {
        place = path_of("%s/%s.ini", work_subfolder(&work->folder).text, work->file.series.text);
    }
    workbench->exchange->note_place(place.text);
}

void workbench_autosave(Workbench *workbench, float seconds)
{
    Work *work = &workbench->work;
    take_changes(workbench);
    if (work_advance(work, seconds)) {
        start_saving(workbench);
    }
    workbench_note_place(workbench);
    if (workbench->offers_original > 0 && workbench->offers_original <= seconds) {
        messages_wake(workbench->messages);
    }
    workbench->offers_original = lw_max(workbench->offers_original - seconds, 0);
}

void workbench_save_now(Workbench *workbench)
{
    take_changes(workbench);
    if (workbench->work.due > 0) {
        start_saving(workbench);
    }
    work_finish_saving(&workbench->work);
}
