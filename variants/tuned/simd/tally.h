// How many placements one colour has on given rows, for each choice of columns.
//
// Cells have 16 bits, so that one instruction adds to sixteen of them. On the largest boards a
// cell can outgrow that; it is then carried to a wide cell of its own.
#ifndef NQUEENS_TALLY_H
#define NQUEENS_TALLY_H

#include "symmetry.h"

enum {
    BLOCK = 16, // odd column sets that are tallied together
    FULL_CELL = 0x8000,
};

typedef uint16_t Cells[BLOCK];
typedef uint64_t WideCells[BLOCK];

// The count for sets (even, odd) is at [odd / BLOCK * stride + even][odd % BLOCK], in `cells` and
// `carried` together.
typedef struct {
    int even_sets; // only the first so many are wanted
    int odd_sets;
    int stride;
    size_t layer_size; // a sparse join has a layer of cells for each row set of its batch
    Cells *cells;
    WideCells *carried;
    bool has_carried;
} Tally;

Tally tally_new(const Task *task, const Level *level, int layers);
void tally_free(Tally *tally);

// A view of one layer, which shares the tally's memory.
Tally tally_layer(const Tally *tally, int layer);

// What a layer and a column set add to the number of a cell, counting from the very first.
static inline uint32_t tally_cell(const Tally *tally, int layer, Parity columns, int set) {
    const int within =
        columns == EVEN ? set * BLOCK : set / BLOCK * tally->stride * BLOCK + set % BLOCK;
    return (uint32_t)((size_t)layer * tally->layer_size * BLOCK + (size_t)within);
}

// Adds 1 to each of these cells.
void tally_add_ones(Tally *tally, const uint32_t cell[], size_t count);

// Moves the block of cells that starts at `first` to the wide ones.
void tally_carry(Tally *tally, int first);

// As Kernel's multiply(), from place `first`, for tallies with something carried.
void tally_multiply_wide(Tally *light, Tally *dark, int first, const Set *even, int count,
                         uint64_t sums[BLOCK]);

#endif
