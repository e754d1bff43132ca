#include "measure/forecast.h"

#include "base/clock.h"
#include "base/terminal.h"
#include "measure/comparison.h"
#include "measure/growth.h"
#include "measure/timing.h"
#include "measure/tree_size.h"
#include "run/user_variant.h"
#include "run/variant_call.h"
#include "search/catalog.h"
#include "search/watch.h"

#include <math.h>
#include <unistd.h>

static const double LONGEST_TRIAL = 0.2;
static const double PACE_SECONDS = 0.025;
static const double PATIENCE = 20;
static const double COUNTED_NOISE = 1.05;
static const double TIMED_NOISE = 1.4;

static double work(const Variant *variant, int n) {
    const Task task = task_for(n, n);
    return variant->work != NULL ? variant->work(&task) : tree_size(variant->tree, n);
}

static double work_growth(const Entry *entry, int small_n, int n) {
    return small_n < n ? work(entry->timed, n) / work(entry->timed, small_n) : 1;
}

// A user's variant may walk another tree than it says. This is how much faster than that tree its
// work grows with each N, or 1 if that is within the noise. Counters tell it better than times.
static double drift(const Entry *entry, const Result *timed) {
    const int earlier_n = (int)timed->n - 2;
    if (user_variant_of(entry) == NULL || earlier_n < 1)
        return 1;
    const Task task = task_for(earlier_n, earlier_n);
    Result earlier = result_new(timed->variant, earlier_n);
    if (has_nodes(timed))
        count_work(entry, PATIENCE, &earlier);
    const bool is_exact = has_nodes(&earlier);
    const double growth =
        is_exact ? (double)timed->placed / (double)earlier.placed
                 : timed->seconds_min / time_variant(entry, &task, PATIENCE).seconds_min;
    const double each = sqrt(growth / work_growth(entry, earlier_n, (int)timed->n));
    return fabs(log(each)) > log(is_exact ? COUNTED_NOISE : TIMED_NOISE) ? each : 1;
}

// The largest board, up to n, that is quick to solve.
static Result time_small_board(const Entry *entry, int n, double seconds[]) {
    for (int size = n < 5 ? n : 5;; size++) {
        const Task task = task_for(size, size);
        const Result result = time_variant(entry, &task, PATIENCE);
        if (result.status != STATUS_OK) {
            REMARK("bench.unsolved", result.variant, size, STATUS_NAMES[result.status]);
            finish(user_variant_of(entry) != NULL ? FOUND_WRONG : TROUBLE);
        }
        seconds[size] = result.seconds;
        if (size == n)
            return result;
        const bool may_be_last = result.seconds > LONGEST_TRIAL / 50;
        if (may_be_last &&
            result.seconds * work_growth(entry, size, size + 1) * drift(entry, &result) >
                LONGEST_TRIAL)
            return result;
    }
}

typedef struct {
    FILE *out;
    double started;
    uint64_t placed;
} Pacer;

static void keep_pace(void *context, Step step, const Queens *queens) {
    (void)queens;
    Pacer *pacer = context;
    if (step != STEP_PLACE || ++pacer->placed % 4096 != 0 ||
        cpu_seconds_now() < pacer->started + PACE_SECONDS)
        return;
    const double seconds = (cpu_seconds_now() - pacer->started) / (double)pacer->placed;
    fwrite(&seconds, sizeof seconds, 1, pacer->out);
    _exit(fflush(pacer->out));
}

static void measure_pace(const VariantCall *call, FILE *out) {
    Pacer pacer = {.out = out, .started = cpu_seconds_now()};
    for (;;)
        watch(call->entry, call->n, call->n, keep_pace, &pacer);
}

const Routine MEASURE_PACE = {"measure-pace", measure_pace};

// Seconds a queen over the start of a watched search.
static double pace(const Entry *entry, int n) {
    double seconds = 0;
    const CallResult called = call_for_struct(&(VariantCall){&MEASURE_PACE, entry, n, n, NULL, 0},
                                              PATIENCE, &seconds, sizeof seconds);
    if (!called.is_done && user_variant_of(entry) == NULL)
        FAIL("bench.did-not-run", entry->timed->name, n, called.why);
    return called.is_done ? seconds : NAN; // a user's variant may not survive the larger board
}

// A node costs more on a larger board. The two take turns, so that a busy spell slows both.
static double node_cost_growth(const Entry *entry, int small_n, int n) {
    double small = INFINITY;
    double large = INFINITY;
    for (int round = 0; round < 4; round++) {
        small = fmin(small, pace(entry, small_n));
        large = fmin(large, pace(entry, n));
    }
    return isfinite(large) ? fmax(1, large / small) : 1;
}

static Forecast scale_up(const Entry *entry, const Result *timed, int n) {
    const int small_n = (int)timed->n;
    const double each = small_n < n ? drift(entry, timed) : 1;
    const double growth = work_growth(entry, small_n, n) * pow(each, n - small_n);
    const bool has_pace = lists_boards(entry) && small_n < n && each == 1;
    return (Forecast){
        .placed = timed->placed != UNMEASURED && each == 1 ? (double)timed->placed * growth : NAN,
        .seconds = timed->seconds * growth * (has_pace ? node_cost_growth(entry, small_n, n) : 1),
        .timed_n = small_n,
        .has_drifted = each != 1};
}

double forecast_beyond(const Entry *entry, const Result *timed, int n) {
    return scale_up(entry, timed, n).seconds;
}

Forecast forecast(const Entry *entry, int n) {
    const int largest_n = user_variant_of(entry) != NULL ? entry->timed->largest_n : MAX_N;
    double seconds[MAX_N + 1] = {0};
    Result small = time_small_board(entry, n < largest_n ? n : largest_n, seconds);
    if (user_variant_of(entry) != NULL && variant_skips_search(seconds, 1).key != NULL)
        return (Forecast){.no_search = variant_skips_search(seconds, 1)};
    if (shows_steps(entry))
        count_work(entry, PATIENCE, &small);
    return scale_up(entry, &small, n);
}
