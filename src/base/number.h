/* Numbers as text. libc does the work, in the C locale, which the program never leaves. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/common.h"

typedef struct NumberText {
    char text[32];
} NumberText;

/* The shortest decimal that reads back to the same bits. */
NumberText number_text(float value);

/* With 0 to 6 decimals, for people. */
NumberText number_fixed(float value, int decimals);

/* A number of 0 or more, with thousands separators. */
NumberText number_grouped(int value);

/* Rounds to 1 to 9 significant digits. */
float number_rounded(float value, int digits);

typedef struct Number {
    float value;  /* correctly rounded; infinite when it is too large for a float */
    double exact; /* for whole numbers and range checks */
} Number;

/* Reads the whole of `text` as one finite number. A decimal comma is fine unless it could also
 * be a thousands separator. */
bool number_read(const char *text, Number *number, Problem *problem);

/* The same, within a range. `name` is what the message calls it. */
bool number_read_between(const char *text, const char *name, float low, float high, float *value,
                         Problem *problem);
bool number_read_whole(const char *text, const char *name, long long low, long long high,
                       long long *value, Problem *problem);
bool number_read_int(const char *text, const char *name, int low, int high, int *value,
                     Problem *problem);

bool number_check_range(float value, const char *name, float low, float high, Problem *problem);

#endif
