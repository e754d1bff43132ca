// For macOS, and any other system but Linux. POSIX shows other processes only through ps.
#include "base/system_shared.h"

#include "base/files.h"
#include "base/process.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

const bool SYSTEM_HAS_SANDBOX = false;

static const char PS[] =
    "LC_ALL=C command -p ps -A -o pid= -o ppid= -o rss= -o stat= -o time= 2>&1";
static const double BETWEEN_SURVEYS = 0.03; // ps is slow, and most runs are over before the first

static Line own_path;
static Descendants latest = {.can_run = true};
static double surveyed;
// Orphans go to init, but stay in their group. These are the groups that descendants have led.
static pid_t *groups;
static size_t group_count;

void system_start(const char *command) {
    own_path = resolve(find_program(command).text);
}

Line system_cpu_name(void) {
    Line name = architecture();
#ifdef __APPLE__
    sysctlbyname("machdep.cpu.brand_string", name.text, &(size_t){sizeof name.text}, NULL, 0);
#endif
    return name;
}

int system_usable_cores(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

Line system_own_path(void) {
    return own_path;
}

uint64_t system_own_peak_kb(void) {
    struct rusage used = {0};
    getrusage(RUSAGE_SELF, &used);
    return (uint64_t)peak_kb_in(&used);
}

void system_die_with_parent(void) {}

void system_become_guardian(void) {
    surveyed = seconds_now();
}

// Linux writes [DAYS-]HH:MM:SS, and macOS M:SS.CC.
static double seconds_in(char *time) {
    double seconds = strtod(time, &time);
    while (*time == '-' || *time == ':') {
        seconds *= *time == '-' ? 24 : 60;
        seconds += strtod(time + 1, &time);
    }
    return seconds;
}

// Leaves out zombies, which init may never reap, and our own group, where ps itself runs.
static Process *list_processes(size_t *count) {
    const double before = system_reaped_seconds();
    FILE *listing = popen(PS, "r"); // NOLINT(cert-env33-c): the command is fixed
    if (listing == NULL)
        return NULL;
    Process *processes = NULL;
    for (char row[256]; fgets(row, sizeof row, listing) != NULL;) {
        Process process = {0};
        unsigned long resident_kb = 0;
        char state[16];
        char time[32];
        if (sscanf(row, "%ld %ld %lu %15s %31s", &process.id, &process.parent, &resident_kb, state,
                   time) != 5 ||
            state[0] == 'Z')
            continue;
        const pid_t group = getpgid((pid_t)process.id);
        if (group <= 0 || group == getpgrp())
            continue;
        process.resident_kb = resident_kb;
        process.state = state[0];
        process.cpu_seconds = seconds_in(time);
        processes = grow(processes, *count, sizeof process);
        processes[(*count)++] = process;
    }
    pclose(listing);
    discount_seconds(system_reaped_seconds() - before);
    return processes;
}

static bool is_our_group(pid_t group) {
    for (size_t i = 0; i < group_count; i++)
        if (groups[i] == group)
            return true;
    return false;
}

static void mark_ours(Process processes[], size_t count) {
    for (size_t i = 0; i < group_count;) // an empty group's number may go to a stranger
        if (kill(-groups[i], 0) != 0)
            groups[i] = groups[--group_count];
        else
            i++;
    mark_descendants(processes, count, getpid());
    for (size_t i = 0; i < count; i++) {
        if (!processes[i].is_ours && is_our_group(getpgid((pid_t)processes[i].id))) {
            processes[i].is_ours = true;
            mark_descendants(processes, count, processes[i].id);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const pid_t id = (pid_t)processes[i].id;
        if (processes[i].is_ours && getpgid(id) == id && !is_our_group(id)) {
            groups = grow(groups, group_count, sizeof id);
            groups[group_count++] = id;
        }
    }
}

// ps cannot tell which pages are shared, so memory is that of the largest process. Nor does it show
// the time of children that came and went, so a program that waits for them counts as idle.
Descendants system_descendants(int signal_number) {
    if (signal_number == 0 && seconds_now() < surveyed + BETWEEN_SURVEYS)
        return latest;
    latest = (Descendants){0};
    if (signal_number != 0 && group_count == 0)
        return latest;
    size_t count = 0;
    Process *processes = list_processes(&count);
    mark_ours(processes, count);
    for (size_t i = 0; i < count; i++) {
        const Process *process = &processes[i];
        if (!process->is_ours || kill((pid_t)process->id, signal_number) != 0)
            continue;
        latest.processes++;
        if (process->resident_kb > latest.resident_kb)
            latest.resident_kb = process->resident_kb;
        latest.cpu_seconds += process->cpu_seconds;
        latest.can_run |= process->parent == getpid() && can_run(process);
    }
    free(processes);
    surveyed = seconds_now();
    return latest;
}
