#include "judge/grade.h"

#include "measure/growth.h"
#include "run/messages.h"
#include "run/problem_fit.h"
#include "run/setup_faults.h"
#include "run/textbook_fit.h"

#include <math.h>
#include <string.h>

const double ENDLESS_SECONDS = 5;
static const double MISDRESSED_SECONDS = 1;

static void note_pass(Grade *grade, const TestRun *test) {
    grade->inputs_passed++;
    if (is_textbook(grade->problem))
        grade->printed =
            judge_printed(grade->problem, test->input.n[0], &test->outcome.output, NULL);
    if (test->input.cases == 1)
        grade->seconds_at[test->input.n[0]] = fmax(test->seconds, 1e-6);
    grade->slowest = fmax(grade->slowest, test->seconds);
    if (test->outcome.usage.peak_kb > grade->peak_kb)
        grade->peak_kb = test->outcome.usage.peak_kb;
}

bool is_tiny(const Input *input) {
    return input->cases <= 2 && input->n[0] <= 5;
}

// An endless loop is not given a long limit in full. A deep stack may be a table of all the answers
// being filled in, so that is.
static TestRun run_input(Grade *grade, const Input *input) {
    const Limits shorter = {ENDLESS_SECONDS, grade->limits.megabytes};
    if (is_tiny(input) && grade->limits.seconds > shorter.seconds &&
        grade->exam.chosen.seconds == 0 && grade->exam.help != HELP_NONE &&
        grade->program->files > 0) {
        TestRun test = test_run(&grade->workspace, grade->problem, input, shorter);
        if (test.verdict != TIME_LIMIT)
            return test;
        TestRun checked;
        const int depth = stack_after(&grade->workspace, input, 0.5, &checked).depth;
        test_run_free(&checked);
        grade->was_cut_short = depth > 0 && depth <= input->n[0] + 4;
        if (grade->was_cut_short)
            return test;
        test_run_free(&test);
    }
    return test_run(&grade->workspace, grade->problem, input, grade->limits);
}

// Right numbers in the wrong dress are the verdict only if no input shows worse. As the program has
// failed already, it is not waited for on the large ones.
static void run_inputs(Grade *grade) {
    const Problem *problem = grade->problem;
    const TestRun *first = &grade->test;
    Input input;
    for (int number = 0; input_number(problem, number, &input); number++) {
        const bool is_hurried = first->verdict == WRONG_FORMAT && !is_tiny(&input) &&
                                grade->exam.chosen.seconds == 0 &&
                                grade->limits.seconds > MISDRESSED_SECONDS;
        TestRun test = is_hurried ? test_run(&grade->workspace, problem, &input,
                                             (Limits){MISDRESSED_SECONDS, grade->limits.megabytes})
                                  : run_input(grade, &input);
        if ((is_hurried && test.verdict == TIME_LIMIT) ||
            (first->match == AMONG_OTHERS && test.verdict == OUTPUT_LIMIT)) {
            grade->was_cut_short = true;
            test_run_free(&test);
            return;
        }
        const bool has_right_numbers = test.verdict == ACCEPTED || test.verdict == WRONG_FORMAT;
        if (has_right_numbers)
            note_pass(grade, &test);
        else if (first->verdict == WRONG_FORMAT)
            NOTE(&grade->remarks, "grade.also-misdressed",
                 input_text(problem, &first->input, " ").text, first->difference.got.text,
                 first->difference.expected.text);
        if (!has_right_numbers || (test.verdict == WRONG_FORMAT && first->verdict == ACCEPTED)) {
            test_run_free(&grade->test);
            grade->test = test;
        } else {
            test_run_free(&test);
        }
        if (!has_right_numbers || stop_if_hopeless(grade, &input))
            return;
    }
}

static void note_lack_of_search(Grade *grade) {
    Finding seen = program_skips_search(grade->seconds_at);
    const int n = find_copied_answer(grade->program, grade->problem);
    seen = n > 0 ? copied_answer_finding(n) : seen;
    if (seen.key != NULL)
        NOTE(&grade->remarks, "search.remark", seen);
}

// No format was asked for, so what we cannot read or supply is not held against it.
static void run_textbook(Grade *grade) {
    Problem *problem = &grade->textbook;
    *problem = *grade->problem;
    grade->problem = grade->workspace.problem = problem;
    if (!fit_textbook(&grade->workspace, grade->limits, problem, &grade->trouble))
        return;
    run_inputs(grade);
    TestRun *test = &grade->test;
    const int n = test->input.n[0];
    const KnownMessage *crash = known_crash(text_string(&test->outcome.errors));
    if (test->verdict == RUNTIME_ERROR && crash != NULL &&
        strcmp(crash->phrase, "sign.input-ended") == 0)
        grade->trouble = FINDING("textbook.wants-more");
    if (test->verdict == WRONG_ANSWER &&
        judge_printed(problem, n, &test->outcome.output, NULL) == PRINTS_UNREADABLE)
        grade->trouble = FINDING("textbook.unreadable", n);
}

// As `import sys` or `open(...)`.
static void note_refused_line(Grade *grade) {
    Tokens tokens = program_tokens(grade->program, 0);
    bool is_import = false;
    for (const Token *token = tokens.first; token < tokens.end; token++) {
        is_import = is(token, "import from") || (is_import && token->indent < 0 && !is(token, ";"));
        if (is(token, grade->problem->refuses) && !is(token - 1, ". def") &&
            (is_import || is(token + 1, "(")))
            NOTE(&grade->remarks, "grade.refused", token->line, spelling(token).text);
    }
    tokens_free(&tokens);
}

// What the judge wants of the source, whatever its answers.
static void note_judges_rules(Grade *grade) {
    const Program *program = grade->program;
    const Problem *problem = grade->problem;
    const char *java_class = grade->workspace.java_class;
    if (program->files == 0 || is_textbook(problem))
        return;
    const Language *language = program->language;
    if (java_class[0] != '\0' && strcmp(java_class, problem->java_class) != 0)
        NOTE(&grade->remarks, "grade.java-class", problem->java_class, java_class);
    if (language->syntax == SYNTAX_PYTHON)
        note_refused_line(grade);
    if (problem->function == NULL || grade->test.verdict == ACCEPTED)
        return;
    const bool wants_class = problem->has_imports && (language->syntax == SYNTAX_PYTHON ||
                                                      language == require_language("c++"));
    if (!program_defines(program, problem->function))
        NOTE(&grade->remarks, "grade.no-function", problem->function);
    else if (wants_class && !program_mentions(program, "Solution"))
        NOTE(&grade->remarks, "grade.no-class", problem->function);
    else
        return;
    if (first_error(program, text_string(&grade->compiler_message)).place.line == 0)
        text_free(&grade->compiler_message); // it is about our driver
}

void grade_program(Grade *grade, const Program *program, Exam exam) {
    const Problem *problem = exam.problem != NULL ? exam.problem : problem_of(program);
    *grade = (Grade){.program = program,
                     .problem = problem,
                     .exam = exam,
                     .limits = limits_for(problem, program->language, exam.chosen)};
    Workspace *workspace = &grade->workspace;
    workspace_open(workspace, program, problem);
    workspace->past_runs = &grade->past_runs;
    if (problem->has_imports) // LeetCode runs C and C++ under AddressSanitizer
        words_add(&workspace->settings, "SANITISED=yes");
    Finding why;
    if (!workspace_build(workspace, exam.help != HELP_NONE, &grade->compiler_message)) {
        grade->test.verdict = COMPILE_ERROR;
        if (is_our_build_trouble(workspace, &grade->compiler_message, &why))
            grade->trouble = why;
    } else {
        (is_textbook(problem) ? run_textbook : run_inputs)(grade);
        const Outcome *outcome = &grade->test.outcome;
        const bool crashed = outcome->usage.fate == SIGNALLED ||
                             (outcome->usage.fate == EXITED && outcome->usage.code != 0);
        if (crashed && is_our_run_trouble(workspace, outcome, grade->inputs_passed > 0, &why))
            grade->trouble = why;
    }
    if (grade->test.verdict == ACCEPTED && exam.help != HELP_NONE && program->files > 0 &&
        counts_queens(problem) && !is_textbook(problem))
        note_lack_of_search(grade);
    note_judges_rules(grade);
}

Line toolchain_of(const Grade *grade) {
    if (grade->program->command != NULL)
        return line("%s", "");
    const char *version = language_tool(grade->program->language)->version.text;
    const char *standard = grade->workspace.standard;
    return starts_with(standard, "gnu") ? line("%s (C%s)", version, standard + strlen("gnu"))
                                        : line("%s", version);
}

void grade_free(Grade *grade) {
    followed_free(grade->followed);
    workspace_close(&grade->workspace);
    past_runs_free(grade->past_runs);
    test_run_free(&grade->test);
    text_free(&grade->compiler_message);
    findings_free(&grade->remarks);
    diagnosis_free(&grade->diagnosis);
    program_free(&grade->repair.mended);
}
