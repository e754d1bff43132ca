// Part of probe.h: how a variant names its own variables, for `trace` and the player to draw.
#ifndef NQUEENS_PROBE_STATE_H
#define NQUEENS_PROBE_STATE_H

#include "variant.h"

// What each place in a variable stands for.
typedef enum {
    SHAPED_AS_PAINT,       // a square: true if it is attacked, at least in the empty rows
    SHAPED_AS_LIST,        // a queen, or a value of the sequence
    SHAPED_AS_NEXT_ROW,    // a square of the row below the queens
    SHAPED_AS_ROWS,        // a row that is still to be filled
    SHAPED_AS_COLUMNS,     // a column
    SHAPED_AS_SUMS,        // the diagonal row + column
    SHAPED_AS_DIFFERENCES, // the diagonal row - column + N; for bits, column - row + MAX_N
    SHAPED_AS_TALLY,       // a set of columns
} WatchedShape;

// Arrays are read at each step, so what is drawn is what the program holds then.
typedef struct {
    const char *name;
    WatchedShape shape;
    bool *const *rows;
    const void *flags; // of any whole type, and set unless they are 0
    size_t flag_size;
    size_t row_size;
    const int *numbers;
    int length;
    const uint32_t *tally;
    uint64_t bits; // if it is none of those
} WatchedVariable;

enum { MAX_WATCHED_VARIABLES = 6 };

// Those after the last have no name.
typedef struct {
    WatchedVariable variable[MAX_WATCHED_VARIABLES];
} WatchedState;

#define FLAGS_IN(array) .flags = (array), .flag_size = sizeof *(array)

// clang-format off
#define SHOW_PAINT(array)            {#array, SHAPED_AS_PAINT, .rows = (array)}
#define SHOW_GRID(array)             {#array, SHAPED_AS_PAINT, FLAGS_IN(*(array)), .row_size = sizeof *(array)}
#define SHOW_LIST(array, size)       {#array, SHAPED_AS_LIST, .numbers = (array), .length = (size)}
#define SHOW_COLUMN_FLAGS(array)     {#array, SHAPED_AS_COLUMNS, FLAGS_IN(array)}
#define SHOW_SUM_FLAGS(array)        {#array, SHAPED_AS_SUMS, FLAGS_IN(array)}
#define SHOW_DIFFERENCE_FLAGS(array) {#array, SHAPED_AS_DIFFERENCES, FLAGS_IN(array)}
#define SHOW_MASK(mask)              {#mask, SHAPED_AS_NEXT_ROW, .bits = (mask)}
#define SHOW_ROW_BITS(mask)          {#mask, SHAPED_AS_ROWS, .bits = (mask)}
#define SHOW_COLUMN_BITS(mask)       {#mask, SHAPED_AS_COLUMNS, .bits = (mask)}
#define SHOW_SUM_BITS(mask)          {#mask, SHAPED_AS_SUMS, .bits = (mask)}
#define SHOW_DIFFERENCE_BITS(mask)   {#mask, SHAPED_AS_DIFFERENCES, .bits = (mask)}
#define SHOW_TALLY(array)            {#array, SHAPED_AS_TALLY, .tally = (array)}
// clang-format on

#endif
