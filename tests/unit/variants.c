#include "testing.h"

#include "measure/tree_size.h"
#include "search/board_check.h"
#include "search/catalog.h"
#include "search/known.h"

#include <math.h>

static uint64_t count(const char *name, int n, int m) {
    const Task task = task_for(n, m);
    return require_entry(name)->timed->count(&task);
}

TEST(the_row_by_row_rungs_do_the_same_exact_work) {
    static const uint64_t placed[] = {0, 1, 2, 5, 16, 53, 152, 551, 2056, 8393, 35538};
    static const uint64_t tested[] = {0, 1, 6, 18, 60, 220, 894, 3584, 15720, 72378, 348150};
    static const char *const names[] = {"row-scan", "vector-check", "flag-arrays", "bitmask"};
    for (int i = 0; i < LENGTH(names); i++) {
        for (int n = 1; n < LENGTH(placed); n++) {
            const Counters work = watch(require_entry(names[i]), n, n, NULL, NULL);
            assert_int_equal(work.placed, placed[n]);
            assert_int_equal(work.tested, i == 3 ? placed[n] : tested[n]);
            assert_int_equal(work.duplicates, 0);
            assert_int_equal(work.copied_bytes > 0, i == 0 || (i == 1 && n > 2));
        }
    }
}

TEST(full_scan_keeps_its_waste) {
    static const uint64_t placed[] = {0, 1, 4, 25, 296, 4697, 63068, 1546065};
    static const uint64_t tested[] = {0, 1, 20, 234, 3984, 87450, 2166804, 65878834};
    static const uint64_t finished[] = {0, 1, 0, 0, 48, 1200, 2880, 201600};
    for (int n = 1; n < LENGTH(placed); n++) {
        const Counters work = watch(require_entry("full-scan"), n, n, NULL, NULL);
        assert_int_equal(work.placed, placed[n]);
        assert_int_equal(work.tested, tested[n]);
        assert_int_equal(work.solutions + work.duplicates, finished[n]);
        assert_true(work.copied_bytes >= placed[n] * n * n);
    }
}

TEST(each_mistake_is_wrong_in_its_own_way) {
    static const struct {
        const char *name;
        uint64_t answers[7];
        Flaw flaw;
    } mistakes[] = {
        {"no-dedup", {1, 0, 0, 48, 1200, 2880, 201600}, FLAW_REPEATED},
        {"shallow-copy", {1, 0, 0, 0, 1, 0, 0}, FLAW_MISSED},
        {"no-column-check", {1, 2, 5, 24, 125, 796, 5635}, FLAW_ILLEGAL},
        {"one-diagonal", {1, 1, 3, 7, 23, 83, 405}, FLAW_ILLEGAL},
        {"adjacent-diagonals", {1, 0, 0, 2, 14, 90, 646}, FLAW_ILLEGAL},
        {"boolean-unmark", {1, 0, 0, 2, 15, 229, 4387}, FLAW_ILLEGAL},
        {"no-diagonal-check", {1, 2, 6, 24, 120, 720, 5040}, FLAW_ILLEGAL},
        {"odd-mirror", {2, 0, 0, 2, 12, 4, 46}, FLAW_REPEATED},
    };
    for (int i = 0; i < LENGTH(mistakes); i++) {
        for (int n = 1; n <= 7; n++)
            assert_int_equal(count(mistakes[i].name, n, n), mistakes[i].answers[n - 1]);
        assert_int_equal(expose_mistake(require_entry(mistakes[i].name)).flaw, mistakes[i].flaw);
    }
}

TEST(wiping_all_eight_directions_gives_the_answers_that_learners_report) {
    static const uint64_t from_4[] = {75, 1202, 21772};
    for (int n = 4; n <= 6; n++)
        assert_int_equal(count("unmark-all-ways", n, n), from_4[n - 4]);
}

TEST(sequences_have_their_closed_forms) {
    static const char *const names[] = {"unrestricted", "non-decreasing", "increasing",
                                        "permutations"};
    static const uint64_t of_4_2[] = {16, 10, 6, 12};
    for (int i = 0; i < LENGTH(names); i++) {
        assert_int_equal(count(names[i], 4, 2), of_4_2[i]);
        for (int n = 1; n <= 7; n++)
            for (int m = 1; m <= n; m++)
                assert_int_equal(count(names[i], n, m),
                                 known_count(require_entry(names[i])->timed->rule, n, m));
    }
}

typedef struct {
    Solution board[1000];
    int count;
} Boards;

static void collect(void *context, Step step, const Queens *queens) {
    Boards *boards = context;
    if (step == STEP_SOLUTION)
        boards->board[boards->count++] = solution_of(queens);
}

static int compare_boards(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Solution));
}

static Boards sorted_boards(const Entry *entry, int n) {
    Boards boards = {0};
    watch(entry, n, n, collect, &boards);
    qsort(boards.board, boards.count, sizeof(Solution), compare_boards);
    return boards;
}

TEST(all_right_variants_list_the_same_boards) {
    for (int n = 1; n <= 10; n++) {
        const Boards expected = sorted_boards(require_entry("bitmask"), n);
        assert_int_equal(expected.count, known_solutions(n));
        for (const Entry *entry = registry; entry < registry + registry_size; entry++) {
            if (entry->timed->group != GROUP_LADDER ||
                (entry->timed->tree == TREE_ANY_SQUARE && n > 6))
                continue;
            const Boards found = sorted_boards(entry, n);
            assert_memory_equal(&found, &expected, sizeof found);
        }
    }
}

TEST(solutions_are_closed_under_the_eight_symmetries) {
    for (int n = 1; n <= 10; n++) {
        const Boards all = sorted_boards(require_entry("flag-arrays"), n);
        int families = 0;
        for (int i = 0; i < all.count; i++) {
            families += is_first_of_family(all.board[i], n);
            for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
                const Solution image = transform(all.board[i], n, symmetry);
                assert_non_null(
                    bsearch(&image, all.board, all.count, sizeof image, compare_boards));
            }
        }
        assert_int_equal(families, known_families(n));
    }
}

TEST(the_tuned_variants_count_rightly) {
    for (const Entry *entry = registry; entry < registry + registry_size; entry++)
        for (int n = 1; n <= 13 && entry->timed->group == GROUP_TUNED; n++)
            assert_int_equal(count(entry->timed->name, n, n), known_solutions(n));
}

TEST(random_walks_size_a_tree_within_a_few_percent) {
    assert_true(fabs(tree_size(TREE_ANY_SQUARE, 10) / 61745819764.0 - 1) < 0.04);
    assert_true(fabs(tree_size(TREE_NEXT_ROW, 16) / 1141190302.0 - 1) < 0.04);
    assert_true(tree_size(TREE_NEXT_ROW, 1) == 1);
}
