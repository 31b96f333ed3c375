/* The tuning panel: its rows, and the requests that they make. */
#ifndef APP_SCREENS_PANEL_H
#define APP_SCREENS_PANEL_H

#include "app/screens/screen.h"
#include "app/screens/text_field.h"
#include "view/ui/plots.h"
#include "view/ui/trail.h"
#include "view/ui/widget.h"

typedef enum PanelTab {
    TAB_TUNE,
    TAB_PRESETS,
    TAB_TOOLS,
    TAB_FILES,
    TAB_COUNT
} PanelTab;

/* What a row stands for. Its index says which one. */
typedef enum PanelRow {
    PANEL_NOTHING,
    PANEL_TABS,
    PANEL_CLOSE,
    PANEL_DESELECT,
    PANEL_PARAMETER,
    PANEL_FEEL,
    PANEL_RESET_ALL,
    PANEL_PRESET,
    PANEL_ACTION,
    PANEL_STEP_BACK,
    PANEL_CROWD,
    PANEL_EXPORT
} PanelRow;

/* Cached feel figures. Measuring simulates the mover, so it is redone only when a tuning
 * changes. */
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
    Widgets widgets;
    Measured measured;
    Trail *trails; /* by preset */

    TextField field;
    Widget typed_into;
    Problem complaint; /* about what was typed */
} Panel;

/* panel.c */
void panel_free(Panel *panel);
void panel_open(Panel *panel, const Situation *now, PanelTab tab);

bool panel_takes(Panel *panel, const Situation *now, Press press);
Request panel_press(Panel *panel, const Situation *now, Press press);
Request panel_point(Panel *panel, const Situation *now, PointerEvent event);

/* Ends any typing, and returns a request to set the typed value. */
Request panel_finish_typing(Panel *panel);
Request panel_take_figure(Panel *panel, const char *text); /* the same, typed on the keypad */

void panel_draw(Panel *panel, const Situation *now, const Frame *frame);

/* panel_rows.c */
void panel_refresh(Panel *panel, const Situation *now);

#endif
