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

static void build(const Task *task, List *list, const SmallBoard *board, int pivots, int pairs) {
    const int lines = board->columns->lines;
    *list = (List){.board = *board, .pivots = pivots, .pairs = pairs};
    list->parts = list->pivots > 0 ? lines : 1;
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

void list_build(const Task *task, List *list, const SmallBoard *board) {
    const int pivots = pivots_for(board->queens, board->columns->lines);
    build(task, list, board, pivots, pairs_for(board->queens - pivots));
}

// Read from the digits, which is quicker than a second search.
static void find_central(const Task *task, List *list) {
    const SmallBoard *board = &list->board;
    const int lines = board->columns->lines;
    const size_t count = list->placements.start[board->columns->sets];
    uint32_t *central = list->central = allocated(task, calloc(count + 1, sizeof(uint32_t)));
    for (int digit = 0, queen = 0; digit < list->digits; digit++, queen++) {
        const bool is_pair = digit < list->pairs;
        uint32_t of_value[MAX_LINES * MAX_LINES];
        for (int first = 0; first < (is_pair ? lines : 1); first++)
            for (int last = 0; last < lines; last++)
                of_value[first * lines + last] =
                    central_diagonals(board, (is_pair ? diagonals_at(board, queen, first) : 0) |
                                                 diagonals_at(board, queen + is_pair, last));
        for (size_t i = 0; i < count; i++)
            central[i] |= of_value[list->placements.placement[i] >> 8 * digit & 255];
        queen += is_pair;
    }
}

void list_build_paired(const Task *task, List *list, const SmallBoard *board) {
    build(task, list, board, 0, board->queens / 2);
    find_central(task, list);
}

void list_free(List *list) {
    placements_free(&list->placements);
    free(list->central);
    *list = (List){0};
}
