#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "base/system_shared.h"

#include "base/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <math.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

const bool SYSTEM_HAS_SANDBOX = true;

static cpu_set_t given_cores; // asked once, since LLVM's OpenMP pins us later

static void note_cores(void) {
    sched_getaffinity(0, sizeof given_cores, &given_cores);
}

// Under OMP_PROC_BIND or OMP_PLACES, libgomp pins this thread to one core as it loads, and every
// child would inherit that. Only this array runs sooner.
__attribute__((used, section(".preinit_array"))) static void (*const first)(void) = note_cores;

void system_start(const char *command) {
    (void)command;
    sched_setaffinity(0, sizeof given_cores, &given_cores);
    note_cores(); // musl skips that array
}

// The value after "name: " in a file of /proc, or "".
static Line proc_field(const char *path, const char *name) {
    Line value = line("%s", "");
    FILE *file = fopen(path, "r");
    if (file == NULL)
        return value;
    char row[512];
    while (value.text[0] == '\0' && fgets(row, sizeof row, file) != NULL)
        if (strncmp(row, name, strlen(name)) == 0)
            sscanf(row, "%*[^:]: %255[^\n]", value.text);
    fclose(file);
    return value;
}

Line system_cpu_name(void) {
    const Line name = proc_field("/proc/cpuinfo", "model name");
    return name.text[0] != '\0' ? name : architecture();
}

// NAN where the file is missing, or says "max" or -1.
static double cgroup_number(const char *group, const char *name, const char *format) {
    double number = NAN;
    FILE *file = fopen(line("/sys/fs/cgroup%s/%s", group, name).text, "r");
    if (file == NULL)
        return NAN;
    const bool is_set = fscanf(file, format, &number) == 1 && number > 0;
    fclose(file);
    return is_set ? number : NAN;
}

// In cores: the least of this group and those above it, by the files of version 2 or 1.
static double quota_of(const char *group) {
    const double own =
        fmin(cgroup_number(group, "cpu.max", "%lf") / cgroup_number(group, "cpu.max", "%*s %lf"),
             cgroup_number(group, "cpu.cfs_quota_us", "%lf") /
                 cgroup_number(group, "cpu.cfs_period_us", "%lf"));
    return strlen(group) > 1 ? fmin(own, quota_of(parent_of(group).text)) : own;
}

static double cgroup_quota(void) {
    double quota = NAN;
    FILE *file = fopen("/proc/self/cgroup", "r");
    if (file == NULL)
        return NAN;
    for (char row[1024], group[1024]; fgets(row, sizeof row, file) != NULL;)
        if (sscanf(row, "0::%1023[^\n]", group) == 1)
            quota = fmin(quota, quota_of(group));
        else if ((strstr(row, ":cpu:") != NULL || strstr(row, ":cpu,") != NULL) &&
                 sscanf(row, "%*[^/]%1023[^\n]", group) == 1)
            quota = fmin(quota, quota_of(line("/cpu%s", group).text));
    fclose(file);
    return quota;
}

int system_usable_cores(void) {
    const long count =
        CPU_COUNT(&given_cores) > 0 ? CPU_COUNT(&given_cores) : sysconf(_SC_NPROCESSORS_ONLN);
    return (int)fmin((double)count, ceil(cgroup_quota()));
}

Line system_own_path(void) {
    return resolve("/proc/self/exe");
}

// More exact than getrusage().
uint64_t system_own_peak_kb(void) {
    return strtoull(proc_field("/proc/self/status", "VmHWM").text, NULL, 10);
}

void system_die_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

void system_become_guardian(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);
    personality(ADDR_NO_RANDOMIZE);
}

static bool read_process(const char *folder, const char *id, Process *process) {
    char row[1024];
    const int file = open(line("%s/%s/stat", folder, id).text, O_RDONLY);
    if (file < 0)
        return false;
    const ssize_t length = read(file, row, sizeof row - 1);
    close(file);
    row[length > 0 ? length : 0] = '\0';
    *process = (Process){.id = strtol(id, NULL, 10)};
    const char *field = strrchr(row, ')'); // ends field 2, a name that may hold anything
    for (int number = 3; field != NULL && (field = strchr(field + 1, ' ')) != NULL; number++) {
        if (number == 3)
            process->state = field[1];
        if (number >= 14 && number <= 17)
            process->cpu_seconds += strtod(field, NULL) / (double)sysconf(_SC_CLK_TCK);
        if (number == 4)
            process->parent = strtol(field, NULL, 10);
        if (number == 24)
            process->resident_kb =
                strtoull(field, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE) / 1024;
    }
    return true;
}

static bool has_thread_that_can_run(long id) {
    const Line folder = line("/proc/%ld/task", id);
    DIR *threads = opendir(folder.text);
    bool found = false;
    Process thread;
    for (const struct dirent *entry = NULL;
         threads != NULL && !found && (entry = readdir(threads)) != NULL;)
        found = entry->d_name[0] != '.' && read_process(folder.text, entry->d_name, &thread) &&
                can_run(&thread);
    if (threads != NULL)
        closedir(threads);
    return found;
}

static uint64_t unlinked_bytes(long id) {
    DIR *files = opendir(line("/proc/%ld/fd", id).text);
    uint64_t bytes = 0;
    struct stat status;
    for (const struct dirent *entry = NULL; files != NULL && (entry = readdir(files)) != NULL;)
        if (fstatat(dirfd(files), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode) &&
            status.st_nlink == 0)
            bytes += (uint64_t)status.st_blocks * 512;
    if (files != NULL)
        closedir(files);
    return bytes;
}

// Its share of each page is slow to find, and needed only where there are others to share with.
static void add_process(Descendants *found, const Process *process, bool has_company) {
    const Line share = has_company
                           ? proc_field(line("/proc/%ld/smaps_rollup", process->id).text, "Pss:")
                           : line("%s", "");
    found->processes++;
    found->resident_kb += has_company ? strtoull(share.text, NULL, 10) : process->resident_kb;
    found->cpu_seconds += process->cpu_seconds;
    found->can_run = found->can_run || can_run(process) || has_thread_that_can_run(process->id);
    found->unlinked_bytes += unlinked_bytes(process->id);
}

Descendants system_descendants(int signal_number) {
    Descendants found = {0};
    DIR *proc = opendir("/proc");
    if (proc == NULL)
        return found;
    Process *processes = NULL;
    size_t count = 0;
    for (const struct dirent *entry = readdir(proc); entry != NULL; entry = readdir(proc)) {
        Process process;
        if (entry->d_name[0] >= '1' && entry->d_name[0] <= '9' &&
            read_process("/proc", entry->d_name, &process)) {
            processes = grow(processes, count, sizeof process);
            processes[count++] = process;
        }
    }
    closedir(proc);
    mark_descendants(processes, count, getpid());
    size_t ours = 0;
    for (size_t i = 0; i < count; i++)
        ours += processes[i].is_ours;
    for (size_t i = 0; i < count; i++) {
        if (!processes[i].is_ours)
            continue;
        add_process(&found, &processes[i], ours > 1);
        if (signal_number != 0)
            kill((pid_t)processes[i].id, signal_number);
    }
    free(processes);
    return found;
}
