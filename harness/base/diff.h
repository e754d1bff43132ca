// Where two lists of lines differ.
#ifndef NQUEENS_DIFF_H
#define NQUEENS_DIFF_H

#include "base/words.h"

// These old lines gave way to these new ones. Lines count from 0, and an end is not included.
typedef struct {
    size_t old_first;
    size_t old_end;
    size_t new_first;
    size_t new_end;
} Change;

// Start with a change of {0}. Each call moves it on, and returns false when there are no more.
bool next_change(const Words *before, const Words *after, Change *change);

#endif
