/* Small things that every layer above the library uses. */
#ifndef BASE_COMMON_H
#define BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#if defined(__clang__) || (defined(__GNUC__) && !defined(_WIN32))
#define PRINTF_LIKE(format_place) __attribute__((format(printf, format_place, (format_place) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_place) \
    __attribute__((format(gnu_printf, format_place, (format_place) + 1)))
#else
#define PRINTF_LIKE(format_place)
#endif

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

/* Says what failed and exits with status 1. For failures that leave no way to go on. */
_Noreturn void give_up(const char *reason);

/* Gives up if what was just allocated is NULL, and otherwise returns it. */
void *require_memory(void *pointer);

/* Zeroed memory. These give up when there is none, so they never return NULL. */
void *allocate(int count, size_t size);
void *reallocate(void *items, int count, size_t size);

/* Returns `items`, moved if need be, with room for `needed` of them. */
void *grow(void *items, int *capacity, int needed, size_t size);

/* New memory that holds the same items. */
void *duplicate(const void *items, int count, size_t size);

/* FNV-1a. Start from FIRST_HASH, or go on from an earlier result. Files store these. */
#define FIRST_HASH UINT64_C(0xCBF29CE484222325)
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* Why something failed, as a sentence for a person. */
typedef struct Problem {
    char text[1024];
} Problem;

void problem_format(Problem *problem, const char *format, ...) PRINTF_LIKE(2);

/* Sets the text and is false, so that a caller can `return fail_with(...)`. */
#define fail_with(...) (problem_format(__VA_ARGS__), false)

#endif
