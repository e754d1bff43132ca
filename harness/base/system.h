// Everything that POSIX does not cover. To port the program, port system_linux.c.
#ifndef NQUEENS_SYSTEM_H
#define NQUEENS_SYSTEM_H

#include "base/text.h"

#include <sys/resource.h>
#include <sys/types.h>

Line system_cpu_name(void);
int system_usable_cores(void);
Line system_own_path(void);
// The most resident memory that this process has had; 0 if that is unknown.
uint64_t system_own_peak_kb(void);

// Waits for a child and gets what it used.
void system_reap(pid_t child, int *status, struct rusage *usage);
// Asks for SIGTERM when the parent dies.
void system_die_with_parent(void);
// Adopts orphaned descendants, and keeps them from reading this process's files and memory.
void system_become_guardian(void);

typedef struct {
    int processes;
    uint64_t resident_kb;
} Descendants;

// Surveys all descendants, and sends each this signal unless it is 0.
Descendants system_descendants(int signal_number);

// Waits for the only lock on a folder. Closing the descriptor gives it up.
int system_lock_folder(const char *path);

#endif
