/* The folders that the system chooses. */
#include <stdlib.h>
#include <string.h>

#include <SDL.h>

#include "platform/files.h"

bool find_assets(Path *folder, Problem *problem)
{
    char *base = SDL_GetBasePath(); /* with links resolved */
    const char *chosen = getenv("LEEWAY_ASSETS");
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
                       "that holds scenes/playground.ini",
                       chosen ? "in" : "near", chosen || !base ? folder->text : base);
    }
    SDL_free(base);
    return found;
}

Path find_data_folder(void)
{
    char *preferred = SDL_GetPrefPath("", "leeway");
    Path folder = path_of("%s", preferred ? preferred : "");
    SDL_free(preferred);
    size_t length = strlen(folder.text);
    if (length > 1) {
        folder.text[length - 1] = '\0'; /* SDL ends it with a separator */
    }
    return folder;
}
