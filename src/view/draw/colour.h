/* Colours with premultiplied alpha. One blend rule then does both jobs: a colour with alpha
 * covers what is under it, and one with none adds light. */
#ifndef VIEW_DRAW_COLOUR_H
#define VIEW_DRAW_COLOUR_H

#include <stdint.h>

#include <leeway/vec2.h>

typedef struct Colour {
    float r, g, b, a;
} Colour;

#define CLEAR ((Colour){0, 0, 0, 0})

static inline Colour rgb(uint32_t hex)
{
    return (Colour){(float)(hex >> 16) / 255, (float)(hex >> 8 & 255) / 255,
                    (float)(hex & 255) / 255, 1};
}

static inline Colour fade(Colour colour, float opacity)
{
    return (Colour){colour.r * opacity, colour.g * opacity, colour.b * opacity, colour.a * opacity};
}

/* The colour as light, which only ever brightens. */
static inline Colour light(Colour colour, float strength)
{
    colour.a = 0;
    return fade(colour, strength);
}

static inline Colour mix(Colour from, Colour to, float share)
{
    return (Colour){lw_mix(from.r, to.r, share), lw_mix(from.g, to.g, share),
                    lw_mix(from.b, to.b, share), lw_mix(from.a, to.a, share)};
}

static inline Colour brighten(Colour colour, Colour by, float strength)
{
    return (Colour){colour.r + by.r * strength, colour.g + by.g * strength,
                    colour.b + by.b * strength, colour.a};
}

#endif
