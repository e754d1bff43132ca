// A search step by step, as boards for a person or as CSV.
#ifndef NQUEENS_TRACE_TEXT_H
#define NQUEENS_TRACE_TEXT_H

#include "run/variant_call.h"

typedef struct {
    bool as_csv;
    bool shows_refused;
    uint64_t limit;
} TraceOptions;

extern const Routine PRINT_STEPS; // takes TraceOptions

#endif
