// Strings: a short one that is passed by value, and a long one that grows.
#ifndef NQUEENS_TEXT_H
#define NQUEENS_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(at) __attribute__((format(printf, (at), (at) + 1)))
#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Room for a message or a path. Longer text is cut.
typedef struct {
    char text[4352];
} Line;

Line line(const char *format, ...) PRINTF_LIKE(1);

// For parsers: writes the reason and returns false.
bool reject(Line *why, const char *format, ...) PRINTF_LIKE(2);

// Starts as {0}. Once it has bytes, a NUL follows them.
typedef struct {
    char *bytes;
    size_t length;
    size_t room;
} Text;

void text_add(Text *text, const char *bytes, size_t length);
void text_put(Text *text, const char *string);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
const char *text_string(const Text *text);
void text_free(Text *text);

// realloc that ends the program when memory runs out.
void *resize(void *memory, size_t count, size_t size);
// Makes room for item number `count` of an array that has only ever grown this way.
void *grow(void *array, size_t count, size_t size);

// Other people's text made safe to show: control characters and broken UTF-8 become '?'.
// Text wider than `columns` ends in "...".
Line printable(const char *bytes, size_t length, int columns);
Line shown(const char *string);
int display_width(const char *string);

const char *skip_bom(const char *bytes, size_t length);

// FNV-1a. It tells data apart; it is no defence against forgery.
uint64_t hash_bytes(const void *bytes, size_t length);

#endif
