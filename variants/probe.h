// Probes let the harness watch a search without slowing the one that it times.
//
// Each variant is compiled twice. Without WATCHED the probes are empty and the compiler removes
// them. With it they send events, from which come the counters, the traces and the board checks.
#ifndef NQUEENS_PROBE_H
#define NQUEENS_PROBE_H

#include "variant.h"

#include <string.h>

typedef enum {
    EVENT_TESTED,
    EVENT_PLACED,
    EVENT_LIFTED,
    EVENT_SOLUTION,
    EVENT_MIRROR_IMAGE, // the board, flipped left to right, is counted as well
    EVENT_DUPLICATE,
    EVENT_COPIED,
} Event;

struct Watcher {
    void (*hear)(Watcher *watcher, Event event, int row, int column, size_t bytes);
};

static inline void probe(const Task *task, Event event, int row, int column, size_t bytes) {
#ifdef WATCHED
    task->watcher->hear(task->watcher, event, row, column, bytes);
#else
    (void)task, (void)event, (void)row, (void)column, (void)bytes;
#endif
}

static inline void probe_tested(const Task *task) {
    probe(task, EVENT_TESTED, 0, 0, 0);
}

static inline void probe_placed(const Task *task, int row, int column) {
    probe(task, EVENT_PLACED, row, column, 0);
}

// Takes back the queen that was placed last.
static inline void probe_lifted(const Task *task) {
    probe(task, EVENT_LIFTED, 0, 0, 0);
}

static inline void probe_solution(const Task *task) {
    probe(task, EVENT_SOLUTION, 0, 0, 0);
}

static inline void probe_mirror_image(const Task *task) {
    probe(task, EVENT_MIRROR_IMAGE, 0, 0, 0);
}

static inline void probe_duplicate(const Task *task) {
    probe(task, EVENT_DUPLICATE, 0, 0, 0);
}

// Copies and reports in one step, so that the counter cannot drift from the work.
static inline void copy_bytes(const Task *task, void *to, const void *from, size_t bytes) {
    memcpy(to, from, bytes);
    probe(task, EVENT_COPIED, 0, 0, bytes);
}

#endif
