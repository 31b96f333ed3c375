/* Everything that can be done to a running world. Live play and replays both consist of these. */
#ifndef SIM_SCENE_EVENT_H
#define SIM_SCENE_EVENT_H

#include <stdint.h>

#include "sim/tuning/tuning.h"

/* Files hold the names in section_input.c, never these numbers. */
typedef enum EventKind {
    EVENT_MOVE,    /* vector: the stick, held until changed */
    EVENT_BOOST,   /* index: a BoostOrder */
    EVENT_BRAKE,   /* amount: 0 to 1, held until changed */
    EVENT_SET,     /* index: a group, or THE_PLAYED_BODY; parameter; amount */
    EVENT_FORCE,   /* vector: px/s for one tick */
    EVENT_IMPULSE, /* vector: px/s */
    EVENT_CONTROL, /* index: a body */
    EVENT_GOTO,    /* vector: a point */
    EVENT_CHECK,   /* hash: of the world at this tick */
    EVENT_TWIN,    /* index: a TwinOrder */
    EVENT_RESTART, /* bodies go back to their start; tunings and rocks stay as they are */
    EVENT_CROWD,   /* index: how many characters a crowd scene has */
    EVENT_ASSIST,  /* marks the run as helped, as by a rewind, slow motion or a replay */
    EVENT_SHAPE,   /* index: an obstacle's id, or the next free one; shape, or a removed one */
    EVENT_TILE,    /* index: a tile_number; amount: 1 for solid */
    EVENT_PLACE,   /* vector: where the played body is put; velocity */
    EVENT_SHIFT    /* amount: the drag of one of the scene's gears */
} EventKind;

typedef enum BoostOrder {
    BOOST_TAP,
    BOOST_ON, /* a press that is held, which matters to a sprint */
    BOOST_OFF
} BoostOrder;

typedef enum TwinOrder {
    TWIN_PIN,    /* a ghost with the played body's tuning, where that body is */
    TWIN_SWAP,   /* the player and the ghost trade places and tunings */
    TWIN_RECALL, /* the ghost rejoins the player */
    TWIN_OFF
} TwinOrder;

enum {
    NO_BODY = -1,
    THE_PLAYED_BODY = -2
};

typedef struct Event {
    int tick; /* it acts on the step from this tick to the next */
    EventKind kind;
    int index;
    float amount;
    LwVec2 vector;
    const Parameter *parameter;
    uint64_t hash;
    LwShape shape;
    LwVec2 velocity; /* px/s */
    int player;      /* counted from 0: whose input or body it concerns */
} Event;

/* In order of tick, and within a tick in the order that they happened. */
typedef struct EventList {
    Event *items;
    int count;
    int capacity;
} EventList;

void events_insert(EventList *events, int place, Event event);
void events_add(EventList *events, Event event);
void events_remove(EventList *events, int place, int count);
void events_free(EventList *events);

/* The place of the first event at this tick or later. */
int events_find(const EventList *events, int tick);

/* Whether any from the place `begin` up to `end` is of this kind. */
bool events_include(const EventList *events, EventKind kind, int begin, int end);

/* Restores the order of a list that was written out of order. */
void events_sort(EventList *events);

static inline Event event_set(int group, const Parameter *parameter, float value)
{
    return (Event){.kind = EVENT_SET, .index = group, .parameter = parameter, .amount = value};
}

#endif
