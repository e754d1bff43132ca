// A bound that rules out crowded cases before any board is built.
//
// Measure from the centre of the board. A queen at (r, c) stands on the diagonals r + c and r - c,
// and the sum of their squares, its energy, is 2r^2 + 2c^2. So the energy of a colour's queens is
// fixed by their rows and columns. But they need a diagonal each, in both directions, so they
// cannot have less energy than the most central diagonals do.
#ifndef NQUEENS_SIMD_ENERGY_H
#define NQUEENS_SIMD_ENERGY_H

#include <stdbool.h>

// What a row or column adds. All energies here are doubled, to keep them whole.
int line_energy(int n, int line);

// The least that the rows of one colour's queens can add, if they take so many columns of each
// parity.
int least_row_energy(int n, bool dark, int even_columns, int odd_columns);

#endif
