// Tells a watcher of a followed search, through the same probes that a variant has.
#define WATCHED // before probe.h is included

#include "run/follow/follow.h"

#include "base/map.h"

typedef struct {
    const Followed *followed;
    const FollowedBoard *board;
    const Task *task;
    const Attempt *end;
    Map seen; // full boards
} Replay;

const Attempt *first_off_board(const Attempts *tree) {
    for (const Attempt *each = tree->at + 1; each < tree->at + tree->count; each++)
        if (each->is_placed && !is_on_board(tree, each->square))
            return each;
    return NULL;
}

int refusing_line(const Followed *followed, const Attempt *attempt) {
    const int site = attempt->reason != 0 ? attempt->reason
                     : attempt->is_called ? attempt->exit_test
                                          : attempt->test;
    return site != 0 ? line_of_site(followed, site) : attempt->loop->head->line;
}

static bool is_skipped_on_purpose(const Replay *replay, Square square) {
    Queens queens = replay->task->watcher->queens;
    queens.at[queens.count++] = square;
    return replay->followed->skips_safely || replay->board->is_right ||
           (replay->followed->searches_half && reaches_mirror_image(&replay->board->tree, queens));
}

static void refuse(const Replay *replay, Square square, int line_number) {
    replay->task->watcher->tested = square;
    tell_refused(replay->task, line_number, -1, true);
}

// Free squares that its loop never comes to are refused too, as the loop passes them by.
static void pass_over(const Replay *replay, uint64_t *unseen, uint64_t passed, int line_number) {
    const Queens *queens = &replay->task->watcher->queens;
    for (uint64_t columns = *unseen & passed; columns != 0; columns &= columns - 1) {
        const Square square = {queens->count, __builtin_ctzll(columns)};
        if (!is_forbidden(replay->board->tree.rule, queens, square) &&
            !is_skipped_on_purpose(replay, square))
            refuse(replay, square, line_number);
    }
    *unseen &= ~passed;
}

// We do not see its counting. An illegal or repeated board is shown as counted only where its
// answer is the number of full boards.
static void finish_board(Replay *replay, int place, int line_number) {
    const Attempts *tree = &replay->board->tree;
    const bool counts_all =
        replay->board->answer == (int64_t)replay->board->leaves && !replay->board->is_right;
    const bool is_repeat =
        tree->scans_whole_board && (*map_at(&replay->seen, board_key(tree, place).text))++ > 0;
    if (counts_all || obeys(tree->rule, &replay->task->watcher->queens, tree->n, tree->m))
        tell_event(replay->task, line_number,
                   is_repeat && !counts_all ? EVENT_DUPLICATE : EVENT_SOLUTION);
}

static void replay_call(Replay *replay, int place) {
    const Attempts *tree = &replay->board->tree;
    const Attempt *call = &tree->at[place];
    const Followed *followed = replay->followed;
    const Task *task = replay->task;
    const bool has_tried = call->end > place + 1;
    // A call that tries nothing has either met a loop with nothing to offer, or returned before it.
    const bool has_left_early = !has_tried && call->exit_test != 0 &&
                                (place == 0 || call->exit_test != tree->at[call->parent].exit_test);
    const ChoiceLoop *loop = has_tried   ? call[1].loop
                             : place > 0 ? call->loop
                                         : followed->loops.loop;
    const int loop_line =
        has_left_early ? line_of_site(followed, call->exit_test) : loop->head->line;
    if (call->depth == tree->m) {
        finish_board(replay, place, has_left_early ? loop_line : loop->call->line);
        return;
    }
    uint64_t unseen = tree->scans_whole_board ? 0 : (UINT64_C(1) << tree->n) - 1;
    EACH_CHILD (child, tree, place)
        unseen &= ~(UINT64_C(1) << (tree->at[child].square.column & 63));
    const bool goes_left = has_tried && call[1].end < call->end &&
                           tree->at[call[1].end].square.column < call[1].square.column;
    EACH_CHILD (child, tree, place) {
        const Attempt *each = &tree->at[child];
        if (each > replay->end)
            return;
        const uint64_t before =
            each->square.column > 0 ? (UINT64_C(1) << each->square.column) - 1 : 0;
        pass_over(replay, &unseen, goes_left ? ~before : before, loop_line);
        if (each == replay->end)
            return;
        task->watcher->work.tested++;
        if (each->is_placed) {
            tell_placed(task, each->loop->call->line, each->square.row, each->square.column);
            replay_call(replay, child);
            if (each->is_called && (!each->has_returned || tree->at + each->end > replay->end))
                return;
            tell_lifted(task, each->loop->call->line);
        } else if (is_on_board(tree, each->square) &&
                   (replay->board->is_whole || child + 1 < tree->count) &&
                   (each->is_attacked || !is_skipped_on_purpose(replay, each->square))) {
            refuse(replay, each->square, refusing_line(followed, each));
        }
    }
    // An exception, too, makes a call return.
    if (call->has_returned && (replay->board->is_whole || call->end < tree->count))
        pass_over(replay, &unseen, UINT64_MAX, loop_line);
}

uint64_t replay_search(const Entry *entry, const Task *task) {
    const Followed *followed = followed_of(entry);
    const FollowedBoard *board = &followed->board[task->columns];
    const Attempt *off_board = first_off_board(&board->tree);
    Replay replay = {followed,
                     board,
                     task,
                     off_board != NULL ? off_board : board->tree.at + board->tree.count,
                     {0}};
    task->watcher->tests_late = followed->tests_late || board->is_right;
    task->watcher->line = followed->loops.loop->search->first->line;
    if (task->watcher->hears_details)
        tell_state(task, task->watcher->line, &(WatchedState){0});
    replay_call(&replay, 0);
    task->watcher->queens.count = 0; // where it was cut short, they were never lifted
    map_free(&replay.seen);
    return (uint64_t)board->answer;
}
