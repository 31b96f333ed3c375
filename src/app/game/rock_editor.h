/* Adding, moving, resizing and deleting rocks with the mouse. */
#ifndef APP_GAME_ROCK_EDITOR_H
#define APP_GAME_ROCK_EDITOR_H

#include "view/frame.h"

typedef struct App App;

typedef enum Grip {
    GRIP_NONE,
    GRIP_MOVE,
    GRIP_RIM,
    GRIP_NEW /* becomes GRIP_RIM once the pointer has moved, so that a plain click adds a rock too
              */
} Grip;

typedef struct RockEditor {
    bool active;
    int rock; /* the one in the grip */
    Grip grip;
    LwVec2 offset; /* from the pointer to its centre */
} RockEditor;

/* For pointer, click and wheel signals. Returns whether it took the signal. */
bool rock_editor_point(App *app, const Signal *signal);
void rock_editor_delete(App *app);
void rock_editor_draw(const App *app, const Frame *frame);

#endif
