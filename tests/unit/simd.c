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

static Isa random_isa(void) {
    Isa isa = (Isa)random_below(LENGTH(ISA_NAMES));
    return isa_available(isa) ? isa : ISA_SCALAR;
}

// 18 is the first board on which lists have a pivot.
TEST(every_instruction_set_is_right_on_one_thread_and_on_several) {
    for (Isa isa = ISA_SCALAR; isa <= ISA_AVX512; isa++) {
        for (int n = 1; n <= 18 && isa_available(isa); n++) {
            assert_int_equal(count(n, isa, 1, 0, 1), known_count(RULE_QUEENS, n, n));
            assert_int_equal(count(n, isa, 2 + n % 4, 0, 1), known_count(RULE_QUEENS, n, n));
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
        Line why;
        assert_true(merge_read(&merge, file.bytes, file.length, &why));
        assert_true(merge_total(&merge, &total, &why));
        assert_int_equal(total, known_count(RULE_QUEENS, n, n));
        merge_free(&merge);
        text_free(&file);
    }
}

// A tally that is nearly full must be reported, never wrapped.
TEST(a_full_tally_is_reported) {
    static Level level;
    level_init(&level, 4, 1);
    const Task task = task_for(4, 4);
    const SmallBoard listed = small_board(&level, ODD, ODD, 1);
    const SmallBoard turned = small_board(&level, EVEN, EVEN, 1);
    List list;
    Sideways sideways;
    list_build(&task, &list, &listed);
    sideways_build(&task, &sideways, &turned, &list);
    for (int full = 0; full < 2; full++) {
        Cells cells[2];
        for (int i = 0; i < BLOCK; i++)
            cells[0][i] = cells[1][i] = full ? 0x7fff : 0;
        const Tally tally = {.even_sets = 2, .odd_sets = 2, .stride = 2, .cells = cells};
        assert_int_equal(kernel_for(task.isa)->join(&sideways, &list, &tally), !full);
    }
    list_free(&list);
    sideways_free(&sideways);
}

RUN_TESTS(cmocka_unit_test(every_instruction_set_is_right_on_one_thread_and_on_several),
          cmocka_unit_test(any_number_of_shards_adds_up_in_any_order),
          cmocka_unit_test(a_full_tally_is_reported))
