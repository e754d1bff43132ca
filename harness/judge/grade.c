#include "judge/grade.h"

#include "judge/diagnose.h"

#include <math.h>

// After right numbers in the wrong dress, sizes up to this are still tried for wrong numbers.
enum { LAST_RECHECKED_N = 6 };

static void run_inputs(Grade *result) {
    Input input;
    for (int number = 0; input_number(result->problem, number, &input); number++) {
        const bool is_rechecking = result->trial.verdict == WRONG_FORMAT;
        if (is_rechecking && input.n[0] > LAST_RECHECKED_N)
            return;
        Trial trial = trial_run(result->submission, result->problem, &input, result->limits);
        const Verdict verdict = trial.verdict;
        if (verdict == ACCEPTED) {
            result->inputs_passed++;
            if (input.cases == 1)
                result->seconds_at[input.n[0]] = fmax(trial.seconds, 1e-6);
            result->slowest = fmax(result->slowest, trial.seconds);
            if (trial.outcome.usage.peak_kb > result->peak_kb)
                result->peak_kb = trial.outcome.usage.peak_kb;
        }
        if (verdict == WRONG_ANSWER || (verdict != ACCEPTED && !is_rechecking)) {
            trial_free(&result->trial);
            result->trial = trial;
        } else {
            trial_free(&trial);
        }
        if (verdict != ACCEPTED && verdict != WRONG_FORMAT)
            return;
    }
}

Grade grade(const Submission *submission, const Problem *problem, Limits limits) {
    Grade result = {
        .submission = submission, .problem = problem, .limits = limits, .diagnosis = ""};
    if (!submission_build(submission, &result.compiler_message)) {
        result.trial.verdict = COMPILE_ERROR;
        return result;
    }
    run_inputs(&result);
    const Verdict verdict = result.trial.verdict;
    if (verdict == ACCEPTED || diagnose_reads_file(&result) || diagnose_other_judge(&result))
        return result;
    if (verdict == TIME_LIMIT)
        diagnose_slowness(&result);
    if (verdict != WRONG_ANSWER)
        return result;
    const bool is_silent = diagnose_silence(&result);
    if (problem->rule != RULE_QUEENS)
        diagnose_sequences(&result);
    else if (!is_silent && !diagnose_state_kept(&result))
        diagnose_mistake(&result);
    return result;
}

void grade_free(Grade *result) {
    trial_free(&result->trial);
    text_free(&result->compiler_message);
    text_free(&result->explanation);
}
