#include "godot/engine.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    MOST_CALL_ARGUMENTS = 3
};

Engine godot;

bool engine_load(GDExtensionInterfaceGetProcAddress find)
{
    bool complete = true;
#define LOAD(type, name)                                                  \
    godot.name = (GDExtensionInterface##type)(void (*)(void))find(#name); \
    complete = complete && godot.name;
    ENGINE_FUNCTIONS(LOAD)
#undef LOAD
    return complete;
}

void report(const char *where, const char *format, ...)
{
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    char text[512];
    snprintf(text, sizeof text, "LeewayHorde.%s: %s", where, cause);
    godot.print_error(text, where, "addons/leeway", 0, false);
}

Name name_of(const char *text)
{
    Name name;
    godot.string_name_new_with_utf8_chars(&name, text);
    return name;
}

String string_of(const char *text)
{
    String string;
    godot.string_new_with_utf8_chars(&string, text);
    return string;
}

void name_free(Name *name)
{
    godot.variant_get_ptr_destructor(TYPE(STRING_NAME))(name);
}

void string_free(String *string)
{
    godot.variant_get_ptr_destructor(TYPE(STRING))(string);
}

Variant variant_of(Type type, const void *value)
{
    Variant variant;
    godot.get_variant_from_type_constructor(type)(&variant, (void *)value);
    return variant;
}

Variant variant_bool(bool value)
{
    return variant_of(TYPE(BOOL), &(GDExtensionBool){value});
}

Variant variant_int(int64_t value)
{
    return variant_of(TYPE(INT), &value);
}

Variant variant_float(double value)
{
    return variant_of(TYPE(FLOAT), &value);
}

Variant variant_vector(LwVec2 value)
{
    return variant_of(TYPE(VECTOR2), &value);
}

Variant variant_text(const char *text)
{
    String string = string_of(text);
    const Variant variant = variant_of(TYPE(STRING), &string);
    string_free(&string);
    return variant;
}

Variant variant_copy(const Variant *variant)
{
    Variant copy;
    godot.variant_new_copy(&copy, variant);
    return copy;
}

Variant variant_empty(Type type)
{
    Variant variant = {0};
    godot.variant_construct(type, &variant, NULL, 0, &(GDExtensionCallError){0});
    return variant;
}

void variant_free(Variant *variant)
{
    godot.variant_destroy(variant);
    *variant = (Variant){0};
}

Variant variant_array(Type type, int count)
{
    const Variant array = variant_empty(type);
    call_method(&array, "resize", (Variant[]){variant_int(count)}, 1);
    return array;
}

void *variant_value(const Variant *variant)
{
    return godot.variant_get_ptr_internal_getter(godot.variant_get_type(variant))((void *)variant);
}

int64_t as_int(const Variant *variant)
{
    return *(const int64_t *)variant_value(variant);
}

double as_float(const Variant *variant)
{
    return *(const double *)variant_value(variant);
}

LwVec2 as_vector(const Variant *variant)
{
    return *(const LwVec2 *)variant_value(variant);
}

bool is_alive(const Variant *variant)
{
    return godot.variant_get_type(variant) == TYPE(OBJECT) &&
           godot.object_get_instance_from_id(godot.variant_get_object_instance_id(variant));
}

Variant call_method(const Variant *self, const char *method, Variant *arguments, int count)
{
    GDExtensionConstVariantPtr pointers[MOST_CALL_ARGUMENTS] = {0};
    for (int i = 0; i < count; i++) {
        pointers[i] = &arguments[i];
    }
    Name name = name_of(method);
    Variant result = {0};
    godot.variant_call((void *)self, &name, pointers, count, &result, &(GDExtensionCallError){0});
    name_free(&name);
    for (int i = 0; i < count; i++) {
        variant_free(&arguments[i]);
    }
    return result;
}

void dictionary_put(Variant *dictionary, const char *key, Variant value)
{
    Variant text = variant_text(key);
    godot.variant_set(dictionary, &text, &value, &(GDExtensionBool){0});
    variant_free(&text);
    variant_free(&value);
}
