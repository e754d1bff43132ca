// Everything that differs between systems. CMake takes system_linux.c on Linux, and system_posix.c
// elsewhere; system_shared.c has what they share.
#ifndef NQUEENS_SYSTEM_H
#define NQUEENS_SYSTEM_H

#include "base/text.h"

#include <sys/resource.h>
#include <sys/types.h>

#ifdef __APPLE__
#define SYSTEM_UTF8_LOCALE "en_US.UTF-8"
#else
#define SYSTEM_UTF8_LOCALE "C.UTF-8"
#endif

extern const bool SYSTEM_HAS_SANDBOX;

// Comes first in main(), with argv[0].
void system_start(const char *command);

Line system_cpu_name(void);
// On Linux, within the limits of taskset and of the cgroup's quota.
int system_usable_cores(void);
Line system_own_path(void);
// The most resident memory that this process has had; 0 if that is unknown. Call it in a forked
// copy: exec carries over the peak of the parent.
uint64_t system_own_peak_kb(void);

// Waits for a child and gets what it used, with ru_maxrss in KB.
void system_reap(pid_t child, int *status, struct rusage *usage);
// The CPU time of all the children that have been reaped.
double system_reaped_seconds(void);
// On Linux, asks for SIGTERM when the parent dies.
void system_die_with_parent(void);
// Comes before system_descendants(). On Linux it adopts orphaned descendants, keeps them from
// reading this process's files and memory, and gives them the same addresses in every run.
void system_become_guardian(void);

// Where a system cannot tell all of a figure, it gives less, so that no program is wrongly stopped.
typedef struct {
    int processes;
    uint64_t resident_kb;    // pages that they share count once
    double cpu_seconds;      // with that of the children whom they have reaped
    bool can_run;            // some thread is running, or kept waiting by the system
    uint64_t unlinked_bytes; // in files that are open, but have no name
} Descendants;

// Surveys all descendants, and sends each this signal unless it is 0.
Descendants system_descendants(int signal_number);

// Waits for the only lock on a folder. Closing the descriptor gives it up.
int system_lock_folder(const char *path);

#endif
