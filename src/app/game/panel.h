/* The tuning panel: what its rows are, and what working them does. */
#ifndef APP_GAME_PANEL_H
#define APP_GAME_PANEL_H

#include "platform/files.h"
#include "sim/tuning/feel.h"
#include "view/ui/list.h"
#include "view/ui/plots.h"

typedef struct App App;

typedef enum PanelTab {
    TAB_TUNE,
    TAB_PRESETS,
    TAB_LAB,
    TAB_FILES,
    TAB_COUNT
} PanelTab;

/* What a row stands for. Its index says which one. */
typedef enum PanelRow {
    PANEL_NOTHING,
    PANEL_TABS,
    PANEL_PARAMETER,
    PANEL_FEEL,
    PANEL_RESET_ALL,
    PANEL_PRESET,
    PANEL_ACTION,
    PANEL_STEP_BACK,
    PANEL_CROWD,
    PANEL_EXPORT,
    PANEL_LOAD_TUNING,
    PANEL_LOAD_SCENE
} PanelRow;

/* Measuring runs the mover, so it is done again only when a tuning changes. */
typedef struct Measured {
    Tuning own;
    Tuning twin;
    float dt;
    float figures[FEEL_FIGURE_COUNT];
    Curve curve;
} Measured;

typedef struct Panel {
    bool open;
    PanelTab tab;
    List list;
    Measured measured;
    bool typing;
    bool replace_typed; /* the first character typed replaces the old value */
    char typed[24];
    Listing tunings;
    Listing scenes;
} Panel;

/* panel.c */
void panel_open(App *app, PanelTab tab);
void panel_close(App *app);
bool panel_press(App *app, Button button, Action action, bool repeat); /* whether it took it */
void panel_point(App *app, const Signal *signal);
void panel_type(App *app, const char *text);

/* panel_rows.c */
void panel_refresh(App *app);
void panel_list_files(App *app);

/* A slider gives more of its length to small values, where a change is felt most. */

float slider_value(Range range, float share);

#endif
