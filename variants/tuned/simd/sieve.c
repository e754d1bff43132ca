#include "sieve.h"

// Copies those on none of the diagonals to just past the end, and returns their number.
static size_t sift(Candidate *all, size_t count, uint32_t diagonals) {
    Candidate *safe = all + count;
    size_t kept = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        const bool is_safe = (all[i].central & diagonals) == 0;
        safe[kept] = all[i]; // always written, to spare a branch
        kept += is_safe;
    }
    return kept;
}

// Joins the strips from `first` up to `end` with candidates that avoid the `sifted` diagonals.
// Neighbouring strips that share another diagonal also share the work of sifting by it.
static void join_strips(const Sieve *sieve, size_t first, size_t end, Candidate *all, size_t count,
                        uint32_t sifted) {
    const uint32_t *shared = sieve->clusters->shared;
    const bool has_room = 2 * count <= sieve->room_size - (size_t)(all - sieve->room);
    for (size_t next = first + 1; first < end && count > 0; first = next++) {
        uint32_t diagonals = shared[first] & ~sifted;
        if (diagonals == 0 || !has_room) {
            sieve->kernel->find(sieve->scratch, sieve->clusters, first, sieve->list, all, count,
                                sieve->tally);
            continue;
        }
        while (next < end && (diagonals & shared[next]) != 0)
            diagonals &= shared[next++];
        join_strips(sieve, first, next, all + count, sift(all, count, diagonals),
                    sifted | diagonals);
    }
}

void sieve_join(const Sieve *sieve, int sets) {
    const List *list = sieve->list;
    const size_t *start = list->placements.start;
    size_t count = 0;
    for (int set = 0; set < sets; set++) {
        const uint32_t cell = tally_cell(sieve->tally, 0, list->board.columns->parity, set);
        for (size_t i = start[set]; i < start[set + 1]; i++) {
            sieve->room[count++] =
                (Candidate){list->placements.placement[i], list->central[i], cell};
            if (count == sieve->room_size / 4 || i + 1 == start[sets]) {
                join_strips(sieve, 0, sieve->clusters->strips, sieve->room, count, 0);
                count = 0;
            }
        }
    }
}
