// Judges every row of a roster, prints what was found, and fills the gradebook.
#ifndef NQUEENS_CHECK_ROSTER_H
#define NQUEENS_CHECK_ROSTER_H

#include "base/ending.h"
#include "judge/grade.h"
#include "run/roster.h"

typedef struct {
    Exam exam;
    const Language *language;   // NULL: as each file's name says
    const char *const *command; // of the only row, if that is not a file
    bool unsandboxed;
    bool as_csv;
    const char *gradebook; // its folder, or NULL
} CheckOptions;

// Returns the worst status of any row.
ExitStatus check_roster(const Roster *roster, const CheckOptions *options);

#endif
