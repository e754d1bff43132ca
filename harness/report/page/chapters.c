// A chapter for each variant: the lesson's text, what this run found, and the real source.
#include "problems/problem.h"
#include "report/html.h"
#include "report/page/board_picture.h"
#include "report/page/sections.h"
#include "report/summary.h"
#include "search/board_check.h"
#include "search/catalog.h"
#include "search/first_path.h"
#include "search/known.h"

#include <string.h>

enum { EXAMPLE_N = 4, EXAMPLE_M = 2, TUNED_EXAMPLE_N = 6 };

void put_findings(Text *out, const Study *study, const Series *series) {
    Findings said = {0};
    describe_series(&said, study, series);
    if (series->setting->same_as[0] != '\0')
        NOTE(&said, "class.same-code", series->setting->same_as);
    if (said.count == 0)
        NOTE(&said, "page.no-figures");
    if (study->runs > 1)
        html_element(out, "h4", study->run[series->run].label);
    text_put(out, "<ul class=\"findings\">");
    for (size_t i = 0; i < said.count; i++)
        html_element(out, "li", said.item[i]);
    text_put(out, "</ul>\n");
    findings_free(&said);
}

static void put_measurements(Text *out, const Study *study, const Entry *entry) {
    const size_t before = out->length;
    EACH_SERIES (series, study)
        if (series->entry == entry)
            put_findings(out, study, series);
    if (out->length == before)
        html_element(out, "p", FINDING("page.no-figures"));
}

static void put_witness(Text *out, const Entry *mistake) {
    static const char *const flaws[] = {[FLAW_ILLEGAL] = "page.flaw-illegal",
                                        [FLAW_REPEATED] = "page.flaw-repeated",
                                        [FLAW_MISSED] = "page.flaw-missed"};
    const BoardCheck found = expose_mistake(mistake);
    if (found.flaw == FLAW_NONE)
        return;
    text_put(out, "<figure class=\"witness\">");
    put_board(out, &found.witness, found.n, false);
    text_put(out, "<figcaption>");
    html_element(out, "p",
                 FINDING("page.answer-wrong", found.n, found.answer, known_solutions(found.n)));
    html_element(out, "p", FINDING(flaws[found.flaw]));
    text_put(out, "</figcaption></figure>\n");
}

static void put_example(Text *out, const Entry *entry) {
    const Input input = single_case(EXAMPLE_N, EXAMPLE_M);
    Text lines = {0};
    SEQUENCES.answer(NULL, entry, &input, &lines, NULL);
    const Counters counters = watch(entry, EXAMPLE_N, EXAMPLE_M, NULL, NULL);
    html_element(out, "p",
                 FINDING("page.sequence-example", EXAMPLE_N, EXAMPLE_M, counters.solutions));
    text_put(out, "<ul class=\"sequences\">");
    for (const char *at = text_string(&lines); *at != '\0'; at += strcspn(at, "\n") + 1)
        text_printf(out, "<li>%.*s</li>", (int)strcspn(at, "\n"), at);
    text_put(out, "</ul>\n");
    text_free(&lines);
}

void put_play_button(Text *out, const Entry *entry, int wrong_n) {
    const Variant *variant = entry->timed;
    const Entry *before = rung_before(entry);
    const int n = wrong_n > 0                     ? wrong_n
                  : variant->group == GROUP_TUNED ? TUNED_EXAMPLE_N
                                                  : EXAMPLE_N;
    text_put(out, "<button type=\"button\" hidden data-play=\"");
    html_put(out, variant->name);
    text_put(out, "\" data-beside=\"");
    html_put(out, before != NULL ? before->timed->name : "");
    text_printf(out, "\" data-n=\"%d\" data-m=\"%d\">", n,
                is_sequence(variant->rule) ? EXAMPLE_M : n);
    html_phrase(out, FINDING("page.play", variant->name));
    text_put(out, "</button>\n");
}

static void put_chapter(Text *out, const Study *study, const Entry *entry) {
    const Variant *variant = entry->timed;
    text_put(out, "<article id=\"");
    html_put(out, variant->name);
    text_put(out, "\"><div>\n");
    if (!lesson_chapter(out, study, variant->name)) {
        text_put(out, "<h3>");
        html_put(out, variant->name);
        text_put(out, "</h3>");
        html_element(out, "p", idea_of(entry));
    }
    if (shows_steps(entry))
        put_play_button(out, entry, variant->group == GROUP_MISTAKE ? expose_mistake(entry).n : 0);
    text_put(out, "</div><div>\n");
    if (variant->group == GROUP_MISTAKE)
        put_witness(out, entry);
    else if (variant->group == GROUP_SEQUENCE)
        put_example(out, entry);
    else
        put_measurements(out, study, entry);
    text_put(out, "</div>\n");
    if (variant->shows == SHOWS_JOINS)
        put_worked_join(out);
    put_source(out, study, entry, false);
    text_put(out, "</article>\n");
}

Selection variants_of_part(const Study *study, const char *part) {
    const Selection retold = retold_variants();
    const bool wants_retold = strcmp(part, "retold") == 0;
    Selection all = wants_retold ? retold : (Selection){0};
    select_named(&all, part);
    Selection chosen = {0};
    for (int i = 0; i < all.count; i++)
        if (is_selected(&study->shown, all.entry[i]) &&
            is_selected(&retold, all.entry[i]) == wants_retold)
            select_entry(&chosen, all.entry[i]);
    return chosen;
}

void put_chapters(Text *out, const Study *study, const char *part) {
    const Selection variants = variants_of_part(study, part);
    for (int i = 0; i < variants.count; i++)
        put_chapter(out, study, variants.entry[i]);
}

void put_first_path(Text *out, const Study *study) {
    const Queens path = first_path(&study->shown);
    if (path.count == 0)
        return;
    lesson_chapter(out, study, "first-path");
    text_put(out, "<ol class=\"walk\">");
    Queens board = path;
    for (board.count = 1; board.count <= path.count; board.count++) {
        text_put(out, "<li>");
        put_board(out, &board, FIRST_PATH_N, true);
        html_element(out, "p", first_path_step(&path, board.count));
        text_put(out, "</li>");
    }
    text_put(out, "</ol>\n");
}

void put_rungs(Text *out, const Study *study) {
    for (int i = 0; i < study->shown.count; i++) {
        const Entry *entry = study->shown.entry[i];
        if (entry->user_source != NULL || !counts_queens_rightly(entry))
            continue;
        text_put(out, "<li class=\"rung\">");
        html_open_link(out, entry->timed->name, FINDING("word.as-is", entry->timed->name));
        text_put(out, "</a>");
        html_element(out, "p", idea_of(entry));
        text_put(out, "</li>\n");
    }
}
