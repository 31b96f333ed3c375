/* The game with no window, and what must hold of it at every moment. For the fuzzers and the
 * soak, which stop at the first fault and so have no use for cmocka. */
#ifndef TESTS_HEADLESS_H
#define TESTS_HEADLESS_H

#include <stdio.h>
#include <stdlib.h>

#include "app/app.h"
#include "sim/replay/challenge.h"

#define insist(condition, ...)                              \
    do {                                                    \
        if (!(condition)) {                                 \
            fprintf(stderr, "%s:%d: ", __FILE__, __LINE__); \
            fprintf(stderr, __VA_ARGS__);                   \
            fputc('\n', stderr);                            \
            abort();                                        \
        }                                                   \
    } while (0)

static inline Glyph block_glyph(void *context, GlyphKey key)
{
    (void)context;
    const float size = (float)key.size;
    return (Glyph){.box = {0, -0.7f * size, 0.5f * size, 0.7f * size}, .texels = {0, 0, 1, 1}};
}

static inline float block_advance(void *context, uint32_t codepoint, bool bold)
{
    (void)context;
    (void)codepoint;
    return bold ? 0.6f : 0.55f;
}

/* A calendar and a clipboard that a test can read and set. */
static Day test_day = FIRST_DAY_OF_1970 + 20849; /* 2027-01-31 */
static int64_t test_second = 43200;              /* of that day */
static int test_offset;                          /* minutes ahead of UTC */
static char test_copied[LONGEST_CHALLENGE];
static int test_pastes_asked;

static inline Moment test_now(void)
{
    const int64_t minutes =
        (int64_t)(test_day - FIRST_DAY_OF_1970) * MINUTES_IN_A_DAY - test_offset;
    return (Moment){60000 * minutes + 1000 * test_second, test_offset};
}

static inline void test_copy(const char *code)
{
    string_copy(test_copied, sizeof test_copied, code);
}

static inline void test_paste(void)
{
    test_pastes_asked++;
}

static const Clipboard TEST_CLIPBOARD = {test_copy, test_paste, test_copy};

static inline App *headless_app(const Launch *launch, const char *data_folder, LwVec2 window)
{
    Host host = {.window = window,
                 .data_folder = path_of("%s", data_folder),
                 .label_of = button_label,
                 .now = test_now,
                 .user_folders = {{path_of("%s/downloads", data_folder), {""}}},
                 .clipboard = &TEST_CLIPBOARD};
    Problem problem;
    App *app = app_create(launch, &host, &problem);
    insist(app, "%s", problem.text);
    return app;
}

static inline bool is_finite_vector(LwVec2 vector)
{
    return isfinite(vector.x) && isfinite(vector.y);
}

static inline void insist_world_is_sound(const World *world)
{
    insist(world_played(world) >= 0 && world_played(world) < world_twin(world),
           "body %d is played, of %d", world_played(world), world_twin(world));
    for (int i = 0; i < world->body_count; i++) {
        const LwBody *body = &world->bodies[i];
        insist(is_finite_vector(body->position) && is_finite_vector(body->velocity) &&
                   is_finite_vector(body->facing),
               "body %d is not finite at tick %d", i, world->state.tick);
    }
}

static inline void insist_batch_is_sound(const DrawList *list, const Batch *batch)
{
    insist(batch->first_vertex + batch->vertex_count <= list->vertex_count &&
               batch->first_index + batch->index_count <= list->index_count &&
               batch->index_count % 3 == 0,
           "a batch runs past the end of the draw list");
    for (int i = 0; i < batch->index_count; i++) {
        int index = list->indices[batch->first_index + i];
        insist(index >= 0 && index < batch->vertex_count, "index %d, of %d vertices", index,
               batch->vertex_count);
    }
}

static const Fonts BLOCK_FONTS = {block_glyph, block_advance, NULL};

/* Draws with a font of plain blocks, and checks every triangle. */
static inline void headless_draw(App *app)
{
    const DrawList *list = app_draw(app, &BLOCK_FONTS);
    insist(list->index_count > 0, "nothing was drawn");
    for (int i = 0; i < list->vertex_count; i++) {
        insist(is_finite_vector(list->vertices[i].position), "vertex %d of %d is not finite", i,
               list->vertex_count);
    }
    for (int i = 0; i < list->batch_count; i++) {
        insist_batch_is_sound(list, &list->batches[i]);
    }
}

#endif
