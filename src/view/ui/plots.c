#include "view/ui/plots.h"

#include "sim/tuning/feel.h"
#include "view/scenery/looks.h"

enum {
    GRAPH_POINTS = 200
};
static const float GRAPH_SECONDS = 5;

static float draw_axis_label(const Canvas *screen, float x, float y, const char *text, Align align)
{
    return draw_text(screen, lw_vec2(x, y), text, tabular(plain_style(10.5f, INK_FAINT, align)));
}

/* The axis changes in a few coarse steps, so that it is the curve that moves under a slider. */
static float round_up(float value, const float *steps, int count)
{
    for (int i = 0; i < count - 1; i++) {
        if (value <= steps[i]) {
            return steps[i];
        }
    }
    return steps[count - 1];
}

void curve_measure(Curve *curve, const LwSettings *settings, const LwSettings *twin, float dt)
{
    static const float holds[] = {1, 2.5f, 6};
    static const float tops[] = {150, 300, 500, 750, 1000, 1500, 3000, 6000, 20000};
    const LwSettings *other = twin ? twin : settings;
    float rise = lw_max(feel_measure(settings, FEEL_TIME_TO_90, dt),
                        feel_measure(other, FEEL_TIME_TO_90, dt));
    curve->hold = round_up(1.1f * rise, holds, LENGTH_OF(holds));
    curve->top = round_up(lw_max(settings->max_speed, other->max_speed), tops, LENGTH_OF(tops));
    curve->has_twin = twin != NULL;
    feel_curve(settings, dt, curve->hold, 2 * curve->hold, curve->speeds, CURVE_POINTS);
    feel_curve(other, dt, curve->hold, 2 * curve->hold, curve->twin_speeds, CURVE_POINTS);
}

/* Values from 0 to `top`, evenly across the area, as a line with a wash of `fill` beneath it. */
static void plot(const Canvas *screen, Rect area, const float *values, int count, float top,
                 float width, Colour line, Colour fill)
{
    LwVec2 points[MOST_OUTLINE_POINTS];
    Mesh mesh = mesh_begin(screen, 2 * count, 6 * (count - 1), false);
    for (int i = 0; i < count; i++) {
        float share = lw_clamp(values[i] / top, 0, 1);
        points[i] = lw_vec2(area.x + area.width * (float)i / (float)(count - 1),
                            rect_bottom(area) - area.height * share);
        mesh_vertex(&mesh, points[i], fade(fill, 0.2f + 0.8f * share));
        mesh_vertex(&mesh, lw_vec2(points[i].x, rect_bottom(area)), fade(fill, 0.2f));
        if (i > 0) {
            mesh_quad(&mesh, 2 * i - 2, 2 * i, 2 * i + 1, 2 * i - 1);
        }
    }
    draw_polyline(screen, points, count, width, line);
}

static void draw_rule(const Canvas *screen, Rect area, float y)
{
    draw_line(screen, lw_vec2(area.x, y), lw_vec2(rect_right(area), y), 1, CARD_EDGE);
}

void draw_curve(const Canvas *screen, Rect area, const Curve *curve, Colour colour)
{
    Rect box = {area.x, area.y + 16, area.width, area.height - 34};
    float above = area.y + 6;
    float under = rect_bottom(box) + 11;
    draw_rect(screen, (Rect){box.x, box.y, box.width / 2, box.height}, light(GRID, 0.06f));
    draw_rule(screen, box, box.y);
    draw_rule(screen, box, rect_bottom(box));
    draw_axis_label(screen, box.x, above, phrase("%s px/s", number_text(curve->top).text).text,
                    ALIGN_LEFT);
    draw_axis_label(screen, box.x, under, "press", ALIGN_LEFT);
    draw_axis_label(screen, rect_centre(box).x, under,
                    phrase("let go at %s s", number_text(curve->hold).text).text, ALIGN_CENTRE);
    draw_axis_label(screen, rect_right(box), under,
                    phrase("%s s", number_text(2 * curve->hold).text).text, ALIGN_RIGHT);
    if (curve->has_twin) {
        plot(screen, box, curve->twin_speeds, CURVE_POINTS, curve->top, 1.3f, INK_DIM, CLEAR);
        float left =
            rect_right(box) - draw_axis_label(screen, rect_right(box), above, "twin", ALIGN_RIGHT);
        draw_line(screen, lw_vec2(left - 20, above), lw_vec2(left - 6, above), 1.3f, INK_DIM);
    }
    plot(screen, box, curve->speeds, CURVE_POINTS, curve->top, 2, colour, fade(colour, 0.22f));
}

typedef struct Series {
    float speeds[GRAPH_POINTS];
    float sticks[GRAPH_POINTS];
    float brakes[GRAPH_POINTS];
    float fastest;
} Series;

static Series series_of(const Frame *frame, int body)
{
    const World *world = frame->world;
    Series series = {.fastest = 0};
    /* Sampling the same ticks from one frame to the next keeps the line from shimmering. */
    int stride = max_int((int)roundf(GRAPH_SECONDS / world->dt / GRAPH_POINTS + 0.01f), 1);
    int latest = world->state.tick - world->state.tick % stride;
    for (int i = 0; i < GRAPH_POINTS; i++) {
        const Sample *sample =
            history_sample(frame->history, world, body, latest - stride * (GRAPH_POINTS - 1 - i));
        if (sample) {
            series.speeds[i] = sample->speed;
            series.sticks[i] = sample->stick;
            series.brakes[i] = sample->brake;
            series.fastest = lw_max(series.fastest, sample->speed);
        }
    }
    return series;
}

void draw_speed_graph(const Frame *frame, Rect card, int body)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    Colour colour = body_colour(world, body);
    Series own = series_of(frame, body);
    Series twin = series_of(frame, world_twin(world));
    float cruising = world->bodies[body].settings->max_speed;
    float top = 1.1f * lw_max(lw_max(cruising, 1), lw_max(own.fastest, twin.fastest));

    draw_card(screen, card);
    Rect inner = {card.x + 12, card.y + 7, card.width - 24, card.height - 14};
    Rect speed = {inner.x + 40, inner.y, inner.width - 40, inner.height - 15};
    Rect stick = {speed.x, rect_bottom(inner) - 9, speed.width, 9};
    float cruising_y = rect_bottom(speed) - speed.height * cruising / top;
    draw_rule(screen, speed, cruising_y);
    draw_axis_label(screen, inner.x, lw_min(cruising_y, rect_bottom(speed) - 17),
                    number_fixed(cruising, 0).text, ALIGN_LEFT);
    draw_axis_label(screen, inner.x, rect_bottom(speed) - 4, "speed", ALIGN_LEFT);
    draw_axis_label(screen, inner.x, rect_centre(stick).y, "stick", ALIGN_LEFT);
    if (world_has_twin(world)) {
        plot(screen, speed, twin.speeds, GRAPH_POINTS, top, 1.2f, INK_DIM, CLEAR);
    }
    plot(screen, speed, own.speeds, GRAPH_POINTS, top, 1.8f, colour, fade(colour, 0.2f));
    plot(screen, stick, own.brakes, GRAPH_POINTS, 1, 0, CLEAR, fade(CORAL, 0.9f));
    plot(screen, stick, own.sticks, GRAPH_POINTS, 1, 1, INK_DIM, fade(INK_DIM, 0.4f));
}

Rect timeline_track(Rect card)
{
    return (Rect){card.x + 66, rect_centre(card).y - 2, card.width - 132, 4};
}

static Phrase clock_text(float seconds)
{
    int tenths = (int)(seconds * 10 + 0.01f);
    return phrase("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

void draw_timeline(const Frame *frame, Rect card, int first, int now, int last)
{
    const Canvas *screen = &frame->screen;
    const float dt = frame->world->dt;
    Rect track = timeline_track(card);
    float share = last > first ? (float)(now - first) / (float)(last - first) : 1;
    float y = rect_centre(card).y;
    TextStyle style = limited(tabular(plain_style(12, INK, ALIGN_CENTRE)), 58);
    draw_card(screen, card);
    draw_text(screen, lw_vec2(card.x + 32, y), clock_text((float)now * dt).text, style);
    style.colour = INK_FAINT;
    draw_text(screen, lw_vec2(rect_right(card) - 32, y), clock_text((float)last * dt).text, style);
    draw_bar(screen, track, share, AMBER);
    draw_disc(screen, lw_vec2(track.x + track.width * lw_min(share, 1), y), 6, WHITE);
}
