#include "measure/results.h"

#include "base/csv_file.h"
#include "base/files.h"
#include "base/numbers.h"
#include "base/terminal.h"
#include "variant.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MAX_BYTES = 16 * MEGABYTE, MAX_ROWS = 20000 };

const char *const STATUS_NAMES[] = {[STATUS_OK] = "ok",
                                    [STATUS_WRONG] = "wrong",
                                    [STATUS_TIMEOUT] = "timeout",
                                    [STATUS_FAILED] = "failed"};

const char NOTE_BUSY[] = "busy";
const char NOTE_COPIED[] = "copied-answer";
const char GIVEN_IN_CLASS[] = "class";

typedef enum { WORDS, WHOLE, SECONDS, STATUS } CellKind;

typedef struct {
    const char *name;
    CellKind kind;
    bool is_required;
    size_t offset;
    size_t size;
} Column;

#define FIELD(name, kind, is_required)                                                             \
    { #name, kind, is_required, offsetof(Result, name), sizeof(((Result *)NULL)->name) }

// clang-format off
static const Column COLUMNS[] = {
    FIELD(variant, WORDS, true),
    FIELD(n, WHOLE, true),
    FIELD(status, STATUS, true),
    FIELD(solutions, WHOLE, false),
    FIELD(runs, WHOLE, false),
    FIELD(seconds, SECONDS, true),
    FIELD(seconds_min, SECONDS, false),
    FIELD(seconds_max, SECONDS, false),
    FIELD(peak_kb, WHOLE, false),
    FIELD(tested, WHOLE, false),
    FIELD(placed, WHOLE, false),
    FIELD(duplicates, WHOLE, false),
    FIELD(copied_bytes, WHOLE, false),
    FIELD(budget, SECONDS, false),
    FIELD(startup_seconds, SECONDS, false),
    FIELD(forecast_n, WHOLE, false),
    FIELD(forecast_seconds, SECONDS, false),
    FIELD(threads, WHOLE, false),
    FIELD(isa, WORDS, false),
    FIELD(cpu, WORDS, false),
    FIELD(compiler, WORDS, false),
    FIELD(flags, WORDS, false),
    FIELD(build, WORDS, false),
    FIELD(version, WORDS, false),
    FIELD(note, WORDS, false),
    FIELD(same_as, WORDS, false),
    FIELD(given_as, WORDS, false),
    FIELD(run_id, WORDS, false),
};
// clang-format on
_Static_assert(LENGTH(COLUMNS) <= MAX_COLUMNS, "csv_read() has no room for them all");

static bool read_status(const char *cell, Status *status, Finding *why) {
    for (*status = STATUS_OK; *status <= STATUS_FAILED; ++*status)
        if (strcasecmp(cell, STATUS_NAMES[*status]) == 0)
            return true;
    return REJECT(why, "results.bad-status", cell);
}

static bool read_cell(const Column *column, const char *cell, char decimal_mark, Result *result,
                      Finding *why) {
    void *field = (char *)result + column->offset;
    switch (column->kind) {
    case WORDS:
        snprintf(field, column->size, "%s", cell);
        return true;
    case WHOLE:
        *(uint64_t *)field = UNMEASURED;
        return cell[0] == '\0' || parse_sheet_whole(cell, decimal_mark, field) ||
               REJECT(why, "results.bad-whole", column->name, cell);
    case SECONDS:
        *(double *)field = NAN;
        return cell[0] == '\0' ||
               (parse_sheet_real(cell, decimal_mark, field) && *(double *)field < 1e30) ||
               REJECT(why, "results.bad-seconds", column->name, cell);
    default:
        return read_status(cell, field, why);
    }
}

Result result_new(const char *variant, int n) {
    Result result = {0};
    Finding why;
    for (int i = 0; i < LENGTH(COLUMNS); i++)
        read_cell(&COLUMNS[i], "", '.', &result, &why);
    snprintf(result.variant, sizeof result.variant, "%s", variant);
    result.n = (uint64_t)n;
    result.status = STATUS_FAILED;
    return result;
}

void results_add(Results *results, const Result *result) {
    results->row = grow(results->row, results->count, sizeof *result);
    results->row[results->count++] = *result;
}

Line seconds_text(double seconds) {
    const int decimals = seconds > 0 ? (int)fmax(0, 5 - floor(log10(seconds))) : 0;
    const Line digits = line("%.*f", decimals, seconds);
    int length = (int)strlen(digits.text);
    while (decimals > 0 && digits.text[length - 1] == '0')
        length--;
    return line("%.*s", length - (digits.text[length - 1] == '.'), digits.text);
}

void results_write_header(Text *out) {
    for (int i = 0; i < LENGTH(COLUMNS); i++)
        text_printf(out, "%s%c", COLUMNS[i].name, i + 1 < LENGTH(COLUMNS) ? ',' : '\n');
}

void results_write_row(Text *out, const Result *result) {
    for (int i = 0; i < LENGTH(COLUMNS); i++) {
        const CellKind kind = COLUMNS[i].kind;
        const void *field = (const char *)result + COLUMNS[i].offset;
        if (kind == WORDS)
            csv_add_cell(out, shown(field).text);
        else if (kind == STATUS)
            text_put(out, STATUS_NAMES[result->status]);
        else if (kind == WHOLE && *(const uint64_t *)field != UNMEASURED)
            text_printf(out, "%" PRIu64, *(const uint64_t *)field);
        else if (kind == SECONDS && !isnan(*(const double *)field))
            text_put(out, seconds_text(*(const double *)field).text);
        text_put(out, i + 1 < LENGTH(COLUMNS) ? "," : "\n");
    }
}

Text results_text(const Results *results) {
    Text text = {0};
    results_write_header(&text);
    for (size_t i = 0; i < results->count; i++)
        results_write_row(&text, &results->row[i]);
    return text;
}

typedef struct {
    Results *results;
    char decimal_mark;
    bool mark_is_certain;
    bool names_runs;
} ResultsReader;

// 1,234 may be one second or a thousand. A cell such as 0,25 elsewhere in the file settles it.
static bool find_decimal_mark(const char *const cells[], void *context, Finding *why) {
    (void)why;
    ResultsReader *reader = context;
    for (int i = 0; i < LENGTH(COLUMNS) && !reader->mark_is_certain; i++) {
        const char *mark = strpbrk(cells[i], ".,");
        if (COLUMNS[i].kind == SECONDS && mark != NULL && strpbrk(mark + 1, ".,") == NULL) {
            reader->decimal_mark = *mark;
            reader->mark_is_certain = !is_grouped(cells[i], '\0');
        }
    }
    return true;
}

static bool read_row(const char *const cells[], void *context, Finding *why) {
    ResultsReader *reader = context;
    Result result = {.place = reader->results->count};
    for (int i = 0; i < LENGTH(COLUMNS); i++)
        if (!read_cell(&COLUMNS[i], cells[i], reader->decimal_mark, &result, why))
            return false;
    if (result.variant[0] == '\0')
        return REJECT(why, "results.no-name");
    if (result.n < 1 || result.n > MAX_N)
        return REJECT(why, "results.bad-n", MAX_N);
    if (result.status == STATUS_OK && !(result.seconds >= 1e-15))
        return REJECT(why, "results.no-seconds");
    if (reader->results->count == MAX_ROWS)
        return REJECT(why, "results.too-many-rows", MAX_ROWS);
    reader->names_runs |= result.run_id[0] != '\0';
    results_add(reader->results, &result);
    return true;
}

bool is_bare(const Result *row) {
    return row->cpu[0] == '\0' && row->compiler[0] == '\0' && row->threads == UNMEASURED &&
           row->isa[0] == '\0' && row->run_id[0] == '\0';
}

// Undoes a spreadsheet's sorting. Rows that name no run have only their order to tell it by.
static int in_measured_order(const void *left, const void *right) {
    const Result *a = left;
    const Result *b = right;
    int order = is_bare(a) != is_bare(b) ? is_bare(a) - is_bare(b) : strcmp(a->run_id, b->run_id);
    if (order == 0 && a->run_id[0] != '\0') {
        const int keys[] = {(int)strlen(a->given_as) - (int)strlen(b->given_as), // 9 before 10
                            strcmp(a->given_as, b->given_as), strcmp(a->variant, b->variant),
                            (int)a->n - (int)b->n};
        for (int i = 0; i < LENGTH(keys) && order == 0; i++)
            order = keys[i];
    }
    return order != 0 ? order : (int)a->place - (int)b->place;
}

bool results_parse(Results *results, const char *bytes, size_t length, Finding *why) {
    ResultsReader reader = {.results = results, .decimal_mark = '.'};
    const char *names[LENGTH(COLUMNS)];
    CsvFormat format = {.names = names, .count = LENGTH(COLUMNS), .read_row = find_decimal_mark};
    for (int i = 0; i < LENGTH(COLUMNS); i++) {
        names[i] = COLUMNS[i].name;
        format.optional |= (uint32_t)!COLUMNS[i].is_required << i;
    }
    csv_read(&format, bytes, length, &reader, why); // the second pass reports any fault
    format.read_row = read_row;
    const size_t first = results->count;
    const bool is_read = csv_read(&format, bytes, length, &reader, why);
    if (reader.names_runs)
        qsort(results->row + first, results->count - first, sizeof(Result), in_measured_order);
    return is_read;
}

void results_load(Results *results, const char *path) {
    Text text = load_file(path, MAX_BYTES);
    const size_t first = results->count;
    Finding why;
    if (!results_parse(results, text_string(&text), text.length, &why))
        fail_in(input_name(path), why);
    for (size_t i = first; i < results->count; i++)
        results->row[i].file = path;
    text_free(&text);
}

void results_free(Results *results) {
    free(results->row);
    *results = (Results){0};
}
