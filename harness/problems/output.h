// A program's output, read as the judges read it.
#ifndef NQUEENS_OUTPUT_H
#define NQUEENS_OUTPUT_H

#include "base/words.h"

typedef struct {
    const char *at;
    const char *end;
} Span;

// Spaces and CR at the ends of lines do not count, nor do blank lines at the end.
Span whole_output(const Text *text);
Span take_line(Span *rest);
Span last_line(Span text);
Span take_until(Span *rest, char divider);
bool is_digits(Span span); // one or more
size_t size_of(Span span);
size_t count_lines(const Text *text);
Words lines_of(const Text *text);

typedef struct {
    size_t line; // the first that differs, from 1; 0 if none does
    Line expected;
    Line got;
} Difference;

bool is_same_span(Span a, Span b);
// Whether the expected lines are all there, in order, among others that are not blank.
bool has_lines_in_order(const Text *expected, const Text *got);
Difference compare_outputs(const Text *expected, const Text *got);

#endif
