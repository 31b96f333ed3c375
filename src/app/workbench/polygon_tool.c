/* Clicks lay the corners of a polygon, and one on the first or the last closes it. A corner of a
 * finished polygon can be dragged. */
#include <string.h>

#include "app/workbench/editor.h"

static const float REACH = 12; /* layout units round a corner */

static bool is_at(LwVec2 corner, Spot spot)
{
    return lw_distance(corner, spot.point) < REACH * spot.unit;
}

static bool take_corner(Editor *editor, const Level *level, Spot spot)
{
    for (editor->held = level->shape_count - 1; editor->held >= 0; editor->held--) {
        const LwShape *shape = &level->shapes[editor->held];
        for (editor->corner = 0; editor->corner < shape->point_count; editor->corner++) {
            if (is_at(shape->points[editor->corner], spot)) {
                editor->grip = GRIP_MOVE;
                return true;
            }
        }
    }
    return false;
}

/* Moves the held corner to the pointer, unless the polygon would become invalid. */
static void drag_corner(const Editor *editor, Edits *edits, Session *session, Spot spot)
{
    const LwShape was = level_shape(&session_world(session)->level, editor->held + 1);
    if (editor->corner >= was.point_count) { /* a rewind has removed the corner */
        return;
    }
    LwVec2 points[MOST_PIECE_CORNERS];
    memcpy(points, was.points, was.point_count * sizeof *points);
    points[editor->corner] = whole_point(spot.point);
    Problem problem;
    if (check_polygon(points, was.point_count, &problem)) {
        LwShape now = shape_polygon(points, was.point_count);
        now.layers = was.layers;
        edits_set_shape(edits, session, editor->held + 1, now);
    }
}

static void close_draft(Editor *editor, Edits *edits, Session *session)
{
    const int index = session_world(session)->level.shape_count;
    Problem problem = {"the scene has as many shapes as it can hold"};
    if (index < MOST_SHAPES && check_polygon(editor->draft, editor->draft_count, &problem)) {
        edits_set_shape(edits, session, index + 1,
                        shape_polygon(editor->draft, editor->draft_count));
        editor->draft_count = 0;
    } else {
        messages_say(session->setup.messages, "Not closed: %s. Delete takes back a corner.",
                     problem.text);
    }
}

void editor_shape_polygon(Editor *editor, Edits *edits, Session *session, PointerPhase phase,
                          Spot spot)
{
    if (phase == POINTER_MOVE && editor->grip == GRIP_MOVE) {
        drag_corner(editor, edits, session, spot);
    }
    editor->grip = phase == POINTER_MOVE ? editor->grip : GRIP_NONE;
    if (phase != POINTER_DOWN) {
        return;
    }
    const World *world = session_go_live(session);
    const int count = editor->draft_count;
    edits_begin_gesture(edits);
    if (count == MOST_PIECE_CORNERS ||
        (count > 2 && (is_at(editor->draft[0], spot) || is_at(editor->draft[count - 1], spot)))) {
        close_draft(editor, edits, session);
    } else if (count > 0 || !take_corner(editor, &world->level, spot)) {
        editor->draft[editor->draft_count++] = whole_point(spot.point);
    }
}
