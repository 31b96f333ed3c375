/* Draws a world as the game does, with no window. Every letter is a box, and the letters that are
 * drawn are kept, so that a test can read what the screen says. */
#ifndef TESTS_STAGE_H
#define TESTS_STAGE_H

#include <stdlib.h>

#include "base/text.h"
#include "view/camera.h"
#include "view/modes/mode_view.h"
#include "view/scenery/scenery.h"
#include "view/ui/hud.h"

typedef struct Stage {
    Frame frame; /* set `best` and the like before drawing */
    LwVec2 window;
    Camera camera;
    Effects effects;
    Controls controls;
    Gauge gauge;
    History *history;
    DrawList list;
    Fonts fonts;
    Text letters; /* without spaces */
} Stage;

static inline Glyph stage_glyph(void *context, GlyphKey key)
{
    if (key.codepoint != ' ') {
        text_add_codepoint(context, key.codepoint);
    }
    float size = (float)key.size;
    return (Glyph){{0, -0.7f * size, 0.5f * size, 0.7f * size}, {0, 0, 1, 1}};
}

static inline float stage_advance(void *context, uint32_t codepoint, bool bold)
{
    (void)context;
    return (codepoint == ' ' ? 0.3f : 0.55f) * (bold ? 1.05f : 1);
}

static inline Stage *stage_create(LwVec2 window)
{
    Stage *stage = allocate(1, sizeof *stage);
    stage->window = window;
    stage->camera = (Camera){.zoom = 1, .wanted_zoom = 1};
    stage->controls.bindings = bindings_default();
    stage->controls.key_label = button_label;
    stage->history = history_create();
    stage->fonts = (Fonts){stage_glyph, stage_advance, &stage->letters};
    stage->frame = (Frame){.history = stage->history,
                           .effects = &stage->effects,
                           .controls = &stage->controls,

                           .blend = 1};
    return stage;
}

static inline void stage_destroy(Stage *stage)
{
    history_destroy(stage->history);
    draw_list_free(&stage->list);
    text_free(&stage->letters);
    free(stage);
}

/* After each tick. */
static inline void stage_follow(Stage *stage, const World *world)
{
    const LwBody *player = world_player(world);
    Subject subject = {
        .position = player->position, .velocity = player->velocity, .bounds = world_bounds(world)};
    history_note(stage->history, world);
    effects_react(&stage->effects, world);
    effects_advance(&stage->effects, world, world->dt);
    camera_follow(&stage->camera, &subject, stage->window, world->dt);
}

static inline void stage_draw(Stage *stage, const World *world)
{
    Frame *frame = &stage->frame;
    float scale = camera_scale(&stage->camera, stage->window);
    float unit = stage->window.y / 720;
    LwVec2 view = lw_scale(stage->window, 1 / scale);
    LwVec2 corner = lw_add_scaled(stage->camera.centre, view, -0.5f);
    LwVec2 size = lw_scale(stage->window, 1 / unit);
    frame->world = world;
    frame->ground = (Canvas){&stage->list, &stage->fonts, scale, corner, view, false};
    frame->screen = (Canvas){&stage->list, &stage->fonts, unit, {0, 0}, size, true};
    frame->layout.area = canvas_bounds(&frame->screen);
    frame->layout.card =
        (Rect){SCREEN_MARGIN, size.y - SCREEN_MARGIN - BODY_CARD.y, BODY_CARD.x, BODY_CARD.y};
    frame->layout.board = rect_inset(frame->layout.area, 10);
    frame->layout.map_top = frame->layout.board.y;
    frame->time = (float)world->state.tick * world->dt;

    draw_list_clear(&stage->list);
    text_clear(&stage->letters);
    draw_world(frame);
    gauge_follow(&stage->gauge, world);
    draw_body_card(frame, &stage->gauge);
    mode_view_draw_hud(frame);
}

#endif
