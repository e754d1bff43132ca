// Tries many edited copies of a program at once, on a few small inputs.
#include "judge/repair/repair.h"

#include "search/known.h"

#include <math.h>
#include <string.h>

static const double QUICK_SECONDS = 0.05;
static const double MISDRESSED_DISTANCE = 1, WRONG_DISTANCE = 2, SILENT_DISTANCE = 4,
                    BROKEN_DISTANCE = 5;

// From 0 up to 1.
static double gap(double a, double b) {
    return 1 - (fmin(a, b) + 1) / (fmax(a, b) + 1);
}

static double distance_of(const Problem *problem, const Input *input, const Text *output) {
    Difference difference;
    const Match match = problem->kind->compare(problem, input, output, &difference);
    if (match == SAME || count_lines(output) == 0)
        return match == SAME ? 0 : SILENT_DISTANCE;
    Text expected = expected_output(problem, input);
    const double lines = gap((double)count_lines(&expected), (double)count_lines(output));
    const double bytes = gap((double)expected.length, (double)output->length);
    text_free(&expected);
    if (match != DIFFERENT)
        return MISDRESSED_DISTANCE + bytes;
    uint64_t count = 0;
    if (problem->kind->read_count == NULL || !problem->kind->read_count(output, &count))
        return WRONG_DISTANCE + lines + 0.5 / (double)(difference.line + 1);
    return WRONG_DISTANCE + lines +
           gap((double)count, (double)known_solutions(input->n[input->cases - 1]));
}

static void add_input(Screen *screen, Input input) {
    input = nearest_input(screen->grade->problem, input);
    for (const Input *other = screen->input; other < screen->input + screen->inputs; other++)
        if (other->cases == input.cases && other->m == input.m &&
            memcmp(other->n, input.n, (size_t)input.cases) == 0)
            return;
    screen->input[screen->inputs++] = input;
}

Screen screen_for(const Grade *grade) {
    const Problem *problem = grade->problem;
    const TestRun *failed = &grade->test;
    const bool is_queens = counts_queens(problem);
    const bool is_small = failed->input.cases <= 2 && failed->input.n[0] <= LARGEST_SCREENED_N;
    const Input telling = nearest_input(problem, is_queens ? single_case(5, 5) : single_case(4, 3));
    TestRun test = test_run(&grade->workspace, problem, &telling, (Limits){0.7, 512});
    const TestRun *first = test.verdict == ACCEPTED && is_small ? failed : &test;
    const bool answers = first->verdict <= WRONG_FORMAT;

    Screen screen = {.grade = grade};
    screen.distance =
        answers ? distance_of(problem, &first->input, &first->outcome.output) : BROKEN_DISTANCE;
    const bool is_slow = answers && first->seconds > 0.3;
    screen.is_costly = is_slow || (!answers && first->verdict != RUNTIME_ERROR);
    screen.seconds =
        grade->program->language->copy_seconds * (is_slow || first->input.n[0] > 6 ? 8 : 1);
    add_input(&screen, first->input);
    add_input(&screen, is_queens ? single_case(6, 6) : single_case(5, 2));
    if (is_small)
        add_input(&screen, failed->input);
    add_input(&screen, telling);
    add_input(&screen, single_case(1, 1));
    // It gives up at once on a large board, and so do most copies: the others are worth confirming.
    if (is_queens && failed->input.cases == 1 && !is_small && test.verdict == ACCEPTED &&
        failed->verdict == WRONG_ANSWER && failed->seconds - test.seconds < QUICK_SECONDS) {
        add_input(&screen, failed->input);
        add_input(&screen, single_case(problem->largest_n, problem->largest_n));
    }
    test_run_free(&test);
    return screen;
}

void screen_candidates(const Screen *screen, const Candidate candidates[], size_t count,
                       double distances[]) {
    const Program *program = screen->grade->program;
    const Problem *problem = screen->grade->problem;
    Workspace workspace;
    workspace_open(&workspace, program, problem);
    workspace.build = MANY;
    memcpy(workspace.standard, screen->grade->workspace.standard, sizeof workspace.standard);
    Copy *copies = zeroed(count, sizeof(Copy));
    for (size_t i = 0; i < count; i++) {
        Program copy = edited(program, candidates[i]);
        workspace_add_copy(&workspace, i, &copy);
        program_free(&copy);
        copies[i].is_wanted = true;
        distances[i] = 0;
    }
    workspace_build(&workspace, false, NULL);
    for (size_t stage = 0, left = count; stage < (size_t)screen->inputs && left > 0; stage++) {
        const Input *input = &screen->input[stage];
        test_copies(&workspace, input, screen->seconds * (stage == 0 ? 1 : 12), copies, count);
        for (size_t i = 0; i < count; i++) {
            if (!copies[i].is_wanted)
                continue;
            const double distance = copies[i].has_finished
                                        ? distance_of(problem, input, &copies[i].output)
                                    : input->n[0] > LARGEST_SCREENED_N ? 0
                                                                       : BROKEN_DISTANCE;
            text_free(&copies[i].output);
            distances[i] = stage == 0 || distance == 0 ? distance : 1 / (double)(stage + 1);
            copies[i].is_wanted = distance == 0;
            left -= distance != 0;
        }
    }
    free(copies);
    workspace_close(&workspace);
}
