// 128 pairs a step, on any 64-bit Arm CPU.
#include <arm_neon.h>
#include <stdint.h>

typedef uint8x16_t Vector;
typedef uint16_t CellVector __attribute__((vector_size(32), aligned(2), may_alias));

static inline Vector count_bits(Vector bytes) {
    return vcntq_u8(bytes);
}

static inline Vector zip_low(Vector a, Vector b) {
    return vzip1q_u8(a, b);
}

static inline Vector zip_high(Vector a, Vector b) {
    return vzip2q_u8(a, b);
}

static inline CellVector widen(const uint8_t bytes[16]) {
    return __builtin_convertvector(vld1q_u8(bytes), CellVector);
}

static inline uint32_t nonzero_words(const Vector strip[8]) {
    uint32x4_t bits = vdupq_n_u32(0);
    for (int v = 0; v < 8; v++) {
        const uint32x4_t words = vreinterpretq_u32_u8(strip[v]);
        bits |= vtstq_u32(words, words) & (uint32x4_t){1, 2, 4, 8} << 4 * v;
    }
    return vaddvq_u32(bits);
}

#define KERNEL neon_kernel
#include "kernel_template.h"
