#include "input/seats.h"

#include <string.h>

enum {
    ECHOES_OF_A_COPY = 3 /* simultaneous presses in a row that mark a pad as a duplicate */
};

static const char *const HALVES[2][ACTION_DRAG_UP + 1] = {
    {"W", "A", "S", "D", "Space", "LeftShift", "", "Q", "E"},
    {"Up", "Left", "Down", "Right", "Slash", "RightShift", "", "Comma", "Period"}};

static bool is_person(const Seat *seat)
{
    return seat->kind != SEAT_EMPTY && seat->kind != SEAT_BOT;
}

int seats_people(const Seats *seats)
{
    int count = 0;
    for (int i = 0; i < MOST_PLAYERS; i++) {
        count += is_person(&seats->items[i]) || (seats->dealt >> i & 1);
    }
    return count;
}

int seats_find(const Seats *seats, SeatKind kind, int pad)
{
    for (int i = 0; i < MOST_PLAYERS; i++) {
        const Seat *seat = &seats->items[i];
        if (seat->kind == kind && (kind != SEAT_PAD || (seat->pad == pad && !seat->is_lost))) {
            return i;
        }
    }
    return -1;
}

int seats_first_lost(const Seats *seats)
{
    for (int i = 0; i < MOST_PLAYERS; i++) {
        if (seats->items[i].is_lost) {
            return i;
        }
    }
    return -1;
}

void seats_next_colour(Seats *seats, int seat)
{
    int *colour = &seats->items[seat].colour;
    for (bool is_taken = true; is_taken;) {
        *colour = (*colour + 1) % PLAYER_COLOURS;
        is_taken = false;
        for (int i = 0; i < MOST_PLAYERS; i++) {
            is_taken |= i != seat && seats->items[i].kind != SEAT_EMPTY &&
                        seats->items[i].colour == *colour;
        }
    }
}

static void occupy(Seats *seats, int seat, SeatKind kind, int pad)
{
    seats->items[seat] = (Seat){.kind = kind, .pad = pad, .colour = seat - 1};
    seats_next_colour(seats, seat);
}

int seats_join(Seats *seats, SeatKind kind, int pad)
{
    int seat = seats_find(seats, SEAT_EMPTY, 0);
    seat = seat >= 0 || kind == SEAT_BOT ? seat : seats_find(seats, SEAT_BOT, 0);
    if (seat >= 0) {
        occupy(seats, seat, kind, pad);
    }
    return seat;
}

void seats_next_bot(Seats *seats, int seat)
{
    if (seats->items[seat].kind != SEAT_BOT) {
        occupy(seats, seat, SEAT_BOT, 0);
    }
    if (++seats->items[seat].skill == SKILL_COUNT) {
        seats->items[seat] = (Seat){0};
    }
}

Seating seats_close_up(Seats *seats)
{
    Seating seating = seating_for(0);
    for (int i = 0; i < MOST_PLAYERS; i++) {
        const Seat seat = seats->items[i];
        seats->items[i] = (Seat){0};
        if (seat.kind != SEAT_EMPTY) {
            seating.bots[seating.count] = seat.skill;
            seating.colours[seating.count] = seat.colour;
            seats->items[seating.count++] = seat;
        }
    }
    return seating;
}

static bool is_copy(const Seats *seats, int pad)
{
    const PadWatch *watch = &seats->pads[pad];
    return watch->echoes >= ECHOES_OF_A_COPY && watch->partner > 0 &&
           seats->pads[watch->partner - 1].order < watch->order;
}

/* The first to be plugged in of those with no seat, or -1. */
static int spare_pad(const Seats *seats)
{
    int spare = -1;
    for (int pad = 0; pad < MOST_PADS; pad++) {
        const int order = seats->pads[pad].order;
        if (order > 0 && !is_copy(seats, pad) && seats_find(seats, SEAT_PAD, pad) < 0 &&
            (spare < 0 || order < seats->pads[spare].order)) {
            spare = pad;
        }
    }
    return spare;
}

static void fill_dealt_seats(Seats *seats, bool afresh)
{
    for (int i = 0; afresh && i < MOST_PLAYERS; i++) {
        seats->items[i].kind = seats->dealt >> i & 1 ? SEAT_EMPTY : seats->items[i].kind;
    }
    for (int i = 0; i < MOST_PLAYERS; i++) {
        const int pad = spare_pad(seats);
        SeatKind kind = seats_find(seats, SEAT_RIGHT_KEYS, 0) < 0 ? SEAT_RIGHT_KEYS : SEAT_EMPTY;
        kind = seats_find(seats, SEAT_LEFT_KEYS, 0) < 0 ? SEAT_LEFT_KEYS : kind;
        if ((seats->dealt >> i & 1) && seats->items[i].kind == SEAT_EMPTY) {
            seats->items[i] = (Seat){.kind = pad >= 0 ? SEAT_PAD : kind, .pad = pad};
        }
    }
}

void seats_deal(Seats *seats, const Seating *seating)
{
    unsigned wanted = 0;
    unsigned present = seats->dealt;
    for (int i = 0; i < MOST_PLAYERS; i++) {
        wanted |= (unsigned)(i < seating->count && seating->bots[i] == SKILL_NONE) << i;
        present |= (unsigned)is_person(&seats->items[i]) << i;
    }
    if (wanted != present) {
        memset(seats->items, 0, sizeof seats->items);
        seats->dealt = wanted;
        seats->has_begun = false;
        fill_dealt_seats(seats, true);
    }
}

Button keyboard_half_key(SeatKind half, Action action)
{
    const char *name = action <= ACTION_DRAG_UP ? HALVES[half - SEAT_LEFT_KEYS][action] : "";
    return (Button){DEVICE_KEYBOARD, *name ? button_code(DEVICE_KEYBOARD, name) : 0};
}

SeatKind keyboard_half(Button button, Action *action)
{
    for (SeatKind half = SEAT_LEFT_KEYS; button.code && half <= SEAT_RIGHT_KEYS; half++) {
        for (*action = 0; *action <= ACTION_DRAG_UP; (*action)++) {
            if (button_is(button, DEVICE_KEYBOARD, keyboard_half_key(half, *action).code)) {
                return half;
            }
        }
    }
    *action = ACTION_NONE;
    return SEAT_EMPTY;
}

static void bind(Seat *seat, const Controls *shared)
{
    Controls *controls = &seat->controls;
    controls->bindings = shared->bindings;
    controls->dead_zone = shared->dead_zone;
    controls->key_label = shared->key_label;
    controls->last_device = seat->kind == SEAT_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
    for (Action action = 0; seat->kind != SEAT_PAD && action < ACTION_COUNT; action++) {
        int *codes = controls->bindings.codes[DEVICE_KEYBOARD][action];
        codes[0] = keyboard_half_key(seat->kind, action).code;
        codes[1] = 0;
    }
}

/* Notes a press, and pairs it with the same press on another pad within ECHO_TIME. A virtual
 * duplicate, as Steam Input makes, always presses together with its real pad. */
static void watch_press(Seats *seats, int pad, int code, bool may_join)
{
    PadWatch *watch = &seats->pads[pad];
    watch->echoes = watch->partner > 0 ? watch->echoes : 0;
    watch->code = code;
    watch->wait = ECHO_TIME;
    watch->partner = 0;
    watch->asks = may_join && code == PAD_A;

    for (int other = 0; other < MOST_PADS; other++) {
        PadWatch *earlier = &seats->pads[other];
        if (other != pad && earlier->wait > 0 && earlier->code == code) {
            earlier->partner = pad + 1;
            earlier->echoes++;
            watch->partner = other + 1;
            watch->echoes++;
        }
    }
}

/* Gives a pad the lost seat that had its pad number, or with `any` any lost seat. Returns the seat,
 * or -1. */
static int give_back_seat(Seats *seats, int pad, bool any)
{
    int found = any ? seats_first_lost(seats) : -1;
    for (int i = MOST_PLAYERS - 1; i >= 0; i--) {
        if (seats->items[i].is_lost && seats->items[i].pad == pad) {
            found = i;
        }
    }
    if (found >= 0) {
        seats->items[found].pad = pad;
        seats->items[found].is_lost = false;
    }
    return found;
}

static void watch_pad(Seats *seats, const Signal *signal, bool may_join)
{
    PadWatch *watch = &seats->pads[signal->pad];
    const int seat = seats_find(seats, SEAT_PAD, signal->pad);
    if (signal->kind == SIGNAL_PAD_LOST) {
        *watch = (PadWatch){0};
        if (seat >= 0) {
            seats->items[seat].is_lost = true;
            seats->items[seat].controls = (Controls){0};
        }
        return;
    }
    if (watch->order == 0) {
        watch->order = ++seats->plugged;
        if (give_back_seat(seats, signal->pad, false) < 0) {
            fill_dealt_seats(seats, !seats->has_begun);
        }
    }
    if (signal->kind == SIGNAL_BUTTON && signal->down) {
        watch_press(seats, signal->pad, signal->button.code, may_join);
    }
}

SeatPress seats_note(Seats *seats, const Controls *shared, const Signal *signal, bool may_join)
{
    const bool is_key = signal->kind == SIGNAL_BUTTON && signal->button.device == DEVICE_KEYBOARD;
    const bool is_pads = signal->kind <= SIGNAL_PAD_LOST && !is_key;
    SeatPress press = {0, ACTION_NONE};
    if (is_pads) {
        watch_pad(seats, signal, may_join);
    }
    for (int i = 0; i < MOST_PLAYERS; i++) {
        Seat *seat = &seats->items[i];
        const bool is_its =
            seat->kind == SEAT_PAD ? is_pads && seat->pad == signal->pad && !seat->is_lost : is_key;
        if (is_person(seat) && (is_its || signal->kind == SIGNAL_FOCUS_LOST)) {
            bind(seat, shared);
            const Action action = bindings_action(&seat->controls.bindings,
                                                  controls_note(&seat->controls, signal), false);
            press = action_is_each_players(action) ? (SeatPress){i, action} : press;
            seats->has_begun |=
                action_is_each_players(action) || lw_length(controls_stick(&seat->controls)) > 0.5f;
        }
    }
    return press;
}

/* Acts on a pad's press once ECHO_TIME has passed. Of two pads that pressed together, only the
 * first to be plugged in counts. Returns the seat that the pad gets, or -1. */
static int answer_pad(Seats *seats, int pad)
{
    const PadWatch *watch = &seats->pads[pad];
    const int partner = watch->partner - 1;
    const int own = seats_find(seats, SEAT_PAD, pad);
    const bool was_mistaken = own < 0 && partner < 0 && (seats->unseated >> pad & 1);
    if (was_mistaken || (own >= 0 && is_copy(seats, pad) && (seats->dealt >> own & 1))) {
        seats->unseated ^= 1u << pad;
        fill_dealt_seats(seats, true);
        return was_mistaken ? seats_find(seats, SEAT_PAD, pad) : -1;
    }
    if (own >= 0 || (partner >= 0 && (seats_find(seats, SEAT_PAD, partner) >= 0 ||
                                      seats->pads[partner].order < watch->order))) {
        return -1;
    }
    const int seat = give_back_seat(seats, pad, true);
    return seat >= 0 || !watch->asks ? seat : seats_join(seats, SEAT_PAD, pad);
}

int seats_follow(Seats *seats, const Controls *shared, float seconds)
{
    int taken = -1;
    for (int pad = 0; pad < MOST_PADS; pad++) {
        PadWatch *watch = &seats->pads[pad];
        const bool was_waiting = watch->wait > 0;
        watch->wait = lw_max(watch->wait - lw_min(seconds, ECHO_TIME / 2), 0);
        if (was_waiting && watch->wait == 0) {
            taken = max_int(taken, answer_pad(seats, pad));
        }
    }
    for (int i = 0; i < MOST_PLAYERS; i++) {
        if (is_person(&seats->items[i]) && !seats->items[i].controls.key_label) {
            bind(&seats->items[i], shared);
        }
    }
    return taken;
}

Action seat_follow(Seat *seat, const Controls *shared, float seconds)
{
    Controls *controls = &seat->controls;
    controls->thumbs = seat->kind == SEAT_LEFT_KEYS ? shared->thumbs : (Thumbs){0};
    controls_follow_stick(controls, LEFT_STICK, seconds);
    return bindings_action(&controls->bindings, controls_repeat(controls, seconds), false);
}
