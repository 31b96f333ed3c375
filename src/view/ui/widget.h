/* Everything that can be pressed, on every screen. Its owner lists the widgets afresh whenever it
 * needs them, and acts on the intents that come back. Pressing, focus and scrolling work the same
 * way for all, by keys, pad, mouse and finger. Sizes are in layout units. */
#ifndef VIEW_UI_WIDGET_H
#define VIEW_UI_WIDGET_H

#include "input/buttons.h"
#include "sim/scene/scene.h"
#include "view/draw/canvas.h"

typedef enum WidgetKind {
    WIDGET_HEADING, /* takes no focus. With an `index` of 1 it heads cells or buttons */
    WIDGET_ROW,     /* a button as a line of a list */
    WIDGET_BUTTON,  /* `value` names the key that does the same */
    WIDGET_SWITCH,
    WIDGET_CHOICE, /* steps through values */
    WIDGET_NUMBER, /* a slider with no track */
    WIDGET_SLIDER,
    WIDGET_TABS,  /* `value` holds their names, with | between, and `index` the open one */
    WIDGET_CELL,  /* a picture with a label */
    WIDGET_TRACK, /* this and WIDGET_AREA are drawn by their owner; this is a bare slider track */
    WIDGET_AREA
} WidgetKind;

static const float TRACK_MARGIN = 14; /* at each end of a WIDGET_TRACK, beyond its track */

typedef struct Trail Trail;

typedef struct Widget {
    WidgetKind kind;
    int id; /* these two are the owner's, to say what it stands for */
    int index;
    char label[NAME_SIZE];
    char value[64];
    const char *key; /* its name in a file, to lead the help; may be NULL */
    const char *help;
    float share;   /* of a slider, from 0 to 1 */
    bool typeable; /* its value */
    bool changed;  /* from its starting value, so it can be reset */
    bool selected; /* a switch that is on, or the cell that is in use */
    bool disabled;

    /* A cell has one of these pictures, or else `sign` in large */
    const Scene *scene;
    const Trail *trail;
    const char *sign;
    int player; /* counted from 1: its badge, in `colour` */
    int colour;
    bool has_medal;
    Medal medal;
    bool has_options; /* a button in its corner */

    int columns; /* how many share its line */
    float height;
    bool fixed; /* it does not scroll, and its owner gives it its area */
    Rect area;  /* before scrolling */
} Widget;

/* The parts of a widget that do different things. */
typedef enum Part {
    PART_NONE,
    PART_BODY,
    PART_LESS,
    PART_MORE,
    PART_VALUE,
    PART_TRACK,
    PART_RESET,
    PART_OPTIONS
} Part;

typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_PRESS, /* it acts on release, if that is on the same part of the same widget */
    GESTURE_SLIDE,
    GESTURE_SCROLL,
    GESTURE_SCROLL_BAR,
    GESTURE_PAGE_DOWN, /* on the arrow at the foot of the view */
    GESTURE_OUTSIDE
} GestureKind;

typedef struct Gesture {
    GestureKind kind;
    int id, index; /* of the widget that was pressed */
    Part part;
    LwVec2 from;
    float start;       /* the scroll, or the slider's share, when it began */
    float last_scroll; /* at the frame before */
    float speed;       /* of the scroll, in units a second; it outlasts the finger */
} Gesture;

/* Zeroed, it is empty. */
typedef struct Widgets {
    Widget *items;
    int count;
    int capacity;
    int focus;
    bool for_fingers; /* rows are taller */
    Rect surface;     /* a press outside this is not the widgets' */
    Rect view;        /* that they scroll within */
    float height;     /* of all that scroll */
    float scroll;
    Gesture gesture;
    const char *typed; /* shown in place of the focused widget's value; may be NULL */
} Widgets;

/* Listing and laying out (widget.c) */

void widgets_free(Widgets *widgets);

/* Adds one of the usual size for its kind. The pointer lasts until the next is added. */
Widget *widgets_add(Widgets *widgets, WidgetKind kind, int id, int index, const char *label,
                    const char *value);

/* Adds a fixed one with no label. */
Widget *widgets_place(Widgets *widgets, WidgetKind kind, int id, int index, Rect area);

/* The total height of the scrolling widgets, once laid out. */
float widgets_height(const Widgets *widgets);

/* Lays the scrolling widgets out in lines, from the top of the view. */
void widgets_lay_out(Widgets *widgets, Rect view);

void widgets_scroll_to(Widgets *widgets, float scroll);
void widgets_show_focus(Widgets *widgets);

/* The area of the "more below" arrow. Empty when there is nothing more. */
Rect widgets_arrow_area(const Widgets *widgets);

/* Returns whether there is such a widget. */
bool widgets_focus_on(Widgets *widgets, int id, int index);

/* A widget's area on the screen, whole and clipped to the view. */
Rect widget_area(const Widgets *widgets, int widget);
Rect widget_visible_area(const Widgets *widgets, int widget);

/* Where a part of a widget with this area is drawn. */
Rect widget_part_area(const Widget *widget, Rect area, Part part);

int tab_count(const Widget *tabs);

static inline const Widget *focused_widget(const Widgets *widgets)
{
    return &widgets->items[widgets->focus];
}

/* A slider gives more of its length to small values, where a change is felt most. */
static inline float slider_share(Range range, float value)
{
    return sqrtf(lw_clamp((value - range.low) / (range.high - range.low), 0, 1));
}

static inline float slider_value(Range range, float share)
{
    return lw_mix(range.low, range.high, share * share);
}

/* Input (widget_input.c) */

typedef enum IntentKind {
    INTENT_NONE,
    INTENT_FOCUS,    /* the focus moved; there is nothing to do */
    INTENT_ACTIVATE, /* a button is pressed, or a value is to be typed */
    INTENT_STEP,     /* amount: steps up or down */
    INTENT_SLIDE,    /* amount: from 0 to 1 */
    INTENT_RESET,
    INTENT_OPTIONS,
    INTENT_TYPE, /* amount: the value that was typed */
    INTENT_LEAVE /* by a press outside the surface */
} IntentKind;

/* What the user wants done to the focused widget. */
typedef struct Intent {
    IntentKind kind;
    float amount;
} Intent;

typedef enum Navigation {
    NAVIGATE_NONE,
    NAVIGATE_UP,
    NAVIGATE_DOWN,
    NAVIGATE_LEFT,
    NAVIGATE_RIGHT,
    NAVIGATE_ACCEPT,
    NAVIGATE_BACK
} Navigation;

/* These buttons are fixed, so that no rebinding can lock a person out of the menu. */
Navigation navigation_of(Button button);

/* Whether holding the button should auto-repeat. */
bool widgets_repeat(const Widgets *widgets, Navigation navigation);
Intent widgets_navigate(Widgets *widgets, Navigation navigation);

typedef enum PointerPhase {
    POINTER_DOWN,
    POINTER_MOVE,
    POINTER_UP,
    POINTER_CANCEL,
    POINTER_WHEEL
} PointerPhase;

/* Of the mouse or a finger. */
typedef struct PointerEvent {
    PointerPhase phase;
    LwVec2 point;
    bool is_finger;
    bool secondary; /* the right button */
    float notches;  /* of the wheel, positive away from the user */
} PointerEvent;

/* The topmost pressable widget at a point, or -1. */
int widget_at(const Widgets *widgets, LwVec2 point);
Intent widgets_point(Widgets *widgets, PointerEvent event);

/* Continues a flick's scrolling. Returns whether the widgets moved. */
bool widgets_coast(Widgets *widgets, float seconds);

/* widget_draw.c */
void draw_widgets(const Canvas *screen, const Widgets *widgets, Colour accent);

#endif
