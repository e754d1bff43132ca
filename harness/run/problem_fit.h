// Finds which problem a program was written for, by trying it on a few small inputs of each.
#ifndef NQUEENS_PROBLEM_FIT_H
#define NQUEENS_PROBLEM_FIT_H

#include "run/workspace.h"

// From worst to best.
typedef enum {
    DOES_NOT_BUILD,
    GIVES_NO_ANSWER,
    GIVES_WRONG_ANSWER,
    HAS_RIGHT_FORMAT,  // with a wrong answer
    HAS_RIGHT_NUMBERS, // in a wrong format
    IS_RIGHT_ONCE,
    IS_RIGHT_THRICE,
} Fit;

// `enough` is one of the last two, and ends the trying.
Fit fit_of(const Workspace *workspace, const Problem *problem, double seconds, Fit enough);

typedef struct {
    const Program *program;
    double seconds; // for each run
    Fit enough;
    const Workspace *ready; // a build that may serve; or NULL

    // What it finds.
    const Problem *best;
    Fit fit;
    Workspace workspace; // the last that it had to build, if any; for the caller to close
    bool is_built;
} ProblemSearch;

// Makes it the best if it is a judge's, and fits better than all before it.
void try_problem(ProblemSearch *search, const Problem *problem);
// Has the search's workspace built for this problem. False if it does not compile.
bool build_for(ProblemSearch *search, const Problem *problem);

// The judge's problem that it was written for, right or wrong; or else `textbook`.
const Problem *problem_of(const Program *program);

#endif
