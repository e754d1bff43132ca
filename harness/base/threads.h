// How many threads a search gets.
#ifndef NQUEENS_THREADS_H
#define NQUEENS_THREADS_H

// OMP_NUM_THREADS, or else all the cores. Only for a command that does not fork.
int threads_by_default(void);
// As many of them as there are cores for, and as OpenMP will really start.
int threads_granted(int wanted);

#endif
