#include "run/textbook_fit.h"

#include "problems/textbook.h"
#include "run/test_run.h"

#include <math.h>
#include <string.h>

enum { TELLING_N = 7 }; // on a smaller board, to be right is little evidence
static const double PATIENCE = 5;

bool may_read_input(const Program *program) {
    return program->command != NULL ||
           program_mentions(program,
                            "input raw_input stdin open fileinput scanf scanf_s cin getchar "
                            "gets fgets read Scanner BufferedReader InputStreamReader "
                            "DataInputStream readln readFileSync prompt");
}

// As in `solve(8)`, `range(8)`, `i = 0; i < 8` and `i = 1; i <= 8`.
static bool is_used_as_size(const Token *number) {
    return (is(number - 1, "(") && is(number + 1, ")")) ||
           (is(number - 1, "< <=") && is(number - 3, ";") &&
            is(number - 4, is(number - 1, "<") ? "0" : "1"));
}

// Where the source sets its size, as in `N = 8`: a bit for each value. Unless `new_n` is 0, it
// writes that over each value of one digit.
static unsigned named_sizes(const Program *program, int new_n, unsigned *used) {
    static const char names[] = "n N size SIZE Size queens QUEENS board_size BOARD_SIZE boardSize "
                                "num_queens NUM_QUEENS numQueens";
    unsigned named = 0;
    for (int file = 0; file < program->files; file++) {
        Text source = {0};
        text_put(&source, text_string(&program->file[file].text));
        text_replace(&source, "#define", " define"); // which the tokeniser would keep whole
        Tokens tokens = tokenise(text_string(&source), program->language->syntax);
        for (const Token *token = tokens.first; token < tokens.end; token++) {
            const long n = token->kind == NUMBER ? strtol(token->at, NULL, 10) : 0;
            if (n < 2 || n > MAX_N)
                continue;
            *used |= n >= SMALLEST_READ_N && is_used_as_size(token) ? 1U << n : 0;
            if (!(is(token - 1, "=") && is(token - 2, names)) &&
                !(is(token - 2, "define") && is(token - 1, names)))
                continue;
            named |= 1U << n;
            if (new_n > 0 && token->length == 1)
                program->file[file].text.bytes[token->at - source.bytes] = (char)('0' + new_n);
        }
        tokens_free(&tokens);
        text_free(&source);
    }
    return named;
}

int size_in_source(const Program *program, bool must_be_named) {
    unsigned used = 0;
    const unsigned named = named_sizes(program, 0, &used);
    const unsigned sizes = named != 0 || must_be_named ? named : used;
    return __builtin_popcount(sizes) == 1 ? __builtin_ctz(sizes) : 0;
}

// The size of the boards in this output, or 0. They also tell how much it means to display.
static int look_at(const Text *output, int likely_n, Problem *problem) {
    const Span all = whole_output(output);
    Reading reading = likely_n >= SMALLEST_READ_N ? read_boards(all, likely_n) : (Reading){0};
    if (reading.boards.count == 0 || reading.strays > 0) {
        free(reading.boards.item);
        const int n = size_of_boards(all);
        reading = n > 0 ? read_boards(all, n) : (Reading){0};
    }
    const Display display = reading.solutions > 1 || (reading.solutions == 0 && reading.full > 1)
                                ? DISPLAYS_ALL
                            : reading.boards.count > 0 ? DISPLAYS_A_BOARD
                                                       : DISPLAYS_COUNT;
    problem->display = display > problem->display ? display : problem->display;
    free(reading.boards.item);
    return reading.boards.n;
}

bool fit_textbook(const Workspace *workspace, Limits limits, Problem *problem, Finding *why) {
    const Program *program = workspace->program;
    const bool may_read = may_read_input(program);
    const int named = size_in_source(program, true);
    TestRun tests[2] = {0};
    int sizes[2] = {0};
    for (int i = 0; i <= may_read; i++) {
        const Input input = single_case(5 + i, 5 + i);
        tests[i] = test_run(workspace, problem, &input,
                            (Limits){fmin(limits.seconds, PATIENCE), limits.megabytes});
        sizes[i] = look_at(&tests[i].outcome.output, may_read ? input.n[0] : named, problem);
    }
    // It may mention input only to wait for Enter.
    const bool is_fixed =
        !may_read ||
        (sizes[0] > 0
             ? sizes[0] == sizes[1]
             : named > 0 &&
                   compare_outputs(&tests[0].outcome.output, &tests[1].outcome.output).line == 0);
    test_run_free(&tests[0]);
    test_run_free(&tests[1]);
    if (!is_fixed)
        return true;
    if (sizes[0] == 0 && named == 0 &&
        program_mentions(program, program->language->syntax == SYNTAX_C ? "atoi stoi strtol"
                                                                        : "argv parseInt argparse"))
        return REJECT(why, "textbook.takes-argument");
    // A count says nothing of its N: a wrong one for N=8 may be the right one for N=7.
    problem->largest_n = sizes[0] > 0 ? sizes[0] : size_in_source(program, false);
    problem->smallest_n = problem->largest_n;
    return problem->largest_n >= SMALLEST_READ_N || REJECT(why, "textbook.unknown-n");
}

static Printed printed_at(const Program *program, const Problem *problem, int n) {
    Program copy = program_copy(program);
    named_sizes(&copy, n, &(unsigned){0});
    TestRun test = build_and_test(&copy, problem, single_case(n, n), (Limits){PATIENCE, 512});
    const Printed printed = test.verdict <= WRONG_ANSWER
                                ? judge_printed(problem, n, &test.outcome.output, NULL)
                                : PRINTS_UNREADABLE;
    test_run_free(&test);
    program_free(&copy);
    return printed;
}

bool holds_beyond_fixed_n(const Program *program, const Problem *problem) {
    const int fixed_n = problem->largest_n;
    bool is_sure = fixed_n >= TELLING_N;
    for (int n = TELLING_N - 1;
         n <= TELLING_N && fixed_n <= 9 && size_in_source(program, true) == fixed_n; n++) {
        const Printed printed = printed_at(program, problem, n);
        if (printed == PRINTS_WRONG_ANSWER)
            return false;
        is_sure |= n == TELLING_N && printed != PRINTS_UNREADABLE;
    }
    return is_sure;
}
