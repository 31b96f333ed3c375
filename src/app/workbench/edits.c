#include "app/workbench/edits.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_REMEMBERED = 20000
};

void edits_free(Edits *edits)
{
    free(edits->items);
    *edits = (Edits){0};
}

void edits_begin_gesture(Edits *edits)
{
    edits->gesture++;
}

static void remember(Edits *edits, const World *world, Event change)
{
    Edit *last = edits->done > 0 ? &edits->items[edits->done - 1] : NULL;
    if (last && last->gesture == edits->gesture && last->after.kind == change.kind &&
        last->after.index == change.index && last->after.parameter == change.parameter) {
        last->after = change;
    } else {
        if (last && edits->done == MOST_REMEMBERED) {
            edits->done /= 2;
            memmove(edits->items, edits->items + edits->done, edits->done * sizeof(Edit));
        }
        edits->items = grow(edits->items, &edits->capacity, edits->done + 1, sizeof(Edit));
        edits->items[edits->done++] = (Edit){inverse_of(world, change), change, edits->gesture};
    }
    edits->count = edits->done;
}

void edits_apply(Edits *edits, Session *session, const Event *changes, int count)
{
    const World *world = session_go_live(session);
    bool any = false;
    for (int i = 0; i < count; i++) {
        const Event now = inverse_of(world, changes[i]);
        if (now.amount != changes[i].amount || !shapes_equal(now.shape, changes[i].shape)) {
            remember(edits, world, changes[i]);
            any = true;
        }
    }
    if (any) {
        session_change(session, changes, count);
        edits->changed = true;
    }
}

void edits_set_shape(Edits *edits, Session *session, int id, LwShape shape)
{
    edits_apply(edits, session, &(Event){.kind = EVENT_SHAPE, .index = id, .shape = shape}, 1);
}

void edits_apply_list(Edits *edits, Session *session, EventList *changes)
{
    edits_begin_gesture(edits);
    edits_apply(edits, session, changes->items, changes->count);
    edits_begin_gesture(edits);
    events_free(changes);
}

/* Also records the player's tuning changes, so that undo works after the twin is gone. */
void edits_swap_with_twin(Edits *edits, Session *session)
{
    const World *world = session_go_live(session);
    EventList changes = changes_toward_twin(world, &world->state.twin_tuning);
    edits_begin_gesture(edits);
    for (int i = 0; i < changes.count; i++) {
        remember(edits, world, changes.items[i]);
    }
    if (changes.count > 0) {
        remember(edits, world, (Event){.kind = EVENT_TWIN, .index = TWIN_SWAP});
    }
    edits_begin_gesture(edits);
    events_free(&changes);
    session_swap_with_twin(session);
    edits->changed = true;
}

static bool swap_would_make(const World *world, const EventList *changes)
{
    const Tuning *twin = &world->state.twin_tuning;
    bool would = world_has_twin(world);
    for (int i = 0; would && i < changes->count; i++) {
        const Event *change = &changes->items[i];
        would = change->index == world_played_group(world) &&
                change->amount == parameter_get(change->parameter, twin);
    }
    return would;
}

static Phrase describe(const EventList *changes)
{
    const Event *first = &changes->items[0];
    if (changes->count > 1) {
        return phrase("%d values changed", changes->count);
    }
    if (first->kind == EVENT_SET) {
        return phrase("%s is now %s", first->parameter->name,
                      parameter_text(first->parameter, first->amount).text);
    }
    if (first->kind == EVENT_TILE) {
        return phrase("a tile changed");
    }
    return phrase(first->index >= LW_FIRST_CIRCLE ? "a rock changed" : "a shape changed");
}

Phrase edits_undo_or_redo(Edits *edits, Session *session, int direction)
{
    const int next = direction < 0 ? edits->done - 1 : edits->done;
    if (next < 0 || next >= edits->count) {
        return phrase("Nothing to %s", direction < 0 ? "undo" : "redo");
    }
    const int gesture = edits->items[next].gesture;
    EventList changes = {0};
    bool was_swap = false;
    for (int i = next; i >= 0 && i < edits->count && edits->items[i].gesture == gesture;
         i += direction) {
        const Event change = direction < 0 ? edits->items[i].before : edits->items[i].after;
        edits->done += direction;
        if (change.kind == EVENT_TWIN) {
            was_swap = true;
        } else {
            events_add(&changes, change);
        }
    }
    edits_begin_gesture(edits);
    const World *world = session_go_live(session);
    Phrase done = {"swapped with the twin"};
    if (was_swap && swap_would_make(world, &changes)) {
        session_swap_with_twin(session);
        edits->changed = true;
    } else if (changes.count > 0) {
        session_change(session, changes.items, changes.count);
        edits->changed = true;
        done = describe(&changes);
    }
    events_free(&changes);
    return phrase("%s: %s", direction < 0 ? "Undo" : "Redo", done.text);
}
