#include "sideways.h"

#include <string.h>

bool sideways_fits(const Sideways *sideways, const List *list) {
    return sideways->parts > 0 && (list->pivots == 0 || sideways->pivot_row == list->board.row[0]);
}

// Transposes a 64 x 64 square of bits, by swapping ever smaller corners.
static void transpose_bits(uint64_t words[64]) {
    uint64_t low = UINT32_MAX;
#pragma GCC unroll 6
    for (int width = 32; width > 0; width /= 2, low ^= low << width) {
        for (int corner = 0; corner < 64; corner += 2 * width) {
            for (int i = corner; i < corner + width; i++) {
                const uint64_t swap = (words[i] >> width ^ words[i + width]) & low;
                words[i] ^= swap << width;
                words[i + width] ^= swap;
            }
        }
    }
}

// Copies the placements that share no diagonal with the pivot, and pads each set to a multiple of
// eight with zeros. Returns where each set starts, in eights.
static size_t *pack(const Task *task, const Placements *all, int sets, uint64_t pivot,
                    uint64_t *packed) {
    size_t *start = allocated(task, calloc((size_t)sets + 1, sizeof(size_t)));
    for (int set = 0; set < sets; set++) {
        size_t count = 8 * start[set];
        const size_t end = all->start[set + 1];
        for (size_t i = all->start[set]; i < end; i++) {
            const uint64_t diagonals = all->placement[i];
            packed[count] = diagonals; // always written, to spare a branch
            count += (diagonals & pivot) == 0;
        }
        memset(packed + count, 0, 8 * sizeof(uint64_t));
        start[set + 1] = (count + 7) / 8;
    }
    return start;
}

static void store_low_byte_first(uint8_t bytes[8], uint64_t word) {
    for (int i = 0; i < 8; i++)
        bytes[i] = (uint8_t)(word >> 8 * i);
}

void sideways_turn(uint64_t words[64], uint8_t *to, size_t planes, size_t plane_size) {
    transpose_bits(words);
    for (size_t plane = 0; plane < planes; plane++)
        store_low_byte_first(to + plane * plane_size, words[plane]);
}

static void turn(const Task *task, SidewaysPart *part, int sets, size_t planes, uint64_t *packed) {
    const size_t bytes = part->start[sets];
    // An odd number of strips keeps the planes from crowding into the same part of the cache.
    part->plane_size = ((bytes + STRIP - 1) / STRIP | 1) * STRIP;
    const size_t size = planes * part->plane_size + STRIP; // the kernel prefetches a strip ahead
    part->planes = memset(allocated(task, aligned_alloc(STRIP, size)), 0, size);
    part->set_of = allocated(task, calloc(part->plane_size, sizeof(uint16_t)));
    for (int set = 0; set < sets; set++)
        for (size_t byte = part->start[set]; byte < part->start[set + 1]; byte++)
            part->set_of[byte] = (uint16_t)set;
    memset(packed + 8 * bytes, 0, 64 * sizeof(uint64_t));
    for (size_t byte = 0; byte < bytes; byte += 8)
        sideways_turn(packed + 8 * byte, part->planes + byte, planes, part->plane_size);
}

Placements sideways_placements(const Task *task, const SmallBoard *board) {
    Encoding encoding = {0};
    for (int queen = 0; queen < board->queens; queen++)
        for (int column = 0; column < board->columns->lines; column++)
            encoding.square[queen][column] = diagonals_at(board, queen, column);
    const Placements all = placements_list(task, board, &encoding);
    const uint64_t in_use = UINT64_C(1) << 2 * board->level->n;
    for (size_t i = 0; i < all.start[board->columns->sets]; i++)
        all.placement[i] |= in_use;
    return all;
}

void sideways_build(const Task *task, Sideways *sideways, const SmallBoard *board,
                    const List *list) {
    const int sets = board->columns->sets;
    Placements all = sideways_placements(task, board);
    const size_t most = all.start[sets] + 8 * (size_t)sets + 64;
    uint64_t *packed = allocated(task, malloc(most * sizeof(uint64_t)));
    sideways->pivot_row = list->board.row[0];
    sideways->parts = list->parts;
    for (int i = 0; i < list->parts; i++) {
        const uint64_t pivot = list->pivots > 0 ? diagonals_at(&list->board, 0, i) : 0;
        sideways->part[i].start = pack(task, &all, sets, pivot, packed);
        turn(task, &sideways->part[i], sets, planes_for(board->level->n), packed);
    }
    free(packed);
    placements_free(&all);
}

void sideways_free(Sideways *sideways) {
    for (int i = 0; i < sideways->parts; i++) {
        free(sideways->part[i].planes);
        free(sideways->part[i].set_of);
        free(sideways->part[i].start);
    }
    sideways->parts = 0;
}
