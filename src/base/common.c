#include "base/common.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void give_up(const char *reason)
{
    fprintf(stderr, "leeway: %s\n", reason);
    exit(1);
}

void *require_memory(void *pointer)
{
    if (!pointer) {
        give_up("out of memory");
    }
    return pointer;
}

void *allocate(int count, size_t size)
{
    return require_memory(calloc(max_int(count, 1), size));
}

void *reallocate(void *items, int count, size_t size)
{
    return require_memory(realloc(items, (size_t)max_int(count, 1) * size));
}

void *grow(void *items, int *capacity, int needed, size_t size)
{
    if (items && needed <= *capacity) {
        return items;
    }
    *capacity = max_int(needed + needed / 2, 16);
    return reallocate(items, *capacity, size);
}

void problem_format(Problem *problem, const char *format, ...)
{
    Problem next; /* an argument may be the old text */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.text, sizeof next.text, format, arguments);
    va_end(arguments);
    *problem = next;
}

void *duplicate(const void *items, int count, size_t size)
{
    void *copy = reallocate(NULL, count, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3u;
    }
    return hash;
}
