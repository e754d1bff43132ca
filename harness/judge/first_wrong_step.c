#include "judge/first_wrong_step.h"

#include "run/follow/follow.h"
#include "search/board_check.h"
#include "search/known.h"
#include "search/moments.h"

const char *const SEARCH_VERDICT_NAMES[] = {[SEARCH_UNKNOWN] = "",
                                            [SEARCH_RIGHT] = "right",
                                            [SEARCH_ATTACKED] = "attacked",
                                            [SEARCH_NEEDLESS] = "needless"};

// The place of the first of the queens that keeps the last off its square; else -1.
static int attacker_of(Rule rule, const Queens *queens) {
    for (int i = 0; i + 1 < queens->count; i++)
        if (!may_join(rule, queens->at[i], queens->at[queens->count - 1]))
            return i;
    return -1;
}

static bool is_sound(Rule rule, Queens queens) {
    while (queens.count > 0 && attacker_of(rule, &queens) < 0)
        queens.count--;
    return queens.count == 0;
}

static void take_first_fault(void *context, const Moment *moment) {
    WrongStep *step = context;
    if (step->verdict != SEARCH_UNKNOWN || moment->step == STEP_START ||
        (moment->step == STEP_REFUSE && moment->fault == FAULT_NONE))
        return;
    step->step++;
    if (moment->fault != FAULT_ATTACKED && moment->fault != FAULT_NEEDLESS)
        return;
    // A skip is judged only on a board that is itself sound.
    if (step->wants_a_skip &&
        (moment->fault == FAULT_ATTACKED || !is_sound(step->rule, moment->queens))) {
        step->has_earlier = true;
        return;
    }
    step->verdict = moment->fault == FAULT_ATTACKED ? SEARCH_ATTACKED : SEARCH_NEEDLESS;
    step->queens = moment->queens;
    step->line = moment->line;
    if (moment->fault == FAULT_NEEDLESS)
        step->queens.at[step->queens.count++] = moment->square;
}

static bool is_in_column(const Queens *queens, int attacker) {
    return attacker >= 0 && queens->at[attacker].column == queens->at[queens->count - 1].column;
}

// The line that most often refuses an attacked square, above all one that is attacked in this way.
static void find_lax_test(const Followed *followed, WrongStep *step) {
    const Attempts *tree = &followed->board[followed->last_n].tree;
    int *votes = zeroed((size_t)followed->outline.tokens.end[-1].line + 1, sizeof(int));
    int best = 0;
    for (int i = 1; i < tree->count; i++) {
        const Attempt *each = &tree->at[i];
        if (each->depth > tree->m || each->is_placed || !each->is_attacked ||
            (each->reason == 0 && each->test == 0 && each->exit_test == 0))
            continue;
        const Queens queens = queens_at(tree, i);
        const int line_number = refusing_line(followed, each);
        const bool is_alike = is_in_column(&queens, attacker_of(tree->rule, &queens)) ==
                              is_in_column(&step->queens, step->attacker);
        votes[line_number] += is_alike ? 100 : 1;
        best = votes[line_number] > votes[best] ? line_number : best;
    }
    step->is_a_test = best > 0;
    step->line = best > 0 ? best : step->line;
    free(votes);
}

static bool is_a_loop(const Followed *followed, int line_number) {
    for (int i = 0; i < followed->loops.count; i++)
        if (followed->loops.loop[i].head->line == line_number)
            return true;
    return false;
}

// Then it is the squares that it skips, and not those that it takes, that make its answer wrong.
static bool only_loses_solutions(const FollowedBoard *board) {
    const Attempts *tree = &board->tree;
    for (int i = 1; i < tree->count; i++) {
        const Queens queens = tree->at[i].is_placed && tree->at[i].depth == tree->m
                                  ? queens_at(tree, i)
                                  : (Queens){0};
        if (queens.count > 0 && !obeys(tree->rule, &queens, tree->n, tree->m))
            return false;
    }
    return board->is_whole && !board->is_right &&
           board->leaves < known_count(tree->rule, tree->n, tree->m);
}

static bool places_an_attacked_queen(const Attempts *tree) {
    for (const Attempt *each = tree->at; each < tree->at + tree->count; each++)
        if (each->is_placed && each->is_attacked)
            return true;
    return false;
}

WrongStep first_wrong_step(const Followed *followed) {
    bool is_right = true;
    bool answers_wrongly = false;
    for (int n = followed->first_n; n <= followed->last_n; n++) {
        const FollowedBoard *board = &followed->board[n];
        const Attempts *tree = &board->tree;
        WrongStep step = {.n = n,
                          .m = tree->m,
                          .rule = tree->rule,
                          .attacker = -1,
                          .wants_a_skip = only_loses_solutions(board)};
        watch_moments(&followed->entry, n, tree->m, take_first_fault, &step);
        if (step.verdict == SEARCH_UNKNOWN && step.has_earlier) {
            step = (WrongStep){.n = n, .m = tree->m, .rule = tree->rule, .attacker = -1};
            watch_moments(&followed->entry, n, tree->m, take_first_fault, &step);
        }
        const Attempt *off_board = first_off_board(tree);
        if (step.verdict == SEARCH_UNKNOWN && off_board != NULL && !board->is_right) {
            step.verdict = SEARCH_ATTACKED;
            step.queens = queens_at(tree, (int)(off_board - tree->at));
            step.line = off_board->loop->head->line;
        } else if (step.verdict == SEARCH_ATTACKED) {
            step.attacker = attacker_of(tree->rule, &step.queens);
            find_lax_test(followed, &step);
        } else if (step.verdict == SEARCH_NEEDLESS) {
            step.is_a_test = !is_a_loop(followed, step.line);
        }
        if (step.verdict != SEARCH_UNKNOWN)
            return step;
        is_right &= board->is_whole && !places_an_attacked_queen(tree);
        answers_wrongly |= !board->is_right;
    }
    return (WrongStep){.verdict =
                           is_right && followed->skips_safely ? SEARCH_RIGHT : SEARCH_UNKNOWN,
                       .n = answers_wrongly ? followed->last_n : 0};
}

Line path_of(const WrongStep *step) {
    Line path = {""};
    for (int row = 0; row < step->queens.count; row++) {
        if (step->queens.at[row].row != row)
            return (Line){""};
        path = line("%s%s%d", path.text, row > 0 ? " " : "", step->queens.at[row].column);
    }
    return path;
}
