#include <stdlib.h>

#include "app/store/library.h"
#include "cli/commands.h"

/* One line each, starting with the name that opens it. */
bool command_list(Problem *problem)
{
    Shelf *shelf = allocate(1, sizeof *shelf);
    Text out = {0};
    bool ok = true;
    for (ShelfKind kind = 0; ok && kind < SHELF_COUNT; kind++) {
        ok = shelf_read(shelf, kind, problem);
        for (int i = 0; ok && i < shelf->count; i++) {
            const Entry *entry = &shelf->entries[i];
            text_printf(&out, "%-18s %-7s %s\n", entry->name, shelf_noun(kind), entry->about);
        }
    }
    ok = ok && print_and_free(&out, problem);
    text_free(&out);
    free(shelf);
    return ok;
}
