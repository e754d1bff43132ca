#include "measure/series.h"

#include "run/user_variant.h"
#include "search/known.h"

#include <string.h>
#include <strings.h>

bool is_same_origin(const Result *a, const Result *b) {
    return a->file == b->file && strcmp(a->run_id, b->run_id) == 0;
}

bool is_same_build(const Result *a, const Result *b) {
    return strcasecmp(a->cpu, b->cpu) == 0 && strcasecmp(a->compiler, b->compiler) == 0 &&
           strcasecmp(a->flags, b->flags) == 0 && strcasecmp(a->build, b->build) == 0 &&
           strcasecmp(a->version, b->version) == 0;
}

// A spreadsheet may have rounded a long count, to 3.14666E+11 say.
static bool agrees(uint64_t count, uint64_t known) {
    uint64_t unit = 1;
    while (count >= 1000000 && count / unit >= 1000 && count / unit % 10 == 0)
        unit *= 10;
    return count == UNMEASURED || (count > known ? count - known : known - count) <= unit / 2;
}

bool is_right_row(const Series *series, const Result *row) {
    return row->status != STATUS_WRONG &&
           (row->status != STATUS_OK ||
            agrees(row->solutions, known_count(series->rule, (int)row->n, (int)row->n)));
}

const Result *timing_at(const Series *series, int n) {
    const bool is_before_fault = series->wrong_n == 0 || n < series->wrong_n;
    return is_before_fault && series->at[n] != NULL && series->at[n]->status == STATUS_OK
               ? series->at[n]
               : NULL;
}

const Result *first_with(const Series *series, Status status) {
    for (int n = 1; n <= MAX_N; n++)
        if (series->at[n] != NULL && series->at[n]->status == status)
            return series->at[n];
    return NULL;
}

const char *unusable_phrase(const Result *row) {
    return row == NULL                                   ? NULL
           : strcasecmp(row->note, NOTE_NO_COMPILE) == 0 ? "status.no-compile"
           : strcasecmp(row->note, NOTE_UNUSABLE) == 0   ? "status.unusable"
                                                         : NULL;
}

const Result *cutoff_of(const Series *series) {
    const Result *next = series->last_n < MAX_N ? series->at[series->last_n + 1] : NULL;
    next = series->last_n == 0 ? first_with(series, STATUS_TIMEOUT) : next;
    return series->wrong_n == 0 && next != NULL && next->status == STATUS_TIMEOUT &&
                   strcasecmp(next->note, NOTE_BUSY) != 0
               ? next
               : NULL;
}

bool is_untimeable(const char *build, const char *flags) {
    const bool is_meant = strcasecmp(build, "unoptimised") == 0 && strstr(flags, "-O0") != NULL;
    return build[0] != '\0' && strcasecmp(build, "optimised") != 0 && !is_meant;
}

const char *untimeable_build(const Study *study) {
    EACH_SERIES (series, study)
        if (is_untimeable(series->setting->build, series->setting->flags))
            return series->setting->build;
    return NULL;
}

bool begins_users_code(const Study *study, const Series *series) {
    return series->entry == NULL &&
           (series == study->series || strcmp(series->name, series[-1].name) != 0);
}

bool is_crowded(const Study *study) {
    return study->is_class && study->user_names > MOST_NAMED_SUBMISSIONS;
}

Study without_crowd(const Study *study) {
    Study rest = *study;
    while (is_crowded(study) && rest.count > 0 && rest.series[rest.count - 1].entry == NULL)
        rest.count--;
    rest.user_names = is_crowded(study) ? 0 : rest.user_names;
    return rest;
}
