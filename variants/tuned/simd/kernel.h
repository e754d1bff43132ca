// What each instruction set provides. kernel_template.h is the one body behind all of them.
#ifndef NQUEENS_SIMD_KERNEL_H
#define NQUEENS_SIMD_KERNEL_H

#include "sideways.h"

enum { BLOCK = 16 }; // odd column sets that are tallied together

typedef uint16_t Cells[BLOCK];

// How many placements one colour has on given rows, for each choice of columns.
// The count for sets (even, odd) is cells[odd / BLOCK * stride + even][odd % BLOCK].
typedef struct {
    int even_sets; // only the first so many are wanted
    int odd_sets;
    int stride;
    Cells *cells;
} Tally;

typedef struct {
    // Tallies each pair of placements that share no diagonal. False if a cell grew too large.
    bool (*join)(const Sideways *sideways, const List *list, const Tally *tally);
    // Sums light x dark x weight over `count` even sets, and leaves the cells at zero.
    void (*multiply)(Cells *light, Cells *dark, const Set *even, int count, uint64_t sums[BLOCK]);
} Kernel;

extern const Kernel scalar_kernel, neon_kernel, avx2_kernel, avx512_kernel;

// NULL if this build or this CPU lacks the instruction set.
const Kernel *kernel_for(Isa isa);

#endif
