#include "measure/timing.h"

#include "base/clock.h"
#include "base/system.h"
#include "base/terminal.h"
#include "run/user_variant.h"
#include "run/variant_call.h"
#include "search/catalog.h"
#include "search/known.h"
#include "search/watch.h"

#include <math.h>
#include <sys/resource.h>

static const double ENOUGH_SAMPLING = 0.05;
static const double QUICK = 0.002;     // a solve this short would feel a new process's page faults
static const double LEAST_SHARE = 0.7; // of their cores that threads must have had
enum {
    SAMPLES_A_TURN = 3,
    CLOCK_TICKS_A_SAMPLE = 8,
    DECOYS = 15,
    DECOY_REPEATS = 4,
    DECOY_LENGTH = 100
};

typedef struct {
    int threads;
    Isa isa;
    double budget;
    int last_quick_n; // up to here, a user's variant is known to survive its probes
} TimingOptions;

typedef struct {
    const Entry *entry;
    Task task;
    uint64_t expected;
} Workload;

typedef struct {
    uint64_t answer; // the first wrong one, if there was any
    uint64_t runs;
    uint64_t peak_kb;
    int has_waited; // in its last solve
    int is_counted; // which saves another call
    Counters counters;
    Samples samples;
} Timing;

bool wants_another_sample(const Samples *samples, double budget) {
    if (samples->count < 3) // it takes two to make a range
        return samples->count < 2 || samples->spent <= fmax(budget / 5, ENOUGH_SAMPLING);
    return samples->count < MAX_SAMPLES && samples->spent < ENOUGH_SAMPLING;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void summarise(Samples *samples, double budget, Result *result) {
    const int count = samples->count;
    qsort(samples->seconds, (size_t)count, sizeof(double), by_value);
    const double median = (samples->seconds[count / 2] + samples->seconds[(count - 1) / 2]) / 2;
    result->status = median <= budget ? STATUS_OK : STATUS_TIMEOUT;
    if (result->status == STATUS_OK) {
        result->seconds = median;
        result->seconds_min = samples->seconds[0];
        result->seconds_max = samples->seconds[count - 1];
    }
}

static uint64_t branch_at_random(uint64_t random) {
    volatile uint64_t taken = 0;
    for (int round = 0; round < DECOY_LENGTH; round++) {
        random ^= random << 13;
        random ^= random >> 7;
        random ^= random << 17;
#pragma GCC unroll 64
        for (int bit = 0; bit < 64; bit++)
            if (random >> bit & 1)
                taken = random;
    }
    return taken;
}

// A CPU learns every branch of a small search that is repeated, which no real run enjoys. It keeps
// what it has learned through mere noise, so we give it other things to learn.
static void scramble_branch_history(void) {
    uint64_t seed = (uint64_t)(seconds_now() * 1e9) | 1;
    for (int decoy = 0; decoy < DECOYS; decoy++) {
        uint64_t next = 0;
        for (int repeat = 0; repeat < DECOY_REPEATS; repeat++)
            next = branch_at_random(seed);
        seed = next;
    }
}

// The shortest time that the clock can show.
static double clock_tick(void) {
    double tick = INFINITY;
    for (int i = 0; i < 16; i++) {
        const double before = seconds_now();
        double after = seconds_now();
        while (after == before)
            after = seconds_now();
        tick = fmin(tick, after - before);
    }
    return tick;
}

// Every answer is compared, so the compiler cannot drop a solve. The clock on the wall is the
// finer, but on one thread the CPU's is taken where that is less: the rest was spent waiting for a
// core. Work that is shared among threads, or that blocks, has only the wall's, and is marked if it
// waited.
static double time_solves(const Workload *work, uint64_t solves, Timing *timing) {
    struct rusage before, after;
    getrusage(RUSAGE_SELF, &before);
    const double cpu_started = cpu_seconds_now();
    const double started = seconds_now();
    for (uint64_t i = 0; i < solves; i++) {
        const uint64_t answer = work->entry->timed->count(&work->task);
        if (answer != work->expected)
            timing->answer = answer;
    }
    const double wall = seconds_now() - started;
    const double cpu = cpu_seconds_now() - cpu_started;
    getrusage(RUSAGE_SELF, &after);
    const bool was_put_aside = after.ru_nivcsw > before.ru_nivcsw;
    const bool is_alone = work->task.threads == 1 && after.ru_nvcsw == before.ru_nvcsw;
    timing->has_waited =
        !is_alone && was_put_aside && cpu < LEAST_SHARE * wall * work->task.threads;
    return is_alone && cpu > 0 ? fmin(wall, cpu) : wall;
}

static void add_sample(Samples *samples, double seconds) {
    if (samples->count < MAX_SAMPLES)
        samples->seconds[samples->count++] = seconds;
    samples->spent += seconds;
}

static uint64_t expected_of(const VariantCall *call) {
    return known_count(call->entry->timed->rule, call->n, call->m);
}

static void time_one_turn(const VariantCall *call, FILE *out) {
    const TimingOptions *options = call->options;
    Workload *work = &(Workload){call->entry, task_for(call->n, call->m), expected_of(call)};
    work->task.threads = call->entry->timed->uses_threads ? options->threads : 1;
    work->task.isa = options->isa;
    Timing timing = {.answer = work->expected};
    limit_cpu_seconds((options->budget + QUICK) * work->task.threads);
    const double first = time_solves(work, 1, &timing);
    limit_cpu_seconds(0);
    // A turn in the sandbox is dear, so a user's variant takes all its samples in one.
    const int most = call->entry->user_source != NULL ? MAX_SAMPLES : SAMPLES_A_TURN;
    const bool is_quick = first < QUICK && timing.answer == work->expected;
    uint64_t solves = 1; // more only where the clock cannot tell one
    if (is_quick) {
        const double shortest = CLOCK_TICKS_A_SAMPLE * clock_tick();
        forget_earlier_solves();
        while (time_solves(work, solves, &timing) < shortest)
            solves *= 2;
    } else {
        add_sample(&timing.samples, first);
    }
    while (timing.samples.count < most && timing.answer == work->expected &&
           (is_quick || (most == MAX_SAMPLES && timing.samples.spent + first < ENOUGH_SAMPLING))) {
        forget_earlier_solves();
        scramble_branch_history();
        add_sample(&timing.samples, time_solves(work, solves, &timing) / (double)solves);
    }
    if (timing.samples.count == 0) // it went wrong while it was being calibrated
        add_sample(&timing.samples, first);
    timing.runs = (uint64_t)timing.samples.count * solves;
    timing.peak_kb = system_own_peak_kb();
    timing.is_counted = shows_steps(call->entry) && call->n <= options->last_quick_n;
    if (timing.is_counted)
        timing.counters = watch(call->entry, call->n, call->m, NULL, NULL);
    fwrite(&timing, sizeof timing, 1, out);
}

const Routine TIME_ONE_TURN = {"time-one-turn", time_one_turn};

static void set_counters(Result *result, const Counters *counters) {
    result->tested = has_tests(counters) ? counters->tested : UNMEASURED;
    result->placed = counters->placed;
    result->duplicates = counters->duplicates;
    result->copied_bytes = counters->copied_bytes;
}

// Returns whether the variant wants another.
static bool give_turn(const VariantCall *call, double budget, Samples *samples, Result *result) {
    Timing timing = {0};
    if (unusable_note(call->entry)[0] == '\0' && user_variant_of(call->entry) != NULL)
        workspace_forget_runs(&user_variant_of(call->entry)->workspace);
    const CallResult called = call_for_struct(call, 4 * budget + 2, &timing, sizeof timing);
    bool is_sound =
        called.is_done && timing.samples.count >= 1 && timing.samples.count <= MAX_SAMPLES;
    for (int i = 0; is_sound && i < timing.samples.count; i++)
        is_sound = timing.answer != expected_of(call) ||
                   (timing.samples.seconds[i] >= 1e-12 && isfinite(timing.samples.seconds[i]));
    if (!is_sound) {
        *result = result_new(call->entry->timed->name, call->n);
        if (called.is_late)
            result->status = STATUS_TIMEOUT;
        else if (user_variant_of(call->entry) != NULL && !called.is_done)
            remark(called.why);
        else
            REMARK("bench.failed", result->variant, result->n);
        return false;
    }
    if (timing.is_counted)
        set_counters(result, &timing.counters);
    result->solutions = timing.answer;
    result->runs = (samples->count > 0 ? result->runs : 0) + timing.runs;
    result->peak_kb = timing.peak_kb > 0 ? timing.peak_kb : UNMEASURED;
    if (timing.answer != expected_of(call)) {
        result->status = STATUS_WRONG;
        return false;
    }
    for (int i = 0; i < timing.samples.count; i++)
        add_sample(samples, timing.samples.seconds[i]);
    samples->waited += timing.has_waited ? timing.samples.count : 0;
    if (wants_another_sample(samples, budget))
        return true;
    summarise(samples, budget, result);
    if (2 * samples->waited >= samples->count)
        snprintf(result->note, sizeof result->note, "%s", NOTE_BUSY);
    return false;
}

void time_variants(const Entry *const entries[], int count, const Task *task, double budget,
                   Result results[]) {
    Samples *samples = zeroed((size_t)count, sizeof(Samples));
    bool *is_done = zeroed((size_t)count, sizeof(bool));
    for (int i = 0; i < count; i++)
        results[i] = result_new(entries[i]->timed->name, task->columns);
    for (int left = count, i = 0; left > 0; i = (i + 1) % count) {
        if (is_done[i])
            continue;
        const UserVariant *user = user_variant_of(entries[i]);
        const TimingOptions options = {task->threads, task->isa, budget,
                                       user != NULL ? user->profile.quick_n - 1 : 0};
        const VariantCall call = {&TIME_ONE_TURN, entries[i], task->columns, task->rows,
                                  CALL_OPTIONS(options)};
        is_done[i] = !give_turn(&call, budget, &samples[i], &results[i]);
        left -= is_done[i];
    }
    free(samples);
    free(is_done);
}

Result time_variant(const Entry *entry, const Task *task, double budget) {
    Result result;
    time_variants(&entry, 1, task, budget, &result);
    return result;
}

static void send_counters(const VariantCall *call, FILE *out) {
    const Counters counters = watch(call->entry, call->n, call->m, NULL, NULL);
    fwrite(&counters, sizeof counters, 1, out);
}

const Routine SEND_COUNTERS = {"send-counters", send_counters};

void count_work(const Entry *entry, double budget, Result *result) {
    const VariantCall call = {&SEND_COUNTERS, entry, (int)result->n, (int)result->n, NULL, 0};
    Counters counters = {0};
    const CallResult called = call_for_struct(&call, 20 * budget + 2, &counters, sizeof counters);
    if (!called.is_done && !called.is_late)
        remark(called.why);
    if (called.is_done)
        set_counters(result, &counters);
}
