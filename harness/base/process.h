// Runs one child process, to its end or its deadline.
#ifndef NQUEENS_PROCESS_H
#define NQUEENS_PROCESS_H

#include "base/clock.h"
#include "base/finding.h"
#include "base/job.h"

// The child's whole process group is gone when this returns. On Ctrl-C it does not return.
Outcome process_run(const Job *job);
bool succeeded(const Usage *usage);
// Such as "exit status 3" or "signal 11 (Segmentation fault)".
Finding fate_of(const Usage *usage);
void outcome_free(Outcome *outcome);

// For a child, to its parent.
void send_report(const void *report, size_t size);

// The absolute path of a program on PATH, or "".
Line find_program(const char *name);

#endif
