// 256 pairs a step. AVX2 has no population count, so each half of a byte is looked up in a table.
#include <immintrin.h>
#include <stdint.h>

typedef uint8_t Vector __attribute__((vector_size(32)));
typedef uint16_t CellVector __attribute__((vector_size(32), aligned(2), may_alias));

static inline Vector count_bits(Vector bytes) {
    const __m256i table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const Vector high = (Vector)_mm256_srli_epi16((__m256i)bytes, 4);
    return (Vector)_mm256_shuffle_epi8(table, (__m256i)(bytes & 15)) +
           (Vector)_mm256_shuffle_epi8(table, (__m256i)(high & 15));
}

static inline Vector zip_low(Vector a, Vector b) {
    return (Vector)_mm256_unpacklo_epi8((__m256i)a, (__m256i)b);
}

static inline Vector zip_high(Vector a, Vector b) {
    return (Vector)_mm256_unpackhi_epi8((__m256i)a, (__m256i)b);
}

static inline CellVector widen(const uint8_t bytes[16]) {
    return (CellVector)_mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)bytes));
}

// Packing saturates, so only zero becomes zero. It leaves groups of four out of order.
static inline uint32_t nonzero_words(const Vector strip[4]) {
    const __m256i bytes =
        _mm256_packs_epi16(_mm256_packs_epi32((__m256i)strip[0], (__m256i)strip[1]),
                           _mm256_packs_epi32((__m256i)strip[2], (__m256i)strip[3]));
    const __m256i in_order =
        _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(in_order, _mm256_setzero_si256()));
}

#define KERNEL avx2_kernel
#include "kernel_template.h"
