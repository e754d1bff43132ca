#include "testing.h"

#include "search/catalog.h"
#include "search/known.h"
#include "search/shards.h"
#include "tuned/simd/kernel.h"

static uint64_t count(int n, Isa isa, int threads, int shard, int shards) {
    Task task = task_for(n, n);
    task.isa = isa;
    task.threads = threads;
    task.shard = shard;
    task.shards = shards;
    return require_entry("simd")->timed->count(&task);
}

static void join(const Task *task, const Sideways *sideways, const List *list, Tally *tally,
                 int times) {
    const Kernel *kernel = kernel_for(task->isa);
    Scratch *scratch = scratch_new(task, kernel);
    for (int i = 0; i < times; i++)
        kernel->join(scratch, sideways, list, tally);
    free(scratch);
}

static Isa random_isa(void) {
    Isa isa = (Isa)random_below(ISA_AVX512 + 1);
    return isa_available(isa) ? isa : ISA_SCALAR;
}

TEST(every_instruction_set_is_right_on_one_thread_and_on_several) {
    for (Isa isa = ISA_SCALAR; isa <= ISA_AVX512; isa++) {
        for (int n = 1; n <= 18 && isa_available(isa); n++) {
            assert_int_equal(count(n, isa, 1, 0, 1), known_solutions(n));
            assert_int_equal(count(n, isa, 2 + n % 4, 0, 1), known_solutions(n));
        }
    }
}

TEST(any_number_of_shards_adds_up_in_any_order) {
    for (int round = 0; round < 40; round++) {
        const int n = 1 + random_below(14);
        const int shards = 1 + random_below(40);
        int order[40];
        for (int i = 0; i < shards; i++) {
            const int other = random_below(i + 1);
            order[i] = other < i ? order[other] : i;
            order[other] = i;
        }
        Text file = {0};
        for (int i = 0; i <= shards; i++) { // the first comes twice, from another kind of machine
            const int shard = order[i % shards];
            const uint64_t sum = count(n, random_isa(), 1 + random_below(4), shard, shards);
            shard_write(&file, &(Shard){n, shard + 1, shards, "test", sum});
        }
        Merge merge = {0};
        uint64_t total = 0;
        Finding why;
        assert_true(merge_read(&merge, file.bytes, file.length, &why));
        assert_true(merge_total(&merge, &total, &why));
        assert_int_equal(total, known_solutions(n));
        merge_free(&merge);
        text_free(&file);
    }
}

// The same join, again and again, takes cells far past 16 bits.
TEST(a_full_cell_is_carried) {
    static Level level;
    level_init(&level, 4, 1);
    const Task task = task_for(4, 4);
    const SmallBoard listed = small_board(&level, ODD, ODD, 1);
    const SmallBoard turned = small_board(&level, EVEN, EVEN, 1);
    List list;
    Sideways sideways;
    list_build(&task, &list, &listed);
    sideways_build(&task, &sideways, &turned, &list);
    uint64_t totals[2] = {0};
    for (int many = 0; many < 2; many++) {
        Tally tally = tally_new(&task, &level, 1);
        tally.even_sets = tally.odd_sets = 2;
        join(&task, &sideways, &list, &tally, many ? 100000 : 1);
        for (int i = 0; i < 2 * BLOCK; i++)
            totals[many] += tally.cells[i / BLOCK][i % BLOCK] + tally.carried[i / BLOCK][i % BLOCK];
        assert_int_equal(tally.has_carried, many);
        tally_free(&tally);
    }
    assert_true(totals[0] > 0);
    assert_int_equal(totals[1], 100000 * totals[0]);
    list_free(&list);
    sideways_free(&sideways);
}

static Placements as_diagonals(const Task *task, const SmallBoard *board) {
    Encoding encoding = {0};
    for (int queen = 0; queen < board->queens; queen++)
        for (int column = 0; column < board->columns->lines; column++)
            encoding.square[queen][column] = diagonals_at(board, queen, column);
    return placements_list(task, board, &encoding);
}

// No test can count N=27. But its longest placements can be joined with short ones, and checked.
TEST(long_placements_join_as_a_naive_loop_does) {
    static Level long_level;
    static Level short_level;
    static const int queens[] = {5, 6, 12, 13};
    const Task task = task_for(MAX_N, MAX_N);
    uint64_t pairs = 0;
    for (int round = 0; round < LENGTH(queens); round++) {
        level_init(&long_level, MAX_N, queens[round]);
        level_init(&short_level, MAX_N, 1);
        const Half *odd = &long_level.half[ODD];
        const Half *even = &short_level.half[EVEN];
        const SmallBoard listed =
            small_board(&long_level, ODD, ODD, odd->set[random_below(odd->sets)].bits);
        const SmallBoard turned = small_board(&short_level, EVEN, EVEN, even->set[0].bits);
        List list;
        Sideways sideways;
        list_build(&task, &list, &listed);
        sideways_build(&task, &sideways, &turned, &list);
        static Level both;
        both.half[EVEN] = *even;
        both.half[ODD] = *odd;
        Tally tally = tally_new(&task, &both, 1);
        tally.even_sets = even->sets;
        tally.odd_sets = odd->sets;
        join(&task, &sideways, &list, &tally, 1);

        Placements a = as_diagonals(&task, &turned);
        Placements b = as_diagonals(&task, &listed);
        for (int e = 0; e < even->sets; e++) {
            for (int o = 0; o < odd->sets; o++) {
                uint64_t fit = 0;
                for (size_t i = a.start[e]; i < a.start[e + 1]; i++)
                    for (size_t j = b.start[o]; j < b.start[o + 1]; j++)
                        fit += (a.placement[i] & b.placement[j]) == 0;
                const int at = o / BLOCK * tally.stride + e;
                assert_int_equal(tally.cells[at][o % BLOCK] + tally.carried[at][o % BLOCK], fit);
                pairs += queens[round] > 11 ? fit : 0;
            }
        }
        placements_free(&a);
        placements_free(&b);
        tally_free(&tally);
        list_free(&list);
        sideways_free(&sideways);
    }
    assert_true(pairs > 0);
}
