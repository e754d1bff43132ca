// A learner's whole program, built for the problem that it was written for.
#ifndef NQUEENS_USER_PROGRAM_H
#define NQUEENS_USER_PROGRAM_H

#include "run/follow/follow.h"
#include "run/problem_fit.h"
#include "run/roster.h"

typedef struct {
    Program source;
    ProblemSearch search; // has the problem, and the build
    Problem textbook;     // narrowed to this program, if that is its problem
    Finding unusable;     // has a key if it cannot be run
    bool fails_to_compile;
    Followed *followed; // NULL if its search could not be followed...
    Finding unfollowed; // ...for this reason
} UserProgram;

typedef struct {
    const Language *language; // NULL: by each file's name
    const Problem *problem;   // NULL: whichever fits, and but for a trace, counts queens
    bool is_traced;
    bool unsandboxed;
} ProgramOptions;

// It lasts as long as this process, and so must the name.
UserProgram *user_program_open(const Submission *submission, const char *name,
                               ProgramOptions options);

#endif
