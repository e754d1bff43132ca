#include "problems/board_list.h"

#include "base/map.h"
#include "search/catalog.h"
#include "search/known.h"
#include "search/watch.h"

void add_board(BoardList *boards, const Queens *queens) {
    boards->item = grow(boards->item, boards->count, sizeof(Queens));
    boards->item[boards->count++] = *queens;
}

bool is_solution(const Queens *queens, int n) {
    int pair[2];
    return queens->count == n && !find_attack(queens, pair);
}

static uint64_t *times_seen(Map *seen, const Queens *solution) {
    char key[MAX_N + 1] = {0};
    for (int i = 0; i < solution->count; i++)
        key[solution->at[i].row] = (char)('A' + solution->at[i].column);
    return map_at(seen, key);
}

static bool show(Diagnosis *found, const Queens *queens, int n, Finding fault) {
    findings_add(&found->board_notes, fault);
    found->board = *queens;
    found->board_n = n;
    return true;
}

bool find_bad_board(const BoardList *boards, Diagnosis *found) {
    const int n = boards->n;
    Map seen = {0};
    bool is_bad = false;
    for (size_t number = 1; number <= boards->count && !is_bad; number++) {
        const Queens *queens = &boards->item[number - 1];
        const Square *at = queens->at;
        int pair[2];
        if (find_attack(queens, pair))
            is_bad = show(found, queens, n,
                          FINDING("cause.board-illegal", number, at[pair[0]].row,
                                  at[pair[0]].column, at[pair[1]].row, at[pair[1]].column));
        else if (queens->count != n)
            is_bad = show(found, queens, n, FINDING("cause.board-short", number, queens->count, n));
        else if (++*times_seen(&seen, queens) > 1)
            is_bad = show(found, queens, n, FINDING("cause.board-repeated", number));
    }
    map_free(&seen);
    return is_bad;
}

typedef struct {
    Map seen;
    Queens missing;
} Lookout;

static void look_for(void *context, Step step, const Queens *queens) {
    Lookout *lookout = context;
    if (step == STEP_SOLUTION && lookout->missing.count == 0 &&
        *times_seen(&lookout->seen, queens) == 0)
        lookout->missing = *queens;
}

bool find_missing_board(const BoardList *boards, Diagnosis *found) {
    const int n = boards->n;
    if (boards->count == known_solutions(n))
        return false;
    Lookout lookout = {0};
    for (size_t i = 0; i < boards->count; i++)
        ++*times_seen(&lookout.seen, &boards->item[i]);
    watch_boards(fastest_entry(RULE_QUEENS, true), n, n, look_for, &lookout);
    map_free(&lookout.seen);
    return show(found, &lookout.missing, n,
                FINDING("cause.board-missing", boards->count, known_solutions(n)));
}
