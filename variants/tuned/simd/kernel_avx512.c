// 512 pairs a step. Counting the bits of each byte takes BITALG: Ice Lake, Zen 4 or later.
#include <immintrin.h>
#include <stdint.h>

typedef uint8_t Vector __attribute__((vector_size(64)));
typedef uint16_t CellVector __attribute__((vector_size(32), aligned(2), may_alias));

static inline Vector count_bits(Vector bytes) {
    return (Vector)_mm512_popcnt_epi8((__m512i)bytes);
}

static inline Vector zip_low(Vector a, Vector b) {
    return (Vector)_mm512_unpacklo_epi8((__m512i)a, (__m512i)b);
}

static inline Vector zip_high(Vector a, Vector b) {
    return (Vector)_mm512_unpackhi_epi8((__m512i)a, (__m512i)b);
}

static inline CellVector widen(const uint8_t bytes[16]) {
    return (CellVector)_mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)bytes));
}

static inline uint32_t nonzero_words(const Vector strip[2]) {
    return _mm512_kunpackw(_mm512_test_epi32_mask((__m512i)strip[1], (__m512i)strip[1]),
                           _mm512_test_epi32_mask((__m512i)strip[0], (__m512i)strip[0]));
}

#define KERNEL avx512_kernel
#include "kernel_template.h"
