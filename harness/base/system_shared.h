// What system_linux.c and system_posix.c share.
#ifndef NQUEENS_SYSTEM_SHARED_H
#define NQUEENS_SYSTEM_SHARED_H

#include "base/system.h"

typedef struct {
    long id;
    long parent;
    uint64_t resident_kb;
    double cpu_seconds;
    char state; // as ps shows it
    bool is_ours;
} Process;

void mark_descendants(Process processes[], size_t count, long parent);
// Running, or kept waiting by the disk.
bool can_run(const Process *process);
long peak_kb_in(const struct rusage *usage);
// Keeps a helper's time out of system_reaped_seconds().
void discount_seconds(double seconds);
// Such as "aarch64", for a CPU that gives no name.
Line architecture(void);

#endif
