/* What can be clicked or tapped in play. */
#include "app/screens/play.h"
#include "view/modes/mode_view.h"

enum {
    MOST_BUTTONS = 3
};

typedef struct Offer {
    Action action;
    const char *label;
    Request request;
    bool takes_enter;
    Rect area;
} Offer;

typedef struct Offers {
    Offer items[MOST_BUTTONS];
    int count;
} Offers;

static void add(Offers *offers, Action action, const char *label, Request request)
{
    offers->items[offers->count++] = (Offer){.action = action, .label = label, .request = request};
}

/* The action whose button triggers `action`. The ladder and "original" may have no pad button, and
 * then use that of ACTION_RESET, which is unused in play. */
static Action with_a_button(const Situation *now, Action action)
{
    const bool borrows = action_lacks_pad_button(now->controls, action) && !now->panel_open &&
                         !now->workbench->editor.active;
    return borrows ? ACTION_RESET : action;
}

Action ladder_action(const Situation *now)
{
    const bool in_use =
        session_world(now->session)->state.run.phase == RUN_PLAYING ||
        (now->layout.original.width > 0 && with_a_button(now, ACTION_ORIGINAL) == ACTION_RESET);
    return in_use ? ACTION_LADDER : with_a_button(now, ACTION_LADDER);
}

/* The action whose button picks a result's offer. A pad uses the panel's for the middle offer. */
static Action button_of(const Situation *now, const Offer *offer)
{
    const bool is_middle = offer->action == ACTION_ORIGINAL || offer->action == ACTION_TWIN;
    return is_middle && now->controls->last_device == DEVICE_PAD && !now->panel_open
               ? ACTION_PANEL
               : offer->action;
}

static void add_onward(Offers *offers, const Situation *now)
{
    const int place = catalogue_find(now->ladder, &now->session->source);
    if (mode_is_match(now->session->scene.mode)) {
        add(offers, ACTION_NEXT_BODY, "Another game", (Request){.kind = REQUEST_SHOW_TOGETHER});
    } else if (place < 0) {
        add(offers, ACTION_MENU, "Menu", request_action(ACTION_MENU));
    } else {
        const bool has_next = place >= GAMES_OF_THE_DAY && place + 1 < now->ladder->count;
        const Button enter = {DEVICE_KEYBOARD, KEY_ENTER};
        add(offers, ACTION_NEXT_BODY, has_next ? "Next" : "More",
            has_next ? request_for(REQUEST_OPEN_COURSE, place + 1) : request_action(ACTION_LADDER));
        offers->items[offers->count - 1].takes_enter =
            bindings_action(&now->controls->bindings, enter, false) == ACTION_NONE;
    }
}

/* The result card's buttons. They appear after a delay, so that a late press picks nothing. */
static Offers result_offers(const Situation *now, bool at_once)
{
    const float gap = 8;
    const World *world = session_world(now->session);
    const Run *run = &world->state.run;
    const bool seen = at_once || now->session->paused || result_is_seen(world);
    Offers offers = {0};
    if (!run_is_over(run) || now->session->timeline->playback || !seen ||
        now->layout.band.height == 0) {
        return offers;
    }
    add(&offers, ACTION_BOOST, "Again", request_action(ACTION_RESTART));
    if (run->tuned) {
        add(&offers, ACTION_ORIGINAL, "Standard", request_action(ACTION_ORIGINAL));
    } else if (session_has_challenge(now->session)) {
        add(&offers, ACTION_TWIN, "Challenge", (Request){.kind = REQUEST_COPY_CHALLENGE});
    }
    add_onward(&offers, now);
    const Rect row = result_button_row(now->layout.area);
    const float pitch = (row.width + gap) / (float)offers.count;
    for (int i = 0; i < offers.count; i++) {
        offers.items[i].area = (Rect){row.x + pitch * (float)i, row.y, pitch - gap, row.height};
    }
    return offers;
}

Request button_request(const Situation *now, Press press)
{
    const bool enter =
        press.button.device == DEVICE_KEYBOARD && navigation_of(press.button) == NAVIGATE_ACCEPT;
    const Offers offers = result_offers(now, false);
    for (int i = 0; i < offers.count && !press.repeat; i++) {
        const Offer *offer = &offers.items[i];
        if (press.action == offer->action || press.action == button_of(now, offer) ||
            (enter && offer->takes_enter)) {
            return offer->request;
        }
    }
    if (now->layout.original.width > 0 &&
        (press.action == ACTION_ORIGINAL || press.action == with_a_button(now, ACTION_ORIGINAL))) {
        return request_action(ACTION_ORIGINAL);
    }
    return press.action == ACTION_LADDER || press.action == ladder_action(now)
               ? request_action(ACTION_LADDER)
               : (Request){0};
}

static int medals_won(const Situation *now)
{
    int count = 0;
    for (int i = GAMES_OF_THE_DAY; i < now->ladder->count; i++) {
        const Record *best =
            records_find(&now->profile->records, now->ladder->entries[i].source.name, false);
        count += best && best->medal > MEDAL_NONE;
    }
    return count;
}

static void draw_offer(const Frame *frame, Offer offer, Action button)
{
    const int start = frame->screen.list->vertex_count;
    draw_push_button(&frame->screen, offer.area,
                     controls_action_label(frame->controls, button).text, offer.label,
                     offer.action == ACTION_LADDER ? LEMON : INK);
    widgets_place(frame->hotspots, WIDGET_AREA, HOTSPOT_BUTTON, (int)offer.action, offer.area);
    give_way_to_player(frame, start);
}

void draw_buttons(const Situation *now, const Frame *frame)
{
    const Offers offers = result_offers(now, frame->last);
    for (int i = 0; i < offers.count; i++) {
        const Offer *offer = &offers.items[i];
        ButtonName key = controls_action_label(now->controls, button_of(now, offer));
        if (offer->takes_enter && key.text[0] && now->controls->last_device == DEVICE_KEYBOARD) {
            key = (ButtonName){"Enter"};
        }
        draw_push_button(&frame->screen, offer->area, key.text, offer->label,
                         i == offers.count - 1 && offer->action != ACTION_MENU ? LEMON : INK);
        widgets_place(frame->hotspots, WIDGET_AREA, HOTSPOT_BUTTON, (int)offer->action,
                      offer->area);
    }
    if (now->layout.offer.width > 0) {
        const int won = medals_won(now);
        const Phrase label =
            won > 0 ? phrase("Ladder %d/%d", won, now->ladder->count - GAMES_OF_THE_DAY)
                    : phrase("Play the ladder");
        draw_offer(frame, (Offer){ACTION_LADDER, label.text, .area = now->layout.offer},
                   ladder_action(now));
    }
    if (now->layout.original.width > 0) {
        draw_offer(frame,
                   (Offer){ACTION_ORIGINAL, "Open the original", .area = now->layout.original},
                   with_a_button(now, ACTION_ORIGINAL));
    }
}
