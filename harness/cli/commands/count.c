#include "base/clock.h"
#include "base/csv_file.h"
#include "base/terminal.h"
#include "cli/commands.h"
#include "run/variant_call.h"
#include "search/catalog.h"
#include "search/shards.h"
#include "search/watch.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static double started;

static void show_progress(double done) {
    static double shown_at;
    const double now = seconds_now();
    if (now - started < 1 || now - shown_at < 0.2)
        return;
    shown_at = now;
    PROGRESS("progress.counting", line("%.1f", 100 * done).text,
             ceil((now - started) * (1 - done) / done));
}

typedef struct {
    int threads;
    Isa isa;
} CountOptions;

static Task task_of(const VariantCall *call) {
    const CountOptions *options = call->options;
    Task task = task_for(call->n, call->m);
    task.threads = options->threads;
    task.isa = options->isa;
    task.progress = show_progress;
    started = seconds_now();
    return task;
}

static void print_count(const VariantCall *call, FILE *out) {
    const Task task = task_of(call);
    const uint64_t solutions = call->entry->timed->count(&task);
    progress_clear();
    fprintf(out, "%" PRIu64 "\n", solutions);
}

const Routine PRINT_COUNT = {"print-count", print_count};

static void print_stats(const VariantCall *call, FILE *out) {
    const Entry *entry = call->entry;
    const Task task = task_of(call);
    Text row = {0};
    csv_add_cell(&row, entry->timed->name);
    if (shows_steps(entry)) {
        const Counters work = watch(entry, call->n, call->m, NULL, NULL);
        text_printf(&row, ",%d,%s,%s,%" PRIu64 ",%s", call->n,
                    work.solutions != UINT64_MAX ? line("%" PRIu64, work.solutions).text : "",
                    has_tests(&work) ? line("%" PRIu64, work.tested).text : "", work.placed,
                    followed_of(entry) != NULL
                        ? ","
                        : line("%" PRIu64 ",%" PRIu64, work.duplicates, work.copied_bytes).text);
    } else {
        text_printf(&row, ",%d,%" PRIu64 ",,,,", call->n, entry->timed->count(&task));
    }
    progress_clear();
    fprintf(out, "variant,n,solutions,tested,placed,duplicates,copied_bytes\n%s\n", row.bytes);
    text_free(&row);
}

const Routine PRINT_STATS = {"print-stats", print_stats};

static void print_shard(const Variant *variant, Task task, const char *which) {
    if (variant->split == NULL)
        FAIL("variant.no-shards", variant->name);
    int part[2];
    pair_from(which, "/", "--shard", MAX_SHARDS, part);
    task.shard = part[0] - 1;
    task.shards = part[1];
    Shard shard = {
        .n = task.columns, .shard = part[0], .shards = part[1], .sum = variant->count(&task)};
    snprintf(shard.split, sizeof shard.split, "%s", variant->split);
    Text text = {0};
    shard_write(&text, &shard);
    progress_clear();
    fputs(text.bytes, stdout);
    text_free(&text);
}

ExitStatus run_count(const Arguments *arguments) {
    const int n = board_size(arguments);
    // The fastest variant has no counters, so --stats picks one that visits every board.
    const bool needs_counters = has(arguments, OPTION_STATS) && !has(arguments, OPTION_VARIANT);
    const Entry *entry = has(arguments, OPTION_STATS)
                             ? chosen_search(arguments, needs_counters)
                             : chosen_variant(arguments, RULE_QUEENS, false);
    const int m = sequence_length(arguments, entry, n);
    const CountOptions options = {chosen_threads(arguments, threads_for(entry, n)),
                                  chosen_isa(arguments)};
    if (has(arguments, OPTION_STATS) && has(arguments, OPTION_SHARD))
        FAIL("usage.stats-and-shard");
    require_reach(entry, n, m, needs_counters);
    warn_if_mistake(entry);
    require_followed(entry, n, m);

    const VariantCall call = {has(arguments, OPTION_STATS) ? &PRINT_STATS : &PRINT_COUNT, entry, n,
                              m, CALL_OPTIONS(options)};
    if (has(arguments, OPTION_SHARD))
        print_shard(entry->timed, task_of(&call), arguments->value[OPTION_SHARD]);
    else
        call_to_stdout(&call);
    return ALL_WELL;
}
