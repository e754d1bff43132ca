// How many placements one colour has on given rows, for each choice of columns.
//
// Cells have 16 bits, so that one instruction adds to sixteen of them. On the largest boards a
// cell can outgrow that; it is then carried to a wide cell of its own.
#ifndef NQUEENS_TALLY_H
#define NQUEENS_TALLY_H

#include "symmetry.h"

enum { BLOCK = 16 }; // odd column sets that are tallied together

typedef uint16_t Cells[BLOCK];
typedef uint64_t WideCells[BLOCK];

// The count for sets (even, odd) is at [odd / BLOCK * stride + even][odd % BLOCK], in `cells` and
// `carried` together.
typedef struct {
    int even_sets; // only the first so many are wanted
    int odd_sets;
    int stride;
    Cells *cells;
    WideCells *carried;
    bool has_carried;
} Tally;

Tally tally_new(const Task *task, const Level *level);
void tally_free(Tally *tally);

// Moves the block of cells that starts at `first` to the wide ones.
void tally_carry(Tally *tally, int first);

// As Kernel's multiply(), from place `first`, for tallies with something carried.
void tally_multiply_wide(Tally *light, Tally *dark, int first, const Set *even, int count,
                         uint64_t sums[BLOCK]);

#endif
