/* Words painted on the ground. */
#include "view/scenery/scenery.h"
#include "view/ui/elements.h"

/* An opacity: 0 when `words` is under `cover`, rising to 1 when clear of it. */
static float clearance_from(Rect cover, Rect words)
{
    return cover.width > 0 ? smooth_step(-14, 4, rect_gap(words, cover)) : 1;
}

/* Words on the ground fade before an edge or a card can cut them, or other words can cross them. */
static float opacity_of(const Frame *frame, Rect on_ground)
{
    const float legend_width = 250; /* layout units */
    const float hints_height = 48;
    const float graph_height = 110;
    LwVec2 corner = frame_to_screen(frame, lw_vec2(on_ground.x, on_ground.y));
    Rect words = {corner.x, corner.y, on_ground.width / frame_unit(frame),
                  on_ground.height / frame_unit(frame)};
    Rect room = frame->layout.area;
    room.height -= hints_height + (room.width < frame->screen.size.x ? graph_height : 0);
    float left = frame->overlay == OVERLAY_DETAIL && !screen_is_compact(frame->screen.size)
                     ? legend_width
                     : 0;
    float inside = lw_min(lw_min(words.x - left, rect_right(room) - rect_right(words)),
                          lw_min(words.y, rect_bottom(room) - rect_bottom(words)));
    const Rect covers[] = {frame->layout.card, frame->buttons, frame->stick, frame->layout.tools};
    float opacity = smooth_step(-16, 12, inside);
    for (int i = 0; i < LENGTH_OF(covers); i++) {
        opacity *= clearance_from(covers[i], words);
    }
    return opacity;
}

static bool crosses(LwVec2 from, LwVec2 to, Rect words)
{
    const int probes = 16; /* along the words' middle line */
    bool crossed = false;
    for (int i = 0; i <= probes; i++) {
        const LwVec2 probe = {words.x + words.width * (float)i / (float)probes,
                              rect_centre(words).y};
        crossed |= lw_segment_distance(from, to, probe) <
                   lw_max(words.height, words.width / (float)probes) / 2;
    }
    return crossed;
}

/* Whether the autopilot's route, or a path that the overlay shows, crosses `words`. */
static bool is_crossed(const Frame *frame, Rect words)
{
    const World *world = frame->world;
    const Autopilot *pilot = &world->state.autopilot;
    bool crossed = false;
    for (int i = max_int(pilot->mind.waypoint, 1); pilot->active && i < pilot->point_count; i++) {
        crossed |= crosses(pilot->points[i - 1], pilot->points[i], words);
    }
    for (int index = 0; frame->overlay && index < world->scene->group_count; index++) {
        const Group *group = &world->scene->groups[index];
        const bool shown =
            frame->overlay == OVERLAY_DETAIL || index == world_group_of(world, frame->selected);
        for (int i = 0; shown && i < group->path_count - !group->loop; i++) {
            crossed |= crosses(group->path[i], group->path[(i + 1) % group->path_count], words);
        }
    }
    return crossed;
}

/* Shares a caption evenly between two lines, where the second would hold only a word or two. */
static float balanced_limit(const Canvas *ground, const char *text, TextStyle style)
{
    const float long_word = 4 * style.size;
    const float width = text_width(ground, text, limited(style, 0));
    return width > style.limit ? lw_min(width / 2 + long_word, style.limit) : style.limit;
}

static void draw_label(const Frame *frame, const Label *label)
{
    const Canvas *ground = &frame->ground;
    /* Seen from afar, titles grow so that they can still be read. */
    float size = lw_clamp(0.72f * frame_unit(frame), 1, 1.3f);
    TextStyle title = tracked(bold_style(22 * size, fade(INK_DIM, 0.95f), ALIGN_CENTRE), 0.03f);
    TextStyle caption = plain_style(16 * size, fade(INK_DIM, 0.85f), ALIGN_CENTRE);
    caption.limit = (label->radius > 0 ? lw_max(340, 1.9f * label->radius) : 440) * size;
    caption.limit = balanced_limit(ground, label->caption, caption);
    const float height = paragraph_height(ground, label->caption, caption);
    const float width = lw_max(text_width(ground, label->title, title),
                               text_width(ground, label->caption, caption));
    LwVec2 at = label->position;
    if (label->radius > 0) {
        draw_disc(ground, at, label->radius, light(GRID, 0.04f));
        draw_ring(ground, at, label->radius, 1.2f * frame_unit(frame), light(GRID, 0.4f));
        /* Room for two lines even with one, so that a row of titles is level. */
        at.y -=
            label->radius + lw_max(height, 2 * paragraph_height(ground, "x", caption)) + title.size;
        title.colour = INK;
        caption.colour = INK_DIM;
    }
    const Rect words = {at.x - width / 2, at.y - title.size / 2, width, 1.3f * title.size + height};
    if (is_crossed(frame, words)) {
        return;
    }
    const float opacity = opacity_of(frame, words);
    title.colour = fade(title.colour, opacity);
    caption.colour = fade(caption.colour, opacity);
    draw_text(ground, at, label->title, title);
    draw_paragraph(ground, lw_vec2(at.x, at.y + 1.25f * title.size), label->caption, caption);
}

void draw_labels(const Frame *frame)
{
    const float longest_text = 800; /* px */
    const Scene *scene = frame->world->scene;
    for (int i = 0; i < scene->label_count; i++) {
        const Label *label = &scene->labels[i];
        if (canvas_sees(&frame->ground, label->position, label->radius + longest_text)) {
            draw_label(frame, label);
        }
    }
}

/* Where a group's caption goes: below its lowest body, at its mean x. */
static LwVec2 caption_place(const Frame *frame, int group)
{
    const World *world = frame->world;
    const int first = world->scene->groups[group].first;
    const int count = min_int(world_group_end(world, group) - first, MOST_WATCHED);
    LwVec2 place = {0, -INFINITY};
    for (int i = first; i < first + count; i++) {
        const LwVec2 at = frame_position(frame, i);
        place.x += at.x / (float)count;
        place.y = lw_max(place.y, at.y + 1.3f * world->bodies[i].settings->radius);
    }
    return place;
}

static float opacity_among_labels(const Scene *scene, Rect words)
{
    const LwVec2 usual = {400, 60}; /* px that a label with its caption takes up */
    float opacity = 1;
    for (int i = 0; i < scene->label_count; i++) {
        const LwVec2 at = scene->labels[i].position;
        const Rect label = {at.x - usual.x / 2, at.y - usual.y / 4, usual.x, usual.y};
        opacity *= smooth_step(-4, 12, rect_gap(words, label));
    }
    return opacity;
}

/* Captions fade as the player speeds up. */
void draw_captions(const Frame *frame)
{
    const World *world = frame->world;
    const LwBody *player = world_player(world);
    const float stillness = smooth_step(
        0.6f, 0.2f, lw_length(player->velocity) / lw_max(player->settings->max_speed, 1));
    const float unit = frame_unit(frame);
    Tags taken = {0};
    for (int i = 0;
         stillness > 0 && i < world->scene->group_count && taken.count < LENGTH_OF(taken.plates);
         i++) {
        const Group *group = &world->scene->groups[i];
        if (!group->caption[0] || i == world_played_group(world) ||
            (i > 0 && i < world_seats(world)) || world->bodies[group->first].absent) {
            continue;
        }
        TextStyle style = {.size = 12.5f * unit, .align = ALIGN_CENTRE};
        const float width = text_width(&frame->ground, group->caption, style);
        const LwVec2 at = caption_place(frame, i);
        const Rect words = {at.x - width / 2, at.y + 3 * unit, width, 16 * unit};
        float opacity =
            stillness * opacity_of(frame, words) * opacity_among_labels(world->scene, words);
        for (int other = 0; other < taken.count; other++) {
            opacity *= smooth_step(0, 8, rect_gap(words, taken.plates[other]));
        }
        taken.plates[taken.count++] = words;
        style.colour = fade(mix(INK_DIM, body_colour(world, group->first), 0.5f), opacity);
        draw_text(&frame->ground, rect_centre(words), group->caption, style);
    }
}
