/* Writes a body's movement as source code for another engine, from the templates in
 * assets/export. It makes texts; the caller decides where they go. */
#ifndef SIM_TUNING_EXPORT_H
#define SIM_TUNING_EXPORT_H

#include <leeway/settings.h>

#include "base/words.h"

enum {
    MOST_EXPORT_FILES = 4
};

typedef struct Export {
    int count;
    const char *names[MOST_EXPORT_FILES]; /* file names, with no folder */
    Text texts[MOST_EXPORT_FILES];
} Export;

/* godot, unity and c. */
Names export_targets(void);

typedef struct Templates {
    const char *assets_folder; /* the one that holds export/ */
    bool (*read)(Text *text, const char *path, int limit, Problem *problem);
} Templates;

/* `target` is an index in export_targets. After a failure there is nothing to free. */
bool export_generate(Export *out, int target, const LwSettings *settings, const char *body_name,
                     Templates templates, Problem *problem);
void export_free(Export *files);

#endif
