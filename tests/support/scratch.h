/* A temporary folder, and programs run in it. */
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include <stdio.h>

#include "base/text.h"
#include "support/check.h"

typedef struct Scratch {
    char folder[64];
    char path[256]; /* the last answer of scratch_path */
    Text output;    /* of the last command, with its errors */
} Scratch;

static inline Scratch scratch_create(void)
{
    Scratch scratch = {.folder = "/tmp/leeway-test-XXXXXX"};
    require(mkdtemp(scratch.folder), "cannot make a temporary folder");
    return scratch;
}

static inline const char *scratch_path(Scratch *scratch, const char *name)
{
    snprintf(scratch->path, sizeof scratch->path, "%s/%s", scratch->folder, name);
    return scratch->path;
}

static inline void scratch_write(Scratch *scratch, const char *name, const char *text)
{
    FILE *file = fopen(scratch_path(scratch, name), "wb");
    require(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", scratch->path);
}

/* Runs a shell command in the folder, with $ROOT as the project's. Returns whether it passed. */
static inline bool scratch_try(Scratch *scratch, const char *command)
{
    Text line = {0};
    text_printf(&line, "ROOT=$PWD; cd %s && { %s; } 2>&1", scratch->folder, command);
    FILE *pipe = popen(line.chars, "r");
    require(pipe, "cannot start a shell");
    text_clear(&scratch->output);
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, pipe)) > 0;) {
        text_add_bytes(&scratch->output, block, (int)count);
    }
    text_free(&line);
    return pclose(pipe) == 0;
}

static inline void scratch_run(Scratch *scratch, const char *command)
{
    require(scratch_try(scratch, command), "%s failed:\n%.900s", command, scratch->output.chars);
}

static inline void scratch_need(Scratch *scratch, const char *tool)
{
    char command[128];
    snprintf(command, sizeof command, "command -v %s", tool);
    require(scratch_try(scratch, command), "%s is missing; scripts/setup --all installs it", tool);
}

static inline void scratch_destroy(Scratch *scratch)
{
    char command[128];
    snprintf(command, sizeof command, "rm -r %s", scratch->folder);
    scratch_run(scratch, command);
    text_free(&scratch->output);
}

#endif
