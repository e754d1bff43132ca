#include "clusters.h"

enum { SAMPLES = 256 };

// A poor choice costs only time, so a sample will do.
static uint32_t commonest_diagonal(const Candidate *all, size_t count, uint32_t taken) {
    uint32_t uses[32] = {0};
    for (size_t i = 0; i < count; i += count / SAMPLES + 1)
        for (int bit = 0; bit < 32; bit++)
            uses[bit] += (all[i].central & ~taken) >> bit & 1;
    int best = 0;
    for (int bit = 1; bit < 32; bit++)
        best = uses[bit] > uses[best] ? bit : best;
    return 1U << best & ~taken;
}

// Moves those on the diagonal to the front, and returns their number.
static size_t bring_forward(Candidate *all, size_t count, uint32_t diagonal) {
    size_t front = 0;
    for (size_t i = 0; i < count; i++) {
        const Candidate one = all[i];
        all[i] = all[front]; // always swapped, to spare a branch
        all[front] = one;
        front += (one.central & diagonal) != 0;
    }
    return front;
}

// Splits off whole strips that stand on one more diagonal, then does the same within both parts.
static void cluster(Candidate *all, size_t count, uint32_t shared) {
    while (count > STRIP_BITS) {
        const uint32_t diagonal = commonest_diagonal(all, count, shared);
        const size_t front = bring_forward(all, count, diagonal) / STRIP_BITS * STRIP_BITS;
        if (front == 0)
            return;
        cluster(all, front, shared | diagonal);
        all += front;
        count -= front;
    }
}

// Returns the number in `all`, which is padded to whole strips with bits that are not in use.
static size_t gather(const Task *task, const SmallBoard boards[], const int sets[], int layers,
                     const Tally *tally, Candidate **all) {
    size_t count = 0;
    for (int layer = 0; layer < layers; layer++) {
        const SmallBoard *board = &boards[layer];
        Placements found = sideways_placements(task, board);
        const size_t room = count + found.start[sets[layer]] + STRIP_BITS;
        *all = allocated(task, realloc(*all, room * sizeof(Candidate)));
        for (int set = 0; set < sets[layer]; set++) {
            const uint32_t cell = tally_cell(tally, layer, board->columns->parity, set);
            for (size_t i = found.start[set]; i < found.start[set + 1]; i++) {
                const uint64_t diagonals = found.placement[i];
                (*all)[count++] = (Candidate){diagonals, central_diagonals(board, diagonals), cell};
            }
        }
        placements_free(&found);
    }
    while (count % STRIP_BITS != 0)
        (*all)[count++] = (Candidate){.central = UINT32_MAX};
    return count;
}

Clusters clusters_new(const Task *task, const SmallBoard boards[], const int sets[], int count,
                      const Tally *tally) {
    Candidate *all = NULL;
    const size_t bits = gather(task, boards, sets, count, tally, &all);
    cluster(all, bits, 0);

    const size_t strips = bits / STRIP_BITS;
    const size_t planes = planes_for(boards[0].level->n);
    const Clusters clusters = {
        .strips = strips,
        .strip_size = planes * STRIP,
        // The kernel prefetches a strip ahead.
        .planes = allocated(task, aligned_alloc(STRIP, (strips + 1) * planes * STRIP)),
        .shared = allocated(task, malloc((strips + 1) * sizeof(uint32_t))),
        .cell = allocated(task, malloc((bits + 1) * sizeof(uint32_t))),
    };
    for (size_t strip = 0, bit = 0; strip < strips; strip++) {
        uint32_t shared = UINT32_MAX;
        for (size_t byte = 0; byte < STRIP; byte += 8) {
            uint64_t words[64];
            for (int i = 0; i < 64; i++, bit++) {
                words[i] = all[bit].code;
                shared &= all[bit].central;
                clusters.cell[bit] = all[bit].cell;
            }
            sideways_turn(words, clusters.planes + strip * clusters.strip_size + byte, planes,
                          STRIP);
        }
        clusters.shared[strip] = shared;
    }
    free(all);
    return clusters;
}

void clusters_free(Clusters *clusters) {
    free(clusters->planes);
    free(clusters->shared);
    free(clusters->cell);
    *clusters = (Clusters){0};
}
