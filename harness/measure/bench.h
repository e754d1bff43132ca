// Runs variants and learners' programs up through N until the budget is spent.
#ifndef NQUEENS_BENCH_H
#define NQUEENS_BENCH_H

#include "measure/results.h"
#include "run/user_code.h"
#include "search/selection.h"

typedef struct {
    Selection variants;
    const UserCode *code; // of which the programs are timed too
    int first_n;
    int last_n;
    double budget;
    int threads;
    Isa isa;
    bool is_brief; // our variants' cut-offs are foreseen, and the largest boards have no counters
    bool prints_rows; // as CSV on stdout, as soon as their order allows
} Bench;

// All the right N-Queens variants, from N=1, with a second for each solve.
Bench bench_defaults(void);

// Rows join `results` one by one, so that a clean-up can save them. False if a right variant or a
// program gave a wrong answer or none.
bool bench_run(const Bench *bench, Results *results);

#endif
