/* Every colour in the game. */
#ifndef VIEW_PALETTE_H
#define VIEW_PALETTE_H

#include "sim/scene/scene.h"
#include "view/draw/colour.h"

/* The ground and what stands on it */
#define NIGHT rgb(0x070A14)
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

static inline Colour medal_colour(Medal medal)
{
    static const uint32_t colours[MEDAL_COUNT] = {0x283455, 0xD98E5A, 0xCBD6E8, 0xFFD55C};
    return rgb(colours[medal]);
}

#endif
