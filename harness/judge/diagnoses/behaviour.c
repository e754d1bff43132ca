// Slips that show when the same program is run in other circumstances.
#include "base/files.h"
#include "judge/diagnose.h"
#include "run/messages.h"
#include "run/problem_fit.h"

#include <math.h>
#include <string.h>

static bool complains_of_missing_file(const Outcome *outcome) {
    const char *errors = text_string(&outcome->errors);
    return strstr(errors, ".txt") != NULL &&
           (strstr(errors, "No such file") != NULL || strstr(errors, "no such file") != NULL ||
            strstr(errors, "NoSuchFile") != NULL);
}

// These inputs are tiny, so more would be a hang.
static Limits briefly(const Grade *grade) {
    return (Limits){fmin(grade->limits.seconds, 1), grade->limits.megabytes};
}

// Really runs it, where test_run would recall the last run.
static TestRun run_again(const Grade *grade, const Input *input, Limits limits) {
    Workspace workspace = grade->workspace;
    workspace.past_runs = NULL;
    return test_run(&workspace, grade->problem, input, limits);
}

// Finds the file that makes the program right by holding the input, among those that it names.
static bool find_file_that_it_reads(const Grade *grade, Line *name) {
    if (grade->program->files == 0)
        return false;
    const Line text = input_as_given(grade->problem, &grade->test.input);
    Tokens tokens = program_tokens(grade->program, 0);
    bool is_right = false;
    int tries = 0;
    for (const Token *token = tokens.first; token < tokens.end && !is_right && tries < 4; token++) {
        *name = line("%s", token->kind == STRING
                               ? base_name(line("%.*s", token->length - 2, token->at + 1).text)
                               : "");
        if (strcmp(extension_of(name->text).text, ".txt") != 0)
            continue;
        tries++;
        workspace_set_file(&grade->workspace, name->text, text.text);
        TestRun test = run_again(grade, &grade->test.input, briefly(grade));
        test_run_free(&test);
        is_right = test.match != DIFFERENT;
        workspace_set_file(&grade->workspace, name->text, NULL);
    }
    tokens_free(&tokens);
    return is_right;
}

// A program that reads the wrong thing can still get N=1 right by luck.
static bool fails_from_the_start(const Grade *grade) {
    return grade->inputs_passed <= 1;
}

Evidence diagnose_reads_file(const Grade *grade) {
    const bool complains = complains_of_missing_file(&grade->test.outcome);
    Line file;
    if (!fails_from_the_start(grade) || (!complains && !find_file_that_it_reads(grade, &file)))
        return (Evidence){0};
    Evidence evidence = {.found.name = "reads-file", .settles = SETTLES_CAUSE};
    findings_add(&evidence.found.notes,
                 complains ? FINDING("cause.misses-file") : FINDING("cause.reads-file", file.text));
    NOTE(&evidence.found.guesses, "cure.reads-file");
    return evidence;
}

// A program with no function of the judge's can be for another problem only if that has none
// either.
static bool may_be_meant(const Problem *other, const Grade *grade) {
    const char *function = grade->problem->function;
    if (other == grade->problem || other->function != NULL)
        return other != grade->problem;
    return function == NULL || grade->program->command != NULL
               ? grade->test.verdict != COMPILE_ERROR
               : counts_queens(other) && !program_defines(grade->program, function);
}

Evidence diagnose_other_problem(const Grade *grade) {
    if (is_tiny(&grade->test.input) && grade->test.seconds > briefly(grade).seconds * 0.9)
        return (Evidence){0}; // each try would run out of time
    if (counts_queens(grade->problem) && grade->step.verdict != SEARCH_UNKNOWN &&
        !fails_from_the_start(grade))
        return (Evidence){0}; // it was seen to search this problem's boards

    if (grade->test.verdict != COMPILE_ERROR &&
        fit_of(&grade->workspace, grade->problem, briefly(grade).seconds, IS_RIGHT_THRICE) ==
            IS_RIGHT_THRICE)
        return (Evidence){0};
    ProblemSearch search = {grade->program, briefly(grade).seconds, IS_RIGHT_THRICE,
                            .ready = &grade->workspace};
    for (const Problem *other = problems(); other->name != NULL; other++)
        if (may_be_meant(other, grade))
            try_problem(&search, other);
    workspace_close(&search.workspace);
    if (search.fit != IS_RIGHT_THRICE)
        return (Evidence){0};
    // The counting problems differ in their whole frame, which is no small edit.
    Evidence evidence = {.found = {.name = "other-problem", .basis = FROM_ANSWERS},
                         .settles = counts_queens(grade->problem) ? SETTLES_ALL : SETTLES_CAUSE};
    NOTE(&evidence.found.notes, "cause.other-problem", search.best->name);
    return evidence;
}

Evidence diagnose_reads_twice(const Grade *grade) {
    const KnownMessage *known = known_crash(text_string(&grade->test.outcome.errors));
    if (known == NULL || strcmp(known->phrase, "sign.input-ended") != 0)
        return (Evidence){0};
    const Input input = single_case(5, 3);
    TestRun test = test_run(&grade->workspace, grade->problem, &input, briefly(grade));
    const bool has_answered =
        grade->problem->kind->compare(grade->problem, &input, &test.outcome.output,
                                      &test.difference) != DIFFERENT;
    test_run_free(&test);
    if (!has_answered)
        return (Evidence){0};
    Evidence evidence = {.found.name = "reads-twice", .settles = SETTLES_CAUSE};
    NOTE(&evidence.found.notes, "cause.reads-twice");
    return evidence;
}

// Whether it gives the output of its failing run on other inputs too.
static bool always_prints_the_same(const Grade *grade) {
    static const int sizes[][2] = {{5, 3}, {1, 1}, {2, 2}, {4, 1}, {6, 2}};
    bool is_same = grade->test.input.cases == 1;
    for (int i = 0; i < LENGTH(sizes) && is_same; i++) {
        const Input input = single_case(sizes[i][0], sizes[i][1]);
        TestRun test = test_run(&grade->workspace, grade->problem, &input, briefly(grade));
        is_same = test.verdict <= WRONG_FORMAT &&
                  compare_outputs(&grade->test.outcome.output, &test.outcome.output).line == 0;
        test_run_free(&test);
    }
    return is_same;
}

// A small board that it has passed can be run many times for the price of one that failed late.
static Finding fails_what_it_passed(const Grade *grade) {
    enum { N = 5, MOST_RUNS = 50 };
    const Input input = single_case(N, N);
    const double seconds = grade->test.input.n[0] > N ? grade->seconds_at[N] : 0;
    for (int i = 2; i <= MOST_RUNS && seconds > 0 && i * seconds < grade->test.seconds; i++) {
        TestRun again = run_again(grade, &input, grade->limits);
        test_run_free(&again);
        if (again.verdict == WRONG_ANSWER)
            return FINDING("cause.varies-wrong", (int)N);
    }
    return (Finding){0};
}

Evidence diagnose_varying_answers(const Grade *grade) {
    const TestRun *first = &grade->test;
    Finding seen = fails_what_it_passed(grade);
    for (int i = 0; i < (first->seconds < 0.1 ? 3 : 1) && seen.key == NULL; i++) {
        TestRun again = run_again(grade, &first->input, grade->limits);
        if (again.match != DIFFERENT)
            seen = FINDING("cause.varies-right");
        else if (again.verdict == WRONG_ANSWER && first->difference.expected.text[0] != '\0' &&
                 counts_queens(grade->problem) &&
                 count_lines(&again.outcome.output) == (size_t)first->input.cases &&
                 strcmp(again.difference.got.text, first->difference.got.text) != 0)
            seen = FINDING("cause.varies", again.difference.got.text);
        test_run_free(&again);
    }
    if (seen.key == NULL)
        return (Evidence){0};
    Evidence evidence = {.found.name = "answers-vary", .settles = SETTLES_ALL};
    findings_add(&evidence.found.notes, seen);
    return evidence;
}

Evidence diagnose_silence(const Grade *grade) {
    if (count_lines(&grade->test.outcome.output) > 0 || grade->problem->function != NULL ||
        !always_prints_the_same(grade))
        return (Evidence){0};
    Evidence evidence = {
        .found = {.name = "prints-nothing", .notes = diagnose_other_problem(grade).found.notes},
        .settles = SETTLES_CAUSE};
    NOTE(&evidence.found.notes, "cause.silent");
    NOTE(&evidence.found.guesses, "cure.silent");
    return evidence;
}

Evidence diagnose_ignored_input(const Grade *grade) {
    const Text *output = &grade->test.outcome.output;
    uint64_t count = 1;
    const bool has_answer = counts_queens(grade->problem)
                                ? grade->problem->kind->read_count(output, &count) && count != 0
                                : count_lines(output) > 0;
    if (!has_answer || !always_prints_the_same(grade))
        return (Evidence){0};
    // A hidden N is 0, and an empty board has one solution. But so has many a broken search.
    const bool is_sure = count != 1 || !counts_queens(grade->problem);
    Evidence evidence = {
        .found = {.name = "ignores-input", .basis = is_sure ? FROM_ANSWERS : NEEDS_EDIT},
        .settles = SETTLES_CAUSE};
    NOTE(&evidence.found.guesses, is_sure ? "cause.ignores-input" : "cause.always-one");
    return evidence;
}

Evidence diagnose_debug_output(const Grade *grade) {
    if (grade->test.match != AMONG_OTHERS)
        return (Evidence){0};
    Evidence evidence = {.found.name = "debug-output", .settles = SETTLES_CAUSE};
    NOTE(&evidence.found.notes, "cause.debug-output");
    return evidence;
}

Evidence diagnose_output(const Grade *grade) {
    const Problem *problem = grade->problem;
    Evidence evidence = {.found.basis = FROM_OUTPUT};
    if (problem->kind->diagnose(problem, &grade->test.input, &grade->test.outcome.output,
                                &evidence.found))
        evidence.settles = SETTLES_CAUSE;
    return evidence;
}
