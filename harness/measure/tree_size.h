// Knuth's estimator: the size of a search tree, from random walks down it.
#ifndef NQUEENS_TREE_SIZE_H
#define NQUEENS_TREE_SIZE_H

#include "variant.h"

// Queens placed in the whole search. Seeded, so the same on every run.
double tree_size(Tree tree, int n);

#endif
