#include "cost.h"

#include "clusters.h"

// The times are rough weights, in about nanoseconds. They only balance the work and never change
// a count, but they do decide where shards are cut: see SPLIT_NAME.
enum {
    ONE = 256,             // fractions are kept in 256ths
    VECTOR_BITS = 256,     // the model's vector is AVX2's, whatever the CPU has
    STEP_OVERHEAD = 4,     // a step costs a tenth for each queen's AND, and these for count and add
    FILLING_TABLES = 120,  // for each vector of each part
    TALLYING_A_SET = 4,    // the same, for each odd column set
    SIEVING_A_STRIP = 500, // a sparse join's tables
    SIEVING_A_STEP = 5,    // with its share of the sifting
    TALLYING_A_PAIR = 10,  // one that fits
    SETTING_UP = 5000,     // a small board, before any placement is found
    TURNING = 20,          // finding one placement and turning it sideways...
    TURNING_MANY = 50,     // ...and with six queens or more, for pivots or clusters
    LISTING = 25,          // finding one placement and listing it
};

// Every order of the columns, less those in which two queens share a diagonal. Two rows d apart
// have 2 * (lines - d) such pairs of squares, and we take the pairs of rows as independent.
Size expected_size(const SmallBoard *board) {
    const int lines = board->columns->lines;
    const int square_pairs = lines * (lines - 1);
    uint64_t per_set = ONE;
    for (int queen = 1; queen < board->queens; queen++) {
        per_set *= (uint64_t)queen + 1;
        for (int earlier = 0; earlier < queen; earlier++) {
            const int distance = abs(board->row[queen] - board->row[earlier]) / 2;
            const int attacking = distance < lines ? 2 * (lines - distance) : 0;
            per_set = per_set * (uint64_t)(square_pairs - attacking) / (uint64_t)square_pairs;
        }
    }
    return (Size){board->queens, per_set};
}

uint64_t placements_in(Size size, int sets) {
    return size.per_set * (uint64_t)sets / ONE;
}

Shade sparse_color(const Level *level) {
    const int light = level->half[EVEN].chosen + level->half[ODD].chosen;
    const int most = 2 * light > level->n ? light : level->n - light;
    if (5 * most < 2 * level->n + 20) // by timing: 12 queens at N=20, 14 at N=25
        return NEITHER;
    return most == light ? LIGHT : DARK;
}

static uint64_t parts(const Level *level, Size listed) {
    const int lines = level->half[ODD].lines;
    return pivots_for(listed.queens, lines) > 0 ? (uint64_t)lines : 1;
}

// The bits that one column set takes in one part, in 256ths, with half a byte of padding.
static uint64_t bits_per_set(const Level *level, Size sideways, Size listed) {
    const uint64_t lines = (uint64_t)level->half[EVEN].lines;
    uint64_t kept = sideways.per_set;
    for (int queen = 0; queen < sideways.queens && parts(level, listed) > 1; queen++)
        kept = kept * (10 * lines - 18) / (10 * lines); // a pivot attacks 1.8 squares of a row
    return kept + (uint64_t)4 * ONE;
}

uint64_t join_cost(const Level *level, Size sideways, Size listed, int even_sets, int odd_sets) {
    const uint64_t vectors =
        bits_per_set(level, sideways, listed) * (uint64_t)even_sets / VECTOR_BITS;
    const uint64_t steps = placements_in(listed, odd_sets);
    const uint64_t testing = steps * (uint64_t)(listed.queens + STEP_OVERHEAD) / 10;
    const uint64_t tables_and_tally =
        parts(level, listed) * (FILLING_TABLES + TALLYING_A_SET * (uint64_t)odd_sets);
    return (vectors / ONE + 1) * (testing + tables_and_tally);
}

static uint64_t square_root(uint64_t square) {
    uint64_t root = 0;
    for (uint64_t bit = 1U << 31; bit > 0; bit /= 2)
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    return root;
}

// Fitted to N=18 to 24. A listed placement meets about the square root of the strips. With more
// energy to spare it meets more of them, and far more pairs fit.
uint64_t sieve_cost(const Level *level, uint64_t clustered, uint64_t listed, int energy) {
    const int spare =
        sparse_color(level) == LIGHT ? energy - level->least_energy : level->most_energy - energy;
    const int ease = spare > 0 ? 100 * spare / (level->n * level->n * level->n) : 0;
    const uint64_t strips = clustered / STRIP_BITS + 1;
    const uint64_t steps = listed * square_root(strips) * (uint64_t)(12 + ease) / 25;
    const uint64_t fitting = clustered * listed >> (ease < 25 ? 24 - ease / 2 : 12);
    return strips * SIEVING_A_STRIP + steps * SIEVING_A_STEP + fitting * TALLYING_A_PAIR;
}

uint64_t build_cost(const Level *level, Size size, Parity columns, bool is_turned) {
    const uint64_t each = !is_turned ? LISTING : size.queens >= 6 ? TURNING_MANY : TURNING;
    return SETTING_UP + each * placements_in(size, level->half[columns].sets);
}

// A part has 2N planes of diagonals, one of the bits in use, and two planes' worth of set numbers.
uint64_t sideways_bytes(const Level *level, Size sideways, Size listed) {
    const uint64_t sets = (uint64_t)level->half[EVEN].sets;
    const uint64_t plane = bits_per_set(level, sideways, listed) * sets / ONE / 8 + STRIP;
    return parts(level, listed) * (plane * (2 * (uint64_t)level->n + 3) + sets * sizeof(size_t));
}

uint64_t list_bytes(const Level *level, Size listed) {
    const uint64_t per_set = listed.per_set / ONE + 1 + parts(level, listed);
    return per_set * (uint64_t)level->half[ODD].sets * sizeof(uint64_t);
}

uint64_t clusters_bytes(const Level *level, Size size, Parity columns) {
    const uint64_t bits = planes_for(level->n) + 32; // and 32 for the cell
    return placements_in(size, level->half[columns].sets) * bits / 8;
}
