// The squares of the queens placed so far, each as row * N + column.
// It is kept sorted, so that the same queens placed in another order give the same stack.
#ifndef NQUEENS_QUEEN_STACK_H
#define NQUEENS_QUEEN_STACK_H

#include "probe.h"

typedef struct {
    int size;
    int *squares;
} Stack;

static inline int compare_squares(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

// Copy, append, sort. The caller frees the new stack's squares.
static inline Stack stack_with(const Task *task, Stack stack, int square) {
    const size_t size = (size_t)stack.size;
    const Stack copy = {stack.size + 1, allocated(task, malloc((size + 1) * sizeof(int)))};
    if (size > 0)
        copy_bytes(task, copy.squares, stack.squares, size * sizeof(int));
    copy.squares[size] = square;
    qsort(copy.squares, size + 1, sizeof(int), compare_squares);
    return copy;
}

static inline bool stack_holds(Stack stack, int square) {
    for (int i = 0; i < stack.size; i++)
        if (stack.squares[i] == square)
            return true;
    return false;
}

#endif
