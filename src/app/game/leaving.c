/* What becomes of the user's changes when one scene gives way to another. Those to a scene in the
 * menu wait for its return, and those to the user's own file are saved as a copy. */
#include "app/game/app.h"

/* NULL for a file, a replay or a game mode, which start afresh each time. */
static Carried *shelved_work(App *app)
{
    const Session *session = &app->session;
    bool returns = session->source.bundled && !session->scene->mode;
    for (int i = 0; returns && i < app->scenes.count; i++) {
        if (same_word(app->scenes.entries[i].name, session->source.name)) {
            return &app->shelved[i];
        }
    }
    return NULL;
}

void session_keep_work(App *app)
{
    const Session *session = &app->session;
    Carried *shelved = shelved_work(app);
    if (shelved) {
        session_go_live(app);
        carried_free(shelved);
        *shelved = carried_take(app_world(app));
    } else if (app->edits.unsaved && !session->source.bundled && saving_save_scene(app)) {
        app_say(app, "Your changes to %s are saved in %s", session->source.name,
                app->watches.copy.file.path.text);
    }
}

void session_bring_back_work(App *app)
{
    const Carried *shelved = shelved_work(app);
    if (!shelved || !shelved->pending) {
        return;
    }
    carried_restore_twin(shelved, app->session.timeline);
    EventList changes = carried_changes(shelved, app_world(app));
    if (changes.count > 0) {
        edits_apply_list(app, &changes);
        app_say(app, "Your tunings and rocks are as you left them. Undo takes them all back.");
    }
}
