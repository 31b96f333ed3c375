/* The parts of a game mode's picture, and what they share. */
#ifndef VIEW_MODES_PARTS_H
#define VIEW_MODES_PARTS_H

#include "sim/modes/patches.h"
#include "sim/world/gearbox.h"
#include "view/modes/mode_art.h"
#include "view/modes/mode_view.h"
#include "view/scenery/looks.h"
#include "view/ui/elements.h"

/* On the ground */
void draw_graze_field(const Frame *frame);               /* graze_field.c */
void draw_marks(const Frame *frame);                     /* course.c */
void draw_player_rings(const Frame *frame, Meter meter); /* pointers.c */

/* On the screen */
void point_to_next_mark(const Frame *frame);                                        /* pointers.c */
void draw_compass(const Frame *frame, LwVec2 goal, Colour colour);                  /* pointers.c */
void draw_edge_marker(const Frame *frame, LwVec2 point, float size, Colour colour); /* pointers.c */
void draw_target(const Frame *frame, Rect cell);                                    /* parts.c */
void draw_scoreboard(const Frame *frame); /* scoreboard.c */
void draw_course_map(const Frame *frame); /* course_map.c */
void draw_messages(const Frame *frame);   /* messages.c */
void draw_title(const Frame *frame);      /* title.c */
void draw_result(const Frame *frame);     /* result.c */
void draw_gearbox(const Frame *frame);    /* gears.c */
void draw_coach(const Frame *frame);      /* gears.c */
void draw_match(const Frame *frame);      /* match_board.c */

static const float GEARBOX_WIDTH = 230; /* layout units */

static const float BOARD_PADDING = 16; /* layout units */
static const float LAST_SECONDS = 10;
static const float GOAL_TIME = 6;     /* s on the clock for which the goal is shown */
static const float SPLIT_TIME = 1.8f; /* s */

static inline TextStyle score_style(float size, Colour colour, Align align)
{
    return tabular(bold_style(size, colour, align));
}

static inline TextStyle caption_style(void)
{
    return tracked(bold_style(10.5f, INK_DIM, ALIGN_LEFT), 0.08f);
}

Phrase player_name(const World *world, int seat);
Meter objectives_meter(const World *world);

static inline Message message_of(Phrase words, Colour colour)
{
    return (Message){words, colour, 1, LOOK_AUTO};
}

/* The opacity of words that are shown for `life` s. */
static inline float lasting(float age, float life)
{
    return smooth_step(life, life - 0.4f, age);
}

/* What the scoreboard leaves of the band on its left and on its right. It is empty when that is too
 * narrow to use. */
Rect band_side(const Frame *frame, Align side);

/* Layout units from `rect` to the nearest of the things named. 0 or less means that it covers
 * one. */
float gap_to_player_and_goal(const Frame *frame, Rect rect);
float gap_to_threats(const Frame *frame, Rect rect);

/* A gate's post: a ring with a bright core. */
void draw_post(const Canvas *ground, LwVec2 at, Colour colour, float glow);

/* Points with their thousands set apart, or seconds. */
Phrase result_text(const Scene *scene, float result);

/* The same, with the unit of a time. */
Phrase amount_text(const Scene *scene, float amount);

/* What a medal takes, exactly, with its unit. */
Phrase target_text(const Scene *scene, Medal medal);

/* Points or seconds so far. */
float run_result(const World *world);

/* A challenger's, or else the player's own. It may be NULL. */
static inline const Record *record_to_beat(const Frame *frame)
{
    return frame->pacer.challenge ? frame->pacer.challenge : frame->best;
}

/* Why a run is kept apart from the standard records, or NULL. */
const char *run_caveat(const Frame *frame);

/* Seconds left on a timer that counts ticks, falling smoothly between them. */
static inline float seconds_left(const Frame *frame, int ticks)
{
    float passed = run_is_over(&frame->world->state.run) ? 0 : frame->blend;
    return lw_max((float)ticks - passed, 0) * frame->world->dt;
}

/* Seconds since a tick on the run's clock. */
static inline float seconds_since(const Frame *frame, int tick)
{
    const Run *run = &frame->world->state.run;
    return ((float)(run->ticks + run->since_end - tick) + frame->blend) * frame->world->dt;
}

static inline float pulse(const Frame *frame, float radians_a_second)
{
    return 0.5f + 0.5f * sinf(radians_a_second * idle_time(frame));
}

#endif
