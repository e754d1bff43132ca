// The one interface: every approach is a function from a Task to a count.
#ifndef NQUEENS_VARIANT_H
#define NQUEENS_VARIANT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { MAX_N = 27 }; // the largest board whose count is known, so the largest we can verify

typedef enum { GROUP_LADDER, GROUP_TUNED, GROUP_MISTAKE, GROUP_SEQUENCE } Group;

// What a finished board must obey. A sequence is a board with one mark a row.
typedef enum { RULE_QUEENS, RULE_ANY, RULE_NON_DECREASING, RULE_INCREASING, RULE_DISTINCT } Rule;

// Where the next queen may go. Forecasts sample a tree of this shape.
typedef enum { TREE_NEXT_ROW, TREE_ANY_SQUARE, TREE_ONE_COLOR } Tree;

// What a watcher can see of it.
typedef enum {
    SHOWS_BOARDS, // its steps, and every board that it counts
    SHOWS_STEPS,  // its steps, but some boards are counted unseen
    SHOWS_JOINS,  // no steps, but the parts in tuned/simd/ can work an example
    SHOWS_NOTHING,
} Shows;

typedef enum { ISA_SCALAR, ISA_NEON, ISA_AVX2, ISA_AVX512 } Isa;

bool isa_available(Isa isa); // in this build and on this CPU

typedef struct Watcher Watcher;

typedef struct {
    int rows;    // N for queens; the length M for a sequence
    int columns; // N
    int threads; // an upper bound
    Isa isa;
    int shard;                           // do only this part, from 0...
    int shards;                          // ...of this many
    Watcher *watcher;                    // hears the probes: see probe.h
    void (*progress)(double done);       // from 0 to 1; may be NULL
    void (*give_up)(const char *reason); // never returns
} Task;

typedef struct {
    const char *name;
    Group group;
    const char *idea; // one line
    int largest_n;    // about what it could finish in a day
    uint64_t (*count)(const Task *task);

    // Most variants leave the rest out.
    Rule rule;
    Tree tree;
    double (*work)(const Task *task); // grows as the time does, where no tree describes the search
    Shows shows;
    bool uses_threads;
    bool uses_isa;
    const char *form_of; // the mistake that this is another form of
    const char *split;   // names the way it cuts its work into shards; NULL if it cannot
} Variant;

// Each file ends with `const Variant VARIANT = {...}`. The build gives each VARIANT its own name.
// In a user's own variant, it is the one name that the harness can see.
__attribute__((visibility("default"))) extern const Variant VARIANT;

// Passes on the result of an allocation, or ends the search: it must not go on to a wrong count.
static inline void *allocated(const Task *task, void *memory) {
    if (memory == NULL) {
        task->give_up("out of memory");
        abort();
    }
    return memory;
}

#endif
