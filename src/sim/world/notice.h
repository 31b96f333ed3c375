/* Things that happened in a tick, as data for effects and sound. They never affect the world. */
#ifndef SIM_WORLD_NOTICE_H
#define SIM_WORLD_NOTICE_H

#include <leeway/vec2.h>

typedef enum NoticeKind {
    NOTICE_BOOST,
    NOTICE_IMPACT,        /* direction: the normal; amount: px/s of closing speed */
    NOTICE_BUMP,          /* direction: the normal; other: the bumper */
    NOTICE_TRIGGER_ENTER, /* other: the trigger */
    NOTICE_TRIGGER_LEAVE,
    NOTICE_UNREACHABLE, /* a goto that ends at the nearest reachable point instead */
    NOTICE_GAVE_UP,     /* a goto that could not get through after all. other: a GaveUp */
    NOTICE_RESTART,

    /* From game modes */
    NOTICE_COUNTDOWN,  /* amount: 3, 2, 1, then 0 for go */
    NOTICE_CHECKPOINT, /* other: how many are done, with this one */
    NOTICE_FINISH,     /* other: the Medal */
    NOTICE_GRAZE,      /* direction: the normal; other: the combo; amount: points */
    NOTICE_COMBO_LOST,
    NOTICE_WARNING, /* a hunter is about to appear here */
    NOTICE_BLAST,   /* amount: px of radius */
    NOTICE_KILL,    /* amount: points */
    NOTICE_PRIZE,   /* amount: points */
    NOTICE_HURT,
    NOTICE_SHIFT, /* other: the gear; amount: from 0 in the lowest to 1 in the highest */
    NOTICE_SLING,
    NOTICE_SHOVE, /* other: the body that it met; amount: px/s of closing speed */
    NOTICE_FALL   /* off the floor or the screen */
} NoticeKind;

typedef enum GaveUp {
    GAVE_UP_BLOCKED,
    GAVE_UP_WITHOUT_GRIP
} GaveUp;

/* The words that follow "It has given up, ". */
const char *gave_up_reason(int why);

typedef struct Notice {
    NoticeKind kind;
    int body;
    int other;
    LwVec2 position;
    LwVec2 direction;
    float amount;
} Notice;

#endif
