#include "measure/verify.h"

#include "base/batch.h"
#include "base/process.h"
#include "base/terminal.h"
#include "problems/problem.h"
#include "run/user_variant.h"
#include "run/variant_call.h"
#include "search/board_check.h"
#include "search/catalog.h"
#include "search/known.h"

#include <math.h>
#include <string.h>

// Small boards and the judges' sequences are always tried. Only a hang runs into PATIENCE.
enum { ALWAYS_TRIED_N = 5 };
static const double PATIENCE = 10;

VerifyOptions verify_defaults(void) {
    return (VerifyOptions){.first_n = 1, .last_n = MAX_N, .budget = 1, .isa = task_for(1, 1).isa};
}

typedef struct {
    uint64_t timed_answer;
    BoardCheck boards;
    double seconds; // without the start of the process, which is slow in the sandbox
} BoardResult;

static void verify_board(const VariantCall *call, FILE *out) {
    const Entry *entry = call->entry;
    Task task = task_for(call->n, call->m);
    task.threads = 2;
    task.isa = *(const Isa *)call->options;
    const double started = seconds_now();
    BoardResult board = {.timed_answer = entry->timed->count(&task)};
    if (lists_boards(entry) &&
        board.timed_answer == known_count(entry->timed->rule, call->n, call->m))
        board.boards = check_boards(entry, call->n, call->m);
    board.seconds = seconds_now() - started;
    fwrite(&board, sizeof board, 1, out);
}

const Routine VERIFY_BOARD = {"verify-board", verify_board};

// Boards that are legal, all different and as many as is known can only be the right ones.
static bool boards_are_right(const VariantCall *call, const BoardCheck *found, uint64_t expected,
                             Finding *why) {
    static const char *const flaws[] = {[FLAW_ILLEGAL] = "verify.illegal",
                                        [FLAW_REPEATED] = "verify.repeated",
                                        [FLAW_MISORDERED] = "verify.misordered",
                                        [FLAW_MISSED] = "verify.missed"};
    if (found->flaw != FLAW_NONE)
        return REJECT(why,
                      flaws[(unsigned)found->flaw <= FLAW_MISSED ? found->flaw : FLAW_ILLEGAL]);
    if (found->answer != expected || found->listed != expected)
        return REJECT(why, "verify.watched-differs", found->answer, found->listed, expected);
    return is_sequence(call->entry->timed->rule) || found->families == known_families(call->n) ||
           REJECT(why, "verify.families", found->families, known_families(call->n));
}

// UNTRIED if it ran out of time.
static Mark try_size(const VariantCall *call, double seconds, uint64_t *answer, double *spent,
                     Finding *why) {
    const uint64_t expected = known_count(call->entry->timed->rule, call->n, call->m);
    BoardResult board = {0};
    *answer = UINT64_MAX;
    const CallResult called = call_for_struct(call, seconds, &board, sizeof board);
    if (!called.is_done) {
        *why = user_variant_of(call->entry) != NULL && !called.is_late
                   ? with_place(called.why)
                   : FINDING("verify.no-answer", called.why);
        return called.is_late ? UNTRIED : WRONG;
    }
    *answer = board.timed_answer;
    *spent += board.seconds;
    if (*answer != expected) {
        *why = FINDING("verify.wrong-count", *answer, expected);
        return WRONG;
    }
    return !lists_boards(call->entry) || boards_are_right(call, &board.boards, expected, why)
               ? RIGHT
               : WRONG;
}

// Up to this size, boards are tried whatever the budget. So is one where a fault is known to lie.
static int last_owed(const Entry *entry) {
    const Rule rule = entry->timed->rule;
    const int usual = is_sequence(rule) ? problem_for(rule)->largest_n : ALWAYS_TRIED_N;
    const int faulty =
        user_variant_of(entry) != NULL ? user_variant_of(entry)->profile.breakdown.n : 0;
    return faulty > usual && faulty <= MAX_N ? faulty : usual;
}

// A sequence is tried at every length.
static Mark try_board(const Entry *entry, int n, const VerifyOptions *how, uint64_t *answer,
                      double *spent, Finding *fault) {
    const Variant *variant = entry->timed;
    const bool has_length = is_sequence(variant->rule);
    const bool is_owed = n <= last_owed(entry);
    Mark board = RIGHT;
    for (int m = has_length ? 1 : n; m <= n; m++) {
        Finding why;
        const Mark mark =
            try_size(&(VariantCall){&VERIFY_BOARD, entry, n, m, CALL_OPTIONS(how->isa)},
                     is_owed ? PATIENCE : how->budget, answer, spent, &why);
        if (mark == UNTRIED && !is_owed)
            return UNTRIED;
        if (mark == RIGHT || board == WRONG)
            continue;
        board = WRONG;
        const bool says_where =
            user_variant_of(entry) != NULL && mark == WRONG && *answer == UINT64_MAX;
        *fault = says_where   ? why
                 : has_length ? FINDING("verify.wrong-sequence", n, m, why)
                              : FINDING(variant->group == GROUP_MISTAKE ? "verify.wrong-on-purpose"
                                                                        : "verify.wrong",
                                        n, why);
    }
    return board;
}

// Sizes below the first are run too, for they tell which of the wanted ones would take too long.
static void try_each_board(const Entry *entry, const VerifyOptions *how, Verification *result) {
    const Variant *variant = entry->timed;
    const bool has_length = is_sequence(variant->rule);
    const int owed = last_owed(entry);
    const int last = has_length && how->last_n == MAX_N ? owed : variant->largest_n;
    double seconds = 0;
    double growth = 0;
    for (int n = 1; n <= last && n <= how->last_n && how->first_n <= last; n++) {
        if (n > owed && seconds * fmax(growth, 4) > how->budget)
            return;
        double spent = 0;
        Finding fault;
        const Mark mark = try_board(entry, n, how, &result->answer[n], &spent, &fault);
        growth = seconds > 0.01 ? spent / seconds : 0;
        seconds = spent;
        if (mark == UNTRIED)
            return;
        if (n < how->first_n)
            continue;
        result->mark[n] = mark;
        result->reached = n;
        if (mark == WRONG && result->failed_at == 0) {
            result->failed_at = n;
            result->summary = fault;
        }
        if (mark == WRONG && (!how->goes_past_faults || result->answer[n] == UINT64_MAX))
            return;
    }
}

Verification verify(const Entry *entry, const VerifyOptions *how) {
    Verification result = {0};
    if (unusable_note(entry)[0] != '\0')
        return (Verification){.summary = with_place(user_variant_of(entry)->profile.breakdown.why)};
    try_each_board(entry, how, &result);
    const bool is_mistake = entry->timed->group == GROUP_MISTAKE;
    // A mistake need not show on the few sizes that were asked for.
    const bool must_fail = is_mistake && how->first_n == 1 && how->last_n >= ALWAYS_TRIED_N;
    result.as_expected = result.failed_at > 0 ? is_mistake : !must_fail;
    if (result.failed_at > 0)
        return result;
    if (result.reached == 0)
        result.summary = FINDING("verify.untried", how->first_n, how->budget);
    else if (is_mistake && !must_fail)
        result.summary = FINDING("verify.hidden", how->first_n, result.reached);
    else if (how->first_n > 1)
        result.summary = FINDING("verify.range-right", how->first_n, result.reached);
    else
        result.summary = FINDING(is_mistake                        ? "verify.not-wrong"
                                 : is_sequence(entry->timed->rule) ? "verify.sequences-right"
                                 : lists_boards(entry)             ? "verify.boards-right"
                                                                   : "verify.counts-right",
                                 result.reached);
    return result;
}

typedef struct {
    const Selection *selection;
    const VerifyOptions *how;
    Verified take;
    void *context;
} VerifyBatch;

static void verify_one(size_t item, void *context) {
    const VerifyBatch *batch = context;
    const Verification result = verify(batch->selection->entry[item], batch->how);
    send_report(&result, sizeof result);
}

static void show_next(const Selection *selection, size_t item) {
    if (item < (size_t)selection->count)
        PROGRESS("progress.verifying", selection->entry[item]->timed->name);
}

static void take_one(size_t item, const Outcome *outcome, void *context) {
    const VerifyBatch *batch = context;
    Verification result;
    memcpy(&result, outcome->report.bytes, sizeof result);
    progress_clear();
    batch->take(batch->selection->entry[item], &result, batch->context);
    show_next(batch->selection, item + 1);
}

void verify_each(const Selection *selection, const VerifyOptions *how, Verified take,
                 void *context) {
    VerifyBatch batch = {selection, how, take, context};
    show_next(selection, 0);
    process_each(&(Batch){.count = (size_t)selection->count,
                          .work = verify_one,
                          .take = take_one,
                          .context = &batch});
}
