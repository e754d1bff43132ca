#include "run/audition.h"

#include "base/batch.h"
#include "base/files.h"
#include "base/terminal.h"
#include "run/errand.h"
#include "search/catalog.h"
#include "search/moments.h"
#include "search/survey.h"

#include <string.h>
#include <time.h>

// A board that takes over a thousand times as long as the last is no longer merely slow.
static const double QUICK = 0.002;
static const double PATIENCE = 3;

// Written before each board, so that the last tells how far it got.
typedef struct {
    int n;
    int largest_n;
    unsigned rule;
    unsigned tree;
    unsigned shows;
    int uses_threads;
    int uses_isa;
    int hides_boards;
    char original[64];
} Progress;

static void ignore(void *context, const Moment *moment) {
    (void)context, (void)moment;
}

static void count_board(void *listed, Step step, const Queens *queens, const Counters *counters) {
    (void)queens, (void)counters;
    *(uint64_t *)listed += step == STEP_SOLUTION;
}

// False once a board is no longer quick.
static bool try_board(const Entry *entry, Progress *progress, bool *has_probes) {
    const int n = progress->n;
    const Task task = task_for(n, n);
    const clock_t started = clock();
    const uint64_t answer = entry->timed->count(&task);
    if (n > FIRST_TELLING_N && (double)(clock() - started) > QUICK * CLOCKS_PER_SEC)
        return false;
    const uint64_t again = entry->timed->count(&task);
    if (again != answer) {
        REMARK("place.file", entry->path, FINDING("own.unrepeatable", n, answer, again));
        finish(FOUND_WRONG);
    }
    uint64_t listed = 0;
    const Counters counters = watch(entry, n, n, count_board, &listed);
    if (n == FIRST_TELLING_N)
        watch_moments(entry, n, n, ignore, NULL);
    *has_probes |= counters.placed > 0;
    progress->hides_boards |= listed != counters.solutions && progress->shows == SHOWS_BOARDS;
    return true;
}

static void climb(const Errand *errand, FILE *out) {
    const Variant *said = errand->entry->watched;
    Progress progress = {.largest_n = said->largest_n > 0 ? said->largest_n : MAX_N,
                         .rule = said->rule,
                         .tree = said->tree,
                         .shows = said->shows,
                         .uses_threads = said->uses_threads,
                         .uses_isa = said->uses_isa};
    snprintf(progress.original, sizeof progress.original, "%s",
             said->name != NULL ? said->name : "");
    bool has_probes = false;
    do {
        progress.n++;
        fwrite(&progress, sizeof progress, 1, out);
        fflush(out);
    } while (try_board(errand->entry, &progress, &has_probes) && progress.n < MAX_N &&
             progress.n < progress.largest_n);
    progress.shows = has_probes ? progress.shows : SHOWS_NOTHING;
    fwrite(&progress, sizeof progress, 1, out);
}

// Whatever its group, it is held to the right answers.
static void describe(Profile *profile, const Progress *said) {
    Variant *variant = &profile->variant;
    variant->rule = said->rule <= RULE_DISTINCT ? (Rule)said->rule : RULE_QUEENS;
    variant->group = is_sequence(variant->rule) ? GROUP_SEQUENCE : GROUP_LADDER;
    variant->tree = said->tree <= TREE_ONE_COLOR ? (Tree)said->tree : TREE_NEXT_ROW;
    variant->largest_n = said->largest_n > 0 && said->largest_n < MAX_N ? said->largest_n : MAX_N;
    variant->shows = said->shows > SHOWS_STEPS ? SHOWS_NOTHING
                     : said->hides_boards      ? SHOWS_STEPS
                                               : (Shows)said->shows;
    variant->uses_threads = said->uses_threads != 0;
    variant->uses_isa = said->uses_isa != 0;
    snprintf(profile->original, sizeof profile->original, "%.63s", said->original);
    profile->quick_n = said->n >= 1 && said->n <= MAX_N ? said->n : 1;
}

static void audition(Own *own) {
    Errand errand = {.work = climb, .entry = &own->entry, .n = 1};
    Outcome outcome = errand_confine(&errand, PATIENCE, MEGABYTE);
    const size_t written = outcome.output.length / sizeof(Progress);
    Progress last = {.shows = SHOWS_NOTHING};
    if (written > 0)
        memcpy(&last, outcome.output.bytes + (written - 1) * sizeof last, sizeof last);
    Profile *profile = &own->profile;
    describe(profile, &last);
    if (!succeeded(&outcome.usage)) {
        errand.n = errand.m = profile->quick_n--;
        profile->hangs = outcome.usage.fate == TIMED_OUT;
        profile->breakdown =
            (Breakdown){written > 0 ? errand.n : 0, errand_fault(&errand, &outcome)};
    }
    outcome_free(&outcome);
}

typedef struct {
    Own *const *variants;
    bool shows_compiler;
} Cast;

static void prepare(size_t item, void *context) {
    const Cast *cast = context;
    Own *own = cast->variants[item];
    Text said = {0};
    if (own->profile.breakdown.n > 0)
        own_build(own, &said);
    if (cast->shows_compiler)
        remark_lines(text_string(&said));
    text_free(&said);
    if (own->profile.breakdown.n > 0)
        audition(own);
    send_report(&own->profile, sizeof own->profile);
}

static void take(size_t item, const Outcome *outcome, void *context) {
    Own *own = ((const Cast *)context)->variants[item];
    memcpy(&own->profile, outcome->report.bytes, sizeof own->profile);
    PROGRESS("progress.building", own->entry.path);
}

void audition_each(Own *const variants[], size_t count, bool shows_compiler) {
    process_each(&(Batch){.count = count,
                          .work = prepare,
                          .take = take,
                          .context = &(Cast){variants, shows_compiler}});
    progress_clear();
}
