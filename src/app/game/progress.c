#include "app/game/app.h"

void progress_free(Progress *progress)
{
    records_free(&progress->records);
    ghost_free(&progress->best_ghost);
    ghost_free(&progress->trace);
}

/* A user's course may be edited, and its old record would then mean nothing. */
static RecordName name_of(const Session *session)
{
    const Source *source = &session->source;
    Phrase own = phrase("%08lx/%s", (unsigned long)course_hash(session->scene), source->name);
    return record_name(source->bundled ? source->name : own.text, source->bundled);
}

static bool has_ghosts(const Session *session)
{
    const Mode *mode = session->scene->mode;
    return mode && mode->scoring == SCORING_TIME && session->source.bundled &&
           !session->scene->has_input;
}

void progress_start_run(App *app)
{
    Progress *progress = &app->progress;
    const Record *best = records_find(&progress->records, name_of(&app->session).text, false);
    const Mode *mode = app->session.scene->mode;
    progress->has_best = best && mode && best->scoring == mode->scoring;
    if (progress->has_best) {
        progress->best = *best;
    }
    if (progress->ghost_pending) {
        Ghost beaten = progress->best_ghost;
        progress->best_ghost = progress->trace;
        progress->trace = beaten;
    }
    progress->trace.count = 0;
    progress->ghost_pending = false;
    progress->was_over = false;
    progress->new_record = false;
}

void progress_start_scene(App *app)
{
    app->progress.ghost_pending = false;
    ghost_free(&app->progress.best_ghost);
    if (has_ghosts(&app->session)) {
        store_load_ghost(&app->store, app->session.source.name, &app->progress.best_ghost);
    }
    progress_start_run(app);
}

static void offer_record(App *app)
{
    Progress *progress = &app->progress;
    const Session *session = &app->session;
    Record record;
    if (!record_from_run(&record, app_world(app), name_of(session).text)) {
        return;
    }
    progress->new_record = records_offer(&progress->records, &record);
    if (progress->new_record) {
        bool has_ghost = has_ghosts(session) && !record.modified;
        progress->ghost_pending |= has_ghost;
        store_save_record(&app->store, &record, has_ghost ? &progress->trace : NULL);
    }
}

void progress_follow(App *app, bool again)
{
    Progress *progress = &app->progress;
    const World *world = app_world(app);
    if (!mode_is_contest(world->scene->mode)) {
        return;
    }
    bool over = run_is_over(&world->state.run);
    if (!again && !progress->was_over && !progress->ghost_pending) {
        ghost_follow(&progress->trace, world);
    }
    if (over && !progress->was_over) {
        progress->over_for = 0;
        if (!again && !world->scene->has_input && !app->host.unattended) {
            offer_record(app);
        }
    }
    progress->was_over = over;
}
