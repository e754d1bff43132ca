// The results CSV: the only way in which measurements reach the charts and the report.
#ifndef NQUEENS_RESULTS_H
#define NQUEENS_RESULTS_H

#include "base/finding.h"

typedef enum { STATUS_OK, STATUS_WRONG, STATUS_TIMEOUT, STATUS_FAILED } Status;
extern const char *const STATUS_NAMES[STATUS_FAILED + 1];

extern const char NOTE_COPIED[], NOTE_BUSY[];
extern const char GIVEN_IN_CLASS[];

// An empty cell. For seconds, it is NAN.
#define UNMEASURED UINT64_MAX

typedef struct {
    const char *file;  // that it was read from, if any
    char variant[256]; // or the file name of a learner's program
    uint64_t n;
    Status status;
    uint64_t solutions;
    uint64_t runs;
    double seconds;
    double seconds_min;
    double seconds_max;
    uint64_t peak_kb;
    uint64_t tested;
    uint64_t placed;
    uint64_t duplicates;
    uint64_t copied_bytes;
    double budget;
    double startup_seconds;
    uint64_t forecast_n;
    double forecast_seconds;
    uint64_t threads;
    char isa[16];
    char cpu[128];
    char compiler[128];
    char flags[256];
    char build[32];
    char version[32];  // of this program; empty in the files of 1.0
    char note[32];     // why it could not be run at all, or that it copies this answer
    char same_as[256]; // another entry with the same code
    char given_as[16]; // "file 2" for the user's second, or GIVEN_IN_CLASS
    char run_id[48];   // sorts by when the run began; empty before 1.2
    size_t place;      // among the rows as they were read
} Result;

typedef struct {
    Result *row;
    size_t count;
} Results;

// With nothing measured yet.
Result result_new(const char *variant, int n);
void results_add(Results *results, const Result *result);

// Six significant digits at most, and no exponent.
Line seconds_text(double seconds);
void results_write_header(Text *out);
void results_write_row(Text *out, const Result *result);
Text results_text(const Results *results);

// It was typed in without its setting.
bool is_bare(const Result *row);

// Both add to the results, in an order of their own if the rows name their runs. The caller frees
// those, whether or not this succeeds.
bool results_parse(Results *results, const char *bytes, size_t length, Finding *why);
void results_load(Results *results, const char *path);
void results_free(Results *results);

#endif
