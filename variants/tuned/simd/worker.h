// One thread's work: it keeps a tile of small boards, and counts the solutions of each visit.
#ifndef NQUEENS_SIMD_WORKER_H
#define NQUEENS_SIMD_WORKER_H

#include "plan.h"

typedef struct Worker Worker;

Worker *worker_new(const Task *task);
uint64_t worker_visit(Worker *worker, Visit visit);
void worker_free(Worker *worker);

#endif
