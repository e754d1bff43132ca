#include "plan.h"

#include "cost.h"

enum { TILE_BYTES = 32 << 20 };

typedef struct {
    Level level;
    Size size[2][2][MAX_SETS]; // [row parity][column parity][row set]
    int wanted[2][MAX_SETS];   // [column parity][even row set]: how many column sets
} Model;

static void model_init(Model *model, int n, int odd_queens) {
    const Level *level = &model->level;
    level_init(&model->level, n, odd_queens);
    for (Parity columns = EVEN; columns <= ODD; columns++) {
        for (Parity rows = EVEN; rows <= ODD; rows++) {
            for (int i = 0; i < level->half[rows].sets; i++) {
                const uint32_t bits = level->half[rows].set[i].bits;
                const SmallBoard board = small_board(level, rows, columns, bits);
                model->size[rows][columns][i] = expected_size(&board);
            }
        }
        for (int i = 0; i < level->half[EVEN].sets; i++)
            model->wanted[columns][i] =
                sets_below(&level->half[columns], level->half[EVEN].set[i].key + 1);
    }
}

// Large tiles spare the rebuilding of the odd rows' boards, but each shard or thread that touches
// a tile must build it. The sum of both is least near the square root of one worker's pairs.
// Shards ignore the threads, so that their sums do not depend on them.
static int tile_size(const Task *task, const Model *model) {
    const Level *level = &model->level;
    const int sets = level->half[EVEN].sets;
    const int64_t workers = task->shards > 1 ? task->shards : 4 * task->threads - 3;
    const int64_t pairs = (int64_t)sets * level->half[ODD].sets * 2 / workers;
    uint64_t bytes = 1;
    for (int i = 0; i < sets; i++) {
        const uint64_t one =
            sideways_bytes(level, model->size[EVEN][EVEN][i], model->size[ODD][ODD][0]) +
            list_bytes(level, model->size[EVEN][ODD][i]);
        bytes = one > bytes ? one : bytes;
    }
    int size = 1;
    while (size < MAX_TILE && (int64_t)size * size < pairs &&
           (uint64_t)(size + 1) * bytes < TILE_BYTES)
        size++;
    const int tiles = (sets + size - 1) / size;
    return (sets + tiles - 1) / tiles;
}

// A visit also pays for its odd rows' boards, and for a share of its tile's.
static uint64_t visit_cost(const Model *model, Visit visit) {
    const Level *level = &model->level;
    const int odd = visit.odd_rows;
    const Size light_list = model->size[ODD][ODD][odd];
    const Size dark_sideways = model->size[ODD][EVEN][odd];
    uint64_t cost = 0;
    for (int even = visit.tile_start; even < visit.tile_start + visit.tile_size; even++) {
        if (rows_weight(level, level->half[EVEN].set[even], level->half[ODD].set[odd]) == 0)
            continue;
        const Size light_sideways = model->size[EVEN][EVEN][even];
        const Size dark_list = model->size[EVEN][ODD][even];
        const int even_sets = model->wanted[EVEN][even];
        const int odd_sets = model->wanted[ODD][even];
        cost +=
            join_cost(level, light_sideways, light_list, even_sets, odd_sets) +
            join_cost(level, dark_sideways, dark_list, even_sets, odd_sets) +
            2 * build_cost(level, light_sideways, dark_list) / (uint64_t)model->wanted[ODD][even];
    }
    return cost > 0 ? cost + build_cost(level, dark_sideways, light_list) : 0;
}

static void append(const Task *task, Plan *plan, Visit visit) {
    if ((plan->visits & (plan->visits + 1)) == 0) // full at 0, 1, 3, 7...
        plan->visit = allocated(task, realloc(plan->visit, (2 * plan->visits + 1) * sizeof visit));
    plan->visit[plan->visits++] = visit;
    plan->cost += visit.cost;
}

// Walks the whole row and returns its cost. Visits whose middles lie in [from, to) join the plan.
static uint64_t walk(const Task *task, uint64_t from, uint64_t to, Plan *plan) {
    const int n = task->columns;
    Model *model = allocated(task, malloc(sizeof *model));
    uint64_t cost = 0;
    for (int level = first_level(n); level <= n / 2; level++) {
        model_init(model, n, level);
        const int sets = model->level.half[EVEN].sets;
        const int size = tile_size(task, model);
        for (int start = 0; start < sets; start += size) {
            // In the order of their bits, sets with the same pivot row come together.
            for (int bits = 0; bits < 1 << n / 2; bits++) {
                const int odd = model->level.half[ODD].index[bits];
                if (odd == UNWANTED)
                    continue;
                Visit visit = {level, start, sets - start < size ? sets - start : size, odd, 0};
                visit.cost = visit_cost(model, visit);
                const uint64_t middle = cost + visit.cost / 2;
                if (visit.cost > 0 && middle >= from && middle < to)
                    append(task, plan, visit);
                cost += visit.cost;
            }
        }
    }
    free(model);
    return cost;
}

uint64_t plan_whole_cost(const Task *task) {
    Plan none = {0};
    return walk(task, 0, 0, &none);
}

Plan plan_for(const Task *task) {
    const uint64_t share =
        task->shards > 1 ? plan_whole_cost(task) / (uint64_t)task->shards + 1 : UINT64_MAX;
    const uint64_t from = share * (uint64_t)task->shard;
    Plan plan = {0};
    walk(task, from, from + share, &plan);
    return plan;
}
