/* The open regions of a grid, and which of them is the inside of a level. */
#ifndef SIM_SCENE_REGIONS_H
#define SIM_SCENE_REGIONS_H

#include "sim/scene/level.h"

static inline bool is_on_rim(int columns, int rows, int cell)
{
    return cell < columns || cell >= columns * (rows - 1) || cell % columns == 0 ||
           cell % columns == columns - 1;
}

/* Adds to `order` the cells that join `first` and are not `closed`, and closes them. Returns how
 * many. */
int flood_region(const Tiles *grid, uint8_t *closed, int *order, int first);

/* The open tiles from which there is no way to the grid's edge. */
int count_enclosed(const Tiles *grid);

/* The cell nearest to `middle` in the region with the most `floor`, which may be NULL for all that
 * is open. A margin round the walls counts for little. -1 if nothing is open. */
int find_inside(const Tiles *grid, const uint8_t *floor, LwVec2 middle);

static inline LwVec2 cell_middle(const Tiles *grid, int cell)
{
    return lw_add(tile_corner(grid, cell % grid->columns, cell / grid->columns),
                  lw_vec2(grid->size / 2, grid->size / 2));
}

#endif
