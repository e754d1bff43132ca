#include "base/files.h"
#include "base/terminal.h"
#include "cli/commands.h"
#include "measure/bench.h"
#include "measure/time_verdict.h"
#include "measure/verify.h"
#include "report/lab_feedback.h"
#include "report/page/page.h"
#include "report/story_text.h"
#include "search/catalog.h"
#include "search/known.h"

#include <math.h>
#include <stdio.h>

static const char RESULTS_NAME[] = "results.csv";

typedef struct {
    Folder folder;
    Results results;
    const UserCode *code;
    LabFeedback lab; // for a class
    int mistakes;
    int unsound; // users' variants
} Story;

static void keep_finished_rows(void *context) {
    Story *story = context;
    Text text = results_text(&story->results);
    if (story->results.count > 0)
        folder_rescue(&story->folder, RESULTS_NAME, &text);
    text_free(&text);
}

static void stop_unless_sound(const Entry *entry, const Verification *result, void *context) {
    Story *story = context;
    if (story->code->has_class)
        lab_feedback_note(&story->lab, entry, result);
    if (!result->as_expected && user_variant_of(entry) != NULL) {
        // Its timing will report a wrong count, or none. Only verifying looks at the boards.
        if (result->failed_at > 0 &&
            result->answer[result->failed_at] ==
                known_count(entry->timed->rule, result->failed_at, result->failed_at))
            REMARK("place.file", entry->path, result->summary);
        story->unsound++;
    } else if (!result->as_expected) {
        puts(SAID("story.unverified", entry->timed->name, result->summary));
        finish(FOUND_WRONG);
    }
    story->mistakes += entry->timed->group == GROUP_MISTAKE;
}

// Each timing is checked as well, so the boards need not be verified as far as `verify` goes.
static bool verify_all(Story *story, const Selection *shown, double budget) {
    VerifyOptions how = verify_defaults();
    how.budget = fmin(budget, how.budget) / 4;
    verify_each(shown, &how, stop_unless_sound, story);
    const int right = shown->count - story->mistakes - story->unsound;
    puts(story->unsound > 0    ? SAID("story.some-wrong", right, story->unsound)
         : story->mistakes > 0 ? SAID("story.verified", right, story->mistakes)
                               : SAID("story.all-right", right));
    return story->unsound == 0;
}

// From the text of the CSV, so that `report` makes the very same page from the saved file.
static void tell(Story *story, const Words *only) {
    Text text = results_text(&story->results);
    Results saved = {0};
    Finding why;
    if (!results_parse(&saved, text.bytes, text.length, &why))
        fail_in(RESULTS_NAME, why);
    Study *study = study_of(&saved, only, &story->code->built);
    Text told = story_text(study, NULL);
    fputs(told.bytes, stdout);
    text_free(&told);
    fflush(stdout);

    folder_add(&story->folder, RESULTS_NAME, &text);
    write_report(&story->folder, study);
    folder_publish(&story->folder);
    if (story->code->has_class)
        lab_feedback_publish(&story->lab, study);
    printf("\n%s\n", SAID("story.paste", path_join(story->folder.path.text, "story.md").text));
    puts(SAID("story.open", path_join(story->folder.path.text, "index.html").text));
    study_free(study);
    results_free(&saved);
    text_free(&text);
}

ExitStatus run_story(const Arguments *arguments) {
    Bench bench = bench_defaults();
    bench.budget = positive_option(arguments, OPTION_BUDGET, bench.budget);
    bench.is_brief = true;
    const ChosenVariants chosen = chosen_variants(arguments, bench.variants, AS_WHAT_THEY_ARE);
    bench.variants = chosen.variants;
    bench.code = chosen.code;
    Selection shown = chosen.is_narrowed ? (Selection){0} : all_variants();
    for (int i = 0; i < chosen.variants.count; i++)
        if (chosen.is_narrowed || entry_named(chosen.variants.entry[i]->timed->name) == NULL)
            select_entry(&shown, chosen.variants.entry[i]);
    Story story = {.code = chosen.code};
    folder_open(&story.folder, text_option(arguments, OPTION_OUT, "nqueens-story"));
    folder_claim(&story.folder, RESULTS_NAME);
    claim_report(&story.folder);
    if (story.code->has_class)
        lab_feedback_open(&story.lab, path_join(story.folder.path.text, "feedback").text,
                          story.code);

    const bool are_sound = verify_all(&story, &shown, bench.budget);
    at_end(keep_finished_rows, &story);
    const bool all_right = bench_run(&bench, &story.results);
    add_forecasts(&story.results, &bench.variants, bench.code);
    Words only = {0};
    for (size_t i = 0; i < story.results.count && chosen.is_narrowed; i++)
        words_add(&only, story.results.row[i].variant);
    tell(&story, &only);
    words_free(&only);
    cancel_at_end(keep_finished_rows, &story);
    results_free(&story.results);
    return are_sound && all_right ? ALL_WELL : FOUND_WRONG;
}
