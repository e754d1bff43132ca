#include "report/story_text.h"

#include "base/terminal.h"
#include "report/board_text.h"
#include "report/leaderboard_text.h"
#include "report/summary.h"
#include "report/verdict_table.h"
#include "search/board_check.h"
#include "search/catalog.h"
#include "search/first_path.h"
#include "search/known.h"

#include <string.h>

typedef struct {
    Text out;
    TableFormat format;
    const Gallery *charts;
    int steps;
} Teller;

typedef enum { TITLE, HEADING, STEP, PARAGRAPH, POINT, BOARD } Block;

static void put(Teller *teller, Block block, const char *words) {
    static const struct {
        const char *before, *after;
    } MARKDOWN[] = {[TITLE] = {"# ", "\n"},    [HEADING] = {"\n## ", "\n"},
                    [STEP] = {"\n### ", "\n"}, [PARAGRAPH] = {"\n", "\n"},
                    [POINT] = {"- ", "\n"},    [BOARD] = {"\n```text\n", "```\n"}};
    Text *out = &teller->out;
    if (teller->format == MARKDOWN_TABLE) {
        text_put(out, MARKDOWN[block].before);
        // A name such as "1. try" or "- x" must not begin a list.
        const size_t digits = strspn(words, "0123456789");
        if ((block == PARAGRAPH || block == POINT) && words[digits] != '\0' &&
            strchr(".)-+", words[digits]) != NULL && words[digits + 1] == ' ') {
            text_printf(out, "%.*s\\", (int)digits, words);
            words += digits;
        }
        (block == BOARD ? text_put : markdown_put)(out, words);
        text_put(out, MARKDOWN[block].after);
    } else if (block == HEADING || block == STEP) {
        text_printf(out, "\n%s%s%s\n", tone(BOLD), words, tone(PLAIN));
    } else if (block != TITLE) {
        text_put(out, block == PARAGRAPH ? "\n" : "");
        text_put_lines(out, block == PARAGRAPH ? "" : "   ", words);
    }
}

static void say(Teller *teller, Block block, Finding finding) {
    put(teller, block, worded(finding, user_locale()).text);
}

// Takes the text.
static void put_table(Teller *teller, Text table) {
    text_printf(&teller->out, "\n%s", text_string(&table));
    text_free(&table);
}

static void show_chart(Teller *teller, const char *name) {
    const Chart *chart = teller->charts != NULL ? chart_named(teller->charts, name) : NULL;
    if (chart == NULL)
        return;
    text_put(&teller->out, "\n![");
    markdown_put(&teller->out, worded(chart->headline, user_locale()).text);
    text_printf(&teller->out, "](%s.svg)\n", name);
}

static void tell_ranking(Teller *teller, const Study *study) {
    Leaderboard *board = leaderboard_of(study);
    if (study->is_class && board->count > 0) {
        say(teller, HEADING, FINDING("word.sentence", leaderboard_headline(board)));
        say(teller, PARAGRAPH, FINDING("word.sentence", leaderboard_detail(board)));
        put_table(teller, leaderboard_table(board, teller->format));
        show_chart(teller, "leaderboard");
    }
    free(board);
}

static void tell_first_path(Teller *teller, const Study *study) {
    const Queens path = first_path(&study->shown);
    if (path.count > 0)
        say(teller, STEP, FINDING("story.walk-title"));
    Queens board = path;
    for (board.count = 1; board.count <= path.count; board.count++) {
        Text text = {0};
        draw_board(&text, "", &board, FIRST_PATH_N, true);
        say(teller, POINT, first_path_step(&path, board.count));
        put(teller, BOARD, text.bytes);
        text_free(&text);
    }
}

static void tell_findings(Teller *teller, const Study *study, const Series *series) {
    Findings said = {0};
    describe_series(&said, study, series);
    if (study->runs > 1)
        say(teller, PARAGRAPH, FINDING("story.in-run", study->run[series->run].label));
    for (size_t i = 0; i < said.count; i++)
        say(teller, POINT, said.item[i]);
    findings_free(&said);
}

static void tell_users(Teller *teller, const Study *study) {
    if (study->user_names > 0)
        say(teller, HEADING, FINDING(study->is_class ? "page.class" : "story.yours"));
    EACH_SERIES (series, study) {
        if (begins_users_code(study, series))
            put(teller, STEP, line("%d. %s", ++teller->steps, shown(series->name).text).text);
        if (series->entry == NULL)
            tell_findings(teller, study, series);
    }
    teller->steps = 0;
}

static void tell_variant(Teller *teller, const Study *study, const Entry *entry, bool is_retold) {
    say(teller, STEP, FINDING("story.step", ++teller->steps, entry->timed->name, idea_of(entry)));
    const char *tale = lasting_key(line("tale.%s", entry->timed->name).text);
    if (tale != NULL)
        say(teller, POINT, FINDING(tale));
    if (is_retold && entry->timed->group == GROUP_MISTAKE) {
        const BoardCheck found = expose_mistake(entry);
        say(teller, POINT,
            FINDING("page.answer-wrong", found.n, found.answer, known_solutions(found.n)));
        return;
    }
    EACH_SERIES (series, study)
        if (series->entry == entry)
            tell_findings(teller, study, series);
}

static void tell_built_in(Teller *teller, const Study *study) {
    const Selection retold = retold_variants();
    tell_first_path(teller, study);
    for (int i = 0; i < retold.count; i++)
        if (is_selected(&study->shown, retold.entry[i]))
            tell_variant(teller, study, retold.entry[i], true);
    const Entry *last = NULL;
    EACH_SERIES (series, study) {
        if (series->entry == NULL || series->entry == last || is_selected(&retold, series->entry))
            continue;
        if (last == NULL)
            say(teller, PARAGRAPH, FINDING("story.ours"));
        last = series->entry;
        tell_variant(teller, study, last, false);
    }
}

static Finding story_credit(const Study *study) {
    return FINDING(study->user_names > 0 ? "story.built-in-are-ours" : "story.retells");
}

Text story_text(const Study *whole, const Gallery *charts) {
    const Study named = without_crowd(whole);
    const Study *study = &named;
    const bool had_color = set_color(stdout_has_color() && charts == NULL);
    Teller teller = {.format = charts != NULL ? MARKDOWN_TABLE : TEXT_TABLE, .charts = charts};
    say(&teller, TITLE, FINDING("page.title"));
    if (whole->user_names == 0)
        say(&teller, PARAGRAPH, story_credit(whole));
    tell_ranking(&teller, whole);
    show_chart(&teller, "time");
    show_chart(&teller, "runs");
    const Text verdicts = verdict_table(whole, teller.format);
    if (verdicts.length > 0) {
        put_table(&teller, verdicts);
        say(&teller, PARAGRAPH, FINDING("verdicts.note"));
    }
    tell_users(&teller, study);
    if (whole->user_names > 0 && whole->series[0].entry != NULL) {
        say(&teller, HEADING, FINDING("story.built-in"));
        say(&teller, PARAGRAPH, story_credit(whole));
    }
    tell_built_in(&teller, study);
    if (study->count > 0)
        say(&teller, HEADING,
            FINDING("word.sentence", study->is_class ? time_headline(study) : headline(study)));
    static const char *const REASONS[] = {"placed", "copied", "node-cost", "speedup",
                                          "speedup-tuned"};
    for (int i = 0; i < LENGTH(REASONS); i++)
        show_chart(&teller, REASONS[i]);
    if (untimeable_build(whole) != NULL)
        say(&teller, PARAGRAPH, FINDING("chart.untimeable", untimeable_build(whole)));
    set_color(had_color);
    return teller.out;
}

Text ranking_text(const Study *study) {
    Teller teller = {.format = TEXT_TABLE};
    tell_ranking(&teller, study);
    return teller.out;
}
