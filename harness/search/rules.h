// The rules, written out plainly and sharing nothing with the variants that they check.
#ifndef NQUEENS_RULES_H
#define NQUEENS_RULES_H

#include "probe.h"

typedef WatchedSquare Square;
typedef WatchedQueens Queens;

// A finished board: the column of each row's queen. Unused places are 0, so boards compare whole.
typedef struct {
    uint8_t column[MAX_N];
} Solution;

Rule rule_named(const char *name);
// A sequence has a length M of its own, marks that are values from 1, and an order.
bool is_sequence(Rule rule);

// Whether the rule lets these two marks stand on one board.
bool may_join(Rule rule, Square a, Square b);
// Whether any of the marks on the board keeps a new one off this square.
bool is_forbidden(Rule rule, const Queens *queens, Square square);
// Finds two queens that attack each other.
bool find_attack(const Queens *queens, int pair[2]);

// Whether each of m rows has one mark in n columns, and the marks obey the rule.
bool obeys(Rule rule, const Queens *queens, int n, int m);

Solution solution_of(const Queens *queens);

enum { SYMMETRIES = 8 };
// One of the rotations and reflections of a solution; 0 changes nothing.
Solution transform(Solution solution, int n, int symmetry);
bool is_first_of_family(Solution solution, int n);

#endif
