// A problem that wants the boards themselves, in any order. Each call gives one line: its boards
// with spaces between them, and the rows of a board with commas.
#include "base/terminal.h"
#include "problems/board_list.h"
#include "search/catalog.h"
#include "search/watch.h"

#include <string.h>

static void spell(void *context, Step step, const Queens *queens) {
    Text *out = context;
    if (step != STEP_SOLUTION)
        return;
    const bool starts_line = out->length == 0 || out->bytes[out->length - 1] == '\n';
    for (int row = 0; row < queens->count; row++) {
        text_put(out, row > 0 ? "," : starts_line ? "" : " ");
        char *squares = memset(text_extend(out, (size_t)queens->count), '.', (size_t)queens->count);
        for (int i = 0; i < queens->count; i++)
            if (queens->at[i].row == row && queens->at[i].column < queens->count)
                squares[queens->at[i].column] = 'Q';
    }
}

enum { LARGEST_SPELT_N = 13 }; // 13 MB

static void answer(const Problem *problem, const Entry *entry, const Input *input, Text *out,
                   FILE *stream) {
    for (int i = 0; i < input->cases; i++)
        if (input->n[i] > LARGEST_SPELT_N)
            FAIL("input.too-many-boards", LARGEST_SPELT_N);
    for (int i = 0; i < input->cases; i++) {
        watch_boards(entry != NULL ? entry : fastest_entry(problem->rule, true), input->n[i],
                     input->n[i], spell, out);
        text_put(out, "\n");
        if (stream != NULL)
            out->length -= fwrite(out->bytes, 1, out->length, stream);
    }
}

static bool read_queens(Span board, int n, Queens *queens) {
    *queens = (Queens){0};
    if (size_of(board) != (size_t)(n * (n + 1) - 1))
        return false;
    for (int i = 0; i < n * (n + 1) - 1; i++) {
        const char square = board.at[i];
        if (i % (n + 1) == n ? square != ',' : square != 'Q' && square != '.')
            return false;
        if (square == 'Q' && queens->count < MAX_N)
            queens->at[queens->count++] = (Square){i / (n + 1), i % (n + 1)};
    }
    return true;
}

// False if the boards are right. Else `found` gets the first fault, with the learner's own board.
static bool find_fault(Span text, int n, Diagnosis *found) {
    BoardList boards = {.n = n};
    Queens queens;
    for (Span rest = text; size_of(rest) > 0 && read_queens(take_until(&rest, ' '), n, &queens);
         text = rest)
        add_board(&boards, &queens);
    const bool is_bad = find_bad_board(&boards, found);
    if (!is_bad && size_of(text) > 0)
        NOTE(&found->board_notes, "cause.board-malformed", n,
             printable(text.at, size_of(text), 60).text);
    const bool is_wrong = is_bad || size_of(text) > 0 || find_missing_board(&boards, found);
    free(boards.item);
    return is_wrong;
}

// The number of the first call that is wrong, from 0; -1 if none is.
static int first_wrong_call(const Input *input, const Text *got, Diagnosis *found) {
    Span rest = {text_string(got), text_string(got) + got->length};
    int call = 0;
    while (call < input->cases && size_of(rest) > 0 &&
           !find_fault(take_line(&rest), input->n[call], found))
        call++;
    return call < input->cases ? call : -1;
}

static Match compare(const Problem *problem, const Input *input, const Text *got,
                     Difference *difference) {
    (void)problem;
    Diagnosis found = {0};
    *difference = (Difference){0};
    const int call = first_wrong_call(input, got, &found);
    findings_free(&found.board_notes);
    return call < 0 ? SAME : DIFFERENT;
}

static bool diagnose(const Problem *problem, const Input *input, const Text *got,
                     Diagnosis *diagnosis) {
    const int call = first_wrong_call(input, got, diagnosis);
    return call > 0 && keeps_state(problem, call, diagnosis);
}

static bool read_count(const Text *got, uint64_t *count) {
    *count = 0;
    for (Span rest = whole_output(got); size_of(rest) > 0; ++*count)
        if (strchr(".Q", *take_until(&rest, ' ').at) == NULL)
            return false;
    return got->length > 0;
}

const Kind BOARDS = {
    .name = "boards",
    .answer = answer,
    .compare = compare,
    .diagnose = diagnose,
    .read_count = read_count,
    .returns_boards = true,
};
