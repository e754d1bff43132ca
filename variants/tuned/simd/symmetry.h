// Which sets of rows and columns must be counted, and how many others each stands for.
//
// The light queens are described by four sets: their even rows, odd rows, even columns and odd
// columns. The board's eight symmetries exchange these sets and leave the count alone. So each set
// gets a key, and we count only the cases in which the even rows have the largest key of the four.
//
// For example, at N=8 let the light queens take rows {0, 6} and {1, 3}, and columns {2, 4} and
// {5, 7}. Transposed, they take rows {2, 4} and {5, 7}, and columns {0, 6} and {1, 3}. Each
// solution of one case is a solution of the other, transposed, so one count does for both.
#ifndef NQUEENS_SIMD_SYMMETRY_H
#define NQUEENS_SIMD_SYMMETRY_H

#include "variant.h"

typedef enum { EVEN, ODD } Parity;
typedef enum { LIGHT, DARK, NEITHER } Shade;

enum {
    MAX_LINES = (MAX_N + 1) / 2,
    MAX_SETS = 3432, // 14 choose 7
    MAX_WEIGHT = 2,
    UNWANTED = -1,
};
_Static_assert(MAX_LINES <= 14, "MAX_SETS is for 14 lines, and a set of them has 16 bits");
_Static_assert(MAX_SETS <= INT16_MAX, "a set's index has 16 bits");

typedef struct {
    uint16_t bits; // bit i stands for line[i]
    uint16_t key;
    uint16_t weight; // MAX_WEIGHT if it stands for its reverse as well
    uint16_t energy; // of its lines: see energy.h
} Set;

// The lines of one parity, be they rows or columns, and the sets of them that light queens can use.
typedef struct {
    Parity parity;
    int lines;
    int line[MAX_LINES]; // from the edges inwards, so a set's highest bit is its most central line
    int chosen;          // lines in each set
    int sets;
    Set set[MAX_SETS];             // by rising key
    int16_t index[1 << MAX_LINES]; // from bits to a place in set[], or UNWANTED
} Half;

// All the cases with the same number of light queens in odd rows.
typedef struct {
    int n;
    Half half[2];
    int least_energy; // of the light rows. With less, the light queens are too crowded...
    int most_energy;  // ...and with more, the dark ones are
} Level;

// Levels run from this one up to n / 2.
int first_level(int n);
void level_init(Level *level, int n, int odd_queens);

uint32_t complement(const Half *half, uint32_t bits);

// How many sets have a key below this one. They come first.
int sets_below(const Half *half, int key);

// Whether both colours may fit on these light rows.
bool rows_have_room(const Level *level, Set even_rows, Set odd_rows);

// How many row sets this one stands for; 0 if another stands for it, or if it has no room.
int rows_weight(const Level *level, Set even_rows, Set odd_rows);

// The same for columns, on top of the even set's own weight. `even_is_below` says whether that
// set's key is below the even rows'.
static inline int columns_weight(Set even_rows, bool even_is_below, Set odd_columns) {
    // Transposing swaps rows with columns. On a tie, both cases are counted, once each.
    return even_is_below && odd_columns.key < even_rows.key ? 2 : 1;
}

#endif
