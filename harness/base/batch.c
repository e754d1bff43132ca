#include "base/batch.h"

#include "base/child.h"
#include "base/system.h"
#include "base/terminal.h"

#include <signal.h>
#include <stdio.h>

static const double WORKER_GRACE = 5;
enum { MOST_AT_ONCE = 64 }; // select() has room for their pipes

typedef struct {
    const Batch *batch;
    int width;
    size_t started;
    int running;
    Child child[MOST_AT_ONCE];
    size_t item_of[MOST_AT_ONCE];
} Pool;

static int core_share; // 0: all of them

static void work_on_item(const void *context) {
    const Pool *pool = context;
    const size_t count = pool->batch->count;
    core_share = count < (size_t)pool->width ? pool->width / (int)count : 1;
    pool->batch->work(pool->started, pool->batch->context);
}

static void end_pool(void *context) {
    Pool *pool = context;
    for (int i = 0; i < pool->running; i++)
        kill(pool->child[i].id, SIGTERM);
    // Each has children and scratch folders of its own to be rid of.
    for (int i = 0; i < pool->running; i++)
        for (const double asked = seconds_now();
             !child_has_ended(&pool->child[i]) && seconds_now() < asked + WORKER_GRACE;)
            listen_to(pool->child, pool->running);
    while (pool->running > 0) {
        Outcome outcome = child_conclude(&pool->child[--pool->running], (Usage){0});
        outcome_free(&outcome);
    }
}

static void start_and_collect(Pool *pool, Outcome *outcomes[]) {
    begin_waiting();
    for (; pool->running < pool->width && pool->started < pool->batch->count; pool->started++) {
        child_start(&(Job){.function = work_on_item, .context = pool}, &pool->child[pool->running]);
        pool->item_of[pool->running++] = pool->started;
    }
    listen_to(pool->child, pool->running);
    for (int i = pool->running - 1; i >= 0; i--) {
        if (!child_has_ended(&pool->child[i]))
            continue;
        Outcome *outcome = outcomes[pool->item_of[i]] = zeroed(1, sizeof(Outcome));
        *outcome = child_conclude(&pool->child[i], (Usage){.fate = EXITED});
        pool->child[i] = pool->child[--pool->running];
        pool->item_of[i] = pool->item_of[pool->running];
    }
    end_waiting();
}

void process_each(const Batch *batch) {
    const int cores = core_share > 0 ? core_share : system_usable_cores();
    Pool pool = {.batch = batch, .width = cores < MOST_AT_ONCE ? cores : MOST_AT_ONCE};
    Outcome **outcomes = zeroed(batch->count, sizeof(void *));
    at_end(end_pool, &pool);
    size_t item = 0;
    for (; item < batch->count && !(batch->is_done != NULL && *batch->is_done); item++) {
        while (outcomes[item] == NULL)
            start_and_collect(&pool, outcomes);
        Outcome *outcome = outcomes[item];
        if (outcome->errors.length > 0)
            progress_clear();
        fputs(text_string(&outcome->errors), stderr);
        if (outcome->usage.fate != EXITED)
            FAIL("system.worker-lost", fate_of(&outcome->usage));
        if (!succeeded(&outcome->usage) && !batch->survives_trouble)
            end_with(TROUBLE);
        batch->take(item, outcome, batch->context);
        outcome_free(outcome);
        free(outcome);
    }
    end_pool(&pool);
    cancel_at_end(end_pool, &pool);
    for (; item < batch->count; item++) {
        if (outcomes[item] != NULL)
            outcome_free(outcomes[item]);
        free(outcomes[item]);
    }
    free(outcomes);
}
