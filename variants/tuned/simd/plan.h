// All the work of a count as one row of visits. Shards and threads take stretches of the row.
//
// A tile is a run of even row sets whose small boards stay in memory together. A visit pairs one
// odd row set with each of them, so that building the boards is cheap beside joining them.
#ifndef NQUEENS_SIMD_PLAN_H
#define NQUEENS_SIMD_PLAN_H

#include "symmetry.h"

// Shard files carry this name. Change it with anything that moves work from one shard to another.
#define SPLIT_NAME "color-tiles-2"

enum { MAX_TILE = 256, MAX_BATCH = 16 };

typedef struct {
    int level;
    int tile_start; // places in the level's even and odd sets
    int tile_size;
    int odd_rows;
    uint64_t cost;
} Visit;

typedef struct {
    Visit *visit;
    size_t visits;
    uint64_t cost;
} Plan;

// How many of a tile's row sets a sparse join takes at once.
int batch_size(const Level *level, int tile_size);

// The visits of the task's shard. The caller frees them.
Plan plan_for(const Task *task);

// The cost of all the shards together.
uint64_t plan_whole_cost(const Task *task);

#endif
