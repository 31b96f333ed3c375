/* A scene: how a world starts, and optionally what is done to it. The same text format serves
 * scenes, tunings (one body) and replays (with [input]). */
#ifndef SIM_SCENE_SCENE_H
#define SIM_SCENE_SCENE_H

#include "sim/scene/event.h"
#include "sim/scene/level.h"
#include "sim/scene/map_summary.h"
#include "sim/scene/seating.h"
#include "sim/tuning/behaviours.h"

/* The limits that docs/scene-files.md states. */
enum {
    SCENE_FORMAT = 5,  /* the newest. Only a run under old rules is written with another */
    FORMAT_OF_1_1 = 4, /* version 1.1 also wrote 2 or 3, for a script in that format */
    LARGEST_SCENE_FILE = 128 << 20, /* bytes */
    MOST_GROUPS = 20000,
    MOST_BODIES = 200000,
    MOST_EVENTS = 2000000,
    MOST_TICKS = 100000000,
    MOST_LABELS = 1000,
    MOST_MARKS = 64,
    MOST_PATCHES = 64,
    MOST_GEARS = 5,
    MOST_PATH_POINTS = 64,
    NAME_SIZE = 128, /* bytes, with the final 0 */
    CAPTION_SIZE = 256,
    NO_GEAR = -1
};
#define FURTHEST_COORDINATE 1e6f /* px; beyond it a float cannot hold contact to 0.25 px */
#define LARGEST_OBSTACLE 1e5f    /* px of radius */
#define FASTEST_PUSH 1e6f        /* px/s: a velocity, force or impulse */

/* A body's silhouette and colour. LOOK_AUTO follows its mover. */
typedef enum Look {
    LOOK_AUTO,
    LOOK_BIRD,
    LOOK_DRONE,
    LOOK_GUARD,
    LOOK_SEEKER,
    LOOK_INTERCEPTOR,
    LOOK_SWARM,
    LOOK_WANDERER,
    LOOK_HEAVY,
    LOOK_PRIZE,
    LOOK_FREIGHTER,
    LOOK_SHEEP,
    LOOK_COUNT
} Look;

Names look_names(void);

/* What a chain steers by. */
typedef struct Aim {
    int body; /* an index, THE_PLAYED_BODY, or NO_BODY */
    bool is_point;
    LwVec2 point;
} Aim;

static inline bool aim_is_set(const Aim *aim)
{
    return aim->is_point || aim->body != NO_BODY;
}

/* One [body] section: `count` bodies that share a tuning and a chain. */
typedef struct Group {
    char name[NAME_SIZE];
    int count;
    int first; /* the index of its first body */
    Tuning tuning;
    uint64_t given; /* bits by parameter: those that the file sets; the rest follow the mover */
    LwVec2 position;
    bool has_position; /* without one, it starts where a level's own hero would */
    LwVec2 velocity;
    float heading; /* degrees; used by a vehicle, and by any body that starts at rest */
    float spread;  /* px of radius that several bodies start within; 0 packs them closely */
    Look look;
    bool mirror;             /* gets the player's stick too */
    char caption[NAME_SIZE]; /* shown beside it */

    const Behaviour *chain[LW_MAX_LINKS];
    int link_count;
    Aim target;
    Aim ward;
    LwVec2 path[MOST_PATH_POINTS];
    int path_count;
    bool loop;
} Group;

/* Words painted on the ground, in a faint ring when the radius is above 0. */
typedef struct Label {
    LwVec2 position;
    float radius;
    char title[NAME_SIZE];
    char caption[CAPTION_SIZE];
} Label;

/* Part of a game mode's course. */
typedef enum MarkKind {
    MARK_GATE, /* the line from `from` to `to` */
    MARK_PAD,  /* circles at `from` */
    MARK_PEN,
    MARK_BEACON
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    LwVec2 from;
    LwVec2 to;
    float radius;
} Mark;

typedef enum PatchKind {
    PATCH_GAP,    /* there is no thrust over it, and a player who comes to rest there falls */
    PATCH_ISLAND, /* plain ground again, within an earlier patch */
    PATCH_HAZARD, /* the player falls in, and so may a swarm */
    PATCH_SLING   /* flings the player along itself */
} PatchKind;

/* Ground with a rule of its own: all that is within `radius` of the line from `from` to `to`. */
typedef struct Patch {
    PatchKind kind;
    LwVec2 from;
    LwVec2 to;
    float radius;
    float speed; /* px/s, of a sling */
} Patch;

/* The colours of the ground. Each but the first is a chapter of the ladder. */
typedef enum Theme {
    THEME_NIGHT,
    THEME_SHALLOWS,
    THEME_FOUNDRY,
    THEME_GLACIER,
    THEME_HIVE,
    THEME_COUNT
} Theme;

Names theme_names(void);

typedef enum Medal {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_COUNT
} Medal;

Names medal_names(void);
const char *medal_name(Medal medal);

typedef struct Mode Mode;

#define TWIN_NAME "(twin)" /* in a trace */

struct Scene {
    uint64_t file_hash; /* of the bytes that it was read from, those of its tiles too */
    int format;         /* 0 when the file does not say */
    Seating seating;
    char name[NAME_SIZE];
    char about[CAPTION_SIZE];
    const Mode *mode; /* NULL for free play */
    LwVec2 size;      /* zero for a plane with no edge */
    float zoom;       /* that the view starts at */
    Theme theme;
    int ticks; /* -1 when the file does not say */
    int tick_rate;
    uint32_t seed;
    bool tuned; /* changed by --set, so that its runs are kept apart from the standard records */

    Group *groups;
    int group_count;
    int group_capacity;
    int body_count;
    int *name_slots; /* a hash table of group numbers, counted from 1 */

    Level level;
    TileSource tile_source; /* whoever reads the scene's file reads this one too */
    MapSummary *map;        /* of that file, once it has been read; otherwise NULL */
    bool has_stand_in; /* the file has tiles and no body, so its one body is made to fit them */

    Label *labels;
    int label_count;
    int label_capacity;

    Mark marks[MOST_MARKS];
    int mark_count;
    float medals[MEDAL_COUNT]; /* the score or seconds that earn each; 0 when it is not offered */
    Patch patches[MOST_PATCHES];
    int patch_count;
    float gears[MOST_GEARS]; /* the drags that the player may shift among, lowest first */
    int gear_count;
    bool coach; /* the screen says when to shift */

    bool has_input;
    int claimed_result; /* of the challenge that the input came from, or 0 */
    int rules;          /* the format that it was recorded in, or else the newest. See
                           sim/old_rules/old_rules.h */
    EventList events;
};

/* An empty scene, for building one in code. */
Scene scene_make(void);
Scene scene_copy(const Scene *scene); /* of one that has a body */
void scene_free(Scene *scene);

/* The pointer lasts until the next group is added. Call scene_number_bodies after the last. */
Group *scene_add_group(Scene *scene, const char *name, LwMover mover);
void scene_number_bodies(Scene *scene);

/* Inserts a one-body group at index `place`, and renumbers the later bodies. The groups before
 * `place` must each have one body. */
void scene_insert_group(Scene *scene, int place, const Group *group);

/* Names match in any letter case. These return -1 when there is no such thing. */
int scene_find_group(const Scene *scene, const char *name);
int scene_find_body(const Scene *scene, const char *name);
int scene_find_member(const Scene *scene, const char *name); /* only as GROUP.NUMBER */

/* As scene_find_group, but fails with a message that suggests the nearest name. */
bool scene_read_group(const Scene *scene, const char *name, int *group, Problem *problem);
bool scene_read_body(const Scene *scene, const char *name, int *body, Problem *problem);

int scene_group_of(const Scene *scene, int body);

typedef struct BodyName {
    char text[NAME_SIZE + 16];
} BodyName;

/* The members of a group of several are NAME.1, NAME.2 and so on. */
BodyName group_member_name(const Group *group, int member);

/* Whether a parameter has any effect on this group with this tuning. */
bool group_uses(const Group *group, const Tuning *tuning, const Parameter *parameter);

/* Whether the game wrote it: it has checks, which only a run can give. */
bool scene_is_recording(const Scene *scene);

/* The tick at which a replay ends: its `ticks`, or else two seconds past its last event. */
int scene_last_tick(const Scene *scene);

/* The gear that has exactly this drag, or NO_GEAR. */
int scene_find_gear(const Scene *scene, float drag);

/* The nearest point that a file may hold. */
static inline LwVec2 storable_point(LwVec2 point)
{
    return lw_vec2(lw_clamp(point.x, -FURTHEST_COORDINATE, FURTHEST_COORDINATE),
                   lw_clamp(point.y, -FURTHEST_COORDINATE, FURTHEST_COORDINATE));
}

static inline LwVec2 whole_point(LwVec2 point)
{
    return storable_point(lw_vec2(roundf(point.x), roundf(point.y)));
}

#endif
