/* What becomes of the user's changes when one scene gives way to another. Those to a bundled scene
 * wait for its return, and those to the user's own file are saved as a copy. */
#include "app/workbench/workbench.h"

void workbench_start(Workbench *bench)
{
    bench->selected = NO_BODY;
    bench->wanted = (Document){0};
    bench->editor = (RockEditor){0};
    edits_free(&bench->edits);
    watches_free(&bench->watches);
    bench->watches.opened.file = watch_file(bench->session->source.path.text);
}

void workbench_free(Workbench *bench)
{
    for (int i = 0; i < MOST_LISTED; i++) {
        carried_free(&bench->shelved[i].work);
    }
    edits_free(&bench->edits);
    watches_free(&bench->watches);
}

/* NULL for a file, a replay or a game mode, which start afresh each time. */
static Carried *shelved_work(Workbench *bench)
{
    const Session *session = bench->session;
    bool returns = session->source.bundled && !session->scene.mode && !session->scene.has_input;
    for (int i = 0; returns && i < MOST_LISTED; i++) {
        Shelved *shelved = &bench->shelved[i];
        if (!shelved->name[0] || same_word(shelved->name, session->source.name)) {
            string_copy(shelved->name, sizeof shelved->name, session->source.name);
            return &shelved->work;
        }
    }
    return NULL;
}

void workbench_keep_work(Workbench *bench)
{
    const Source *source = &bench->session->source;
    Carried *shelved = shelved_work(bench);
    if (shelved) {
        carried_free(shelved);
        *shelved = carried_take(session_go_live(bench->session));
    } else if (bench->edits.unsaved && !source->bundled && workbench_save_scene(bench)) {
        messages_say(bench->messages, "Your changes to %s are saved in %s", source->name,
                     bench->watches.copy.file.path.text);
    }
}

void workbench_bring_back_work(Workbench *bench)
{
    const Carried *shelved = shelved_work(bench);
    if (!shelved || !shelved->pending) {
        return;
    }
    carried_restore_twin(shelved, bench->session->timeline);
    EventList changes = carried_changes(shelved, session_world(bench->session));
    if (changes.count > 0) {
        edits_apply_list(&bench->edits, bench->session, &changes);
        messages_say(bench->messages,
                     "Your tunings and rocks are as you left them. Undo takes them all back.");
    }
}
