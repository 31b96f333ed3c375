/* Prepares the static contacts, between bodies and obstacles, and limits each body's own push. */
#include "movement/arena/touches.h"
#include "movement/crowd/workspace.h"

enum {
    BATCH = 256, /* bodies */
    BURIED = 4   /* touching contacts from which a body counts as buried */
};
static const float LOOK = 0.25f; /* radii from its edge within which a surface gets a contact */

/* A squeezed body loses its own acceleration (`effort`), which caps the pressure in a deep pack.
 * Effort fades linearly from full at FIRM_LOAD to none at SLIPPING_LOAD. */
static const float FIRM_LOAD = 0.02f;
static const float SLIPPING_LOAD = 0.08f;

/* The static contacts of one body. */
typedef struct Gathering {
    int place;
    LwStaticContact *statics;
    int count;
} Gathering;

static void add_static(void *context, LwTouch touch)
{
    Gathering *gathering = context;
    if (gathering->count < LW_STATICS_PER_BODY) {
        gathering->statics[gathering->count++] = (LwStaticContact){
            gathering->place, touch.shape, touch.normal, .gap = lw_max(touch.gap, 0)};
    }
}

/* Returns how many static contacts it wrote. */
static int find_statics(const LwCrowd *crowd, int place, LwStaticContact *statics)
{
    LwParticle *particle = &crowd->particles[place];
    const float look = LOOK * particle->radius;
    const LwProbe probe = {particle->position, particle->radius, particle->settings->mask};
    Gathering gathering = {place, statics, 0};
    lw_arena_visit_touches(crowd->arena, probe, look, add_static, &gathering);
    /* Static contacts are solved last in each iteration, so a single one always holds and the shift
     * needs no sweep. Shapes and tiles are the exception: their outlines may bend. */
    if (gathering.count == 0 || (gathering.count == 1 && !lw_id_has_edges(statics[0].shape))) {
        particle->room = look;
    }
    return gathering.count;
}

/* Starts a body's shift by undoing its lost effort. Returns whether it needs static contacts. */
static bool limit_effort_of_one(const LwCrowd *crowd, int place, int *buried_count)
{
    const LwParticle *particle = &crowd->particles[place];
    const float slipping =
        (crowd->loads[place].load - FIRM_LOAD) * (1 / (SLIPPING_LOAD - FIRM_LOAD));
    const LwVec2 eased = lw_scale(particle->effort, -lw_clamp(slipping, 0, 1));
    crowd->shifts[place] = eased;
    crowd->last_shifts[place] = eased;
    *buried_count += crowd->touches[place] >= BURIED;
    return crowd->loads[place].load > 0 && particle->room < LOOK * particle->radius;
}

#ifdef LW_HAS_WIDE
static inline unsigned limit_effort_of_four(const LwCrowd *crowd, int first, int *buried_count)
{
    const LwParticle *particles = crowd->particles + first;
    const LwWide load = LW_READ_ROW(crowd->loads + first, load).x;
    const LwWideInt touches = lw_wide_load_ints(crowd->touches + first);
    const LwWide slipping = (load - FIRM_LOAD) * (1 / (SLIPPING_LOAD - FIRM_LOAD));
    const LwWide share = lw_wide_min(lw_wide_max(slipping, lw_wide(0)), lw_wide(1));
    const LwWideVec eased = lw_wide_scale(LW_READ_ROW(particles, effort), -share);
    const LwWideInt cramped =
        LW_READ_ROW(particles, room).x < LOOK * LW_READ_ROW(particles, radius).x;
    LW_WRITE_ROW(crowd->shifts + first, x, eased);
    LW_WRITE_ROW(crowd->last_shifts + first, x, eased);
    *buried_count += lw_lane_list(lw_wide_bits(touches >= BURIED))->count;
    return lw_wide_bits((load > 0) & cramped);
}
#endif

/* Limits efforts from `place` to `end`. Lists and counts the bodies needing static contacts. */
LW_HOT static int limit_efforts(const LwCrowd *crowd, int place, int end, int *cramped,
                                int *buried_count)
{
    int count = 0;
#ifdef LW_HAS_WIDE
    for (; !crowd->options.portable && place + LW_LANES <= end; place += LW_LANES) {
        count +=
            lw_list_lanes(cramped + count, limit_effort_of_four(crowd, place, buried_count), place);
    }
#endif
    for (; place < end; place++) {
        cramped[count] = place;
        count += limit_effort_of_one(crowd, place, buried_count);
    }
    return count;
}

static void prepare_strip(const LwCrowd *crowd, LwStrip *strip)
{
    LwStaticContact *statics = crowd->statics + (size_t)strip->begin * LW_STATICS_PER_BODY;
    int static_count = 0;
    int buried_count = 0;
    for (int first = strip->begin; first < strip->end; first += BATCH) {
        int cramped[BATCH];
        const int end = lw_min_int(strip->end, first + BATCH);
        const int count = limit_efforts(crowd, first, end, cramped, &buried_count);
        for (int i = 0; i < count; i++) {
            const int found = find_statics(crowd, cramped[i], statics + static_count);
            crowd->touches[cramped[i]] += found > 0;
            static_count += found;
        }
    }
    strip->statics = statics;
    strip->static_count = static_count;
    strip->buried_count = buried_count;
}

void lw_crowd_prepare_statics(LwCrowd *crowd)
{
    lw_crowd_each_strip(crowd, prepare_strip);
}
