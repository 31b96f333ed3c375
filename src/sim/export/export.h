/* Writes a body's movement as source code for another engine, from the templates in
 * assets/export. It makes texts; the caller decides where they go. */
#ifndef SIM_EXPORT_EXPORT_H
#define SIM_EXPORT_EXPORT_H

#include <leeway/settings.h>

#include "base/words.h"

enum {
    MOST_EXPORT_FILES = 10,
    LONGEST_EXPORT_PREFIX = 40
};

typedef struct Export {
    int count;
    char names[MOST_EXPORT_FILES][2 * LONGEST_EXPORT_PREFIX]; /* within the export's folder */
    Text texts[MOST_EXPORT_FILES];
} Export;

/* godot, unity and c. */
Names export_targets(void);

/* For Unity. Zeroed, the classes are Player and Movement, and a unit is 50 px. */
typedef struct ExportStyle {
    const char *prefix; /* of the classes and their files */
    float pixels_per_unit;
} ExportStyle;

typedef struct Templates {
    const char *assets_folder; /* the one that holds export/ */
    bool (*read)(Text *text, const char *path, int limit, Problem *problem);
} Templates;

/* `target` is an index in export_targets. After a failure there is nothing to free. */
bool export_generate(Export *out, int target, const LwSettings *settings, const char *body_name,
                     ExportStyle style, Templates templates, Problem *problem);
void export_free(Export *files);

/* Lists in an empty text, with commas, what a body uses and that target leaves out. */
void export_name_omissions(Text *out, int target, const LwSettings *settings, bool has_chain);

#endif
