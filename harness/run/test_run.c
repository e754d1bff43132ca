#include "run/test_run.h"

#include "base/files.h"
#include "search/known.h"

#include <signal.h>
#include <string.h>

enum { MOST_KEPT_BYTES = 65536 };

const char *const VERDICT_NAMES[] = {
    [ACCEPTED] = "accepted",           [WRONG_ANSWER] = "wrong-answer",
    [WRONG_FORMAT] = "wrong-format",   [TIME_LIMIT] = "time-limit",
    [MEMORY_LIMIT] = "memory-limit",   [OUTPUT_LIMIT] = "output-limit",
    [RUNTIME_ERROR] = "runtime-error", [COMPILE_ERROR] = "compile-error"};

// A runtime may refuse a huge allocation before any of it is resident.
static bool ran_out_of_memory(const Outcome *outcome) {
    static const char *const signs[] = {"MemoryError", "std::bad_alloc", "heap out of memory"};
    for (int i = 0; i < LENGTH(signs); i++)
        if (!succeeded(&outcome->usage) && strstr(text_string(&outcome->errors), signs[i]) != NULL)
            return true;
    return false;
}

// ACCEPTED if the run itself was fine, whatever it printed.
static Verdict judge_run(const TestRun *test, Limits limits) {
    const Usage *usage = &test->outcome.usage;
    if (usage->fate == FLOODED || (usage->fate == SIGNALLED && usage->code == SIGXFSZ))
        return OUTPUT_LIMIT;
    if ((double)usage->peak_kb > limits.megabytes * 1024 || ran_out_of_memory(&test->outcome))
        return MEMORY_LIMIT;
    if (usage->fate == TIMED_OUT || test->seconds > limits.seconds)
        return TIME_LIMIT;
    return succeeded(usage) ? ACCEPTED : RUNTIME_ERROR;
}

// A driver marks its own lines. Whatever else a function prints, the judges ignore.
static void keep_returned_values(Text *output) {
    Text values = {0};
    for (Span rest = whole_output(output); size_of(rest) > 0;) {
        const Span row = take_line(&rest);
        if (starts_with(row.at, "@@") && (size_of(row) == 2 || row.at[2] == ' ')) {
            text_add(&values, row.at + 3, size_of(row) > 3 ? size_of(row) - 3 : 0);
            text_put(&values, "\n");
        }
    }
    text_free(output);
    *output = values;
}

struct PastRun {
    Line input;
    Outcome outcome;
    PastRun *earlier;
};

static Outcome outcome_copy(const Outcome *outcome) {
    Outcome copy = {.usage = outcome->usage};
    text_add(&copy.output, text_string(&outcome->output), outcome->output.length);
    text_add(&copy.errors, text_string(&outcome->errors), outcome->errors.length);
    return copy;
}

// A run that was stopped answers only for limits that it had passed by then.
static Outcome run_or_recall(const Workspace *workspace, Line input, Limits limits,
                             size_t output_limit) {
    PastRun **past = workspace->build == AS_JUDGED ? workspace->past_runs : NULL;
    for (const PastRun *run = past != NULL ? *past : NULL; run != NULL; run = run->earlier) {
        const Usage *usage = &run->outcome.usage;
        if (strcmp(run->input.text, input.text) == 0 &&
            (usage->fate == EXITED || usage->fate == SIGNALLED ||
             (usage->fate == TIMED_OUT && usage->cpu_seconds >= limits.seconds)))
            return outcome_copy(&run->outcome);
    }
    const Outcome outcome = workspace_run(workspace, input.text, limits, output_limit);
    if (past != NULL && outcome.output.length < MOST_KEPT_BYTES) {
        PastRun *run = zeroed(1, sizeof *run);
        *run = (PastRun){input, outcome_copy(&outcome), *past};
        *past = run;
    }
    return outcome;
}

void past_runs_free(PastRun *runs) {
    for (PastRun *earlier; runs != NULL; runs = earlier) {
        earlier = runs->earlier;
        outcome_free(&runs->outcome);
        free(runs);
    }
}

TestRun test_run(const Workspace *workspace, const Problem *problem, const Input *input,
                 Limits limits) {
    const Line text = input_as_given(problem, input);
    const size_t answer_bytes =
        is_sequence(problem->rule)
            ? known_count(problem->rule, input->n[0], input->m) * (size_t)(2 * input->m + 1)
            : 0;
    const bool is_called = problem->function != NULL && workspace->program->command == NULL;
    TestRun test = {.input = *input,
                    .match = DIFFERENT,
                    .outcome = run_or_recall(workspace, text, limits,
                                             answer_bytes + answer_bytes / 2 +
                                                 (is_called || is_textbook(problem) ? 16U : 1U) *
                                                     (size_t)MEGABYTE)};
    const Usage *usage = &test.outcome.usage;
    test.only_waited = usage->fate == TIMED_OUT && usage->cpu_seconds < limits.seconds;
    test.seconds = test.only_waited ? usage->wall_seconds : usage->cpu_seconds;
    // A textbook's `void main` ends with any status. A crash also says something.
    if (is_textbook(problem) && usage->fate == EXITED && test.outcome.errors.length == 0)
        test.outcome.usage.code = 0;
    test.verdict = judge_run(&test, limits);
    if (test.verdict != ACCEPTED)
        return test;
    if (is_called)
        keep_returned_values(&test.outcome.output);
    test.match = problem->kind->compare(problem, input, &test.outcome.output, &test.difference);
    test.verdict = test.match == SAME        ? ACCEPTED
                   : test.match == DIFFERENT ? WRONG_ANSWER
                                             : WRONG_FORMAT;
    return test;
}

TestRun build_and_test(const Program *program, const Problem *problem, Input input, Limits limits) {
    Workspace workspace;
    workspace_open(&workspace, program, problem);
    const TestRun test = workspace_build(&workspace, false, NULL)
                             ? test_run(&workspace, problem, &input, limits)
                             : (TestRun){.verdict = COMPILE_ERROR};
    workspace_close(&workspace);
    return test;
}

void test_run_free(TestRun *test) {
    outcome_free(&test->outcome);
}

void test_copies(const Workspace *workspace, const Input *input, double seconds_each, Copy copies[],
                 size_t count) {
    Words words = {0};
    WORDS_ADD(&words, "run-many", line("%d", (int)(seconds_each * 1000)).text);
    RunRules rules = {.limits = {10, 2048}, .output_limit = MEGABYTE};
    for (size_t i = 0; i < count; i++) {
        if (copies[i].is_wanted) {
            words_add(&words, line("e%zu", i).text);
            rules.limits.seconds += seconds_each + 0.2;
        }
    }
    Outcome outcome = workspace_follow_recipe(workspace, words_list(&words), rules,
                                              input_as_given(workspace->problem, input).text);
    for (size_t i = 0; i < count; i++) {
        copies[i].has_finished =
            copies[i].is_wanted && outcome.usage.fate == EXITED &&
            workspace_get_file(workspace, line("e%zu/out", i).text, &copies[i].output);
        if (copies[i].has_finished && workspace->problem->function != NULL)
            keep_returned_values(&copies[i].output);
    }
    outcome_free(&outcome);
    words_free(&words);
}
