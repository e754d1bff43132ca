// Forecasts on a clock that only the variants move, so that the right seconds are known.
#include "testing.h"

#define WATCHED

#include "measure/forecast.h"
#include "probe.h"
#include "search/catalog.h"
#include "search/watch.h"

#include <math.h>
#include <time.h>

static int64_t nanoseconds;

int clock_gettime(__attribute__((unused)) clockid_t clock, struct timespec *now) {
    nanoseconds++;
    *now = (struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000};
    return 0;
}

// A queen costs N microseconds, so a node is dearer on a larger board.
static uint64_t timed(const Task *task) {
    const Counters work = watch(require_entry("bitmask"), task->columns, task->rows, NULL, NULL);
    nanoseconds += (int64_t)work.placed * task->columns * 1000;
    return work.solutions;
}

static void pass_on(void *context, Step step, const Queens *queens) {
    const Task *task = context;
    const Square queen = queens->at[queens->count - 1];
    nanoseconds += step == STEP_PLACE ? task->columns * 1000 : 0;
    if (step == STEP_PLACE)
        probe_placed(task, queen.row, queen.column);
    if (step == STEP_LIFT)
        probe_lifted(task);
}

static uint64_t watched(const Task *task) {
    return watch(require_entry("bitmask"), task->columns, task->rows, pass_on, (void *)task)
        .solutions;
}

TEST(the_seconds_follow_the_tree_and_the_cost_of_a_node) {
    const Variant forms[] = {{.name = "clocked", .count = timed},
                             {.name = "clocked", .count = watched}};
    const Forecast guess = forecast(&(Entry){&forms[0], &forms[1], ""}, 14);
    assert_int_equal(guess.timed_n, 9);
    assert_true(fabs(guess.placed / 27358552 - 1) < 0.03);
    assert_true(fabs(guess.seconds / (27358552 * 14e-6) - 1) < 0.03);
}
