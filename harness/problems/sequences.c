// The "N and M" problems, which want every sequence that obeys a rule, one a line.
#include "base/terminal.h"
#include "problems/problem.h"
#include "search/catalog.h"
#include "search/known.h"
#include "search/watch.h"

#include <ctype.h>

typedef struct {
    Text *out;
    FILE *stream;
    char row[3 * MAX_N + 1]; // the sequence so far, as text
    int end[MAX_N + 1];      // of that text, after so many values
} Printer;

static void flush(const Printer *printer) {
    if (fwrite(text_string(printer->out), 1, printer->out->length, printer->stream) <
        printer->out->length)
        finish(TROUBLE);
    printer->out->length = 0;
}

// Each value is spelt once, as it is chosen: printf would take most of the time on 823,543 lines.
static void print_sequence(void *context, Step step, const Queens *marks) {
    Printer *printer = context;
    if (step == STEP_PLACE) {
        const int value = marks->at[marks->count - 1].column + 1;
        char *at = printer->row + printer->end[marks->count - 1];
        if (value >= 10)
            *at++ = (char)('0' + value / 10);
        *at++ = (char)('0' + value % 10);
        *at++ = ' ';
        *at = '\n';
        printer->end[marks->count] = (int)(at - printer->row);
    } else if (step == STEP_SOLUTION) {
        text_add(printer->out, printer->row, (size_t)printer->end[marks->count] + 1);
        if (printer->stream != NULL && printer->out->length >= 1 << 16)
            flush(printer);
    }
}

static void answer(const Problem *problem, const Entry *entry, const Input *input, Text *out,
                   FILE *stream) {
    Printer printer = {.out = out, .stream = stream};
    watch(entry != NULL ? entry : fastest_entry(problem->rule, true), input->n[0], input->m,
          print_sequence, &printer);
}

// Every value of a judge's sequence is one digit, so the digits alone tell the sequences.
static bool has_same_digits(const Text *expected, const Text *got) {
    Span a = whole_output(expected);
    Span b = whole_output(got);
    for (;; a.at++, b.at++) {
        while (a.at < a.end && !isdigit((unsigned char)*a.at))
            a.at++;
        while (b.at < b.end && !isdigit((unsigned char)*b.at))
            b.at++;
        if (a.at == a.end || b.at == b.end)
            return a.at == a.end && b.at == b.end;
        if (*a.at != *b.at)
            return false;
    }
}

typedef struct {
    uint8_t *seen;      // a bit for each sequence, read as a number in base N
    uint64_t good;      // different sequences that obey the rule
    size_t first_extra; // a line number
    bool extra_is_repeat;
    bool has_stray_text;
} ParsedLines;

// False unless the line is numbers and spaces only.
static bool read_marks(const char *at, const char *end, Queens *marks) {
    for (marks->count = 0; at < end;) {
        if (*at == ' ' || *at == '\r' || *at == '\t') {
            at++;
        } else if (isdigit((unsigned char)*at) && marks->count < MAX_N) {
            char *next = NULL;
            const unsigned long value = strtoul(at, &next, 10);
            marks->at[marks->count] =
                (Square){marks->count, value <= MAX_N ? (int)value - 1 : MAX_N};
            marks->count++;
            at = next;
        } else {
            return false;
        }
    }
    return true;
}

static void note_line(ParsedLines *reading, Rule rule, const Input *input, const Queens *marks,
                      size_t number) {
    const int n = input->n[0];
    const bool is_legal = obeys(rule, marks, n, input->m);
    size_t code = 0;
    for (int i = 0; is_legal && i < marks->count; i++)
        code = code * (size_t)n + (size_t)marks->at[i].column;
    const bool is_repeat = is_legal && (reading->seen[code / 8] >> code % 8 & 1);
    if (is_legal && !is_repeat) {
        reading->seen[code / 8] |= (uint8_t)(1U << code % 8);
        reading->good++;
    } else if (reading->first_extra == 0) {
        reading->first_extra = number;
        reading->extra_is_repeat = is_repeat;
    }
}

static ParsedLines read_lines(Rule rule, const Input *input, const Text *got) {
    ParsedLines reading = {.seen = zeroed(known_count(RULE_ANY, input->n[0], input->m) / 8 + 1, 1)};
    Span rest = whole_output(got);
    for (size_t number = 1; size_of(rest) > 0; number++) {
        const Span row = take_line(&rest);
        Queens marks;
        if (!read_marks(row.at, row.end, &marks))
            reading.has_stray_text = true;
        else if (marks.count > 0)
            note_line(&reading, rule, input, &marks, number);
    }
    free(reading.seen);
    return reading;
}

// A line of M values from 1 to N is an answer, right or wrong. Any other is a stray.
static Text without_strays(const Input *input, const Text *got) {
    Text kept = {0};
    for (Span rest = whole_output(got); size_of(rest) > 0;) {
        const Span row = take_line(&rest);
        Queens marks;
        if (read_marks(row.at, row.end, &marks) && obeys(RULE_ANY, &marks, input->n[0], input->m)) {
            text_add(&kept, row.at, size_of(row));
            text_put(&kept, "\n");
        }
    }
    return kept;
}

static Match compare(const Problem *problem, const Input *input, const Text *got,
                     Difference *difference) {
    Text expected = expected_output(problem, input);
    *difference = compare_outputs(&expected, got);
    Match match = difference->line == 0 ? SAME : DIFFERENT;
    if (match == DIFFERENT) {
        Text answers = without_strays(input, got);
        if (compare_outputs(&expected, &answers).line == 0 && has_lines_in_order(&expected, got))
            match = AMONG_OTHERS;
        else if (has_same_digits(&expected, got))
            match = MISDRESSED;
        text_free(&answers);
    }
    text_free(&expected);
    return match;
}

static bool diagnose(const Problem *problem, const Input *input, const Text *got,
                     Diagnosis *diagnosis) {
    const ParsedLines reading = read_lines(problem->rule, input, got);
    const uint64_t expected = known_count(problem->rule, input->n[0], input->m);
    Findings *notes = &diagnosis->notes;
    if (reading.has_stray_text || (reading.good == 0 && reading.first_extra > 0)) {
        NOTE(notes, "cause.not-sequences");
        if (text_string(got)[0] == '0')
            NOTE(&diagnosis->guesses, "cause.counts-from-0");
    } else if (reading.first_extra > 0) {
        diagnosis->name = "extra-lines";
        NOTE(notes, reading.extra_is_repeat ? "cause.repeated-line" : "cause.illegal-line",
             reading.first_extra);
    } else if (reading.good < expected) {
        diagnosis->name = "missing-lines";
        NOTE(notes, "cause.missing-lines", reading.good, expected);
        NOTE(&diagnosis->guesses, "cure.missing-lines");
    } else {
        diagnosis->name = "wrong-order";
        NOTE(notes, "cause.wrong-order");
    }
    return true;
}

const Kind SEQUENCES = {
    .name = "sequences",
    .answer = answer,
    .compare = compare,
    .diagnose = diagnose,
};
