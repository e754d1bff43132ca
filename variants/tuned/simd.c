// The idea: split each colour once more, by even and odd rows. List the placements of the four
// small boards, and test hundreds of pairs of them with one vector instruction.
// What changed from color-split: no queen is placed in the inner loop, all eight symmetries are
// used, and every core takes a share. docs/fast-counting.md walks through the parts in simd/.
// What it wastes: nearly all the pairs that it tests attack each other.
//
// This file shares the visits among the threads.
#include "simd/worker.h"

// The visits that a thread has still to make. Neighbours share a tile, so it takes them in order.
typedef struct {
    size_t next;
    size_t end;
    uint64_t cost;
} Stretch;

// Moves visits from the end of one stretch into an empty one, up to about this cost.
static void hand_over(const Plan *plan, Stretch *from, Stretch *to, uint64_t cost) {
    *to = (Stretch){from->end, from->end, 0};
    while (from->end > from->next && to->cost < cost) {
        to->next = --from->end;
        to->cost += plan->visit[to->next].cost;
    }
    from->cost -= to->cost;
}

// A thread that runs out takes the far half of the longest stretch, so none idles before the end.
static const Visit *claim(const Plan *plan, Stretch stretches[], int threads, Stretch *own) {
    if (own->next == own->end) {
        Stretch *longest = own;
        for (int i = 0; i < threads; i++)
            longest = stretches[i].cost > longest->cost ? &stretches[i] : longest;
        if (longest == own)
            return NULL;
        hand_over(plan, longest, own, longest->cost / 2 + 1);
    }
    own->cost -= plan->visit[own->next].cost;
    return &plan->visit[own->next++];
}

static uint64_t count(const Task *task) {
    const Plan plan = plan_for(task);
    const int threads = task->threads;
    Stretch *stretches = allocated(task, calloc((size_t)threads, sizeof(Stretch)));
    stretches[0] = (Stretch){0, plan.visits, plan.cost};
    for (int i = 1; i < threads; i++)
        hand_over(&plan, &stretches[0], &stretches[i], plan.cost / (uint64_t)threads);

    uint64_t solutions = 0;
    uint64_t cost_done = 0;
#pragma omp parallel for num_threads(threads) schedule(static, 1) reduction(+ : solutions)
    for (int i = 0; i < threads; i++) {
        Worker *worker = worker_new(task);
        for (const Visit *visit = NULL;;) {
#pragma omp critical
            {
                cost_done += visit != NULL ? visit->cost : 0;
                if (i == 0 && visit != NULL &&
                    task->progress != NULL) // the others may have little stack
                    task->progress((double)cost_done / (double)plan.cost);
                visit = claim(&plan, stretches, threads, &stretches[i]);
            }
            if (visit == NULL)
                break;
            solutions += worker_visit(worker, *visit);
        }
        worker_free(worker);
    }
    free(stretches);
    free(plan.visit);
    return solutions;
}

static double work(const Task *task) {
    return (double)plan_whole_cost(task);
}

const Variant VARIANT = {
    .name = "simd",
    .group = GROUP_TUNED,
    .idea = "Split the board in four and test hundreds of pairs an instruction",
    .largest_n = MAX_N,
    .count = count,
    .shows = SHOWS_JOINS,
    .uses_threads = true,
    .work = work,
    .uses_isa = true,
    .split = SPLIT_NAME,
};
