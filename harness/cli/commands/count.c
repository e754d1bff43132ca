#include "base/process.h"
#include "base/terminal.h"
#include "base/threads.h"
#include "cli/commands.h"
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

static void print_stats(const Entry *entry, const Task *task) {
    const Variant *variant = entry->timed;
    Line cells;
    if (shows_steps(entry)) {
        const Counters work = watch(entry, task->columns, task->rows, NULL, NULL);
        cells = line("%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64, work.solutions,
                     work.tested, work.placed, work.duplicates, work.copied_bytes);
    } else {
        cells = line("%" PRIu64 ",,,,", variant->count(task));
    }
    progress_clear();
    printf("variant,n,solutions,tested,placed,duplicates,copied_bytes\n%s,%d,%s\n", variant->name,
           task->columns, cells.text);
}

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
    const Entry *entry = chosen_variant(arguments, RULE_QUEENS, needs_counters);
    Task task = task_for(n, sequence_length(arguments, entry, n));
    task.threads = chosen_threads(arguments, threads_by_default());
    task.isa = chosen_isa(arguments);
    task.progress = show_progress;
    if (has(arguments, OPTION_STATS) && has(arguments, OPTION_SHARD))
        FAIL("usage.stats-and-shard");
    require_reach(entry, n, task.rows, needs_counters);
    warn_if_mistake(entry);

    started = seconds_now();
    if (has(arguments, OPTION_STATS)) {
        print_stats(entry, &task);
    } else if (has(arguments, OPTION_SHARD)) {
        print_shard(entry->timed, task, arguments->value[OPTION_SHARD]);
    } else {
        const uint64_t solutions = entry->timed->count(&task);
        progress_clear();
        printf("%" PRIu64 "\n", solutions);
    }
    return ALL_WELL;
}
