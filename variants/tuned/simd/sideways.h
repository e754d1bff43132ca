// The side of a join that is tested in bulk: a small board on the even columns, turned sideways.
//
// Each placement is one bit, and each diagonal has a plane of such bits: those of the placements
// with a queen on it. Placements are packed by column set, and a byte never mixes two sets.
#ifndef NQUEENS_SIMD_SIDEWAYS_H
#define NQUEENS_SIMD_SIDEWAYS_H

#include "lists.h"

enum { STRIP = 128 }; // bytes of each plane that the kernel takes at a time

typedef struct {
    size_t plane_size; // bytes, a whole number of strips
    uint8_t *planes;   // 2N diagonals, then a plane of the bits that are in use
    uint16_t *set_of;  // each byte's column set
    size_t *start;     // each column set's first byte
} SidewaysPart;

// One part for each part of the list that it will meet.
typedef struct {
    int pivot_row;
    int parts; // 0 until it is built
    SidewaysPart part[MAX_LINES];
} Sideways;

static inline size_t planes_for(int n) {
    return 2 * (size_t)n + 1;
}

// Each placement as a word with a bit for each plane that it is in.
Placements sideways_placements(const Task *task, const SmallBoard *board);

// Writes 64 such words as eight bytes of each plane. It leaves them scrambled.
void sideways_turn(uint64_t words[64], uint8_t *to, size_t planes, size_t plane_size);

// Whether it was built for a list with the same pivots as this one.
bool sideways_fits(const Sideways *sideways, const List *list);
void sideways_build(const Task *task, Sideways *sideways, const SmallBoard *board,
                    const List *list);
void sideways_free(Sideways *sideways);

#endif
