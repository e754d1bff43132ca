// What a child process is to do, and what came of it.
#ifndef NQUEENS_JOB_H
#define NQUEENS_JOB_H

#include "base/text.h"

enum { REPORT_DESCRIPTOR = 3 }; // a child may write figures here, apart from its output

#define PASSED_ON SIZE_MAX // the output is not kept, but goes to our stdout as it comes

typedef struct {
    // Either a program, looked up on PATH...
    const char *const *argv;
    // ...or a function, run in a forked copy of this process. OpenMP hangs in such a copy if this
    // process has used threads before.
    void (*function)(const void *context);
    const void *context;

    const char *folder;             // NULL: this one
    const char *const *environment; // NULL: this one
    const char *input;              // a file for stdin; NULL: nothing
    bool is_foreign;                // it gets our stdin, and no way to send a report
    bool errors_join_output;
    double seconds;          // on the clock, less any time for which we were suspended
    int stop_signal;         // sent first, with a moment to act on it; 0: SIGTERM
    size_t output_limit;     // 0: 64 MB; or PASSED_ON
    bool (*must_stop)(void); // asked a hundred times a second; may be NULL
} Job;

typedef enum { EXITED, SIGNALLED, TIMED_OUT, FLOODED, STOPPED, NOT_STARTED } Fate;

typedef struct {
    Fate fate;
    int code; // the exit status, the signal, or errno for NOT_STARTED
    double wall_seconds;
    double cpu_seconds;
    double kernel_seconds; // part of cpu_seconds
    uint64_t peak_kb;
} Usage;

typedef struct {
    Usage usage;
    Text output;
    Text errors; // only the end of stderr
    Text report;
} Outcome;

#endif
