/* One save of a piece. It shares nothing with the game, so that it can run in the background. */
#ifndef APP_WORK_SAVE_H
#define APP_WORK_SAVE_H

#include "app/work/folder.h"

/* The file that a piece is in. */
typedef struct PieceFile {
    Phrase series;
    Path path;       /* empty until it has one */
    uint64_t stamp;  /* when this game last read or wrote it */
    bool is_scratch; /* this game made the file, and may delete it if the piece equals its source */
    bool keep;       /* the file has content that the piece lacks: keep it as an earlier version */
} PieceFile;

typedef struct Save {
    Path data; /* the data folder */
    Piece piece;
    PieceFile file;
    Path spare; /* a name that no held file has, for when it cannot be written */

    int part; /* of the scene, to be written next */
    Text content;

    /* The outcome, with `file` */
    Text text;
    bool forked; /* another game had changed the file, so this went to a new one */
    bool failed;
    Problem problem;
} Save;

/* Does one short step of the save. Returns whether there is more to do. */
bool save_step(void *context);
void save_free(Save *save);

#endif
