#include "platform/font_files.h"

#include <stdlib.h>

/* Those that start with ~ are in the user's home. */
static const char *const FOLDERS[] = {
    "/usr/share/fonts/opentype/inter",
    "/usr/share/fonts/truetype/inter",
    "/usr/share/fonts/inter",
    "/usr/share/fonts/rsms-inter-fonts",
    "/usr/share/fonts/truetype/dejavu",
    "/usr/share/fonts/dejavu-sans-fonts",
    "/usr/share/fonts/truetype/liberation",
    "/usr/share/fonts/liberation-sans-fonts",
    "/usr/share/fonts/liberation",
    "/usr/share/fonts/truetype/noto",
    "/usr/share/fonts/opentype/noto",
    "/usr/share/fonts/google-noto",
    "/usr/share/fonts/noto",
    "/usr/share/fonts/noto-cjk",
    "/usr/share/fonts/truetype/droid",
    "/usr/share/fonts/TTF",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "/System/Library/Fonts/Supplemental",
    "C:/Windows/Fonts",
};

/* Regular, then bold. */
static const char *const FAMILIES[][2] = {
    {"Inter-Medium.otf", "Inter-Bold.otf"},
    {"Inter-Medium.ttf", "Inter-Bold.ttf"},
    {"InterVariable.ttf", "InterVariable.ttf"},
    {"Inter.ttc", "Inter.ttc"},
    {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf"},
    {"LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"},
    {"NotoSans-Regular.ttf", "NotoSans-Bold.ttf"},
    {"Arial.ttf", "Arial Bold.ttf"},
    {"Helvetica.ttc", "Helvetica.ttc"},
    {"segoeui.ttf", "segoeuib.ttf"},
};

static const char *const FALLBACKS[FALLBACK_FONTS] = {
    "DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf", "Arial Unicode.ttf",
    "msyh.ttc",
};

static Path find_file(const char *name)
{
    const char *home = getenv("HOME");
    for (int i = 0; i < LENGTH_OF(FOLDERS); i++) {
        bool at_home = FOLDERS[i][0] == '~' && home;
        Path path = path_of("%s%s/%s", at_home ? home : "", FOLDERS[i] + at_home, name);
        if (is_file(path.text)) {
            return path;
        }
    }
    return (Path){""};
}

Path find_font(bool bold)
{
    Path path = {""};
    for (int i = 0; i < LENGTH_OF(FAMILIES) && !path.text[0]; i++) {
        path = find_file(FAMILIES[i][bold]);
    }
    return path;
}

Path find_fallback_font(int index)
{
    return find_file(FALLBACKS[index]);
}
