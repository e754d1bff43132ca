// Tells what a followed search does on purpose from what it does by mistake.
#include "run/follow/follow.h"

#include "base/map.h"
#include "search/board_check.h"
#include "search/known.h"

#include <string.h>

static bool is_leaf(const Attempts *tree, const Attempt *attempt) {
    return attempt->is_placed && attempt->depth == tree->m;
}

Line board_key(const Attempts *tree, int place) {
    const int side = tree->n + 3; // a queen may be just off the board
    Line key = line("%*s", side * side + 64, "");
    for (; place > 0; place = tree->at[place].parent)
        key.text[(tree->at[place].square.row + 1) * side + tree->at[place].square.column + 2] = 'Q';
    return key;
}

void count_boards(FollowedBoard *board, const Problem *problem) {
    const bool may_stop = is_textbook(problem) &&
                          (problem->display == DISPLAYS_A_BOARD || board->answer <= 0) &&
                          problem->display != DISPLAYS_ALL;
    const Attempts *tree = &board->tree;
    Map seen = {0};
    for (int i = 1; i < tree->count; i++) {
        board->placed += tree->at[i].is_placed;
        if (tree->at[i].is_placed) // so the last of them decides
            board->stops_at_first = may_stop && is_leaf(tree, &tree->at[i]);
        board->leaves += is_leaf(tree, &tree->at[i]);
        if (is_leaf(tree, &tree->at[i]))
            board->distinct_leaves +=
                !tree->scans_whole_board || (*map_at(&seen, board_key(tree, i).text))++ == 0;
    }
    map_free(&seen);
}

bool reaches_mirror_image(const Attempts *tree, Queens queens) {
    int place = 0;
    for (int i = 0; i < queens.count && place >= 0; i++) {
        const int parent = place;
        place = -1;
        EACH_CHILD (child, tree, parent)
            if (tree->at[child].is_placed &&
                tree->at[child].square.column == tree->n - 1 - queens.at[i].column)
                place = child;
    }
    return place >= 0;
}

static uint64_t placed_at_depth(const Attempts *tree, int depth) {
    uint64_t placed = 0;
    for (const Attempt *each = tree->at; each < tree->at + tree->count; each++)
        placed += each->is_placed && each->depth == depth;
    return placed;
}

static bool takes_half(const Attempts *tree) {
    uint64_t columns = 0;
    EACH_CHILD (child, tree, 0)
        columns |= (uint64_t)tree->at[child].is_placed << (tree->at[child].square.column & 63);
    const int count = __builtin_popcountll(columns);
    const uint64_t half = (UINT64_C(1) << (count & 63)) - 1;
    return !is_sequence(tree->rule) && !tree->scans_whole_board && abs(2 * count - tree->n) <= 1 &&
           (columns == half || columns == half << (tree->n - count));
}

static bool misses_a_solution(const Attempts *tree, bool searches_half) {
    Map seen = {0};
    uint64_t found = 0;
    for (int i = 1; i < tree->count; i++) {
        if (!is_leaf(tree, &tree->at[i]))
            continue;
        const Queens queens = queens_at(tree, i);
        if (obeys(tree->rule, &queens, tree->n, tree->m) &&
            (*map_at(&seen, board_key(tree, i).text))++ == 0)
            found += searches_half && !reaches_mirror_image(tree, queens) ? 2 : 1;
    }
    map_free(&seen);
    return found < known_count(tree->rule, tree->n, tree->m);
}

// It does if it answers less than the full boards that it reaches. With no such sign, a search that
// lets every second queen stand gets the benefit of the doubt.
static bool tests_late(const FollowedBoard *board) {
    const Attempts *tree = &board->tree;
    const uint64_t n = (uint64_t)tree->n;
    const bool prunes_nothing =
        !tree->scans_whole_board &&
        placed_at_depth(tree, 2) >= n * (tree->rule == RULE_DISTINCT ? n : n - 1) &&
        tree->rule != RULE_ANY;
    const uint64_t answer = board->answer > 0 ? (uint64_t)board->answer : 0;
    const bool counts_every_leaf = answer > 0 && board->leaves > 0 && answer % board->leaves == 0;
    return (answer > 0 && answer < board->distinct_leaves) ||
           (prunes_nothing && !counts_every_leaf);
}

// Whether the calls for the last row but one all return before any loop, by a way of their own.
static bool stops_a_row_early(const Attempts *tree) {
    const Attempt *stopped = NULL;
    for (const Attempt *each = tree->at; each < tree->at + tree->count; each++) {
        if (each->depth == tree->m)
            return false;
        stopped =
            each->is_placed && each->has_returned && each->depth == tree->m - 1 ? each : stopped;
    }
    return stopped != NULL && stopped->exit_test != tree->at[stopped->parent].exit_test;
}

// A test that refuses the first square of an empty board hints at a queen that we did not see
// placed.
static bool may_begin_lower(const FollowedBoard *board) {
    const Attempts *tree = &board->tree;
    return tree->count > 1 && !tree->at[1].is_placed && board->placed > 0 && board->leaves == 0;
}

// As it is when N is fixed in the source.
static bool is_same_search(const Attempts *a, const Attempts *b) {
    bool is_same = a->count == b->count && a->count > FIRST_TELLING_N;
    for (int i = 0; is_same && i < a->count; i++)
        is_same = a->at[i].value[0] == b->at[i].value[0] && a->at[i].depth == b->at[i].depth;
    return is_same;
}

bool find_habits(Followed *followed, Finding *why) {
    const FollowedBoard *first = &followed->board[followed->first_n];
    const FollowedBoard *last = &followed->board[followed->last_n];
    bool is_right = true;
    bool has_leaves = false;
    followed->searches_half = true;
    for (const FollowedBoard *board = first; board <= last; board++) {
        is_right &= board->is_right;
        has_leaves |= board->leaves > 0;
        followed->searches_half &= takes_half(&board->tree);
        followed->tests_late |= tests_late(board);
        // Unless it counts those boards as they are, it deals with the last row where we cannot
        // see.
        if (stops_a_row_early(&board->tree) &&
            (board->is_right ||
             board->answer != (int64_t)placed_at_depth(&board->tree, board->tree.m - 1)))
            return REJECT(why, "follow.last-row");
    }
    if (last > first && is_same_search(&first->tree, &last->tree))
        return REJECT(why, "follow.ignores-n");
    if (!has_leaves && (is_right || may_begin_lower(last)))
        return REJECT(why, "follow.no-squares");
    followed->tests_late |= is_right;
    followed->skips_safely = is_right || first->is_whole || is_sequence(first->tree.rule);
    for (const FollowedBoard *board = first; board <= last && !is_right; board++)
        followed->skips_safely &= !board->is_whole || board->stops_at_first ||
                                  !misses_a_solution(&board->tree, followed->searches_half);
    return true;
}
