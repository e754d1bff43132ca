// The study's numbers as HTML: the verdicts and tiles at the top, and the tables at the end.
#include "measure/comparison.h"
#include "report/html.h"
#include "report/leaderboard_text.h"
#include "report/page/sections.h"
#include "report/summary.h"
#include "report/verdict_table.h"

#include <math.h>
#include <string.h>

// The narrow picture has no room for its words, so they stand above it as text. A title
// that was just said is not shown again; it is a picture's only bold text.
static void put_chart(Text *out, const Chart *wide, const Chart *narrow, Finding said) {
    const Line headline = worded(wide->headline, wide->locale);
    const bool is_said = strcmp(headline.text, worded(said, wide->locale).text) == 0;
    const Line detail = worded(wide->detail, wide->locale);
    text_printf(out, "<figure class=\"chart\" lang=\"%s\"><figcaption><b>",
                LOCALE_CODES[wide->locale]);
    html_put(out, is_said ? "" : headline.text);
    text_put(out, "</b> ");
    html_put(out, detail.text);
    text_put(out, " <small>");
    html_put(out, worded(wide->footnote, wide->locale).text);
    text_put(out, "</small></figcaption>");
    for (const Chart *form = wide; form <= narrow; form++) {
        text_printf(out, "<img class=\"%s\" alt=\"", form->is_narrow ? "narrow" : "wide");
        html_put(out, line("%s. %s", headline.text, detail.text).text);
        text_put(out, "\" src=\"");
        Text picture = {0};
        text_put(&picture, text_string(&form->picture));
        if (is_said)
            text_replace(&picture, "font-weight=\"bold\"", "visibility=\"hidden\"");
        html_svg_address(out, text_string(&picture));
        text_free(&picture);
        text_put(out, "\">");
    }
    text_put(out, "</figure>\n");
}

void put_charts(Text *out, const Gallery *gallery, const char *name, Finding said) {
    for (const Chart *chart = gallery->chart; chart < gallery->chart + gallery->count; chart++)
        if (chart->is_narrow && (name[strlen(name) - 1] == '-' ? starts_with(chart->name, name)
                                                               : strcmp(chart->name, name) == 0))
            put_chart(out, chart - 1, chart, said);
}

static Finding as_is(const char *text) {
    return FINDING("word.as-is", text);
}

static Finding count_or_blank(uint64_t count) {
    return count != UNMEASURED ? FINDING("word.count", count) : as_is("");
}

static Finding seconds_or_blank(double seconds) {
    return !isnan(seconds) ? FINDING("word.time", seconds) : as_is("");
}

static void put_definition(Text *out, const char *key, Finding value) {
    if (worded(value, ENGLISH).text[0] == '\0')
        return;
    text_put(out, "<div>");
    html_element(out, "dt", FINDING(key));
    html_element(out, "dd", value);
    text_put(out, "</div>");
}

void put_leaderboard(Text *out, const Study *study) {
    Leaderboard *board = leaderboard_of(study);
    if (board->count > 0) {
        html_element(out, "p", FINDING("word.sentence", leaderboard_detail(board)));
        put_html_table(out, "leaderboard", false, leaderboard_table(board, HTML_TABLE));
    }
    free(board);
}

void put_verdicts(Text *out, const Study *study) {
    const Text table = verdict_table(study, HTML_TABLE);
    if (table.length == 0)
        return;
    put_html_table(out, "verdicts", false, table);
    text_put(out, "<p class=\"aside\">");
    html_phrase(out, FINDING("verdicts.note"));
    text_put(out, "</p>\n");
}

// Side by side, reaches invite comparison. So they need one problem, one run and one budget.
static void put_tiles_of_run(Text *out, const Study *study, int run) {
    const Series *first = NULL;
    EACH_SERIES (series, study) {
        const Result *cutoff = cutoff_of(series);
        if (series->run != run || series->last_n == 0 || cutoff == NULL || !(cutoff->budget > 0) ||
            !may_compare(series, first != NULL ? first : series) ||
            (first != NULL && cutoff->budget != cutoff_of(first)->budget))
            continue;
        if (first == NULL) {
            html_element(out, "h2", FINDING("page.reach", cutoff->budget));
            text_put(out, "<ol class=\"tiles\">");
            first = series;
        }
        text_put(out, "<li>");
        html_open_link(out, chapter_id(series->name).text, series->title);
        text_printf(out, "<b>N=%d</b>", series->last_n);
        html_phrase(out, seconds_or_blank(series->at[series->last_n]->seconds));
        text_put(out, "</a></li>\n");
    }
    text_put(out, first != NULL ? "</ol>" : "");
}

void put_reach_tiles(Text *out, const Study *study) {
    const Study named = without_crowd(study);
    for (int run = 0; run < study->runs; run++)
        put_tiles_of_run(out, &named, run);
}

static void add_row(Table *table, const Series *series, const Result *row) {
    static const char *const statuses[] = {[STATUS_OK] = "status.ok",
                                           [STATUS_WRONG] = "status.wrong",
                                           [STATUS_TIMEOUT] = "status.timeout",
                                           [STATUS_FAILED] = "status.failed"};
    const Status status = is_right_row(series, row) ? row->status : STATUS_WRONG;
    const bool has_range =
        status == STATUS_OK && !isnan(row->seconds_min) && !isnan(row->seconds_max);
    const Cell cells[] = {
        {.text = series->title},
        {.text = count_or_blank(unusable_phrase(row) != NULL ? UNMEASURED : row->n)},
        {.text = FINDING(unusable_phrase(row) != NULL ? unusable_phrase(row) : statuses[status])},
        {.text = count_or_blank(row->solutions)},
        {.text = seconds_or_blank(status == STATUS_OK ? row->seconds : NAN)},
        {.text = has_range ? FINDING("word.range", row->seconds_min, row->seconds_max) : as_is("")},
        {.text = row->peak_kb != UNMEASURED ? FINDING("word.memory", row->peak_kb) : as_is("")},
        {.text = count_or_blank(row->placed)},
        {.text = count_or_blank(row->tested)},
        {.text = count_or_blank(row->duplicates)},
        {.text = count_or_blank(row->copied_bytes)},
    };
    table_row(table, cells, LENGTH(cells), PLAIN);
}

void put_figures(Text *out, const Study *study) {
    static const char *const columns[] = {"column.variant",    "column.size",    "column.status",
                                          "column.solutions",  "column.seconds", "column.range",
                                          "column.memory",     "column.placed",  "column.tested",
                                          "column.duplicates", "column.copied"};
    Cell header[LENGTH(columns)] = {0};
    for (int i = 0; i < LENGTH(columns); i++)
        header[i].text = FINDING(columns[i]);
    Table table = {.format = HTML_TABLE};
    table_header(&table, header, LENGTH(header));
    EACH_SERIES (series, study) {
        for (int n = 1; n <= MAX_N; n++)
            if (series->at[n] != NULL)
                add_row(&table, series, series->at[n]);
        table_end_group(&table);
    }
    put_html_table(out, "rows", true, table.text);
}

// NAN unless all the rows of the run had the same.
static double budget_of(const Study *study, int run) {
    const double budget = study->run[run].setting->budget;
    EACH_SERIES (series, study)
        for (int n = 1; n <= MAX_N && series->run == run; n++)
            if (series->at[n] != NULL && series->at[n]->budget != budget)
                return NAN;
    return budget;
}

void put_machines(Text *out, const Study *study) {
    for (int i = 0; i < study->runs; i++) {
        const Run *run = &study->run[i];
        if (study->runs > 1)
            html_element(out, "h4", run->label);
        text_put(out, "<dl class=\"machine\">");
        put_definition(out, "machine.cpu", as_is(run->setting->cpu));
        put_definition(out, "machine.isa", as_is(run->isa));
        put_definition(out, "machine.threads", count_or_blank((uint64_t)run->threads));
        put_definition(out, "machine.compiler", as_is(run->setting->compiler));
        put_definition(out, "machine.flags", as_is(run->setting->flags));
        put_definition(out, "machine.version", as_is(run->setting->version));
        put_definition(out, "machine.budget", seconds_or_blank(budget_of(study, i)));
        text_put(out, "</dl>\n");
    }
}
