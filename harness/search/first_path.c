#include "search/first_path.h"

#include "search/catalog.h"
#include "search/watch.h"

static void keep_first(void *context, Step step, const Queens *queens) {
    Queens *path = context;
    if (step != STEP_PLACE && path->count == 0)
        *path = *queens;
}

Queens first_path(const Selection *shown) {
    Queens path = {0};
    if (is_selected(shown, entry_at(0)))
        watch(entry_at(0), FIRST_PATH_N, FIRST_PATH_N, keep_first, &path);
    return path;
}

static int free_squares(const Queens *path, int queens) {
    Queens board = *path;
    board.count = queens;
    int count = 0;
    for (int i = 0; i < FIRST_PATH_N * FIRST_PATH_N; i++)
        count += !is_forbidden(RULE_QUEENS, &board, (Square){i / FIRST_PATH_N, i % FIRST_PATH_N});
    return count;
}

Finding first_path_step(const Queens *path, int queen) {
    const Square square = path->at[queen - 1];
    if (queen < FIRST_PATH_N && free_squares(path, queen) == 0)
        return FINDING("story.walk-stuck", square.row, square.column, queen);
    return FINDING("story.walk", square.row, square.column, queen, free_squares(path, queen - 1));
}
