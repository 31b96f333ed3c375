/* What the harnesses share. libFuzzer calls each, and so does seeded_run.c. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <string.h>

#include "base/encoding.h"
#include "support/headless.h"

/* Returns 0, as libFuzzer asks. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Counts the inputs that a reader took, so that a run which tried nothing does not pass. */
extern int accepted_inputs;

/* Makes one change, which may borrow a line from `other`. */
void mutate(Text *text, const Text *other, LwRandom *random);

/* As the store decodes a file. */
static inline Text decoded(const uint8_t *bytes, size_t size)
{
    Text text = {0};
    decode_text((const char *)bytes, (int)size, &text);
    return text;
}

static inline void insist_names_file(const Problem *problem)
{
    insist(strncmp(problem->text, "fuzz.ini:", strlen("fuzz.ini:")) == 0,
           "a refusal does not name the file: %s", problem->text);
}

static inline void insist_same_text_and_free(Text *first, Text *second)
{
    insist(strcmp(first->chars, second->chars) == 0, "written as:\n%s\nand then as:\n%s",
           first->chars, second->chars);
    text_free(first);
    text_free(second);
}

#endif
