#include "base/terminal.h"
#include "cli/commands.h"
#include "report/board_text.h"
#include "run/errand.h"
#include "search/catalog.h"
#include "search/watch.h"

#include <stdio.h>

typedef struct {
    bool as_csv;
    bool unique_only;
    uint64_t limit;
} Wishes;

typedef struct {
    FILE *out;
    BoardView view;
    Wishes wishes;
    uint64_t shown;
    Text text;
} Lister;

static void show(void *context, Step step, const Queens *queens, const Counters *counters) {
    (void)counters;
    Lister *lister = context;
    if (step != STEP_SOLUTION)
        return;
    const Solution solution = solution_of(queens);
    if (lister->wishes.unique_only && !is_first_of_family(solution, lister->view.columns))
        return;
    Text *text = &lister->text;
    text->length = 0;
    lister->shown++;
    if (lister->wishes.as_csv) {
        for (int row = 0; row < lister->view.rows; row++)
            text_printf(text, "%d%c", solution.column[row],
                        row + 1 < lister->view.rows ? ',' : '\n');
    } else {
        text_printf(text, "%s%s%s%s\n", lister->shown > 1 ? "\n" : "", tone(BOLD),
                    SAID("step.solution-title", lister->shown), tone(PLAIN));
        draw_board(text, queens, lister->view);
    }
    if (fputs(text->bytes, lister->out) == EOF || lister->shown == lister->wishes.limit)
        finish(ALL_WELL);
}

static void print_solutions(const Errand *errand, FILE *out) {
    const Variant *variant = errand->entry->timed;
    Lister lister = {.out = out,
                     .view = {.rows = errand->m, .columns = errand->n, .rule = variant->rule},
                     .wishes = *(const Wishes *)errand->orders};
    for (int row = 0; lister.wishes.as_csv && row < errand->m; row++)
        fprintf(out, "row%d%c", row, row + 1 < errand->m ? ',' : '\n');
    watch_boards(errand->entry, errand->n, errand->m, show, &lister);
    if (lister.shown == 0)
        REMARK("variant.no-solution", variant->name, errand->n);
    text_free(&lister.text);
}

ExitStatus run_solutions(const Arguments *arguments) {
    const int n = board_size(arguments);
    const Wishes wishes = {has(arguments, OPTION_CSV), has(arguments, OPTION_UNIQUE),
                           chosen_limit(arguments)};
    const Entry *entry = chosen_variant(arguments, RULE_QUEENS, true);
    const int m = sequence_length(arguments, entry, n);
    if (wishes.unique_only &&
        (is_sequence(entry->timed->rule) || entry->timed->group == GROUP_MISTAKE))
        FAIL("usage.unique");
    // The first few solutions come quickly on any board, unless the tree is the hopeless one.
    if (!has(arguments, OPTION_LIMIT) || entry->timed->tree == TREE_ANY_SQUARE)
        require_reach(entry, n, m, true);
    warn_if_mistake(entry);
    errand_do(&(Errand){print_solutions, entry, n, m, ORDERS(wishes)});
    return ALL_WELL;
}
