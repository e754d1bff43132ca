// An edit that passed the screen is built as the judge would, and tried on further inputs.
#include "judge/repair/repair.h"

#include "judge/edits/reading.h"
#include "run/messages.h"
#include "run/textbook_fit.h"

#include <math.h>
#include <string.h>

// An edit must pass up to SURE_N, and one past the N that failed. While it is quick, it is also
// tried up to USUAL_N, and MARGIN past the N that failed.
enum { SURE_N = 8, USUAL_N = 10, MARGIN = 3 };
static const double PATIENCE = 3, QUICK_SECONDS = 0.25, LEAST_GROWTH = 3;

// Of the sequence problems' inputs, the smallest and some of each larger N.
static bool is_worth_running(const Problem *problem, const Input *input, const Input *failed) {
    const int n = input->n[0];
    if (counts_queens(problem))
        return input->cases <= 2 && (n <= USUAL_N || n <= failed->n[0] + MARGIN);
    return n <= 3 || input->m == (n < 7 ? n : n - 4) || (n == problem->largest_n && input->m == 5);
}

// Sanitisers that are not installed, cannot start or are too slow have no objection.
static bool do_sanitisers_object(Workspace *workspace, const Input *input, Lead *objection) {
    if (!has_sanitisers(workspace->program->language) || input->n[0] > USUAL_N)
        return false;
    TestRun test;
    const Stack stack = stack_after(workspace, input, PATIENCE, &test);
    const KnownMessage *known = known_crash(text_string(&test.outcome.errors));
    test_run_free(&test);
    const bool has_crashed = test.verdict == RUNTIME_ERROR && (known != NULL || stack.depth > 0);
    if (has_crashed && known != NULL)
        *objection = (Lead){stack.frame[0], known->cure};
    return has_crashed || test.verdict == WRONG_ANSWER || test.verdict == WRONG_FORMAT;
}

static bool passes(const Grade *grade, Workspace *workspace, Finding *how_far, Lead *objection) {
    const Problem *problem = grade->problem;
    const Input *failed = &grade->test.input;
    const int sure_n = !counts_queens(problem) ? SURE_N - 1
                       : failed->n[0] < SURE_N ? SURE_N
                                               : failed->n[0] + 1;
    int passed = 0;
    int last_n = 0;
    bool is_slow = false;
    double start_up = INFINITY;
    double latest = 0;
    Input input;
    for (int number = 0; input_number(problem, number, &input); number++) {
        const int n = input.n[0];
        if (!is_worth_running(problem, &input, failed) || (is_slow && n > last_n && n > sure_n))
            continue;
        if (do_sanitisers_object(workspace, &input, objection))
            return false;
        const double seconds = fmin(grade->limits.seconds, n > USUAL_N ? 2 * PATIENCE : PATIENCE);
        if (counts_queens(problem) && n > last_n && n <= sure_n && latest * LEAST_GROWTH > seconds)
            return false; // it would run out of time
        TestRun test =
            test_run(workspace, problem, &input, (Limits){seconds, grade->limits.megabytes});
        test_run_free(&test);
        if (test.verdict != ACCEPTED && (test.verdict != TIME_LIMIT || n <= sure_n))
            return false;
        start_up = fmin(start_up, test.seconds);
        is_slow = is_slow || test.seconds - start_up > QUICK_SECONDS || test.verdict == TIME_LIMIT;
        latest = test.seconds - start_up;
        passed += test.verdict == ACCEPTED;
        last_n = test.verdict == ACCEPTED && n > last_n ? n : last_n;
    }
    if (!is_worth_running(problem, failed, failed) || failed->n[0] > last_n) {
        TestRun test = test_run(workspace, problem, failed, grade->limits);
        test_run_free(&test);
        if (test.verdict != ACCEPTED)
            return false;
    }
    *how_far = counts_queens(problem) ? FINDING("repair.right-for", last_n)
                                      : FINDING("repair.right-on", passed, last_n);
    if (is_textbook(problem))
        *how_far = has_fixed_n(problem) ? FINDING("textbook.mended-fixed", problem->largest_n)
                                        : FINDING("textbook.mended", problem->smallest_n, last_n);
    return !has_fixed_n(problem) || holds_beyond_fixed_n(workspace->program, problem);
}

// How often it has such a thing as `a[i] <= a[i]` or `x - x`, whose value is always the same.
static int count_constants(const Program *program) {
    int count = 0;
    for (int file = 0; file < program->files; file++) {
        Tokens tokens = program_tokens(program, file);
        for (const Token *at = tokens.first + 1; at + 1 < tokens.end; at++) {
            if (!is(at, "== != === !== < <= > >= - ^"))
                continue;
            const Token *first = operand_first(at - 1);
            const Token *last = operand_last(at + 1);
            count += !is(first - 1, "+ - * /") && !is(last + 1, "+ - * /") &&
                     strcmp(text_between(first, at - 1).text, text_between(at + 1, last).text) == 0;
        }
        tokens_free(&tokens);
    }
    return count;
}

bool confirm(const Grade *grade, const Program *edited, Finding *how_far, Lead *objection) {
    if (count_constants(edited) > count_constants(grade->program))
        return false;
    Workspace workspace;
    workspace_open(&workspace, edited, grade->problem);
    const bool is_right =
        workspace_build(&workspace, true, NULL) && passes(grade, &workspace, how_far, objection);
    workspace_close(&workspace);
    return is_right;
}
