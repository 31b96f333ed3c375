/* Reads and writes the scene format, which docs/scene-files.md describes. */
#ifndef SIM_SCENE_SCENE_FILE_H
#define SIM_SCENE_SCENE_FILE_H

#include "sim/scene/scene.h"

/* On failure the scene is empty and the problem reads FILE:LINE: what is wrong. */
bool scene_parse(Scene *scene, const char *bytes, int size, const char *file, Problem *problem);

typedef struct Assignments {
    const char *const *items;
    int count;
} Assignments;

/* The same, with those of the assignments that are tiles.KEY=VALUE as lines of [tiles]. */
bool scene_parse_with(Scene *scene, const char *bytes, int size, const char *file,
                      Assignments assignments, Problem *problem);
bool sets_tiles(const Scene *scene, const char *assignment);

/* Applies BODY.KEY=VALUE, or KEY=VALUE to the first body. A failure changes nothing. */
bool scene_override(Scene *scene, const char *assignment, Problem *problem);

/* Applies the plain keys in order, and then solves for the feel figures, which depend on them.
 * `warning` comes in empty, and says when two figures cannot both hold. */
bool scene_override_all(Scene *scene, const char *const *assignments, int count, Problem *warning,
                        Problem *problem);

/* Writes the scene so that it reads back to the same bits. */
void scene_write(const Scene *scene, Text *out);

/* The same a little at a time: the parts from 0 up, until it returns false. */
bool scene_write_part(const Scene *scene, int part, Text *out);

/* Writes one body's movement as a scene of its own. */
void tuning_write(const Tuning *tuning, const char *name, Text *out);

/* Whether the text of a scene file has a comment, which writing the scene again would lose. */
bool scene_text_has_comment(const char *text);

/* False when a scene that can be played says something that will have no effect. */
bool scene_has_no_warning(const Scene *scene, Problem *warning);

/* Puts back the default of each parameter that has no effect, as a change of mover leaves behind.
 * A file that the game saves would otherwise open with a warning. */
void group_forget_idle(Group *group);

#endif
