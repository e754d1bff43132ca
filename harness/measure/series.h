// Results sorted into runs, and into one series for each variant or program of a run.
#ifndef NQUEENS_SERIES_H
#define NQUEENS_SERIES_H

#include "measure/results.h"
#include "search/selection.h"

enum { MAX_SERIES = 1000, FIRST_PROGRAM_STYLE = 1000 };
enum { MOST_NAMED_SUBMISSIONS = 4 }; // each in a colour of its own

// What was measured together: on one machine, with one build.
typedef struct {
    const Result *setting; // one of its rows
    int threads;           // the most that any series had
    const char *isa;
    Finding label; // what tells it from the other runs; no key if it is the only one
    Finding brief; // the same, or only its number if some run's label is too long for a chart
} Run;

typedef struct {
    const char *name;
    char label[128];    // the name, short and safe to show
    Finding title;      // the label, and whatever of its setting differs from another's
    bool is_program;    // a learner's, timed as a whole run; else a variant
    const Entry *entry; // NULL unless it is one of this build's variants. The others are users'
    const Entry *user;  // a user's variant or followed program, if this command has built it
    Rule rule;
    int threads;
    int run;
    int style; // its colour and marker, the same in every run
    const Result *setting;
    const Result *at[MAX_N + 1];
    int wrong_n; // the first with a wrong answer, whatever its status says; 0 if there is none
    int last_n;  // the largest with a timing, before any wrong one; 0 if there is none
    Finding no_search; // has a key if its answers were seen to come without a search
} Series;

// Points into the results, which must outlive it.
typedef struct {
    Series *series; // in the order of the story, then the users' as they were given, then by run
    int count;
    Run *run;
    int runs;
    bool has_numbered_runs;
    int user_names;  // of the users' variants and programs
    bool is_class;   // those are a class's, to be ranked; else they are one person's steps
    Selection shown; // the variants that the lesson is to cover, measured or not
} Study;

// NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that it declares
#define EACH_SERIES(each, study)                                                                   \
    for (const Series *each = (study)->series; each < (study)->series + (study)->count; each++)
// NOLINTEND(bugprone-macro-parentheses)

bool is_right_row(const Series *series, const Result *row);

// The row if it is a timing that may be shown, else NULL.
const Result *timing_at(const Series *series, int n);
// The first row with this status, or NULL.
const Result *first_with(const Series *series, Status status);
// The phrase for a row that failed because nothing could be run; else NULL.
const char *unusable_phrase(const Result *row);
// The row that ran past the budget just after the last timing, or NULL.
const Result *cutoff_of(const Series *series);

// The first run of a user's variant or program. Its other runs follow it.
bool begins_users_code(const Study *study, const Series *series);
// A class with too many series to name on a chart of lines. The leaderboard then speaks for them.
bool is_crowded(const Study *study);
// The same study, less the users' series if it is crowded. It is not to be freed.
Study without_crowd(const Study *study);

// One file, and one run if the rows name theirs.
bool is_same_origin(const Result *a, const Result *b);
bool is_same_build(const Result *a, const Result *b);
// The kind of build, if any of the timings are not real ones; else NULL.
const char *untimeable_build(const Study *study);
// Whoever writes -O0 wants to know what it costs, so those timings are real.
bool is_untimeable(const char *build, const char *flags);

#endif
