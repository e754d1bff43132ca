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

#define KERNEL neon_kernel
#include "kernel_template.h"
