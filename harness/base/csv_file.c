#include "base/csv_file.h"

#include "base/assets.h"
#include "base/ending.h"
#include "base/words.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

enum { MAX_TITLE_LINES = 100, ABSENT = -1 };

typedef struct {
    const CsvFormat *format;
    void *context;
    Finding why;
    bool failed;
    bool at_end; // of a file whose last line has no line break
    int header_width;
    int position[MAX_COLUMNS]; // of each name in the header
    // The row being read
    int width;
    int used_width;         // up to the last cell that is not empty
    int named[MAX_COLUMNS]; // the position of a cell that spells this name
    const char *named_twice;
    Text cells[MAX_COLUMNS];
} Reader;

static bool starts_formula(const char *cell) {
    cell += strspn(cell, "' ");
    return cell[0] != '\0' && strchr("=+-@\t\r", cell[0]) != NULL;
}

static void start_row(Reader *reader) {
    reader->width = reader->used_width = 0;
    reader->named_twice = NULL;
    for (int i = 0; i < reader->format->count; i++) {
        reader->named[i] = ABSENT;
        reader->cells[i].length = 0;
        text_put(&reader->cells[i], "");
    }
}

// People retype seconds_min as "Seconds Min" or "secondsMin".
static bool spells(const char *cell, size_t length, const char *name) {
    for (const char *end = cell + length;; cell++, name++) {
        while (cell < end && strchr(" _-.", *cell) != NULL)
            cell++;
        name += *name == '_';
        if (cell == end || *name == '\0' || tolower((unsigned char)*cell) != *name)
            return cell == end && *name == '\0';
    }
}

static void take_cell(void *bytes, size_t length, void *context) {
    Reader *reader = context;
    const char *cell = bytes;
    while (length > 0 && strchr(" \t", cell[length - 1]) != NULL)
        length--;
    for (; length > 0 && strchr(" \t", cell[0]) != NULL; length--)
        cell++;
    const int position = reader->width++;
    if (length == 0)
        return;
    reader->used_width = reader->width;
    for (int i = 0; i < reader->format->count; i++) {
        const char *name = reader->format->names[i];
        if (spells(cell, length, name)) {
            reader->named_twice = reader->named[i] != ABSENT ? name : reader->named_twice;
            reader->named[i] = position;
        }
        if (reader->header_width > 0 && reader->position[i] == position)
            text_add(&reader->cells[i], cell, length);
    }
}

static bool is_required(const CsvFormat *format, int column) {
    return (format->optional >> column & 1) == 0;
}

static bool row_is_header(const Reader *reader) {
    for (int i = 0; i < reader->format->count; i++)
        if (reader->named[i] == ABSENT && is_required(reader->format, i))
            return false;
    return true;
}

static bool use_row(Reader *reader) {
    if (row_is_header(reader)) {
        reader->header_width = reader->width;
        memcpy(reader->position, reader->named, sizeof reader->position);
        return reader->named_twice == NULL ||
               REJECT(&reader->why, "csv.column-twice", reader->named_twice);
    }
    if (reader->used_width > reader->header_width)
        return REJECT(&reader->why, "csv.long-row");
    if (reader->at_end && reader->width < reader->header_width)
        return REJECT(&reader->why, "csv.short-row");
    const char *cells[MAX_COLUMNS];
    for (int i = 0; i < reader->format->count; i++) {
        const char *cell = reader->cells[i].bytes;
        cells[i] = cell + (cell[0] == '\'' && starts_formula(cell));
    }
    return reader->format->read_row(cells, reader->context, &reader->why);
}

static void take_row(int terminator, void *context) {
    (void)terminator;
    Reader *reader = context;
    if (!reader->failed && reader->used_width > 0)
        reader->failed = !use_row(reader);
    start_row(reader);
}

// With its line break: LF, CRLF or CR.
static size_t line_length(const char *at, const char *end) {
    const char *stop = at;
    while (stop < end && *stop != '\n' && *stop != '\r')
        stop++;
    if (end - stop > 1 && stop[0] == '\r' && stop[1] == '\n')
        stop++;
    return (size_t)(stop - at) + (stop < end);
}

// The separator that makes this line a header, or 0.
static unsigned char header_separator(Reader *reader, const char *at, size_t length) {
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        struct csv_parser parser;
        csv_init(&parser, 0);
        csv_set_delim(&parser, (unsigned char)*separator);
        start_row(reader);
        csv_parse(&parser, at, length, take_cell, NULL, reader);
        csv_fini(&parser, take_cell, NULL, reader);
        csv_free(&parser);
        if (row_is_header(reader))
            return (unsigned char)*separator;
    }
    return 0;
}

// Line by line, so that `number` is the line of any fault.
static bool read_rows(Reader *reader, unsigned char separator, const char *at, const char *end,
                      size_t *number) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, separator);
    start_row(reader);
    bool quotes_match = true;
    for (;; ++*number) {
        const size_t length = line_length(at, end);
        const char *start = skip_bom(at, length); // joined files may each bring one
        at += length;
        const size_t rest = (size_t)(at - start);
        quotes_match = csv_parse(&parser, start, rest, take_cell, take_row, reader) == rest;
        if (!quotes_match || reader->failed || at == end)
            break;
    }
    reader->at_end = true;
    if (!reader->failed && (!quotes_match || csv_fini(&parser, take_cell, take_row, reader) != 0))
        reader->failed = !REJECT(&reader->why, "csv.bad-quote");
    csv_free(&parser);
    return !reader->failed;
}

static bool reject_header(const CsvFormat *format, Finding *why) {
    const char *names[MAX_COLUMNS + 1] = {0};
    for (int i = 0, listed = 0; i < format->count; i++)
        if (is_required(format, i))
            names[listed++] = format->names[i];
    return REJECT(why, "csv.no-header", joined(names, ", ").text);
}

bool csv_read(const CsvFormat *format, const char *bytes, size_t length, void *context,
              Finding *why) {
    if (memchr(bytes, '\0', length) != NULL)
        return REJECT(why, "csv.not-utf8");
    Reader reader = {.format = format, .context = context};
    Text text = {0};
    text_add(&text, bytes, length);
    text_replace(&text, "\u00a0", " "); // a paste from a web page brings no-break spaces
    const char *end = text.bytes + text.length;
    const char *at = skip_bom(text.bytes, text.length);
    size_t number = 1;
    unsigned char separator = 0;
    for (; at < end && number <= MAX_TITLE_LINES; at += line_length(at, end), number++) {
        separator = header_separator(&reader, at, line_length(at, end));
        if (separator != 0)
            break;
    }
    const bool read = separator == 0 ? reject_header(format, why)
                                     : read_rows(&reader, separator, at, end, &number);
    if (!read && separator != 0) {
        *why = reader.why;
        why->line = (int)number;
    }
    for (int i = 0; i < format->count; i++)
        text_free(&reader.cells[i]);
    text_free(&text);
    return read;
}

typedef void (*Taker)(const char *const cells[]);

static bool take_asset_row(const char *const cells[], void *take, Finding *why) {
    (void)why;
    (*(Taker *)take)(cells);
    return true;
}

void csv_read_asset(const char *path, const char *const names[], Taker take) {
    CsvFormat format = {.names = names, .read_row = take_asset_row};
    while (names[format.count] != NULL)
        format.count++;
    Finding why;
    if (!csv_read(&format, asset(path), strlen(asset(path)), &take, &why))
        give_up(line("%s, line %d: %s", path, why.line, why.key).text);
}

void csv_add_cell(Text *row, const char *cell) {
    // Semicolons are quoted too: some spreadsheets would start a new cell, and a formula, there.
    const bool needs_quotes = strpbrk(cell, ",;\"\r\n\t") != NULL;
    text_put(row, needs_quotes ? "\"" : "");
    text_put(row, starts_formula(cell) ? "'" : "");
    for (; *cell != '\0'; cell++)
        text_add(row, *cell == '"' ? "\"\"" : cell, *cell == '"' ? 2 : 1);
    text_put(row, needs_quotes ? "\"" : "");
}

void csv_add_row(Text *out, const char *const cells[]) {
    for (; *cells != NULL; cells++) {
        csv_add_cell(out, shown(*cells).text);
        text_put(out, cells[1] != NULL ? "," : "\n");
    }
}
