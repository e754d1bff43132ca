#include "cli/commands.h"
#include "report/charts/tree_picture.h"
#include "report/trace_text.h"
#include "search/catalog.h"

static void print_tree(const VariantCall *call, FILE *out) {
    Chart chart = {.locale = user_locale()};
    fill_tree_chart(&chart, call->entry, call->n, call->m, true);
    fputs(chart.picture.bytes, out);
    chart_free(&chart);
}

const Routine PRINT_TREE = {"print-tree", print_tree};

ExitStatus run_trace(const Arguments *arguments) {
    const int n = board_size(arguments);
    const TraceOptions options = {has(arguments, OPTION_CSV), has(arguments, OPTION_REFUSED),
                                  chosen_limit(arguments)};
    if (has(arguments, OPTION_SVG) &&
        (options.as_csv || options.shows_refused || has(arguments, OPTION_LIMIT)))
        FAIL("usage.svg");
    const Entry *entry = chosen_search(arguments, !has(arguments, OPTION_VARIANT));
    require_shows(entry, SHOWS_STEPS);
    const int m = sequence_length(arguments, entry, n);
    warn_if_mistake(entry);
    require_followed(entry, n, m);
    call_to_stdout(&(VariantCall){has(arguments, OPTION_SVG) ? &PRINT_TREE : &PRINT_STEPS, entry, n,
                                  m, CALL_OPTIONS(options)});
    return ALL_WELL;
}
