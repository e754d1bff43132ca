#include "energy.h"

int line_energy(int n, int line) {
    return (2 * line - (n - 1)) * (2 * line - (n - 1));
}

// A colour has every other diagonal: those at 0, 2, 2, 4, 4... or those at 1, 1, 3, 3...
static int most_central_diagonals(int count, bool has_middle) {
    int energy = 0;
    for (int i = 0; i < count; i++) {
        const int distance = has_middle ? (i + 1) / 2 * 2 : i / 2 * 2 + 1;
        energy += 2 * distance * distance;
    }
    return energy;
}

static int outermost_lines(int n, int parity, int count) {
    int energy = 0;
    for (int i = 0; count > 0; i++) {
        const int line = i % 2 == 0 ? i / 2 : n - 1 - i / 2;
        if (line % 2 == parity) {
            energy += line_energy(n, line);
            count--;
        }
    }
    return energy;
}

int least_row_energy(int n, bool dark, int even_columns, int odd_columns) {
    const int queens = even_columns + odd_columns;
    // The diagonal from (0, 0) is light. So is the other long one, if the board is odd.
    return most_central_diagonals(queens, !dark) +
           most_central_diagonals(queens, dark == (n % 2 == 0)) -
           outermost_lines(n, 0, even_columns) - outermost_lines(n, 1, odd_columns);
}
