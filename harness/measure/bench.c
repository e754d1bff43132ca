#include "measure/bench.h"

#include "base/batch.h"
#include "base/terminal.h"
#include "measure/program_timing.h"
#include "measure/setting.h"
#include "measure/timing.h"
#include "search/catalog.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double LEAST_TELLING_SECONDS = 0.05; // a shorter time is too noisy to go by
enum { LAST_BRIEFLY_COUNTED_N = 14 }; // larger boards add seconds, and nothing to the lesson

Bench bench_defaults(void) {
    return (Bench){.variants = right_variants(),
                   .first_n = 1,
                   .last_n = MAX_N,
                   .budget = 1,
                   .threads = 1,
                   .isa = task_for(1, 1).isa};
}

typedef struct {
    const Bench *bench;
    Results *results;
    Line run_id;
    size_t printed;
    Result *uncounted[MAX_SELECTED * MAX_N];
} BenchState;

static bool has_answer(const Result *result) {
    return result->status == STATUS_OK || result->status == STATUS_WRONG;
}

// The place after its last row, or after all the rows if it has none yet.
static size_t end_of_series(const Results *results, const char *name) {
    size_t end = results->count;
    while (end > 0 && strcmp(results->row[end - 1].variant, name) != 0)
        end--;
    return end > 0 ? end : results->count;
}

// Returns the row in its place, which is good until the next is added.
static Result *add_row(const BenchState *state, Result result) {
    result.budget = state->bench->budget;
    describe_run(state->run_id.text, &result);
    const UserCode *code = state->bench->code;
    const int row = user_code_find(code, result.variant);
    if (row >= 0 && code->roster.item[row].same_as != NULL)
        snprintf(result.same_as, sizeof result.same_as, "%s", code->roster.item[row].same_as);
    if (row >= 0)
        snprintf(result.given_as, sizeof result.given_as, "%.15s",
                 code->roster.item[row].is_in_class ? GIVEN_IN_CLASS
                                                    : line("file %d", row + 1).text);
    Results *results = state->results;
    const size_t place = end_of_series(results, result.variant);
    results_add(results, &result);
    memmove(results->row + place + 1, results->row + place,
            (results->count - 1 - place) * sizeof result);
    results->row[place] = result;
    return &results->row[place];
}

static void print_up_to(BenchState *state, size_t end) {
    Text text = {0};
    for (; state->bench->prints_rows && state->printed < end; state->printed++) {
        if (state->printed == 0)
            results_write_header(&text);
        results_write_row(&text, &state->results->row[state->printed]);
        progress_clear();
    }
    fputs(text_string(&text), stdout);
    fflush(stdout);
    text_free(&text);
}

static void print_rest(void *state) {
    print_up_to(state, ((BenchState *)state)->results->count);
}

static bool wants_counters(const Bench *bench, const Result *row) {
    const Entry *entry = selected_named(&bench->variants, row->variant);
    return has_answer(row) && row->placed == UNMEASURED && entry != NULL && shows_steps(entry) &&
           !(bench->is_brief && entry->timed->group == GROUP_TUNED &&
             row->n > LAST_BRIEFLY_COUNTED_N);
}

static void count_row(size_t item, void *context) {
    const BenchState *state = context;
    Result *row = state->uncounted[item];
    count_work(selected_named(&state->bench->variants, row->variant), state->bench->budget, row);
    send_report(row, sizeof *row);
}

static void take_row(size_t item, const Outcome *outcome, void *context) {
    memcpy(((BenchState *)context)->uncounted[item], outcome->report.bytes, sizeof(Result));
}

// Counters need no quiet machine, so they come from all the cores, the large boards first.
static void count_rows(BenchState *state, int first_n, int last_n) {
    Batch batch = {.work = count_row, .take = take_row, .context = state};
    const Results *results = state->results;
    for (int n = last_n; n >= first_n; n--)
        for (size_t i = 0; i < results->count; i++)
            if ((int)results->row[i].n == n && wants_counters(state->bench, &results->row[i]))
                state->uncounted[batch.count++] = &results->row[i];
    process_each(&batch);
}

// A variant that fails has said so already, and why.
static bool is_fault(const Result *result, bool is_program) {
    if (result->status == STATUS_WRONG || (result->status == STATUS_FAILED && is_program))
        REMARK(result->status == STATUS_WRONG ? "bench.wrong" : "bench.failed", result->variant,
               result->n);
    return result->status == STATUS_WRONG || result->status == STATUS_FAILED;
}

// `verify` takes a user's variant no further either. Ours are stopped by the budget alone.
static bool may_try(const Entry *entry, int n) {
    return user_variant_of(entry) == NULL || n <= entry->timed->largest_n;
}

// `last` is a series' latest row. The next board is not run if it would pass the budget by a
// quarter even at the slower of the last two growths.
static bool is_next_hopeless(const Bench *bench, const Result *last) {
    return bench->is_brief && (int)last->n >= bench->first_n + 2 && (int)last->n < bench->last_n &&
           last->seconds > LEAST_TELLING_SECONDS &&
           last->seconds *
                   fmin(last->seconds / last[-1].seconds, last[-1].seconds / last[-2].seconds) >
               1.25 * bench->budget;
}

static Result foreseen_cut_off(const Result *last) {
    Result next = *last;
    next.n++;
    next.status = STATUS_TIMEOUT;
    next.solutions = next.runs = next.peak_kb = next.tested = next.placed = next.duplicates =
        next.copied_bytes = UNMEASURED;
    next.seconds = next.seconds_min = next.seconds_max = NAN;
    snprintf(next.note, sizeof next.note, "forecast");
    return next;
}

// All the variants do one N before any does the next, yet each one's rows stay together.
static bool bench_variants(BenchState *state) {
    const Bench *bench = state->bench;
    Selection running = {0};
    for (int i = 0; i < bench->variants.count; i++) {
        const Entry *entry = bench->variants.entry[i];
        if (may_try(entry, bench->first_n))
            select_entry(&running, entry);
        else
            REMARK("own.too-large", entry->path, entry->timed->largest_n, bench->first_n);
    }
    for (int i = 0; i < running.count; i++)
        warn_if_mistake(running.entry[i]);
    warn_if_compilers_differ(&running);
    Result *rows = zeroed((size_t)running.count, sizeof(Result));
    bool all_right = true;
    for (int n = bench->first_n; n <= bench->last_n && running.count > 0; n++) {
        PROGRESS("progress.timing-all", n, running.count);
        Task task = task_for(n, n);
        task.threads = bench->threads;
        task.isa = bench->isa;
        time_variants(running.entry, running.count, &task, bench->budget, rows);
        int kept = 0;
        for (int i = 0; i < running.count; i++) {
            const Entry *entry = running.entry[i];
            Result *row = add_row(state, rows[i]);
            describe_build(entry, &task, row);
            const bool is_meant =
                entry->timed->group == GROUP_MISTAKE && row->status == STATUS_WRONG;
            all_right &= is_meant || !is_fault(row, false);
            if (entry->user_source == NULL && is_next_hopeless(bench, row))
                add_row(state, foreseen_cut_off(row));
            else if ((is_meant || row->status == STATUS_OK) && may_try(entry, n + 1))
                running.entry[kept++] = entry;
        }
        running.count = kept;
        if (bench->prints_rows)
            count_rows(state, n, n);
        if (kept > 0)
            print_up_to(state, end_of_series(state->results, running.entry[0]->timed->name));
    }
    free(rows);
    PROGRESS("progress.counting-work");
    if (!bench->prints_rows)
        count_rows(state, bench->first_n, bench->last_n);
    return all_right;
}

// In a class, one that cannot be run is a row like any other.
static bool bench_program(BenchState *state, const Submission *submission,
                          const UserProgram *program, const char *name) {
    const Bench *bench = state->bench;
    if (program->unusable.key != NULL) {
        REMARK("place.file", submission->label, program->unusable);
        Result result = result_new(name, bench->first_n);
        snprintf(result.note, sizeof result.note, "%s",
                 program->fails_to_compile ? NOTE_NO_COMPILE : NOTE_UNUSABLE);
        add_row(state, result);
        print_rest(state);
        return false;
    }
    const Problem *problem = program->search.best;
    if (bench->first_n > problem->largest_n)
        REMARK("bench.past-range", name, problem->name, problem->largest_n);
    const Result shared = shared_cells(program, name);
    bool is_right = true;
    for (int n = bench->first_n; n <= bench->last_n && n <= problem->largest_n; n++) {
        PROGRESS("progress.timing", name, n);
        const Result result = time_program(program, shared, n, bench->budget);
        add_row(state, result);
        print_rest(state);
        is_right = is_right && !is_fault(&result, true);
        if (!has_answer(&result) || (!is_right && submission->is_in_class))
            break;
    }
    if (!is_right)
        REMARK("bench.ask-check", problem->name);
    return is_right;
}

bool bench_run(const Bench *bench, Results *results) {
    warn_if_untimeable(bench->variants.count > 0 ? bench->variants.entry[0] : NULL);
    BenchState state = {.bench = bench, .results = results, .run_id = new_run_id()};
    at_end(print_rest, &state);
    bool all_right = true;
    const UserCode *code = bench->code;
    for (size_t i = 0; i < code->roster.count; i++)
        if (!code->is_variant[i])
            all_right &=
                bench_program(&state, &code->roster.item[i], code->program[i], code->name[i]);
    all_right &= bench_variants(&state);
    cancel_at_end(print_rest, &state);
    print_rest(&state);
    progress_clear();
    return all_right;
}
