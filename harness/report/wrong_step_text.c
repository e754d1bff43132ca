#include "report/wrong_step_text.h"

#include "base/terminal.h"
#include "judge/diagnose.h"
#include "report/board_text.h"
#include "search/board_check.h"

#include <inttypes.h>
#include <string.h>

static Line shell_word(const char *word) {
    Text quoted = {0};
    text_put(&quoted, shown(word).text);
    text_replace(&quoted, "'", "'\\''");
    const bool is_plain = word[strcspn(word, " !\"#$&'()*;<=>?[\\]^`{|}~")] == '\0';
    const Line result = is_plain ? line("%s", quoted.bytes) : line("'%s'", quoted.bytes);
    text_free(&quoted);
    return result;
}

static Finding value_finding(const WrongStep *step) {
    const Queens *queens = &step->queens;
    const int value = queens->at[queens->count - 1].column + 1;
    Line chosen = {""};
    for (int i = 0; i + 1 < queens->count; i++)
        chosen = line("%s%s%d", chosen.text, i > 0 ? " " : "", queens->at[i].column + 1);
    const Finding what = FINDING(step->verdict == SEARCH_NEEDLESS ? "wrong.skips-value"
                                 : step->attacker < 0             ? "wrong.value-outside"
                                                                  : "wrong.forbidden-value",
                                 value);
    return queens->count > 1 ? FINDING("wrong.after-values", chosen.text, what)
                             : FINDING("wrong.first-value", what);
}

static Finding square_finding(const WrongStep *step) {
    const Square square = step->queens.at[step->queens.count - 1];
    if (step->verdict == SEARCH_NEEDLESS)
        return FINDING(step->queens.count > 1 ? "wrong.skips" : "wrong.skips-first", square.row,
                       square.column);
    if (step->attacker < 0)
        return FINDING("wrong.off-board", square.row, square.column);
    const Square queen = step->queens.at[step->attacker];
    return FINDING(queen.column == square.column ? "wrong.in-column"
                   : queen.row == square.row     ? "wrong.in-row"
                                                 : "wrong.on-diagonal",
                   square.row, square.column, queen.row, queen.column);
}

void put_wrong_step(Text *out, const Grade *grade, const char *file) {
    const WrongStep *step = &grade->step;
    const bool is_queens = !is_sequence(grade->problem->rule);
    const bool is_misplaced =
        grade->diagnosis.name != NULL && strcmp(grade->diagnosis.name, "prints-boards") == 0;
    if (grade->unfollowed.key != NULL && !is_misplaced &&
        (grade->test.verdict == WRONG_ANSWER || grade->lead.place.line == 0))
        put_note(out, FINDING("word.sentence", FINDING("follow.not-followed", grade->unfollowed)));
    if (step->verdict == SEARCH_RIGHT && step->n > 0 && is_textbook(grade->problem))
        put_note(out, FINDING("textbook.search-right", step->n));
    else if (step->verdict == SEARCH_RIGHT && step->n > 0)
        put_note(out, FINDING(is_queens ? "wrong.search-right" : "wrong.sequences-right",
                              (int)FIRST_TELLING_N, step->n));
    if (step->verdict != SEARCH_ATTACKED && step->verdict != SEARCH_NEEDLESS)
        return;
    put_note(out, FINDING(step->has_earlier ? "wrong.first-skip" : "wrong.first-step",
                          is_queens ? line("N=%d", step->n).text
                                    : line("N=%d, M=%d", step->n, step->m).text,
                          is_queens ? square_finding(step) : value_finding(step)));
    const bool is_skip = step->verdict == SEARCH_NEEDLESS;
    Queens standing = step->queens;
    standing.count -= step->attacker < 0;
    if (is_queens && standing.count > 0)
        draw_board(out, "  ", &standing, step->n, is_skip);
    if (is_queens && grade->followed->loops.loop->kind != BY_SQUARE &&
        (starts_with(grade->followed->loops.loop->value[0], "row") ||
         grade->problem->display != DISPLAYS_COUNT))
        put_note(out, FINDING("wrong.turned"));
    if (grade->repair.bugs == 0)
        put_note(out, at_place(grade, (Place){grade->followed->file, step->line},
                               FINDING(step->is_a_test
                                           ? (is_skip ? "wrong.refusing-test" : "wrong.lax-test")
                                           : (is_skip ? "wrong.short-loop" : "wrong.no-test"))));
    put_note(out, FINDING("wrong.replay",
                          line("nqueens trace %d%s --variant %s --problem %s --limit %" PRIu64 "%s",
                               step->n, is_queens ? "" : line(" --m %d", step->m).text,
                               shell_word(file).text, grade->problem->name,
                               step->step > 0 ? step->step : 1,
                               grade->program->unsandboxed ? " --no-sandbox" : "")
                              .text));
}
