// Turns a variant's probes into counters, and into steps on a board for one listener.
#ifndef NQUEENS_WATCH_H
#define NQUEENS_WATCH_H

#include "base/finding.h"
#include "registry.h"
#include "search/rules.h"

typedef WatchedWork Counters;

typedef enum {
    STEP_PLACE,
    STEP_LIFT,
    STEP_SOLUTION,
    STEP_DUPLICATE,
    STEP_DEAD_END,
    STEP_TALLY,
    STEP_LOOK_UP,
    STEP_TOTAL,
    // Only watch_closely() tells of these.
    STEP_REFUSE,
    STEP_START, // of a call of the search
    STEPS,
} Step;

extern const char *const STEP_NAMES[STEPS];

// The last of the queens is the one just placed, or about to be lifted.
typedef void (*Listener)(void *context, Step step, const Queens *queens);

// `solutions` is the variant's own answer. The listener may be NULL; to stop early, it must exit.
Counters watch(const Entry *entry, int n, int m, Listener listener, void *context);
// Quicker: the listener hears only of finished boards.
Counters watch_boards(const Entry *entry, int n, int m, Listener listener, void *context);

// False for a variant that has other probes, but none for its tests.
bool has_tests(const Counters *counters);

// Slower: the listener hears everything, and reads the details from the watcher.
typedef void (*CloseListener)(void *context, Step step, const Queens *queens,
                              const Watcher *watcher);
Counters watch_closely(const Entry *entry, int n, int m, CloseListener listener, void *context);

#endif
