// A board as Python keeps it: a list of rows, each allocated on its own.
// A square is painted when a queen stands on it or attacks it.
#ifndef NQUEENS_PAINTED_BOARD_H
#define NQUEENS_PAINTED_BOARD_H

#include "probe.h"

typedef struct {
    int n;
    bool **painted; // painted[row][column]
} Board;

static inline Board board_new(const Task *task) {
    const size_t n = (size_t)task->columns;
    const Board board = {task->columns, allocated(task, calloc(n, sizeof(bool *)))};
    for (int row = 0; row < board.n; row++)
        board.painted[row] = allocated(task, calloc(n, sizeof(bool)));
    return board;
}

static inline Board board_deep_copy(const Task *task, Board board) {
    const size_t n = (size_t)board.n;
    const Board copy = {board.n, allocated(task, malloc(n * sizeof(bool *)))};
    for (int row = 0; row < board.n; row++) {
        copy.painted[row] = allocated(task, malloc(n * sizeof(bool)));
        copy_bytes(task, copy.painted[row], board.painted[row], n * sizeof(bool));
    }
    return copy;
}

static inline void board_paint(Board board, int row, int column) {
    static const int directions[8][2] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                         {0, 1},   {1, -1}, {1, 0},  {1, 1}};
    for (int d = 0; d < 8; d++) {
        int r = row;
        int c = column;
        while (r >= 0 && r < board.n && c >= 0 && c < board.n) {
            board.painted[r][c] = true;
            r += directions[d][0];
            c += directions[d][1];
        }
    }
}

static inline void board_free(Board board) {
    for (int row = 0; row < board.n; row++)
        free(board.painted[row]);
    free(board.painted);
}

#endif
