/* A level as one layer of numbers. */
#ifndef MAPS_CSV_H
#define MAPS_CSV_H

#include "sim/scene/scene.h"

/* The problem starts with FILE:LINE. (csv.c) */
bool read_csv(Tiles *tiles, const Text *bytes, const TileSource *source, MapSummary *summary,
              Problem *problem);

/* csv_values.c */

/* Tiled writes a flipped tile with high bits set. */
int32_t unflipped(long long value);

/* Makes each tile solid or open, as `open` says or else as is usual, and lists the values. */
void choose_open_values(Tiles *tiles, const int32_t *values, const char *open, MapSummary *summary);
void write_open_values(const MapSummary *summary, Text *out);

#endif
