// How the time of a right search grows, from its times and from the tree that it walks.
#include "judge/grade.h"

#include "base/terminal.h"
#include "measure/tree_size.h"
#include "search/board_check.h"

#include <math.h>

static const double HOPELESS = 100;
// A shorter run of a larger tree, or of any tree, may be mostly a compiler warming up.
static const double TELLING_SECONDS = 0.05, LONG_SECONDS = 1;
static const double STEEPEST_GROWTH = 40; // from one N to the next

void follow_grade(Grade *grade, int last_n) {
    if (grade->followed != NULL || grade->unfollowed.key != NULL || grade->program->files == 0)
        return;
    PROGRESS("progress.following");
    const char *name = grade->program->file[0].name;
    Finding why;
    grade->followed = follow_program(&grade->workspace, name, name, last_n, false, &why);
    grade->unfollowed = grade->followed == NULL ? why : (Finding){0};
}

double start_up_seconds(const Grade *grade) {
    double least = grade->slowest;
    for (int n = 1; n <= MAX_N; n++)
        least = grade->seconds_at[n] > 0 ? fmin(least, grade->seconds_at[n]) : least;
    return least;
}

double search_seconds(const Grade *grade, int n) {
    return n >= 1 ? fmax(grade->seconds_at[n] - start_up_seconds(grade), 0) : 0;
}

double forecast_from_tree(const Grade *grade, int n) {
    return search_seconds(grade, n) * tree_growth(grade->followed, n, grade->problem->largest_n);
}

bool stop_if_hopeless(Grade *grade, const Input *passed) {
    const int n = passed->n[0];
    const int largest = grade->problem->largest_n;
    const double seconds = search_seconds(grade, n);
    const double hopeless = HOPELESS * grade->limits.seconds;
    const double step = fmin(seconds / fmax(search_seconds(grade, n - 1), 1e-6), STEEPEST_GROWTH);
    if (!counts_queens(grade->problem) || grade->exam.chosen.seconds > 0 ||
        grade->test.verdict != ACCEPTED || passed->cases > 1 || n <= FIRST_TELLING_N ||
        n >= largest || seconds < fmax(TELLING_SECONDS, start_up_seconds(grade)) || step < 3 ||
        seconds * pow(step, largest - n) < hopeless)
        return false;
    follow_grade(grade, n < 6 ? n : 6);
    const double forecast = forecast_from_tree(grade, n);
    if (forecast < hopeless ||
        (excess_of_tree(grade->followed) <= LARGER_TREE && seconds < LONG_SECONDS))
        return false;
    // It may have another way for large boards, such as a table.
    const Input input = single_case(largest, largest);
    TestRun test = test_run(&grade->workspace, grade->problem, &input,
                            (Limits){LONG_SECONDS, grade->limits.megabytes});
    test_run_free(&test);
    if (test.verdict != TIME_LIMIT)
        return false;
    grade->test = (TestRun){.input = input, .verdict = TIME_LIMIT};
    grade->forecast = forecast;
    NOTE(&grade->remarks, "grade.forecast", n);
    return true;
}
