// The portable path: no intrinsics. The compiler maps these vectors to whatever the CPU has.
#include <stdint.h>
#include <string.h>

typedef uint8_t Vector __attribute__((vector_size(16)));
typedef uint64_t Words __attribute__((vector_size(16)));
typedef uint16_t CellVector __attribute__((vector_size(32), aligned(2), may_alias));

// Adds neighbouring bits, then pairs, then nibbles.
static inline Vector count_bits(Vector bytes) {
    Words x = (Words)bytes;
    x -= x >> 1 & 0x5555555555555555;
    x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
    return (Vector)((x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f);
}

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Vector){__VA_ARGS__})
#endif

static inline Vector zip_low(Vector a, Vector b) {
    return SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

static inline Vector zip_high(Vector a, Vector b) {
    return SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

static inline CellVector widen(const uint8_t bytes[16]) {
    Vector vector;
    memcpy(&vector, bytes, sizeof vector);
    return __builtin_convertvector(vector, CellVector);
}

static inline uint32_t nonzero_words(const Vector strip[8]) {
    typedef uint32_t Quarters __attribute__((vector_size(16)));
    Quarters bits = {0};
    for (int v = 0; v < 8; v++)
        bits |= (Quarters)((Quarters)strip[v] != 0) & (Quarters){1, 2, 4, 8} << 4 * v;
    return bits[0] | bits[1] | bits[2] | bits[3];
}

#define KERNEL scalar_kernel
#include "kernel_template.h"
