/* Which device plays which seat, when several people play. Each seat has controls of its own. */
#ifndef INPUT_SEATS_H
#define INPUT_SEATS_H

#include "input/controls.h"
#include "sim/scene/seating.h"

typedef enum SeatKind {
    SEAT_EMPTY,
    SEAT_LEFT_KEYS, /* and the touch screen */
    SEAT_RIGHT_KEYS,
    SEAT_PAD,
    SEAT_BOT
} SeatKind;

typedef struct Seat {
    SeatKind kind;
    int pad;
    bool is_lost; /* its pad has dropped out */
    Skill skill;
    int colour;
    Controls controls;
} Seat;

/* What is known of one pad that the system shows. */
typedef struct PadWatch {
    int order;   /* plug-in order, from 1; 0 while unplugged */
    int code;    /* of its last press */
    float wait;  /* s for which the same press on another pad may be a duplicate */
    int partner; /* the pad, counted from 1, that made the same press, or 0 */
    int echoes;  /* presses in a row that have had a partner */
    bool asks;   /* the press requests a seat, once `wait` is over */
} PadWatch;

/* Zeroed, nobody is seated. */
typedef struct Seats {
    Seat items[MOST_PLAYERS];
    PadWatch pads[MOST_PADS];
    int plugged;       /* pads, so far */
    unsigned dealt;    /* bits by seat: those that seats_deal fills */
    unsigned unseated; /* bits by pad: treated as a duplicate, until it presses alone */
    bool has_begun;    /* someone has played, so nobody is moved to make room for a pad */
} Seats;

/* How many seats are taken by people. */
int seats_people(const Seats *seats);

/* Whether several people are playing. Otherwise every device acts for the one who is. */
static inline bool seats_are_shared(const Seats *seats)
{
    return seats_people(seats) > 1;
}

/* The first seat whose pad has dropped out, or -1. */
int seats_first_lost(const Seats *seats);

/* The seat that has this device, or -1. `pad` matters only for SEAT_PAD. */
int seats_find(const Seats *seats, SeatKind kind, int pad);

/* Takes the first empty seat, or else a bot's. Returns it, or -1 when people have them all. */
int seats_join(Seats *seats, SeatKind kind, int pad);
void seats_next_colour(Seats *seats, int seat);

/* From empty through the bots of each strength, and back. */
void seats_next_bot(Seats *seats, int seat);

/* Moves the taken seats to the front, and returns them as a Seating. */
Seating seats_close_up(Seats *seats);

/* Gives devices to a scene's players. Seats that already match are kept. Otherwise the people's
 * seats go to the pads in the order in which they were plugged in, and then to the halves of the
 * keyboard. */
void seats_deal(Seats *seats, const Seating *seating);

/* The half of the keyboard that has this key, and what it does there. SEAT_EMPTY if neither. */
SeatKind keyboard_half(Button button, Action *action);

/* The first key of an action on a half of the keyboard. */
Button keyboard_half_key(SeatKind half, Action action);

typedef struct SeatPress {
    int seat;
    Action action; /* ACTION_NONE if nothing was pressed */
} SeatPress;

/* `shared` has the user's bindings. With `may_join`, a pad's A asks for a seat. */
SeatPress seats_note(Seats *seats, const Controls *shared, const Signal *signal, bool may_join);

/* Lets time pass for the pads. Returns the seat that one has just taken or got back, or -1. */
int seats_follow(Seats *seats, const Controls *shared, float seconds);

/* The same for one seat's stick and buttons. Returns the action that repeats, or ACTION_NONE. */
Action seat_follow(Seat *seat, const Controls *shared, float seconds);

/* Whether an action is one that each player has for themselves. */
static inline bool action_is_each_players(Action action)
{
    return action <= ACTION_BRAKE || action_drags(action);
}

#endif
