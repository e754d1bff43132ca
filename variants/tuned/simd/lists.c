#include "lists.h"

int pivots_for(int queens, int lines) {
    return queens >= 6 && lines >= 9;
}

// A pair saves a load for each placement, but its table must be filled. Two fit in the L1 cache.
static int pairs_for(int queens) {
    if (queens > MAX_DIGITS + 2)
        return queens - MAX_DIGITS;
    return queens >= 4 ? 2 : 0;
}

void list_build(const Task *task, List *list, const SmallBoard *board) {
    const int lines = board->columns->lines;
    list->board = *board;
    list->pivots = pivots_for(board->queens, lines);
    list->parts = list->pivots > 0 ? lines : 1;
    list->pairs = pairs_for(board->queens - list->pivots);
    list->digits = board->queens - list->pivots - list->pairs;
    Encoding encoding = {.by_first_queen = list->pivots > 0};
    for (int digit = 0, queen = list->pivots; digit < list->digits; digit++, queen++) {
        const bool is_pair = digit < list->pairs;
        for (int column = 0; column < lines; column++) {
            const uint64_t value = (uint64_t)column << 8 * digit;
            encoding.square[queen][column] = is_pair ? value * (uint64_t)lines : value;
            if (is_pair)
                encoding.square[queen + 1][column] = value;
        }
        queen += is_pair;
    }
    list->placements = placements_list(task, board, &encoding);
}

void list_free(List *list) {
    if (list->parts > 0)
        placements_free(&list->placements);
    list->parts = 0;
}
