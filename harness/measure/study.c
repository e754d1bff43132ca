#include "measure/study.h"

#include "base/files.h"
#include "base/terminal.h"
#include "measure/growth.h"
#include "measure/runs.h"
#include "run/languages.h"
#include "search/catalog.h"
#include "search/known.h"

#include <math.h>
#include <string.h>
#include <strings.h>

enum { LABEL_COLUMNS = 24, MAX_NAMES = 200, MAX_RUNS = 50 };

// A row that was typed in without its setting goes with its neighbours.
static bool has_setting_of(const Result *row, const Result *setting) {
    return is_bare(row)
               ? row->file == setting->file
               : is_same_origin(row, setting) && is_same_build(row, setting) &&
                     row->threads == setting->threads && strcasecmp(row->isa, setting->isa) == 0;
}

static bool are_equal(const Result *a, const Result *b) {
    Text left = {0};
    Text right = {0};
    results_write_row(&left, a);
    results_write_row(&right, b);
    const bool equal = strcmp(left.bytes, right.bytes) == 0;
    text_free(&left);
    text_free(&right);
    return equal;
}

static const char *name_of(const Result *row) {
    const Entry *entry = entry_named(row->variant);
    return entry != NULL ? entry->timed->name : row->variant;
}

// A second, different row for one N begins the series of another run.
static Series *series_for(Study *study, const Result *row) {
    const char *name = name_of(row);
    for (int i = study->count - 1; i >= 0; i--) {
        Series *series = &study->series[i];
        if (strcmp(series->name, name) == 0 && has_setting_of(row, series->setting) &&
            (series->at[row->n] == NULL || are_equal(series->at[row->n], row)))
            return series;
    }
    if (study->count == MAX_SERIES)
        FAIL("results.too-many-series", MAX_NAMES, MAX_RUNS);
    study->series = grow(study->series, (size_t)study->count, sizeof(Series));
    Series *series = &study->series[study->count++];
    *series = (Series){.name = name, .entry = entry_named(name), .setting = row};
    series->threads = row->threads >= 1 && row->threads <= INT32_MAX ? (int)row->threads : 1;
    series->is_program =
        series->entry == NULL && (language_of_file(name) != NULL || !isnan(row->startup_seconds));
    return series;
}

// A run that starts at a lower N than the one before it has left its first rows with that one.
static void take_back_rows(Series *later, Series *early) {
    size_t end = SIZE_MAX;
    for (int n = MAX_N; n >= 1; n--) {
        if (early->at[n] != NULL && early->at[n]->place > end && later->at[n] == NULL) {
            later->at[n] = early->at[n];
            early->at[n] = NULL;
        }
        end = end == SIZE_MAX && early->at[n] != NULL ? early->at[n]->place : end;
    }
}

// Where rows name no run, only their order tells two runs of one setting apart. Sorting shows as
// two series of one name whose rows alternate, or as name after name with its series side by side.
static void require_runs_in_order(Study *study) {
    const Series *doubled = NULL;
    for (Series *later = study->series; later < study->series + study->count; later++) {
        const Result *start = later->setting;
        for (Series *early = study->series; early < later && start->run_id[0] == '\0'; early++) {
            if (strcmp(early->name, later->name) != 0 || !has_setting_of(start, early->setting))
                continue;
            bool is_mixed = early + 1 == later && doubled != NULL &&
                            doubled->setting->file == start->file &&
                            strcmp(doubled->name, later->name) != 0;
            doubled = early + 1 == later ? later : doubled;
            for (int n = 1; n <= MAX_N; n++)
                is_mixed |= early->at[n] != NULL && early->at[n]->place > start->place;
            if (is_mixed)
                fail_in(input_name(start->file), FINDING("results.mixed-runs", later->name));
            take_back_rows(later, early);
        }
    }
}

static int first_wrong_n(const Series *series) {
    for (int n = 1; n <= MAX_N; n++)
        if (series->at[n] != NULL && !is_right_row(series, series->at[n]))
            return n;
    return 0;
}

static Finding lack_of_search(const Series *series) {
    double seconds[MAX_N + 1] = {0};
    for (int n = 1; n <= MAX_N; n++)
        if (timing_at(series, n) != NULL)
            seconds[n] = fmin(series->at[n]->seconds, series->at[n]->seconds_min);
    const Result *setting = series->setting;
    const long copied_n = starts_with(lower_case(setting->note).text, NOTE_COPIED)
                              ? strtol(setting->note + strlen(NOTE_COPIED), NULL, 10)
                              : 0;
    return copied_n >= 1 && copied_n <= MAX_N ? copied_answer_finding((int)copied_n)
           : series->is_program               ? program_skips_search(seconds)
                                              : variant_skips_search(seconds, series->threads);
}

// A variant from someone else's build solves the problem whose counts it gives.
static void check_series(Series *series, const Selection *built) {
    series->user = selected_named(built, series->name);
    const Entry *entry = series->user != NULL ? series->user : series->entry;
    series->rule = entry != NULL ? entry->timed->rule : RULE_QUEENS;
    for (Series guess = *series; entry == NULL && !series->is_program &&
                                 first_wrong_n(series) > 0 && guess.rule++ < RULE_DISTINCT;)
        series->rule = first_wrong_n(&guess) == 0 ? guess.rule : series->rule;
    series->wrong_n = first_wrong_n(series);
    for (int n = 1; n <= MAX_N; n++)
        series->last_n = timing_at(series, n) != NULL ? n : series->last_n;
    if (series->entry == NULL && series->rule == RULE_QUEENS && series->wrong_n == 0)
        series->no_search = lack_of_search(series);
}

static void give_labels(Study *study) {
    Words names = {0};
    EACH_SERIES (series, study)
        words_add(&names, series->name);
    Words labels = shortened_apart(&names, LABEL_COLUMNS);
    for (int i = 0; i < study->count; i++)
        snprintf(study->series[i].label, sizeof study->series[i].label, "%.127s", labels.word[i]);
    words_free(&names);
    words_free(&labels);
}

static int in_story_order(const void *left, const void *right) {
    const Series *a = left;
    const Series *b = right;
    return a->style != b->style ? a->style - b->style : a->run - b->run;
}

// The users' come last, in the order of their first rows.
static void give_styles(Study *study) {
    int names = 0;
    bool is_recorded = false;
    for (Series *series = study->series; series < study->series + study->count; series++) {
        const Series *first = study->series;
        while (strcmp(first->name, series->name) != 0)
            first++;
        names += first == series;
        series->style = first < series          ? first->style
                        : series->entry != NULL ? entry_index(series->entry)
                                                : FIRST_PROGRAM_STYLE + study->user_names++;
        is_recorded |= series->setting->given_as[0] != '\0';
        study->is_class |= strcasecmp(series->setting->given_as, GIVEN_IN_CLASS) == 0;
    }
    study->is_class |= !is_recorded && study->user_names > MOST_NAMED_SUBMISSIONS;
    qsort(study->series, (size_t)study->count, sizeof(Series), in_story_order);
    if (names > MAX_NAMES || study->runs > MAX_RUNS)
        FAIL("results.too-many-series", MAX_NAMES, MAX_RUNS);
}

static bool is_listed(const Words *names, const char *name) {
    for (size_t i = 0; i < names->count; i++)
        if (strcasecmp(names->word[i], name) == 0)
            return true;
    return false;
}

static Selection shown_variants(const Results *results, const Words *only) {
    Words known = selectable_names();
    for (size_t i = 0; i < results->count && known.count < MAX_SERIES; i++)
        if (!is_listed(&known, results->row[i].variant))
            words_add(&known, results->row[i].variant);
    Selection shown = {0};
    for (size_t i = 0; i < only->count; i++)
        if (!select_named(&shown, only->word[i]))
            choice_from(only->word[i], "choice.variant", words_list(&known));
    words_free(&known);
    return shown;
}

Study *study_of(const Results *results, const Words *only, const Selection *built) {
    Study *study = zeroed(1, sizeof *study);
    study->shown = only->count > 0 ? shown_variants(results, only) : all_variants();
    bool has_timing = false;
    for (size_t i = 0; i < results->count; i++) {
        const Result *row = &results->row[i];
        if (only->count > 0 && !is_listed(only, row->variant) &&
            !is_selected(&study->shown, entry_named(row->variant)))
            continue;
        series_for(study, row)->at[row->n] = row;
        has_timing |= row->status == STATUS_OK;
    }
    if (!has_timing)
        FAIL(only->count > 0 ? "results.nothing-chosen" : "results.nothing");
    require_runs_in_order(study);
    for (int i = 0; i < study->count; i++)
        check_series(&study->series[i], built);
    give_labels(study);
    find_runs(study);
    give_styles(study);
    EACH_SERIES (series, study)
        if (series->user != NULL)
            select_entry(&study->shown, series->user);
    return study;
}

void study_free(Study *study) {
    free(study->series);
    free(study->run);
    free(study);
}

bool counts_are_as_marked(const Study *study) {
    bool are_sound = true;
    EACH_SERIES (series, study) {
        for (int n = 1; n <= MAX_N; n++) {
            const Result *row = series->at[n];
            if (row == NULL || row->status != STATUS_OK || is_right_row(series, row))
                continue;
            REMARK("results.miscounted", series->title, n, row->solutions,
                   known_count(series->rule, n, n));
            are_sound = false;
            break;
        }
    }
    return are_sound;
}
