#include "run/problem_fit.h"

#include "run/test_run.h"
#include "run/textbook_fit.h"

#include <string.h>

// Whether it is made of what the answer is made of, in as many lines.
static bool has_format(const Problem *problem, const Text *output) {
    const char *text = text_string(output);
    const char *alphabet = problem->kind == &BOARDS     ? ".Q, \n"
                           : is_sequence(problem->rule) ? "0123456789 \r\n"
                                                        : "0123456789\r\n";
    if (problem->input == NUMBERED_CASES)
        return text[0] == '#';
    return count_lines(output) > 0 && strspn(text, alphabet) >= size_of(whole_output(output)) &&
           (count_lines(output) > 1) == is_sequence(problem->rule);
}

Fit fit_of(const Workspace *workspace, const Problem *problem, double seconds, Fit enough) {
    static const int sizes[][2] = {{4, 2}, {5, 3}, {6, 4}};
    const Limits limits =
        limits_for(problem, workspace->program->language, (Limits){.seconds = seconds});
    Fit fit = IS_RIGHT_THRICE;
    for (int i = 0; i < (enough == IS_RIGHT_ONCE ? 1 : LENGTH(sizes)) && fit == IS_RIGHT_THRICE;
         i++) {
        const Input input = single_case(sizes[i][0], sizes[i][1]);
        TestRun test = test_run(workspace, problem, &input, limits);
        fit = test.verdict == ACCEPTED                    ? fit
              : i > 0                                     ? IS_RIGHT_ONCE
              : test.verdict == WRONG_FORMAT              ? HAS_RIGHT_NUMBERS
              : test.verdict != WRONG_ANSWER              ? GIVES_NO_ANSWER
              : has_format(problem, &test.outcome.output) ? HAS_RIGHT_FORMAT
                                                          : GIVES_WRONG_ANSWER;
        test_run_free(&test);
    }
    return fit < enough ? fit : enough;
}

// Problems that call the same function, or none, share a build.
static bool serves(const Workspace *workspace, const Problem *problem) {
    return workspace != NULL && workspace->program != NULL &&
           (workspace->program->command != NULL ||
            workspace->problem->function == problem->function);
}

bool build_for(ProblemSearch *search, const Problem *problem) {
    Workspace *workspace = &search->workspace;
    if (serves(workspace, problem))
        return search->is_built;
    workspace_close(workspace);
    workspace_open(workspace, search->program, problem);
    search->is_built = workspace_build(workspace, false, NULL);
    return search->is_built;
}

void try_problem(ProblemSearch *search, const Problem *problem) {
    if (search->fit >= search->enough || is_textbook(problem) ||
        (problem->function != NULL && !program_defines(search->program, problem->function)))
        return;
    const bool is_ready = serves(search->ready, problem);
    if (!is_ready && !build_for(search, problem))
        return;
    const Fit fit = fit_of(is_ready ? search->ready : &search->workspace, problem, search->seconds,
                           search->enough);
    if (fit > search->fit) {
        search->best = problem;
        search->fit = fit;
    }
}

static bool prints_anything(ProblemSearch *search, const Problem *textbook) {
    if (!build_for(search, textbook))
        return false;
    const Input input = single_case(5, 5);
    TestRun test = test_run(&search->workspace, textbook, &input, (Limits){search->seconds, 512});
    const bool prints = count_lines(&test.outcome.output) > 0;
    test_run_free(&test);
    return prints;
}

const Problem *problem_of(const Program *program) {
    const Problem *textbook = require_problem("textbook");
    const bool may_read = may_read_input(program);
    ProblemSearch search = {program, .seconds = 2, .enough = IS_RIGHT_THRICE};
    for (const Problem *each = problems(); each->name != NULL; each++)
        if (each->function != NULL || may_read)
            try_problem(&search, each);
    const Problem *chosen = search.best;
    // A count among prompts is wrong for BOJ, and just what a textbook asks for.
    if (search.fit < HAS_RIGHT_FORMAT ||
        (search.fit == HAS_RIGHT_NUMBERS && wants_bare_count(chosen))) {
        chosen = may_read ? problem_for(RULE_QUEENS) : textbook;
        // A name such as `solution` proves little of a program that has a start or a size of its
        // own.
        const bool is_whole =
            may_read || size_in_source(program, true) > 0 || program_defines(program, "main");
        for (const Problem *each = problems(); each->name != NULL && !is_whole; each++)
            if (each->function != NULL && program_defines(program, each->function))
                chosen = each;
        chosen = prints_anything(&search, textbook) ? textbook : chosen;
    }
    workspace_close(&search.workspace);
    return chosen;
}
