// The cells of a row that say how it was measured: the machine, the build and the run.
#ifndef NQUEENS_SETTING_H
#define NQUEENS_SETTING_H

#include "measure/results.h"
#include "search/selection.h"

Line new_run_id(void);
// What every row has, a program's too.
void describe_run(const char *run_id, Result *result);
// After that, what only a variant's has.
void describe_build(const Entry *entry, const Task *task, Result *result);

// Both speak on stderr. A NULL stands for a built-in variant.
void warn_if_untimeable(const Entry *entry);
void warn_if_compilers_differ(const Selection *variants);

#endif
