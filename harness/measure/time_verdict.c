#include "measure/time_verdict.h"

#include "base/terminal.h"
#include "measure/comparison.h"
#include "measure/forecast.h"
#include "measure/tree_size.h"
#include "search/catalog.h"

#include <math.h>
#include <string.h>

static const double NEAR = 1.5; // our machine is not the judge's

const Problem *story_judge(int index) {
    return require_problem(index == 0 ? "swea-2806" : "boj-9663");
}

double forecast_at(const Series *series, int n) {
    for (int at = 1; at <= MAX_N && may_compare(series, series) && timing_at(series, n) == NULL;
         at++)
        if (series->at[at] != NULL && series->at[at]->forecast_n == (uint64_t)n &&
            series->at[at]->forecast_seconds > 0)
            return series->at[at]->forecast_seconds;
    return 0;
}

static const Language *language_of(const Series *series) {
    return series->is_program ? language_named(series->setting->compiler) : NULL;
}

double time_limit(const Series *series, const Problem *problem) {
    return limits_for(problem, language_of(series), (Limits){0}).seconds;
}

JudgedTime judged_time(const Series *series, const Problem *problem) {
    const Result *row = timing_at(series, problem->largest_n);
    const double seconds = row != NULL ? row->seconds : forecast_at(series, problem->largest_n);
    if (seconds == 0 || (row != NULL && !is_trusted(row)) ||
        (series->is_program && language_of(series) == NULL) || series->rule != problem->rule ||
        !may_compare(series, series))
        return (JudgedTime){NO_VERDICT, 0, false, 0};
    const double limit = time_limit(series, problem);
    return (JudgedTime){seconds > limit * NEAR    ? OVER_LIMIT
                        : seconds >= limit / NEAR ? NEAR_LIMIT
                                                  : PASSES,
                        seconds, row == NULL, limit};
}

bool has_verdicts(const Series *series) {
    for (int i = 0; i < STORY_JUDGES; i++)
        if (judged_time(series, story_judge(i)).verdict != NO_VERDICT)
            return true;
    return false;
}

// 0 where start-up hides its search. A cut-off still gives a floor, which may be past the limit.
static double forecast_program(const UserProgram *program, const Result *last, const Result *end,
                               const Problem *judge) {
    const double start_up = last->startup_seconds;
    const bool has_floor = end->status == STATUS_TIMEOUT && end->budget > 2 * start_up;
    const double floor =
        has_floor ? start_up + (end->budget - start_up) *
                                   tree_growth(program->followed, (int)end->n, judge->largest_n)
                  : 0;
    if (shows_search(last))
        return fmax(floor,
                    start_up + (last->seconds - start_up) *
                                   tree_growth(program->followed, (int)last->n, judge->largest_n));
    return floor > NEAR * limits_for(judge, program->source.language, (Limits){0}).seconds ? floor
                                                                                           : 0;
}

// `end` is a series' last row: its cut-off, or for a program also the end of its judge's range.
static void forecast_from(Result *end, const Result *first_row, const Entry *variant,
                          const UserProgram *program) {
    const bool is_cut_off = end->status == STATUS_TIMEOUT;
    const Result *last = end - is_cut_off;
    Result *carrier = end;
    for (int i = 0; i < STORY_JUDGES && carrier >= first_row; i++) {
        const int n = story_judge(i)->largest_n;
        if (n <= (int)last->n ||
            (variant != NULL && variant->user_source != NULL && n > variant->timed->largest_n))
            continue;
        PROGRESS("progress.forecasting", end->variant, n);
        const double seconds = variant != NULL
                                   ? forecast_beyond(variant, last, n)
                                   : forecast_program(program, last, end, story_judge(i));
        if (seconds == 0)
            continue;
        // The cut-off is a measurement, and no forecast may contradict it.
        carrier->forecast_seconds = fmax(seconds, is_cut_off ? end->budget : 0);
        carrier->forecast_n = (uint64_t)n;
        carrier--;
    }
}

void add_forecasts(Results *results, const Selection *variants, const UserCode *code) {
    for (size_t next = 0; next < results->count;) {
        Result *first = &results->row[next];
        while (next < results->count && strcmp(results->row[next].variant, first->variant) == 0)
            next++;
        Result *end = &results->row[next - 1];
        const Result *last = end->status == STATUS_TIMEOUT && end > first ? end - 1 : end;
        if (last->status != STATUS_OK || !is_trusted(last))
            continue;
        const int row = user_code_find(code, first->variant);
        if (row >= 0 && code->program[row] != NULL)
            forecast_from(end, first, NULL, code->program[row]);
        const Entry *variant = selected_named(variants, first->variant);
        if (variant != NULL && end->status == STATUS_TIMEOUT && counts_queens_rightly(variant))
            forecast_from(end, first, variant, NULL);
    }
    progress_clear();
}
