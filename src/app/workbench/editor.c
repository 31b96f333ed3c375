#include "app/workbench/editor.h"

static const float RIM_WIDTH = 9;     /* layout units either side of the edge */
static const float SHORTEST_DRAG = 6; /* layout units */
static const float SMALLEST = 4;      /* px */

/* The smallest under the pointer, so that one inside another can be reached; or -1. */
static int hovered_rock(const World *world, Spot spot)
{
    int found = -1;
    for (int i = 0; i < world->level.circle_count; i++) {
        const Obstacle *rock = &world->level.circles[i];
        if (rock->radius > 0 &&
            lw_distance(spot.point, rock->centre) < rock->radius + RIM_WIDTH * spot.unit &&
            (found < 0 || rock->radius < world->level.circles[found].radius)) {
            found = i;
        }
    }
    return found;
}

Grip editor_rock_target(const Editor *editor, const World *world, Spot spot, int *rock)
{
    *rock =
        editor->grip != GRIP_NONE && !editor->erasing ? editor->held : hovered_rock(world, spot);
    if (*rock < 0 || *rock >= world->level.circle_count) { /* a rewind may have removed it */
        return GRIP_NONE;
    }
    if (editor->grip != GRIP_NONE) {
        return editor->grip;
    }
    const Obstacle *hovered = &world->level.circles[*rock];
    float inner = lw_max(hovered->radius - RIM_WIDTH * spot.unit, 0.6f * hovered->radius);
    return lw_distance(spot.point, hovered->centre) > inner ? GRIP_RIM : GRIP_MOVE;
}

static void set_rock(Edits *edits, Session *session, int index, LwVec2 centre, float radius)
{
    const float size = radius > 0 ? lw_clamp(roundf(radius), SMALLEST, LARGEST_OBSTACLE) : 0;
    edits_set_shape(edits, session, LW_FIRST_CIRCLE + index, lw_circle(whole_point(centre), size));
}

static void take_hold(Editor *editor, Edits *edits, Session *session, Spot spot)
{
    const World *world = session_go_live(session);
    edits_begin_gesture(edits);
    editor->grip = editor_rock_target(editor, world, spot, &editor->held);
    if (editor->grip != GRIP_NONE) {
        editor->offset = lw_sub(world->level.circles[editor->held].centre, spot.point);
    } else if (world->level.circle_count < MOST_CIRCLES) {
        editor->held = world->level.circle_count;
        editor->grip = GRIP_NEW;
        set_rock(edits, session, editor->held, spot.point, NEW_ROCK_RADIUS);
    } else {
        messages_say(session->setup.messages, "A scene holds %d rocks at most.", MOST_CIRCLES);
    }
}

static void drag(Editor *editor, Edits *edits, Session *session, Spot spot)
{
    int index = 0;
    if (editor_rock_target(editor, session_world(session), spot, &index) == GRIP_NONE) {
        return;
    }
    Obstacle rock = session_world(session)->level.circles[index];
    float reach = lw_distance(spot.point, rock.centre);
    if (editor->grip == GRIP_NEW && reach > RIM_WIDTH * spot.unit) {
        editor->grip = GRIP_RIM;
    }
    if (editor->grip == GRIP_MOVE) {
        set_rock(edits, session, index, lw_add(spot.point, editor->offset), rock.radius);
    } else if (editor->grip == GRIP_RIM) {
        set_rock(edits, session, index, rock.centre, lw_max(reach, SMALLEST));
    }
}

void editor_next_tool(Editor *editor, const World *world)
{
    const int tools = world->level.tiles.rows > 0 ? TOOL_COUNT : TOOL_TILES;
    *editor = (Editor){.active = true, .tool = (Tool)(((int)editor->tool + 1) % tools)};
}

/* Every tile from the last place to this one, so that a quick stroke leaves no gaps. */
static void paint(Editor *editor, Edits *edits, Session *session, LwVec2 point)
{
    const Tiles *tiles = &session_go_live(session)->level.tiles;
    const int steps = (int)lw_min(4 * lw_distance(editor->anchor, point) / tiles->size, 4000) + 1;
    EventList changes = {0};
    int last = -1;
    for (int i = 0; i <= steps; i++) {
        const int tile = tile_under(tiles, lw_lerp(editor->anchor, point, (float)i / (float)steps));
        if (tile >= 0 && tile != last && *tile_numbered(tiles, tile) == editor->erasing) {
            events_add(&changes,
                       (Event){.kind = EVENT_TILE, .index = tile, .amount = !editor->erasing});
        }
        last = tile;
    }
    edits_apply(edits, session, changes.items, changes.count);
    events_free(&changes);
    editor->anchor = point;
}

static void drag_new_shape(const Editor *editor, Edits *edits, Session *session, Spot spot)
{
    const LwVec2 from = whole_point(editor->anchor);
    const LwVec2 to = whole_point(spot.point);
    if (lw_distance(from, to) < SHORTEST_DRAG * spot.unit || editor->held >= MOST_SHAPES) {
        return;
    }
    const float thickness =
        lw_max(roundf(0.6f * world_player(session_world(session))->settings->radius), 1);
    const LwVec2 size = whole_point(lw_vec2(fabsf(to.x - from.x), fabsf(to.y - from.y)));
    edits_set_shape(edits, session, editor->held + 1,
                    editor->tool == TOOL_WALLS ? lw_wall(from, to, thickness)
                                               : lw_box(lw_lerp(from, to, 0.5f), size, 0, 0));
}

static bool is_under(LwShape shape, Spot spot)
{
    const float reach = SHORTEST_DRAG * spot.unit;
    if (shape.kind == LW_SHAPE_POLYGON) {
        return polygon_contains(&shape, spot.point);
    }
    if (shape.kind != LW_SHAPE_BOX) {
        return shape.kind == LW_SHAPE_WALL &&
               lw_segment_distance(shape.from, shape.to, spot.point) < shape.rounding + reach;
    }
    const LwVec2 local =
        lw_rotate(lw_sub(spot.point, shape.centre), lw_direction(-shape.angle * LW_PI / 180));
    return fabsf(local.x) < shape.size.x / 2 + reach && fabsf(local.y) < shape.size.y / 2 + reach;
}

static int hovered_shape(const Level *level, Spot spot)
{
    int index = level->shape_count - 1;
    while (index >= 0 && !is_under(level->shapes[index], spot)) {
        index--;
    }
    return index;
}

/* Deletes the obstacle under the pointer, or with none there starts erasing tiles. */
static void delete_obstacle(Editor *editor, Edits *edits, Session *session, Spot spot)
{
    const World *world = session_go_live(session);
    const int shape = hovered_shape(&world->level, spot);
    const int rock = hovered_rock(world, spot);
    edits_begin_gesture(edits);
    if (shape >= 0) { /* shapes are drawn over rocks */
        edits_set_shape(edits, session, shape + 1, (LwShape){0});
    } else if (rock >= 0) {
        set_rock(edits, session, rock, world->level.circles[rock].centre, 0);
    } else if (world->level.tiles.rows > 0) {
        editor->erasing = true;
        editor->anchor = spot.point;
        paint(editor, edits, session, spot.point);
    }
}

void editor_delete(Editor *editor, Edits *edits, Session *session, Spot spot)
{
    if (editor->draft_count > 0) {
        editor->draft_count--;
    } else {
        delete_obstacle(editor, edits, session, spot);
    }
    editor->grip = GRIP_NONE;
}

static bool resize_by_wheel(Edits *edits, Session *session, float notches, Spot spot)
{
    const int index = hovered_rock(session_world(session), spot);
    if (index >= 0) {
        const Obstacle rock = session_world(session)->level.circles[index];
        const float change = notches * lw_max(0.08f * rock.radius, 1);
        edits_begin_gesture(edits);
        set_rock(edits, session, index, rock.centre, lw_max(rock.radius + change, SMALLEST));
    }
    return index >= 0;
}

static void press(Editor *editor, Edits *edits, Session *session, bool secondary, Spot spot)
{
    *editor = (Editor){.active = true, .tool = editor->tool, .anchor = spot.point};
    if (secondary) {
        delete_obstacle(editor, edits, session, spot);
        editor->grip = editor->erasing ? GRIP_NEW : GRIP_NONE;
    } else if (editor->tool == TOOL_ROCKS) {
        take_hold(editor, edits, session, spot);
    } else {
        edits_begin_gesture(edits);
        editor->grip = GRIP_NEW;
        editor->held = session_go_live(session)->level.shape_count;
    }
}

bool editor_point(Editor *editor, Edits *edits, Session *session, PointerEvent event, Spot spot)
{
    if (event.phase == POINTER_WHEEL) {
        return editor->tool == TOOL_ROCKS && resize_by_wheel(edits, session, event.notches, spot);
    }
    const bool deletes = event.phase == POINTER_DOWN ? event.secondary : editor->erasing;
    if (editor->tool == TOOL_POLYGONS && (!deletes || editor->draft_count > 0)) {
        editor->erasing = false;
        editor->draft_count -= deletes;
        editor_shape_polygon(editor, edits, session, deletes ? POINTER_UP : event.phase, spot);
        return true;
    }
    if (event.phase == POINTER_DOWN) {
        press(editor, edits, session, event.secondary, spot);
    } else if (event.phase != POINTER_MOVE) {
        editor->grip = GRIP_NONE;
    }
    if (editor->grip == GRIP_NONE) {
        return true;
    }
    if (editor->erasing || editor->tool == TOOL_TILES) {
        paint(editor, edits, session, spot.point);
    } else if (editor->tool != TOOL_ROCKS) {
        drag_new_shape(editor, edits, session, spot);
    } else if (event.phase == POINTER_MOVE) {
        drag(editor, edits, session, spot);
    }
    return true;
}
