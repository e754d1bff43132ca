// The side of a join that is read one placement at a time.
//
// For a dense join, a long list is cut into parts by the column of its first queen, the pivot. Each
// part then meets only those placements of the other side that the pivot does not attack, about a
// quarter of them.
#ifndef NQUEENS_SIMD_LISTS_H
#define NQUEENS_SIMD_LISTS_H

#include "placements.h"

enum { MAX_DIGITS = 8 };
_Static_assert(MAX_LINES *MAX_LINES <= UINT8_MAX + 1, "the columns of two queens share a byte");
_Static_assert(MAX_LINES <= 2 * MAX_DIGITS, "a placement must fit in its digits");

// A placement is a number with one byte a digit. The first `pairs` digits each hold the columns of
// two queens, as first * lines + second, and the rest hold one. The pivot has no digit.
typedef struct {
    SmallBoard board;
    int pivots; // 0 or 1
    int parts;  // 0 until it is built
    int pairs;
    int digits;
    Placements placements; // the groups of part 0, then those of part 1...
    uint32_t *central;     // for a sparse join, each placement's central_diagonals()
} List;

// 1 where the lists are long enough for a pivot to pay.
int pivots_for(int queens, int lines);

void list_build(const Task *task, List *list, const SmallBoard *board);
// For a sparse join: no pivot, and all the queens in pairs.
void list_build_paired(const Task *task, List *list, const SmallBoard *board);
void list_free(List *list);

#endif
