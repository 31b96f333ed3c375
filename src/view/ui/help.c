/* The page of controls, for the device in hand: first what a newcomer needs, then the rest. */
#include "sim/world/gearbox.h"
#include "view/ui/pages.h"

enum {
    MOST_IN_TOPIC = 9
};

/* One or two actions, or else a fixed control with its name on each device. */
typedef struct Control {
    const char *title;
    int count;
    Action actions[2];
    const char *fixed[DEVICE_COUNT];
} Control;

typedef struct Topic {
    const char *title;
    Control controls[MOST_IN_TOPIC];
} Topic;

/* The full page shows the first topic in its own way, as the essentials. */
/* clang-format off */
static const Topic TOPICS[] = {
    {"MOVE", {
        {"Left, right", .count = 2, {ACTION_LEFT, ACTION_RIGHT}}, {"Up, down", .count = 2, {ACTION_UP, ACTION_DOWN}},
        {"Boost", .count = 1, {ACTION_BOOST}}, {"Brake", .count = 1, {ACTION_BRAKE}},
        {"Less, more drag", .count = 2, {ACTION_DRAG_DOWN, ACTION_DRAG_UP}},
        {"See the vectors", .count = 1, {ACTION_OVERLAY}}, {"Menu", .count = 1, {ACTION_MENU}}}},
    {"TUNE", {
        {"Tuning panel", .count = 1, {ACTION_PANEL}}, {"Presets", .fixed = {"1 to 9", "in the panel"}},
        {"Pin a ghost twin", .count = 1, {ACTION_TWIN}}, {"Swap with it", .count = 1, {ACTION_SWAP}},
        {"Undo, redo", .count = 2, {ACTION_UNDO, ACTION_REDO}}, {"Reset a value", .count = 1, {ACTION_RESET}},
        {"Back to the original", .count = 1, {ACTION_ORIGINAL}}, {"Save the tuning", .count = 1, {ACTION_SAVE_TUNING}}}},
    {"TIME", {
        {"Rewind (hold)", .count = 1, {ACTION_REWIND}}, {"Pause", .count = 1, {ACTION_PAUSE}},
        {"Step one tick", .count = 1, {ACTION_STEP}}, {"Slow motion", .count = 1, {ACTION_SLOW}},
        {"Restart", .count = 1, {ACTION_RESTART}}, {"Pause, step", .fixed = {NULL, "in the panel"}}}},
    {"SCENE", {
        {"Play the next body", .count = 1, {ACTION_NEXT_BODY}}, {"Select the next", .count = 1, {ACTION_INSPECT}},
        {"Select a body", .fixed = {"left click", "in the panel"}}, {"Fly by mouse", .fixed = {"right button"}},
        {"Edit the level", .count = 1, {ACTION_EDIT}}, {"Save the scene", .count = 1, {ACTION_SAVE_SCENE}},
        {"Open a file", .fixed = {"drop it"}}}},
    {"MORE", {
        {"Play", .count = 1, {ACTION_LADDER}}, {"Paste a challenge", .fixed = {"Ctrl+V", "under Play"}},
        {"Zoom out, in", .count = 2, {ACTION_ZOOM_OUT, ACTION_ZOOM_IN}}, {"Crowd size", .count = 2, {ACTION_FEWER, ACTION_MORE}},
        {"Full screen", .count = 1, {ACTION_FULL_SCREEN}}, {"Screenshot", .count = 1, {ACTION_SCREENSHOT}},
        {"This page", .count = 1, {ACTION_HELP}}}},
};
/* clang-format on */

static const LwVec2 CARD_SIZE = {904, 530}; /* layout units */
static const float PADDING = 24;

/* Draws the essential controls, enlarged by a zoomed canvas. */
static void draw_essentials(const Frame *frame, Rect band)
{
    const float zoom = 1.35f;
    const int columns = 3;
    Hint hints[] = {
        move_hint(frame),
        hint_for(frame, ACTION_BOOST, "Boost"),
        hint_for(frame, ACTION_BRAKE, "Brake"),
        pair_hint(frame, ACTION_DRAG_DOWN, ACTION_DRAG_UP,
                  scene_has_gears(frame->world->scene) ? "Glide, grip" : "Less, more drag"),
        hint_for(frame, ACTION_OVERLAY, "See the vectors"),
        hint_for(frame, ACTION_MENU, "Home and settings"),
    };
    hints[0].text = "Move";
    const Canvas large = canvas_zoomed(&frame->screen, zoom);
    draw_round_rect(&frame->screen, band, 10, fade(CYAN, 0.08f));
    for (int i = 0; i < LENGTH_OF(hints); i++) {
        const int row = i / columns;
        const LwVec2 left = {band.x + PADDING + band.width * (float)(i % columns) / (float)columns,
                             band.y + band.height * (0.29f + 0.42f * (float)row)};
        draw_hint(&large, lw_scale(left, 1 / zoom), &hints[i], INK);
    }
}

/* Draws one control's row. Returns whether the current device has that control. */
static bool draw_control(const Frame *frame, const Control *control, Rect row)
{
    const Canvas *screen = &frame->screen;
    const char *fixed = control->fixed[frame->controls->last_device];
    const float y = rect_centre(row).y;
    float right = rect_right(row);
    if (fixed) {
        right -=
            draw_text(screen, lw_vec2(right, y), fixed, plain_style(12, INK_FAINT, ALIGN_RIGHT));
    }
    for (int i = control->count - 1; i >= 0; i--) {
        const ButtonName name = controls_action_label(frame->controls, control->actions[i]);
        if (name.text[0]) {
            right -= key_cap_width(screen, name.text);
            draw_key_cap(screen, lw_vec2(right, y), name.text);
            right -= 3;
        }
    }
    const bool has = right < rect_right(row);
    draw_fitted_text(screen, lw_vec2(row.x, y), has ? control->title : "",
                     plain_style(12.5f, INK_DIM, ALIGN_LEFT), right - row.x - 4);
    return has;
}

static void draw_topic(const Frame *frame, const Topic *topic, Rect row)
{
    TextStyle heading = tracked(bold_style(10.5f, INK_FAINT, ALIGN_LEFT), 0.1f);
    draw_text(&frame->screen, lw_vec2(row.x, rect_centre(row).y), topic->title, heading);
    row.y += row.height;
    for (int i = 0; i < MOST_IN_TOPIC && topic->controls[i].title; i++) {
        row.y += draw_control(frame, &topic->controls[i], row) ? row.height : 0;
    }
}

static void draw_buttons_page(const Frame *frame)
{
    const Canvas *screen = &frame->screen;
    const Rect card = rect_centred(lw_scale(screen->size, 0.5f), CARD_SIZE.x, CARD_SIZE.y);
    const Rect band = {card.x + PADDING, card.y + 64, card.width - 2 * PADDING, 124};
    const float pitch = (band.width + PADDING) / (float)(LENGTH_OF(TOPICS) - 1);
    draw_sheet(frame, card, "Controls");
    draw_essentials(frame, band);
    Rect row = {band.x, rect_bottom(band) + 18, pitch - PADDING, 29};
    for (int i = 1; i < LENGTH_OF(TOPICS); i++) {
        draw_topic(frame, &TOPICS[i], row);
        row.x += pitch;
    }
    const bool on_pad = frame->controls->last_device == DEVICE_PAD;
    TextStyle note = plain_style(12.5f, INK_FAINT, ALIGN_CENTRE);
    draw_text(screen, lw_vec2(rect_centre(card).x, rect_bottom(card) - 24),
              on_pad ? "Settings rebinds any of these. Press a key to see the keyboard's."
                     : "Settings rebinds any of these. Move a pad's stick to see its buttons.",
              note);
}

/* The page of controls for a compact screen, with only those that the current device has. */
static void draw_compact_page(const Frame *frame)
{
    const Rect card = rect_inset(canvas_bounds(&frame->screen), 8);
    const int count = LENGTH_OF(TOPICS);
    const int columns =
        card.width > 1.9f * card.height ? count : (card.width > card.height ? 3 : 2);
    const int rows = (count + columns - 1) / columns;
    const LwVec2 pitch = {(card.width - 12) / (float)columns, (card.height - 64) / (float)rows};
    draw_sheet(frame, card, "Controls");
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        draw_topic(frame, &TOPICS[i],
                   (Rect){card.x + 14 + pitch.x * (float)(i % columns),
                          card.y + 56 + pitch.y * (float)row, pitch.x - 16,
                          lw_min(pitch.y / 9.2f, 30)});
    }
}

static void draw_touch_page(const Frame *frame)
{
    static const char *const lines[][2] = {
        {"Move", "Put a thumb down anywhere, and push."},
        {"Boost, brake", "The two buttons under the other thumb."},
        {"Drag", "Slide the gauge, or tap less and more. On the ladder they are glide and grip."},
        {"Tune", "Slide sideways on a row, or tap its number to type. Its arrow resets it."},
        {"Select a body", "Tap it while the panel is open."},
        {"Time and levels", "The panel's Tools page pauses, steps back, zooms and edits."},
        {"Editing", "One finger draws. Two move the view and zoom it."}};
    const Canvas *screen = &frame->screen;
    const float indent = 126;
    const float gap = 11;
    const float width = lw_min(screen->size.x - 16, 640);
    const TextStyle style =
        limited(plain_style(13, INK, ALIGN_LEFT), width - indent - 1.6f * PADDING);
    float height = 76;
    for (int i = 0; i < LENGTH_OF(lines); i++) {
        height += paragraph_height(screen, lines[i][1], style) + gap;
    }
    const Rect card = rect_centred(lw_scale(screen->size, 0.5f), width, height);
    LwVec2 left = {card.x + PADDING, card.y + 78};
    draw_sheet(frame, card, "Controls");
    for (int i = 0; i < LENGTH_OF(lines); i++) {
        draw_text(screen, left, lines[i][0], bold_style(14, CYAN, ALIGN_LEFT));
        left.y +=
            draw_paragraph(screen, lw_vec2(left.x + indent, left.y), lines[i][1], style) + gap;
    }
}

void draw_help(const Frame *frame)
{
    if (controls_by_touch(frame->controls)) {
        draw_touch_page(frame);
    } else if (screen_is_compact(frame->screen.size)) {
        draw_compact_page(frame);
    } else {
        draw_buttons_page(frame);
    }
}
