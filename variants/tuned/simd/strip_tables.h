// Part of kernel_template.h. For one strip of the sideways placements, a table for each digit of
// the list: which of them are safe from the queens that the digit places.
#include "kernel.h"

#include <string.h>

// Inlining turns `width`, the vectors in use of a strip, into a constant, so that its loops unroll.
#ifdef __OPTIMIZE__
#define SPECIALISED static inline __attribute__((always_inline))
#else // each copy would get stack of its own
#define SPECIALISED static inline
#endif

enum { VECTOR = sizeof(Vector), STRIP_VECTORS = STRIP / VECTOR };

typedef Vector Strip[STRIP_VECTORS];

typedef struct {
    const uint8_t *planes; // from the strip's first byte
    size_t plane_size;
    const uint16_t *set_of;
    Strip wanted; // the bits that are placements with a wanted column set
    Strip safe[MAX_DIGITS][MAX_LINES * MAX_LINES];
} StripTables;

static inline Vector load(const uint8_t *bytes) {
    Vector vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

static inline void prefetch(const void *memory, size_t bytes) {
    for (size_t i = 0; i < bytes; i += 64)
        __builtin_prefetch((const uint8_t *)memory + i, 0, 2);
}

static void open_strip(StripTables *strip, const SidewaysPart *part, int n, size_t first_byte,
                       size_t bytes) {
    strip->planes = part->planes + first_byte;
    strip->plane_size = part->plane_size;
    strip->set_of = part->set_of + first_byte;
    memcpy(strip->wanted, strip->planes + 2 * (size_t)n * part->plane_size, STRIP);
    memset((uint8_t *)strip->wanted + bytes, 0, STRIP - bytes);
}

// Which of the strip's placements are safe from all the queens of one listed placement.
SPECIALISED void safe_from(const StripTables *strip, uint64_t placement, Strip fits,
                           const int digits, const int width) {
    for (int digit = 0; digit == 0 || digit < digits; digit++) {
        const Vector *safe = strip->safe[digit][placement >> 8 * digit & 255];
        for (int v = 0; v < width; v++)
            fits[v] = digit == 0 ? safe[v] : fits[v] & safe[v];
    }
}

SPECIALISED void fill_row(const StripTables *strip, Strip *restrict safe, const SmallBoard *board,
                          int queen, const int width) {
    const int columns = board->columns->lines;
    for (int column = 0; column < columns; column++) {
        const uint8_t *diagonal = board->diagonal[queen][column];
        const uint8_t *one = strip->planes + diagonal[0] * strip->plane_size;
        const uint8_t *other = strip->planes + diagonal[1] * strip->plane_size;
        for (int v = 0; v < width; v++, one += VECTOR, other += VECTOR)
            safe[column][v] = strip->wanted[v] & ~(load(one) | load(other));
    }
}

SPECIALISED void fill_tables(StripTables *strip, const List *list, const int width) {
    const int columns = list->board.columns->lines;
    if (list->digits == 0) // with no queen to place, everything is safe
        memcpy(strip->safe[0][0], strip->wanted, STRIP);
    for (int digit = 0, queen = list->pivots; digit < list->digits; digit++) {
        Strip *safe = strip->safe[digit];
        if (digit >= list->pairs) {
            fill_row(strip, safe, &list->board, queen++, width);
            continue;
        }
        Strip first[MAX_LINES];
        Strip second[MAX_LINES];
        fill_row(strip, first, &list->board, queen++, width);
        fill_row(strip, second, &list->board, queen++, width);
        for (int a = 0; a < columns; a++)
            for (int b = 0; b < columns; b++, safe++)
                for (int v = 0; v < width; v++)
                    (*safe)[v] = first[a][v] & second[b][v];
    }
}
