#include "base/child.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/system.h"
#include "base/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { ERRORS_KEPT = 65536, DEFAULT_OUTPUT_LIMIT = 64 * MEGABYTE };
const double TICK = 0.01;
static const double GRACE = 0.3;     // between SIGTERM and SIGKILL, for a supervisor to tidy up
static const double ABORT_GRACE = 3; // for a sanitiser to print its stack trace

static sigset_t usual_signals;

// Both ends stay clear of the descriptors that the child is given.
static void open_pipe(int *from, int *to) {
    int ends[2];
    if (pipe(ends) != 0)
        FAIL("system.no-pipe", system_error(errno));
    *from = fcntl(ends[0], F_DUPFD_CLOEXEC, REPORT_DESCRIPTOR + 1);
    *to = fcntl(ends[1], F_DUPFD_CLOEXEC, REPORT_DESCRIPTOR + 1);
    if (*from < 0 || *to < 0)
        FAIL("system.no-pipe", system_error(errno));
    close(ends[0]);
    close(ends[1]);
}

static bool connect_streams(const Job *job, const int to[CHANNELS]) {
    if (dup2(to[OUTPUT], STDOUT_FILENO) < 0 ||
        dup2(to[job->errors_join_output ? OUTPUT : ERRORS], STDERR_FILENO) < 0)
        return false;
    if (job->is_foreign) {
        for (int descriptor = REPORT_DESCRIPTOR; descriptor < FD_SETSIZE; descriptor++)
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        return true;
    }
    const int input = open(job->input != NULL ? job->input : "/dev/null", O_RDONLY | O_CLOEXEC);
    return dup2(input, STDIN_FILENO) >= 0 && fcntl(STDIN_FILENO, F_SETFD, 0) == 0 &&
           dup2(to[REPORT], REPORT_DESCRIPTOR) >= 0;
}

static _Noreturn void become_child(const Job *job, const int to[CHANNELS]) {
    setpgid(0, 0);
    ending_reset();
    system_die_with_parent();
    sigprocmask(SIG_SETMASK, &usual_signals, NULL);
    if (connect_streams(job, to) && (job->folder == NULL || chdir(job->folder) == 0)) {
        if (job->function != NULL) {
            job->function(job->context);
            _exit(fflush(stdout) == 0 ? 0 : TROUBLE);
        }
        if (job->environment != NULL)
            environ = (char **)job->environment;
        execvp(job->argv[0], (char *const *)job->argv);
    }
    const int error = errno;
    _exit(write(to[START], &error, sizeof error) > 0 ? 127 : 126);
}

static void wake_up(int signal_number) {
    (void)signal_number;
}

// SIGCHLD is let through only while we wait, so a child's end is seen at once.
void begin_waiting(void) {
    if (fflush(stdout) != 0) // or a child would inherit what is waiting to be written
        FAIL("file.no-output", system_error(errno));
    defer_interrupts();
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up, .sa_flags = SA_RESTART}, NULL);
    sigprocmask(SIG_BLOCK, &child_signal, &usual_signals);
}

void end_waiting(void) {
    sigprocmask(SIG_SETMASK, &usual_signals, NULL);
    end_if_interrupted();
}

void child_start(const Job *job, Child *child) {
    *child = (Child){.limit = job->output_limit > 0 ? job->output_limit : DEFAULT_OUTPUT_LIMIT,
                     .stop_signal = job->stop_signal,
                     .is_foreign = job->is_foreign};
    int to[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        open_pipe(&child->from[i], &to[i]);
    child->id = fork();
    if (child->id < 0)
        FAIL("system.no-process", system_error(errno));
    if (child->id == 0)
        become_child(job, to);
    setpgid(child->id, child->id);
    for (int i = 0; i < CHANNELS; i++)
        close(to[i]);
}

static void read_channel(Child *child, Channel channel) {
    char buffer[1 << 16];
    const ssize_t length = read(child->from[channel], buffer, sizeof buffer);
    Text *text = &child->text[channel];
    if (length == 0) {
        close(child->from[channel]);
        child->from[channel] = -1;
    } else if (length > 0 && channel == OUTPUT && child->limit == PASSED_ON) {
        if (!interrupted() &&
            (fwrite(buffer, (size_t)length, 1, stdout) != 1 || fflush(stdout) != 0))
            child->is_unheard = true;
    } else if (length > 0 && (channel == ERRORS || text->length <= child->limit)) {
        text_add(text, buffer, (size_t)length);
    }
    if (channel == ERRORS && text->length > ERRORS_KEPT) {
        memmove(text->bytes, text->bytes + text->length - ERRORS_KEPT, ERRORS_KEPT + 1);
        text->length = ERRORS_KEPT;
    }
}

static bool has_open_channel(const Child *child) {
    return child->from[OUTPUT] >= 0 || child->from[ERRORS] >= 0 || child->from[REPORT] >= 0 ||
           child->from[START] >= 0;
}

void listen_to(Child children[], int count) {
    fd_set ready;
    FD_ZERO(&ready);
    int highest = 0;
    for (int i = 0; i < count * CHANNELS; i++) {
        const int from = children[i / CHANNELS].from[i % CHANNELS];
        if (from >= 0)
            FD_SET(from, &ready);
        highest = from > highest ? from : highest;
    }
    const struct timespec tick = {.tv_nsec = (long)(TICK * 1e9)};
    if (pselect(highest + 1, &ready, NULL, NULL, &tick, &usual_signals) <= 0)
        return;
    for (Child *child = children; child < children + count; child++)
        for (Channel channel = OUTPUT; channel < CHANNELS; channel++)
            if (child->from[channel] >= 0 && FD_ISSET(child->from[channel], &ready))
                read_channel(child, channel);
}

// Leaves the child unreaped, so that its id cannot go to another process group before we kill it.
bool child_has_ended(const Child *child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid != 0;
}

static void end_group(Child *child, int first_signal) {
    kill(-child->id, first_signal);
    const double deadline = seconds_now() + (first_signal == SIGABRT ? ABORT_GRACE : GRACE);
    // An interrupted supervisor is about to be killed itself, and must not leave the program
    // behind.
    while (!child_has_ended(child) && seconds_now() < deadline &&
           !(child->is_foreign && interrupted()))
        listen_to(child, 1);
    kill(-child->id, SIGKILL);
    kill(child->id, SIGKILL); // it may have left its group
    const double killed = seconds_now();
    while (has_open_channel(child) && seconds_now() < killed + GRACE) {
        if (child->is_foreign) // one that left the group would hold the pipes open
            system_descendants(SIGKILL);
        listen_to(child, 1);
    }
    for (int i = 0; i < CHANNELS; i++)
        if (child->from[i] >= 0)
            close(child->from[i]);
}

static void reap(const Child *child, Usage *usage) {
    int status = 0;
    struct rusage used = {0};
    system_reap(child->id, &status, &used);
    // LLVM's OpenMP makes this in each forked child, and removes it only on a normal exit.
    unlink(line("/dev/shm/__KMP_REGISTERED_LIB_%d_%d", (int)child->id, (int)getuid()).text);
    usage->kernel_seconds = seconds_of(used.ru_stime);
    usage->cpu_seconds = seconds_of(used.ru_utime) + usage->kernel_seconds;
    usage->peak_kb = (uint64_t)used.ru_maxrss;
    usage->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (child->text[START].length == sizeof usage->code) {
        usage->fate = NOT_STARTED;
        memcpy(&usage->code, child->text[START].bytes, sizeof usage->code);
    } else if (child->text[OUTPUT].length > child->limit) {
        usage->fate = FLOODED;
    } else if (usage->fate == EXITED && WIFSIGNALED(status)) {
        usage->fate = SIGNALLED;
    }
}

Outcome child_conclude(Child *child, Usage usage) {
    end_group(child, child->stop_signal != 0 ? child->stop_signal : SIGTERM);
    reap(child, &usage);
    text_free(&child->text[START]);
    return (Outcome){usage, child->text[OUTPUT], child->text[ERRORS], child->text[REPORT]};
}
