#include "platform/font_files.h"

#include <fontconfig/fontconfig.h>

FontFile find_font(uint32_t codepoint, bool bold)
{
    Phrase request = phrase("Inter,DejaVu Sans,sans-serif:%s:outline:color=false:charset=%x",
                            bold ? "bold" : "medium", (unsigned)codepoint);
    FcPattern *wanted = FcNameParse((const FcChar8 *)request.text);
    FcConfigSubstitute(NULL, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultNoMatch;
    FcPattern *found = FcFontMatch(NULL, wanted, &result);
    FontFile font = {0};
    FcChar8 *path = NULL;
    if (found && FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch) {
        font.path = path_of("%s", (const char *)path);
        FcPatternGetInteger(found, FC_INDEX, 0, &font.index);
    }
    FcPatternDestroy(found);
    FcPatternDestroy(wanted);
    return font;
}
