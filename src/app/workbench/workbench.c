/* What becomes of the user's changes when one scene gives way to another. Those to a bundled scene
 * wait for its return, and those to the user's own file are saved as a copy. */
#include "app/workbench/workbench.h"

void workbench_start(Workbench *workbench)
{
    workbench->selected = NO_BODY;
    workbench->wanted = (Document){0};
    workbench->editor = (RockEditor){0};
    edits_free(&workbench->edits);
    watches_free(&workbench->watches);
    workbench->watches.opened.file = watch_file(workbench->session->source.path.text);
}

void workbench_free(Workbench *workbench)
{
    for (int i = 0; i < MOST_LISTED; i++) {
        carried_free(&workbench->shelved[i].work);
    }
    edits_free(&workbench->edits);
    watches_free(&workbench->watches);
}

/* NULL for a file, a replay or a game mode, which start afresh each time. */
static Carried *shelved_work(Workbench *workbench)
{
    const Session *session = workbench->session;
    bool returns = session->source.bundled && !session->scene.mode && !session->scene.has_input;
    for (int i = 0; returns && i < MOST_LISTED; i++) {
        Shelved *shelved = &workbench->shelved[i];
        if (!shelved->name[0] || same_word(shelved->name, session->source.name)) {
            string_copy(shelved->name, sizeof shelved->name, session->source.name);
            return &shelved->work;
        }
    }
    return NULL;
}

void workbench_keep_work(Workbench *workbench)
{
    const Source *source = &workbench->session->source;
    Carried *shelved = shelved_work(workbench);
    if (shelved) {
        carried_free(shelved);
        *shelved = carried_take(session_go_live(workbench->session));
    } else if (workbench->edits.unsaved && !source->bundled && workbench_save_scene(workbench)) {
        messages_say(workbench->messages, "Your changes to %s are saved in %s", source->name,
                     workbench->watches.copy.file.path.text);
    }
}

void workbench_bring_back_work(Workbench *workbench)
{
    const Carried *shelved = shelved_work(workbench);
    if (!shelved || !shelved->pending) {
        return;
    }
    carried_restore_twin(shelved, workbench->session->timeline);
    EventList changes = carried_changes(shelved, session_world(workbench->session));
    if (changes.count > 0) {
        edits_apply_list(&workbench->edits, workbench->session, &changes);
        messages_say(workbench->messages,
                     "Your tunings and rocks are as you left them. Undo takes them all back.");
    }
}
