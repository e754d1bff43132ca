#include "search/variables.h"

static bool has_queen_in(const Queens *queens, int row) {
    for (int i = 0; i < queens->count; i++)
        if (queens->at[i].row == row)
            return true;
    return false;
}

static bool is_set(const WatchedVariable *from, int row, int place) {
    if (from->rows != NULL)
        return from->rows[row][place];
    const char *flag =
        (const char *)from->flags + (size_t)row * from->row_size + (size_t)place * from->flag_size;
    for (size_t i = 0; i < from->flag_size; i++)
        if (flag[i] != 0)
            return true;
    return false;
}

static void read_paint(Variable *to, const WatchedVariable *from, const Queens *queens, int n) {
    for (int row = 0; row < n; row++) {
        const bool matters = !has_queen_in(queens, row);
        for (int column = 0; column < n; column++) {
            const bool is_painted = is_set(from, row, column);
            const bool is_wrong =
                matters && is_painted != is_forbidden(RULE_QUEENS, queens, (Square){row, column});
            to->cell[to->count++] = (int)(is_painted ? (is_wrong ? STALE_PAINT : PAINTED)
                                                     : (is_wrong ? MISSING_PAINT : UNPAINTED));
        }
    }
}

static void read_tally(Variable *to, const uint32_t *tally, int n) {
    for (int columns = 0; columns < 1 << n; columns++) {
        if (tally[columns] == 0)
            continue;
        to->cell[to->count++] = columns;
        to->cell[to->count++] = (int)tally[columns];
    }
}

static void read_flags(Variable *to, const WatchedVariable *from, int n) {
    const bool is_difference = from->shape == SHAPED_AS_DIFFERENCES;
    to->count = is_difference ? 2 * n : from->shape == SHAPED_AS_SUMS ? 2 * n - 1 : n;
    for (int i = 0; i < to->count; i++)
        to->cell[i] = from->flags != NULL
                          ? is_set(from, 0, i)
                          : (int)(from->bits >> (is_difference ? MAX_N + n - i : i) & 1);
}

void read_variables(Variables *to, const WatchedState *state, const Queens *queens, int n) {
    to->count = 0;
    for (int i = 0; i < MAX_WATCHED_VARIABLES && state->variable[i].name != NULL; i++) {
        const WatchedVariable *from = &state->variable[i];
        if (from->shape == SHAPED_AS_TALLY && n > LAST_TALLY_N)
            continue;
        Variable *variable = &to->at[to->count++];
        variable->name = from->name;
        variable->shape = from->shape;
        variable->count = 0;
        if (from->shape == SHAPED_AS_PAINT)
            read_paint(variable, from, queens, n);
        else if (from->shape == SHAPED_AS_TALLY)
            read_tally(variable, from->tally, n);
        else if (from->shape != SHAPED_AS_LIST)
            read_flags(variable, from, n);
        else
            for (; variable->count < from->length && variable->count < MAX_N; variable->count++)
                variable->cell[variable->count] = from->numbers[variable->count];
    }
}

const Variable *variable_shaped(const Variables *variables, WatchedShape shape) {
    for (int i = 0; i < variables->count; i++)
        if (variables->at[i].shape == shape)
            return &variables->at[i];
    return NULL;
}
