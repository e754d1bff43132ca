// Each answer against N, the users' first. Our small boards are run now; the rest were checked as
// they were timed.
#include "report/html.h"
#include "report/page/sections.h"
#include "report/table.h"
#include "search/catalog.h"
#include "search/known.h"

#include <string.h>

// Past the first, a right answer is only a tick: the counts would not fit.
enum { LAST_SPELT_N = 8, LAST_ANY_SQUARE_N = 6 };
enum { RUNAWAY = 100000 }; // after such an answer, a mistake would take seconds on the next board

static Cell answer_cell(int n, uint64_t answer, bool is_right) {
    if (is_right)
        return (Cell){n <= LAST_SPELT_N && answer != UNMEASURED ? FINDING("word.count", answer)
                                                                : FINDING("word.as-is", "✓"),
                      .tone = GOOD};
    return (Cell){answer != UNMEASURED ? FINDING("page.wrong-count", answer)
                                       : FINDING("word.as-is", "✗"),
                  .tone = BAD};
}

// A fault in any run outweighs a right answer in another. Empty if no run has this board.
static Cell measured_cell(const Study *study, const char *name, int n) {
    Cell cell = {0};
    EACH_SERIES (series, study) {
        const Result *row = series->at[n];
        if (row == NULL || strcmp(series->name, name) != 0 || is_sequence(series->rule) ||
            unusable_phrase(row) != NULL)
            continue;
        if (row->status == STATUS_FAILED)
            return (Cell){FINDING("page.no-count"), .tone = BAD};
        if (!is_right_row(series, row))
            return answer_cell(n, row->solutions, false);
        if (row->status == STATUS_OK && row->solutions != UNMEASURED)
            cell = answer_cell(n, row->solutions, true);
    }
    return cell;
}

// The entry is NULL for a user's.
static void add_row(Table *table, const Study *study, const char *name, Finding label,
                    const Entry *entry, int last_n) {
    const Line id = chapter_id(name);
    Cell cells[1 + MAX_N] = {{label, .link = id.text}};
    const int last_run_n = entry == NULL                           ? 0
                           : entry->timed->tree == TREE_ANY_SQUARE ? LAST_ANY_SQUARE_N
                                                                   : LAST_SPELT_N;
    uint64_t answer = 0;
    for (int n = 1; n <= last_n; n++) {
        cells[n] = measured_cell(study, name, n);
        if (cells[n].text.key == NULL && answer < RUNAWAY && n <= last_run_n) {
            const Task task = task_for(n, n);
            answer = entry->timed->count(&task);
            cells[n] = answer_cell(n, answer, answer == known_solutions(n));
        }
    }
    table_row(table, cells, 1 + last_n, PLAIN);
}

void put_verification_grid(Text *out, const Study *study) {
    Cell sizes[1 + MAX_N] = {plain_cell("N")};
    Cell known[1 + MAX_N] = {{.text = FINDING("page.known")}};
    int last_n = LAST_SPELT_N;
    for (int n = 1; n <= MAX_N; n++) {
        bool is_spelt = n <= LAST_SPELT_N;
        EACH_SERIES (series, study) {
            const Tone found =
                series->at[n] != NULL ? measured_cell(study, series->name, n).tone : PLAIN;
            last_n = found != PLAIN && n > last_n ? n : last_n;
            is_spelt |= found == BAD;
        }
        sizes[n].text = FINDING("word.count", n);
        known[n].text =
            is_spelt ? FINDING("word.count", known_solutions(n)) : FINDING("word.as-is", "…");
    }
    Table table = {.format = HTML_TABLE};
    table_header(&table, sizes, 1 + last_n);
    table_row(&table, known, 1 + last_n, PLAIN);
    table_end_group(&table);
    EACH_SERIES (series, study) {
        const char *unusable = unusable_phrase(first_with(series, STATUS_FAILED));
        if (begins_users_code(study, series) && !is_sequence(series->rule))
            add_row(&table, study, series->name,
                    unusable != NULL ? FINDING("place.file", series->label, FINDING(unusable))
                                     : FINDING("word.as-is", series->label),
                    NULL, last_n);
    }
    table_end_group(&table);
    for (int i = 0; i < registry_size; i++) {
        const Variant *variant = entry_at(i)->timed;
        if (!is_sequence(variant->rule) && is_selected(&study->shown, entry_at(i)))
            add_row(&table, study, variant->name, FINDING("word.as-is", variant->name), entry_at(i),
                    last_n);
    }
    table_end_group(&table);
    put_html_table(out, "answers", true, table.text);
}
