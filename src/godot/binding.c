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
static bool take_arguments(Call *call, const Field *fields, int wanted,
                           const GDExtensionConstVariantPtr *given, GDExtensionInt count,
                           GDExtensionCallError *error)
{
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
    Call call = {.node = node, .name = method->name};
    const Field *fields = method->arguments;
    if (take_arguments(&call, fields, argument_count(fields), given, count, error)) {
        *(Variant *)out = method->run(&call);
    }
    free_arguments(&call);
}

static void run_bare(void *data, void *node, const GDExtensionConstTypePtr *given,
                     GDExtensionTypePtr out)
{
    const Method *method = data;
    Call call = {.node = node, .name = method->name};
    for (int i = 0; i < argument_count(method->arguments); i++) {
        call.arguments[i] = variant_of(method->arguments[i].type, given[i]);
    }
    give_bare(method->run(&call), method->result, out);
    free_arguments(&call);
}

static void get(void *property, void *node, const GDExtensionConstVariantPtr *given,
                GDExtensionInt count, GDExtensionVariantPtr out, GDExtensionCallError *error)
{
    if (take_arguments(&(Call){0}, NULL, 0, given, count, error)) {
        *(Variant *)out = horde_node_get(node, property);
    }
}

static void get_bare(void *data, void *node, const GDExtensionConstTypePtr *given,
                     GDExtensionTypePtr out)
{
    (void)given;
    const Field *property = data;
    give_bare(horde_node_get(node, property), property->type, out);
}

static void set(void *property, void *node, const GDExtensionConstVariantPtr *given,
                GDExtensionInt count, GDExtensionVariantPtr out, GDExtensionCallError *error)
{
    (void)out;
    Call call = {0};
    if (take_arguments(&call, property, 1, given, count, error)) {
        horde_node_set(node, property, &call.arguments[0]);
    }
    free_arguments(&call);
}

static void set_bare(void *data, void *node, const GDExtensionConstTypePtr *given,
                     GDExtensionTypePtr out)
{
    (void)out;
    const Field *property = data;
    Variant value = variant_of(property->type, given[0]);
    horde_node_set(node, property, &value);
    variant_free(&value);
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

/* `info` has the callbacks and their data. */
static void register_method(const Registry *registry, const char *text, Field result,
                            const Field *arguments, int count, GDExtensionClassMethodInfo info)
{
    Description held[MOST_ARGUMENTS + 1];
    GDExtensionPropertyInfo described[MOST_ARGUMENTS + 1];
    GDExtensionClassMethodArgumentMetadata no_metadata[MOST_ARGUMENTS] = {0};
    bool has_object = false;
    for (int i = 0; i <= count; i++) {
        described[i] = describe(&held[i], i < count ? &arguments[i] : &result);
        has_object |= described[i].type == TYPE(OBJECT);
    }
    Name name = name_of(text);
    info.name = &name;
    /* A bare pointer to an object may dangle, and Godot gives a vararg method only Variants. */
    info.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL;
    info.method_flags |= has_object ? GDEXTENSION_METHOD_FLAG_VARARG : 0;
    info.has_return_value = result.type != TYPE(NIL);
    info.return_value_info = &described[count];
    info.argument_count = (uint32_t)count;
    info.arguments_info = described;
    info.arguments_metadata = no_metadata;
    godot.classdb_register_extension_class_method(registry->library, &registry->class_name, &info);
    name_free(&name);
    for (int i = 0; i <= count; i++) {
        description_free(&held[i]);
    }
}

static void register_property(const Registry *registry, const Field *property)
{
    char getter[64];
    char setter[64];
    snprintf(getter, sizeof getter, "get_%s", property->name);
    snprintf(setter, sizeof setter, "set_%s", property->name);
    register_method(registry, getter, *property, NULL, 0,
                    (GDExtensionClassMethodInfo){.method_userdata = (void *)property,
                                                 .call_func = get,
                                                 .ptrcall_func = get_bare});
    register_method(registry, setter, (Field){0}, property, 1,
                    (GDExtensionClassMethodInfo){.method_userdata = (void *)property,
                                                 .call_func = set,
                                                 .ptrcall_func = set_bare});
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
        register_method(&registry, method->name, (Field){.type = method->result}, method->arguments,
                        argument_count(method->arguments),
                        (GDExtensionClassMethodInfo){.method_userdata = (void *)method,
                                                     .call_func = run,
                                                     .ptrcall_func = run_bare});
    }
    for (const Field *property = HORDE_PROPERTIES; property->name; property++) {
        register_property(&registry, property);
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
