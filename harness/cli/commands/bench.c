#include "measure/bench.h"
#include "base/files.h"
#include "cli/commands.h"
#include "report/story_text.h"

#include <string.h>

typedef struct {
    const char *path;
    Results results;
} Output;

// Part of a run never replaces an earlier, whole one.
static void keep_finished_rows(void *context) {
    const Output *output = context;
    if (output->results.count == 0)
        return;
    const Line path =
        is_stream(output->path) ? line("%s", output->path) : unused_path(output->path);
    Text text = results_text(&output->results);
    Finding why = FINDING("file.rescued", path.text);
    write_file(path.text, &text, &why);
    remark(why);
    text_free(&text);
}

static Bench chosen_bench(const Arguments *arguments) {
    Bench bench = bench_defaults();

    chosen_sizes(arguments, &bench.first_n, &bench.last_n);
    bench.budget = positive_option(arguments, OPTION_BUDGET, bench.budget);
    bench.threads = chosen_threads(arguments, bench.threads);
    bench.isa = chosen_isa(arguments);

    const ChosenVariants chosen = chosen_variants(arguments, bench.variants, AS_WHAT_THEY_ARE);
    bench.variants = chosen.variants;
    bench.code = chosen.code;
    return bench;
}

static void require_no_input(const Roster *roster, const char *path) {
    for (size_t row = 0; row < roster->count; row++) {
        const Submission *each = &roster->item[row];
        bool is_input = is_same_file(path, each->student_key) || is_same_file(path, each->label);
        for (size_t i = 0; i < each->files.paths.count; i++)
            is_input |= is_same_file(path, each->files.paths.word[i]);
        if (is_input || is_same_file(path, each->origin))
            FAIL("file.is-input", path);
    }
}

// On stderr if the rows have taken stdout.
static void rank_class(const Bench *bench, const Results *results) {
    bool has_timing = false;
    for (size_t i = 0; i < results->count; i++)
        has_timing |= results->row[i].status == STATUS_OK;
    if (!bench->code->has_class || !has_timing)
        return;
    Study *study = study_of(results, &(Words){0}, &bench->code->built);
    Text text = ranking_text(study);
    fputs(text_string(&text), bench->prints_rows ? stderr : stdout);
    text_free(&text);
    study_free(study);
}

ExitStatus run_bench(const Arguments *arguments) {
    Bench bench = chosen_bench(arguments);
    Output output = {.path = text_option(arguments, OPTION_OUT, "-")};
    bench.prints_rows = strcmp(output.path, "-") == 0;
    if (!bench.prints_rows) {
        require_no_input(&bench.code->roster, output.path);
        require_writable(output.path);
        at_end(keep_finished_rows, &output);
    }
    const bool all_right = bench_run(&bench, &output.results);
    cancel_at_end(keep_finished_rows, &output);
    Text text = results_text(&output.results);
    if (!bench.prints_rows)
        save_file(output.path, &text);
    text_free(&text);
    rank_class(&bench, &output.results);
    results_free(&output.results);
    return all_right ? ALL_WELL : FOUND_WRONG;
}
