// One column for each row filled so far, like a C++ std::vector<int> that is passed by value.
#ifndef NQUEENS_COLUMN_VECTOR_H
#define NQUEENS_COLUMN_VECTOR_H

#include "probe.h"

typedef struct {
    int size;
    int *columns;
} Vector;

// What passing by value does at each call: allocate and copy. The caller frees the new columns.
static inline Vector vector_with(const Task *task, Vector vector, int column) {
    const size_t size = (size_t)vector.size;
    const Vector copy = {vector.size + 1, allocated(task, malloc((size + 1) * sizeof(int)))};
    if (size > 0)
        copy_bytes(task, copy.columns, vector.columns, size * sizeof(int));
    copy.columns[size] = column;
    return copy;
}

#endif
