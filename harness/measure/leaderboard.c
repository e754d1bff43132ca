#include "measure/leaderboard.h"

#include "measure/comparison.h"

#include <string.h>

static int submissions_in(const Study *study, int run) {
    int count = 0;
    EACH_SERIES (series, study)
        count += series->entry == NULL && series->run == run;
    return count;
}

static int middle_board(const Study *study, int run) {
    int reaching[MAX_N + 2] = {0};
    EACH_SERIES (series, study)
        for (int n = 1; n <= series->last_n; n++)
            reaching[n] += series->entry == NULL && series->run == run &&
                           standing_of(series, n).status < NO_SEARCH;
    int n = 0;
    while (reaching[n + 1] > 0 && 2 * reaching[n + 1] > reaching[1])
        n++;
    return n;
}

Standing standing_of(const Series *series, int n) {
    const Result *failure = first_with(series, STATUS_FAILED);
    if (series->rule != RULE_QUEENS)
        return (Standing){.series = series, .status = OTHER_PROBLEM};
    if (series->wrong_n > 0)
        return (Standing){series, GAVE_WRONG, .n = series->wrong_n};
    if (failure != NULL)
        return (Standing){series, GAVE_NONE,
                          .n = unusable_phrase(failure) != NULL ? 0 : (int)failure->n};
    if (series->no_search.key != NULL)
        return (Standing){.series = series, .status = NO_SEARCH};
    if (is_trusted(timing_at(series, n)))
        return (Standing){series, TIMED, .n = n, .seconds = series->at[n]->seconds};
    const bool was_cut_off = cutoff_of(series) != NULL && (int)cutoff_of(series)->n <= n;
    return (Standing){series, was_cut_off && series->last_n > 0 ? CUT_OFF : NOT_TIMED,
                      .n = series->last_n,
                      .seconds = series->last_n > 0 ? series->at[series->last_n]->seconds : 0};
}

static int best_first(const void *left, const void *right) {
    const Standing *a = left;
    const Standing *b = right;
    return a->status != b->status     ? (int)a->status - (int)b->status
           : a->n != b->n             ? b->n - a->n
           : a->seconds != b->seconds ? (a->seconds > b->seconds) - (a->seconds < b->seconds)
                                      : strcmp(a->series->name, b->series->name);
}

static bool is_clearly_ahead(const Standing *a, const Standing *b) {
    return a->n > b->n || compare_at(a->series, b->series, a->n).change == FASTER;
}

// One stands behind all who are clearly faster, and never ahead of the one above. Programs and
// variants are not timed alike, so each kind has places of its own.
static void give_places(Leaderboard *board) {
    for (Standing *each = board->standing; each < board->standing + board->count; each++) {
        if (each->series->entry != NULL || each->status > CUT_OFF)
            continue;
        int beaten_by = 0;
        for (const Standing *above = board->standing; above < each; above++) {
            if (above->place == 0 || above->series->is_program != each->series->is_program)
                continue;
            beaten_by += is_clearly_ahead(above, each);
            each->place = above->place;
        }
        each->place = beaten_by >= each->place ? beaten_by + 1 : each->place;
        board->ranked++;
        board->has_programs |= each->series->is_program;
    }
}

Leaderboard *leaderboard_of(const Study *study) {
    int run = 0;
    int all = 0;
    for (int i = 0; i < study->runs; i++) {
        run = submissions_in(study, i) > submissions_in(study, run) ? i : run;
        all += submissions_in(study, i);
    }
    Leaderboard *board = zeroed(1, sizeof *board);
    board->n = middle_board(study, run);
    board->submissions = submissions_in(study, run);
    board->elsewhere = all - board->submissions;
    EACH_SERIES (series, study) {
        const Standing standing = standing_of(series, board->n);
        if (series->run == run &&
            (series->entry == NULL || (is_rung(series) && standing.status <= CUT_OFF)))
            board->standing[board->count++] = standing;
    }
    board->count = board->submissions > 0 && board->count > 1 ? board->count : 0;
    qsort(board->standing, (size_t)board->count, sizeof(Standing), best_first);
    give_places(board);
    return board;
}

Finding leaderboard_headline(const Leaderboard *board) {
    const Series *first = NULL;
    int winners = 0;
    int faulty = 0;
    for (const Standing *each = board->standing; each < board->standing + board->count; each++) {
        first = each->place == 1 ? each->series : first;
        winners += each->place == 1;
        faulty += each->status >= GAVE_WRONG;
    }
    const Finding tally = FINDING("board.tally", board->submissions, board->ranked, faulty);
    return board->submissions == 1 ? FINDING("board.alone")
           : winners == 1 && board->ranked > 1
               ? FINDING("board.winner", first->label, board->n, tally)
               : tally;
}

Finding leaderboard_detail(const Leaderboard *board) {
    const Finding method =
        board->n == 0
            ? FINDING("board.no-times")
            : FINDING(board->has_programs ? "board.detail-programs" : "board.detail", board->n);
    return board->elsewhere > 0 ? FINDING("board.elsewhere", method, board->elsewhere) : method;
}

Finding standing_figure(const Standing *standing) {
    switch (standing->status) {
    case TIMED:
        return FINDING("word.time", standing->seconds);
    case CUT_OFF:
        return FINDING("board.cut-off", standing->n, standing->seconds);
    case NOT_TIMED:
        return standing->n > 0 ? FINDING("board.not-timed", standing->n)
                               : FINDING("board.no-board");
    case GAVE_WRONG:
        return FINDING("board.wrong", standing->n);
    case NO_SEARCH:
        return FINDING("board.no-search");
    case GAVE_NONE:
        return standing->n > 0
                   ? FINDING("board.failed", standing->n)
                   : FINDING(unusable_phrase(first_with(standing->series, STATUS_FAILED)));
    default:
        return FINDING("board.other-problem");
    }
}

Finding standing_remark(const Standing *standing) {
    const Series *series = standing->series;
    const Finding why = standing->status == NO_SEARCH
                            ? FINDING("search.not-compared", series->no_search)
                        : standing->status == GAVE_NONE && standing->n == 0
                            ? FINDING("rung.unusable", standing_figure(standing))
                            : (Finding){0};
    if (series->setting->same_as[0] == '\0')
        return why;
    const Finding same = FINDING("class.same-code", series->setting->same_as);
    return why.key != NULL ? FINDING("board.remarks", why, same) : same;
}
