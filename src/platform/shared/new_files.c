/* Choosing and trying a place to write, which is the same on every system. */
#include <ctype.h>
#include <string.h>

#include "platform/files.h"

Path unused_path(const char *folder, const char *stem, const char *extension)
{
    for (int number = 1;; number++) {
        Path path = path_of("%s/%s-%d%s", folder, stem, number, extension);
        if (!path_exists(path.text)) {
            return path;
        }
    }
}

bool check_writable(const char *path, Problem *problem)
{
    return write_atomically(path, NULL, 0, problem);
}

Phrase file_stem(const char *name)
{
    const int longest = 48;
    Phrase stem;
    string_copy(stem.text, longest, name);
    for (char *letter = stem.text; *letter; letter++) {
        if (!isalnum((unsigned char)*letter) && !(*letter & 0x80)) {
            *letter = letter == stem.text ? '_' : '-';
        }
    }
    /* Saving ship-1 again makes ship-2, and not ship-1-1. */
    char *dash = strrchr(stem.text, '-');
    if (dash && dash[1] && strspn(dash + 1, "0123456789") == strlen(dash + 1)) {
        *dash = '\0';
    }
    return stem;
}

Path write_for_user(const UserFolders *folders, const char *stem, const char *extension,
                    const Text *text, Problem *problem)
{
    problem_format(problem, "there is no folder for it");
    for (int i = 0; i < LENGTH_OF(folders->folders); i++) {
        const Path path = unused_path(folders->folders[i].text, stem, extension);
        if (path_exists(folders->folders[i].text) &&
            write_atomically(path.text, text->chars, text->length, problem)) {
            return path;
        }
    }
    return (Path){""};
}
