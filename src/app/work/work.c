#include "app/work/work.h"

#include <stdlib.h>
#include <string.h>

static const float SAVE_DELAY = 0.4f; /* s from the first change that is not saved */
static const float RECHECK_DELAY = 1; /* s */

void work_free(Work *work)
{
    work_finish_saving(work);
    piece_free(&work->piece);
    work_folder_free(&work->folder);
}

/* Makes `piece` the open piece, and returns its scene, which the caller then owns. */
static Scene adopt(Work *work, Piece piece)
{
    const Scene scene = piece.scene;
    piece_free(&work->piece);
    work->piece = piece;
    work->piece.scene = scene_make();
    return scene;
}

/* Starts an unchanged piece, with the name, the source's path and the level choice of `like`. */
static void start_from(Work *work, const Scene *source, const PieceHeader *like)
{
    Piece piece = piece_of_source(source);
    piece.header.source = like->source;
    piece.header.kept = like->kept;
    string_copy(piece.header.name, sizeof piece.header.name, like->name);
    adopt(work, piece);
}

static PieceHeader header_for(const Document *document)
{
    const Source *source = &document->source;
    const char *title = document->scene.name[0] ? document->scene.name : source->name;
    const char *how = source->seating.count > 1 ? ", together" : "";
    PieceHeader header = {.kept = document->kept};
    string_copy(header.name, sizeof header.name,
                phrase("%s%s", title,
                       source->link ? ", from a link" : (source->overridden ? ", with --set" : how))
                    .text);
    if (!source->stands_alone && !source->link && !document->scene.has_input) {
        header.source = source->bundled ? path_of("%s", source_full_name(source).text)
                                        : full_path(source->path.text);
    }
    return header;
}

static Phrase series_for(const Work *work, const Source *source)
{
    const char *place = work->piece.header.source.text;
    const int64_t now = work->now().utc;
    uint64_t hash = source->link ? source->link : hash_bytes(FIRST_HASH, &now, sizeof now);
    hash = *place ? hash_bytes(FIRST_HASH, place, strlen(place)) : hash;
    return source->bundled && *place ? source_full_name(source)
                                     : phrase("%s-%08lx", file_stem(source->name).text,
                                              (unsigned long)(uint32_t)(hash ^ hash >> 32));
}

static bool read_piece(Work *work, const char *path, Piece *piece)
{
    const uint64_t stamp = file_stamp(path);
    Problem problem;
    if (!work_read_piece(&work->folder, path, piece, &problem)) {
        messages_warn(work->messages, "%s. That piece of work is left as it is.", problem.text);
        return false;
    }
    if (!piece->header.name[0]) {
        string_copy(piece->header.name, sizeof piece->header.name, path_stem(path).text);
    }
    work->file = (PieceFile){work_series_of(path), path_of("%s", path), stamp,
                             .keep = piece->edited_outside};
    return true;
}

/* Opens the piece at `path`, merged with `source` if that has changed. NULL skips the merge. */
static Continuation continue_piece(Work *work, const char *path, const Scene *source, Scene *scene)
{
    Piece piece;
    if (!read_piece(work, path, &piece)) {
        return CONTINUED_NOTHING;
    }
    Continuation continuation = CONTINUED_WHOLE;
    piece.header.kept = source ? work->piece.header.kept : piece.header.kept;
    if (source && source->file_hash != piece.header.source_hash) {
        const bool whole = piece_merge(&piece, source);
        continuation = whole ? CONTINUED_MERGED : CONTINUED_IN_PART;
        work->file.keep |= !whole;
        work->file.is_scratch = whole;
        work_note_change(work);
    }
    piece.scene.tuned =
        piece_is_retuned(&piece) || (piece.header.source.text[0] && !work->is_continued);
    *scene = adopt(work, piece);
    return continuation;
}

static PieceHeader read_header(const Work *work, const char *path)
{
    PieceHeader header;
    Text text = {0};
    Problem gone;
    work_read(&work->folder, path, &text, &gone);
    piece_read_header(&header, text_string(&text));
    text_free(&text);
    return header;
}

/* Reloads the document's map with the Level page choice that is stored in the piece. */
static void choose_as_before(Work *work, Document *document, const char *piece_path)
{
    PieceHeader header = work->piece.header;
    header.kept = read_header(work, piece_path).kept;
    Document chosen;
    Problem problem;
    if (header.kept.over &&
        document_load(&chosen, document->source.path.text,
                      &(Overrides){.kept = &header.kept, .may_ask = true}, &problem)) {
        scene_free(&document->scene);
        document->scene = chosen.scene;
        document->source.warning = chosen.source.warning;
        start_from(work, &document->scene, &header);
    }
}

/* The path of the newest current piece in the open series. Empty when there is none. */
static Path newest_piece(const Work *work)
{
    const WorkList list = work_list(&work->folder, work->file.series.text);
    const Path path = list.count > 0 ? list.files[0].path : (Path){""};
    free(list.files);
    return path;
}

bool work_has_piece(const Work *work)
{
    return newest_piece(work).text[0] != '\0';
}

static Continuation continue_newest(Work *work, Document *document, Scene *scene)
{
    const Path path = newest_piece(work);
    if (!path.text[0]) {
        return CONTINUED_NOTHING;
    }
    if (document->scene.map && !document->kept.over) {
        choose_as_before(work, document, path.text);
    }
    return continue_piece(work, path.text, &document->scene, scene);
}

/* A bundled game always opens as the standard one, so that its runs count. */
static bool is_continued(const Document *document)
{
    return !document->source.stands_alone && !document->scene.has_input &&
           !(document->source.bundled && mode_is_contest(document->scene.mode));
}

static Continuation begin_piece(Work *work, Document *document, Scene *scene)
{
    const Path path = path_of("%s/%s", work_subfolder(&work->folder).text,
                              path_last_part(document->source.path.text));
    const PieceHeader header = read_header(work, path.text);
    const Overrides as_chosen = {.kept = &header.kept, .may_ask = true};
    Problem gone; /* ignored: a piece can be played without its source */
    const char *place = header.source.text;
    Document source;
    if (*place &&
        (path_last_part(place) == place ? document_load_bundled(&source, place, &gone)
                                        : document_load(&source, place, &as_chosen, &gone))) {
        scene_free(&document->scene);
        document->scene = source.scene;
        document->source = source.source;
    } else {
        document->source = (Source){0};
        string_copy(document->source.name, sizeof document->source.name,
                    work_series_of(path.text).text);
    }
    work->is_continued = is_continued(document);
    string_copy(work->title, sizeof work->title, header_for(document).name);
    start_from(work, &document->scene, &header);
    work->file = (PieceFile){.series = work_series_of(path.text)};
    return continue_piece(work, path.text, NULL, scene);
}

Continuation work_begin(Work *work, Document *document, Scene *scene)
{
    work->due = 0;
    work->recheck = 0;
    if (!document->source.stands_alone &&
        work_is_piece(&work->folder, document->source.path.text)) {
        return begin_piece(work, document, scene);
    }
    const PieceHeader header = header_for(document);
    string_copy(work->title, sizeof work->title, header.name);
    start_from(work, &document->scene, &header);
    work->piece.header.by_hand = document->source.overridden;
    work->file = (PieceFile){.series = series_for(work, &document->source)};
    work->is_continued = is_continued(document);
    return work->is_continued && !document->afresh ? continue_newest(work, document, scene)
                                                   : CONTINUED_NOTHING;
}

Continuation work_follow_source(Work *work, const Scene *source, Scene *scene)
{
    const PieceHeader header = work->piece.header;
    const Path path = work->file.path;
    const bool scratch = work->file.is_scratch;
    start_from(work, source, &header);
    const Continuation continuation =
        path.text[0] ? continue_piece(work, path.text, source, scene) : CONTINUED_NOTHING;
    work->file.is_scratch |= scratch;
    return continuation;
}

void work_note_change(Work *work)
{
    work->due = work->due > 0 ? work->due : SAVE_DELAY;
}

static void take_outcome(Work *work, Save *save)
{
    work_release(&work->folder, work->file.path.text);
    work->file = save->file;
    work->recheck = work->file.stamp && !save->failed ? RECHECK_DELAY : 0;
    if (save->failed) {
        work_hold(&work->folder, work->file.path.text, &save->text);
    }
    if (save->failed && !work->failing) {
        messages_warn(work->messages,
                      "Your work cannot be saved: %s. It lasts until you quit. To take it with "
                      "you, choose Back up in Your work.",
                      save->problem.text);
    } else if (save->forked && work->is_continued) {
        messages_say(work->messages,
                     "%s was changed elsewhere too. Both versions are in Your work.",
                     work->piece.header.name);
    }
    work->failing = save->failed;
    save_free(save);
}

void work_finish_saving(Work *work)
{
    if (work->save) {
        background_finish(work->background);
        take_outcome(work, work->save);
        work->save = NULL;
    }
}

/* Saves again if the file changed just after our save. Browser tabs cannot lock, so two that save
 * at once may both find the file unchanged. */
static void recheck(Work *work, float seconds)
{
    const bool is_due = work->recheck > 0 && work->recheck <= seconds;
    work->recheck = lw_max(work->recheck - seconds, 0);
    if (is_due && is_file(work->file.path.text) &&
        file_stamp(work->file.path.text) != work->file.stamp) {
        work_note_change(work);
    }
}

bool work_advance(Work *work, float seconds)
{
    const float soonest = 1e-6f;
    if (work->save && background_is_done(work->background)) {
        work_finish_saving(work);
    }
    if (!work->save) {
        recheck(work, seconds);
    }
    work->due = work->due > 0 ? lw_max(work->due - seconds, soonest) : 0;
    return work->due == soonest && !work->save;
}

static void set_series_aside(Work *work)
{
    const WorkList list = work_list(&work->folder, work->file.series.text);
    for (int i = list.count - 1; i >= 0; i--) {
        work_set_aside(&work->folder, list.files[i].path.text);
    }
    free(list.files);
}

void work_save(Work *work, const Scene *scene, const Tuning *twin)
{
    work_finish_saving(work);
    if (!work_has_file(work) && !work->is_continued) {
        set_series_aside(work);
    }
    Save *save = allocate(1, sizeof *save);
    *save = (Save){.data = work->folder.data,
                   .piece = work->piece,
                   .file = work->file,
                   .spare = work_unused_path(&work->folder, work->file.series.text, FILE_PIECE)};
    save->piece.scene = *scene;
    save->piece.source_tunings =
        duplicate(work->piece.source_tunings, scene->group_count, sizeof(Tuning));
    save->piece.has_twin = twin != NULL;
    save->piece.twin = twin ? *twin : (Tuning){0};
    save->piece.header.changed = work->now().utc;
    work->due = 0;
    work->save = save;
    work->background = background_start(save_step, save);
    if (!work->in_background) {
        work_finish_saving(work);
    }
}

void work_keep_as_version(Work *work)
{
    work_finish_saving(work);
    work->file.keep = work_has_file(work);
}

void work_start_again(Work *work, const Scene *source)
{
    work_finish_saving(work);
    if (work_has_file(work)) {
        const Path path = work->file.path;
        if (work->set_aside_count == LENGTH_OF(work->set_aside)) { /* forget the oldest */
            memmove(work->set_aside, work->set_aside + 1, --work->set_aside_count * sizeof path);
        }
        work->set_aside[work->set_aside_count++] =
            work_is_earlier(path.text) ? path : work_set_aside(&work->folder, path.text);
    }
    set_series_aside(work);
    PieceHeader header = work->piece.header;
    if (header.renamed) { /* the user's name stays with the archived version */
        string_copy(header.name, sizeof header.name, work->title);
    }
    start_from(work, source, &header);
    work->file = (PieceFile){.series = work->file.series};
    work->due = 0;
    work->recheck = 0;
}

const Path *work_last_set_aside(const Work *work)
{
    for (int i = work->set_aside_count - 1; i >= 0; i--) {
        const Path *path = &work->set_aside[i];
        if (strcmp(work_series_of(path->text).text, work->file.series.text) == 0 &&
            work_is_piece(&work->folder, path->text)) {
            return path;
        }
    }
    return NULL;
}
