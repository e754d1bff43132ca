#include "base/terminal.h"
#include "cli/commands.h"
#include "report/board_text.h"
#include "run/variant_call.h"
#include "search/catalog.h"
#include "search/watch.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    bool as_csv;
    bool unique_only;
    uint64_t limit;
} SolutionsOptions;

typedef struct {
    FILE *out;
    SolutionsOptions options;
    BlankBoard blank;
    Line title;         // with a NUL where the number goes...
    const char *ending; // ...and then this
    uint64_t shown;
    Text text;
} Lister;

static void show(void *context, Step step, const Queens *queens) {
    Lister *lister = context;
    const BoardView *view = &lister->blank.view;
    if (step != STEP_SOLUTION ||
        (lister->options.unique_only && !is_first_of_family(solution_of(queens), view->columns)))
        return;
    Text *text = &lister->text;
    text->length = 0;
    lister->shown++;
    if (lister->options.as_csv) {
        const Solution solution = solution_of(queens);
        char *at = text_extend(text, 3 * (size_t)view->rows);
        for (int row = 0; row < view->rows; row++) {
            *at = (char)('0' + solution.column[row] / 10);
            at += solution.column[row] >= 10;
            *at++ = (char)('0' + solution.column[row] % 10);
            *at++ = row + 1 < view->rows ? ',' : '\n';
        }
        text->length = (size_t)(at - text->bytes);
    } else {
        text_put(text, lister->title.text + (lister->shown == 1));
        text_printf(text, "%" PRIu64 "%s", lister->shown, lister->ending);

        fill_board(text, &lister->blank, queens);
    }
    if (fwrite(text->bytes, text->length, 1, lister->out) != 1 ||
        lister->shown == lister->options.limit)
        finish(ALL_WELL);
}

static void print_solutions(const VariantCall *call, FILE *out) {
    const Variant *variant = call->entry->timed;
    Lister lister = {
        .out = out,
        .options = *(const SolutionsOptions *)call->options,
        .title = line("\n%s%s%s\n", tone(BOLD), SAID("step.solution-title", "#"), tone(PLAIN))};
    char *number = strchr(lister.title.text, '#');
    *number = '\0';
    lister.ending = number + 1;
    blank_board(&lister.blank,
                (BoardView){.rows = call->m, .columns = call->n, .rule = variant->rule});
    for (int row = 0; lister.options.as_csv && row < call->m; row++)
        fprintf(out, "row%d%c", row, row + 1 < call->m ? ',' : '\n');
    watch_boards(call->entry, call->n, call->m, show, &lister);
    if (lister.shown == 0)
        REMARK("variant.no-solution", variant->name, call->n);
    text_free(&lister.text);
    text_free(&lister.blank.text);
}

const Routine PRINT_SOLUTIONS = {"print-solutions", print_solutions};

ExitStatus run_solutions(const Arguments *arguments) {
    const int n = board_size(arguments);
    const SolutionsOptions options = {has(arguments, OPTION_CSV), has(arguments, OPTION_UNIQUE),
                                      chosen_limit(arguments)};
    const Entry *entry = chosen_variant(arguments, RULE_QUEENS, true);
    const int m = sequence_length(arguments, entry, n);
    if (options.unique_only &&
        (is_sequence(entry->timed->rule) || entry->timed->group == GROUP_MISTAKE))
        FAIL("usage.unique");
    // The first few solutions come quickly on any board, unless the tree is the hopeless one.
    if (!has(arguments, OPTION_LIMIT) || entry->timed->tree == TREE_ANY_SQUARE)
        require_reach(entry, n, m, true);
    warn_if_mistake(entry);
    call_to_stdout(&(VariantCall){&PRINT_SOLUTIONS, entry, n, m, CALL_OPTIONS(options)});
    return ALL_WELL;
}
