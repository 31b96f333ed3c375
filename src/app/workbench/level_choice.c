/* What the Level page changes: which layers of a map are solid, and which of its levels is open. */
#include <stdlib.h>

#include "app/workbench/workbench.h"
#include "maps/maps.h"

static KeptChoice choice_so_far(const Workbench *workbench)
{
    const KeptChoice *kept = &workbench->work.piece.header.kept;
    const uint64_t over = workbench_source(workbench)->map->own_choice;
    return kept->over == over ? *kept : (KeptChoice){.over = over};
}

void workbench_turn_switch(Workbench *workbench, int index)
{
    MapSummary *map = duplicate(workbench_source(workbench)->map, 1, sizeof *map);
    const bool solid = !map->switches[index].solid;
    for (int i = index; i < map->switch_count; i++) {
        if (i == index || map->switches[i].follows == index) {
            map->switches[i].solid = solid;
        }
    }
    KeptChoice kept = choice_so_far(workbench);
    if (summary_choice(map, &kept.choice)) {
        workbench_reopen_as_chosen(workbench, kept,
                                   session_world(workbench->session)->state.players[0].hands_on);
    } else {
        messages_warn(workbench->messages, "That is more layers than a choice can name. In the "
                                           "map, give those that block a group.");
    }
    free(map);
}

void workbench_choose_level(Workbench *workbench, int index)
{
    KeptChoice kept = choice_so_far(workbench);
    string_copy(kept.choice.level, sizeof kept.choice.level,
                workbench_source(workbench)->map->levels[index]);
    workbench_reopen_as_chosen(workbench, kept, false);
}
