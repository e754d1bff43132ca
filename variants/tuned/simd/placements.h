// The squares of one row parity and one column parity make a small board, about N/2 square.
// This lists the ways to put a queen in each of some of its rows.
#ifndef NQUEENS_SIMD_PLACEMENTS_H
#define NQUEENS_SIMD_PLACEMENTS_H

#include "symmetry.h"

typedef struct {
    const Level *level;
    const Half *columns;
    int queens;
    int row[MAX_LINES]; // most central first
    bool dark;
    // For each square, the two diagonals through it. Those of one colour are numbered below 2N.
    uint8_t diagonal[MAX_LINES][MAX_LINES][2];
} SmallBoard;
_Static_assert(2 * MAX_N + 1 <= 64, "a word holds a bit for each diagonal, and one to spare");

// `light_rows` are the rows of that parity that light queens take. A dark board gets the others.
SmallBoard small_board(const Level *level, Parity rows, Parity columns, uint32_t light_rows);

static inline uint64_t diagonals_at(const SmallBoard *board, int queen, int column) {
    const uint8_t *diagonal = board->diagonal[queen][column];
    return UINT64_C(1) << diagonal[0] | UINT64_C(1) << diagonal[1];
}

// Keeps the 16 diagonals of each direction that lie nearest the centre, where queens clash most.
static inline uint32_t central_diagonals(const SmallBoard *board, uint64_t diagonals) {
    const int n = board->level->n;
    const int outer = n > 16 ? (n - 15) / 2 : 0;
    return (uint32_t)((diagonals >> outer & 0xffff) | diagonals >> (n + outer) << 16);
}

// How to write a placement down: as the sum of one number for each of its squares.
typedef struct {
    uint64_t square[MAX_LINES][MAX_LINES];
    bool by_first_queen; // repeat the groups for each column of the first queen
} Encoding;

// Placements in groups. Group g runs from start[g] up to start[g + 1].
typedef struct {
    uint64_t *placement;
    size_t *start;
} Placements;

// Groups by the light queens' column set, so that light and dark groups that fit share a number.
Placements placements_list(const Task *task, const SmallBoard *board, const Encoding *encoding);
void placements_free(Placements *placements);

#endif
