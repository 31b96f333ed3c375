#include "app/work/save.h"

#include <stdlib.h>

#include "sim/scene/scene_file.h"

void save_free(Save *save)
{
    piece_free(&save->piece);
    text_free(&save->content);
    text_free(&save->text);
    free(save);
}

static bool is_ours(const PieceFile *file)
{
    return file->stamp != 0 && file_stamp(file->path.text) == file->stamp;
}

/* Deletes or archives the file of a piece that now equals its source. */
static void withdraw(WorkFolder *folder, PieceFile *file)
{
    if (is_ours(file) && file->is_scratch && !file->keep) {
        remove_file(file->path.text);
    } else if (is_ours(file) && !work_is_earlier(file->path.text)) {
        work_set_aside(folder, file->path.text);
    }
    *file = (PieceFile){.series = file->series};
}

/* The new file is written before the old one is touched. */
static void put(WorkFolder *folder, Save *save)
{
    PieceFile *file = &save->file;
    const bool ours = is_ours(file);
    const bool was_earlier = work_is_earlier(file->path.text);
    const bool in_place = ours && !was_earlier && !file->keep;
    const Path path =
        in_place ? file->path : work_unused_path(folder, file->series.text, FILE_PIECE);
    if (!work_write(folder, path.text, &save->text, &save->problem)) {
        save->failed = true;
        file->path = file->path.text[0] ? file->path : save->spare;
        return;
    }
    if (ours && was_earlier && !file->keep) {
        remove_file(file->path.text);
    } else if (ours && !was_earlier && file->keep) {
        work_set_aside(folder, file->path.text);
    }
    const Path first = path_of("%s/%s.ini", work_subfolder(folder).text, file->series.text);
    const bool takes_first_name =
        ours && !in_place && !path_exists(first.text) && move_file(path.text, first.text);
    save->forked =
        !ours && (file->stamp ? is_file(file->path.text) : !same_file(path.text, first.text));
    file->is_scratch |= !ours;
    file->keep = false;
    file->path = takes_first_name ? first : path;
    file->stamp = file_stamp(file->path.text);
}

static void finish(Save *save, bool equals_source)
{
    WorkFolder folder = {.data = save->data};
    FolderLock lock;
    /* Go on even if the lock times out: a file is overwritten only if it is unchanged. */
    folder_lock(&lock, work_subfolder(&folder).text, LOCK_PATIENCE / 3);
    if (equals_source) {
        withdraw(&folder, &save->file);
    } else {
        piece_write(&save->piece.header, save->content.chars, save->content.length, &save->text);
        put(&folder, save);
    }
    folder_unlock(&lock);
    work_folder_free(&folder);
}

bool save_step(void *context)
{
    const int batch = 1 << 14; /* bytes */
    Save *save = context;
    Piece *piece = &save->piece;
    const int start = save->content.length;
    if (save->part < 0 || (save->part == 0 && piece_equals_source(piece))) {
        finish(save, save->part == 0);
        return false;
    }
    if (save->part == 0) {
        piece->header.hash = FIRST_HASH;
        for (int i = 0; i < piece->scene.group_count; i++) {
            group_forget_idle(&piece->scene.groups[i]);
        }
        piece_write_tuning_notes(piece, &save->content);
    }
    while (save->part >= 0 && save->content.length - start < batch) {
        save->part =
            scene_write_part(&piece->scene, save->part, &save->content) ? save->part + 1 : -1;
    }
    piece->header.hash =
        hash_bytes(piece->header.hash, save->content.chars + start, save->content.length - start);
    return true;
}
