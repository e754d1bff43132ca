// Builds a user's variant and tries it on the boards that take no time, to learn what it can do.
#include "run/user_variant.h"

#include "base/batch.h"
#include "base/files.h"
#include "base/terminal.h"
#include "run/variant_call.h"
#include "search/board_check.h"
#include "search/catalog.h"
#include "search/moments.h"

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

static void count_board(void *listed, Step step, const Queens *queens) {
    (void)queens;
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

static void try_quick_boards(const VariantCall *call, FILE *out) {
    const Variant *said = call->entry->watched;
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
    } while (try_board(call->entry, &progress, &has_probes) && progress.n < MAX_N &&
             progress.n < progress.largest_n);
    progress.shows = has_probes ? progress.shows : SHOWS_NOTHING;
    fwrite(&progress, sizeof progress, 1, out);
}

const Routine TRY_QUICK_BOARDS = {"try-quick-boards", try_quick_boards};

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

static void quick_test(UserVariant *user) {
    VariantCall call = {.routine = &TRY_QUICK_BOARDS, .entry = &user->entry, .n = 1};
    Outcome outcome = call_in_workspace(&call, PATIENCE, MEGABYTE);
    const size_t written = outcome.output.length / sizeof(Progress);
    Progress last = {.shows = SHOWS_NOTHING};
    if (written > 0)
        memcpy(&last, outcome.output.bytes + (written - 1) * sizeof last, sizeof last);
    Profile *profile = &user->profile;
    describe(profile, &last);
    if (!succeeded(&outcome.usage)) {
        call.n = call.m = profile->quick_n--;
        profile->hangs = outcome.usage.fate == TIMED_OUT;
        profile->breakdown =
            (Breakdown){.n = written > 0 ? call.n : 0, .why = fault_of_call(&call, &outcome)};
    }
    outcome_free(&outcome);
}

// It sends back the profile, and then what the compiler said.
static void prepare(size_t item, void *variants) {
    UserVariant *user = ((UserVariant *const *)variants)[item];
    if (user->profile.breakdown.n > 0)
        user_variant_build(user);
    if (user->profile.breakdown.n > 0)
        quick_test(user);
    send_report(&user->profile, sizeof user->profile);
    fputs(text_string(&user->compiler_message), stdout);
}

static void take(size_t item, const Outcome *outcome, void *variants) {
    UserVariant *user = ((UserVariant *const *)variants)[item];
    memcpy(&user->profile, outcome->report.bytes, sizeof user->profile);
    text_put(&user->compiler_message, text_string(&outcome->output));
    PROGRESS("progress.building", user->entry.path);
}

void quick_test_each(UserVariant *variants[], size_t count) {
    process_each(&(Batch){.count = count, .work = prepare, .take = take, .context = variants});
    progress_clear();
}
