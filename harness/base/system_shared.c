// wait4() and flock() are not in POSIX, but Linux, macOS and the BSDs all have them.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "base/system_shared.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/utsname.h>
#include <sys/wait.h>

#ifdef __APPLE__
enum { MAXRSS_UNITS_A_KB = 1024 };
#else
enum { MAXRSS_UNITS_A_KB = 1 };
#endif

static double discounted;

Line architecture(void) {
    struct utsname system;
    return line("%s", uname(&system) >= 0 ? system.machine : "");
}

long peak_kb_in(const struct rusage *usage) {
    return usage->ru_maxrss / MAXRSS_UNITS_A_KB;
}

void system_reap(pid_t child, int *status, struct rusage *usage) {
    while (wait4(child, status, 0, usage) < 0 && errno == EINTR)
        continue;
    usage->ru_maxrss = peak_kb_in(usage);
}

void discount_seconds(double seconds) {
    discounted += seconds;
}

double system_reaped_seconds(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return seconds_of(used.ru_utime) + seconds_of(used.ru_stime) - discounted;
}

void mark_descendants(Process processes[], size_t count, long parent) {
    for (size_t i = 0; i < count; i++) {
        if (processes[i].parent == parent && !processes[i].is_ours) {
            processes[i].is_ours = true;
            mark_descendants(processes, count, processes[i].id);
        }
    }
}

bool can_run(const Process *process) {
    return process->state == 'R' || process->state == 'D' || process->state == 'U'; // macOS's D
}

int system_lock_folder(const char *path) {
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (flock(folder, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return folder;
}
