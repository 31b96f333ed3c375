/* Every colour in the game. */
#ifndef VIEW_PALETTE_H
#define VIEW_PALETTE_H

#include "sim/scene/scene.h"
#include "view/draw/colour.h"

/* The ground and what stands on it */
#define NIGHT rgb(0x070A14)
#define SHADOW rgb(0x020309)
#define GROUND rgb(0x0C1328)
#define GRID rgb(0x5C7CC8)
#define ROCK rgb(0x1C2748)
#define ROCK_RIM rgb(0x7F97D6)

/* Accents */
#define CYAN rgb(0x55E0FF)
#define AMBER rgb(0xFFC061)
#define VIOLET rgb(0xB79BFF)
#define MINT rgb(0x4BE6B4)
#define PINK rgb(0xFF70B0)
#define CORAL rgb(0xFF5F5F)
#define ORANGE rgb(0xFF9248)
#define BLUE rgb(0x4A90FF)
#define LEMON rgb(0xF5EE7A)

/* Text and panels */
#define WHITE rgb(0xFFFFFF)
#define INK rgb(0xEAF0FB)
#define INK_DIM rgb(0x97A4C4)
#define INK_FAINT rgb(0x66739A)
#define CARD rgb(0x0A0F1F)
#define CARD_EDGE rgb(0x283455)

typedef struct ThemeColours {
    Colour ground;
    Colour grid;
    Colour rock;
    Colour rim;
    Colour drifts[2]; /* that wash over the ground */
} ThemeColours;

static inline ThemeColours theme_colours(Theme theme)
{
    static const uint32_t others[THEME_COUNT][6] = {
        [THEME_SHALLOWS] = {0x06222E, 0x3FB4C0, 0x12404A, 0x78D8CE, 0x1450A0, 0x10A888},
        [THEME_FOUNDRY] = {0x1D1512, 0xB88054, 0x392A24, 0xDBA678, 0x8A3410, 0x4A4440},
        [THEME_GLACIER] = {0x172A48, 0x9CC4F0, 0x35527A, 0xD8ECFF, 0x5A80D0, 0x60C0E8},
        [THEME_HIVE] = {0x190D26, 0xA868D0, 0x341C48, 0xC894E8, 0x80208A, 0x7A5010}};
    if (theme == THEME_NIGHT) {
        return (ThemeColours){GROUND, GRID, ROCK, ROCK_RIM, {rgb(0x4A2A9A), rgb(0x0A6A8A)}};
    }
    const uint32_t *own = others[theme];
    return (ThemeColours){
        rgb(own[0]), rgb(own[1]), rgb(own[2]), rgb(own[3]), {rgb(own[4]), rgb(own[5])}};
}

/* From 0 in the lowest gear to 1 in the highest. */
static inline Colour gear_colour(float share)
{
    return share < 0.5f ? mix(CYAN, INK, 2 * share) : mix(INK, ORANGE, 2 * share - 1);
}

/* In the order of player_colour_names. */
static inline Colour player_colour(int index)
{
    const Colour colours[PLAYER_COLOURS] = {CYAN, AMBER, PINK, MINT, VIOLET, INK};
    return colours[index];
}

static inline Colour medal_colour(Medal medal)
{
    static const uint32_t colours[MEDAL_COUNT] = {0x283455, 0xD98E5A, 0xCBD6E8, 0xFFD55C};
    return rgb(colours[medal]);
}

#endif
