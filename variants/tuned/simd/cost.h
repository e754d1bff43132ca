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

// The placements in so many column sets.
uint64_t placements_in(Size size, int sets);

// The colour, if any, with so many queens that finding its pairs is quicker than counting them.
Shade sparse_color(const Level *level);

// About the nanoseconds that one dense join takes.
uint64_t join_cost(const Level *level, Size sideways, Size listed, int even_sets, int odd_sets);

// The same for a sparse join of so many placements, on light rows of about this energy.
uint64_t sieve_cost(const Level *level, uint64_t clustered, uint64_t listed, int energy);

// The same for building a small board on columns of this parity, to be turned or listed.
uint64_t build_cost(const Level *level, Size size, Parity columns, bool is_turned);

// About the bytes that a small board takes when turned sideways to meet this list, as a list, and
// in clusters.
uint64_t sideways_bytes(const Level *level, Size sideways, Size listed);
uint64_t list_bytes(const Level *level, Size listed);
uint64_t clusters_bytes(const Level *level, Size size, Parity columns);

#endif
