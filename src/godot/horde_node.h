/* LeewayHorde as scripts see it: its properties and methods, in tables that binding.c registers.
 * What has to do with the scene tree is in addon/horde_runner.gd, the script of a hidden child. */
#ifndef GODOT_HORDE_NODE_H
#define GODOT_HORDE_NODE_H

#include "godot/engine.h"

enum {
    MOST_ARGUMENTS = 3
};

typedef struct HordeNode HordeNode;

/* NULL when memory runs out. */
HordeNode *horde_node_create(GDExtensionObjectPtr object);
void horde_node_destroy(HordeNode *node);
void horde_node_enter_tree(HordeNode *node);

/* Godot's PropertyHint. */
typedef enum Hint {
    HINT_NONE = 0,
    HINT_RANGE = 1,
    HINT_ENUM = 2,
    HINT_PHYSICS_LAYERS = 8,
    HINT_RESOURCE = 17,
    HINT_NODE = 34
} Hint;

/* A property, an argument or a result. */
typedef struct Field {
    const char *name;
    Type type;
    Hint hint;
    const char *details;     /* the hint's text, which for an object is its class */
    double usual, low, high; /* of a property that is a number */
} Field;

enum {
    TARGET,
    LEVEL,
    COLLISION_MASK,
    RADIUS,
    MAX_SPEED,
    DRAG,
    KNOCK_TIME,
    TARGET_RADIUS,
    TEXTURE,
    TEXTURE_SCALE,
    TURNING,
    PROPERTY_COUNT
};

extern const Field HORDE_PROPERTIES[PROPERTY_COUNT];

typedef struct Call {
    HordeNode *node;
    const char *name;
    int property;                      /* of a getter or a setter */
    Variant arguments[MOST_ARGUMENTS]; /* of the types that it lists; an object may be null */
} Call;

typedef struct Method {
    const char *name;
    Variant (*run)(const Call *call);
    Type result;
    int property; /* as in Call */
    Field arguments[MOST_ARGUMENTS];
} Method;

/* The table ends at one with no name. */
extern const Method HORDE_METHODS[];

/* The getter and the setter of every property. */
Variant horde_node_get(const Call *call);
Variant horde_node_set(const Call *call);

#endif
