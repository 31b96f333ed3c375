/* Where the program is, and so its assets. */
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <stdlib.h>
#endif

#include <SDL.h>

#include "platform/files.h"
#include "platform/process.h"

#ifdef _WIN32 /* Explorer runs a program from within a zip, and leaves the rest of it packed */
static const char ADVICE[] = ". If the game came in a zip, extract all of it first";
#else
static const char ADVICE[] = "";
#endif

/* With links resolved, which on macOS SDL does not do. The caller frees it with SDL_free. */
static char *program_folder(void)
{
#ifdef __APPLE__
    Path given;
    Path resolved;
    uint32_t size = sizeof given.text;
    if (_NSGetExecutablePath(given.text, &size) == 0 && realpath(given.text, resolved.text)) {
        return SDL_strdup(
            path_of("%.*s", (int)(path_last_part(resolved.text) - resolved.text), resolved.text)
                .text);
    }
#endif
    return SDL_GetBasePath();
}

bool find_assets(Path *folder, Problem *problem)
{
    char *base = program_folder();
    const char *chosen = environment_value("LEEWAY_ASSETS");
    const char *const from_program[] = {"assets", LEEWAY_INSTALLED_ASSETS, "../assets"};
    bool found = false;
    for (int i = 0; i < LENGTH_OF(from_program) && !found; i++) {
        *folder =
            chosen ? path_of("%s", chosen) : path_of("%s%s", base ? base : "", from_program[i]);
        found = is_file(path_of("%s/scenes/playground.ini", folder->text).text);
    }
    if (!found) {
        problem_format(problem,
                       "cannot find Leeway's assets %s %s; set LEEWAY_ASSETS to the folder "
                       "that holds scenes/playground.ini%s",
                       chosen ? "in" : "near", chosen || !base ? folder->text : base, ADVICE);
    }
    SDL_free(base);
    return found;
}
