/* The user's work on the open scene: what is selected, what has been changed, and its files. */
#ifndef APP_WORKBENCH_WORKBENCH_H
#define APP_WORKBENCH_WORKBENCH_H

#include "app/catalogue/catalogue.h"
#include "app/store/store.h"
#include "app/work/work.h"
#include "app/workbench/editor.h"
#include "app/workbench/watches.h"
#include "platform/exchange.h"
#include "sim/tuning/glide.h"
#include "view/draw/raster.h"

typedef struct Workbench {
    Session *session;
    Messages *messages;
    const Store *store;
    const Exchange *exchange;   /* NULL outside a web page */
    const Overrides *overrides; /* for when the first scene's file is read again */
    const Catalogue *presets;

    int selected;           /* by the user, or NO_BODY */
    const Document *preset; /* that was last chosen, or NULL */
    int preset_group;       /* that it was given to */
    Edits edits;
    GlideSteps glide_steps;
    Editor editor;
    Watches watches;
    Work work;
    float offers_original; /* s left to show the "back to original" button */

    Path waiting;      /* a file that failed to open because files it names are missing; or empty */
    Problem waits_for; /* the message that names the missing files */

    Document wanted; /* for the app to open; it has no groups when there is none */
} Workbench;

/* From one scene to the next (workbench.c) */

/* Saves the work on the scene that was open, and starts the session on this one, or on the user's
 * work on it. It takes over the document's memory. */
void workbench_open(Workbench *workbench, Document document, Capture capture);
void workbench_free(Workbench *workbench);

/* False for a piece of work whose source is gone, or was a link. */
bool workbench_has_original(const Workbench *workbench);

/* Whether the scene differs from its original. Going back keeps the work as an earlier version. */
bool workbench_has_changes(const Workbench *workbench);
void workbench_back_to_original(Workbench *workbench);

/* -1 undoes, and 1 redoes. */
void workbench_undo(Workbench *workbench, int direction);

/* These are for any of the user's files, the open piece too. */
void workbench_rename(Workbench *workbench, const WorkFile *file, const char *name);
void workbench_delete(Workbench *workbench, const WorkFile *file);

/* Bodies (bodies.c) */

/* The selected body, or else the played one. */
int workbench_body(const Workbench *workbench);
int workbench_group(const Workbench *workbench);

void workbench_select_at(Workbench *workbench, Spot spot);
void workbench_select_next(Workbench *workbench);
bool workbench_has_next_body(const Workbench *workbench);
void workbench_play_next(Workbench *workbench);
void workbench_toggle_twin(Workbench *workbench);
void workbench_swap_with_twin(Workbench *workbench);
void workbench_resize_crowd(Workbench *workbench, int direction);

/* That body's tuning (tuner.c) */

const Tuning *workbench_tuning(const Workbench *workbench);
const Tuning *workbench_tuning_in_file(const Workbench *workbench);

void workbench_adjust(Workbench *workbench, const Parameter *parameter, Intent intent);
void workbench_adjust_feel(Workbench *workbench, FeelFigure figure, Intent intent);

/* Gives a group a tuning. `feel_only` keeps the group's steering, size, mass and layers. */
void workbench_adopt(Workbench *workbench, int group, const Tuning *tuning, bool feel_only);

void workbench_choose_preset(Workbench *workbench, int index);

/* The preset whose feel a group has exactly, or NULL. */
const Document *workbench_preset_in_use(const Workbench *workbench, int group);

/* The preset that a group's feel is or began as, unless that is how the scene has it. Or NULL. */
const Document *workbench_base_preset(const Workbench *workbench, int group);

/* Sets the stop distance of a seat's played body, whatever is selected. `glide` is in px. */
void workbench_set_glide(Workbench *workbench, int seat, const Parameter *parameter, float glide);
GlideStep workbench_step_drag(Workbench *workbench, int seat, int direction);

/* Saving (saving.c). What is saved by hand always gets a new name. */

/* Saves changes when they are due, in the background. */
void workbench_autosave(Workbench *workbench, float seconds);

/* Returns once every change has been saved. */
void workbench_save_now(Workbench *workbench);

/* Tells a web page what a reload should open. */
void workbench_note_place(const Workbench *workbench);

/* The scene as it now stands. The caller frees it. */
Text workbench_scene_text(const Workbench *workbench);
Text workbench_tuning_text(const Workbench *workbench);

void workbench_save_tuning(Workbench *workbench);
void workbench_save_scene(Workbench *workbench);
void workbench_export(Workbench *workbench, int target);
void workbench_share_file(Workbench *workbench, const WorkFile *file, const UserFolders *folders);
void workbench_save_picture(Workbench *workbench, const Picture *picture);

/* Loading (loading.c). A bad file changes nothing. Each may ask for a scene to be opened. */

/* Loads a file: a tuning is applied to `group`, and anything else is opened as a scene. */
void workbench_load(Workbench *workbench, const char *path, int group);
void workbench_reopen(Workbench *workbench);

/* Reopens the scene with another Level page choice. An empty choice means the file's own. */
bool workbench_reopen_as_chosen(Workbench *workbench, KeptChoice kept, bool keeps_place);
void workbench_ask_to_open(Workbench *workbench, const Document *document);

/* The open scene as its file last had it. */
static inline const Scene *workbench_source(const Workbench *workbench)
{
    const Scene *known = &workbench->watches.opened.known;
    return known->groups ? known : &workbench->session->scene;
}

/* Each reads the map again, with that switch turned over or with that level. */
void workbench_turn_switch(Workbench *workbench, int index);
void workbench_choose_level(Workbench *workbench, int index);

/* Applies the differences between two scenes to the running world, as one undo step. False if they
 * differ in something that needs the scene to be reopened. */
bool workbench_change_in_flight(Workbench *workbench, const Scene *before, const Scene *after);

/* Takes in edits that were made outside the game. */
void workbench_poll(Workbench *workbench, float seconds);

/* Links (links.c) */

typedef enum LinkKind {
    LINK_TUNING,
    LINK_SCENE
} LinkKind;

void workbench_copy_link(Workbench *workbench, LinkKind kind);

/* Asks for a scene of its own to be opened, which leaves the playground alone. */
void workbench_open_link(Workbench *workbench, const char *kind, const char *text);

#endif
