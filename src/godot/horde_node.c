#include "godot/horde_node.h"

#include <stdlib.h>

#include "godot/horde.h"

static const char RUNNER_SCRIPT[] = "res://addons/leeway/horde_runner.gd";
static const float FURTHEST = 1e6f; /* px, or px/s. Beyond it a float is too coarse for contact */
static const float TOUCHING = 1;    /* px between a hunter and its target */

enum {
    UPRIGHT,
    FLIP,
    ROTATE
};

/* clang-format off */
const Field HORDE_PROPERTIES[PROPERTY_COUNT] = {
    [TARGET] = {"target", TYPE(OBJECT), HINT_NODE, .details = "Node2D"},
    [LEVEL] = {"level", TYPE(OBJECT), HINT_NODE, .details = "Node"},
    [COLLISION_MASK] = {"collision_mask", TYPE(INT), HINT_PHYSICS_LAYERS, "", 1, 0, UINT32_MAX},
    [RADIUS] = {"radius", TYPE(FLOAT), HINT_RANGE, "1,64,0.1,or_greater,suffix:px", 8, 0.5, 1000},
    [MAX_SPEED] = {"max_speed", TYPE(FLOAT), HINT_RANGE, "0,600,0.1,or_greater,suffix:px/s", 100, 0, 20000},
    [DRAG] = {"drag", TYPE(FLOAT), HINT_RANGE, "0.001,1,0.001", 0.1, 0.001, 1},
    [KNOCK_TIME] = {"knock_time", TYPE(FLOAT), HINT_RANGE, "0,1,0.01,or_greater,suffix:s", 0.2, 0, 3600},
    [TARGET_RADIUS] = {"target_radius", TYPE(FLOAT), HINT_RANGE, "0,64,0.1,or_greater,suffix:px", 0, 0, 10000},
    [TEXTURE] = {"texture", TYPE(OBJECT), HINT_RESOURCE, .details = "Texture2D"},
    [TEXTURE_SCALE] = {"texture_scale", TYPE(FLOAT), HINT_RANGE, "0.01,8,0.01,or_greater", 1, 0.001, 1000},
    [TURNING] = {"turning", TYPE(INT), HINT_ENUM, "Upright,Flip,Rotate", UPRIGHT, UPRIGHT, ROTATE},
};
/* clang-format on */

struct HordeNode {
    GDExtensionObjectPtr object;
    Horde *horde;
    Variant properties[PROPERTY_COUNT];
    Variant runner;
};

static const Variant NOTHING = {0};

static void retune(HordeNode *node)
{
    LwSettings *hunter = &node->horde->hunter;
    hunter->radius = (float)as_float(&node->properties[RADIUS]);
    hunter->max_speed = (float)as_float(&node->properties[MAX_SPEED]);
    hunter->drag = (float)as_float(&node->properties[DRAG]);
    hunter->knock_time = (float)as_float(&node->properties[KNOCK_TIME]);
    horde_retuned(node->horde);
    if (is_alive(&node->runner)) {
        call_method(&node->runner, "retuned", NULL, 0);
    }
}

HordeNode *horde_node_create(GDExtensionObjectPtr object)
{
    HordeNode *node = calloc(1, sizeof *node);
    Horde *horde = node ? horde_create() : NULL;
    if (!horde) {
        free(node);
        return NULL;
    }
    node->object = object;
    node->horde = horde;
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        const Field *property = &HORDE_PROPERTIES[i];
        if (property->type == TYPE(FLOAT)) {
            node->properties[i] = variant_float(property->usual);
        } else if (property->type == TYPE(INT)) {
            node->properties[i] = variant_int((int64_t)property->usual);
        }
    }
    retune(node);
    return node;
}

void horde_node_destroy(HordeNode *node)
{
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        variant_free(&node->properties[i]);
    }
    horde_destroy(node->horde);
    free(node);
}

void horde_node_enter_tree(HordeNode *node)
{
    if (is_alive(&node->runner)) {
        return;
    }
    Name name = name_of("ResourceLoader");
    GDExtensionObjectPtr singleton = godot.global_get_singleton(&name);
    name_free(&name);
    const Variant loader = variant_of(TYPE(OBJECT), &singleton);
    Variant script = call_method(&loader, "load", (Variant[]){variant_text(RUNNER_SCRIPT)}, 1);
    if (is_alive(&script)) {
        node->runner =
            call_method(&script, "new", (Variant[]){variant_of(TYPE(OBJECT), &node->object)}, 1);
    }
    if (!is_alive(&node->runner)) {
        report("_enter_tree", "cannot run %s; the add-on must be in that folder", RUNNER_SCRIPT);
    }
    variant_free(&script);
}

Variant horde_node_get(const Call *call)
{
    return variant_copy(&call->node->properties[call->property]);
}

/* Each of these checks reports what it refuses. */
static bool check_range(const char *where, const char *what, double value, double low, double high)
{
    const bool fits = value >= low && value <= high;
    if (!fits) {
        report(where, "%s must be from %.10g to %.10g, and is %g", what, low, high, value);
    }
    return fits;
}

static bool check_vector(const char *where, const char *what, LwVec2 vector)
{
    return check_range(where, what, vector.x, -FURTHEST, FURTHEST) &&
           check_range(where, what, vector.y, -FURTHEST, FURTHEST);
}

static bool check_status(const char *where, LwStatus status)
{
    if (status != LW_OK) {
        report(where, "%s", lw_status_text(status));
    }
    return status == LW_OK;
}

/* Null will do too. */
static bool check_class(const char *where, const Variant *object, const char *class_name)
{
    if (godot.variant_get_type(object) == TYPE(NIL) ||
        godot.variant_get_object_instance_id(object) == 0) {
        return true;
    }
    if (!is_alive(object)) {
        report(where, "that object has been freed");
        return false;
    }
    const Variant answer =
        call_method(object, "is_class", (Variant[]){variant_text(class_name)}, 1);
    if (!godot.variant_booleanize(&answer)) {
        report(where, "it must be a %s", class_name);
    }
    return godot.variant_booleanize(&answer);
}

Variant horde_node_set(const Call *call)
{
    const Field *property = &HORDE_PROPERTIES[call->property];
    const Variant *value = &call->arguments[0];
    Variant *stored = &call->node->properties[call->property];
    if (property->type != TYPE(OBJECT)) {
        const double number = property->type == TYPE(INT) ? (double)as_int(value) : as_float(value);
        if (check_range(property->name, "it", number, property->low, property->high)) {
            *stored = *value;
        }
    } else if (check_class(property->name, value, property->details)) {
        Variant old = *stored;
        *stored = is_alive(value) ? variant_copy(value) : NOTHING;
        variant_free(&old);
    }
    retune(call->node);
    return NOTHING;
}

/* The hunter whose id is the first argument. Reports an error and returns NULL if there is none. */
static LwBody *named_hunter(const Call *call)
{
    const HunterId id = as_int(&call->arguments[0]);
    LwBody *hunter = horde_find(call->node->horde, id);
    if (!hunter) {
        report(call->name, "no hunter has the id %.0f; it may have been removed", (double)id);
    }
    return hunter;
}

static Variant spawn(const Call *call)
{
    Horde *horde = call->node->horde;
    const LwVec2 position = as_vector(&call->arguments[0]);
    HunterId id = -1;
    if (check_vector(call->name, "the position", position) &&
        check_range(call->name, "the number of hunters", horde->alive + 1, 0, MOST_HUNTERS)) {
        check_status(call->name, horde_spawn(horde, position, &id));
    }
    return variant_int(id);
}

static Variant remove_one(const Call *call)
{
    LwBody *hunter = named_hunter(call);
    if (hunter) {
        horde_remove(call->node->horde, hunter);
    }
    return NOTHING;
}

static Variant clear(const Call *call)
{
    Horde *horde = call->node->horde;
    for (int i = 1; i < horde->count; i++) {
        if (!horde->bodies[i].absent) {
            horde_remove(horde, &horde->bodies[i]);
        }
    }
    return NOTHING;
}

static Variant has(const Call *call)
{
    return variant_bool(horde_find(call->node->horde, as_int(&call->arguments[0])));
}

static Variant count(const Call *call)
{
    return variant_int(call->node->horde->alive);
}

static Variant position_of(const Call *call)
{
    const LwBody *hunter = named_hunter(call);
    return variant_vector(hunter ? hunter->position : lw_vec2(0, 0));
}

static Variant velocity_of(const Call *call)
{
    const LwBody *hunter = named_hunter(call);
    return variant_vector(hunter ? hunter->velocity : lw_vec2(0, 0));
}

static Variant knock(const Call *call)
{
    LwBody *hunter = named_hunter(call);
    const LwVec2 impulse = as_vector(&call->arguments[1]);
    if (hunter && check_vector(call->name, "the impulse", impulse)) {
        lw_body_impulse(hunter, impulse);
    }
    return NOTHING;
}

static Variant set_speed_scale(const Call *call)
{
    LwBody *hunter = named_hunter(call);
    const double scale = as_float(&call->arguments[1]);
    if (hunter && check_range(call->name, "the scale", scale, 0, 100)) {
        hunter->speed_scale = (float)scale;
    }
    return NOTHING;
}

static int64_t *id_at(const Variant *array, int index)
{
    return godot.packed_int64_array_operator_index(variant_value(array), index);
}

static Variant ids(const Call *call)
{
    const Horde *horde = call->node->horde;
    const Variant array = variant_array(TYPE(PACKED_INT64_ARRAY), horde->alive);
    for (int i = 1, written = 0; i < horde->count; i++) {
        if (!horde->bodies[i].absent) {
            *id_at(&array, written++) = horde->ids[i];
        }
    }
    return array;
}

static Variant ids_found(const Horde *horde, int found)
{
    const Variant array = variant_array(TYPE(PACKED_INT64_ARRAY), found);
    for (int i = 0; i < found; i++) {
        *id_at(&array, i) = horde->ids[horde->found[i].index];
    }
    return array;
}

static Variant in_circle(const Call *call)
{
    Horde *horde = call->node->horde;
    const LwVec2 centre = as_vector(&call->arguments[0]);
    const double radius = as_float(&call->arguments[1]);
    const bool fits = check_vector(call->name, "the centre", centre) &&
                      check_range(call->name, "the radius", radius, 0, 1000 * FURTHEST);
    return ids_found(horde, fits ? horde_overlap(horde, centre, (float)radius) : 0);
}

static Variant touching(const Call *call)
{
    Horde *horde = call->node->horde;
    const LwBody *target = &horde->bodies[0];
    const float reach = horde->target.radius + TOUCHING;
    return ids_found(horde, target->absent ? 0 : horde_overlap(horde, target->position, reach));
}

static Variant cast(const Call *call)
{
    Horde *horde = call->node->horde;
    const LwVec2 from = as_vector(&call->arguments[0]);
    const LwVec2 to = as_vector(&call->arguments[1]);
    const double radius = as_float(&call->arguments[2]);
    Variant result = variant_empty(TYPE(DICTIONARY));
    if (!check_vector(call->name, "the start", from) || !check_vector(call->name, "the end", to) ||
        !check_range(call->name, "the radius", radius, 0, FURTHEST)) {
        return result;
    }
    const LwBodyHit hit = horde_cast(horde, from, to, (float)radius);
    if (hit.index != LW_NOTHING) {
        const LwVec2 stop = lw_add(from, lw_with_length(lw_sub(to, from), hit.distance));
        dictionary_put(&result, "id", variant_int(horde->ids[hit.index]));
        dictionary_put(&result, "distance", variant_float(hit.distance));
        dictionary_put(&result, "position", variant_vector(stop));
        dictionary_put(&result, "normal", variant_vector(hit.normal));
    }
    return result;
}

static Variant refresh(const Call *call)
{
    const Variant *runner = &call->node->runner;
    if (check_class(call->name, &call->arguments[0], "Node") && is_alive(runner)) {
        call_method(runner, "refresh", (Variant[]){variant_copy(&call->arguments[0])}, 1);
    }
    return NOTHING;
}

/* The rest are for the runner. */

/* One point is a circle, two are a wall, and more are a polygon. Gives its id, or 0. */
static Variant add_shape(const Call *call)
{
    const Variant size = call_method(&call->arguments[0], "size", NULL, 0);
    const int corners = (int)as_int(&size);
    const float radius = (float)as_float(&call->arguments[1]);
    int id = 0;
    if (check_range(call->name, "a shape's corners", corners, 1, LW_MAX_POLYGON_POINTS)) {
        const LwVec2 *points =
            godot.packed_vector2_array_operator_index_const(variant_value(call->arguments), 0);
        LwShape shape = corners == 1 ? lw_circle(points[0], radius) : lw_polygon(points, corners);
        shape = corners == 2 ? lw_wall(points[0], points[1], 2 * radius) : shape;
        const LwStatus status = lw_arena_add_shape(call->node->horde->arena, shape, &id);
        if (status != LW_OK) {
            report("level", "the shape at %g %g is left out: %s", points[0].x, points[0].y,
                   lw_status_text(status));
            id = 0;
        }
    }
    return variant_int(id);
}

static Variant remove_shape(const Call *call)
{
    const int id = (int)as_int(&call->arguments[0]);
    check_status(call->name, lw_arena_remove_shape(call->node->horde->arena, id));
    return NOTHING;
}

static Variant step(const Call *call)
{
    const LwVec2 target = as_vector(&call->arguments[0]);
    const float radius = (float)as_float(&call->arguments[1]);
    const float dt = (float)as_float(&call->arguments[2]);
    const bool fits = check_vector("target", "its position", target);
    check_status(call->name, horde_step(call->node->horde, fits ? target : lw_vec2(0, 0),
                                        fits ? radius : 0, dt));
    return NOTHING;
}

/* A MultiMesh's buffer for this many instances, with the hunters first, as they were a share of
 * the way through the last step. */
static Variant transforms(const Call *call)
{
    const int stride = 8; /* floats: two rows of x, y, z and the origin */
    const Horde *horde = call->node->horde;
    const int64_t instances = as_int(&call->arguments[0]);
    const float share = (float)as_float(&call->arguments[1]);
    if (!check_range(call->name, "the count", (double)instances, horde->alive, MOST_HUNTERS + 1) ||
        instances == 0) {
        return variant_empty(TYPE(PACKED_FLOAT32_ARRAY));
    }
    const int64_t turning = as_int(&call->node->properties[TURNING]);
    const Variant buffer = variant_array(TYPE(PACKED_FLOAT32_ARRAY), (int)instances * stride);
    float *row = godot.packed_float32_array_operator_index(variant_value(&buffer), 0);
    for (int i = 1; row && i < horde->count; i++) {
        const LwBody *body = &horde->bodies[i];
        if (body->absent) {
            continue;
        }
        const LwVec2 place = lw_lerp(horde->earlier[i], body->position, share);
        /* Face the intended direction: velocity in a packed crowd is mostly contact noise. */
        const LwVec2 aim = horde->minds[i].intent.way;
        const LwVec2 way = turning == UPRIGHT ? lw_vec2(1, 0) : lw_unit_or(aim, body->facing);
        const LwVec2 x_axis = turning == FLIP ? lw_vec2(way.x < 0 ? -1 : 1, 0) : way;
        row[0] = x_axis.x;
        row[1] = -x_axis.y;
        row[3] = place.x;
        row[4] = x_axis.y;
        row[5] = turning == FLIP ? 1 : x_axis.x;
        row[7] = place.y;
        row += stride;
    }
    return buffer;
}

/* clang-format off */
#define INTEGER(text) {.name = (text), .type = TYPE(INT)}
#define REAL(text) {.name = (text), .type = TYPE(FLOAT)}
#define VECTOR(text) {.name = (text), .type = TYPE(VECTOR2)}

const Method HORDE_METHODS[] = {
    {"spawn", spawn, TYPE(INT), .arguments = {VECTOR("position")}},
    {"remove", remove_one, TYPE(NIL), .arguments = {INTEGER("id")}},
    {"clear", clear, .result = TYPE(NIL)},
    {"has", has, TYPE(BOOL), .arguments = {INTEGER("id")}},
    {"count", count, .result = TYPE(INT)},
    {"ids", ids, .result = TYPE(PACKED_INT64_ARRAY)},
    {"position_of", position_of, TYPE(VECTOR2), .arguments = {INTEGER("id")}},
    {"velocity_of", velocity_of, TYPE(VECTOR2), .arguments = {INTEGER("id")}},
    {"knock", knock, TYPE(NIL), .arguments = {INTEGER("id"), VECTOR("impulse")}},
    {"set_speed_scale", set_speed_scale, TYPE(NIL), .arguments = {INTEGER("id"), REAL("scale")}},
    {"in_circle", in_circle, TYPE(PACKED_INT64_ARRAY), .arguments = {VECTOR("centre"), REAL("radius")}},
    {"touching", touching, .result = TYPE(PACKED_INT64_ARRAY)},
    {"cast", cast, TYPE(DICTIONARY), .arguments = {VECTOR("from"), VECTOR("to"), REAL("radius")}},
    {"refresh", refresh, TYPE(NIL), .arguments = {{"node", TYPE(OBJECT), .details = "Node"}}},
    {"_add_shape", add_shape, TYPE(INT), .arguments = {{.name = "points", .type = TYPE(PACKED_VECTOR2_ARRAY)}, REAL("radius")}},
    {"_remove_shape", remove_shape, TYPE(NIL), .arguments = {INTEGER("id")}},
    {"_step", step, TYPE(NIL), .arguments = {VECTOR("target"), REAL("radius"), REAL("delta")}},
    {"_transforms", transforms, TYPE(PACKED_FLOAT32_ARRAY), .arguments = {INTEGER("instances"), REAL("share")}},
    {0},
};
/* clang-format on */
