#include "tally.h"

#include <string.h>

Tally tally_new(const Task *task, const Level *level, int layers) {
    const int stride = level->half[EVEN].sets;
    const size_t layer_size =
        (size_t)stride * (size_t)((level->half[ODD].sets + BLOCK - 1) / BLOCK);
    const size_t size = (size_t)layers * layer_size;
    Cells *cells = allocated(task, aligned_alloc(sizeof(Cells), size * sizeof(Cells)));
    return (Tally){.stride = stride,
                   .layer_size = layer_size,
                   .cells = memset(cells, 0, size * sizeof(Cells)),
                   .carried = allocated(task, calloc(size, sizeof(WideCells)))};
}

void tally_free(Tally *tally) {
    free(tally->cells);
    free(tally->carried);
}

Tally tally_layer(const Tally *tally, int layer) {
    Tally view = *tally;
    view.cells += (size_t)layer * tally->layer_size;
    view.carried += (size_t)layer * tally->layer_size;
    return view;
}

void tally_add_ones(Tally *tally, const uint32_t cell[], size_t count) {
    uint16_t *cells = (uint16_t *)tally->cells;
    for (size_t i = 0; i < count; i++) {
        if (++cells[cell[i]] == FULL_CELL) {
            cells[cell[i]] = 0;
            tally->carried[cell[i] / BLOCK][cell[i] % BLOCK] += FULL_CELL;
            tally->has_carried = true;
        }
    }
}

void tally_carry(Tally *tally, int first) {
    for (int at = first; at < first + tally->even_sets; at++) {
        for (int i = 0; i < BLOCK; i++) {
            tally->carried[at][i] += tally->cells[at][i];
            tally->cells[at][i] = 0;
        }
    }
    tally->has_carried = true;
}

static uint64_t take(Tally *tally, int at, int i) {
    const uint64_t count = tally->cells[at][i] + tally->carried[at][i];
    tally->carried[at][i] = tally->cells[at][i] = 0;
    return count;
}

void tally_multiply_wide(Tally *light, Tally *dark, int first, const Set *even, int count,
                         uint64_t sums[BLOCK]) {
    memset(sums, 0, BLOCK * sizeof(uint64_t));
    for (int set = 0; set < count; set++)
        for (int i = 0; i < BLOCK; i++)
            sums[i] += take(light, first + set, i) * take(dark, first + set, i) * even[set].weight;
}
