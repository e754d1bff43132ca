#include "base/files.h"
#include "cli/commands.h"
#include "problems/problem.h"
#include "run/variant_call.h"
#include "search/catalog.h"

#include <unistd.h>

// Someone at a keyboard should get the answer on Enter, without having to end the input.
static void read_input(const Problem *problem, int largest_n, Input *input) {
    Text text = {0};
    Finding why;
    Parsed parsed = INPUT_INCOMPLETE;
    if (isatty(STDIN_FILENO)) {
        for (Line typed;
             parsed == INPUT_INCOMPLETE && fgets(typed.text, sizeof typed.text, stdin) != NULL;) {
            text_put(&text, typed.text);
            parsed = input_parse(problem, largest_n, &text, input, &why);
        }
    } else {
        text = load_file("-", MEGABYTE);
    }
    if (input_parse(problem, largest_n, &text, input, &why) != INPUT_GOOD)
        fail(why);
    text_free(&text);
}

typedef struct {
    ptrdiff_t problem; // its place among them
    Input input;
} Question;

static void print_answer(const VariantCall *call, FILE *out) {
    const Question *question = call->options;
    const Problem *problem = problems() + question->problem;
    Text rest = {0};
    problem->kind->answer(problem, call->entry, &question->input, &rest, out);
    fwrite(text_string(&rest), 1, rest.length, out);
    text_free(&rest);
}

const Routine PRINT_ANSWER = {"print-answer", print_answer};

ExitStatus run_solve(const Arguments *arguments) {
    const Problem *problem = require_problem(arguments->operands.word[0]);
    const Entry *entry = chosen_variant(arguments, problem->rule, problem->kind->returns_boards);
    if (entry->timed->rule != problem->rule)
        FAIL("variant.other-problem", entry->timed->name, problem->name,
             fastest_entry(problem->rule, false)->timed->name);
    Question question = {.problem = problem - problems()};
    read_input(problem, entry->timed->largest_n, &question.input);
    warn_if_mistake(entry);
    int n = 1;
    for (int i = 0; i < question.input.cases; i++)
        n = question.input.n[i] > n ? question.input.n[i] : n;
    call_to_stdout(&(VariantCall){&PRINT_ANSWER, entry, n,
                                  is_sequence(problem->rule) ? question.input.m : n,
                                  CALL_OPTIONS(question)});
    return ALL_WELL;
}
