/* A piece of work: a whole scene, with a [work] section above it that says where it came from.
 * docs/saved-data.md describes the file. */
#ifndef APP_WORK_PIECE_H
#define APP_WORK_PIECE_H

#include "app/catalogue/scene_files.h"
#include "platform/files.h"

typedef struct PieceHeader {
    char name[NAME_SIZE];
    bool renamed;          /* by the user */
    Path source;           /* a bundled name or a full path; empty when it cannot be opened again */
    uint64_t source_hash;  /* the source's file_hash, when the piece was last merged with it */
    uint64_t source_level; /* and its level_hash */
    int64_t changed;       /* ms since 1970 */
    bool by_hand;          /* it may differ from its source in more than tunings and the level */
    KeptChoice kept;
    uint64_t hash; /* of the rest of the file, as the game wrote it */
} PieceHeader;

typedef struct Piece {
    PieceHeader header;
    Scene scene;
    Tuning *source_tunings; /* by group of the scene */
    bool has_twin;
    Tuning twin;
    bool edited_outside; /* since the game wrote it */
} Piece;

/* A piece that does not differ from this source yet. It takes over the scene's memory. */
Piece piece_of_source(const Scene *source);
void piece_free(Piece *piece);

/* On failure there is nothing to free. */
bool piece_parse(Piece *piece, const Text *bytes, const char *file, Problem *problem);

/* From the start of a file. Returns where the content begins, which is 0 if it has no header. */
int piece_read_header(PieceHeader *header, const char *text);

/* A file is the header, and then the content, which is the tuning notes and the scene. */
void piece_write_tuning_notes(const Piece *piece, Text *out);
void piece_write(const PieceHeader *header, const char *content, int length, Text *out);

bool piece_is_retuned(const Piece *piece);
bool piece_equals_source(const Piece *piece);

/* A three-way merge with a source that has changed. The source wins any conflict, and the user's
 * other changes stay. Returns false if any of the user's changes was lost. */
bool piece_merge(Piece *piece, const Scene *source);

#endif
