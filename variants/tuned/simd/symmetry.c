#include "symmetry.h"

#include "energy.h"

int first_level(int n) {
    // Flipping an even board swaps the colours, so light may be the colour with more queens.
    return n % 2 == 0 ? (n / 2 + 1) / 2 : 0;
}

uint32_t complement(const Half *half, uint32_t bits) {
    return ((1U << half->lines) - 1) & ~bits;
}

// On an odd board, a flip exchanges lines 0 and 1 of a half, 2 and 3, and so on.
static uint32_t reverse(const Half *half, uint32_t bits) {
    uint32_t reversed = 0;
    for (int i = 0; i < half->lines; i++)
        reversed |= (bits >> i & 1) << ((i ^ 1) < half->lines ? i ^ 1 : i);
    return reversed;
}

static Set describe(const Half *half, int n, Parity parity, uint32_t bits) {
    Set set = {.bits = (uint16_t)bits, .key = (uint16_t)bits, .weight = 1};
    for (int i = 0; i < half->lines; i++)
        if (bits >> i & 1)
            set.energy += (uint16_t)line_energy(n, half->line[i]);
    if (n % 2 == 0) {
        // With as many light queens as dark, a flip leads to the complement: give both one key.
        if (2 * half->chosen == half->lines && complement(half, bits) > bits)
            set.key = (uint16_t)complement(half, bits);
    } else if (parity == ODD) {
        set.key = 0; // no symmetry of an odd board exchanges even lines with odd ones
    } else if (reverse(half, bits) != bits) {
        set.weight = bits > reverse(half, bits) ? MAX_WEIGHT : 0;
    }
    return set;
}

// The order must be the same on every machine, or shards would not fit together.
static int by_key(const void *left, const void *right) {
    const Set *a = left;
    const Set *b = right;
    return a->key != b->key ? a->key - b->key : a->bits - b->bits;
}

static void half_init(Half *half, int n, Parity parity, int chosen) {
    half->parity = parity;
    half->lines = 0;
    for (int i = 0; i < n; i++) {
        const int line = i % 2 == 0 ? i / 2 : n - 1 - i / 2;
        if (line % 2 == (int)parity)
            half->line[half->lines++] = line;
    }
    half->chosen = chosen;
    half->sets = 0;
    for (uint32_t bits = 0; bits < 1U << half->lines; bits++) {
        half->index[bits] = UNWANTED;
        if (__builtin_popcount(bits) != chosen)
            continue;
        const Set set = describe(half, n, parity, bits);
        if (set.weight > 0)
            half->set[half->sets++] = set;
    }
    qsort(half->set, (size_t)half->sets, sizeof(Set), by_key);
    for (int i = 0; i < half->sets; i++)
        half->index[half->set[i].bits] = (int16_t)i;
}

void level_init(Level *level, int n, int odd_queens) {
    level->n = n;
    half_init(&level->half[EVEN], n, EVEN, odd_queens + n % 2);
    half_init(&level->half[ODD], n, ODD, odd_queens);
    const int even_queens = level->half[EVEN].chosen;
    level->least_energy = least_row_energy(n, false, even_queens, odd_queens);
    level->most_energy = -least_row_energy(n, true, (n + 1) / 2 - even_queens, n / 2 - odd_queens);
    for (int row = 0; row < n; row++)
        level->most_energy += line_energy(n, row);
}

int sets_below(const Half *half, int key) {
    int low = 0;
    for (int high = half->sets; low < high;) {
        const int middle = (low + high) / 2;
        if (half->set[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool rows_have_room(const Level *level, Set even_rows, Set odd_rows) {
    const int energy = even_rows.energy + odd_rows.energy;
    return energy >= level->least_energy && energy <= level->most_energy;
}

int rows_weight(const Level *level, Set even_rows, Set odd_rows) {
    if (!rows_have_room(level, even_rows, odd_rows))
        return 0;
    if (level->n % 2 == 1)
        return even_rows.weight;
    if (even_rows.bits != even_rows.key || odd_rows.key > even_rows.key)
        return 0;
    // Twice for the flip that swaps the colours, and twice for the half turn that swaps parities.
    return odd_rows.key < even_rows.key ? 4 : 2;
}
