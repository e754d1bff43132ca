// A rough model of time and memory, to cut the work evenly before any of it is done.
// It uses whole numbers only: shards must come out the same on every machine.
#ifndef NQUEENS_SIMD_COST_H
#define NQUEENS_SIMD_COST_H

#include "placements.h"

typedef struct {
    int queens;
    uint64_t per_set; // expected placements for each column set, in 256ths
} Size;

Size expected_size(const SmallBoard *board);

// About the nanoseconds that one join takes.
uint64_t join_cost(const Level *level, Size sideways, Size listed, int even_sets, int odd_sets);

// The same for building the two small boards on one set of rows.
uint64_t build_cost(const Level *level, Size sideways, Size listed);

// About the bytes that a small board takes when turned sideways to meet this list, and as a list.
uint64_t sideways_bytes(const Level *level, Size sideways, Size listed);
uint64_t list_bytes(const Level *level, Size listed);

#endif
