/* Saving: every change by itself, as a piece of work, and the files that the user asks for. */
#include <string.h>

#include "app/outputs/outputs.h"
#include "app/workbench/workbench.h"
#include "platform/picture_file.h"
#include "sim/scene/scene_file.h"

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

/* An unsaved piece is given by its future path, since the page may reload before the save. */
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

/* What the selected body's files are called: its preset, or else the body. */
static const char *feel_name(const Workbench *workbench)
{
    const int group = workbench_group(workbench);
    const Document *preset = workbench_base_preset(workbench, group);
    return preset ? preset->source.name : workbench->session->scene.groups[group].name;
}

/* Tells the user where a file was saved. In a web page, downloads it as well. */
static void hand_over(const Workbench *workbench, const char *done, const char *path,
                      bool is_listed)
{
    if (workbench->exchange) {
        workbench->exchange->download(path);
        messages_say(workbench->messages, "%s to your downloads, as %s%s", done,
                     path_last_part(path), is_listed ? ". It is in Your work too." : "");
    } else {
        messages_say(workbench->messages, "%s to %s", done, path);
    }
}

/* Always under a new name, so that no save can destroy an earlier one. */
static bool save_and_free(Workbench *workbench, const char *subfolder, const char *name, Text *text,
                          WatchedFile *watch)
{
    Path folder;
    Problem problem;
    bool ok = store_folder(workbench->store, subfolder, &folder);
    Path path = unused_path(folder.text, file_stem(name).text, ".ini");
    if (ok && !write_atomically(path.text, text->chars, text->length, &problem)) {
        messages_warn(workbench->messages, "%s", problem.text);
        ok = false;
    }
    if (ok) {
        *watch = watch_file(path.text);
    }
    text_free(text);
    return ok;
}

/* The world to save from. It leaves a rewind first, so that the user's latest tuning is saved. */
static const World *present_world(Session *session)
{
    return session->timeline->playback ? session_world(session) : session_go_live(session);
}

Text workbench_tuning_text(const Workbench *workbench)
{
    const World *world = present_world(workbench->session);
    const int group = workbench_group(workbench);
    Text text = {0};
    tuning_write(&world->tunings[group], world->scene->groups[group].name, &text);
    return text;
}

void workbench_save_tuning(Workbench *workbench)
{
    const int group = workbench_group(workbench);
    const Group *body = &workbench->session->scene.groups[group];
    Text text = workbench_tuning_text(workbench);
    if (save_and_free(workbench, "tunings", feel_name(workbench), &text,
                      &workbench->watches.tuning)) {
        workbench->watches.tuning_group = group;
        const Phrase done = phrase("Saved the movement of %s%s", body->name,
                                   body->link_count > 0 ? ", without its mind," : "");
        hand_over(workbench, done.text, workbench->watches.tuning.path.text, true);
    }
}

Text workbench_scene_text(const Workbench *workbench)
{
    Scene scene = session_present_scene(workbench->session);
    for (int i = 0; i < scene.group_count; i++) {
        group_forget_idle(&scene.groups[i]);
    }
    Text text = {0};
    scene_write(&scene, &text);
    scene_free(&scene);
    return text;
}

void workbench_save_scene(Workbench *workbench)
{
    WatchedScene *copy = &workbench->watches.copy;
    Text text = workbench_scene_text(workbench);
    if (save_and_free(workbench, "scenes", workbench->session->source.name, &text, &copy->file)) {
        const Scene saved = session_present_scene(workbench->session);
        watch_learn(copy, &saved);
        hand_over(workbench, "Saved", copy->file.path.text, true);
    }
}

void workbench_export(Workbench *workbench, int target)
{
    const World *world = present_world(workbench->session);
    int group = workbench_group(workbench);
    const char *name = world->scene->groups[group].name;
    Path parent;
    if (!store_folder(workbench->store, "exports", &parent)) {
        return;
    }
    Phrase stem =
        phrase("%s-%s", file_stem(feel_name(workbench)).text, name_at(export_targets(), target));
    Path folder = unused_path(parent.text, stem.text, "");
    ExportJob job = {target, &world->tunings[group].body, name, folder.text, false, {0}};
    Text written = {0};
    Problem problem;
    if (export_files(&job, &written, &problem)) {
        Text omitted = {0};
        Text done = {0};
        export_name_omissions(&omitted, target, job.settings,
                              world->scene->groups[group].link_count > 0);
        text_printf(&done, "Exported the movement of %s", name);
        if (omitted.length > 0) {
            text_printf(&done, ", without %s,", omitted.chars);
        }
        hand_over(workbench, done.chars, folder.text, false);
        text_free(&done);
        text_free(&omitted);
    } else {
        messages_warn(workbench->messages, "%s", problem.text);
    }
    text_free(&written);
}

void workbench_share_file(Workbench *workbench, const WorkFile *file, const UserFolders *folders)
{
    Text text = {0};
    Problem problem;
    PieceHeader header;
    Path path = {""};
    if (work_read(&workbench->work.folder, file->path.text, &text, &problem)) {
        /* Leave out the header, which holds the user's own paths. */
        const char *scene =
            piece_read_header(&header, text.chars) > 0 ? strstr(text.chars, "\n[scene]") : NULL;
        const int start = scene ? (int)(scene - text.chars) + 1 : 0;
        path = write_for_user(folders, file_stem(file->name).text, ".ini",
                              &(Text){text.chars + start, text.length - start, 0}, &problem);
    }
    if (path.text[0]) {
        hand_over(workbench, "Copied", path.text, false);
    } else {
        messages_warn(workbench->messages, "%s", problem.text);
    }
    text_free(&text);
}

void workbench_save_picture(Workbench *workbench, const Picture *picture)
{
    Path folder;
    Problem problem;
    if (!store_folder(workbench->store, "screenshots", &folder)) {
        return;
    }
    Path path = unused_path(folder.text, "leeway", ".png");
    if (picture_save(picture, path.text, &problem)) {
        hand_over(workbench, "Saved", path.text, false);
    } else {
        messages_warn(workbench->messages, "%s", problem.text);
    }
}
