// Searches for one small edit, or two, after which a wrong program passes.
#ifndef NQUEENS_REPAIR_H
#define NQUEENS_REPAIR_H

#include "judge/grade.h"

// Fills in the grade's repair. False if there is none.
bool find_repair(Grade *grade);

enum { MOST_SCREENS = 6, LARGEST_SCREENED_N = 8 };

// The few small inputs on which many edited copies are tried at once.
typedef struct {
    const Grade *grade;
    Input input[MOST_SCREENS]; // most copies fall at the first, which the program itself fails
    int inputs;
    double distance; // of the program itself
    double seconds;  // of CPU time, for a copy on the first input
    bool is_costly;  // most copies will use all of that
} Screen;

// screen.c
Screen screen_for(const Grade *grade);
// How far each is from right: 0 if it passes them all.
void screen_candidates(const Screen *screen, const Candidate candidates[], size_t count,
                       double distances[]);

// budget.c
// False, with the reason, if it gets no copies.
bool is_worth_editing(const Program *program, Finding *why);
size_t most_single_edits(const Screen *screen);
// After so many single edits have failed. `has_suspect` if one of a suspect kind could be run.
size_t most_pairs(const Screen *screen, size_t singles, bool has_suspect);

// confirm.c
// If it passes, `how_far` says on what. If only a sanitiser objects, `objection` says where.
bool confirm(const Grade *grade, const Program *edited, Finding *how_far, Lead *objection);

#endif
