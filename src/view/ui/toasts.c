#include <string.h>

#include "view/ui/hud.h"

void toasts_add(Toasts *toasts, const char *text, bool is_error)
{
    const float letters_read_per_second = 16;
    Toast *slot = &toasts->items[0];
    for (int i = 0; i < MOST_TOASTS; i++) {
        Toast *toast = &toasts->items[i];
        if (!toast->is_error || strcmp(toast->text, text) == 0) {
            toast->seconds_left = 0;
        }
        slot = toast->seconds_left < slot->seconds_left ? toast : slot;
    }
    string_copy(slot->text, sizeof slot->text, text);
    slot->is_error = is_error;
    slot->shown = false;
    slot->seconds_left = (is_error ? 5 : 1.5f) + (float)strlen(text) / letters_read_per_second;
}

bool toasts_showing(const Toasts *toasts)
{
    bool showing = false;
    for (int i = 0; i < MOST_TOASTS; i++) {
        showing |= toasts->items[i].seconds_left > 0;
    }
    return showing;
}

void toasts_dismiss_errors(Toasts *toasts)
{
    for (int i = 0; i < MOST_TOASTS; i++) {
        toasts->items[i].seconds_left *= toasts->items[i].is_error ? 0 : 1;
    }
}

void toasts_dismiss_shown(Toasts *toasts)
{
    for (int i = 0; i < MOST_TOASTS; i++) {
        toasts->items[i].seconds_left *= toasts->items[i].shown ? 0 : 1;
    }
}

bool toasts_advance(Toasts *toasts, float seconds)
{
    bool one_went = false;
    for (int i = 0; i < MOST_TOASTS; i++) {
        Toast *toast = &toasts->items[i];
        toast->shown = true;
        one_went |= toast->seconds_left > 0 && toast->seconds_left <= seconds;
        toast->seconds_left = lw_max(toast->seconds_left - seconds, 0);
    }
    return one_went;
}

static const LwVec2 PADDING = {16, 8}; /* layout units */
static const float GAP = 6;

static TextStyle style_of(const Toast *toast, Rect lane)
{
    return limited(
        plain_style(13.5f, toast->is_error ? mix(CORAL, WHITE, 0.55f) : INK, ALIGN_CENTRE),
        lw_min(lane.width, 620) - 2 * PADDING.x);
}

static float height_of(const Canvas *screen, const Toast *toast, Rect lane)
{
    return paragraph_height(screen, toast->text, style_of(toast, lane)) + 2 * PADDING.y;
}

void draw_toasts(const Canvas *screen, Rect lane, const Toasts *toasts)
{
    float total = 0;
    for (int i = 0; i < MOST_TOASTS; i++) {
        const Toast *toast = &toasts->items[i];
        total += toast->seconds_left > 0 ? height_of(screen, toast, lane) + GAP : 0;
    }
    lane.y = lw_max(lw_min(lane.y, screen->size.y - total), 0);
    for (int i = 0; i < MOST_TOASTS; i++) {
        const Toast *toast = &toasts->items[i];
        if (toast->seconds_left <= 0) {
            continue;
        }
        const TextStyle style = style_of(toast, lane);
        float width = text_width(screen, toast->text, style) + 2 * PADDING.x;
        Rect card = {rect_centre(lane).x - width / 2, lane.y, width,
                     height_of(screen, toast, lane)};
        draw_plate(screen, card, 9, CARD, toast->is_error ? CORAL : INK_FAINT);
        draw_paragraph(screen,
                       lw_vec2(rect_centre(lane).x, card.y + PADDING.y + 0.69f * style.size),
                       toast->text, style);
        lane.y += card.height + GAP;
    }
}
