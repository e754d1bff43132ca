// CSV in and out. Columns are found by name, wherever a spreadsheet has moved them.
#ifndef NQUEENS_CSV_FILE_H
#define NQUEENS_CSV_FILE_H

#include "base/finding.h"

enum { MAX_COLUMNS = 32 };

// Gets the cells in the order of `names`, trimmed; "" for a column that the file lacks.
typedef bool (*RowReader)(const char *const cells[], void *context, Finding *why);

typedef struct {
    const char *const *names;
    int count;
    RowReader read_row;
    uint32_t optional; // a bit for each name that the header may lack
} CsvFormat;

// The header is the first line with the required names, and what divides them is the separator.
// Empty rows and repeated headers are skipped. `why` has the line.
bool csv_read(const CsvFormat *format, const char *bytes, size_t length, void *context,
              Finding *why);
// For the tables in data/, where every column is required and a fault is ours. A NULL ends `names`.
void csv_read_asset(const char *path, const char *const names[],
                    void (*take)(const char *const cells[]));

// Adds one cell of text, quoted if need be. A leading ' keeps a spreadsheet from running it as a
// formula; csv_read() takes that off again.
void csv_add_cell(Text *row, const char *cell);
// A whole line of them, made safe to show. A NULL ends `cells`.
void csv_add_row(Text *out, const char *const cells[]);

#endif
