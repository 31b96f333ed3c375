/* What a game mode adds to the picture. Each call does nothing in free play. */
#ifndef VIEW_MODES_MODE_VIEW_H
#define VIEW_MODES_MODE_VIEW_H

#include "view/frame.h"

/* Layout units. A shorter area has no room for a notice between the HUD and the countdown. */
static const float ROOMY_HEIGHT = 500;

/* Layout units from the top of frame->layout.board that a contest's HUD may fill. The rest of the
 * HUD keeps below them. */
static inline float mode_hud_height(Rect area)
{
    const bool goal_wraps = area.width < 560;
    return goal_wraps ? 120 : 102;
}

static const float BAND_BELOW_BOARD = 62; /* layout units from the top of frame->layout.board */

/* The result's card is in the middle of this area, with its buttons at its foot. */
Rect result_card(Rect area);
Rect result_button_row(Rect area);

/* The area of the title card shown before a game with gears starts. Empty when there is none. */
Rect title_area(const Frame *frame);

#define RESULT_SEEN 1.25f /* s after a run's end, by when its result has been read */

static inline bool result_is_seen(const World *world)
{
    return (float)world->state.run.since_end * world->dt > RESULT_SEEN;
}

/* On the ground, under the rocks and bodies. */
void mode_view_draw_course(const Frame *frame);

/* On the screen, within frame->layout.area. */
void mode_view_draw_hud(const Frame *frame);

/* Fades all that has been drawn since a vertex if the player or the next goal is under it, or once
 * the run has started, a threat. */
void give_way_to_contest(const Frame *frame, int first_vertex);

/* False while the rules would refuse a boost. */
bool mode_view_boost_available(const Frame *frame);

#endif
