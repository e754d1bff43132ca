// Programs that print boards: on the problem `textbook`, and on a judge's that wants none.
#include "judge/diagnose.h"

// Its own board is the evidence. Only a lone count, for any N, can be matched with a mistake's.
Evidence diagnose_textbook(const Grade *grade) {
    const Problem *problem = grade->problem;
    uint64_t count = 0;
    if (!is_textbook(problem) ||
        (problem->display == DISPLAYS_COUNT && !has_fixed_n(problem) &&
         problem->kind->read_count(&grade->test.outcome.output, &count) && count > 0))
        return (Evidence){0};
    Evidence evidence = diagnose_mistake_by_steps(grade);
    judge_printed(problem, grade->test.input.n[0], &grade->test.outcome.output, &evidence.found);
    evidence.settles = evidence.settles == SETTLES_ALL ? SETTLES_ALL : SETTLES_CAUSE;
    return evidence;
}

// A quick look, which spares most programs a second build.
static bool may_print_boards(const Grade *grade, const Problem *textbook) {
    if (grade->problem->function != NULL)
        return grade->program->files > 0 &&
               !program_defines(grade->program, grade->problem->function);
    if (grade->test.verdict == COMPILE_ERROR)
        return false;
    const Input input = single_case(5, 5);
    TestRun test = test_run(&grade->workspace, textbook, &input, (Limits){1, 512});
    const int size = size_of_boards(whole_output(&test.outcome.output));
    test_run_free(&test);
    return size > 0;
}

// It was then written for the judge, and its boards are for debugging.
static bool ends_with_bare_count(const Text *output) {
    const Span last = last_line(whole_output(output));
    return is_digits(last) && size_of(last) < SMALLEST_READ_N;
}

Evidence diagnose_prints_boards(const Grade *grade) {
    const Problem *textbook = require_problem("textbook");
    Evidence evidence = {0};
    if (is_textbook(grade->problem) || !counts_queens(grade->problem) ||
        !may_print_boards(grade, textbook))
        return evidence;
    Grade other;
    grade_program(&other, grade->program, (Exam){textbook, grade->exam.chosen, HELP_NONE});
    if (other.trouble.key == NULL && other.problem->display != DISPLAYS_COUNT &&
        other.test.verdict <= WRONG_ANSWER) {
        const bool is_right = other.test.verdict == ACCEPTED;
        evidence = is_right ? evidence : diagnose_output(&other);
        NOTE(&evidence.found.notes,
             is_right ? "textbook.elsewhere-right" : "textbook.elsewhere-wrong",
             is_right ? other.problem->largest_n : (int)other.test.input.n[0]);
        if (grade->test.verdict != WRONG_FORMAT &&
            (has_fixed_n(other.problem) || !ends_with_bare_count(&grade->test.outcome.output))) {
            evidence.found.name = "prints-boards";
            evidence.settles = SETTLES_ALL;
        }
    }
    grade_free(&other);
    return evidence;
}
