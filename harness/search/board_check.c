#include "search/board_check.h"

#include "base/hash.h"
#include "base/text.h"
#include "search/catalog.h"
#include "search/known.h"

#include <string.h>

enum { LAST_EXPOSING_N = 7 };

typedef struct {
    Rule rule;
    int m;
    BoardCheck result;
    Solution previous;
    uint64_t *hashes; // of queens boards, which may come in any order
    uint64_t repeated_hash;
} BoardChecker;

static uint64_t hash_of(const Queens *queens) {
    const Solution solution = solution_of(queens);
    return hash_bytes(&solution, sizeof solution);
}

static int by_value(const void *a, const void *b) {
    const uint64_t left = *(const uint64_t *)a;
    const uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

static void note(BoardCheck *result, Flaw flaw, const Queens *queens) {
    if (result->flaw == FLAW_NONE) {
        result->flaw = flaw;
        result->witness = *queens;
    }
}

static void inspect(void *context, Step step, const Queens *queens) {
    if (step != STEP_SOLUTION)
        return;
    BoardChecker *checker = context;
    BoardCheck *result = &checker->result;
    const Solution solution = solution_of(queens);
    if (!obeys(checker->rule, queens, result->n, checker->m))
        note(result, FLAW_ILLEGAL, queens);
    if (!is_sequence(checker->rule)) {
        checker->hashes = grow(checker->hashes, result->listed, sizeof(uint64_t));
        checker->hashes[result->listed] = hash_of(queens);
        result->families += is_first_of_family(solution, result->n);
    } else if (result->listed > 0 && memcmp(&checker->previous, &solution, sizeof solution) >= 0) {
        note(result, FLAW_MISORDERED, queens);
    }
    checker->previous = solution;
    result->listed++;
}

static void find_repeated(void *context, Step step, const Queens *queens) {
    BoardChecker *checker = context;
    if (step == STEP_SOLUTION && hash_of(queens) == checker->repeated_hash)
        note(&checker->result, FLAW_REPEATED, queens);
}

static void find_missed(void *context, Step step, const Queens *queens) {
    if (step != STEP_SOLUTION)
        return;
    BoardChecker *checker = context;
    const uint64_t hash = hash_of(queens);
    if (checker->result.listed == 0 ||
        bsearch(&hash, checker->hashes, checker->result.listed, sizeof hash, by_value) == NULL)
        note(&checker->result, FLAW_MISSED, queens);
}

// Only hashes were kept, so a second search fetches the board itself.
static void compare_boards(const Entry *entry, BoardChecker *checker) {
    const BoardCheck *result = &checker->result;
    const int n = result->n;
    if (result->listed > 0)
        qsort(checker->hashes, result->listed, sizeof(uint64_t), by_value);
    for (uint64_t i = 1; i < result->listed; i++) {
        if (checker->hashes[i] == checker->hashes[i - 1]) {
            checker->repeated_hash = checker->hashes[i];
            watch_boards(entry, n, n, find_repeated, checker);
            return;
        }
    }
    if (result->listed < known_solutions(n))
        watch_boards(fastest_entry(RULE_QUEENS, true), n, n, find_missed, checker);
}

BoardCheck check_boards(const Entry *entry, int n, int m) {
    BoardChecker checker = {.rule = entry->timed->rule, .m = m, .result = {.n = n}};
    const uint64_t answer = watch_boards(entry, n, m, inspect, &checker).solutions;
    checker.result.answer = answer;
    if (!is_sequence(checker.rule) && checker.result.flaw == FLAW_NONE)
        compare_boards(entry, &checker);
    free(checker.hashes);
    return checker.result;
}

BoardCheck expose_mistake(const Entry *mistake) {
    for (int n = FIRST_TELLING_N;; n++) {
        const BoardCheck result = check_boards(mistake, n, n);
        if (result.answer != known_solutions(n) || n == LAST_EXPOSING_N)
            return result;
    }
}
