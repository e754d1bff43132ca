#include "search/rules.h"

#include <string.h>

Rule rule_named(const char *name) {
    static const char *const names[] = {[RULE_QUEENS] = "queens",
                                        [RULE_ANY] = "any",
                                        [RULE_NON_DECREASING] = "non-decreasing",
                                        [RULE_INCREASING] = "increasing",
                                        [RULE_DISTINCT] = "distinct"};
    for (Rule rule = RULE_QUEENS; rule <= RULE_DISTINCT; rule++)
        if (strcmp(names[rule], name) == 0)
            return rule;
    abort();
}

bool is_sequence(Rule rule) {
    return rule != RULE_QUEENS;
}

bool may_join(Rule rule, Square a, Square b) {
    const int down = abs(b.row - a.row);
    const int right = a.row < b.row ? b.column - a.column : a.column - b.column;
    if (down == 0)
        return false;
    switch (rule) {
    case RULE_QUEENS:
        return right != 0 && abs(right) != down;
    case RULE_NON_DECREASING:
        return right >= 0;
    case RULE_INCREASING:
        return right > 0;
    case RULE_DISTINCT:
        return right != 0;
    default:
        return true;
    }
}

bool is_forbidden(Rule rule, const Queens *queens, Square square) {
    for (int i = 0; i < queens->count; i++)
        if (!may_join(rule, queens->at[i], square))
            return true;
    return false;
}

bool find_attack(const Queens *queens, int pair[2]) {
    uint64_t lines[4] = {0}; // the rows, columns and diagonals that the earlier queens hold
    for (pair[1] = 0; pair[1] < queens->count; pair[1]++) {
        const Square queen = queens->at[pair[1]];
        const int own[] = {queen.row, queen.column, queen.row + queen.column,
                           queen.row - queen.column + MAX_N};
        uint64_t shared = 0;
        for (int i = 0; i < 4; i++) {
            shared |= lines[i] >> own[i];
            lines[i] |= UINT64_C(1) << own[i];
        }
        for (pair[0] = 0; (shared & 1) != 0 && pair[0] < pair[1]; pair[0]++)
            if (!may_join(RULE_QUEENS, queens->at[pair[0]], queen))
                return true;
    }
    return false;
}

bool obeys(Rule rule, const Queens *queens, int n, int m) {
    for (int i = 0; i < queens->count; i++) {
        const Square a = queens->at[i];
        if (a.row < 0 || a.row >= m || a.column < 0 || a.column >= n)
            return false;
        for (int j = 0; j < i; j++)
            if (!may_join(rule, a, queens->at[j]))
                return false;
    }
    return queens->count == m;
}

Solution solution_of(const Queens *queens) {
    Solution solution = {{0}};
    for (int i = 0; i < queens->count; i++)
        solution.column[queens->at[i].row] = (uint8_t)queens->at[i].column;
    return solution;
}

Solution transform(Solution solution, int n, int symmetry) {
    Solution image = {{0}};
    for (int i = 0; i < n; i++) {
        const int row = symmetry & 1 ? n - 1 - i : i;
        const int column = symmetry & 2 ? n - 1 - solution.column[i] : solution.column[i];
        if (symmetry & 4)
            image.column[column] = (uint8_t)row;
        else
            image.column[row] = (uint8_t)column;
    }
    return image;
}

bool is_first_of_family(Solution solution, int n) {
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        const Solution image = transform(solution, n, symmetry);
        if (memcmp(&image, &solution, sizeof image) < 0)
            return false;
    }
    return true;
}
