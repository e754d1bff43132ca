#include "problems/problem.h"

#include "base/csv_file.h"
#include "base/terminal.h"
#include "base/words.h"

#include <string.h>
#include <strings.h>

static const Kind *const KINDS[] = {&COUNTS, &BOARDS, &SEQUENCES, &TEXTBOOK};
static const char *const INPUT_FORMS[] = {[ONE_SIZE] = "size",
                                          [NUMBERED_CASES] = "cases",
                                          [SEVERAL_SIZES] = "sizes",
                                          [N_AND_M] = "n-and-m"};

enum { MAX_PROBLEMS = 31 };
static Problem table[MAX_PROBLEMS + 1];
static const char *names[MAX_PROBLEMS + 1];
static int count;

static void read_row(const char *const cells[]) {
    Problem problem = {.name = copy_of(cells[0]),
                       .rule = rule_named(cells[2]),
                       .largest_n = (int)strtol(cells[3], NULL, 10),
                       .seconds = strtod(cells[4], NULL),
                       .megabytes = strtod(cells[5], NULL),
                       .limits_are_ours = strcmp(cells[6], "ours") == 0,
                       .function = cells[7][0] != '\0' ? copy_of(cells[7]) : NULL,
                       .has_imports = strcmp(cells[8], "yes") == 0,
                       .java_class = copy_of(cells[9]),
                       .refuses = copy_of(cells[10]),
                       .smallest_n = (int)strtol(cells[11], NULL, 10)};
    while (problem.input < N_AND_M && strcmp(INPUT_FORMS[problem.input], cells[12]) != 0)
        problem.input++;
    for (int i = 0; i < LENGTH(KINDS); i++)
        problem.kind = strcmp(KINDS[i]->name, cells[1]) == 0 ? KINDS[i] : problem.kind;
    if (problem.kind == NULL || strcmp(INPUT_FORMS[problem.input], cells[12]) != 0 ||
        count == MAX_PROBLEMS)
        abort();
    names[count] = problem.name;
    table[count++] = problem;
}

const Problem *problems(void) {
    static const char *const columns[] = {"name",        "kind",       "rule",       "largest_n",
                                          "seconds",     "megabytes",  "limits_are", "function",
                                          "has_imports", "java_class", "refuses",    "smallest_n",
                                          "input",       NULL};
    if (count == 0)
        csv_read_asset("data/problems.csv", columns, read_row);
    return table;
}

const char *const *problem_names(void) {
    problems();
    return names;
}

const Problem *problem_named(const char *name) {
    for (const Problem *problem = problems(); problem->name != NULL; problem++) {
        const char *dash = strchr(problem->name, '-');
        if (strcasecmp(name, problem->name) == 0 || (dash != NULL && strcmp(name, dash + 1) == 0))
            return problem;
    }
    return NULL;
}

const Problem *require_problem(const char *name) {
    if (problem_named(name) == NULL)
        FAIL("choice.problem", name, joined(problem_names(), ", ").text);
    return problem_named(name);
}

const Problem *problem_for(Rule rule) {
    const Problem *problem = problems();
    while (problem->rule != rule)
        problem++;
    return problem;
}

bool counts_queens(const Problem *problem) {
    return problem->kind->read_count != NULL;
}

bool is_textbook(const Problem *problem) {
    return problem->kind == &TEXTBOOK;
}

bool has_fixed_n(const Problem *problem) {
    return problem->smallest_n == problem->largest_n;
}

bool wants_bare_count(const Problem *problem) {
    return problem->kind == &COUNTS && problem->input == ONE_SIZE && problem->function == NULL;
}

Text expected_output(const Problem *problem, const Input *input) {
    Text expected = {0};
    problem->kind->answer(problem, NULL, input, &expected, NULL);
    return expected;
}

// Inputs with several cases come last, so each case has already passed alone.
bool keeps_state(const Problem *problem, int wrong_case, Diagnosis *diagnosis) {
    if (wrong_case == 0)
        return false;
    diagnosis->name = "state-kept";
    NOTE(&diagnosis->notes,
         problem->function != NULL ? "cause.state-kept-calls" : "cause.state-kept");
    return true;
}

void diagnosis_free(Diagnosis *diagnosis) {
    findings_free(&diagnosis->notes);
    findings_free(&diagnosis->guesses);
    findings_free(&diagnosis->board_notes);
}
