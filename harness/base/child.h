// The one place that forks and executes. It ends each child's process group.
#ifndef NQUEENS_CHILD_H
#define NQUEENS_CHILD_H

#include "base/job.h"

#include <sys/types.h>

// START carries errno if the program cannot be executed.
typedef enum { OUTPUT, ERRORS, REPORT, START, CHANNELS } Channel;

typedef struct {
    pid_t id;
    int from[CHANNELS]; // -1 once closed
    Text text[CHANNELS];
    size_t limit;
    int stop_signal;
    bool is_foreign;
    bool is_unheard; // its output could not be passed on
} Child;

extern const double TICK;

// The rest go between these two.
void begin_waiting(void);
void end_waiting(void);

void child_start(const Job *job, Child *child);
// Waits for output, a child's end or a tick, whichever comes first.
void listen_to(Child children[], int count);
bool child_has_ended(const Child *child);
Outcome child_conclude(Child *child, Usage usage);

#endif
