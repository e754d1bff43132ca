// The worked example of the fast counter, against the plain rules.
#include "testing.h"

#include "search/catalog.h"
#include "search/join_example.h"
#include "search/watch.h"

TEST(its_bits_and_counts_are_those_of_the_pairs_that_do_not_attack) {
    const JoinExample example = join_example();
    int light[JOIN_SETS][JOIN_SETS] = {{0}};
    assert_true(example.listed.count > 4 && example.turned.count > 4);
    for (int i = 0; i < example.listed.count; i++) {
        const JoinStep *step = &example.step[i];
        int count[JOIN_SETS] = {0};
        for (int k = 0; k < example.turned.count; k++) {
            bool fits = true;
            for (int queen = 0; queen < JOIN_QUEENS; queen++) {
                const bool is_safe = !is_forbidden(RULE_QUEENS, &example.turned.queens[k],
                                                   example.listed.queens[i].at[queen]);
                const uint32_t crossing = example.on_diagonal[step->diagonal[queen][0]] |
                                          example.on_diagonal[step->diagonal[queen][1]];
                assert_int_equal(step->safe[queen] >> k & 1, is_safe);
                assert_int_equal(crossing >> k & 1, !is_safe);
                fits &= is_safe;
            }
            assert_int_equal(step->fits >> k & 1, fits);
            count[example.turned.set[k]] += fits;
            light[example.turned.set[k]][example.listed.set[i]] += fits;
        }
        assert_memory_equal(step->count, count, sizeof count);
    }
    assert_memory_equal(example.light, light, sizeof light);
}

static void count_by_light_rows(void *counts, Step step, const Queens *queens) {
    (void)step;
    int rows = 0;
    for (int i = 0; i < queens->count; i++)
        rows |= ((queens->at[i].row + queens->at[i].column) % 2 == 0) << queens->at[i].row;
    ((int *)counts)[rows]++;
}

TEST(its_answer_is_the_solutions_with_light_queens_on_those_rows) {
    const JoinExample example = join_example();
    int counts[1 << JOIN_N] = {0};
    watch_boards(require_entry("bitmask"), JOIN_N, JOIN_N, count_by_light_rows, counts);
    int rows = 0;
    for (int queen = 0; queen < JOIN_QUEENS; queen++)
        rows |= 1 << example.turned.queens[0].at[queen].row |
                1 << example.listed.queens[0].at[queen].row;
    assert_true(example.solutions > 0);
    assert_int_equal(example.solutions, counts[rows]);
}
