// A problem that wants the boards themselves, in any order. Each call gives one line: its boards
// with spaces between them, and the rows of a board with commas.
#include "base/terminal.h"
#include "problems/cases.h"
#include "search/catalog.h"
#include "search/known.h"
#include "search/watch.h"

#include <string.h>

static void spell(void *out, Step step, const Queens *queens, const Counters *counters) {
    if (step != STEP_SOLUTION)
        return;
    for (int row = 0; row < queens->count; row++) {
        text_put(out, row > 0 ? "," : counters->solutions > 1 ? " " : "");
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

static Span take_board(Span *rest) {
    const char *space = memchr(rest->at, ' ', size_of(*rest));
    const Span board = {rest->at, space != NULL ? space : rest->end};
    rest->at = space != NULL ? space + 1 : rest->end;
    return board;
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

static bool has_board(Span boards, Span board) {
    while (size_of(boards) > 0)
        if (is_same_span(take_board(&boards), board))
            return true;
    return false;
}

// False if the boards are right. Else `found` gets the first fault, with the learner's own board.
static bool find_fault(Span boards, Span expected, int n, Diagnosis *found) {
    Queens *queens = &found->board;
    int pair[2];
    size_t number = 1;
    found->board_n = n;
    for (Span rest = boards; size_of(rest) > 0; number++) {
        const Span board = take_board(&rest);
        if (!read_queens(board, n, queens)) {
            NOTE(&found->notes, "cause.board-malformed", n,
                 printable(board.at, (size_t)(boards.end - board.at), 60).text);
            found->board_n = 0;
        } else if (find_attack(queens, pair)) {
            NOTE(&found->notes, "cause.board-illegal", number, queens->at[pair[0]].row,
                 queens->at[pair[0]].column, queens->at[pair[1]].row, queens->at[pair[1]].column);
        } else if (queens->count != n) {
            NOTE(&found->notes, "cause.board-short", number, queens->count, n);
        } else if (has_board((Span){boards.at, board.at}, board)) {
            NOTE(&found->notes, "cause.board-repeated", number);
        }
        if (found->notes.count > 0)
            return true;
    }
    while (size_of(expected) > 0) {
        const Span board = take_board(&expected);
        if (!has_board(boards, board) && read_queens(board, n, queens)) {
            NOTE(&found->notes, "cause.board-missing", number - 1, known_solutions(n));
            return true;
        }
    }
    found->board_n = 0;
    return false;
}

// The number of the first call that is wrong, from 0; -1 if none is.
static int first_wrong_call(const Problem *problem, const Input *input, const Text *got,
                            Diagnosis *found) {
    Text expected = expected_output(problem, input);
    Span wanted = {expected.bytes, expected.bytes + expected.length};
    Span rest = {text_string(got), text_string(got) + got->length};
    int call = 0;
    while (call < input->cases && size_of(rest) > 0 &&
           !find_fault(take_line(&rest), take_line(&wanted), input->n[call], found))
        call++;
    text_free(&expected);
    return call < input->cases ? call : -1;
}

static Match compare(const Problem *problem, const Input *input, const Text *got,
                     Difference *difference) {
    Diagnosis found = {0};
    *difference = (Difference){0};
    const int call = first_wrong_call(problem, input, got, &found);
    findings_free(&found.notes);
    return call < 0 ? SAME : DIFFERENT;
}

static bool diagnose(const Problem *problem, const Input *input, const Text *got,
                     Diagnosis *diagnosis) {
    Diagnosis found = {0};
    const int call = first_wrong_call(problem, input, got, &found);
    const bool is_settled = call > 0 && keeps_state(problem, call, diagnosis);
    for (size_t i = 0; i < found.notes.count; i++)
        findings_add(&diagnosis->board_notes, found.notes.item[i]);
    diagnosis->board = found.board;
    diagnosis->board_n = found.board_n;
    findings_free(&found.notes);
    return is_settled;
}

static bool read_count(const Text *got, uint64_t *count) {
    *count = 0;
    for (Span rest = whole_output(got); size_of(rest) > 0; ++*count)
        if (strchr(".Q", *take_board(&rest).at) == NULL)
            return false;
    return got->length > 0;
}

const Kind BOARDS = {
    .name = "boards",
    .read_input = read_calls,
    .input_text = calls_text,
    .input_number = cases_number,
    .answer = answer,
    .compare = compare,
    .diagnose = diagnose,
    .read_count = read_count,
    .input_phrase = "grade.input-calls",
    .format_phrase = "format.returned",
    .returns_boards = true,
};
