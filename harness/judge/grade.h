// Judges a program on a problem's whole range.
#ifndef NQUEENS_GRADE_H
#define NQUEENS_GRADE_H

#include "judge/edits/edits.h"
#include "judge/first_wrong_step.h"
#include "problems/textbook.h"
#include "run/test_run.h"

extern const double ENDLESS_SECONDS;

// How much a failure is told: nothing, its cause, also the line of a passing edit, or the edit too.
typedef enum { HELP_NONE, HELP_CAUSE, HELP_LINE, HELP_EDIT } Help;

typedef struct {
    const Problem *problem; // NULL to find it from the program
    Limits chosen;          // by the user, in place of the judge's; 0 where none was
    Help help;
} Exam;

typedef struct {
    const EditKind *kind;
    Place place;
} Bug;

typedef struct {
    Bug bug[2];
    int bugs; // 0 if no edit made it pass
    Program mended;
    Finding how_far;
    Finding skipped; // why no edit was looked for, if it has a key
} Repair;

typedef struct {
    Workspace workspace;
    PastRun *past_runs; // the diagnoses ask for the same few inputs
    const Program *program;
    const Problem *problem;
    Exam exam;
    Limits limits;

    // For `textbook` alone.
    Problem textbook; // narrowed to this program; `problem` points here
    Printed printed;  // on the last input that it passed

    Finding trouble; // of ours, if it has a key. There is then no verdict
    TestRun test; // the failing one; for an accepted program or a compile error, only its verdict
    bool was_cut_short; // that test had only ENDLESS_SECONDS; or after wrong-format, not all ran
    int inputs_passed;  // with the right numbers, in whatever dress
    double seconds_at[MAX_N + 1]; // of the last input passed for each N; 0 if there was none
    double slowest;
    uint64_t peak_kb;

    double
        forecast; // if it was stopped early: the seconds that the largest input would take; else 0

    Followed *followed; // NULL unless that was tried, and could be done...
    Finding unfollowed; // ...and if it could not, this has a key
    WrongStep step;

    Text compiler_message;
    Findings remarks; // these stand beside any verdict
    Diagnosis diagnosis;
    Lead lead; // in the end, the line of the likely bug
    Repair repair;
} Grade;

// The grade must then stay where it is until it is freed.
void grade_program(Grade *grade, const Program *program, Exam exam);
// So small that any right program that starts quickly also ends quickly.
bool is_tiny(const Input *input);
// The compiler or interpreter, and the standard; "" for a command.
Line toolchain_of(const Grade *grade);
void grade_free(Grade *grade);

// The rest is in slow_search.c.

// Follows its search on the small boards, unless that has been tried.
void follow_grade(Grade *grade, int last_n);

double start_up_seconds(const Grade *grade);
// The time beyond start-up.
double search_seconds(const Grade *grade, int n);
// For the problem's largest board, from the time of this one.
double forecast_from_tree(const Grade *grade, int n);

// Takes an input that has just passed. If the largest is sure to take a hundred times the limit,
// that becomes the verdict, as a forecast.
bool stop_if_hopeless(Grade *grade, const Input *passed);

#endif
