/* The pattern that each theme lays over the ground, one square at a time. */
#include "view/scenery/scenery.h"

static const float SQUARE = 256; /* px */
static const float MOST_SQUARES = 300;

typedef struct Square {
    const Canvas *ground;
    LwVec2 corner;
    LwRandom random;
    Colour colour;
    float time; /* s */
} Square;

static LwVec2 somewhere_in(Square *square)
{
    const float x = lw_random_between(&square->random, 0, SQUARE);
    return lw_add(square->corner, lw_vec2(x, lw_random_between(&square->random, 0, SQUARE)));
}

static void draw_wavelets(Square *square)
{
    enum {
        KNOTS = 11
    };
    for (int wavelet = 0; wavelet < 3; wavelet++) {
        const LwVec2 start = somewhere_in(square);
        const float phase = 0.9f * square->time + start.x;
        Knot knots[KNOTS];
        for (int i = 0; i < KNOTS; i++) {
            const float share = (float)i / (KNOTS - 1);
            const LwVec2 point = {start.x + 130 * share, start.y + 7 * sinf(9 * share + phase)};
            knots[i] = (Knot){point, 2.6f, light(square->colour, 0.26f * sinf(LW_PI * share))};
        }
        draw_ribbon(square->ground, knots, KNOTS, false);
    }
}

static void draw_steel_plate(Square *square)
{
    const Rect plate = rect_inset((Rect){square->corner.x, square->corner.y, SQUARE, SQUARE}, 5);
    const Rect rivets = rect_inset(plate, 16);
    draw_rect(square->ground, plate,
              light(square->colour, lw_random_between(&square->random, 0.01f, 0.06f)));
    for (int i = 0; i < 4; i++) {
        const LwVec2 rivet = {i % 2 ? rivets.x : rect_right(rivets),
                              i < 2 ? rivets.y : rect_bottom(rivets)};
        draw_disc(square->ground, rivet, 3.5f, light(square->colour, 0.25f));
    }
    const bool has_vent = lw_random_below(&square->random, 6) == 0;
    for (int slat = 0; has_vent && slat < 5; slat++) {
        draw_rect(square->ground, (Rect){plate.x + 70, plate.y + 78 + 20 * (float)slat, 106, 8},
                  fade(NIGHT, 0.4f));
    }
}

static void draw_crack(Square *square)
{
    enum {
        KNOTS = 6
    };
    const LwVec2 root = somewhere_in(square);
    for (int branch = 0; branch < 3; branch++) {
        float angle = root.x + 2.1f * (float)branch;
        LwVec2 point = root;
        Knot knots[KNOTS];
        for (int i = 0; i < KNOTS; i++) {
            const float left = 1 - (float)i / (KNOTS - 1);
            knots[i] = (Knot){point, 1 + 1.6f * left, light(square->colour, 0.2f * left)};
            angle += lw_random_between(&square->random, -0.6f, 0.6f);
            point =
                lw_add_scaled(point, heading_of(angle), lw_random_between(&square->random, 14, 44));
        }
        draw_ribbon(square->ground, knots, KNOTS, false);
    }
}

/* The cells are a little squat, so that they repeat with the squares. */
static void draw_comb(Square *square)
{
    static const LwVec2 corners[] = {{0, -85}, {64, -43}, {64, 43}, {0, 85}, {-64, 43}, {-64, -43}};
    static const LwVec2 centres[] = {{0, 0}, {128, 0}, {64, 128}, {192, 128}};
    for (int cell = 0; cell < LENGTH_OF(centres); cell++) {
        LwVec2 points[LENGTH_OF(corners)];
        for (int i = 0; i < LENGTH_OF(corners); i++) {
            points[i] = lw_add_scaled(lw_add(square->corner, centres[cell]), corners[i], 0.93f);
        }
        const float fullness = lw_random_between(&square->random, 0, 1);
        draw_polygon(square->ground, points, LENGTH_OF(points),
                     light(square->colour, 0.025f + 0.06f * fullness * fullness * fullness));
    }
}

void draw_motif(const Frame *frame, Rect area)
{
    static void (*const motifs[THEME_COUNT])(Square *) = {NULL, draw_wavelets, draw_steel_plate,
                                                          draw_crack, draw_comb};
    const Theme theme = frame->world->scene->theme;
    void (*const motif)(Square *) = motifs[theme];
    if (!motif || (area.width / SQUARE + 1) * (area.height / SQUARE + 1) > MOST_SQUARES) {
        return;
    }
    for (int row = (int)floorf(area.y / SQUARE); (float)row * SQUARE < rect_bottom(area); row++) {
        for (int column = (int)floorf(area.x / SQUARE); (float)column * SQUARE < rect_right(area);
             column++) {
            motif(&(Square){&frame->ground,
                            {(float)column * SQUARE, (float)row * SQUARE},
                            lw_random_seeded((uint32_t)column, (uint32_t)row),
                            theme_colours(theme).grid,
                            idle_time(frame)});
        }
    }
}
