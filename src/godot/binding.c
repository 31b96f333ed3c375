/* The library's entry point. It registers LeewayHorde, and passes Godot's calls on to it. */
#include <stdio.h>

#include "godot/horde_node.h"

enum {
    NOTIFICATION_POSTINITIALIZE = 0,
    NOTIFICATION_ENTER_TREE = 10,
    USAGE_STORED_AND_EDITED = 6
};

static const char CLASS[] = "LeewayHorde";
static const char PARENT_CLASS[] = "Node2D";

/* Godot calls a method with Variants or, from typed code, with pointers to bare values. */

static int argument_count(const Field *arguments)
{
    int count = 0;
    while (count < MOST_ARGUMENTS && arguments[count].name) {
        count++;
    }
    return count;
}

/* Converts the arguments as Godot's own methods do, such as an int to a float. */
static bool take_arguments(Call *call, const Field *fields, const GDExtensionConstVariantPtr *given,
                           GDExtensionInt count, GDExtensionCallError *error)
{
    const int wanted = argument_count(fields);
    *error = (GDExtensionCallError){GDEXTENSION_CALL_OK, 0, wanted};
    if (count != wanted) {
        error->error = count < wanted ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                      : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
    }
    for (int i = 0; error->error == GDEXTENSION_CALL_OK && i < wanted; i++) {
        const Type type = fields[i].type;
        if (!godot.variant_can_convert_strict(godot.variant_get_type(given[i]), type)) {
            *error = (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, (int)type};
        } else if (type == TYPE(OBJECT)) {
            call->arguments[i] = variant_copy(given[i]);
        } else {
            godot.variant_construct(type, &call->arguments[i], &given[i], 1, error);
        }
    }
    return error->error == GDEXTENSION_CALL_OK;
}

static void free_arguments(Call *call)
{
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        variant_free(&call->arguments[i]);
    }
}

static void give_bare(Variant result, Type type, GDExtensionTypePtr out)
{
    if (type != TYPE(NIL)) {
        const GDExtensionPtrDestructor destruct = godot.variant_get_ptr_destructor(type);
        if (destruct) {
            destruct(out); /* it holds a value already, which the constructor would leak */
        }
        godot.get_variant_to_type_constructor(type)(out, &result);
    }
    variant_free(&result);
}

static void run(void *data, void *node, const GDExtensionConstVariantPtr *given,
                GDExtensionInt count, GDExtensionVariantPtr out, GDExtensionCallError *error)
{
    const Method *method = data;
    Call call = {.node = node, .name = method->name, .property = method->property};
    if (take_arguments(&call, method->arguments, given, count, error)) {
        *(Variant *)out = method->run(&call);
    }
    free_arguments(&call);
}

static void run_bare(void *data, void *node, const GDExtensionConstTypePtr *given,
                     GDExtensionTypePtr out)
{
    const Method *method = data;
    Call call = {.node = node, .name = method->name, .property = method->property};
    for (int i = 0; i < argument_count(method->arguments); i++) {
        call.arguments[i] = variant_of(method->arguments[i].type, given[i]);
    }
    give_bare(method->run(&call), method->result, out);
    free_arguments(&call);
}

/* Holds what a GDExtensionPropertyInfo points to. */
typedef struct Description {
    Name name;
    Name class_name;
    String details;
} Description;

static GDExtensionPropertyInfo describe(Description *held, const Field *field)
{
    *held = (Description){name_of(field->name ? field->name : ""),
                          name_of(field->type == TYPE(OBJECT) ? field->details : ""),
                          string_of(field->details ? field->details : "")};
    return (GDExtensionPropertyInfo){field->type, &held->name,    &held->class_name,
                                     field->hint, &held->details, USAGE_STORED_AND_EDITED};
}

static void description_free(Description *held)
{
    name_free(&held->name);
    name_free(&held->class_name);
    string_free(&held->details);
}

typedef struct Registry {
    GDExtensionClassLibraryPtr library;
    Name class_name;
} Registry;

static void register_method(const Registry *registry, const char *text, const Method *method,
                            Field result)
{
    const int count = argument_count(method->arguments);
    Description held[MOST_ARGUMENTS + 1];
    GDExtensionPropertyInfo described[MOST_ARGUMENTS + 1];
    GDExtensionClassMethodArgumentMetadata no_metadata[MOST_ARGUMENTS] = {0};
    bool has_object = false;
    for (int i = 0; i <= count; i++) {
        described[i] = describe(&held[i], i < count ? &method->arguments[i] : &result);
        has_object |= described[i].type == TYPE(OBJECT);
    }
    Name name = name_of(text);
    const GDExtensionClassMethodInfo info = {
        .name = &name,
        .method_userdata = (void *)method,
        .call_func = run,
        .ptrcall_func = run_bare,
        /* A bare pointer to an object may dangle, and Godot gives a vararg method only Variants. */
        .method_flags =
            GDEXTENSION_METHOD_FLAG_NORMAL | (has_object ? GDEXTENSION_METHOD_FLAG_VARARG : 0),
        .has_return_value = result.type != TYPE(NIL),
        .return_value_info = &described[count],
        .argument_count = (uint32_t)count,
        .arguments_info = described,
        .arguments_metadata = no_metadata,
    };
    godot.classdb_register_extension_class_method(registry->library, &registry->class_name, &info);
    name_free(&name);
    for (int i = 0; i <= count; i++) {
        description_free(&held[i]);
    }
}

static void register_property(const Registry *registry, int index)
{
    static Method getters[PROPERTY_COUNT]; /* Godot keeps pointers to these */
    static Method setters[PROPERTY_COUNT];
    const Field *property = &HORDE_PROPERTIES[index];
    getters[index] = (Method){property->name, horde_node_get, property->type, .property = index};
    setters[index] = (Method){property->name, horde_node_set, TYPE(NIL), index, {*property}};
    char getter[64];
    char setter[64];
    snprintf(getter, sizeof getter, "get_%s", property->name);
    snprintf(setter, sizeof setter, "set_%s", property->name);
    register_method(registry, getter, &getters[index], *property);
    register_method(registry, setter, &setters[index], (Field){0});
    Description held;
    const GDExtensionPropertyInfo info = describe(&held, property);
    Name names[] = {name_of(setter), name_of(getter)};
    godot.classdb_register_extension_class_property(registry->library, &registry->class_name, &info,
                                                    &names[0], &names[1]);
    name_free(&names[0]);
    name_free(&names[1]);
    description_free(&held);
}

static void register_signal(const Registry *registry, const char *text, Field argument)
{
    Description held;
    const GDExtensionPropertyInfo info = describe(&held, &argument);
    Name name = name_of(text);
    godot.classdb_register_extension_class_signal(registry->library, &registry->class_name, &name,
                                                  &info, 1);
    name_free(&name);
    description_free(&held);
}

static GDExtensionObjectPtr create(void *data, GDExtensionBool notifies)
{
    (void)data;
    Name names[] = {name_of(PARENT_CLASS), name_of(CLASS)};
    GDExtensionObjectPtr object = godot.classdb_construct_object2(&names[0]);
    HordeNode *node = horde_node_create(object);
    if (node) {
        godot.object_set_instance(object, &names[1], node);
    } else {
        report("new", "there is not enough memory, so this is a plain %s", PARENT_CLASS);
    }
    if (notifies) {
        const Variant self = variant_of(TYPE(OBJECT), &object);
        call_method(&self, "notification", (Variant[]){variant_int(NOTIFICATION_POSTINITIALIZE)},
                    1);
    }
    name_free(&names[0]);
    name_free(&names[1]);
    return object;
}

static void destroy(void *data, void *node)
{
    (void)data;
    horde_node_destroy(node);
}

static void notify(void *node, int32_t what, GDExtensionBool reversed)
{
    (void)reversed;
    if (what == NOTIFICATION_ENTER_TREE) {
        horde_node_enter_tree(node);
    }
}

static void initialise(void *library, GDExtensionInitializationLevel level)
{
    if (level != GDEXTENSION_INITIALIZATION_SCENE) {
        return;
    }
    Registry registry = {library, name_of(CLASS)};
    Name parent = name_of(PARENT_CLASS);
    const GDExtensionClassCreationInfo4 info = {.is_exposed = true,
                                                .is_runtime = true, /* the editor does not run it */
                                                .notification_func = notify,
                                                .create_instance_func = create,
                                                .free_instance_func = destroy};
    godot.classdb_register_extension_class4(library, &registry.class_name, &parent, &info);
    for (const Method *method = HORDE_METHODS; method->name; method++) {
        register_method(&registry, method->name, method, (Field){.type = method->result});
    }
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        register_property(&registry, i);
    }
    register_signal(&registry, "target_touched",
                    (Field){.name = "ids", .type = TYPE(PACKED_INT64_ARRAY)});
    name_free(&parent);
    name_free(&registry.class_name);
}

static void deinitialise(void *library, GDExtensionInitializationLevel level)
{
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        Name name = name_of(CLASS);
        godot.classdb_unregister_extension_class(library, &name);
        name_free(&name);
    }
}

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

EXPORTED GDExtensionBool leeway_start(GDExtensionInterfaceGetProcAddress find,
                                      GDExtensionClassLibraryPtr library,
                                      GDExtensionInitialization *initialisation)
{
    *initialisation = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, library,
                                                  initialise, deinitialise};
    return engine_load(find);
}
