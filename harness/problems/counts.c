// Problems that want N-Queens counts: printed or returned, for one board or several.
#include "problems/board_reader.h"
#include "search/catalog.h"
#include "search/known.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

static void answer(const Problem *problem, const Entry *entry, const Input *input, Text *out,
                   FILE *stream) {
    (void)stream;
    uint64_t counts[MAX_N + 1] = {0};
    bool is_counted[MAX_N + 1] = {false};
    for (int i = 0; i < input->cases; i++) {
        const int n = input->n[i];
        Task task = task_for(n, n);
        task.threads = entry != NULL ? threads_for(entry, n) : 1;
        if (!is_counted[n])
            counts[n] = entry != NULL ? entry->timed->count(&task) : known_solutions(n);
        is_counted[n] = true;
        if (problem->input == NUMBERED_CASES)
            text_printf(out, "#%d ", i + 1);
        text_printf(out, "%" PRIu64 "\n", counts[n]);
    }
}

enum { MAX_NUMBERS = 64 };

// Keeps the last MAX_NUMBERS of them. A case's label, such as #3, is not one.
static int read_numbers(Span text, double numbers[MAX_NUMBERS]) {
    int count = 0;
    for (const char *at = text.at; at < text.end;) {
        if (!isdigit((unsigned char)at[at[0] == '-'])) {
            at += at[0] == '#' ? 1 + strspn(at + 1, "0123456789") : 1;
            continue;
        }
        if (count == MAX_NUMBERS)
            memmove(numbers, numbers + 1, (size_t)--count * sizeof(double));
        char *end = NULL;
        numbers[count++] = strtod(at, &end);
        at = end;
    }
    return count;
}

static double answer_to(const Input *input, int index) {
    return (double)known_solutions(input->n[index]);
}

// Each case prints as many numbers as the others, and its answer last.
static bool ends_with_answers(const Input *input, Span text) {
    double numbers[MAX_NUMBERS];
    const int each = read_numbers(text, numbers) / input->cases;
    for (int i = 0; i < input->cases; i++)
        if (each == 0 || numbers[(i + 1) * each - 1] != answer_to(input, i))
            return false;
    return true;
}

// The answers may be followed by something else, such as the time taken. But where they are not
// bare numbers and that is, it is the answer.
static bool cases_are_right(const Input *input, const Text *got) {
    Span rest = whole_output(got);
    const Span boards = span_of_boards(rest, input->n[0]); // whose digits are no answer
    if (ends_with_answers(input, input->cases == 1 ? (Span){boards.end, rest.end} : rest))
        return true;
    for (int i = 0; i < input->cases; i++)
        take_line(&rest);
    const Span first = {whole_output(got).at, rest.at};
    return (size_of(boards) == 0 || first.end <= boards.at) && ends_with_answers(input, first) &&
           (!is_digits(last_line(whole_output(got))) || isdigit((unsigned char)*first.at) ||
            *first.at == '#');
}

static bool is_count_then_size(const Input *input, const Text *got) {
    double numbers[MAX_NUMBERS];
    return read_numbers(whole_output(got), numbers) == 2 && numbers[0] == answer_to(input, 0) &&
           numbers[1] == input->n[0]; // "92 solutions for N=8"
}

static Match compare(const Problem *problem, const Input *input, const Text *got,
                     Difference *difference) {
    Text expected = expected_output(problem, input);
    *difference = compare_outputs(&expected, got);
    const bool has_its_lines = has_lines_in_order(&expected, got);
    text_free(&expected);
    if (difference->line == 0)
        return SAME;
    // A bare count could turn up among other lines by chance, but hardly one with its label.
    if (has_its_lines && (problem->input == NUMBERED_CASES || cases_are_right(input, got)))
        return AMONG_OTHERS;
    return cases_are_right(input, got) ||
                   (wants_bare_count(problem) && is_count_then_size(input, got))
               ? MISDRESSED
               : DIFFERENT;
}

static bool diagnose(const Problem *problem, const Input *input, const Text *got,
                     Diagnosis *diagnosis) {
    const size_t lines = count_lines(got);
    if (lines > 0 && lines < (size_t)input->cases && problem->function == NULL) {
        NOTE(&diagnosis->notes, "cause.too-few-cases", lines, input->cases);
        return true;
    }
    Span rest = whole_output(got);
    int right = 0;
    for (double numbers[MAX_NUMBERS]; right < input->cases; right++) {
        const int count = read_numbers(take_line(&rest), numbers);
        if (count == 0 || numbers[count - 1] != answer_to(input, right))
            break;
    }
    return lines == (size_t)input->cases && right < input->cases &&
           keeps_state(problem, right, diagnosis);
}

static bool read_count(const Text *got, uint64_t *count) {
    double numbers[MAX_NUMBERS];
    const Span all = whole_output(got);
    const Span ending = last_line(all);
    // Looking for boards is slow, and a lone number is none unless it may be a row such as 0100.
    const bool is_plain =
        read_numbers(ending, numbers) == 1 && strspn(ending.at, "01") < SMALLEST_READ_N;
    const Span boards = span_of_boards(all, is_plain ? 0 : size_of_boards(all));
    const int found = read_numbers((Span){boards.end, all.end}, numbers);
    const double last = found > 0 ? numbers[found - 1] : -1;
    if (last < 0 || last > 1e15 || last != floor(last))
        return false;
    *count = (uint64_t)last;
    return true;
}

const Kind COUNTS = {
    .name = "counts",
    .answer = answer,
    .compare = compare,
    .diagnose = diagnose,
    .read_count = read_count,
};
