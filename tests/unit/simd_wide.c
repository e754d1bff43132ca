// The kernel with 64-byte vectors in plain C. It covers AVX-512's shape on a CPU that lacks it.
// It also carries cells from 8 upwards, as the real kernels do only on the largest boards.
#include "testing.h"

#include "search/catalog.h"
#include "search/known.h"

typedef uint8_t Vector __attribute__((vector_size(64)));
typedef uint16_t CellVector __attribute__((vector_size(32), aligned(2), may_alias));

static __attribute__((noinline)) Vector count_bits(Vector x) {
    x -= x >> 1 & 0x55;
    x = (x & 0x33) + (x >> 2 & 0x33);
    return (x + (x >> 4)) & 15;
}

static __attribute__((noinline)) Vector zip(Vector a, Vector b, int half) {
    Vector zipped;
    for (int i = 0; i < 64; i++)
        zipped[i] = (i % 2 == 0 ? a : b)[i / 16 * 16 + half + i % 16 / 2];
    return zipped;
}

#define zip_low(a, b) zip(a, b, 0)
#define zip_high(a, b) zip(a, b, 8)

static __attribute__((noinline)) CellVector widen(const uint8_t bytes[16]) {
    CellVector wide;
    for (int i = 0; i < 16; i++)
        wide[i] = bytes[i];
    return wide;
}

static __attribute__((noinline)) uint32_t nonzero_words(const Vector strip[2]) {
    uint32_t nonzero = 0;
    for (int i = 0; i < 128; i++)
        nonzero |= (uint32_t)(strip[i / 64][i % 64] != 0) << i / 4;
    return nonzero;
}

#define CARRY_BITS 0xfff8fff8fff8fff8
#define KERNEL wide_kernel
#include "tuned/simd/kernel_template.h"

// These two take the place of the library's.
const Kernel *kernel_for(__attribute__((unused)) Isa isa) {
    return &wide_kernel;
}

bool isa_available(__attribute__((unused)) Isa isa) {
    return true;
}

TEST(wide_vectors_give_the_known_counts) {
    for (int n = 1; n <= 17; n++) {
        const Task task = task_for(n, n);
        assert_int_equal(require_entry("simd")->timed->count(&task), known_solutions(n));
    }
}
