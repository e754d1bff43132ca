#include "base/csv_file.h"
#include "cli/commands.h"
#include "measure/forecast.h"
#include "measure/setting.h"
#include "measure/time_verdict.h"
#include "search/catalog.h"

#include <math.h>
#include <stdio.h>

static void print_verdict(const Problem *problem, int n, double seconds) {
    const double ratio = seconds / problem->seconds;
    const Finding verdict = ratio < 0.5 ? FINDING("estimate.passes")
                            : ratio < 1 ? FINDING("estimate.just-passes")
                            : ratio < 2 ? FINDING("estimate.just-fails")
                                        : FINDING("estimate.fails", ratio);
    const Finding whose = FINDING(problem->limits_are_ours ? "estimate.ours" : "estimate.judges");
    printf("  %-14s %s\n", problem->name,
           n > problem->largest_n
               ? SAID("estimate.limit-to", problem->seconds, whose, verdict, problem->largest_n)
               : SAID("estimate.limit", problem->seconds, whose, verdict));
}

ExitStatus run_estimate(const Arguments *arguments) {
    const int n = board_size(arguments);
    const Entry *entry = chosen_variant(arguments, RULE_QUEENS, false);
    const char *name = entry->timed->name;
    if (!counts_queens_rightly(entry))
        FAIL("variant.no-estimate", name, group_name(entry->timed->group));
    warn_if_untimeable(NULL);
    const Forecast guess = forecast(entry, n);
    if (guess.no_search.key != NULL) {
        REMARK("place.file", name, guess.no_search);
        return FOUND_WRONG;
    }
    if (guess.has_drifted)
        REMARK("own.drifts", name);
    if (has(arguments, OPTION_CSV)) {
        Text cell = {0};
        csv_add_cell(&cell, name);
        printf("variant,n,placed,seconds\n%s,%d,%s,%.9f\n", cell.bytes, n,
               isnan(guess.placed) ? "" : line("%.0f", guess.placed).text, guess.seconds);
        text_free(&cell);
        REMARK("bench.is-forecast", guess.timed_n);
        return ALL_WELL;
    }
    puts(SAID("estimate.title", name, n, guess.timed_n));
    if (!isnan(guess.placed))
        printf("  %s\n", SAID("estimate.placed", guess.placed));
    printf("  %s\n", SAID("estimate.time", guess.seconds));
    for (int i = STORY_JUDGES - 1; i >= 0; i--)
        if (i == STORY_JUDGES - 1 || n <= story_judge(i)->largest_n)
            print_verdict(story_judge(i), n, guess.seconds);
    return ALL_WELL;
}
