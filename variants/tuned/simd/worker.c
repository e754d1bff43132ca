#include "worker.h"

#include "kernel.h"

// The two small boards on one set of rows: one is light, the other dark. Each is built when needed.
typedef struct {
    Parity parity;
    Set set;
    Sideways on_even_columns;
    List on_odd_columns;
} Rows;

struct Worker {
    const Task *task;
    const Kernel *kernel;
    Scratch *scratch;
    Visit loaded; // the visit that the level and the tile were set up for
    Level level;
    Tally light;
    Tally dark;
    Rows tile[MAX_TILE];
};

static void rows_free(Rows *rows) {
    sideways_free(&rows->on_even_columns);
    list_free(&rows->on_odd_columns);
}

static void unload(Worker *worker) {
    for (int i = 0; i < worker->loaded.tile_size; i++)
        rows_free(&worker->tile[i]);
    tally_free(&worker->light);
    tally_free(&worker->dark);
}

static void load(Worker *worker, Visit visit) {
    unload(worker);
    worker->loaded = visit;
    level_init(&worker->level, worker->task->columns, visit.level);
    worker->light = tally_new(worker->task, &worker->level);
    worker->dark = tally_new(worker->task, &worker->level);
    const Set *sets = worker->level.half[EVEN].set + visit.tile_start;
    for (int i = 0; i < visit.tile_size; i++)
        worker->tile[i] = (Rows){.parity = EVEN, .set = sets[i]};
}

// Tallies one colour, whose queens stand in the even columns of `turned` and the odd of `listed`.
static void tally_color(const Worker *worker, Rows *turned, Rows *listed, Tally *tally) {
    const Task *task = worker->task;
    List *list = &listed->on_odd_columns;
    if (list->parts == 0) {
        const SmallBoard board = small_board(&worker->level, listed->parity, ODD, listed->set.bits);
        list_build(task, list, &board);
    }
    Sideways *sideways = &turned->on_even_columns;
    if (!sideways_fits(sideways, list)) {
        const SmallBoard board =
            small_board(&worker->level, turned->parity, EVEN, turned->set.bits);
        sideways_free(sideways);
        sideways_build(task, sideways, &board, list);
    }
    tally->has_carried = false;
    worker->kernel->join(worker->scratch, sideways, list, tally);
}

// Each light placement makes a solution with each dark one on the columns that it leaves.
static uint64_t multiply(Worker *worker, Set even_rows, int from, int to, bool even_is_below) {
    Tally *light = &worker->light;
    Tally *dark = &worker->dark;
    const Half *half = worker->level.half;
    uint64_t solutions = 0;
    for (int first = 0; first < light->odd_sets; first += BLOCK) {
        const int at = first / BLOCK * light->stride + from;
        uint64_t sums[BLOCK];
        const Set *even = half[EVEN].set + from;
        if (light->has_carried || dark->has_carried)
            tally_multiply_wide(light, dark, at, even, to - from, sums);
        else
            worker->kernel->multiply(light->cells + at, dark->cells + at, even, to - from, sums);
        for (int odd = first; odd < first + BLOCK && odd < light->odd_sets; odd++)
            solutions += (uint64_t)columns_weight(even_rows, even_is_below, half[ODD].set[odd]) *
                         sums[odd - first];
    }
    return solutions;
}

static uint64_t count_on_rows(Worker *worker, Rows *even, Rows *odd) {
    const Half *half = worker->level.half;
    const int below = sets_below(&half[EVEN], even->set.key);
    const int wanted = sets_below(&half[EVEN], even->set.key + 1);
    worker->light.even_sets = worker->dark.even_sets = wanted;
    worker->light.odd_sets = worker->dark.odd_sets = sets_below(&half[ODD], even->set.key + 1);
    tally_color(worker, even, odd, &worker->light);
    tally_color(worker, odd, even, &worker->dark);
    return multiply(worker, even->set, 0, below, true) +
           multiply(worker, even->set, below, wanted, false);
}

uint64_t worker_visit(Worker *worker, Visit visit) {
    if (visit.level != worker->loaded.level || visit.tile_start != worker->loaded.tile_start)
        load(worker, visit);
    Rows odd = {.parity = ODD, .set = worker->level.half[ODD].set[visit.odd_rows]};
    uint64_t solutions = 0;
    for (Rows *even = worker->tile; even < worker->tile + visit.tile_size; even++) {
        const int weight = rows_weight(&worker->level, even->set, odd.set);
        if (weight > 0)
            solutions += (uint64_t)weight * count_on_rows(worker, even, &odd);
    }
    rows_free(&odd);
    return solutions;
}

Worker *worker_new(const Task *task) {
    Worker *worker = allocated(task, malloc(sizeof *worker));
    worker->task = task;
    worker->kernel = kernel_for(task->isa);
    worker->scratch = scratch_new(task, worker->kernel);
    worker->loaded = (Visit){.level = -1};
    worker->light = worker->dark = (Tally){0};
    return worker;
}

void worker_free(Worker *worker) {
    unload(worker);
    free(worker->scratch);
    free(worker);
}
