/* A daily course is a walk over a grid of squares that never meets itself. Each square gets a mark,
 * and perhaps a feature. Features keep to their own squares, so every one can be finished. */
#include "sim/scene/daily.h"

#include <string.h>

#include "sim/scene/values.h"

enum {
    COLUMNS = 7,
    ROWS = 4,
    STOPS = 17 /* with the start */
};
static const float SQUARE = 680; /* px */
static const float JITTER = 90;  /* px by which a stop may be off its square's middle */

typedef enum Feature {
    FEATURE_GAP,
    FEATURE_HAZARDS,
    FEATURE_WALLS,
    FEATURE_PADS,
    FEATURE_CURRENTS,
    FEATURE_BUMPERS,
    FEATURE_COUNT
} Feature;

static const struct {
    const char *words;
    float delay; /* s that each costs a good run */
} FEATURES[FEATURE_COUNT] = {{"gaps", 0.25f}, {"hazards", 0.1f},  {"narrow doors", 0.1f},
                             {"pads", 0.75f}, {"currents", 0.1f}, {"bumpers", 0.1f}};

typedef struct Craft {
    const char *words;
    const char *body;
    const char *gears;
    float pace; /* px/s over a good run */
} Craft;

static const Craft CRAFTS[] = {
    {"A ship",
     "mover = ship\nradius = 18\nmax_speed = 400\ndrag = 0.04\n"
     "boost_speed = 900\nboost_time = 0.4\nboost_cooldown = 2.5\nbrake = 700\n",
     "0.008 0.04 0.14", 670},
    {"A car",
     "mover = vehicle\nradius = 18\nmax_speed = 420\ndrag = 0.025\nacceleration = 170\n"
     "idle_brake = 60\nturn_rate = 240\nsteer_radius = 35\ngrip = 0.06\nboost_style = surge\n"
     "boost_speed = 900\nboost_time = 0.5\nboost_cooldown = 2.5\nbrake = 800\n",
     "0.002 0.025 0.1", 575},
    {"A runner",
     "mover = runner\nradius = 18\nmax_speed = 380\ndrag = 0.03\nacceleration = 120\n"
     "idle_brake = 30\nboost_style = dash\n"
     "boost_speed = 880\nboost_time = 0.15\nboost_cooldown = 2.5\nbrake = 700\n",
     "0.004 0.03 0.14", 600},
};

typedef struct Walk {
    int squares[STOPS];
    LwVec2 stops[STOPS];
    bool taken[COLUMNS * ROWS];
} Walk;

typedef struct Draft {
    LwRandom random;
    Walk walk;
    Text obstacles;
    Text course;
    float delay; /* s, of all its features */
} Draft;

/* False at a dead end. */
static bool try_walk(Walk *walk, LwRandom *random)
{
    static const int steps[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    *walk = (Walk){.squares = {lw_random_below(random, COLUMNS * ROWS)}};
    walk->taken[walk->squares[0]] = true;
    int way = 0;
    for (int stop = 1; stop < STOPS; stop++) {
        way = lw_random_below(random, 3) == 0 ? way : lw_random_below(random, 4);
        int found = -1;
        for (int turn = 0; turn < 4 && found < 0; turn++) {
            const int column = walk->squares[stop - 1] % COLUMNS + steps[way][0];
            const int row = walk->squares[stop - 1] / COLUMNS + steps[way][1];
            const bool inside = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
            found = inside && !walk->taken[row * COLUMNS + column] ? row * COLUMNS + column : -1;
            way = found < 0 ? (way + 1) % 4 : way;
        }
        if (found < 0) {
            return false;
        }
        walk->squares[stop] = found;
        walk->taken[found] = true;
    }
    return true;
}

static LwVec2 middle_of(int square)
{
    const int row = square / COLUMNS;
    return lw_scale(lw_vec2((float)(square % COLUMNS) + 0.5f, (float)row + 0.5f), SQUARE);
}

/* KEY = FROM TO REST, where `to` may be NULL. */
static void add_line(Text *out, const char *key, LwVec2 from, const LwVec2 *to, const char *rest)
{
    text_printf(out, "%s =", key);
    write_vector(out, whole_point(from));
    if (to) {
        write_vector(out, whole_point(*to));
    }
    text_printf(out, "%s%s\n", *rest ? " " : "", rest);
}

/* The way from one stop to the next. */
typedef struct Leg {
    LwVec2 middle;
    LwVec2 along; /* a unit vector */
} Leg;

static LwVec2 on_leg(const Leg *leg, float ahead, float aside)
{
    return lw_add(leg->middle, lw_rotate(leg->along, lw_vec2(ahead, aside)));
}

static void add_across(Text *out, const char *key, const Leg *leg, LwVec2 asides, const char *rest)
{
    const LwVec2 end = on_leg(leg, 0, asides.y);
    add_line(out, key, on_leg(leg, 0, asides.x), &end, rest);
}

static void add_feature(Draft *draft, Feature feature, const Leg *leg)
{
    const float side = lw_random_below(&draft->random, 2) == 0 ? -1 : 1;
    const LwVec2 flow = whole_point(lw_scale(lw_perp(leg->along), 170 * side));
    draft->delay += FEATURES[feature].delay;
    switch (feature) {
    case FEATURE_GAP:
        add_across(&draft->course, "gap", leg, lw_vec2(-190, 190), "230");
        break;
    case FEATURE_HAZARDS:
        add_across(&draft->course, "hazard", leg, lw_vec2(45 * side, 220 * side), "110");
        break;
    case FEATURE_WALLS:
        add_across(&draft->obstacles, "wall", leg, lw_vec2(130 * side, 290 * side), "30");
        add_across(&draft->obstacles, "wall", leg, lw_vec2(-40 * side, -290 * side), "30");
        break;
    case FEATURE_CURRENTS:
        add_line(&draft->obstacles, "current", leg->middle, NULL,
                 phrase("210 %d %d", (int)flow.x, (int)flow.y).text);
        break;
    case FEATURE_BUMPERS:
        add_line(&draft->obstacles, "bumper", on_leg(leg, -50, 75 * side), NULL, "45 700");
        add_line(&draft->obstacles, "bumper", on_leg(leg, 70, -110 * side), NULL, "45 700");
        break;
    default: /* a pad takes the place of the gate */
        break;
    }
}

static void add_stop(Draft *draft, int stop, const Feature *pair)
{
    const LwVec2 *stops = draft->walk.stops;
    const Leg leg = {lw_lerp(stops[stop - 1], stops[stop], 0.5f),
                     lw_unit(lw_sub(stops[stop], stops[stop - 1]))};
    const LwVec2 onward =
        stop + 1 < STOPS ? lw_unit(lw_sub(stops[stop + 1], stops[stop])) : leg.along;
    const bool runs_on = lw_dot(leg.along, onward) > 0.7f && stop + 1 < STOPS;
    const Feature feature = pair[lw_random_below(&draft->random, 2)];
    const bool featured = stop > 1 && lw_random_below(&draft->random, 4) > 0 && !runs_on;
    if (featured) {
        add_feature(draft, feature, &leg);
    } else if (runs_on) {
        const LwVec2 end = on_leg(&leg, 90, 0);
        add_line(&draft->course, "sling", on_leg(&leg, -90, 0), &end, "130 850");
    }
    if (featured && feature == FEATURE_PADS) {
        add_line(&draft->course, "pad", stops[stop], NULL, "85");
    } else {
        const Leg gate = {stops[stop], lw_unit(lw_add(leg.along, onward))};
        add_across(&draft->course, "gate", &gate, lw_vec2(-115, 115), "");
    }
}

/* In the squares that the walk leaves out, and at the corners where four squares meet. */
static void add_rocks(Draft *draft)
{
    for (int square = 0; square < COLUMNS * ROWS; square++) {
        const LwVec2 spot = lw_add(middle_of(square), lw_random_in_disc(&draft->random, JITTER));
        const int size = lw_random_below(&draft->random, 40);
        if (!draft->walk.taken[square]) {
            add_line(&draft->obstacles, "circle", spot, NULL, phrase("%d", 110 + 2 * size).text);
        }
        if (square % COLUMNS > 0 && square >= COLUMNS) {
            const LwVec2 corner = lw_sub(middle_of(square), lw_vec2(SQUARE / 2, SQUARE / 2));
            add_line(&draft->obstacles, "circle", corner, NULL, phrase("%d", 45 + size).text);
        }
    }
}

static void write_medals(const Draft *draft, const Craft *craft, Text *out)
{
    static const float slack[MEDAL_COUNT] = {0, 2.3f, 1.35f, 1.06f};
    float seconds = draft->delay;
    for (int stop = 1; stop < STOPS; stop++) {
        seconds += lw_distance(draft->walk.stops[stop - 1], draft->walk.stops[stop]) / craft->pace;
    }
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        text_printf(out, "%s = %s\n", medal_name(medal),
                    number_text(ceilf(2 * slack[medal] * seconds) / 2).text);
    }
}

void daily_write(Day day, Text *out)
{
    Draft draft = {.random = lw_random_seeded((uint32_t)day, 1)};
    while (!try_walk(&draft.walk, &draft.random)) {
    }
    for (int stop = 0; stop < STOPS; stop++) {
        draft.walk.stops[stop] =
            lw_add(middle_of(draft.walk.squares[stop]), lw_random_in_disc(&draft.random, JITTER));
    }
    Feature pair[2] = {(Feature)lw_random_below(&draft.random, FEATURE_COUNT)};
    pair[1] = (Feature)((pair[0] + 1 + lw_random_below(&draft.random, FEATURE_COUNT - 1)) %
                        FEATURE_COUNT);
    for (int stop = 1; stop < STOPS; stop++) {
        add_stop(&draft, stop, pair);
    }
    add_rocks(&draft);

    const Craft *craft = &CRAFTS[day % LENGTH_OF(CRAFTS)];
    const bool has_gaps = pair[0] == FEATURE_GAP || pair[1] == FEATURE_GAP;
    const LwVec2 *stops = draft.walk.stops;
    text_printf(out, "[scene]\nformat = 3\nname = Daily %s\nabout = %s among %s and %s.%s\n",
                day_text(day).text, craft->words, FEATURES[pair[0]].words, FEATURES[pair[1]].words,
                has_gaps ? " Cross the black at speed, in glide." : "");
    text_printf(out, "mode = course\nsize = %d %d\nzoom = 0.75\ntheme = %s\n",
                COLUMNS * (int)SQUARE, ROWS * (int)SQUARE,
                name_at(theme_names(), THEME_SHALLOWS + day % 4));
    text_printf(out, "\n[body player]\n%sheading = %d\n", craft->body,
                (int)lw_degrees(lw_sub(stops[1], stops[0])));
    add_line(out, "position", stops[0], NULL, "");
    text_printf(out, "\n[obstacles]\n%s\n[course]\ngears = %s\n", draft.obstacles.chars,
                craft->gears);
    write_medals(&draft, craft, out);
    text_add(out, draft.course.chars);
    text_free(&draft.obstacles);
    text_free(&draft.course);
}
