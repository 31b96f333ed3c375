/* The playground that 1.1 stored, which becomes a piece of work. */
#include <stdlib.h>

#include "app/work/work.h"
#include "sim/scene/scene_file.h"

static const char PLAYGROUND[] = "playground";

/* The old file is a whole scene already, so it only needs a [work] header. */
void work_import_playground(Work *work)
{
    const Path old = path_of("%s/%s.ini", work->folder.data.text, PLAYGROUND);
    Document source;
    Problem problem;
    if (!work->folder.data.text[0] || !is_file(old.text) ||
        !document_load_bundled(&source, PLAYGROUND, &problem)) {
        return;
    }
    Piece piece = piece_of_source(&source.scene);
    Text bytes = {0};
    Text content = {0};
    Text text = {0};
    bool ok = read_file(&bytes, old.text, LARGEST_SCENE_FILE, &problem) &&
              scene_parse(&piece.scene, bytes.chars, bytes.length, old.text, &problem);
    if (ok) {
        piece.header.changed = work->now().utc;
        piece.header.source = path_of("%s", PLAYGROUND);
        piece.header.by_hand = true;
        string_copy(piece.header.name, sizeof piece.header.name, source.scene.name);
        piece.source_tunings =
            reallocate(piece.source_tunings, piece.scene.group_count, sizeof(Tuning));
        for (int i = 0; i < piece.scene.group_count; i++) {
            const int match = scene_find_group(&source.scene, piece.scene.groups[i].name);
            piece.source_tunings[i] =
                match >= 0 ? source.scene.groups[match].tuning : piece.scene.groups[i].tuning;
        }
        piece_write_tuning_notes(&piece, &content);
        text_add_bytes(&content, bytes.chars, bytes.length);
        piece.header.hash = scene_text_has_comment(bytes.chars)
                                ? FIRST_HASH
                                : hash_bytes(FIRST_HASH, content.chars, content.length);
        piece_write(&piece.header, content.chars, content.length, &text);
        piece_free(&piece);
        if (work_write(&work->folder, work_unused_path(&work->folder, PLAYGROUND, FILE_PIECE).text,
                       &text, &problem)) {
            remove_file(old.text);
        }
    } else {
        free(piece.source_tunings);
        messages_warn(work->messages, "%s. The file is left as it is.", problem.text);
    }
    scene_free(&source.scene);
    text_free(&bytes);
    text_free(&content);
    text_free(&text);
}
