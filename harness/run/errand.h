// The one way to run a variant that may be a user's own. For ours, the work is a plain call or a
// fork. For theirs, the same function runs in a fresh, confined copy of this program.
#ifndef NQUEENS_ERRAND_H
#define NQUEENS_ERRAND_H

#include "base/finding.h"
#include "base/job.h"
#include "registry.h"

#include <stdio.h>

typedef struct Errand Errand;

struct Errand {
    void (*work)(const Errand *errand, FILE *out);
    const Entry *entry;
    int n;
    int m;
    const void *orders; // copied byte for byte, so with no pointers in it
    size_t size;
};

#define ORDERS(object) &(object), sizeof(object)

typedef struct {
    Text output;
    bool is_done;
    bool is_late; // it only ran out of time
    Finding why;  // if it is not done. For a user's variant, this has the file, the line and N
} Return;

// In another process.
Return errand_send(const Errand *errand, double seconds);
// The same, for work that writes one struct. A user's variant can corrupt that: check it.
Return errand_ask(const Errand *errand, double seconds, void *answer, size_t size);
// With no time limit, and to our stdout. A fault ends the program.
void errand_do(const Errand *errand);

// Without the judgement: what a user's variant wrote, and how it ended.
Outcome errand_confine(const Errand *errand, double seconds, size_t output_limit);
Finding errand_fault(const Errand *errand, const Outcome *outcome);

extern const char ERRAND_OPTION[];
// Takes the words after ERRAND_OPTION.
_Noreturn void errand_main(const char *const argv[]);

#endif
