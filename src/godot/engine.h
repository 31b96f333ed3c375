/* The part of Godot's extension interface that the add-on uses, in terms of Variants. */
#ifndef GODOT_ENGINE_H
#define GODOT_ENGINE_H

#include <gdextension_interface.h>
#include <leeway/vec2.h>

/* Opaque storage of the size that Godot uses with 32-bit reals. Each may be moved with memcpy, and
 * zeroed is empty. The caller frees a returned one, unless it holds only a number or a vector. */
typedef struct Variant {
    uint64_t opaque[3];
} Variant;

typedef struct Name {
    void *opaque;
} Name;

typedef struct String {
    void *opaque;
} String;

typedef GDExtensionVariantType Type;
#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

/* Each function's type name, less the prefix GDExtensionInterface, and its lookup name. */
#define ENGINE_FUNCTIONS(X)                                                             \
    X(ClassdbConstructObject2, classdb_construct_object2)                               \
    X(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)                \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)     \
    X(ClassdbRegisterExtensionClassProperty, classdb_register_extension_class_property) \
    X(ClassdbRegisterExtensionClassSignal, classdb_register_extension_class_signal)     \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)              \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor)                 \
    X(GetVariantToTypeConstructor, get_variant_to_type_constructor)                     \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)                    \
    X(GlobalGetSingleton, global_get_singleton)                                         \
    X(ObjectGetInstanceFromId, object_get_instance_from_id)                             \
    X(ObjectSetInstance, object_set_instance)                                           \
    X(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index)             \
    X(PackedInt64ArrayOperatorIndex, packed_int64_array_operator_index)                 \
    X(PackedVector2ArrayOperatorIndexConst, packed_vector2_array_operator_index_const)  \
    X(PrintError, print_error)                                                          \
    X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                      \
    X(StringNewWithUtf8Chars, string_new_with_utf8_chars)                               \
    X(VariantBooleanize, variant_booleanize)                                            \
    X(VariantCall, variant_call)                                                        \
    X(VariantCanConvertStrict, variant_can_convert_strict)                              \
    X(VariantConstruct, variant_construct)                                              \
    X(VariantDestroy, variant_destroy)                                                  \
    X(VariantGetObjectInstanceId, variant_get_object_instance_id)                       \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor)                              \
    X(VariantGetType, variant_get_type)                                                 \
    X(VariantNewCopy, variant_new_copy)                                                 \
    X(VariantSet, variant_set)

typedef struct Engine {
#define DECLARE(type, name) GDExtensionInterface##type name;
    ENGINE_FUNCTIONS(DECLARE)
#undef DECLARE
} Engine;

extern Engine godot;

/* False if this Godot lacks any of them. */
bool engine_load(GDExtensionInterfaceGetProcAddress find);

/* Shows in Godot's debugger, as an error of this method or property. */
void report(const char *where, const char *format, ...) __attribute__((format(printf, 2, 3)));

Name name_of(const char *text);
String string_of(const char *text);
void name_free(Name *name);
void string_free(String *string);

Variant variant_of(Type type, const void *value);
Variant variant_bool(bool value);
Variant variant_int(int64_t value);
Variant variant_float(double value);
Variant variant_vector(LwVec2 value);
Variant variant_text(const char *text);
Variant variant_copy(const Variant *variant);
Variant variant_empty(Type type);
void variant_free(Variant *variant);

/* A packed array of this length. */
Variant variant_array(Type type, int count);

/* The value inside, of the Variant's own type. */
void *variant_value(const Variant *variant);
int64_t as_int(const Variant *variant);
double as_float(const Variant *variant);
LwVec2 as_vector(const Variant *variant);

/* Whether it holds an object that has not been freed. */
bool is_alive(const Variant *variant);

/* Both of these free the arguments. */
Variant call_method(const Variant *self, const char *method, Variant *arguments, int count);
void dictionary_put(Variant *dictionary, const char *key, Variant value);

#endif
