/* Saving, loading and exporting from within the game, and reloading files that change outside it.
 */
#ifndef APP_GAME_SAVING_H
#define APP_GAME_SAVING_H

#include "platform/files.h"
#include "sim/scene/scene.h"
#include "view/draw/raster.h"

typedef struct App App;

typedef struct WatchedFile {
    Path path; /* empty when there is none */
    uint64_t stamp;
    uint64_t last_seen; /* a change counts once it stops, so a half-written file is not read */
} WatchedFile;

/* With what it last said, so that only what an edit has changed reaches the game. */
typedef struct WatchedScene {
    WatchedFile file;
    Scene known;
    bool is_known; /* until then, it says what the session's scene does */
} WatchedScene;

typedef struct Watches {
    WatchedScene opened;
    WatchedScene copy; /* the last that was saved */
    WatchedFile tuning;
    int tuning_group; /* that the tuning was saved from or loaded into */
    float wait;       /* s until the next look */
} Watches;

/* saving.c */
void saving_save_tuning(App *app);
bool saving_save_scene(App *app);
void saving_export(App *app, int target);
void saving_save_picture(App *app, const Picture *picture);

/* A tuning goes to the group, and anything more opens as a scene. A bad file changes nothing. */
void saving_load_into(App *app, const char *path, int group);

/* reload.c */
void saving_reopen(App *app);
void watch_file(WatchedFile *file, const char *path);
void watches_start(App *app);
void watches_free(Watches *watches);
void watch_saved_copy(App *app);

/* A body's tuning as the open file now has it. */
const Tuning *tuning_in_file(const App *app, int group);
void watches_poll(App *app, float seconds);

#endif
